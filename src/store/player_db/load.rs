//! Loading: a snapshot of what most rounds add up to, and the rounds after it.
//!
//! The snapshot is derived data, and no part of the file's version. It is made again whenever it is missing, damaged,
//! another version's, or of rows that the file no longer has.

use rusqlite::{Connection, OptionalExtension};

use super::access::{READ_WAITS, Saved};
use super::result_row::{ResultRow, to_json};
use super::{PlayerDb, PlayerError, file};
use crate::records::{Bookmark, Cursor, Record, Records, Snapshot, Stored};

/// With more rounds than this to hand over one by one, the snapshot is brought up to date.
const MOST_ROUNDS: i64 = 500;
/// It leaves out the latest, so the game knows by their IDs any that it saved while the load was on its way.
const LATEST_ROUNDS: i64 = 100;

impl PlayerDb {
    /// All that is stored, for a command. Asking creates no file.
    pub fn records(&self) -> Result<Records, PlayerError> {
        Ok(if self.exists() { self.load(None)?.into() } else { Records::default() })
    }

    /// What is new since the cursor, or everything.
    pub fn load(&self, cursor: Option<&Cursor>) -> Result<Stored, PlayerError> {
        let (stored, is_snapshot_new) = self.read(|file, saved| read(file, saved, cursor))?;
        if is_snapshot_new {
            // If the file is busy or read-only, the next load makes it again.
            file::commit(&self.path, READ_WAITS, |file| save_snapshot(file, &stored)).ok();
        }
        Ok(stored)
    }
}

/// Also says whether the snapshot is newer than the file's.
fn read(file: &Connection, saved: Saved, cursor: Option<&Cursor>) -> rusqlite::Result<(Stored, bool)> {
    let count = file.query_row("SELECT count(*) FROM results", [], |row| row.get(0))?;
    let mut stored = Stored { to: bookmark(file, count, 0)?, facts: saved.facts, ..Stored::default() };
    stored.facts.retain(|key| key.match_id().is_none());
    let fits =
        |mark: &Bookmark| mark.rounds <= count && bookmark(file, count, count - mark.rounds).as_ref() == Ok(mark);
    let is_near = |mark: &Bookmark| count.saturating_sub(mark.rounds) <= MOST_ROUNDS;
    let mut is_snapshot_new = false;
    if let Some(Cursor { read_to, .. }) = cursor.filter(|cursor| is_near(&cursor.read_to) && fits(&cursor.read_to)) {
        stored.from = read_to.clone();
    } else {
        let (mut from, mut snapshot) = saved_snapshot(file).filter(|(mark, _)| fits(mark)).unwrap_or_default();
        if !is_near(&from) {
            let to = bookmark(file, count, LATEST_ROUNDS)?;
            each_round(file, &from, &to, |round| snapshot.add(&round))?;
            (from, is_snapshot_new) = (to, true);
        }
        let mut is_counted = file.prepare_cached("SELECT 1 FROM results WHERE id = ?1 AND seq <= ?2")?;
        for id in cursor.iter().flat_map(|cursor| &cursor.added) {
            if is_counted.exists((id, from.last_number))? {
                stored.in_snapshot.push(id.clone());
            }
        }
        (stored.from, stored.snapshot) = (from, Some(snapshot));
    }
    each_round(file, &stored.from, &stored.to, |round| stored.rounds.push(round))?;
    stored.rounds.extend(saved.waiting.into_iter().filter_map(ResultRow::into_round));
    Ok((stored, is_snapshot_new))
}

/// The place before the last `back` of the file's `count` rows.
fn bookmark(file: &Connection, count: i64, back: i64) -> rusqlite::Result<Bookmark> {
    let mut find = file.prepare_cached("SELECT seq, id FROM results ORDER BY seq DESC LIMIT 1 OFFSET ?1")?;
    let (last_number, last_id) = find.query_row([back], |row| row.try_into()).optional()?.unwrap_or_default();
    Ok(Bookmark { rounds: count - back, last_number, last_id })
}

fn each_round(
    file: &Connection,
    from: &Bookmark,
    to: &Bookmark,
    mut visit: impl FnMut(Record),
) -> rusqlite::Result<()> {
    let mut select = file.prepare(&format!("{} WHERE seq > ?1 AND seq <= ?2 ORDER BY seq", ResultRow::SELECT))?;
    for row in select.query_map([from.last_number, to.last_number], |row| Ok(ResultRow::read(row)))? {
        if let Some(round) = row?.and_then(ResultRow::into_round) {
            visit(round);
        }
    }
    Ok(())
}

fn saved_snapshot(file: &Connection) -> Option<(Bookmark, Snapshot)> {
    let sql = "SELECT json, checksum FROM snapshot WHERE version = ?1";
    let (json, checksum): (String, u32) = file.query_row(sql, [Snapshot::VERSION], |row| row.try_into()).ok()?;
    (crc32fast::hash(json.as_bytes()) == checksum).then(|| serde_json::from_str(&json).ok())?
}

fn save_snapshot(file: &Connection, stored: &Stored) -> rusqlite::Result<()> {
    let count = file.query_row("SELECT count(*) FROM results", [], |row| row.get(0))?;
    if count < stored.to.rounds || bookmark(file, count, count - stored.to.rounds)? != stored.to {
        // Someone was erased since the read, and must not come back in it.
        return Ok(());
    }
    file.execute_batch("DROP TABLE IF EXISTS snapshot")?;
    file.execute_batch("CREATE TABLE snapshot (version TEXT, checksum INTEGER, json TEXT) STRICT")?;
    let json = to_json(&(&stored.from, &stored.snapshot));
    let values = (Snapshot::VERSION, crc32fast::hash(json.as_bytes()), &json);
    file.execute("INSERT INTO snapshot VALUES (?1, ?2, ?3)", values).map(drop)
}
