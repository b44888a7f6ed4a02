//! Games that were put away before their end: a small file each, so that no lock is ever in the way.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use super::folder::{json_files, suffixed, sync_folder_of, unless_missing, write_json};
use super::{PlayerDb, PlayerError};

impl PlayerDb {
    /// Keeps a game's state under a key, in place of any earlier one. It is on the disk when this returns.
    pub(super) fn put_unfinished(&self, key: &str, state: &str) -> Result<(), PlayerError> {
        let path = self.unfinished_file(key);
        write_json(&path, &(key, state)).map_err(PlayerError::io(&path))
    }

    /// Each state by its key. A file that holds no game is passed over.
    pub(super) fn unfinished(&self) -> Result<BTreeMap<String, String>, PlayerError> {
        let mut games = BTreeMap::new();
        for path in json_files(&self.unfinished_folder()) {
            let json = unless_missing(fs::read(&path)).map_err(PlayerError::io(&path))?;
            games.extend(serde_json::from_slice::<(String, String)>(&json).ok());
        }
        Ok(games)
    }

    pub(super) fn delete_unfinished(&self, key: &str) -> Result<(), PlayerError> {
        let path = self.unfinished_file(key);
        unless_missing(fs::remove_file(&path).map(|()| sync_folder_of(&path))).map_err(PlayerError::io(&path))
    }

    fn unfinished_folder(&self) -> PathBuf {
        suffixed(&self.path, ".unfinished")
    }

    /// Any text is a key, so the name is its checksum.
    fn unfinished_file(&self, key: &str) -> PathBuf {
        self.unfinished_folder().join(format!("{:08x}.json", crc32fast::hash(key.as_bytes())))
    }
}
