//! `player.db` alone is whole, and nothing that lies beside it spoils a copy that is put in its place.

use std::fs;
use std::path::Path;
use std::time::Duration;

use math24::store::player_db::PlayerDb;
use math24_core::records::{Mode, Name, Outcome};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::folder::copy_release_0_1;
use crate::player_db::{Playing, new_record};
use crate::records::{FIRST_RELEASE, fill, leave_in_log, move_to_log, results_in_copy};

fn new_player() -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    let player = PlayerDb::new(folder.path().join("player.db"));
    (folder, player)
}

fn win(player: &PlayerDb) {
    player.keep(new_record(Name::default(), round(Mode::Timed, Outcome::Won, 3.0))).unwrap();
}

fn file_of(rounds: i64) -> Vec<u8> {
    let (_folder, player) = new_player();
    fill(player.path(), rounds);
    fs::read(player.path()).unwrap()
}

/// The same, as release 0.1 leaves it after a command.
fn older_file_of(rounds: i64) -> Vec<u8> {
    let (_folder, player) = new_player();
    fill(player.path(), rounds);
    leave_in_log(player.path(), "");
    fs::read(player.path()).unwrap()
}

fn kept_strays(folder: &Path) -> Vec<Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let strays = files.filter(|path| path.to_string_lossy().contains("player.db.stray-2"));
    strays.map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn a_copy_has_each_round_as_soon_as_it_is_saved() {
    let (folder, player) = new_player();
    for wins in 1..=5 {
        win(&player);
        assert_eq!(results_in_copy(player.path()), wins);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_log_of_release_0_1_is_taken_in_by_the_first_read() {
    let (folder, player) = new_player();
    copy_release_0_1(folder.path());
    assert_eq!(results_in_copy(player.path()), 7);
    player.load(None).unwrap();
    assert_eq!(results_in_copy(player.path()), 17);
    assert!(["-wal", "-shm"].iter().all(|end| !folder.path().join(format!("player.db{end}")).exists()));
}

#[test]
fn a_copy_is_whole_even_while_an_older_release_has_the_file_open() {
    let (folder, player) = new_player();
    copy_release_0_1(folder.path());
    let older = Connection::open(player.path()).unwrap();
    older.execute_batch("SELECT * FROM settings").unwrap();
    win(&player);
    assert_eq!(results_in_copy(player.path()), 18);
    drop(older);
    win(&player);
    assert_eq!(results_in_copy(player.path()), 19);
    assert!(!folder.path().join("player.db-wal").exists() && kept_strays(folder.path()).is_empty());
}

#[test]
fn a_log_that_was_left_behind_spoils_no_file_that_is_copied_in() {
    type Leave = fn(&Path);
    let logs: [Leave; 3] = [
        copy_release_0_1,
        // A new folder, in which all that was ever written is still in the log.
        |folder| {
            let tables = include_str!("../../src/store/player_db/sql/001_first.sql");
            leave_in_log(&folder.join("player.db"), &format!("{tables} PRAGMA user_version = 1"));
        },
        |folder| {
            fill(&folder.join("player.db"), 3);
            move_to_log(&folder.join("player.db"), 2);
        },
    ];
    let copies = [(file_of(44), 44), (older_file_of(44), 44), (FIRST_RELEASE.to_vec(), 45), (Vec::new(), 0)];
    for leave in logs {
        for (copy, rounds) in &copies {
            let (folder, player) = new_player();
            leave(folder.path());
            fs::remove_dir_all(folder.path().join("player.db.waiting")).ok();
            let log = fs::read(folder.path().join("player.db-wal")).unwrap();
            fs::write(player.path(), copy).unwrap();
            assert_eq!((player.history_len().unwrap(), player.take_set_aside()), (*rounds, None));
            assert!(kept_strays(folder.path()) == [log]);
        }
    }
}

#[test]
fn a_later_copy_of_the_same_file_is_not_set_back_by_its_old_log() {
    let ((folder, player), (elsewhere, later)) = (new_player(), new_player());
    copy_release_0_1(folder.path());
    copy_release_0_1(elsewhere.path());
    win(&later);
    leave_in_log(later.path(), "");
    fs::copy(later.path(), player.path()).unwrap();
    assert_eq!(player.history_len().unwrap(), 18);
}

/// A file of 100 rounds and its journal, as a kill leaves them halfway through deleting those.
fn killed_in_a_commit() -> (TempDir, PlayerDb) {
    let ((running, original), (folder, player)) = (new_player(), new_player());
    fill(original.path(), 100);
    let file = Connection::open(original.path()).unwrap();
    // Without flushes, the journal counts from its first page on.
    file.execute_batch("PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 1; DELETE FROM results").unwrap();
    fs::copy(running.path().join("player.db-journal"), folder.path().join("player.db-journal")).unwrap();
    file.execute_batch("COMMIT").unwrap();
    fs::copy(original.path(), player.path()).unwrap();
    (folder, player)
}

#[test]
fn a_journal_undoes_its_own_commit_but_spoils_no_file_that_is_copied_in() {
    let (folder, player) = killed_in_a_commit();
    assert_eq!((player.history_len().unwrap(), kept_strays(folder.path()).len()), (100, 0));

    for (copy, rounds) in [(file_of(44), 44), (FIRST_RELEASE.to_vec(), 45)] {
        let (folder, player) = killed_in_a_commit();
        fs::write(player.path(), copy).unwrap();
        assert_eq!((player.history_len().unwrap(), player.take_set_aside()), (rounds, None));
        assert_eq!(kept_strays(folder.path()).len(), 1);
    }
}

#[test]
fn a_file_that_is_copied_in_under_a_running_game_is_played_on() {
    for copy in [file_of(44), older_file_of(44)] {
        let (_folder, player) = new_player();
        win(&player);
        fs::write(player.path(), copy).unwrap();
        win(&player);
        assert_eq!((results_in_copy(player.path()), player.take_set_aside()), (45, None));
    }
}

#[test]
fn a_round_that_waited_for_a_writer_or_a_reader_gets_into_the_file_unasked() {
    for hold in ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM results"] {
        let (folder, player) = new_player();
        win(&player);
        let other = Connection::open(player.path()).unwrap();
        other.execute_batch(hold).unwrap();
        win(&player);
        let waiting = || fs::read_dir(folder.path().join("player.db.waiting")).unwrap().count();
        assert_eq!(waiting(), 1);
        drop(other);
        // Only a failing test waits to the end.
        for _ in (0..3000).take_while(|_| waiting() > 0) {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(results_in_copy(player.path()), 2);
    }
}

#[test]
fn a_program_that_ends_takes_in_what_waited() {
    let (_folder, player) = new_player();
    win(&player);
    let (path, other) = (player.path().to_owned(), Connection::open(player.path()).unwrap());
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    win(&player);
    drop((other, player));
    assert_eq!(results_in_copy(&path), 2);
}
