//! Whose a file is, and whether it may be replaced.
//!
//! `application_id` marks a file as ours. `user_version` and the table `generator` hold the versions of the format, the
//! solver and the difficulty weights; if any differs from the program's, the file is outdated.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::DatabaseError;
use crate::solver;

/// "M24S"
pub const APPLICATION_ID: u32 = 0x4D32_3453;
/// Raise it whenever the schema, or what is computed besides the solver's answers, changes.
pub const FORMAT_VERSION: u32 = 5;

const HEADER_BYTES: u64 = 100;

/// The versions of the solver and of the difficulty model.
pub fn generator() -> (u32, u32) {
    (solver::VERSION, solver::difficulty::model_fingerprint())
}

#[derive(Clone, Debug)]
pub enum Location {
    /// In the data folder, where any file of that name is ours.
    Default(PathBuf),
    /// Named by the user, who may have named something precious.
    Named(PathBuf),
}

impl Location {
    pub fn path(&self) -> &Path {
        let (Location::Default(path) | Location::Named(path)) = self;
        path
    }

    /// Refuses a file that a build must not replace.
    pub fn check_replaceable(&self) -> Result<(), DatabaseError> {
        match (self.check_header(), self) {
            (Err(error @ DatabaseError::Foreign { .. }), _) => Err(error),
            (Err(error @ DatabaseError::Read { .. }), Location::Named(_)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Reads the header without SQLite, which might write beside a file that it opens.
    pub(super) fn check_header(&self) -> Result<(), DatabaseError> {
        let path = || self.path().to_owned();
        let damaged = |detail: &str| DatabaseError::Damaged { path: path(), detail: detail.to_owned() };
        let unreadable = |cause: io::Error| match cause.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => DatabaseError::Missing { path: path() },
            _ => DatabaseError::Read { path: path(), cause },
        };
        let metadata = fs::metadata(self.path()).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(DatabaseError::Foreign { path: path() });
        }
        let mut header = Vec::with_capacity(HEADER_BYTES as usize);
        File::open(self.path())
            .and_then(|file| file.take(HEADER_BYTES).read_to_end(&mut header))
            .map_err(unreadable)?;
        let field = |at: usize, bytes: usize| {
            header.iter().skip(at).take(bytes).fold(0, |number, &byte| number << 8 | u64::from(byte))
        };
        let (page_size, pages, version, application) = (field(16, 2), field(28, 4), field(60, 4), field(68, 4));
        if !header.starts_with(b"SQLite format 3\0") || application != u64::from(APPLICATION_ID) {
            return Err(match self {
                Location::Named(_) => DatabaseError::Foreign { path: path() },
                Location::Default(_) if header.is_empty() => damaged("it is empty"),
                Location::Default(_) => damaged("it does not start as a solution database does"),
            });
        }
        if metadata.len() < page_size * pages {
            return Err(damaged("it is cut short"));
        }
        if version != u64::from(FORMAT_VERSION) {
            return Err(DatabaseError::Outdated { path: path() });
        }
        Ok(())
    }
}
