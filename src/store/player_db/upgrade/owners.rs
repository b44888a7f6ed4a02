//! Whose each round was in version 1, worked out once so that every player goes on seeing what they saw.
//!
//! A round belonged to the first of these that there was. Names were compared without regard to capitals.
//!
//! 1. The player whose ID it carried.
//! 2. The player who had its name, or had it before a renaming. A round that was played here stayed with whoever
//!    started under that name; with no name, it was the first player's.
//! 3. The player who had another of the names that its ID had played under.
//!
//! A round with no ID gets that player's. One with another machine's ID keeps it, and that ID is joined to the player,
//! so that an adult can part two children who only shared a name. Guests' rounds go to nobody.

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde::Deserialize;

use super::Settings;
use crate::math::HouseRules;
use crate::records::fact::{PLAYS_HERE, about};
use crate::records::{Key, Name, Picture, PlayerId};

const PROFILE: &str = "player:";
const FIRST: &str = "first";
const CHOSEN: &str = "chosen-player";
/// All that the first release had of a player.
const NAME: &str = "name";

/// A guest's round came from no game of this machine's and has no player's ID. From release 0.1, whose IDs of matches
/// have no hyphen, that is enough. The first release gave nobody an ID, so there are only two signs: a room put the
/// seat after the 36 characters of a round's ID, and a guest has played nothing but Versus.
///
/// What a guest or a client brought here is a guest's at either sign, and what came through a server only at both.
/// But that release's rooms also saved a host who played, often before her game did. She had the first seat.
const OF_PLAYERS: &str = "CASE WHEN json_valid(round) THEN NOT (
    mode = 'versus' AND json_extract(round, '$.player_id') IS NULL AND origin IS NOT NULL AND CASE
        WHEN instr(id, '-') = 33 THEN TRUE
        WHEN origin = 0 AND substr(id, 37) = '-1' AND player <> 'Player'
            THEN player NOT IN (SELECT player FROM results WHERE origin IS NULL)
        WHEN origin = 0
            THEN length(id) <> 36 OR player NOT IN (SELECT player FROM results WHERE mode <> 'versus' AND origin = 0)
        ELSE length(id) > 36 AND player NOT IN (SELECT player FROM results WHERE mode <> 'versus')
    END) END";

pub(super) fn is_about_players(key: &str) -> bool {
    key.starts_with(PROFILE) || [CHOSEN, NAME].contains(&key)
}

#[derive(Clone, Default, Deserialize)]
struct Profile {
    id: PlayerId,
    name: Name,
    picture: Picture,
    former_names: Vec<Name>,
    number: u32,
    is_removed: bool,
}

/// What some rounds say of who played them.
struct Signature {
    /// As it is stored.
    player: String,
    name: Name,
    id: Option<PlayerId>,
    played_here: bool,
}

pub(super) struct Players {
    /// The first player first.
    profiles: Vec<Profile>,
    chosen: Option<PlayerId>,
    joined: BTreeMap<PlayerId, PlayerId>,
    /// They played before there were rules to choose, so are not asked where to start.
    veterans: Vec<PlayerId>,
}

impl Players {
    pub fn give_rounds_owners(file: &Connection, settings: &Settings) -> rusqlite::Result<Players> {
        let identity: String = file.query_row("SELECT coalesce(min(id), '') FROM identity", [], |row| row.get(0))?;
        // The same each time that this file is upgraded, so that restoring a copy of it adds nothing.
        let implied_id = |place: &str, name: &Name| {
            let checksum = crc32fast::hash(String::from_iter(place.chars().chain(name.folded())).as_bytes());
            PlayerId(format!("{identity:.24}{checksum:08x}"))
        };
        let all = signatures(file)?;
        let mut players = Players::written(settings, |name| implied_id("", name));
        for signature in all.iter().filter(|signature| signature.played_here) {
            if players.signer(signature, &all).is_none() {
                let id = signature.id.clone().unwrap_or_else(|| implied_id("", &signature.name));
                players.infer(id, signature.name.clone());
            }
        }

        let sql = format!(
            "UPDATE results SET round = json_set(round, '$.player_id', ?1)
             WHERE player = ?2 AND (origin IS NULL) = ?3 AND {OF_PLAYERS} AND json_extract(round, '$.player_id') IS NULL"
        );
        let mut has_first_played = false;
        for signature in &all {
            let signer = players.signer(signature, &all).map(|profile| profile.id.clone());
            has_first_played |= signer.as_ref() == Some(&players.profiles[0].id);
            match (&signature.id, signer) {
                (Some(id), Some(signer)) if *id != signer => _ = players.joined.entry(id.clone()).or_insert(signer),
                (Some(_), _) => {}
                (None, signer) => {
                    players.veterans.extend(signer.clone().filter(|_| signature.played_here));
                    let owner = signer.unwrap_or_else(|| implied_id("elsewhere:", &signature.name));
                    file.execute(&sql, (owner.0, &signature.player, signature.played_here))?;
                }
            }
        }
        if !has_first_played && players.profiles[0].name.is_nameless() {
            players.profiles[0].id = PlayerId::default();
        }
        Ok(players)
    }

    fn written(settings: &Settings, implied_id: impl Fn(&Name) -> PlayerId) -> Players {
        let read = |(key, json): (&String, &String)| {
            Some((key.strip_prefix(PROFILE)?.to_owned(), serde_json::from_str::<Profile>(json).ok()?))
        };
        let mut by_slot = BTreeMap::from_iter(settings.iter().filter_map(read));
        let first = by_slot.remove(FIRST).unwrap_or_else(|| {
            let name = settings.get(NAME).and_then(|name| name.parse().ok()).unwrap_or_default();
            Profile { id: implied_id(&name), name, ..Profile::default() }
        });
        let chosen = settings.get(CHOSEN).and_then(|slot| by_slot.get(slot)).map(|profile| profile.id.clone());
        let mut profiles = Vec::from_iter([first].into_iter().chain(by_slot.into_values()));
        profiles[1..].sort_by_key(|profile| profile.number);
        Players { profiles, chosen, joined: BTreeMap::new(), veterans: Vec::new() }
    }

    /// Someone who was known only by their rounds.
    fn infer(&mut self, id: PlayerId, name: Name) {
        let is_free = |number: &u32| self.profiles.iter().all(|known| known.number != *number);
        let number = (1..u32::MAX).find(is_free).unwrap_or(u32::MAX);
        let picture = Picture::ALL[number as usize % Picture::ALL.len()];
        self.profiles.push(Profile { id, name, picture, number, ..Profile::default() });
    }

    fn signer(&self, signature: &Signature, all: &[Signature]) -> Option<&Profile> {
        let Some(id) = &signature.id else { return self.by_name(signature) };
        let by_id = self.profiles.iter().find(|profile| profile.id == *id);
        let mut others = all.iter().rev().filter(|other| other.id == signature.id);
        by_id.or_else(|| self.by_name(signature)).or_else(|| others.find_map(|other| self.by_name(other)))
    }

    fn by_name(&self, Signature { name, played_here, .. }: &Signature) -> Option<&Profile> {
        if name.is_nameless() {
            return self.profiles.first().filter(|_| *played_here);
        }
        let find = |is_it: &dyn Fn(&Profile) -> bool| self.profiles.iter().find(|profile| is_it(profile));
        find(&|it| *played_here && it.former_names.first().unwrap_or(&it.name).is_like(name))
            .or_else(|| find(&|it| it.name.is_like(name)))
            .or_else(|| find(&|it| it.former_names.iter().any(|former| former.is_like(name))))
    }

    pub fn first(&self) -> PlayerId {
        self.profiles[0].id.clone()
    }

    /// As facts. The settings may go on to replace the house rules.
    pub fn described(&self) -> Vec<(Key, String)> {
        let mut values = vec![(Key::chosen_player(), self.chosen.clone().unwrap_or_else(|| self.first()).0)];
        for Profile { id, name, picture, number, is_removed, .. } in &self.profiles {
            let mut state = |about, value: String| values.push((Key::of(id, about), value));
            state(about::PICTURE, picture.name());
            if !id.is_provisional() {
                state(about::NAME, name.to_string());
                state(about::SINCE, number.to_string());
                state(PLAYS_HERE, "yes".into());
            }
            if *is_removed {
                state(about::REMOVED, "yes".into());
            }
            if self.veterans.contains(id) {
                state(about::HOUSE_RULES, HouseRules::CLASSIC.to_string());
            }
        }
        values.extend(self.joined.iter().map(|(id, into)| (Key::of(id, about::JOINED), into.0.clone())));
        values
    }
}

/// In the order in which they were first seen.
fn signatures(file: &Connection) -> rusqlite::Result<Vec<Signature>> {
    let mut select = file.prepare(&format!(
        "SELECT player, CAST(json_extract(round, '$.player_id') AS TEXT), origin IS NULL FROM results
         WHERE {OF_PLAYERS} GROUP BY 1, 2, 3 ORDER BY min(seq)"
    ))?;
    let rows = select.query_map([], |row| Ok(<(String, Option<String>, bool)>::try_from(row).ok()))?;
    let signature = |(player, id, played_here): (String, Option<String>, bool)| {
        Some(Signature { name: player.parse().ok()?, player, id: id.map(PlayerId), played_here })
    };
    rows.filter_map(|row| row.map(|row| row.and_then(signature)).transpose()).collect()
}
