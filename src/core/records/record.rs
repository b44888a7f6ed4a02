//! A finished round, with who played it and when.

use serde::{Deserialize, Serialize};

use super::{Name, Round};

/// The JSON form is printed and synced, so its keys stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Made from a random UUID, so unique across machines.
    pub id: String,
    /// Since 1970, UTC.
    pub finished_ms: i64,
    pub player: Name,
    #[serde(flatten)]
    pub round: Round,
}

/// A place in time that is the same on every machine: when a round ended, a checksum of its ID, and the place of an
/// attempt in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct When(pub(super) i64, pub(super) u32, pub(super) u32);

impl Record {
    pub(super) fn when(&self) -> When {
        When(self.finished_ms, crc32fast::hash(self.id.as_bytes()), 0)
    }

    /// What the log says of it: a line for the round, after one for each hand if there are several.
    pub fn log_entries(&self) -> Vec<String> {
        let round = &self.round;
        let who = format!("mode={} player={:?}", round.mode.name(), self.player.as_str());
        let note = if round.note.is_empty() { String::new() } else { format!(" note={:?}", round.note) };
        if let [only] = round.attempts.as_slice() {
            return vec![format!("Round over: {who} {only}{note}")];
        }
        let hands = round.attempts.iter().zip(1..).map(|(attempt, number)| format!("Hand {number}: {who} {attempt}"));
        let (seconds, hints, outcome) = (round.time().as_secs_f64(), round.hints(), round.outcome.name());
        hands.chain([format!("Round over: {who} time={seconds:.1}s hints={hints} outcome={outcome}{note}")]).collect()
    }
}
