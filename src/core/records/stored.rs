//! What passes between the game and a store, and a store that lives in memory.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{ClassId, Fact, Facts, Key, PlayerId, Record, Snapshot};
use crate::sorting::Arrange;

/// Saving one twice does no harm.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Round(Record),
    Fact(Fact),
    Erase(Erasure),
}

/// What an adult has asked to be deleted for good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Erasure {
    /// One person, by all their IDs.
    Player(Vec<PlayerId>),
    /// The report of the hosted match with this ID, and its guests' rounds.
    Match(String),
    /// Its list. Its sittings are matches, which are erased as such.
    Class(ClassId),
}

impl Erasure {
    pub fn covers_round(&self, record: &Record) -> bool {
        match self {
            Erasure::Player(ids) => record.round.player_id.as_ref().is_some_and(|id| ids.contains(id)),
            Erasure::Match(id) => record.is_guests() && record.id.rsplit_once('-').is_some_and(|(it, _)| it == id),
            Erasure::Class(_) => false,
        }
    }

    pub fn covers_fact(&self, key: &Key) -> bool {
        match self {
            Erasure::Player(ids) => key.player().is_some_and(|(id, _)| ids.contains(&id)),
            Erasure::Match(id) => key.match_id() == Some(id),
            Erasure::Class(id) => key.class().is_some_and(|(it, _)| it == *id),
        }
    }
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

/// A store's answer to a load.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    /// Of all rounds up to `from`, in place of what the game has read. `None` if `from` is where its cursor stood.
    pub snapshot: Option<Snapshot>,
    /// Those of the cursor's added rounds that the snapshot has counted.
    pub in_snapshot: Vec<String>,
    pub from: Bookmark,
    /// Those after `from`, and any that still wait to join the list.
    pub rounds: Vec<Record>,
    pub to: Bookmark,
    /// All but the reports of matches, which are read when they are wanted.
    pub facts: Facts,
}

/// A store that is only a list of rounds, and the facts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MemoryStore {
    rounds: Vec<Record>,
    pub facts: Facts,
}

impl MemoryStore {
    pub fn save(&mut self, change: &Change) {
        match change {
            Change::Round(new) if self.rounds().any(|known| known.id == new.id) => {}
            Change::Round(new) => self.rounds.push(new.clone()),
            Change::Fact(fact) => _ = self.facts.learn(fact.clone()),
            Change::Erase(erasure) => {
                self.rounds.retain(|record| !erasure.covers_round(record));
                self.facts.retain(|key| !erasure.covers_fact(key));
            }
        }
    }

    pub fn load(&self, cursor: Option<&Cursor>) -> Stored {
        let read_to = cursor.map(|cursor| &cursor.read_to);
        let from = read_to.filter(|&mark| self.bookmark(mark.rounds as usize).as_ref() == Some(mark)).cloned();
        let snapshot = from.is_none().then(Snapshot::default);
        let from = from.unwrap_or_default();
        Stored {
            snapshot,
            in_snapshot: Vec::new(),
            rounds: self.rounds[from.rounds as usize..].to_vec(),
            from,
            to: self.bookmark(self.rounds.len()).unwrap_or_default(),
            facts: self.facts.iter().filter(|fact| fact.key.match_id().is_none()).cloned().collect(),
        }
    }

    fn bookmark(&self, rounds: usize) -> Option<Bookmark> {
        let last_id = self.rounds.get(..rounds)?.last().map(|record| record.id.clone()).unwrap_or_default();
        Some(Bookmark { rounds: rounds as i64, last_number: rounds as i64, last_id })
    }

    /// One player's rounds at these places, counted from the newest.
    pub fn history(&self, player: &[PlayerId], places: Range<u32>) -> Vec<Record> {
        let is_theirs = |record: &&Record| record.round.player_id.as_ref().is_some_and(|id| player.contains(id));
        let mut rounds = Vec::from_iter(self.rounds().filter(is_theirs));
        rounds.arrange_by(|record| record.finished_ms);
        rounds.into_iter().rev().skip(places.start as usize).take(places.len()).cloned().collect()
    }

    /// In the order in which they were saved.
    pub fn rounds(&self) -> impl Iterator<Item = &Record> {
        self.rounds.iter()
    }
}
