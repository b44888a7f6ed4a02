//! Saving. It is durable when it returns, and doesn't wait for other programs.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{fs, slice};

use super::folder::{checksum, json_files, suffixed, sync_folder, unless_missing, write_json};
use super::result_row::{FROM_CLIENT, ResultRow};
use super::spool::Entry;
use super::{PlayerDb, PlayerError};
use crate::records::{Change, Record};

impl PlayerDb {
    /// After an error the change is kept nowhere: try again with the same one, which is stored only once.
    pub fn save(&self, change: &Change) -> Result<(), PlayerError> {
        match change {
            Change::Round(record) => self.save_rounds(slice::from_ref(record), None),
            Change::Setting { key, value } => {
                self.change(&Entry::Setting { key: key.clone(), value: Some(value.clone()) })
            }
            Change::Unfinished { key, game } => {
                let folder = self.unfinished_folder();
                let path = folder.join(checksum(key) + ".json");
                let saved = match game {
                    Some(game) => write_json(&path, &(key, game)),
                    None => unless_missing(fs::remove_file(&path).map(|()| sync_folder(&folder))),
                };
                saved.map_err(PlayerError::io(&path))
            }
        }
    }

    /// The results of a match that this machine hosted.
    pub fn keep_for_guests(&self, records: &[Record]) -> Result<(), PlayerError> {
        self.save_rounds(records, Some(FROM_CLIENT))
    }

    fn save_rounds(&self, records: &[Record], origin: Option<i64>) -> Result<(), PlayerError> {
        let rows = records.iter().map(|record| ResultRow::of(record, origin)).collect();
        self.change(&Entry::Results(rows)).inspect_err(|error| log::error!("The round was not saved: {error}"))
    }

    /// Each game that was put away before its end, by its key. A file that holds no game is passed over.
    pub(super) fn unfinished(&self) -> Result<BTreeMap<String, String>, PlayerError> {
        let mut games = BTreeMap::new();
        for path in json_files(&self.unfinished_folder()) {
            let json = unless_missing(fs::read(&path)).map_err(PlayerError::io(&path))?;
            games.extend(serde_json::from_slice::<(String, String)>(&json).ok());
        }
        Ok(games)
    }

    /// It has a small file for each game, so that no lock is ever in the way.
    fn unfinished_folder(&self) -> PathBuf {
        suffixed(&self.path, ".unfinished")
    }
}
