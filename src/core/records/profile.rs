//! A person, who stays the same under a new name and on another machine.

use serde::{Deserialize, Serialize};

use super::fact::about;
use super::{Facts, Key, Name};
use crate::i18n::{Message, Say, msg};

/// Random, so unique across machines.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

impl PlayerId {
    /// The default stands for whoever has neither a name nor a round yet. They get a real ID with the first of those,
    /// so that the copies of an unplayed data folder don't all hold one person.
    pub fn is_provisional(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Fox,
    Rabbit,
    Frog,
    Cat,
    Owl,
    Pig,
    Penguin,
    /// Also stands in for a picture of a later release.
    #[default]
    #[serde(other)]
    Panda,
}

impl Picture {
    pub const ALL: [Picture; 8] = {
        use Picture::*;
        [Panda, Fox, Rabbit, Frog, Cat, Owl, Pig, Penguin]
    };

    /// As it is stored.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn of(id: &PlayerId, facts: &Facts) -> Option<Picture> {
        let name = facts.value(&Key::of(id, about::PICTURE))?;
        Picture::ALL.into_iter().find(|picture| picture.name() == name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    /// That one, and all that are joined to it.
    pub ids: Vec<PlayerId>,
    pub name: Name,
    pub picture: Picture,
    /// Left out of the list, with all their rounds kept.
    pub is_removed: bool,
    pub rounds: u32,
    /// Since 1970.
    pub last_played_ms: Option<i64>,
    /// Their place among the players of this name, from 1, if there are several.
    pub namesake: Option<usize>,
}

/// The provisional player.
impl Default for Profile {
    fn default() -> Profile {
        let (id, name, picture, is_removed, rounds, last_played_ms, namesake) = Default::default();
        Profile { id, ids: vec![PlayerId::default()], name, picture, is_removed, rounds, last_played_ms, namesake }
    }
}

impl Profile {
    pub fn has(&self, id: &PlayerId) -> bool {
        self.ids.contains(id)
    }

    /// The name, told apart from any namesake's.
    pub fn label(&self) -> Message {
        match self.namesake {
            Some(number) => msg!("players-namesake", name = self.name.message(), number),
            None => self.name.message(),
        }
    }
}
