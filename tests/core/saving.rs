//! A round that was saved is durable somewhere, and is seen wherever it lies.

use std::fs;

use math24::store::player_db::{Order, PlayerDb};
use math24_core::math::Rank;
use math24_core::records::{Mode, Name, Outcome, Ranking, Tally};
use rusqlite::Connection;
use tempfile::tempdir;

use crate::deals::round;
use crate::first_release::open;
use crate::player_db::{Playing, new_record};
use crate::records::FIRST_RELEASE;

fn rows(file: &Connection) -> u32 {
    file.query_row("SELECT count(*) FROM results", [], |row| row.get(0)).unwrap()
}

#[test]
fn a_lock_that_is_never_released_loses_and_hides_nothing() {
    let (folder, player) = open(FIRST_RELEASE);
    let other = Connection::open(player.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();

    player.set_name(&"Cy".parse().unwrap());
    let run = player.record(round(Mode::SpeedRun, Outcome::Won, 9.0)).unwrap();
    assert_eq!(player.loaded().place_of(&run.id).unwrap().place, 1);
    player.keep(run.clone()).unwrap();
    player.record(round(Mode::Timed, Outcome::Lost, 30.0)).unwrap();
    player.keep_for_guests(&[new_record(Name::default(), round(Mode::Timed, Outcome::Won, 3.0))]).unwrap();

    let sees_all = |player: &PlayerDb| {
        assert_eq!((player.loaded().playing().name.as_str(), player.history_len().unwrap()), ("Cy", 48));
        assert_eq!(player.loaded().best(&Ranking::usual(Mode::SpeedRun, Rank::KING), 1)[0].id, run.id);
        assert_eq!(player.loaded().account().tally(Mode::Timed), Tally { won: 2, lost: 3 });
        assert!(player.loaded().account().due(i64::MAX).iter().any(|missed| missed.puzzle.to_string() == "3-9-2-10"));
    };
    sees_all(&player);
    let next_run = PlayerDb::new(player.path());
    sees_all(&next_run);
    assert_eq!(rows(&other), 45);

    other.execute_batch("COMMIT").unwrap();
    sees_all(&next_run);
    // Either one's thread may be in the midst of taking the spool in.
    player.finish_saving();
    next_run.finish_saving();
    assert_eq!((rows(&other), fs::read_dir(folder.path().join("player.db.waiting")).unwrap().count()), (48, 0));
}

#[test]
fn a_setting_that_waited_does_not_undo_a_later_one() {
    let (_folder, player) = open(FIRST_RELEASE);
    let other = Connection::open(player.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    for theme in ["light", "system"] {
        player.edit(|records| records.remember("theme", theme));
    }
    assert_eq!(player.loaded().setting("theme").unwrap(), "system");
    drop(other);
    player.edit(|records| records.remember("theme", "dark"));
    assert_eq!(player.loaded().setting("theme").unwrap(), "dark");
}

#[test]
fn a_save_that_is_durable_nowhere_fails_and_can_be_tried_again() {
    let folder = tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "a file where the folder should be").unwrap();
    let player = PlayerDb::new(home.join("player.db"));
    let record = new_record("Tries again".parse().unwrap(), round(Mode::Timed, Outcome::Won, 3.0));
    assert!(player.keep(record.clone()).unwrap_err().to_string().contains("player.db"));

    fs::remove_file(home).unwrap();
    for _ in 0..2 {
        player.keep(record.clone()).unwrap();
    }
    assert_eq!(player.latest(0..9).unwrap(), [record]);
}

#[test]
fn rounds_wait_for_the_newer_release_whose_file_it_is() {
    let (_folder, player) = open(FIRST_RELEASE);
    let file = Connection::open(player.path()).unwrap();
    file.pragma_update(None, "user_version", 99).unwrap();
    player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    assert!(player.history_len().unwrap_err().to_string().contains("newer release"));
    assert_eq!(rows(&file), 45);
    file.pragma_update(None, "user_version", 1).unwrap();
    assert_eq!(player.history_len().unwrap(), 46);
}

#[test]
fn a_read_under_way_holds_up_no_save() {
    let (_folder, player) = open(FIRST_RELEASE);
    for _ in player.rounds(Order::OldestFirst).take(2) {
        player.record(round(Mode::Timed, Outcome::Won, 3.0)).unwrap();
    }
    assert_eq!(rows(&Connection::open(player.path()).unwrap()), 47);
}

#[test]
fn unfinished_games_are_kept_by_key_whoever_holds_the_lock() {
    let (_folder, player) = open(FIRST_RELEASE);
    let other = Connection::open(player.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    for (mode, game) in [(Mode::Rush, "1"), (Mode::Daily, "{}"), (Mode::Timed, "3"), (Mode::Rush, "[2]")] {
        player.edit(|records| records.keep(mode, Some(game.into())));
    }
    for mode in [Mode::Timed, Mode::Learn] {
        player.edit(|records| records.keep(mode, None));
    }
    let records = PlayerDb::new(player.path()).loaded();
    let games = Vec::from_iter(Mode::ALL.into_iter().filter_map(|mode| Some((mode, records.unfinished(mode)?))));
    assert_eq!(games, [(Mode::Daily, "{}"), (Mode::Rush, "[2]")]);
}
