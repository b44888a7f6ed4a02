//! Where the game keeps its files.

use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// The folder that `MATH24_HOME` names, or else the platform's data folder. It need not exist yet.
    pub fn locate() -> Home {
        let named = std::env::var_os("MATH24_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let platform = || directories::BaseDirs::new().map(|dirs| dirs.data_local_dir().join("math24"));
        Home(named.or_else(platform).unwrap_or_else(|| PathBuf::from(".math24")))
    }

    pub fn at(folder: impl Into<PathBuf>) -> Home {
        Home(folder.into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn solutions_db(&self) -> PathBuf {
        self.0.join("solutions.db")
    }

    pub fn player_db(&self) -> PathBuf {
        self.0.join("player.db")
    }

    pub fn app_log(&self) -> PathBuf {
        self.0.join("app.log")
    }
}
