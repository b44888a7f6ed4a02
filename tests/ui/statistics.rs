//! The Statistics screen: its charts, its lists of hands, and where those lead.

use std::collections::HashSet;
use std::fs;

use math24::Library;
use math24_core::math::{HouseRules, Rank, Target};
use math24_core::records::{Mode, Outcome};
use math24_core::study::{Query, Statistics};
use slint::platform::Key;

use crate::harness::Game;

/// Tall enough for all the charts.
fn statistics() -> Game {
    let game = Game::at("Statistics");
    game.resize(1000, 4400);
    game
}

#[test]
fn statistics_follow_the_target_and_the_cards_and_lead_to_solutions() {
    let game = statistics();
    let figures =
        ["1362", "of 1820 hands", "80.5%", "3017", "Distinct solutions: 1. Hands: 515.", "16 hands need a fraction"];
    figures.into_iter().for_each(|text| game.see(text));
    game.click("373 of 1820 hands make 97.");
    assert_eq!(game.value("Target"), "97");
    game.find("373 hands");
    game.press(Key::Escape);
    game.find("373");
    game.fill("Target", "23");
    game.click("Raise the target");
    game.click("1–10");
    game.find("566");
    game.click("3 3 8 8");
    assert_eq!(game.value("Result"), "(8/(3-(8/3)))");
    game.click("Back");
    game.find("566");
}

#[test]
fn every_bar_opens_the_hands_that_it_counts() {
    let game = statistics();
    let texts = game.texts();
    let count_after = |start: &str| {
        let label = texts.iter().find(|text| text.starts_with(start)).expect(start);
        (label.as_str(), label[start.len()..].split(' ').next().unwrap().trim_end_matches('.'))
    };
    let bars = ["Distinct solutions: 2. Hands: ", "Hard: ", "With 8: ", "Just adding up: ", "+ − only: "];
    for (bar, count) in bars.map(count_after) {
        game.click(bar);
        game.find(&format!("{count} hands"));
        game.click("Back");
    }
    game.find("220");
    game.click("Rules");
    game.click("+ − × ÷");
    game.click("List them all");
    game.find("16 hands");
}

#[test]
fn a_bar_of_time_rewind_opens_its_puzzles() {
    let game = statistics();
    game.click("Puzzles won in 3 merges: 21640.");
    game.see("Needs a rewind and 3 merges");
    game.click("Play them");
    game.click("Let's play");
    game.see("Hand 1 of ");
    game.follow_the_lights("Show solution");
    let round = &game.records()[0].round;
    let merges = round.attempts[0].solution.split(',').filter(|made| !made.starts_with("rewind")).count();
    assert_eq!((round.mode, round.outcome, merges), (Mode::Rewind, Outcome::Won, 3));
}

#[test]
fn the_lists_of_time_rewind_hold_every_hand_that_it_rescues() {
    let folder = crate::folder::with_database();
    let (library, house) = (Library::in_folder(folder.path()), HouseRules::up_to(Rank::TEN));
    let found = (3..=6).flat_map(|merges| Query::new(house).find_rewinds(&library, merges));
    let hands = HashSet::<_>::from_iter(found.map(|found| found.puzzle.cards.sorted()));
    assert_eq!(Statistics::of(&library, house, Target::CLASSIC).rewind.unwrap().rescued_for_target, Some(hands.len()));
}

#[test]
fn the_filters_are_those_of_find_and_change_nobodys_rules() {
    let game = Game::at("Statistics");
    game.click("Hands");
    game.see("1–30 of 1362");
    game.click("Next page");
    game.see("31–60 of 1362");
    game.click("Unsolvable");
    game.find("458 hands");
    assert_eq!(game.find("Play them").accessible_enabled(), Some(false));
    game.click("Solvable");
    game.fill("Solutions", "10-11");
    game.find("4 hands");
    game.fill("Solutions", "many");
    game.see("write a number, or a range");
    game.click("Clear the filters");
    game.click("What it takes");
    game.click("Needs a fraction");
    game.fill("With cards", "8 8");
    game.find("1 hand");
    game.find("3 3 8 8");
    game.click("Clear the filters");

    game.click("Rules");
    game.click("3");
    game.click("+ −");
    game.find("25 hands");
    game.fill("Target", "1-100");
    game.find("1596 hands");
    game.fill("Target", "1-101");
    game.see("at most 100 targets");
    game.fill("Target", "24");
    game.click("Back");
    game.go_home();
    game.click("Timed");
    game.find("Rules: Classic");
}

#[test]
fn a_hand_shows_its_profile_over_the_targets() {
    let game = Game::at("Solve");
    game.type_text("1 1 1 1\n");
    game.see("It makes 4 of 100 targets");
    game.click("Solutions for 4: 2.");
    assert_eq!(game.value("Target"), "4");
    game.see("2 distinct solutions");
    game.click("Play");
    game.click("Let's play");
    assert_eq!(game.board(), "1 1 1 1");
    game.see("Make 4");
    game.click("Back");
    game.see("2 distinct solutions");
}

#[test]
fn a_list_is_played_hand_after_hand_and_printed() {
    let game = Game::at("Statistics");
    for label in ["Hands", "Order", "Most solutions first"] {
        game.click(label);
    }
    game.fill("At most", "2");
    game.click("Play them");
    game.click("Let's play");
    assert_eq!(game.board(), "2 4 8 10");
    game.see("Hand 1 of 2");
    game.follow_the_lights("Show solution");
    game.click("Next puzzle");
    game.see("Hand 2 of 2");
    game.click("New puzzle");
    game.miss("Hand 2 of 2");
    game.find("Level");

    game.click("Back");
    game.click("Print them");
    game.see("the 2 hands of your list");
    let pdf = game.home().folder().join("list.pdf");
    game.fill("Save as", pdf.to_str().unwrap());
    game.fill("Hands each", "3\n");
    game.see("The list has only 2 hands");
    game.fill("Hands each", "2\n");
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF"));
}
