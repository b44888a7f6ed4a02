//! Who is playing, and adding, changing, joining and erasing players.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Records;
use crate::records::fact::{PLAYS_HERE, about};
use crate::records::roster::since;
use crate::records::{Change, Erasure, Key, Name, NameRefusal, Picture, PlayerId, Profile, Roster};

fn yes() -> Option<String> {
    Some("yes".into())
}

impl Records {
    pub fn playing(&self) -> &Profile {
        &self.playing
    }

    /// It has the provisional player while they are playing.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(super) fn find_players(&mut self) {
        self.roster = Roster::from_records(&self.facts, &self.everyone);
        if self.is_confined {
            self.roster.keep_to(&self.chosen);
        }
        let playing = self.roster.of(&self.chosen).cloned().unwrap_or_else(|| {
            self.chosen = PlayerId::default();
            let picture = Picture::of(&self.chosen, &self.facts).unwrap_or_default();
            let provisional = Profile { picture, ..Profile::default() };
            self.roster.add_provisional(provisional.clone());
            provisional
        });
        if playing.ids != self.playing.ids {
            self.account = self.account_of(&playing);
        }
        self.playing = playing;
        self.find_pairings();
    }

    /// Whoever was chosen last on this machine, if they are still on the list.
    pub(super) fn last_player(&self) -> Option<&Profile> {
        let last = PlayerId(self.facts.value(&Key::chosen_player())?.into());
        self.roster.of(&last).filter(|profile| !profile.is_removed && !last.is_provisional())
    }

    /// Or else with the first on the list.
    pub(super) fn go_on_with_last_player(&mut self) {
        let next = self.last_player().or_else(|| self.roster.listed().find(|profile| !profile.id.is_provisional()));
        self.look_as(&next.map(|profile| profile.id.clone()).unwrap_or_default());
    }

    /// After a restore on a new device, the child is there, and nobody need start from nothing.
    pub fn replace_provisional_player(&mut self) {
        if self.chosen.is_provisional() {
            self.go_on_with_last_player();
        }
    }

    fn look_as(&mut self, id: &PlayerId) {
        let ids = self.ids_of(id);
        let signs_here = ids.iter().find(|id| self.facts.value(&Key::of(id, PLAYS_HERE)).is_some());
        self.chosen = signs_here.unwrap_or(id).clone();
        self.find_players();
    }

    fn ids_of(&self, id: &PlayerId) -> Vec<PlayerId> {
        self.roster.of(id).map(|profile| profile.ids.clone()).unwrap_or_default()
    }

    /// For looking at another player's records. Nothing is stored of this.
    pub fn seen_by(mut self, id: &PlayerId) -> Records {
        self.look_as(id);
        self
    }

    pub fn choose(&mut self, id: &PlayerId) {
        self.look_as(id);
        if !self.chosen.is_provisional() {
            self.set(Key::of(&self.chosen, PLAYS_HERE), yes());
            self.set(Key::chosen_player(), Some(self.chosen.0.clone()));
        }
    }

    /// The ID of whoever is playing. A provisional player gets a real one, and keeps what they have set.
    pub(in crate::records) fn settle(&mut self) -> PlayerId {
        if self.chosen.is_provisional() {
            let id = self.new_player(self.playing.picture);
            for fact in Vec::from_iter(self.facts.iter().filter(|fact| fact.value.is_some()).cloned()) {
                if let Some((_, name)) = fact.key.player().filter(|(owner, _)| owner.is_provisional()) {
                    self.set(Key::of(&id, name), fact.value);
                    self.set(fact.key, None);
                }
            }
            self.choose(&id);
            self.settled = Some(id);
        }
        self.chosen.clone()
    }

    /// Whether whoever is playing is the person who had this ID earlier in this run.
    pub fn is_playing(&self, id: &PlayerId) -> bool {
        self.playing.has(self.settled.as_ref().filter(|_| id.is_provisional()).unwrap_or(id))
    }

    fn new_player(&mut self, picture: Picture) -> PlayerId {
        let mut rng = ChaCha8Rng::from_seed(self.entropy);
        self.entropy = rng.random();
        let id = PlayerId(format!("{:032x}", rng.random::<u128>()));
        let last = self.roster.all().filter_map(|profile| since(&profile.id, &self.facts)).max().unwrap_or(0);
        self.set(Key::of(&id, about::SINCE), Some(self.now_ms.max(last.saturating_add(1)).to_string()));
        self.set(Key::of(&id, about::PICTURE), Some(picture.name()));
        self.find_players();
        id
    }

    /// It doesn't choose them.
    pub fn add_player(&mut self, name: Name, picture: Picture) -> Result<PlayerId, NameRefusal> {
        self.roster.check_name(&name, None)?;
        let id = self.new_player(picture);
        self.describe(&id, about::NAME, Some(name.to_string()));
        Ok(id)
    }

    /// Gives the player's ID, which is a new one if it was provisional.
    pub fn rename(&mut self, id: &PlayerId, name: Name) -> Result<PlayerId, NameRefusal> {
        self.roster.check_name(&name, Some(id))?;
        let id = if id.is_provisional() && !name.is_nameless() { self.settle() } else { id.clone() };
        self.describe(&id, about::NAME, Some(name.to_string()));
        Ok(id)
    }

    pub fn set_picture(&mut self, id: &PlayerId, picture: Picture) {
        self.describe(id, about::PICTURE, Some(picture.name()));
    }

    pub fn set_removed(&mut self, id: &PlayerId, is_removed: bool) {
        for pairing in self.pairings.clone() {
            if is_removed && self.ids_of(id).contains(&pairing.player) {
                self.end_pairing(&pairing.id);
            }
        }
        self.describe(id, about::REMOVED, yes().filter(|_| is_removed));
        if is_removed && self.playing.has(id) {
            self.go_on_with_last_player();
        }
    }

    fn describe(&mut self, id: &PlayerId, name: &str, value: Option<String>) {
        let Some(profile) = self.roster.of(id) else { return };
        self.set(Key::of(&profile.id, name), value);
        self.find_players();
    }

    /// Makes two players one, with the name and picture of `into`. Each round keeps its ID, so they can be parted.
    pub fn join(&mut self, other: &PlayerId, into: &PlayerId) {
        let Some(into) = self.roster.of(into).filter(|into| !into.has(other)).map(|into| into.id.clone()) else {
            return;
        };
        if !other.is_provisional() && !into.is_provisional() {
            self.describe(other, about::JOINED, Some(into.0));
        }
    }

    /// Undoes every join that made this player.
    pub fn part(&mut self, id: &PlayerId) {
        for id in self.ids_of(id) {
            // Stated even where it is unset, so that it also undoes a join that another machine has yet to send.
            let key = Key::of(&id, about::JOINED);
            self.state(key.clone(), None, self.facts.get(&key).map(|fact| fact.set_ms));
        }
        self.find_players();
    }

    pub fn erase(&mut self, erasure: Erasure) {
        if let Erasure::Player(ids) = &erasure {
            for id in ids.iter().filter(|id| !id.is_provisional()) {
                self.set(Key::erased(id), yes());
            }
        }
        self.added.retain(|record| !erasure.covers_round(record));
        self.facts.retain(|key| !erasure.covers_fact(key));
        self.changes.push(Change::Erase(erasure));
        self.find_players();
    }
}
