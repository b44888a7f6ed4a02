//! `player.db`: results, settings and remembered answers. Several processes may share it.

mod access;
mod acquaintances;
mod courier;
mod digest;
mod exchange;
mod file;
mod first_version;
mod folder;
mod kept;
mod load;
mod memo;
mod own;
mod profiles;
mod ranking;
mod reports;
mod rescue;
mod results;
mod salvage;
pub(crate) mod settings;
mod spool;
mod stray;
mod unfinished;

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::i18n::{Message, Say, msg};

#[cfg(feature = "net")]
pub(crate) use exchange::Link;
pub use exchange::{News, PAGE_ROWS, Page, Position, Reader, Taken};
pub use load::PlayerDb;
pub use memo::{MEMO_BYTES, Remembered};
pub use own::{Career, Own, RECENT_HANDS, Tally};
pub use profiles::new_player_id;
pub use ranking::Ranking;
pub use reports::SavedReport;
pub(crate) use rescue::SetAside;
pub use results::Record;
pub(crate) use results::log_verdict;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PlayerError {
    Newer { path: PathBuf },
    Damaged { path: PathBuf, cause: io::Error },
    Database { path: PathBuf, cause: rusqlite::Error },
    Io { path: PathBuf, cause: io::Error },
}

impl Say for PlayerError {
    fn message(&self) -> Message {
        match self {
            PlayerError::Newer { path } => msg!("records-newer", path),
            PlayerError::Damaged { path, cause } => msg!("records-damaged", path, cause),
            PlayerError::Database { path, cause } => msg!("records-database", path, cause = cause.to_string()),
            PlayerError::Io { path, cause } => msg!("records-io", path, cause),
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
pub struct Player {
    path: PathBuf,
    idle: Mutex<Vec<file::Open>>,
    stand_in: Mutex<Option<access::StandIn>>,
    courier: Mutex<Option<courier::Courier>>,
    rescues: Mutex<rescue::Notices>,
    /// The IDs of the rounds that this run has logged.
    logged: Mutex<HashSet<String>>,
    unsaved_reports: Mutex<reports::Unsaved>,
}

impl Player {
    pub fn new(path: impl Into<PathBuf>) -> Player {
        let (idle, stand_in, courier, rescues, logged) = Default::default();
        Player { path: path.into(), idle, stand_in, courier, rescues, logged, unsaved_reports: Mutex::default() }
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

impl Drop for Player {
    fn drop(&mut self) {
        self.finish_saving();
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
