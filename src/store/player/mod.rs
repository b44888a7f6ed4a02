//! `player.db`: results, settings and remembered answers. Several processes may share it.

mod exchange;
mod file;
mod memo;
mod results;
mod settings;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::words::{Message, Say, msg};

pub use exchange::{Link, News, PAGE_ROWS, Page, Position, SharedSolution, Taken};
pub use file::SetAside;
pub use memo::{MEMO_BYTES, Remembered};
pub use results::{Record, Tally, log_verdict};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PlayerError {
    Newer { path: PathBuf },
    Database { path: PathBuf, cause: rusqlite::Error },
    Io { path: PathBuf, cause: io::Error },
}

impl Say for PlayerError {
    fn message(&self) -> Message {
        match self {
            PlayerError::Newer { path } => msg!("records-newer", path),
            PlayerError::Database { path, cause } => msg!("records-database", path, cause = cause.to_string()),
            PlayerError::Io { path, cause } => msg!("records-io", path, cause),
        }
    }
}

/// The player's file, opened on first use.
#[derive(Debug)]
pub struct Player {
    path: PathBuf,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    connection: Option<Connection>,
    set_aside: Option<SetAside>,
}

impl Player {
    pub fn new(path: impl Into<PathBuf>) -> Player {
        Player { path: path.into(), state: Mutex::default() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Says, once, that a damaged file was replaced. The player should be told.
    pub fn take_set_aside(&self) -> Option<SetAside> {
        self.state().set_aside.take()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `work`, and once more on a new file if the old one proves damaged.
    fn with<T>(&self, mut work: impl FnMut(&mut Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        let mut state = self.state();
        let mut attempt = |state: &mut State| {
            let connection = match &mut state.connection {
                Some(connection) => connection,
                closed => closed.insert(file::open(&self.path)?),
            };
            work(connection).map_err(|cause| file::database_error(&self.path, cause))
        };
        match attempt(&mut state) {
            Err(error) if error.is_damage() => {
                if let Some(set_aside) = file::set_aside(&self.path, state.connection.take())? {
                    log::warn!("{set_aside}");
                    state.set_aside = Some(set_aside);
                }
                attempt(&mut state)
            }
            outcome => outcome,
        }
    }

    /// Runs `work` in a transaction that is on the disk when this returns.
    fn save<T>(&self, mut work: impl FnMut(&Transaction<'_>) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        // Opening afresh notices a file that another process has set aside or migrated meanwhile.
        // The old connection closes last, since closing the only one would copy the whole journal.
        let _old = self.state().connection.take();
        self.with(|connection| {
            connection.pragma_update(None, "synchronous", "FULL")?;
            let saved = transact(connection, &mut work);
            connection.pragma_update(None, "synchronous", "NORMAL")?;
            saved
        })
    }
}

/// Takes the write lock at the start, where SQLite waits for other processes instead of failing.
fn transact<T>(
    connection: &mut Connection,
    work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = work(&transaction)?;
    transaction.commit()?;
    Ok(value)
}
