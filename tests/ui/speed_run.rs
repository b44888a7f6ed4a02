//! Speed run and Rush.

use slint::platform::Key;

use crate::harness::Game;

/// Solves the hands that are left, taking this long over each.
pub fn finish_run(game: &Game, seconds: f64) {
    for _ in game.value("Hands solved").parse().unwrap()..10 {
        game.wait(seconds);
        game.type_text(&format!("{}\n", game.solution()));
    }
}

/// The texts from the ranking's first row on.
fn ranking(game: &Game) -> Vec<String> {
    game.texts().into_iter().skip_while(|text| text != "Date").skip(1).collect()
}

#[test]
fn runs_are_ranked_shortest_first_and_the_ranking_survives_a_restart() {
    let game = Game::at("Speed run");
    game.see("No runs yet");
    game.fill("Your name", "a name that is far too long for a ranking");
    game.see("A name has at most 20 characters.");
    game.fill("Your name", "Slow");
    for (name, seconds) in [("Slow", 3.0), ("Quick", 1.0)] {
        if name == "Quick" {
            game.add_player(name);
        }
        game.click("Start");
        finish_run(&game, seconds);
        game.see("Finished!");
        game.miss("Your name");
    }
    assert_eq!(ranking(&game)[..5], ["1", "Quick", "This run", "0:10.0", "0"]);
    assert_eq!(game.all("0:01.0").len(), 10, "the review has the time of each hand");

    let game = game.restart();
    game.click("Quick");
    game.click("Speed run");
    let rows = ranking(&game);
    assert_eq!(Vec::from_iter(rows.chunks(5).map(|row| row[..4].join(" "))), ["1 Quick 0:10.0 0", "2 Slow 0:30.0 0"]);

    game.click("Home");
    game.click("Settings");
    game.click("House rules");
    game.click("School");
    game.click("Home");
    game.click("Speed run");
    game.see("No runs yet");
}

#[test]
fn a_wrong_answer_stays_on_the_hand_and_only_the_second_hint_costs_time() {
    let game = Game::at("Speed run");
    game.click("Start");
    let cards = game.cards();
    game.type_text("24\n");
    game.see("Invalid input.");
    assert_eq!(game.cards(), cards);

    game.click("Hint");
    game.see(". So ");
    game.miss("*");
    assert_eq!(game.value("Time so far"), "0:00");
    game.click("Show solution (+30 s)");
    assert_eq!(game.value("Time so far"), "0:30");
    let hint = game.texts().iter().find_map(|text| text.strip_prefix("Solution: ").map(String::from)).unwrap();
    game.fill("Your answer", &format!("{}\n", hint.split_once(" · ").unwrap().0));
    assert_eq!(game.value("Hands solved"), "1");
    game.miss("Solution: ");

    finish_run(&game, 0.0);
    assert_eq!(ranking(&game)[3..5], ["0:30.1", "2"]);
    game.type_text("\n");
    assert_eq!(game.value("Hands solved"), "0", "Again has the focus");
}

#[test]
fn an_abandoned_run_is_not_ranked() {
    let game = Game::at("Speed run");
    game.click("Start");
    game.type_text(&format!("{}\n", game.solution()));
    game.click("Give up");
    game.see("Only a finished run is ranked.");
    game.see("No runs yet");
}

#[test]
fn a_run_outlives_escape_home_and_a_restart_but_is_then_not_ranked() {
    let game = Game::at("Speed run");
    game.click("Start");
    game.type_text(&format!("{}\n", game.solution()));
    let cards = game.cards();
    game.press(Key::Escape);
    assert_eq!(game.cards(), cards);
    game.click("Home");
    let game = game.restart();
    game.click("Speed run");
    assert_eq!((game.value("Hands solved"), game.cards()), ("1".into(), vec![]));
    game.click("Continue");
    assert_eq!(game.cards(), cards);
    finish_run(&game, 1.0);
    game.see("A run with a break isn't ranked.");
    game.see("No runs yet");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn enter_starts_another_run_after_the_page_has_been_scrolled() {
    let game = Game::at("Speed run");
    game.click("Start");
    finish_run(&game, 0.0);
    game.resize(1000, 600);
    game.press(Key::PageDown);
    game.press(Key::Return);
    assert_eq!(game.value("Hands solved"), "0");
}

#[test]
fn a_rush_is_ranked_by_hands_solved_and_a_real_deck_apart() {
    let game = Game::at("Rush");
    for (button, hands) in [("Start", 1), ("Again", 3)] {
        game.click(button);
        (0..hands).for_each(|_| game.type_text(&format!("{}\n", game.solution())));
        game.miss("No solution");
        while !game.shows("Time's up!") {
            game.wait(0.5);
            game.click("Skip");
        }
    }
    game.see("You solved 3 hands.");
    assert_eq!(ranking(&game)[..4], ["1", "Player", "This run", "3"]);
    game.click("Real deck");
    game.see("No runs yet");

    let game = game.restart();
    game.click("Rush");
    game.click("Start");
    while math24::solve(math24::Hand::new(&game.cards()).unwrap(), math24::Target::CLASSIC, math24::Want::One)
        .is_solvable()
    {
        game.type_text(&format!("{}\n", game.solution()));
    }
    game.wait(0.5);
    game.click("No solution");
    game.see("These cards have no solution.");
}
