//! The players that facts and rounds tell of. A name is a label here, and never decides whose a round is.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::about;
use super::{Facts, Key, Name, Picture, PlayerId, Profile, Reach, Snapshot};
use crate::i18n::{Say, msg, with_messages};
use crate::sorting::Arrange;

/// In the order in which they were added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Vec<Profile>);

with_messages! {
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum NameRefusal {
        Taken(name: Name) => msg!("players-name-taken", name = name.as_str()),
        Removed(name: Name) => msg!("players-name-of-removed", name = name.as_str()),
        Nameless => msg!("players-name-needed"),
    }
}

impl Roster {
    /// Whoever has rounds is a player, even if every fact about them is lost.
    pub(super) fn from_records(facts: &Facts, rounds: &Snapshot) -> Roster {
        let described = facts.iter().filter(|fact| fact.key.reach() == Reach::Sync).filter_map(|it| it.key.player());
        let mut ids = BTreeSet::from_iter(described.map(|(id, _)| id).chain(rounds.players.keys().cloned()));
        ids.retain(|id| !id.is_provisional() && facts.value(&Key::erased(id)).is_none());

        let mut people = BTreeMap::<PlayerId, Vec<PlayerId>>::new();
        for id in &ids {
            people.entry(head(id, &ids, facts)).or_default().push(id.clone());
        }
        let mut profiles = Vec::from_iter(people.into_iter().map(|(id, ids)| profile(id, ids, facts, rounds)));
        profiles.arrange_by(|profile| since(&profile.id, facts).unwrap_or(i64::MAX));

        let mut namesakes = BTreeMap::<_, Vec<&mut Profile>>::new();
        for profile in &mut profiles {
            namesakes.entry((String::from_iter(profile.name.folded()), profile.is_removed)).or_default().push(profile);
        }
        for several in namesakes.into_values().filter(|all| all.len() > 1) {
            for (profile, number) in several.into_iter().zip(1..) {
                profile.namesake = Some(number);
            }
        }
        Roster(profiles)
    }

    pub(super) fn add_provisional(&mut self, profile: Profile) {
        self.0.insert(0, profile);
    }

    /// Leaves this player alone on it, and makes a blank one of a player who isn't known.
    pub(super) fn keep_to(&mut self, id: &PlayerId) {
        let blank = || Profile { id: id.clone(), ids: vec![id.clone()], ..Profile::default() };
        self.0 = vec![Profile { namesake: None, ..self.of(id).cloned().unwrap_or_else(blank) }];
    }

    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        self.0.iter()
    }

    /// All but those who were removed.
    pub fn listed(&self) -> impl Iterator<Item = &Profile> {
        self.all().filter(|profile| !profile.is_removed)
    }

    pub fn of(&self, id: &PlayerId) -> Option<&Profile> {
        self.all().find(|profile| profile.has(id))
    }

    /// Without regard to capitals.
    pub fn named<'a>(&'a self, name: &Name) -> impl Iterator<Item = &'a Profile> {
        self.all().filter(move |profile| profile.name.is_like(name))
    }

    pub fn rarest_picture(&self) -> Picture {
        let uses = |picture: &Picture| self.listed().filter(|profile| profile.picture == *picture).count();
        Picture::ALL.into_iter().min_by_key(uses).unwrap_or_default()
    }

    /// Whether this player, or else a new one, may take the name. Namesakes come only from other machines, and only a
    /// new player must have a name.
    pub fn check_name(&self, name: &Name, of: Option<&PlayerId>) -> Result<(), NameRefusal> {
        let player = of.and_then(|id| self.of(id));
        if player.is_some_and(|player| name.is_nameless() || player.name.is_like(name)) {
            return Ok(());
        }
        match self.named(name).min_by_key(|other| other.is_removed) {
            _ if name.is_nameless() => Err(NameRefusal::Nameless),
            Some(other) if other.is_removed => Err(NameRefusal::Removed(other.name.clone())),
            Some(other) => Err(NameRefusal::Taken(other.name.clone())),
            None => Ok(()),
        }
    }
}

/// Orders the players by when they were added.
pub(super) fn since(id: &PlayerId, facts: &Facts) -> Option<i64> {
    facts.value(&Key::of(id, about::SINCE))?.parse().ok()
}

/// The ID at which the joins from this one end. Two machines may each have joined one into the other, and in such a
/// circle the least ID stands for all.
fn head(id: &PlayerId, known: &BTreeSet<PlayerId>, facts: &Facts) -> PlayerId {
    let mut path = vec![id];
    while let Some(next) = facts.value(&Key::of(path[path.len() - 1], about::JOINED)) {
        let Some(next) = known.get(&PlayerId(next.into())) else { break };
        if let Some(start) = path.iter().position(|&earlier| earlier == next) {
            return path[start..].iter().copied().fold(next, Ord::min).clone();
        }
        path.push(next);
    }
    path[path.len() - 1].clone()
}

fn profile(id: PlayerId, ids: Vec<PlayerId>, facts: &Facts, rounds: &Snapshot) -> Profile {
    let fact = |name| facts.value(&Key::of(&id, name));
    let played = || ids.iter().filter_map(|id| rounds.players.get(id));
    let latest = played().map(|played| &played.latest).max();
    let name = fact(about::NAME).and_then(|name| name.parse().ok()).or(latest.map(|(_, name)| name.clone()));
    let picture = Picture::of(&id, facts);
    Profile {
        name: name.unwrap_or_default(),
        picture: picture.unwrap_or(Picture::ALL[crc32fast::hash(id.0.as_bytes()) as usize % Picture::ALL.len()]),
        is_removed: fact(about::REMOVED).is_some(),
        rounds: played().map(|played| played.rounds).sum(),
        last_played_ms: latest.map(|&(finished_ms, _)| finished_ms),
        namesake: None,
        id,
        ids,
    }
}
