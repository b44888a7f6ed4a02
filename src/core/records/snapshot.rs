//! The fold over everyone's rounds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ranking::Rankings;
use super::{Account, Name, PlayerId, Record};

/// What some rounds add up to, by the ID that each carries. So it stays true when players are renamed, joined or
/// parted. A store may save it, to be spared reading every round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) players: BTreeMap<PlayerId, Played>,
    pub(super) rankings: Rankings,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Played {
    pub account: Account,
    pub rounds: u32,
    /// When the latest round ended, and the name on it.
    pub latest: (i64, Name),
}

impl Snapshot {
    /// A saved snapshot of any other version is made again. Raise the last number when the fold changes.
    pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "/31");

    /// Each round is to be added once. A guest's counts for nobody.
    pub fn add(&mut self, record: &Record) {
        let Some(id) = &record.round.player_id else { return };
        let played = self.players.entry(id.clone()).or_default();
        let this = (record.finished_ms, record.player.clone());
        if played.rounds == 0 || this > played.latest {
            played.latest = this;
        }
        played.rounds += 1;
        played.account.merge(Account::of(record));
        self.rankings.add(id, record);
    }
}
