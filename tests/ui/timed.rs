//! Timed.

use math24_core::records::Outcome;
use slint::platform::Key;

use crate::harness::Game;

#[test]
fn a_right_answer_wins_after_wrong_ones_and_the_tally_survives_a_restart() {
    let game = Game::at_puzzle("3-9-2-10");
    assert_eq!(game.cards(), [3, 9, 2, 10]);
    game.type_text("3*9+2-10\n");
    game.see("Incorrect.");
    game.see("It makes 19, not 24.");
    game.fill("Your answer", "3+9+2\n");
    game.see("Invalid input.");
    game.wait(4.0);
    game.fill("Your answer", "(10+(2+(3+9)))");
    game.click("Check answer");
    game.see("Correct!");
    game.see("You win in 4.");
    game.see("Other solutions");
    assert_eq!(game.texts().iter().filter(|text| text.matches('+').count() == 3 && !text.contains('=')).count(), 0);

    let game = game.restart();
    game.click("Timed");
    assert_eq!([game.value("You"), game.value("Computer")], ["1", "0"]);
}

#[test]
fn the_clock_turns_red_at_12_grows_at_8_and_the_computer_wins_at_0() {
    let game = Game::at_puzzle("3-3-8-8");
    game.resize(360, 640);
    // The number, whether the disc is red, and its width.
    let clock = || {
        let (disc, pixels) = (game.find("Seconds left"), game.pixels());
        let (corner, width) = (disc.absolute_position(), disc.size().width);
        let (x, y) = ((corner.x + width / 2.0) as usize, (corner.y + width * 0.86) as usize);
        let pixel = pixels.as_slice()[y * 360 + x];
        (game.value("Seconds left"), pixel.r > pixel.g, width)
    };
    let usual = clock().2;
    assert_eq!(clock(), ("30".into(), false, usual));
    game.wait(17.9);
    assert_eq!(clock(), ("13".into(), false, usual));
    game.wait(0.1);
    assert_eq!(clock(), ("12".into(), true, usual));
    game.wait(3.9);
    assert_eq!(clock(), ("9".into(), true, usual));
    game.wait(0.1);
    assert!(matches!(clock(), (seconds, true, width) if seconds == "8" && width > usual * 1.2));

    game.wait(7.9);
    game.type_text("8/(3-8/3)");
    game.wait(0.1);
    game.press(Key::Return);
    game.see("Time's up! The computer wins.");
    game.see("8 ÷ (3 − 8 ÷ 3) = 24");
    assert_eq!([game.value("You"), game.value("Computer")], ["0", "1"]);
    assert_eq!(game.records()[0].round.outcome, Outcome::Lost);
}

#[test]
fn an_answer_can_be_built_by_mouse_alone() {
    let game = Game::at_puzzle("3-3-8-12");
    game.wait(0.5);
    // A second card replaces the first, and Erase takes a whole card away.
    for label in ["Card 8", "Card 12", "Times", "Card 8", "Erase"] {
        game.click(label);
    }
    assert_eq!(game.value("Your answer"), "12×");
    game.click("Card 12");
    assert_eq!(game.value("Your answer"), "12×", "the queen is used already");
    for label in ["Card 8", "Divided by", "Open bracket", "Card 3", "Plus"] {
        game.click(label);
    }
    game.click_on(&game.all("Card 3")[1]);
    game.type_text(")");
    game.click("Check answer");
    game.see("It makes 16, not 24.");
}

#[test]
fn hands_are_of_the_chosen_level_and_a_seed_repeats_them() {
    let play = || {
        let game = Game::at("Timed");
        game.click("Hard");
        game.click("Start");
        let cards = game.cards();
        game.click("Give up");
        game.see("The computer wins.");
        assert_eq!(game.records()[0].round.attempts[0].level, Some(math24::Level::Hard));
        cards
    };
    assert_eq!(play(), play());
}

#[test]
fn escape_does_nothing_while_the_clock_runs_and_leaving_loses_the_round() {
    let game = Game::at_puzzle("3-9-2-10");
    game.press(Key::Escape);
    game.see("Your answer");
    game.click("Home");
    game.wait(31.0);
    let outcomes = Vec::from_iter(game.records().iter().map(|record| record.round.outcome));
    assert_eq!(outcomes, [Outcome::Lost]);
}

#[test]
fn cards_can_be_merged_instead_and_that_choice_and_the_time_are_remembered() {
    let game = Game::at_puzzle("6-4-12-1");
    game.click("Merge cards");
    game.click_each("1-2*3*4");
    game.see("(6 − 4) × 12 × 1 = 24");
    game.click("120");

    let game = game.restart_with(|options| options.puzzle = "3-9-2-10".parse().ok());
    assert_eq!(game.value("Seconds left"), "120");
    game.type_text("1+2+3-4");
    game.see("It makes 4, not 24.");
    game.type_text("u3+4");
    game.see("Correct!");
}

#[test]
fn a_round_is_durable_when_it_is_shown_as_won_though_another_program_holds_the_write_lock() {
    let game = Game::at("Settings");
    game.click("Dark");
    let game = game.restart_with(|options| options.puzzle = "3-9-2-10".parse().ok());
    let other = rusqlite::Connection::open(game.home().player_db()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    game.type_text("3+9+2+10\n");
    game.see("Correct!");
    game.miss("not saved");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn a_save_that_fails_says_so_and_is_tried_again() {
    // Folders and files stand where the player's file and its waiting rounds belong.
    let blocks = |game: &Game| ["player.db", "player.db.waiting"].map(|name| game.home().folder().join(name));
    let game = Game::at_puzzle("3-9-2-10");
    let [database, waiting] = blocks(&game);
    let _ = std::fs::remove_file(&database);
    std::fs::create_dir(&database).unwrap();
    std::fs::write(&waiting, "").unwrap();
    game.type_text("3+9+2+10\n");
    game.see("This round is not saved yet");
    game.wait(5.1);
    game.see("This round is not saved yet");
    std::fs::remove_dir(database).unwrap();
    std::fs::remove_file(waiting).unwrap();
    game.wait(5.1);
    game.miss("This round is not saved yet");
    assert_eq!(game.records().len(), 1);
}
