//! Changes that the file could not take at once. Each waits in a file of its own until it can.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::Utc;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::access::Saved;
use super::folder::{json_files, suffixed, sync_folder, write_json};
use super::result_row::ResultRow;
use super::upgrade::Settings;
use super::{PlayerError, erase, facts, file};
use crate::records::Fact;

/// Applying one twice does no harm. A later release takes in what an earlier one left, so the JSON form stays.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Results(Vec<ResultRow>),
    Facts(Vec<Fact>),
    /// What a room has played, in one commit.
    Hosted {
        facts: Vec<Fact>,
        results: Vec<ResultRow>,
    },
    /// Left by version 1, for the upgrade.
    Setting {
        key: String,
        value: Option<String>,
    },
}

impl Entry {
    fn contents(&self) -> (&[ResultRow], &[Fact]) {
        match self {
            Entry::Results(results) => (results, &[]),
            Entry::Facts(facts) => (&[], facts),
            Entry::Hosted { facts, results } => (results, facts),
            Entry::Setting { .. } => (&[], &[]),
        }
    }

    /// Passes over whatever belongs to a player or a match that was erased.
    pub fn apply(&self, file: &Connection) -> rusqlite::Result<()> {
        let (results, new_facts) = self.contents();
        for result in results {
            if !erase::bars_round(file, result)? {
                result.insert(file)?;
            }
        }
        for fact in new_facts {
            if !erase::bars_fact(file, &fact.key)? {
                facts::learn(file, fact)?;
            }
        }
        Ok(())
    }
}

/// What was waiting at one moment, oldest first.
#[derive(Default)]
pub(super) struct Spool(Vec<(PathBuf, Entry)>);

impl Spool {
    fn folder(player_db: &Path) -> PathBuf {
        suffixed(player_db, ".waiting")
    }

    /// The change is on the disk when this returns.
    pub fn add(player_db: &Path, change: &Entry) -> Result<PathBuf, PlayerError> {
        let name = format!("{}-{}.json", Utc::now().format("%Y%m%d-%H%M%S-%f"), uuid::Uuid::new_v4());
        let path = Spool::folder(player_db).join(name);
        write_json(&path, change).map_err(PlayerError::io(player_db))?;
        Ok(path)
    }

    /// An entry that can't be read stays where it is, for a release that can.
    pub fn read(player_db: &Path) -> Spool {
        let mut paths = json_files(&Spool::folder(player_db));
        paths.sort();
        let entry = |path: PathBuf| serde_json::from_slice(&fs::read(&path).ok()?).ok().map(|change| (path, change));
        // Entries are cleared oldest first. Read the other way, none is seen without those that overrule it.
        let mut entries = Vec::from_iter(paths.into_iter().rev().filter_map(entry));
        entries.reverse();
        Spool(entries)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Shows what waits as if the file had it.
    pub fn add_to(&self, saved: &mut Saved) {
        for (_, entry) in &self.0 {
            let (results, facts) = entry.contents();
            saved.waiting.extend_from_slice(results);
            saved.facts.extend(facts.iter().cloned());
        }
    }

    pub fn apply(&self, file: &Connection) -> rusqlite::Result<()> {
        self.0.iter().try_for_each(|(_, entry)| entry.apply(file))
    }

    pub fn apply_to_version_1(&self, file: &Connection, settings: &mut Settings) -> rusqlite::Result<()> {
        for (_, entry) in &self.0 {
            match entry {
                Entry::Results(results) => results.iter().try_for_each(|result| result.insert(file).map(drop))?,
                Entry::Facts(_) | Entry::Hosted { .. } => {}
                Entry::Setting { key, value: Some(value) } => _ = settings.insert(key.clone(), value.clone()),
                Entry::Setting { key, value: None } => _ = settings.remove(key),
            }
        }
        Ok(())
    }

    /// Moves what waits into the file.
    pub fn take_in(player_db: &Path, wait: Duration) -> Result<(), PlayerError> {
        if Spool::read(player_db).is_empty() {
            return Ok(());
        }
        let taken = file::commit(player_db, wait, |file| {
            // Read again under the lock: another may have taken it in meanwhile, and erased some of it since.
            let Spool(entries) = Spool::read(player_db);
            entries.into_iter().map(|(path, entry)| entry.apply(file).map(|()| path)).collect::<Result<Vec<_>, _>>()
        })?;
        for path in &taken {
            // Another process may have been quicker.
            fs::remove_file(path).ok();
        }
        sync_folder(&Spool::folder(player_db));
        Ok(())
    }
}
