//! All that is stored beside the rounds: who the players are, their settings, unfinished games and match reports.
//!
//! Of two facts with one key the later stands, so lists of them merge to the same value in any order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::PlayerId;

/// What is known of a player on every machine.
pub mod about {
    pub const NAME: &str = "name";
    pub const PICTURE: &str = "picture";
    /// Players are listed by it.
    pub const SINCE: &str = "since";
    pub const REMOVED: &str = "removed";
    /// The ID of the player whom this one was found to be.
    pub const JOINED: &str = "joined";
    pub const HOUSE_RULES: &str = "house-rules";
    /// With a date after it, for each day on which they finished a sitting.
    pub const SUN: &str = "sun-";
}

/// Set for the ID that a machine signs rounds with, so that joined players can be parted with their own rounds.
pub const PLAYS_HERE: &str = "plays-here";

/// What the names of a player's pairings start with, and those of her settings on a paired tablet.
pub const FOR_TABLETS: &str = "tablet-";

const SYNCED: [&str; 6] =
    [about::NAME, about::PICTURE, about::SINCE, about::REMOVED, about::JOINED, about::HOUSE_RULES];
/// The settings that all players share.
const OF_THE_MACHINE: [&str; 6] = ["theme", "muted", "window", "sync-address", "sync-token", "sync-host-token"];
/// Of use on this machine alone. A seat in a room also has a token.
const OF_A_PLAYER_HERE: [&str; 3] = [PLAYS_HERE, super::looked_up::LOOKED_UP, "versus-seat"];

/// How far a fact travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Machine,
    Backup,
    /// And backups.
    Sync,
}

/// Its first part gives its reach, so a release knows how to carry facts that it doesn't understand.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key(pub String);

impl Key {
    /// What the keys of all match reports start with.
    pub const MATCHES: &str = "match/";

    pub fn machine(name: &str) -> Key {
        Key(format!("machine/{name}"))
    }

    /// Holds the ID of the player who was chosen last.
    pub fn chosen_player() -> Key {
        Key::machine("chosen-player")
    }

    /// Set once a player is erased, so that a sync doesn't bring them back.
    pub fn erased(id: &PlayerId) -> Key {
        Key::machine(&format!("erased/{}", id.0))
    }

    /// Where a setting of this player's is kept.
    pub fn of(id: &PlayerId, name: &str) -> Key {
        match name {
            _ if OF_THE_MACHINE.contains(&name) => Key::machine(name),
            _ if id.is_provisional() || OF_A_PLAYER_HERE.contains(&name) || name.starts_with(FOR_TABLETS) => {
                Key::machine(&format!("{}/{name}", id.0))
            }
            _ if SYNCED.contains(&name) || name.starts_with(about::SUN) => Key(format!("player/{}/{name}", id.0)),
            _ => Key(format!("own/{}/{name}", id.0)),
        }
    }

    pub fn match_round(match_id: &str, number: u32) -> Key {
        Key(format!("{}{match_id}/{number}", Key::MATCHES))
    }

    pub fn reach(&self) -> Reach {
        match self.0.split('/').next() {
            Some("player") => Reach::Sync,
            Some("machine") => Reach::Machine,
            _ => Reach::Backup,
        }
    }

    /// The player and the name that [`Key::of`] was given.
    pub fn player(&self) -> Option<(PlayerId, &str)> {
        let (id, name) =
            ["player/", "own/", "machine/"].iter().find_map(|start| self.0.strip_prefix(start))?.rsplit_once('/')?;
        Some((PlayerId(id.into()), name))
    }

    pub fn match_id(&self) -> Option<&str> {
        Some(self.0.strip_prefix(Key::MATCHES)?.rsplit_once('/')?.0)
    }
}

/// The JSON form is stored and synced, so its keys stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fact {
    pub key: Key,
    /// `None` unsets it.
    pub value: Option<String>,
    /// Since 1970.
    pub set_ms: i64,
}

impl Fact {
    /// The values decide a tie, so that every machine decides alike.
    pub fn outranks(&self, other: &Fact) -> bool {
        (self.set_ms, &self.value) > (other.set_ms, &other.value)
    }
}

/// The fact that stands for each key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts(BTreeMap<Key, Fact>);

impl Facts {
    pub fn get(&self, key: &Key) -> Option<&Fact> {
        self.0.get(key)
    }

    pub fn value(&self, key: &Key) -> Option<&str> {
        self.get(key)?.value.as_deref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Fact> {
        self.0.values()
    }

    /// Says whether it is news.
    pub fn learn(&mut self, fact: Fact) -> bool {
        let is_news = self.get(&fact.key).is_none_or(|known| fact.outranks(known));
        if is_news {
            self.0.insert(fact.key.clone(), fact);
        }
        is_news
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Key) -> bool) {
        self.0.retain(|key, _| is_kept(key));
    }
}

impl Extend<Fact> for Facts {
    fn extend<All: IntoIterator<Item = Fact>>(&mut self, all: All) {
        for fact in all {
            self.learn(fact);
        }
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<All: IntoIterator<Item = Fact>>(all: All) -> Facts {
        let mut facts = Facts::default();
        facts.extend(all);
        facts
    }
}

impl IntoIterator for Facts {
    type Item = Fact;
    type IntoIter = std::collections::btree_map::IntoValues<Key, Fact>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_values()
    }
}
