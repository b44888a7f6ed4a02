//! A data folder of release 0.1 opens whole in the window, for ever.

use slint::platform::Key;

use crate::folder::copy_release_0_1;
use crate::harness::Game;

fn released() -> Game {
    let game = Game::start_with(|options| {
        copy_release_0_1(options.home.folder());
        options.language = None;
    });
    // The keyboard is on whoever played last.
    game.press(Key::Return);
    game
}

#[test]
fn the_player_who_was_playing_has_her_streak_her_stars_her_rules_and_her_game() {
    let game = released();
    game.see("Change player: Ann");
    game.see("Solved today! 1 day in a row.");
    game.click("Continue: Practice");
    assert_eq!(game.board(), "_ 15 9 10");
    game.see("Rules: School");
    game.click("Home");
    game.click("Learn");
    game.see("Stars: 2 of 30");
    game.press(Key::Escape);
    game.click("History");
    // The round that was waiting, one from the log, and one from the file itself.
    for cards in ["1 2 3 4", "3 9 2 10", "3 3 8 4"] {
        game.find(cards);
    }
}

#[test]
fn the_other_player_has_his_own_language_rules_stars_and_lesson() {
    let game = released();
    game.open_players();
    game.click("小明");
    game.see("换玩家：小明");
    let game = game.restart();
    game.click("小明");
    game.click("Continue: Learn");
    assert_eq!(game.board(), "_ 11 9 4");
    game.press(Key::Escape);
    game.see("Stars: 1 of 24");
    game.press(Key::Escape);
    game.click("Practice");
    game.see("Rules: First sums");
}

#[test]
fn each_player_has_their_picture() {
    for (name, picture) in [("Ann", "Owl"), ("小明", "Panda")] {
        let game = released();
        game.switch_to(name);
        let game = game.restart();
        game.click(&format!("Edit {name}"));
        assert_eq!(game.find(picture).accessible_checked(), Some(true));
    }
}

#[test]
fn both_hosted_matches_have_their_reports() {
    let game = released();
    game.open("Reports");
    game.see("3 pupils · 1 hand");
    game.see("Kim");
    game.click("Choose a match");
    game.click(&game.texts().into_iter().find(|text| text.ends_with("3 pupils · 2 hands")).unwrap());
    game.click("王小红");
    game.see("王小红 · solved 2 of 2");
}
