//! Files of records, sound and damaged.
#![allow(dead_code, reason = "each test program uses a part")]

use std::fs;
use std::path::Path;

use math24::store::player_db::PlayerDb;
use math24_core::records::{Mode, Name, Outcome, Record};

use crate::deals::round;
use crate::player_db::{Playing, new_record};

/// Written by the first release, through its library and its `sync` and `serve`. Never write it again.
pub const FIRST_RELEASE: &[u8] = include_bytes!("../fixtures/first-release/player.db");
/// What that release's `history --format jsonl` prints for it, in UTC.
pub const FIRST_RELEASE_HISTORY: &str = include_str!("../fixtures/first-release/history.jsonl");
const COLUMNS: &str = "seq, id, finished_ms, player, round, mode, outcome, max_card, time_ms, origin";
pub const PAGE: usize = 4096;

/// Makes a closed file of so many rounds, and gives them oldest first.
pub fn fill(path: &Path, rounds: i64) -> Vec<Record> {
    let record =
        |finished_ms| Record { finished_ms, ..new_record(Name::default(), round(Mode::Timed, Outcome::Won, 3.0)) };
    let (player, records) = (PlayerDb::new(path), Vec::from_iter((0..rounds).map(record)));
    player.keep_for_guests(&records).unwrap();
    assert_eq!(i64::from(player.history_len().unwrap()), rounds);
    records
}

/// Runs SQL and leaves its changes in a write-ahead log, as release 0.1 does when its window closes.
pub fn leave_in_log(path: &Path, sql: &str) {
    let file = rusqlite::Connection::open(path).unwrap();
    file.set_db_config(rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    file.pragma_update(None, "journal_mode", "WAL").unwrap();
    file.execute_batch(sql).unwrap();
}

/// Takes the results after this many out of the file itself, and leaves them in its log.
pub fn move_to_log(path: &Path, after: u32) {
    let later = format!("CREATE TABLE later AS SELECT {COLUMNS} FROM results WHERE seq > {after}");
    let file = rusqlite::Connection::open(path).unwrap();
    file.execute_batch(&format!("{later}; DELETE FROM results WHERE seq > {after}")).unwrap();
    drop(file);
    leave_in_log(path, "INSERT INTO results SELECT * FROM later; DROP TABLE later");
}

/// How many results a copy of this one file holds.
pub fn results_in_copy(path: &Path) -> u32 {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("player.db");
    fs::copy(path, &copy).unwrap();
    PlayerDb::new(copy).history_len().unwrap()
}

/// Zeroes the page that holds the middle one of these records, and gives those that lay elsewhere.
pub fn zero_a_page(path: &Path, records: &[Record]) -> Vec<Record> {
    let holds = |page: &[u8], record: &Record| page.windows(record.id.len()).any(|part| part == record.id.as_bytes());
    let mut bytes = fs::read(path).unwrap();
    let page = bytes.chunks_mut(PAGE).find(|page| page[0] == 13 && holds(page, &records[records.len() / 2])).unwrap();
    let spared = records.iter().filter(|record| !holds(page, record)).cloned().collect();
    page.fill(0);
    fs::write(path, bytes).unwrap();
    spared
}
