//! What is erased is in no file of the data folder, and stays away.

use std::fs;

use math24::store::player_db::PlayerDb;
use math24_core::records::{Change, Erasure, Mode, Outcome, PlayerId, Record, Round};
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::class::lesson;
use crate::deals::round;
use crate::first_release::open;
use crate::folder::{copy_release_0_1, files_showing};
use crate::player_db::{Playing, new_record};
use crate::records::FIRST_RELEASE;

const PUPIL: &str = "王小明";

fn released() -> (TempDir, PlayerDb) {
    let folder = tempdir().unwrap();
    copy_release_0_1(folder.path());
    let file = PlayerDb::new(folder.path().join("player.db"));
    (folder, file)
}

fn guest(match_id: &str) -> Record {
    let round = round(Mode::Versus, Outcome::Won, 3.0);
    Record { id: format!("{match_id}-1"), finished_ms: 1, player: PUPIL.parse().unwrap(), round }
}

fn host(file: &PlayerDb, match_id: &str) {
    file.save_hosted(&[lesson(match_id, 0)], &[guest(match_id)]).unwrap();
}

fn back_up(file: &PlayerDb) {
    file.back_up_daily("2026-01-05".parse().unwrap()).unwrap();
}

fn id_of(file: &PlayerDb, name: &str) -> PlayerId {
    file.loaded().roster().named(&name.parse().unwrap()).next().unwrap().id.clone()
}

fn forget(file: &PlayerDb, match_id: &str) {
    file.save(&Change::Erase(Erasure::Match(match_id.into()))).unwrap();
}

#[test]
fn a_forgotten_match_is_in_no_file_and_all_else_stays() {
    let (folder, file) = released();
    let (rounds, beside) = (file.history_len().unwrap(), |name| folder.path().join(name));
    host(&file, "class-a");
    back_up(&file);
    fs::copy(file.path(), beside("player.db.damaged-20260101-101500")).unwrap();
    // As older releases leave them.
    let in_free_pages = format!("PRAGMA secure_delete = 0; CREATE TABLE t AS SELECT '{PUPIL}'; DROP TABLE t");
    file.load(None).unwrap();
    Connection::open(file.path()).unwrap().execute_batch(&in_free_pages).unwrap();
    for name in ["player.db.matches/1-a/1.json", "player.db.waiting/2.json", "player.db.backups/cut.jsonl"] {
        fs::create_dir_all(beside(name).parent().unwrap()).unwrap();
        fs::write(beside(name), format!("{{\"player\":\"{PUPIL}\",")).unwrap();
    }
    fs::write(beside("player.db.stray-1-wal"), PUPIL).unwrap();
    fs::write(beside("player.db.stray-2-wal"), "of others").unwrap();
    let other = "2026-01-05 09:00:00 [INFO] Room ABCD round 1: mode=versus winner=\"Bo\" answer=\"4*6\"\n";
    fs::write(beside("app.log"), other.replace("Bo", PUPIL) + other).unwrap();
    let lock = Connection::open(file.path()).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    host(&file, "class-a");
    drop(lock);
    assert!(files_showing(folder.path(), PUPIL).len() >= 8);

    forget(&file, "class-a");
    // A room that is still open.
    host(&file, "class-a");
    for trace in [PUPIL, "pupil 10", "-3/5"] {
        assert_eq!(files_showing(folder.path(), trace), [""; 0], "{trace}");
    }
    assert_eq!((file.history_len().unwrap(), file.reports().unwrap().count()), (rounds, 2));
    assert_eq!(fs::read_to_string(beside("app.log")).unwrap(), other);
    assert!(beside("player.db.stray-2-wal").exists());

    let elsewhere = PlayerDb::new(beside("other/player.db"));
    elsewhere.restore(&file.backups_folder().join("math24-2026-01-05.jsonl")).unwrap();
    assert_eq!((elsewhere.history_len().unwrap(), elsewhere.reports().unwrap().count()), (rounds, 2));
}

#[test]
fn a_pupils_other_match_stays() {
    let (_folder, file) = released();
    host(&file, "a");
    host(&file, "a-1");
    back_up(&file);
    forget(&file, "a");
    assert_eq!((file.report("a").unwrap(), file.report("a-1").unwrap().unwrap().report), (None, lesson("a-1", 0)));
    assert_eq!(file.latest(0..99).unwrap().iter().filter(|round| round.player.as_str() == PUPIL).count(), 1);
    assert!(files_showing(&file.backups_folder(), PUPIL).len() == 1);
}

#[test]
fn an_erased_player_is_in_no_file_under_any_of_her_names() {
    let (folder, file) = released();
    let (ming, ann) = (id_of(&file, "小明"), id_of(&file, "Ann"));
    let anns = file.history(std::slice::from_ref(&ann), 0..99).unwrap();
    let mut hers = file.history(std::slice::from_ref(&ming), 0..99).unwrap();
    // She has also played in a match that was hosted here, and enough for a snapshot.
    let own = Round { player_id: Some(ming.clone()), ..round(Mode::Versus, Outcome::Won, 3.0) };
    hers.push(file.keep(Record { round: own.clone(), ..guest("class") }).unwrap());
    file.save_report(&lesson("class", 0)).unwrap();
    file.keep_for_guests(&Vec::from_iter((0..700).map(|_| new_record(PUPIL.parse().unwrap(), own.clone())))).unwrap();
    file.edit(|records| _ = records.rename(&ming, "Mingming".parse().unwrap()).unwrap());
    back_up(&file);
    let entries = |verdict: &str, record: &Record| {
        let entries = [verdict.to_owned()].into_iter().chain(record.log_entries());
        String::from_iter(entries.map(|entry| format!("2026-01-05 09:00:00 [INFO] {entry}\n")))
    };
    let of_ann = entries("4*6 Correct!", &anns[0]);
    fs::write(folder.path().join("app.log"), [&*of_ann, &entries("5*5 Incorrect.", &hers[0]), &of_ann].concat())
        .unwrap();

    file.edit(|records| records.erase(Erasure::Player(vec![ming.clone()])));
    // Another window still has her.
    file.keep(hers[0].clone()).unwrap();
    for trace in [PUPIL, "Mingming", &hers[0].id, &hers[1].id] {
        assert_eq!(files_showing(folder.path(), trace), [""; 0], "{trace}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("app.log")).unwrap(), of_ann.repeat(2));
    assert_eq!(file.history(&[ann], 0..99).unwrap(), anns);
    assert_eq!(file.report("class").unwrap().unwrap().report.pupils().len(), 3);
    assert!(file.loaded().roster().of(&ming).is_none());
}

#[test]
fn a_namesake_keeps_her_entries_in_the_log() {
    let (folder, file) = released();
    let entries_of = |id: &str, seconds| {
        let round = Round { player_id: Some(PlayerId(id.into())), ..round(Mode::Timed, Outcome::Won, seconds) };
        let record = file.keep(new_record("Zoe".parse().unwrap(), round)).unwrap();
        let entries = [format!("{seconds}*8 Correct!")].into_iter().chain(record.log_entries());
        String::from_iter(entries.map(|entry| format!("2026-01-05 09:00:00 [INFO] {entry}\n")))
    };
    let (erased, kept) = (entries_of("one", 3.0), entries_of("other", 4.0));
    let log = folder.path().join("app.log");
    fs::write(&log, format!("{erased}{kept}{erased}")).unwrap();
    file.save(&Change::Erase(Erasure::Player(vec![PlayerId("one".into())]))).unwrap();
    assert_eq!(fs::read_to_string(log).unwrap(), kept);
}

#[test]
fn an_erasure_that_was_cut_short_is_finished_by_the_next_run() {
    let (folder, file) = released();
    host(&file, "class");
    back_up(&file);
    let obstacle = folder.path().join("app.log");
    fs::create_dir(&obstacle).unwrap();
    assert!(file.erase(&[Erasure::Match("class".into())]).is_err());
    fs::remove_dir(obstacle).unwrap();
    assert_eq!(files_showing(folder.path(), PUPIL).len(), 2);
    PlayerDb::new(file.path()).load(None).unwrap();
    assert_eq!(files_showing(folder.path(), PUPIL), [""; 0]);
    assert!(!folder.path().join("player.db.erasing").exists());
}

#[test]
fn guests_rounds_that_have_no_report_can_be_forgotten() {
    let (_folder, file) = open(FIRST_RELEASE);
    host(&file, "class");
    let count = || {
        let (guests, own): (Vec<_>, _) = file.latest(0..99).unwrap().into_iter().partition(Record::is_guests);
        (guests.len(), own.len())
    };
    let (guests, own) = count();
    file.erase(&file.unreported_matches().unwrap()).unwrap();
    assert!(guests > 1);
    assert_eq!(count(), (1, own));
}
