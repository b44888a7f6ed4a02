//! History and the Log.

use std::fs;
use std::time::Duration;

use math24::store::Home;
use math24::store::log_page;
use math24::store::player_db::PlayerDb;
use math24_core::app::screens::log::{LogRequest, Severity};
use math24_core::math::Rank;
use math24_core::records::{Attempt, Mode, Outcome, Round};

use crate::harness::Game;
use crate::player_db::Playing;

/// Records a Timed round of a hand that is predicted to take 10 s.
fn record(home: &Home, puzzle: &str, solution: &str, outcome: Outcome, seconds: u64) {
    let attempt = Attempt {
        puzzle: puzzle.parse().unwrap(),
        outcome,
        level: None,
        answer: solution.into(),
        solution: solution.into(),
        time: Duration::from_secs(seconds),
        predicted_seconds: Some(10.0),
        hints: 0,
        looked_up: false,
    };
    PlayerDb::new(home.player_db()).record(Round::single(Mode::Timed, Rank::KING, attempt)).unwrap();
}

#[test]
fn a_round_appears_in_the_history() {
    let game = Game::at("History");
    game.see("No rounds yet");
    let game = game.restart_with(|options| options.puzzle = "3-9-2-10".parse().ok());
    game.wait(2.0);
    game.type_text("10+9+3+2\n");
    game.click("Home");
    game.click("History");
    for text in ["3 9 2 10", "10 + 9 + 3 + 2", "Timed", "Solved", "0:02.0"] {
        game.find(text);
    }
}

#[test]
fn a_row_opens_to_review_the_hand_and_to_play_it_again() {
    let game = Game::start();
    record(&game.home(), "3-3-8-8", "8/(3-8/3)", Outcome::Lost, 30);
    game.click("History");
    game.miss("Solution: ");
    game.click(&game.texts().into_iter().find(|text| text.starts_with("Open 3 3 8 8")).unwrap());
    game.see("Solution: 8 ÷ (3 − 8 ÷ 3)");
    game.click("Play 3 3 8 8 again");
    game.click("Let's play");
    assert_eq!(game.board(), "3 3 8 8");
}

#[test]
fn the_history_has_pages() {
    let game = Game::start();
    for (outcome, seconds) in [(Outcome::Won, 28), (Outcome::Lost, 30), (Outcome::Lost, 30), (Outcome::Abandoned, 1)] {
        record(&game.home(), "3-3-8-8", "8/(3-8/3)", outcome, seconds);
    }
    (0..20).for_each(|_| record(&game.home(), "3-9-2-10", "3+9+2+10", Outcome::Won, 5));
    game.click("History");
    game.miss("3 3 8 8");
    game.click("Older");
    assert_eq!(game.all("3 3 8 8").len(), 4);
}

fn log_of(entries: usize) -> String {
    let line = |number: usize| {
        let (level, padding) =
            (if number == 0 { "ERROR" } else { Severity::ALL[number % 3].name() }, " ".repeat(number % 90));
        format!("2024-12-12 00:47:48 [{level}] entry {number}.{padding}\n")
    };
    (0..entries).map(line).collect()
}

#[test]
fn the_log_shows_the_newest_entries_of_a_level_and_above() {
    let game = Game::start_with(|options| fs::write(options.home.app_log(), log_of(9000)).unwrap());
    game.open("Log");
    game.see("entry 8999.");
    game.click("Older");
    game.miss("entry 8960.");
    game.see("entry 8959.");
    game.click("Warnings");
    game.see("entry 8999.");
    game.miss("entry 8998.");
    game.click("Errors");
    game.see("entry 0.");
    game.miss("WARNING");
}

#[test]
fn the_pages_of_a_log_hold_each_entry_once_whatever_lies_between() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("app.log");
    fs::write(&path, [log_of(9000).as_bytes(), &vec![0xFF; 600_000], b"\n\n", log_of(2).as_bytes()].concat()).unwrap();
    for size in [97, 20_000] {
        let (mut found, mut end) = (Vec::new(), Some(u64::MAX));
        while let Some(before) = end {
            let page = log_page::read(&path, LogRequest { least: Severity::Debug, end: Some(before), size }).unwrap();
            found.extend(page.entries.into_iter().map(|entry| entry.message));
            end = page.older;
        }
        assert!(found.into_iter().eq((0..9000).chain(0..2).rev().map(|number| format!("entry {number}."))));
    }
}
