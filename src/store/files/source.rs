//! Opens a file, or standard input, for the readers.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{FileError, Input};

/// Where lines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    StandardInput,
}

impl Source {
    /// The source that a command-line argument names: `-` is standard input.
    pub fn named(path: &Path) -> Source {
        if path == Path::new("-") { Source::StandardInput } else { Source::File(path.to_owned()) }
    }

    pub fn open(&self) -> Result<Input, FileError> {
        match self {
            Source::StandardInput => Input::new(Box::new(io::stdin()), None, "standard input".into()),
            Source::File(path) => {
                let file = File::open(path).map_err(|cause| FileError::Read { path: path.clone(), cause })?;
                let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
                Input::new(Box::new(file), size, path.clone())
            }
        }
    }
}
