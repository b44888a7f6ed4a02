//! The table of facts.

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

fn read(row: &Row<'_>) -> rusqlite::Result<Fact> {
    Ok(Fact { key: Key(row.get(0)?), value: row.get(1)?, set_ms: row.get(2)? })
}
