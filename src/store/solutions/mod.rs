//! `solutions.db`: every hand of four cards, solved for the targets 1 to 100.

mod build;
mod entry;
mod identity;
mod profiles;
mod rewind;
mod verify;
mod verify_rewind;

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

pub use build::{Progress, build};
pub use identity::Location;
pub use verify::{Difference, Fault, Verified, verify};

use crate::math::{Cards, Target};
use crate::solver::{Solved, Spelled, Summary, Want};
use entry::Entry;

use crate::words::{Message, Say, msg};

const CACHE_KIB: i32 = 6 << 10;

/// Why the solution database can't be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The names and their messages say what the variants mean.
#[error("{}", self.message())]
pub enum DatabaseError {
    Missing { path: PathBuf },
    Foreign { path: PathBuf },
    Outdated { path: PathBuf },
    Damaged { path: PathBuf, detail: String },
    Read { path: PathBuf, cause: io::Error },
    Write { path: PathBuf, cause: io::Error },
}

impl Say for DatabaseError {
    fn message(&self) -> Message {
        match self {
            DatabaseError::Missing { path } => msg!("database-missing", path),
            DatabaseError::Foreign { path } => msg!("database-foreign", path),
            DatabaseError::Outdated { path } => msg!("database-outdated", path),
            DatabaseError::Damaged { path, detail } => msg!("database-damaged", path, detail),
            DatabaseError::Read { path, cause } => msg!("cannot-read", path, cause),
            DatabaseError::Write { path, cause } => msg!("cannot-write", path, cause),
        }
    }
}

/// An open database. Every row is checked against its checksum as it is read.
pub struct Database {
    connection: Connection,
    path: PathBuf,
}

impl Database {
    /// Opens the file for reading alone, and never builds it.
    pub fn open(location: &Location) -> Result<Database, DatabaseError> {
        location.check_header()?;
        let path = location.path().to_owned();
        // SQLite takes a relative name such as `:memory:` or `file:x` for something else than a file.
        let connection = Connection::open_with_flags(
            Path::new(".").join(&path),
            OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )
        .map_err(|cause| DatabaseError::Read { path: path.clone(), cause: io::Error::other(cause) })?;
        let database = Database { connection, path };
        let generator =
            database.connection.query_row("SELECT solver_version, model FROM generator", [], |row| row.try_into());
        if identity::generator() != generator.map_err(|cause| database.damaged(cause))? {
            return Err(DatabaseError::Outdated { path: database.path });
        }
        Ok(database)
    }

    fn damaged(&self, detail: impl ToString) -> DatabaseError {
        DatabaseError::Damaged { path: self.path.clone(), detail: detail.to_string() }
    }

    /// The answer for a stored target.
    pub fn solved(&self, cards: Cards, target: Target, want: Want) -> Result<Solved, DatabaseError> {
        let mut solved = None;
        self.read(cards, target..=target, |entry| solved = entry.solved(want))?;
        solved.ok_or_else(|| self.damaged(format!("the solutions of {cards} = {target} can't be read")))
    }

    /// The answers for many stored targets. One transaction spares locking the file for each, and going through
    /// them in the file's order finds each page still at hand.
    pub fn spelled(&self, puzzles: &[(Cards, Target)], want: Want) -> Result<Vec<Spelled>, DatabaseError> {
        let _reading = self.connection.unchecked_transaction().map_err(|cause| self.damaged(cause))?;
        // A long file comes back to each page in every wave, so there is room for all the entries.
        self.connection.pragma_update(None, "cache_size", -CACHE_KIB).map_err(|cause| self.damaged(cause))?;
        let ids = puzzles.iter().map(|&(cards, target)| entry::id(cards, target.get().unsigned_abs()));
        let mut order = Vec::from_iter(ids.zip(0..puzzles.len() as u32));
        order.sort_unstable();
        let mut answers = vec![Spelled::default(); puzzles.len()];
        let damaged = |cause: rusqlite::Error| self.damaged(cause);
        let mut statement = self.connection.prepare_cached(include_str!("sql/listed_entries.sql")).map_err(damaged)?;
        let ids = serde_json::to_string(&Vec::from_iter(order.iter().map(|(id, _)| id))).expect("numbers are JSON");
        let mut rows = statement.query([ids]).map_err(damaged)?;
        for (id, place) in order {
            let (cards, target) = puzzles[place as usize];
            let entry = rows.next().map_err(damaged)?.and_then(Entry::from_row).filter(|entry| entry.id == id);
            answers[place as usize] = entry.ok_or_else(|| self.altered(cards, target.get()))?.spelled(want);
        }
        Ok(answers)
    }

    fn altered(&self, cards: Cards, target: i32) -> DatabaseError {
        self.damaged(format!("the row for {cards} = {target} is missing or altered"))
    }

    /// Visits the summary of each of these stored targets, in order.
    pub fn summaries(
        &self,
        cards: Cards,
        targets: RangeInclusive<Target>,
        mut visit: impl FnMut(Summary),
    ) -> Result<(), DatabaseError> {
        self.read(cards, targets, |entry| visit(entry.summary))
    }

    /// A row that is absent is damage, never "No solution."
    fn read(
        &self,
        cards: Cards,
        targets: RangeInclusive<Target>,
        mut visit: impl FnMut(Entry<'_>),
    ) -> Result<(), DatabaseError> {
        let damaged = |cause: rusqlite::Error| self.damaged(cause);
        let mut statement = self.connection.prepare_cached(include_str!("sql/entries.sql")).map_err(damaged)?;
        let id = |target: i32| entry::id(cards, target.unsigned_abs());
        let (first, last) = (targets.start().get(), targets.end().get());
        let mut rows = statement.query([id(first), id(last)]).map_err(damaged)?;
        for target in first..=last {
            let entry = rows.next().map_err(damaged)?.and_then(Entry::from_row).filter(|entry| entry.id == id(target));
            visit(entry.ok_or_else(|| self.altered(cards, target))?);
        }
        Ok(())
    }
}
