//! What passes between the game and a store, and a store that lives in memory.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Record, Snapshot};

/// Saving one twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Played at this machine.
    Round(Record),
    Setting {
        key: String,
        value: String,
    },
    Unfinished {
        key: String,
        game: Option<String>,
    },
}

/// A place in a store's list of rounds, with enough to tell whether the list still begins as it did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub rounds: i64,
    /// The store's number for the last of them, and its ID.
    pub last_number: i64,
    pub last_id: String,
}

/// How far the game has read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub read_to: Bookmark,
    /// The IDs of the rounds that the game has added and not yet read back.
    pub added: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRound {
    pub record: Record,
    /// Not by a guest, nor on another machine.
    pub played_here: bool,
}

/// A store's answer to a load.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    /// Names the store. Players who were never written down get their IDs from it.
    pub identity: String,
    /// Of all rounds up to `from`, in place of what the game has read. `None` if `from` is where its cursor stood.
    pub snapshot: Option<Snapshot>,
    /// Those of the cursor's added rounds that the snapshot has counted.
    pub in_snapshot: Vec<String>,
    pub from: Bookmark,
    /// Those after `from`, and any that still wait to join the list.
    pub rounds: Vec<StoredRound>,
    pub to: Bookmark,
    pub settings: BTreeMap<String, String>,
    pub unfinished: BTreeMap<String, String>,
}

/// A store that is only the list of all changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemoryStore {
    pub identity: String,
    pub changes: Vec<Change>,
}

impl MemoryStore {
    pub fn save(&mut self, change: &Change) {
        if !matches!(change, Change::Round(new) if self.rounds().any(|known| known.id == new.id)) {
            self.changes.push(change.clone());
        }
    }

    pub fn load(&self, cursor: Option<&Cursor>) -> Stored {
        let from = cursor.map(|cursor| cursor.read_to.clone()).unwrap_or_default();
        let new = self.rounds().skip(from.rounds as usize);
        let mut stored = Stored {
            identity: self.identity.clone(),
            rounds: new.map(|record| StoredRound { record: record.clone(), played_here: true }).collect(),
            from,
            to: Bookmark { rounds: self.rounds().count() as i64, ..Bookmark::default() },
            ..Stored::default()
        };
        for change in self.changes.iter().cloned() {
            match change {
                Change::Round(_) => None,
                Change::Setting { key, value } => stored.settings.insert(key, value),
                Change::Unfinished { key, game: Some(game) } => stored.unfinished.insert(key, game),
                Change::Unfinished { key, game: None } => stored.unfinished.remove(&key),
            };
        }
        stored
    }

    /// Everyone's rounds at these places, counted from the newest.
    pub fn history(&self, places: Range<u32>) -> Vec<Record> {
        let mut rounds = Vec::from_iter(self.rounds());
        rounds.sort_by_key(|record| record.finished_ms);
        rounds.into_iter().rev().skip(places.start as usize).take(places.len()).cloned().collect()
    }

    /// In the order in which they were saved.
    pub fn rounds(&self) -> impl Iterator<Item = &Record> {
        self.changes.iter().filter_map(|change| if let Change::Round(record) = change { Some(record) } else { None })
    }
}
