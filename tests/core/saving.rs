//! A round that was saved is durable somewhere, and is seen wherever it lies.

use std::fs;
use std::path::Path;

use math24::store::player::Ranking;
use math24::store::player::{Player, Record, Tally};
use math24::store::{Home, log};
use math24_core::math::Rank;
use math24_core::records::{Mode, Name, Outcome};
use rusqlite::Connection;
use tempfile::tempdir;

use crate::deals::round;
use crate::first_release::open;
use crate::records::FIRST_RELEASE;

fn rows(file: &Connection) -> u32 {
    file.query_row("SELECT count(*) FROM results", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_lock_that_is_never_released_loses_and_hides_nothing() {
    let (folder, player) = open(FIRST_RELEASE);
    let other = Connection::open(player.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    player.set_name(&"Cy".parse().unwrap()).unwrap();
    let run = player.record(round(Mode::SpeedRun, Outcome::Won, 9.0)).unwrap();
    assert_eq!(player.place(&run).unwrap(), Some(1));
    player.save(&run).unwrap();
    player.record(round(Mode::Timed, Outcome::Lost, 30.0)).unwrap();
    player.keep_for_guests(&[Record::new(Name::default(), round(Mode::Timed, Outcome::Won, 3.0))]).unwrap();

    let sees_all = |player: &Player| {
        assert_eq!((player.chosen().unwrap().name.as_str(), player.history_len(None).unwrap()), ("Cy", 48));
        assert_eq!(player.best(&Ranking::usual(Mode::SpeedRun, Rank::KING), 1).unwrap()[0], run);
        assert_eq!(player.own().tally(Mode::Timed).unwrap(), Tally { won: 2, lost: 3 });
        assert!(player.own().due(i64::MAX).unwrap().iter().any(|missed| missed.puzzle.to_string() == "3-9-2-10"));
    };
    sees_all(&player);
    let next_run = Player::new(player.path());
    sees_all(&next_run);
    assert_eq!(rows(&other), 45);

    other.execute_batch("COMMIT").unwrap();
    sees_all(&next_run);
    assert_eq!((rows(&other), fs::read_dir(folder.path().join("player.db.waiting")).unwrap().count()), (48, 0));
}

#[test]
fn a_setting_that_waited_does_not_undo_a_later_one() {
    let (_folder, player) = open(FIRST_RELEASE);
    let other = Connection::open(player.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    ["light", "system"].iter().for_each(|theme| player.set_setting("theme", theme).unwrap());
    assert_eq!(player.setting("theme").unwrap().unwrap(), "system");
    drop(other);
    player.set_setting("theme", "dark").unwrap();
    assert_eq!(player.setting("theme").unwrap().unwrap(), "dark");
}

#[test]
fn a_save_that_is_durable_nowhere_fails_and_can_be_tried_again() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "a file where the folder should be").unwrap();
    let player = Player::new(home.join("player.db"));
    let record = Record::new("Tries again".parse().unwrap(), round(Mode::Timed, Outcome::Won, 3.0));
    // The log is the whole process's, so its folder outlives this test.
    let logs = Home::at(Path::new(env!("CARGO_TARGET_TMPDIR")).join("core-log"));
    fs::remove_file(logs.app_log()).ok();
    log::start(&logs);
    assert!(player.save(&record).unwrap_err().to_string().contains("player.db"));

    fs::remove_file(home).unwrap();
    (0..2).for_each(|_| player.save(&record).unwrap());
    assert_eq!(player.history(None, 0..9).unwrap(), [record]);
    assert_eq!(fs::read_to_string(logs.app_log()).unwrap().matches("Tries again").count(), 1);
}

#[test]
fn rounds_wait_for_the_newer_release_whose_file_it_is() {
    let (_folder, player) = open(FIRST_RELEASE);
    let file = Connection::open(player.path()).unwrap();
    file.pragma_update(None, "user_version", 99).unwrap();
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    assert!(player.history_len(None).unwrap_err().to_string().contains("newer release"));
    assert_eq!(rows(&file), 45);
    file.pragma_update(None, "user_version", 1).unwrap();
    assert_eq!(player.history_len(None).unwrap(), 46);
}

#[test]
fn a_read_under_way_holds_up_no_save() {
    let (_folder, player) = open(FIRST_RELEASE);
    let save = |_| player.record(round(Mode::Timed, Outcome::Won, 3.0)).map(drop);
    assert_eq!(player.each_result(Some(2), save).unwrap(), 0);
    assert_eq!(rows(&Connection::open(player.path()).unwrap()), 47);
}

#[test]
fn unfinished_games_are_kept_by_key_whoever_holds_the_lock() {
    let (_folder, player) = open(FIRST_RELEASE);
    let other = Connection::open(player.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    for (key, state) in [("rush", "1"), ("../小明/daily", "{}"), ("timed", "3"), ("rush", "[2]")] {
        player.put_unfinished(key, state).unwrap();
    }
    ["timed", "never put"].iter().for_each(|key| player.delete_unfinished(key).unwrap());
    let games = Vec::from_iter(Player::new(player.path()).unfinished().unwrap());
    assert_eq!(games, [("../小明/daily".into(), "{}".into()), ("rush".into(), "[2]".into())]);
}
