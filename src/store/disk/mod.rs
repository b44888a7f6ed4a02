//! Replaces a file whole or not at all: written beside its place, flushed, then renamed.

mod interrupt;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use tempfile::NamedTempFile;

#[cfg(unix)]
pub use interrupt::is_ignored;
pub use interrupt::{InterruptGuard, OrderlyEnd};

const SUFFIX: &str = ".building";

pub struct Replacement {
    draft: NamedTempFile,
    place: PathBuf,
}

impl Replacement {
    /// Fails at once if the folder can't be written, before any work is spent on the content.
    pub fn begin(path: &Path) -> io::Result<Replacement> {
        // A symbolic link stays, and what it points to is replaced.
        let place = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let (Some(folder), Some(name)) = (place.parent(), place.file_name()) else {
            return Err(io::ErrorKind::IsADirectory.into());
        };
        let mut prefix = OsString::from(name);
        prefix.push(".");
        remove_abandoned_drafts(folder, &prefix.to_string_lossy());
        loop {
            let mut drafts = interrupt::drafts();
            let draft = tempfile::Builder::new()
                .prefix(&prefix)
                .suffix(SUFFIX)
                .make_in(folder, |path| File::create_new(path))?;
            drafts.retain(|earlier| earlier.exists());
            drafts.push(draft.path().to_owned());
            drop(drafts);
            // The lock ends with the process, which is how a later run tells an abandoned draft.
            // Where locks don't work, no draft is ever taken for abandoned.
            let _ = draft.as_file().lock();
            // Another run may have swept it away in the instant before the lock.
            if draft.path().try_exists()? {
                return Ok(Replacement { draft, place });
            }
        }
    }

    /// The draft, to write to. It is removed if this is dropped unfinished.
    pub fn file(&self) -> &File {
        self.draft.as_file()
    }

    pub fn finish(self) -> io::Result<()> {
        self.file().sync_all()?;
        // The file stays open, and so locked, until it has its new name.
        let (_file, mut draft) = self.draft.into_parts();
        when_closed(|| fs::rename(&draft, &self.place)).inspect(|()| draft.disable_cleanup(true))
    }
}

/// Windows refuses to move or replace a file while anyone reads it, a virus scanner included. This waits a little.
pub fn when_closed(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let tries = if cfg!(windows) { 100 } else { 0 };
    for _ in 0..tries {
        match rename() {
            Err(error) if matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION)) => {
                thread::sleep(Duration::from_millis(20));
            }
            outcome => return outcome,
        }
    }
    rename()
}

fn remove_abandoned_drafts(folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft = name.to_string_lossy().strip_prefix(prefix).is_some_and(|rest| rest.ends_with(SUFFIX));
        if is_draft
            && let Ok(draft) = File::open(entry.path())
            && draft.try_lock().is_ok()
        {
            // One that can't be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
