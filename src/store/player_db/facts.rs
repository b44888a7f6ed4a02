//! The table of facts.

use std::collections::BTreeSet;

use rusqlite::{Connection, OptionalExtension, Row};

use crate::records::{Fact, Facts, Key};

/// What the keys of matches lie between: `0` comes after `/`.
const MATCHES: [&str; 2] = [Key::MATCHES, "match0"];

/// Says whether the file has learnt anything.
pub(super) fn learn(file: &Connection, fact: &Fact) -> rusqlite::Result<bool> {
    let is_news = get(file, &fact.key)?.is_none_or(|known| fact.outranks(&known));
    if is_news {
        let mut put = file.prepare_cached("INSERT OR REPLACE INTO facts VALUES (?, ?, ?)")?;
        put.execute((&fact.key.0, &fact.value, fact.set_ms))?;
    }
    Ok(is_news)
}

pub(super) fn get(file: &Connection, key: &Key) -> rusqlite::Result<Option<Fact>> {
    file.prepare_cached("SELECT * FROM facts WHERE key = ?")?.query_row([&key.0], read).optional()
}

pub(super) fn all_but_matches(file: &Connection) -> rusqlite::Result<Facts> {
    let sql = "SELECT * FROM facts WHERE key < ?1 UNION ALL SELECT * FROM facts WHERE key >= ?2";
    file.prepare(sql)?.query_map(MATCHES, read)?.collect()
}

pub(super) fn of_matches(file: &Connection) -> rusqlite::Result<Facts> {
    file.prepare("SELECT * FROM facts WHERE key >= ?1 AND key < ?2")?.query_map(MATCHES, read)?.collect()
}

pub(super) fn match_ids(file: &Connection) -> rusqlite::Result<BTreeSet<String>> {
    let mut select = file.prepare("SELECT key FROM facts WHERE key >= ?1 AND key < ?2")?;
    let ids = select.query_map(MATCHES, |row| Ok(Key(row.get(0)?).match_id().map(String::from)))?;
    ids.filter_map(Result::transpose).collect()
}

pub(super) fn of_match(file: &Connection, id: &str) -> rusqlite::Result<Facts> {
    let mut rounds = Facts::default();
    find_in_match(file, id, |round| {
        rounds.learn(round.clone());
        None::<()>
    })?;
    Ok(rounds)
}

/// It reads no further than the first round that gives something.
pub(super) fn find_in_match<T>(
    file: &Connection,
    id: &str,
    mut find: impl FnMut(&Fact) -> Option<T>,
) -> rusqlite::Result<Option<T>> {
    let mut select = file.prepare_cached("SELECT * FROM facts WHERE key > ?1 || '/' AND key < ?1 || '0'")?;
    for round in select.query_map([format!("{}{id}", Key::MATCHES)], read)? {
        let round = round?;
        if round.key.match_id() == Some(id)
            && let Some(found) = find(&round)
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn read(row: &Row<'_>) -> rusqlite::Result<Fact> {
    Ok(Fact { key: Key(row.get(0)?), value: row.get(1)?, set_ms: row.get(2)? })
}
