//! Where results go. A file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Source;
use crate::formats::{EXCEL_MARK, FileError};
use crate::store::disk::Replacement;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    File(PathBuf),
    StandardOutput,
}

impl Destination {
    /// The destination that a command-line argument names: `-` is standard output.
    pub fn named(path: &Path) -> Destination {
        if path == Path::new("-") { Destination::StandardOutput } else { Destination::File(path.to_owned()) }
    }

    /// What a CSV with users' text starts with.
    pub fn csv_mark(&self) -> &'static [u8] {
        if *self == Destination::StandardOutput { b"" } else { EXCEL_MARK }
    }

    pub fn save(&self, content: &[u8]) -> Result<(), FileError> {
        self.fill(|output| Ok(output.write_all(content)?))
    }

    /// Keeps what `write` writes only if it succeeds.
    pub fn fill<T>(&self, write: impl FnOnce(&mut dyn Write) -> Result<T, FileError>) -> Result<T, FileError> {
        let mut output = self.open()?;
        match write(&mut output.sink) {
            Ok(written) => output.finish().map(|_| written),
            Err(FileError::Output(cause)) => Err(failure(&output.path, cause)),
            Err(other) => Err(other),
        }
    }

    pub fn refuse_to_replace(&self, source: &Source) -> Result<(), FileError> {
        match self {
            Destination::File(path) if is_source(path, source) => Err(FileError::OverInput(path.clone())),
            _ => Ok(()),
        }
    }

    pub fn open(&self) -> Result<Output, FileError> {
        match self {
            Destination::StandardOutput => Ok(Output { sink: Sink::Standard(io::stdout()), path: None }),
            Destination::File(path) if is_database(path) => Err(FileError::OverDatabase(path.clone())),
            Destination::File(path) if is_named(path, |name| name == "app.log") => {
                Err(FileError::OverLog(path.clone()))
            }
            Destination::File(path) => match Sink::file(path) {
                Ok(sink) => Ok(Output { sink, path: Some(path.clone()) }),
                Err(cause) => Err(FileError::Write { path: path.clone(), cause }),
            },
        }
    }
}

#[cfg(unix)]
fn is_source(path: &Path, source: &Source) -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let source = match source {
        Source::File(source) => fs::metadata(source),
        Source::StandardInput => io::stdin().as_fd().try_clone_to_owned().and_then(|file| File::from(file).metadata()),
    };
    matches!((fs::metadata(path), source), (Ok(a), Ok(b)) if a.is_file() && (a.dev(), a.ino()) == (b.dev(), b.ino()))
}

#[cfg(not(unix))]
fn is_source(path: &Path, source: &Source) -> bool {
    let Source::File(source) = source else { return false };
    matches!((path.canonicalize(), source.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

enum Sink {
    Standard(io::Stdout),
    /// A device or a named pipe, which must not be replaced.
    Device(File),
    Draft(Replacement),
}

impl Sink {
    fn file(path: &Path) -> io::Result<Sink> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::options().write(true).open(path).map(Sink::Device);
        }
        let draft = Replacement::begin(path)?;
        if let Some(old) = old {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            // Some file systems have no permissions to keep.
            draft.file().set_permissions(old.permissions()).ok();
        }
        Ok(Sink::Draft(draft))
    }
}

/// Unbuffered: callers bring many lines at a time, and a program at the end of a pipe may be waiting for them.
impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Sink::Standard(out) => out.write_all(bytes).and_then(|()| out.flush()).map(|()| bytes.len()),
            Sink::Device(file) => file.write(bytes),
            Sink::Draft(draft) => draft.file().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether the file's name, or that of the file that it links to, is such a one.
fn is_named(path: &Path, such: fn(&str) -> bool) -> bool {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    such(&path.file_name().unwrap_or_default().to_string_lossy().to_lowercase())
}

/// A slip of `--out` must not cost anyone their results, which may be in a journal or in a damaged file too.
fn is_database(path: &Path) -> bool {
    let mut start = [0; 16];
    let is_read = path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    is_read && &start == b"SQLite format 3\0"
        || is_named(path, |name| name.starts_with("player.db") || name == "solutions.db" || name == "memo.db")
        || is_in_players_folder(path)
}

/// The game keeps reports and rescued records in folders such as `player.db.reports`.
fn is_in_players_folder(path: &Path) -> bool {
    let folder = path.ancestors().find_map(|known| fs::canonicalize(Path::new(".").join(known)).ok());
    folder.is_some_and(|it| it.iter().any(|name| name.to_string_lossy().to_lowercase().starts_with("player.db.")))
}

/// An open destination. Dropped before [`Output::finish`], it leaves no file behind.
pub struct Output {
    sink: Sink,
    path: Option<PathBuf>,
}

fn failure(path: &Option<PathBuf>, cause: io::Error) -> FileError {
    match path {
        Some(path) => FileError::Write { path: path.clone(), cause },
        None => FileError::Output(cause),
    }
}

impl Output {
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.sink.write_all(bytes).map_err(|cause| failure(&self.path, cause))
    }

    /// Puts the file in its place, and returns its path.
    pub fn finish(self) -> Result<Option<PathBuf>, FileError> {
        if let Sink::Draft(draft) = self.sink {
            draft.finish().map_err(|cause| failure(&self.path, cause))?;
        }
        Ok(self.path)
    }
}
