//! Data folders for tests.
#![allow(dead_code, reason = "each test program uses a part")]

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use math24::Library;
use tempfile::TempDir;

/// A real database, built once and kept in the target folder.
static DATABASE: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-database");
    assert!(Library::in_folder(&folder).prepare());
    folder.join("solutions.db")
});

/// What release 0.1 wrote and printed. Its README says what it holds.
pub const RELEASE_0_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-0.1");

pub fn copy_release_0_1(into: &Path) {
    copy_folder(&Path::new(RELEASE_0_1).join("home"), into);
}

fn copy_folder(from: &Path, into: &Path) {
    std::fs::create_dir_all(into).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (original, copy) = (entry.path(), into.join(entry.file_name()));
        if original.is_dir() {
            copy_folder(&original, &copy);
        } else {
            std::fs::write(copy, std::fs::read(original).unwrap()).unwrap();
        }
    }
}

/// A new data folder with its own copy of the database.
pub fn with_database() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(&*DATABASE, folder.path().join("solutions.db")).unwrap();
    folder
}

/// The files in a folder, at any depth, that have this text among their bytes.
pub fn files_showing(folder: &Path, text: &str) -> Vec<String> {
    let mut showing = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            showing.extend(files_showing(&path, text));
        } else if memchr::memmem::find(&std::fs::read(&path).unwrap(), text.as_bytes()).is_some() {
            showing.push(path.display().to_string());
        }
    }
    showing
}
