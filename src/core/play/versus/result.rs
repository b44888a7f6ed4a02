//! From a match as one player sees it to their record of it.

use serde::{Deserialize, Serialize};

use super::{MatchView, Played, Seat};
use crate::i18n::Message;
use crate::records::{Mode, Name, Outcome, Round};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    #[serde(flatten)]
    pub view: MatchView,
    pub host_present: bool,
    /// Set once the last round is over.
    pub finished: Option<Finished>,
    /// Of the room's latest match, and of its report.
    #[serde(rename = "match")]
    pub match_id: Option<String>,
    /// How many guests are kept out.
    pub removed: usize,
    /// For the host alone, while results can't be saved: why, and what to do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsaved: Option<Message>,
    /// For the host alone, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<MoveRequest>,
}

/// A device asks for the seat that has this name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveRequest {
    pub id: u32,
    pub name: Name,
}

/// With this, host and guest make the very same record of a match, which sync then counts once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub id: String,
    pub at_ms: i64,
}

/// One player's part in a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub player: Name,
    pub round: Round,
    /// In a room: that of this player's record, whoever makes it.
    pub id: Option<String>,
    /// For a match that a room has finished.
    pub finished_ms: Option<i64>,
}

impl MatchView {
    /// The match so far as the result of the player whose view this is; `None` if they have seen no round to its end.
    pub fn round_of(&self, seat: Seat) -> Option<Round> {
        let player = self.standing(seat)?;
        let attempt = |played: &Played| if self.rules.is_race() { played.race_of(seat) } else { played.own_attempt() };
        let attempts = Vec::from_iter(self.played.iter().skip(player.missed).map(attempt));
        let (outcome, rounds) = match (self.is_over(), player.leads()) {
            (true, true) => (Outcome::Won, self.played.len()),
            (true, false) => (Outcome::Lost, self.played.len()),
            (false, _) => (Outcome::Abandoned, self.rules.rounds as usize),
        };
        let round = Round::new(Mode::Versus, outcome, self.rules.house().max_card, attempts);
        (!round.attempts.is_empty()).then(|| Round {
            note: format!("{}/{rounds}", round.solved()),
            everyone_scores: !self.rules.is_race(),
            ..round
        })
    }
}

impl RoomState {
    /// A match that no room holds.
    pub fn alone(view: MatchView) -> RoomState {
        RoomState {
            view,
            host_present: true,
            finished: None,
            match_id: None,
            removed: 0,
            unsaved: None,
            moves: Vec::new(),
        }
    }

    /// The result of the finished match, or else of the match left now.
    pub fn result_of(&self, seat: Seat) -> Option<MatchResult> {
        let id = self.finished.as_ref().map(|finished| &finished.id).or(self.match_id.as_ref());
        Some(MatchResult {
            player: self.view.standing(seat)?.name.clone(),
            round: self.view.round_of(seat)?,
            id: id.map(|id| format!("{id}-{}", seat.0)),
            finished_ms: self.finished.as_ref().map(|finished| finished.at_ms),
        })
    }
}
