//! Tables that say what each result means to this release, so that no screen has to read them all.
//!
//! They are derived from `results` and are no part of the file's version: an earlier release ignores them, the rows
//! that it adds are digested later, and tables that differ from those in `sql/digest.sql` are made afresh.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rusqlite::{Connection, OptionalExtension, params};
use rustc_hash::FxHashMap;

use super::acquaintances::Acquaintances;
use super::{Ranking, Record, file};
use crate::records::{Form, Mode, Signature};

/// Another release may understand more, so its number is part of the tables' text.
const TABLES: [&str; 2] =
    [include_str!("sql/digest.sql"), concat!("CREATE VIEW digest_release AS SELECT '", env!("CARGO_PKG_VERSION"), "'")];
/// The most that one write digests. A sync page is within it, and a save stays quick.
const FOLLOW_ROWS: i64 = 600;

pub(super) fn is_complete(file: &Connection) -> rusqlite::Result<bool> {
    Ok(is_ours(file)? && file.prepare_cached(include_str!("sql/undigested.sql"))?.query([1])?.next()?.is_none())
}

/// Digests what has just been added. A longer way is left to [`complete`].
pub(super) fn follow(file: &Connection) -> rusqlite::Result<()> {
    if is_ours(file)? { digest(file, FOLLOW_ROWS) } else { Ok(()) }
}

pub(super) fn complete(file: &Connection) -> rusqlite::Result<()> {
    if !is_ours(file)? {
        let mut statement = file.prepare(include_str!("sql/drop_digest.sql"))?;
        let drops: Vec<String> = statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        drops.iter().map(String::as_str).chain(TABLES).try_for_each(|sql| file.execute_batch(sql))?;
    }
    digest(file, i64::MAX)
}

fn is_ours(file: &Connection) -> rusqlite::Result<bool> {
    static OURS: OnceLock<BTreeMap<String, String>> = OnceLock::new();
    let schema = |file: &Connection| -> rusqlite::Result<_> {
        let mut schema = file::schema(file)?;
        schema.retain(|name, _| name.starts_with("digest_"));
        Ok(schema)
    };
    if OURS.get().is_none() {
        let model = Connection::open_in_memory()?;
        ["CREATE TABLE results (seq)"].into_iter().chain(TABLES).try_for_each(|sql| model.execute_batch(sql))?;
        OURS.set(schema(&model)?).ok();
    }
    Ok(OURS.get() == Some(&schema(file)?))
}

fn digest(file: &Connection, limit: i64) -> rusqlite::Result<()> {
    let mut undigested = file.prepare_cached(include_str!("sql/undigested.sql"))?;
    let mut add_round = file.prepare_cached(include_str!("sql/digest_round.sql"))?;
    // A long history meets each puzzle many times, and writes it once.
    let mut met = FxHashMap::<_, Acquaintances>::default();
    let mut rows = undigested.query([limit])?;
    while let Some(row) = rows.next()? {
        let (seq, played_here): (i64, bool) = (row.get(4)?, row.get(5)?);
        let Some(Record { id, finished_ms, player, round }) = Record::read(row) else {
            file.prepare_cached("INSERT INTO digest_rounds (seq) VALUES (?1)")?.execute([seq])?;
            continue;
        };
        let owner = owner(file, &Signature { name: player, id: round.player_id.clone(), played_here })?;
        let Form { played, solved } = Form::of(round.telling_attempts());
        let day = (round.mode == Mode::Daily).then_some(&round.note);
        let score = Ranking::score(&round);
        let (ranking, run) = score.map(|_| (Ranking::of(&round).key(), &id)).unzip();
        let (mode, outcome, played, solved) = (round.mode.name(), round.outcome.name(), played as i64, solved as i64);
        add_round.execute(params![seq, finished_ms, mode, outcome, owner, played, solved, day, ranking, score, run])?;
        met.entry(owner).or_default().extend(round.acquaintances(&id, finished_ms));
    }
    met.into_iter().try_for_each(|(owner, met)| met.store(file, owner))
}

fn owner(file: &Connection, Signature { name, id, played_here }: &Signature) -> rusqlite::Result<i64> {
    let values = (name.as_str(), id.as_ref().map(|id| &id.0), played_here);
    let known = file.prepare_cached(include_str!("sql/find_owner.sql"))?.query_row(values, |row| row.get(0));
    known.optional()?.map_or_else(|| file.prepare_cached(include_str!("sql/digest_owner.sql"))?.insert(values), Ok)
}
