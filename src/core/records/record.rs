//! A finished round, with who played it and when.

use chrono::{DateTime, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Mode, Name, Round};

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
    /// What a host keeps of a guest's match. It belongs to the match's report, and to no player.
    pub fn is_guests(&self) -> bool {
        self.round.mode == Mode::Versus && self.round.player_id.is_none()
    }

    pub(super) fn when(&self) -> When {
        When(self.finished_ms, crc32fast::hash(self.id.as_bytes()), 0)
    }

    /// The player's own day. A round that doesn't give it has that of its daily puzzle, or else the day in UTC, so
    /// that machines in different places agree.
    pub fn local_date(&self) -> NaiveDate {
        let of_daily = || self.round.note.parse().ok().filter(|_| self.round.mode == Mode::Daily);
        let in_utc = || DateTime::from_timestamp_millis(self.finished_ms).unwrap_or_default().date_naive();
        self.round.local_date.or_else(of_daily).unwrap_or_else(in_utc)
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
