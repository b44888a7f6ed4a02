//! The snapshot in the file, and a game that reads what is new while it makes changes of its own.

use math24::store::player_db::PlayerDb;
use math24_core::puzzle::Lesson;
use math24_core::records::{Change, Course, Fact, Key, MemoryStore, Mode, Name, Outcome, Record, Records, Round};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::deals::round;
use crate::player_db::{Playing, new_record};

fn win() -> Record {
    new_record("Al".parse().unwrap(), round(Mode::Timed, Outcome::Won, 3.0))
}

fn add_wins(file: &PlayerDb, count: usize) {
    file.keep_for_guests(&Vec::from_iter((0..count).map(|_| win()))).unwrap();
}

fn file_of(wins: usize) -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    let file = PlayerDb::new(folder.path().join("player.db"));
    let key = Key::of(&win().round.player_id.unwrap(), "name");
    file.save(&Change::Fact(Fact { key, value: Some("Al".into()), set_ms: 1 })).unwrap();
    add_wins(&file, wins);
    (folder, file)
}

fn wins(records: &Records) -> u32 {
    records.account().tally(Mode::Timed).won
}

#[test]
fn a_snapshot_spares_reading_the_rounds_and_says_the_same() {
    let (_folder, file) = file_of(700);
    let made = file.loaded();
    // Only the snapshot can still tell of this round.
    Connection::open(file.path()).unwrap().execute_batch("UPDATE results SET round = '' WHERE seq = 1").unwrap();
    assert_eq!((wins(&made), file.load(None).unwrap().rounds.len()), (700, 100));
    assert_eq!(file.loaded().account(), made.account());
}

#[test]
fn a_snapshot_that_does_not_fit_is_made_again() {
    for (change, left) in [
        ("DROP TABLE snapshot", 700),
        ("UPDATE snapshot SET version = '0'; UPDATE results SET round = '' WHERE seq = 1", 699),
        ("UPDATE snapshot SET json = replace(json, '\"won\":600', '\"won\":601')", 700),
        ("DROP TABLE snapshot; CREATE TABLE snapshot (other)", 700),
        ("DELETE FROM results WHERE seq = 5", 699),
        ("DELETE FROM results WHERE seq > 5", 5),
    ] {
        let (_folder, file) = file_of(700);
        let mut running = file.loaded();
        Connection::open(file.path()).unwrap().execute_batch(change).unwrap();
        assert_eq!((wins(&file.loaded()), file.take_set_aside()), (left, None), "{change}");
        running.take_in(file.load(running.cursor().as_ref()).unwrap());
        assert_eq!(wins(&running), if change.starts_with("DELETE") { left } else { 700 }, "{change}");
    }
}

#[test]
fn a_load_neither_undoes_nor_doubles_what_the_game_has_done_meanwhile() {
    for synced in [0, 3, 700] {
        let (_folder, file) = file_of(2);
        let mut records = file.loaded();
        records.add(win());
        file.save(&records.take_changes()[0]).unwrap();
        add_wins(&file, synced);
        let stored = file.load(records.cursor().as_ref()).unwrap();
        records.add(win());
        records.remember("theme", "dark");
        records.keep(Mode::Rush, Some("{}".into()));
        assert_eq!(records.take_in(stored.clone()), synced > 0);
        records.take_in(stored);
        assert_eq!((records.setting("theme"), records.unfinished(Mode::Rush)), (Some("dark"), Some("{}")));
        assert_eq!(wins(&records) as usize, 4 + synced);

        for change in records.take_changes() {
            file.save(&change).unwrap();
        }
        assert!(!records.take_in(file.load(records.cursor().as_ref()).unwrap()));
        assert_eq!(records.account(), file.loaded().account());
    }
}

#[test]
fn a_round_that_was_played_before_any_load_succeeded_counts_once() {
    for synced in [0, 700] {
        let ((_folder, file), mut records) = (file_of(0), Records::default());
        records.add(win());
        file.save(&records.take_changes()[0]).unwrap();
        add_wins(&file, synced);
        records.take_in(file.load(records.cursor().as_ref()).unwrap());
        // Nobody knew who was playing, so the round has a player of its own.
        let al = records.roster().named(&"Al".parse().unwrap()).find(|it| *it != records.playing()).unwrap();
        assert_eq!((wins(&records), al.rounds as usize), (1, synced));
    }
}

#[test]
fn a_player_who_is_chosen_in_another_window_does_not_take_over_this_one() {
    let (_folder, file) = file_of(0);
    let mut records = file.loaded();
    file.edit(|other| {
        let bo = other.add_player("Bo".parse().unwrap(), Default::default()).unwrap();
        other.choose(&bo);
    });
    assert!(records.take_in(file.load(records.cursor().as_ref()).unwrap()));
    assert_eq!((records.playing().name.as_str(), records.roster().listed().count()), ("Al", 2));
}

#[test]
fn a_third_star_takes_a_review_after_the_lesson_whichever_arrives_first() {
    let (lesson, hands) = (Lesson::ALL[0], vec![round(Mode::Learn, Outcome::Won, 3.0).attempts.remove(0); 2]);
    let at = |finished_ms, round: Round| Record { finished_ms, ..new_record(Name::default(), round) };
    let played = |ms, course: Course| Change::Round(at(ms, course.round([lesson].into_iter(), hands.clone())));
    for (reviewed_at, stars) in [(1, 2), (9, 3)] {
        let mut changes = [played(5, Course::Lesson(lesson)), played(reviewed_at, Course::Review)];
        for _ in 0..2 {
            changes.reverse();
            let mut store = MemoryStore::default();
            changes.iter().for_each(|change| store.save(change));
            assert_eq!(Records::from(store.load(None)).stars().of(lesson), stars);
        }
    }
}
