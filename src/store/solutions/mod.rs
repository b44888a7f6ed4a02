//! `solutions.db`: every hand of four cards, solved for the targets 1 to 100.

mod build;
mod identity;
mod listings;
mod profiles;
mod rewind;
mod verify;
mod verify_rewind;

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

pub use build::{Progress, build};
pub use identity::Location;
pub use verify::{Difference, Fault, Verified, verify};

use crate::i18n::{Say, msg, with_messages};
use crate::math::Cards;

with_messages! {
    /// Why the solution database can't be read or written.
    #[derive(Debug, thiserror::Error)]
    #[non_exhaustive]
    #[allow(missing_docs)] // The names and their messages say what the variants mean.
    #[error("{}", self.message())]
    pub enum DatabaseError {
        Missing { path: PathBuf } => msg!("database-missing", path),
        Foreign { path: PathBuf } => msg!("database-foreign", path),
        Outdated { path: PathBuf } => msg!("database-outdated", path),
        Damaged { path: PathBuf, detail: String } => msg!("database-damaged", path, detail),
        Read { path: PathBuf, cause: io::Error } => msg!("cannot-read", path, cause),
        Write { path: PathBuf, cause: io::Error } => msg!("cannot-write", path, cause),
    }
}

/// The sorted cards as four hexadecimal digits.
fn hand_id(cards: Cards) -> u32 {
    cards.sorted().numbers().iter().fold(0, |id, number| id << 4 | number)
}

/// Signed, because SQLite then stores it in four bytes.
fn hand_checksum(cards: Cards, bytes: &[u8]) -> i32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(hand_id(cards));
    hasher.update(bytes);
    hasher.finalize() as i32
}

/// An open database. Every row is checked against its checksum as it is read, since SQLite itself notices only
/// damage to its own structure.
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

    fn altered(&self, cards: Cards) -> DatabaseError {
        self.damaged(format!("a row of {cards} is missing or altered"))
    }

    /// The query gives a hand's checksum and content. `None` unless the row is there, as it was written.
    fn hand_row<T>(&self, query: &str, cards: Cards, read: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let mut statement = self.connection.prepare_cached(query).ok()?;
        let mut rows = statement.query([hand_id(cards)]).ok()?;
        let row = rows.next().ok()??;
        read(row.get_ref(1).ok()?.as_bytes().ok().filter(|bytes| row.get(0) == Ok(hand_checksum(cards, bytes)))?)
    }
}
