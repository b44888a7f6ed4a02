//! The players of a machine, and whose each round is.
//!
//! A round belongs to the first of these that there is. Names are compared without regard to capitals.
//!
//! 1. The player whose ID it carries.
//! 2. The player who has its name, or had it before a renaming. A round that was played here stays with whoever started
//!    under that name, even if another takes the name later; with no name, it is the first player's.
//! 3. The player who has another of the names that its ID has played under, as after a renaming on another machine.

use serde::{Deserialize, Serialize};

use super::{Name, Picture, PlayerId, Profile, Record};
use crate::i18n::{Message, Say, msg};

/// What a round says of who played it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature {
    pub name: Name,
    /// Older releases and guests give none.
    pub id: Option<PlayerId>,
    pub played_here: bool,
}

impl Signature {
    pub fn of(record: &Record, played_here: bool) -> Signature {
        Signature { name: record.player.clone(), id: record.round.player_id.clone(), played_here }
    }
}

/// In the order in which they joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster(Vec<Profile>);

/// A machine always has a first player.
impl Default for Roster {
    fn default() -> Roster {
        Roster(vec![Profile::default()])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum NameRefusal {
    Taken(Name),
    Removed(Name),
    /// Only the first player may go without a name.
    Nameless,
}

impl Say for NameRefusal {
    fn message(&self) -> Message {
        match self {
            NameRefusal::Taken(name) => msg!("players-name-taken", name = name.as_str()),
            NameRefusal::Removed(name) => msg!("players-name-of-removed", name = name.as_str()),
            NameRefusal::Nameless => msg!("players-name-needed"),
        }
    }
}

impl FromIterator<Profile> for Roster {
    fn from_iter<Profiles: IntoIterator<Item = Profile>>(profiles: Profiles) -> Roster {
        let mut roster = Roster::default();
        for profile in profiles {
            roster.put(profile);
        }
        roster
    }
}

impl Roster {
    /// All but those who were removed.
    pub fn listed(&self) -> impl Iterator<Item = &Profile> {
        self.0.iter().filter(|profile| !profile.is_removed)
    }

    /// Adds a player, or replaces what was known of them.
    pub fn put(&mut self, profile: Profile) {
        self.0.retain(|known| !known.is(&profile));
        self.0.insert(self.0.partition_point(|known| known.number <= profile.number), profile);
    }

    pub fn rarest_picture(&self) -> Picture {
        let uses = |picture: &Picture| self.listed().filter(|profile| profile.picture == *picture).count();
        Picture::ALL.into_iter().min_by_key(uses).unwrap_or_default()
    }

    /// Someone who would come last in the list.
    pub fn newcomer(&self, id: PlayerId, name: Name) -> Profile {
        let number = self.0.last().map_or(0, |last| last.number).saturating_add(1);
        Profile { id, name, picture: self.rarest_picture(), number, ..Profile::default() }
    }

    /// Adds someone who is known only by their rounds. Their place and picture don't change as others join.
    pub fn infer(&mut self, id: PlayerId, name: Name) {
        let number =
            (1..u32::MAX).find(|&number| self.0.iter().all(|known| known.number != number)).unwrap_or(u32::MAX);
        let picture = Picture::ALL[number as usize % Picture::ALL.len()];
        self.put(Profile { id, name, picture, number, ..Profile::default() });
    }

    /// The player to add under this name: a new one, or the one of that name who was removed.
    pub fn admit(&self, id: PlayerId, name: Name) -> Result<Profile, NameRefusal> {
        match self.0.iter().find(|known| known.is_removed && known.name.is_like(&name)) {
            Some(removed) => Ok(Profile { name, is_removed: false, ..removed.clone() }),
            None => self.renamed(&self.newcomer(id, Name::default()), name),
        }
    }

    pub fn renamed(&self, profile: &Profile, name: Name) -> Result<Profile, NameRefusal> {
        if name.is_nameless() && !profile.is_first() {
            return Err(NameRefusal::Nameless);
        }
        if let Some(other) = self.0.iter().find(|other| !other.is(profile) && other.name.is_like(&name)) {
            let refusal = if other.is_removed { NameRefusal::Removed } else { NameRefusal::Taken };
            return Err(refusal(other.name.clone()));
        }
        let mut profile = profile.clone();
        profile.rename(name);
        Ok(profile)
    }

    /// Who has this name, or else had it.
    pub fn named(&self, name: &Name) -> Option<&Profile> {
        let had_it = |profile: &&Profile| profile.former_names.iter().any(|former| former.is_like(name));
        self.0.iter().find(|profile| profile.name.is_like(name)).or_else(|| self.0.iter().find(had_it))
    }

    /// Whose the rounds with this signature are. `all` are the signatures of every round.
    pub fn signer(&self, signature: &Signature, all: &[Signature]) -> Option<&Profile> {
        let Some(id) = &signature.id else { return self.by_name(signature) };
        let by_id = self.0.iter().find(|profile| profile.id == *id);
        // A player of another machine may have had another name there, or none.
        let mut others = all.iter().rev().filter(|other| other.id == signature.id);
        by_id.or_else(|| self.by_name(signature)).or_else(|| others.find_map(|other| self.by_name(other)))
    }

    fn by_name(&self, Signature { name, played_here, .. }: &Signature) -> Option<&Profile> {
        match (name.is_nameless(), played_here) {
            (true, true) => self.0.first(),
            (true, false) => None,
            // Whoever takes over a name doesn't take the rounds that were played here under it.
            (false, true) => self.0.iter().find(|it| it.first_name().is_like(name)).or_else(|| self.named(name)),
            (false, false) => self.named(name),
        }
    }
}
