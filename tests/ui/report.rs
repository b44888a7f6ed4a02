//! The Reports screen.

use std::fs;

use math24::gui::view::ReportView;
use math24::store::player_db::PlayerDb;
use math24_core::records::MatchReport;
use slint::Model;
use slint::platform::Key;

use crate::class::{lesson, race, round};
use crate::harness::Game;

/// Ten lessons of three hands, and then one that nobody missed a hand of.
fn after_lessons() -> Game {
    let game = Game::start_with(|options| {
        let player = PlayerDb::new(options.home.player_db());
        (0..10).for_each(|day| player.save_report(&lesson(&format!("day {day}"), day * 86_400_000)).unwrap());
        let rounds = Vec::from_iter((1..=5).map(|number| round(number, "6-6-6-6", "6+6+6+6", "++")));
        player.save_report(&MatchReport { id: "easy".into(), started_ms: 1 << 40, rounds, paper: None }).unwrap();
    });
    game.open("Reports");
    game
}

fn open(game: &Game, id: &str) {
    game.app.global::<ReportView>().invoke_choose(id.into());
    game.settle();
}

#[test]
fn with_no_match_it_says_how_to_get_one() {
    Game::at("Reports").see("Host a room for your class");
}

#[test]
fn the_latest_match_comes_first_and_the_others_can_be_chosen() {
    let game = after_lessons();
    game.see("2 pupils · 5 hands");
    game.see("No hand was missed.");
    assert_eq!(game.find("Worksheet of missed hands").accessible_enabled(), Some(false));
    game.click("Choose a match");
    game.click("Older");
    let listed = Vec::from_iter(game.texts().into_iter().filter(|text| text.ends_with("4 pupils · 3 hands")));
    assert_eq!(listed.len(), 3, "{listed:?}");
    game.click(&listed[2]);
    game.miss("Newer");
    game.see("1 of 3 solved it · 5 wrong answers · median 4 s");
    game.click("pupil 10");
    game.see("pupil 10 · solved 1 of 3 · 4 wrong answers · 900 points");
    game.see("Hand 2 · 4 6 3 3 · not solved · 2 wrong answers · -3/5");
}

#[test]
fn a_narrow_window_brings_the_later_hands_with_a_button() {
    let game = after_lessons();
    game.resize(1280, 1000);
    game.miss("Later hands");
    game.resize(360, 1000);
    game.click("Later hands");
    assert_eq!(
        ["Earlier hands", "Later hands"].map(|label| game.find(label).accessible_enabled()),
        [Some(true), Some(false)]
    );
}

#[test]
fn one_click_saves_the_csv_or_the_worksheet_and_replaces_nothing() {
    let game = after_lessons();
    open(&game, "day 3");
    let folder = game.home().folder().join("out");
    game.fill("Save in", folder.to_str().unwrap());
    game.click("Save as CSV");
    game.see("Cannot write");
    fs::create_dir(&folder).unwrap();
    for label in ["Save as CSV", "Save as CSV", "Worksheet of missed hands"] {
        game.click(label);
    }
    let mut files = Vec::from_iter(fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()));
    files.sort();
    let [pdf, second, first] = &files.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>()[..] else {
        panic!("{files:?}")
    };
    assert!(pdf.starts_with(b"%PDF") && first == second);
    assert_eq!(*first, math24_formats::report_csv(&lesson("day 3", 0)));

    game.click("More options");
    game.see("the 2 hands of your list");
    game.click("Back");
    game.see("4 pupils · 3 hands");
}

#[test]
fn a_match_is_forgotten_only_after_a_question() {
    let game = after_lessons();
    let stored = || PlayerDb::new(game.home().player_db()).reports().unwrap().count();
    game.click("Forget this match");
    game.see(" · 5 hands");
    game.press(Key::Return);
    assert_eq!(stored(), 11);
    game.click("Forget this match");
    game.click("Yes, forget it");
    assert_eq!(stored(), 10);
    game.click("Choose a match");
    game.see(" · 3 hands");
    game.miss(" · 5 hands");
}

#[test]
fn a_removed_pupil_is_marked_and_being_slower_in_a_race_is_not_being_away() {
    let game = Game::start_with(|options| PlayerDb::new(options.home.player_db()).save_report(&race("a")).unwrap());
    game.open("Reports");
    game.click("Removed: pupil 10");
    game.see("pupil 10 · removed by the host");
    game.see("Hand 1 · 1 2 3 4 · someone else was quicker");
    let pupils = game.app.global::<ReportView>().get_pupils();
    let flags = Vec::from_iter(pupils.iter().map(|pupil| pupil.marks.row_data(0).unwrap().beaten));
    assert_eq!(flags, [false, true, false]);
}
