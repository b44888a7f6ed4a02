//! The tablets that are paired with this machine, and the records as one of them has them: one player's alone.

use serde::Serialize;

use super::Records;
use crate::records::fact::{FOR_TABLETS, about};
use crate::records::{Key, PlayerId};
use crate::sorting::Arrange;

/// A pairing is a fact of its player's, so it is erased with them. Its value is the port.
const CODE: &str = "code-";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pairing {
    /// A hash of the code, which itself is kept nowhere.
    pub id: String,
    pub player: PlayerId,
    /// Where the tablet looks for this machine.
    pub port: u16,
    /// Since 1970.
    pub since_ms: i64,
}

fn key_of(player: &PlayerId, id: &str) -> Key {
    Key::of(player, &format!("{FOR_TABLETS}{CODE}{id}"))
}

impl Records {
    pub fn is_read(&self) -> bool {
        self.read_to.is_some()
    }

    /// Oldest first.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    pub fn pair(&mut self, player: &PlayerId, id: &str, port: u16) {
        let player = if player.is_provisional() { self.settle() } else { player.clone() };
        self.state(key_of(&player, id), Some(port.to_string()), self.last_removal(&player));
        self.find_pairings();
    }

    pub fn end_pairing(&mut self, id: &str) {
        if let Some(pairing) = self.pairings.iter().find(|pairing| pairing.id == id) {
            self.set(key_of(&pairing.player, id), None);
            self.find_pairings();
        }
    }

    /// A removal that comes by sync also ends the player's pairings for good.
    pub(super) fn find_pairings(&mut self) {
        let standing = self.facts.iter().filter_map(|fact| {
            let (player, name) = fact.key.player()?;
            let id = name.strip_prefix(FOR_TABLETS)?.strip_prefix(CODE)?.to_owned();
            let is_listed = !self.roster.of(&player)?.is_removed && self.last_removal(&player) < Some(fact.set_ms);
            // A tablet's own player stays on its roster even then.
            let is_erased = self.facts.value(&Key::erased(&player)).is_some();
            (is_listed && !is_erased).then_some(Pairing {
                id,
                player,
                port: fact.value.as_ref()?.parse().ok()?,
                since_ms: fact.set_ms,
            })
        });
        let mut pairings = Vec::from_iter(standing);
        pairings.arrange_by(|pairing| pairing.since_ms);
        self.pairings = pairings;
    }

    /// When the player was last removed or brought back.
    fn last_removal(&self, player: &PlayerId) -> Option<i64> {
        let head = &self.roster.of(player)?.id;
        Some(self.facts.get(&Key::of(head, about::REMOVED))?.set_ms)
    }

    /// From here on the roster and the rankings have nobody else, and only this player's own facts can be set.
    pub fn keep_to(&mut self, player: PlayerId) {
        (self.chosen, self.is_confined) = (player, true);
        self.find_players();
    }

    pub fn is_confined(&self) -> bool {
        self.is_confined
    }

    pub(super) fn reaches(&self, player: &PlayerId) -> bool {
        !self.is_confined || self.playing.has(player)
    }
}
