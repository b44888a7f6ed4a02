//! Where results go. A file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{FileError, Source};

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

    /// `<name>_result.txt` in the input's folder.
    pub fn beside(input: &Path) -> Destination {
        let mut name = input.file_stem().unwrap_or_default().to_owned();
        name.push("_result.txt");
        Destination::File(input.with_file_name(name))
    }

    /// Like [`Destination::open`], but refuses to replace the source.
    pub(super) fn open_apart_from(&self, source: &Source) -> Result<Output, FileError> {
        match self {
            Destination::File(path) if is_source(path, source) => Err(FileError::OverInput(path.clone())),
            _ => self.open(),
        }
    }

    pub(super) fn open(&self) -> Result<Output, FileError> {
        match self {
            Destination::StandardOutput => Ok(Output { sink: Sink::Standard(io::stdout()), path: None }),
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
    Draft {
        draft: NamedTempFile,
        place: PathBuf,
    },
}

impl Sink {
    fn file(path: &Path) -> io::Result<Sink> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::options().write(true).open(path).map(Sink::Device);
        }
        // Through a link, it is the file behind it that gets replaced.
        let place = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let draft = new_draft(&place)?;
        if let Some(old) = old {
            if old.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            // Some file systems have no permissions to keep.
            draft.as_file().set_permissions(old.permissions()).ok();
        }
        Ok(Sink::Draft { draft, place })
    }
}

/// A locked file beside the place. Drafts for it that nobody holds were left by a killed run, and are removed.
fn new_draft(place: &Path) -> io::Result<NamedTempFile> {
    let folder = place.parent().unwrap_or(place);
    let prefix = format!(".math24-{:08x}-", crc32fast::hash(place.as_os_str().as_encoded_bytes()));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes());
        if is_draft && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok()) {
            fs::remove_file(entry.path()).ok();
        }
    }
    let create = |draft: &Path| File::options().write(true).create_new(true).open(draft);
    let draft = tempfile::Builder::new().prefix(&prefix).suffix(".part").make_in(folder, create)?;
    // Where files can't be locked, no draft is ever taken for abandoned either.
    draft.as_file().try_lock().ok();
    Ok(draft)
}

/// An open destination. Dropped before [`Output::finish`], it leaves no file behind.
pub(super) struct Output {
    sink: Sink,
    path: Option<PathBuf>,
}

fn failure(path: &Option<PathBuf>, cause: io::Error) -> FileError {
    match path {
        Some(path) => FileError::Write { path: path.clone(), cause },
        None => FileError::StandardOutput(cause),
    }
}

impl Output {
    /// Writes at once, with no buffer: callers bring many lines at a time.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        let written = match &mut self.sink {
            Sink::Standard(out) => out.write_all(bytes).and_then(|()| out.flush()),
            Sink::Device(file) => file.write_all(bytes),
            Sink::Draft { draft, .. } => draft.as_file_mut().write_all(bytes),
        };
        written.map_err(|cause| failure(&self.path, cause))
    }

    /// Writes what `print` has put together in memory.
    pub fn write_printed(&mut self, printed: io::Result<Vec<u8>>) -> Result<(), FileError> {
        self.write(&printed.map_err(|cause| failure(&self.path, cause))?)
    }

    /// Puts the file in its place, and returns its path.
    pub fn finish(self) -> Result<Option<PathBuf>, FileError> {
        if let Sink::Draft { draft, place } = self.sink {
            let placed = draft.as_file().sync_all().and_then(|()| Ok(draft.persist(place)?));
            placed.map_err(|cause| failure(&self.path, cause))?;
        }
        Ok(self.path)
    }
}
