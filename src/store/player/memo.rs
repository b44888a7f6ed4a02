//! Remembered answers of the live solver.

use rusqlite::{Connection, OptionalExtension, params};

use super::access::OTHERS_WAIT;
use super::{PlayerDb, PlayerError};
use crate::math::{Expr, Hand, Style, Target};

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

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub hand: Hand,
    pub target: Target,
    pub solver_version: u32,
}

impl PlayerDb {
    /// What this version of the solver found earlier. A damaged entry is a miss.
    pub fn recall(&self, hand: Hand, target: Target, solver_version: u32) -> Result<Option<Remembered>, PlayerError> {
        self.glance(|connection| Key { hand, target, solver_version }.read(connection))
    }

    /// A power cut may lose the last entry, and nothing else.
    pub fn remember(
        &self,
        hand: Hand,
        target: Target,
        solver_version: u32,
        found: &Remembered,
    ) -> Result<(), PlayerError> {
        let key = Key { hand, target, solver_version };
        self.write_lightly(OTHERS_WAIT, |file| key.write(file, found, None))
    }

    /// Remembers many answers in one commit.
    pub fn remember_all(&self, entries: &[(Hand, Target, Remembered)], solver_version: u32) -> Result<(), PlayerError> {
        self.write_lightly(OTHERS_WAIT, |file| {
            entries.iter().try_for_each(|&(hand, target, ref found)| {
                Key { hand, target, solver_version }.write(file, found, None)
            })
        })
    }
}

impl Key {
    fn hand_text(self) -> String {
        self.hand.sorted().to_string()
    }

    fn checksum(self, complete: bool, solutions: &str) -> u32 {
        let entry = format!("{}={} v{} {complete} {solutions}", self.hand.sorted(), self.target, self.solver_version);
        crc32fast::hash(entry.as_bytes())
    }

    pub(super) fn read(self, connection: &Connection) -> rusqlite::Result<Option<Remembered>> {
        let key = params![self.hand_text(), self.target.get(), self.solver_version];
        let entry = connection.prepare_cached("SELECT complete, solutions, checksum FROM memo WHERE hand = ?1 AND target = ?2 AND solver_version = ?3")?.query_row(key, |row| {
            let Ok((complete, text, checksum)) = <(bool, String, u32)>::try_from(row) else { return Ok(None) };
            let solutions = text.split_whitespace().map(|solution| solution.parse().ok()).collect::<Option<_>>();
            let intact = checksum == self.checksum(complete, &text);
            Ok(solutions.filter(|_| intact).map(|solutions| Remembered { solutions, complete }))
        });
        Ok(entry.optional()?.flatten())
    }

    pub(super) fn write(
        self,
        connection: &Connection,
        found: &Remembered,
        origin: Option<i64>,
    ) -> rusqlite::Result<()> {
        // Full brackets bring back the very tree, and with it the same steps.
        let texts: Vec<String> = found.solutions.iter().map(|expr| expr.print(Style::Full).to_string()).collect();
        let (mut text, mut complete) = (texts.join(" "), found.complete);
        if text.len() > ENTRY_BYTES {
            (text, complete) = (texts.into_iter().next().unwrap_or_default(), false);
        }
        if !complete && (text.is_empty() || self.read(connection)?.is_some_and(|known| known.complete)) {
            return Ok(());
        }
        connection.prepare_cached("INSERT OR REPLACE INTO memo (seq, hand, target, solver_version, complete, solutions, checksum, origin) \
VALUES (coalesce((SELECT max(seq) FROM memo), 0) + ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)")?.execute(params![
            (ROW_BYTES + text.len()) as i64,
            self.hand_text(),
            self.target.get(),
            self.solver_version,
            complete,
            text,
            self.checksum(complete, &text),
            origin,
        ])?;
        connection
            .prepare_cached("DELETE FROM memo WHERE seq <= (SELECT max(seq) FROM memo) - ?1")?
            .execute([MEMO_BYTES as i64])?;
        Ok(())
    }
}
