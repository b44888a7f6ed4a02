//! `memo.db`: remembered answers of the live solver. It holds nothing that can't be found again, so a damaged or
//! outdated one is emptied without a word.

mod file;
mod sharing;

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, OptionalExtension, Row, params_from_iter};

use crate::i18n::{Say, msg, with_messages};
use crate::math::{Expr, Hand, Style, Target};

pub(crate) use sharing::{Batch, Place};

/// The memo keeps about this much, and forgets its oldest entries first.
pub const MEMO_BYTES: usize = 8 << 20;
/// A longer list would push out too many others, so only its first solution is kept.
const ENTRY_BYTES: usize = MEMO_BYTES / 16;
/// What a row and its index entry take besides the solutions.
const ROW_BYTES: usize = 80;

/// What the solver found. No solutions and `complete` means "No solution."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remembered {
    pub solutions: Vec<Expr>,
    /// Whether these are all the distinct solutions.
    pub complete: bool,
}

with_messages! {
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum MemoError {
        Database { path: PathBuf, cause: rusqlite::Error } => msg!("records-database", path, cause = cause.to_string()),
        Io { path: PathBuf, cause: io::Error } => msg!("records-io", path, cause),
    }
}

/// Several processes may share it. Each call opens the file anew.
#[derive(Debug)]
pub struct Memo {
    path: PathBuf,
}

#[derive(Clone, Copy)]
struct Key {
    hand: Hand,
    target: Target,
    solver_version: u32,
}

impl Memo {
    /// The memo of the folder that has this `player.db`.
    pub fn beside(player_db: &Path) -> Memo {
        Memo { path: player_db.with_file_name("memo.db") }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What this version of the solver found earlier for each puzzle. A damaged entry is a miss.
    pub fn recall(
        &self,
        puzzles: &[(Hand, Target)],
        solver_version: u32,
    ) -> Result<Vec<Option<Remembered>>, MemoError> {
        let keys = puzzles.iter().map(|&(hand, target)| Key { hand, target, solver_version });
        self.read(|file| keys.clone().map(|key| key.read(file)).collect())
    }

    pub fn remember(&self, entries: &[(Hand, Target, Remembered)], solver_version: u32) -> Result<(), MemoError> {
        self.write(|file| {
            for &(hand, target, ref found) in entries {
                Key { hand, target, solver_version }.write(file, found, None)?;
            }
            Ok(())
        })
    }

    /// Copies the same table from a `player.db` of version 1, as far as it can.
    pub(super) fn take_over(&self, player_db: &Connection) {
        let read = |row: &Row<'_>| (0..8).map(|column| row.get(column)).collect::<Result<Vec<Value>, _>>();
        let rows = player_db.prepare("SELECT * FROM memo").and_then(|mut all| all.query_map([], read)?.collect());
        let rows: Vec<_> = rows.unwrap_or_default();
        let copy = |file: &Connection| {
            let mut insert = file.prepare("INSERT OR IGNORE INTO memo VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
            rows.iter().try_for_each(|row| insert.execute(params_from_iter(row)).map(drop))
        };
        if !rows.is_empty()
            && let Err(error) = self.write(copy)
        {
            log::warn!("Remembered answers will be found again: {error}");
        }
    }
}

impl Key {
    fn checksum(self, complete: bool, solutions: &str) -> u32 {
        let entry = format!("{}={} v{} {complete} {solutions}", self.hand.sorted(), self.target, self.solver_version);
        crc32fast::hash(entry.as_bytes())
    }

    fn read(self, file: &Connection) -> rusqlite::Result<Option<Remembered>> {
        let key = (self.hand.sorted().to_string(), self.target.get(), self.solver_version);
        let sql = "SELECT complete, solutions, checksum FROM memo WHERE hand = ? AND target = ? AND solver_version = ?";
        let entry = file.prepare_cached(sql)?.query_row(key, |row| {
            let Ok((complete, text, checksum)) = <(bool, String, u32)>::try_from(row) else { return Ok(None) };
            let solutions = text.split_whitespace().map(|solution| solution.parse().ok()).collect::<Option<_>>();
            let intact = checksum == self.checksum(complete, &text);
            Ok(solutions.filter(|_| intact).map(|solutions| Remembered { solutions, complete }))
        });
        Ok(entry.optional()?.flatten())
    }

    fn write(self, file: &Connection, found: &Remembered, origin: Option<i64>) -> rusqlite::Result<()> {
        // Full brackets bring back the very tree, and with it the same steps.
        let texts: Vec<String> = found.solutions.iter().map(|expr| expr.print(Style::Full).to_string()).collect();
        let (mut text, mut complete) = (texts.join(" "), found.complete);
        if text.len() > ENTRY_BYTES {
            (text, complete) = (texts.into_iter().next().unwrap_or_default(), false);
        }
        if !complete && (text.is_empty() || self.read(file)?.is_some_and(|known| known.complete)) {
            return Ok(());
        }
        let sql =
            "INSERT OR REPLACE INTO memo VALUES (coalesce((SELECT max(seq) FROM memo), 0) + ?, ?, ?, ?, ?, ?, ?, ?)";
        let (bytes, checksum) = ((ROW_BYTES + text.len()) as i64, self.checksum(complete, &text));
        let hand = self.hand.sorted().to_string();
        let values = (bytes, hand, self.target.get(), self.solver_version, complete, text, checksum, origin);
        file.prepare_cached(sql)?.execute(values)?;
        let sql = "DELETE FROM memo WHERE seq <= (SELECT max(seq) FROM memo) - ?1";
        file.prepare_cached(sql)?.execute([MEMO_BYTES as i64]).map(drop)
    }
}
