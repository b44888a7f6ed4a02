//! One of the players of a machine, who stays the same person under a new name.

use std::mem;

use serde::{Deserialize, Serialize};

use super::Name;

/// Unique across machines. The default is that of a player whose file can't be read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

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
}

/// The JSON form is stored, so its keys stay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: PlayerId,
    pub name: Name,
    pub picture: Picture,
    /// Oldest first.
    pub(crate) former_names: Vec<Name>,
    /// Players are listed by it. The machine's first player has 0.
    pub(crate) number: u32,
    /// Left out of the list, with all their rounds kept.
    pub(crate) is_removed: bool,
}

impl Profile {
    pub fn first(id: PlayerId, name: Name) -> Profile {
        Profile { id, name, ..Profile::default() }
    }

    /// The first player has the rounds that were played here without a name, and the settings of older releases.
    pub fn is_first(&self) -> bool {
        self.number == 0
    }

    /// Whether both describe one player. The first is known as such, as a rescue may give them another ID.
    pub fn is(&self, other: &Profile) -> bool {
        self.id == other.id || (self.is_first() && other.is_first())
    }

    /// What their rounds are signed with. `None` while the store can't be read.
    pub fn known_id(&self) -> Option<PlayerId> {
        Some(self.id.clone()).filter(|id| *id != PlayerId::default())
    }

    pub fn rename(&mut self, name: Name) {
        let former = mem::replace(&mut self.name, name);
        if !former.is_nameless() && !self.former_names.iter().any(|known| known.is_like(&former)) {
            self.former_names.push(former);
        }
    }

    pub fn removed(self) -> Profile {
        Profile { is_removed: true, ..self }
    }

    /// Where this player's own value of a setting, or their unfinished game, is kept.
    pub fn key(&self, key: &str) -> String {
        if self.is_first() { key.into() } else { format!("of:{}:{key}", self.id.0) }
    }

    pub(crate) fn first_name(&self) -> &Name {
        self.former_names.first().unwrap_or(&self.name)
    }
}
