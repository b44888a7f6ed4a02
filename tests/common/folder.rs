//! Data folders for tests.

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

/// A new data folder with its own copy of the database.
pub fn with_database() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(&*DATABASE, folder.path().join("solutions.db")).unwrap();
    folder
}
