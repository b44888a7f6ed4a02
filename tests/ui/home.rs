//! What the home screen has for a player who comes back.

use math24_core::records::Outcome;
use slint::platform::Key;

use crate::harness::{Game, TODAY, clock_on};
use crate::my_level::{deal, record};

#[test]
fn the_daily_puzzle_shows_its_tick_and_then_the_streak_to_keep() {
    let game = Game::at("Daily puzzle");
    game.click("Let's play");
    game.follow_the_lights("Show solution");
    game.click("Home");
    game.see("Solved today! 1 day in a row.");

    let game = game.restart_with(|options| options.clock = clock_on(TODAY.succ_opt().unwrap()));
    game.see("1 day in a row. Keep it going!");
    game.miss("Solved today");
}

#[test]
fn continue_leads_to_the_game_that_was_played_last_and_only_to_one_that_was_begun() {
    let game = Game::at("Time rewind");
    game.click("Let's play");
    game.click("Home");
    game.miss("Continue");

    for screen in ["Practice", "Parallel worlds"] {
        game.click(screen);
        game.click("Let's play");
        game.type_text("1+2");
        game.click("Home");
        game.see(&format!("Continue: {screen}"));
    }
    let game = game.restart();
    game.press(Key::Return);
    game.see("Make 24 in both");
    game.see("Slot 1: empty");
}

#[test]
fn yesterdays_daily_puzzle_is_nothing_to_continue() {
    let game = Game::at("Daily puzzle");
    game.click("Let's play");
    game.type_text("1+2");
    game.click("Home");
    game.see("Continue: Daily puzzle");
    game.restart_with(|options| options.clock = clock_on(TODAY.succ_opt().unwrap())).miss("Continue");
}

#[test]
fn all_of_home_fits_the_first_window() {
    let game = Game::start();
    game.resize(1000, 700);
    let last = game.find("About");
    assert!(last.absolute_position().y + last.size().height <= 700.0);
}

#[test]
fn it_counts_the_hands_that_are_due_and_the_different_ones_solved() {
    let game = Game::at("Settings");
    record(&game, &deal("3-9-2-10"), Outcome::Lost, 30, 99);
    for id in ["1-2-3-4", "4-3-2-1", "6-6-6-6"] {
        record(&game, &deal(id), Outcome::Won, 5, 50);
    }
    game.click("Home");
    game.see("1 hand to try again.");
    game.see("You have solved 2 of the 1362 hands.");
}

#[test]
fn continue_goes_straight_into_the_lesson_under_way() {
    let game = Game::at("Learn");
    game.click("Start");
    game.click("My turn");
    game.type_text("1+2");
    let (board, game) = (game.board(), game.restart());
    game.see("Go on: ");
    game.click("Continue: Learn");
    assert_eq!(game.board(), board);
}
