//! Damaged files, and rescues that are cut short.

use std::fs;
use std::path::Path;

use math24::store::player_db::PlayerDb;
use math24_core::records::{Mode, Outcome, Record, Round};
use proptest::prelude::*;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::deals::round;
use crate::first_release::{assert_whole, open};
use crate::player_db::Playing;
use crate::records::{FIRST_RELEASE, PAGE, fill, leave_in_log, move_to_log, zero_a_page};

fn oldest_first(player: &PlayerDb) -> Vec<Record> {
    player.latest(0..u32::MAX).unwrap().into_iter().rev().collect()
}

fn root_page(name: &str) -> usize {
    let (_folder, player) = open(FIRST_RELEASE);
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
    Connection::open(player.path()).unwrap().query_row(sql, [name], |row| row.get::<_, u32>(0)).unwrap() as usize
}

#[test]
fn damage_that_spares_the_rows_loses_none() {
    let column = FIRST_RELEASE.windows(19).position(|text| text == b"finished_ms INTEGER").unwrap();
    let outcome = FIRST_RELEASE.windows(16).position(|text| text == b"outcome     TEXT").unwrap();
    let root = (root_page("results") - 1) * PAGE;
    let damages = [
        ("the first byte", 0..1, b'X'),
        ("the page size", 16..17, 2),
        ("the version that may write", 18..19, 9),
        ("the schema's format", 47..48, 9),
        ("user_version", 60..64, 0),
        ("application_id", 68..72, 0),
        ("the first page", 0..PAGE, 0),
        ("the root of results", root..root + PAGE, 0),
        ("an indexed column's name", column..column + 1, b'g'),
        ("another column's name", outcome + 7..outcome + 8, b's'),
    ];
    for (what, place, byte) in damages {
        println!("{what}");
        let mut bytes = FIRST_RELEASE.to_vec();
        bytes[place].fill(byte);
        let (_folder, player) = open(&bytes);
        assert_whole(&player);
        let set_aside = player.take_set_aside().unwrap();
        assert_eq!((set_aside.rescued, player.take_set_aside()), (45, None));
        assert!(fs::read(set_aside.kept_as).unwrap() == bytes);
    }
}

#[test]
fn a_column_that_is_renamed_under_a_running_game_is_mended() {
    let (_folder, player) = open(FIRST_RELEASE);
    assert_whole(&player);
    Connection::open(player.path()).unwrap().execute_batch("ALTER TABLE results RENAME round TO rouns").unwrap();
    assert_whole(&player);
    assert_eq!(player.take_set_aside().unwrap().rescued, 45);
}

#[test]
fn bad_pages_cost_only_the_results_that_lay_there() {
    let folder = tempdir().unwrap();
    let player = PlayerDb::new(folder.path().join("player.db"));
    let all = fill(player.path(), 200);
    let spared = [zero_a_page(player.path(), &all[..100]), zero_a_page(player.path(), &all[100..])].concat();
    assert!(spared.len() > 160);
    assert_eq!(oldest_first(&player), spared);
    assert_eq!(player.take_set_aside().unwrap().rescued, spared.len());
}

#[test]
fn long_rounds_and_those_still_in_the_journal_are_rescued() {
    let (folder, copy) = (tempdir().unwrap(), tempdir().unwrap());
    let playing = PlayerDb::new(folder.path().join("player.db"));
    let mut all = fill(playing.path(), 20);
    let short = round(Mode::SpeedRun, Outcome::Won, 3.0);
    for hands in [1, 30, 100] {
        let attempts = vec![short.attempts[0].clone(); hands];
        all.push(playing.record(Round { attempts, ..short.clone() }).unwrap());
    }
    let player = PlayerDb::new(copy.path().join("player.db"));
    fs::copy(playing.path(), player.path()).unwrap();
    move_to_log(player.path(), 20);
    leave_in_log(player.path(), "PRAGMA user_version = 0");
    assert!(fs::metadata(copy.path().join("player.db-wal")).unwrap().len() > 0);
    assert_eq!(oldest_first(&player), all);
    assert!(player.take_set_aside().is_some());
}

#[test]
fn a_rescue_that_was_cut_short_is_finished_and_told_once() {
    type Leave = fn(&Path);
    let leftovers: [Leave; 3] = [|_| {}, |path| fs::write(path, "").unwrap(), |path| drop(fill(path, 0))];
    for leave in leftovers {
        let folder = tempdir().unwrap();
        let (path, kept_as) =
            (folder.path().join("player.db"), folder.path().join("player.db.damaged-20261201-101500"));
        leave(&path);
        fs::write(&kept_as, FIRST_RELEASE).unwrap();
        assert!(PlayerDb::new(&path).exists());
        // This run ends before it has told anybody.
        assert_whole(&PlayerDb::new(&path));

        for told in [Some((kept_as, 45)), None] {
            let player = PlayerDb::new(&path);
            assert_whole(&player);
            assert_eq!(player.take_set_aside().map(|set_aside| (set_aside.kept_as, set_aside.rescued)), told);
        }
    }
}

#[cfg(unix)]
#[test]
fn rounds_that_are_saved_during_a_rescue_are_kept() {
    let folder = tempdir().unwrap();
    let path = &folder.path().join("player.db");
    let spared = zero_a_page(path, &fill(path, 500));
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert!(oldest_first(&PlayerDb::new(path)).len() >= spared.len()));
            scope.spawn(|| {
                let player = PlayerDb::new(path);
                (0..15).for_each(|_| drop(player.record(round(Mode::Practice, Outcome::Won, 3.0)).unwrap()));
            });
        }
    });
    assert_eq!(oldest_first(&PlayerDb::new(path)).len(), spared.len() + 30);
}

proptest! {
    #![proptest_config(crate::seeded::config(60))]

    #[test]
    fn scattered_bad_bytes_cost_at_most_a_page_each(bad in prop::collection::vec((100..FIRST_RELEASE.len(), any::<u8>()), 1..4)) {
        let mut bytes = FIRST_RELEASE.to_vec();
        bytes[0] = 0;
        bad.iter().for_each(|&(place, byte)| bytes[place] = byte);
        let (_folder, player) = open(&bytes);
        prop_assert!(oldest_first(&player).len() >= 45 - 10 * bad.len());
    }
}
