//! `player.db`: a list of rounds, and the facts beside them. Several processes may share it.
//!
//! It holds no rule of the game: `crate::records` says what the rounds add up to.

mod access;
mod backup;
mod daily_backups;
mod erase;
mod exchange;
mod facts;
mod file;
mod folder;
mod history;
mod load;
mod losses;
mod reports;
mod rescue;
mod restore;
mod result_row;
mod retry;
mod salvage;
mod save;
mod spool;
mod stray;
mod upgrade;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::i18n::{Message, Say, msg};

pub use crate::records::backup::Counts;
pub use crate::records::backup::Restored;
#[cfg(feature = "net")]
pub(crate) use exchange::Link;
pub use exchange::{News, PAGE_ROWS, Page, Position, Taken};
pub use history::Order;
pub use losses::{FromBackup, Losses};
pub use reports::SavedReport;
pub use restore::RestoreError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PlayerError {
    Newer { path: PathBuf },
    Damaged { path: PathBuf, cause: io::Error },
    Database { path: PathBuf, cause: rusqlite::Error },
    Io { path: PathBuf, cause: io::Error },
    Backup { cause: io::Error },
}

impl Say for PlayerError {
    fn message(&self) -> Message {
        match self {
            PlayerError::Newer { path } => msg!("records-newer", path),
            PlayerError::Damaged { path, cause } => msg!("records-damaged", path, cause),
            PlayerError::Database { path, cause } => msg!("records-database", path, cause = cause.to_string()),
            PlayerError::Io { path, cause } => msg!("records-io", path, cause),
            PlayerError::Backup { cause } => msg!("backup-cannot-write", cause),
        }
    }
}

impl PlayerError {
    fn database(path: &Path) -> impl Fn(rusqlite::Error) -> PlayerError {
        |cause| PlayerError::Database { path: path.into(), cause }
    }

    fn io(path: &Path) -> impl Fn(io::Error) -> PlayerError {
        |cause| PlayerError::Io { path: path.into(), cause }
    }
}

/// The player's file, opened on first use. Whenever no save is under way, that one file is whole.
#[derive(Debug)]
pub struct PlayerDb {
    path: PathBuf,
    retrying: Mutex<Option<retry::Retrying>>,
    rescues: Mutex<rescue::Notices>,
    unsaved: Mutex<reports::Unsaved>,
    has_resumed_erasing: AtomicBool,
}

impl PlayerDb {
    pub fn new(path: impl Into<PathBuf>) -> PlayerDb {
        PlayerDb {
            path: path.into(),
            retrying: Mutex::default(),
            rescues: Mutex::default(),
            unsaved: Mutex::default(),
            has_resumed_erasing: AtomicBool::new(false),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether anything was ever kept. Asking creates no file.
    pub fn exists(&self) -> bool {
        self.path.exists()
            || !spool::Spool::read(&self.path).is_empty()
            || !rescue::set_aside_files(&self.path).is_empty()
    }
}

impl Drop for PlayerDb {
    fn drop(&mut self) {
        self.finish_saving();
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
