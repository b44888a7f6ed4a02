//! A match as everyone may see it: it holds no solution of a hand in play.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::game::{Attempt, Mode, Name, Outcome, Puzzle, Round, milliseconds};
use crate::math::{Cards, Suit, Target};
use crate::solver::Level;

/// Names a player within one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Lobby,
    Countdown,
    Race,
    /// The last of `played` is shown, with the scores.
    Reveal,
    Podium,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub rules: Rules,
    pub phase: Phase,
    /// Rises with each change of phase. Actions quote it, so that a late one can't hit the next round.
    pub step: u32,
    /// Until the phase ends by itself.
    #[serde(rename = "left_ms", with = "milliseconds")]
    pub left: Duration,
    /// The hand being raced for or revealed.
    pub table: Option<Table>,
    /// Best first.
    pub players: Vec<Standing>,
    pub played: Vec<Played>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub cards: Cards,
    pub suits: [Suit; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub seat: Seat,
    pub name: Name,
    pub score: u32,
    /// From 1. Equal scores share a place.
    pub place: u32,
    pub present: bool,
    pub computer: bool,
    /// The rounds that were over before this player came.
    pub missed: usize,
}

/// A round that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub cards: Cards,
    pub level: Level,
    pub predicted_seconds: f64,
    pub solution: String,
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    pub winner: Option<Win>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seat: Seat,
    pub name: Name,
    pub answer: String,
}

/// As the log gives it.
impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.winner {
            Some(win) => write!(f, "winner={:?} {}", win.name.as_str(), self.attempt_of(win.seat)),
            None => write!(f, "winner=nobody {}", self.attempt_of(super::COMPUTER)),
        }
    }
}

impl Played {
    fn attempt_of(&self, seat: Seat) -> Attempt {
        let win = self.winner.as_ref().filter(|win| win.seat == seat);
        Attempt {
            puzzle: Puzzle::classic(self.cards, Target::CLASSIC),
            outcome: if win.is_some() { Outcome::Won } else { Outcome::Lost },
            level: Some(self.level),
            answer: win.map(|win| win.answer.clone()).unwrap_or_default(),
            solution: self.solution.clone(),
            time: self.time,
            predicted_seconds: Some(self.predicted_seconds),
            hints: 0,
        }
    }
}

impl Standing {
    /// Whether this player wins the match if it ends now. Nobody does without a point.
    pub fn leads(&self) -> bool {
        self.place == 1 && self.score > 0
    }
}

impl View {
    pub fn standing(&self, seat: Seat) -> Option<&Standing> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Whether the last round has been played.
    pub fn is_over(&self) -> bool {
        self.played.len() == self.rules.rounds as usize
    }

    /// The number of the round on the table, from 1.
    pub fn round(&self) -> usize {
        self.played.len() + usize::from(matches!(self.phase, Phase::Countdown | Phase::Race))
    }

    /// A player cheers their own win; a presenter, anyone's.
    pub fn is_worth_cheering(&self, me: Option<Seat>) -> bool {
        let cheered = |seat| me.is_none_or(|me| me == seat);
        match self.phase {
            Phase::Reveal => {
                self.played.last().and_then(|played| played.winner.as_ref()).is_some_and(|win| cheered(win.seat))
            }
            Phase::Podium => self.players.iter().any(|player| player.leads() && cheered(player.seat)),
            _ => false,
        }
    }

    /// The match so far as one player's result; `None` if they have seen no round to its end.
    pub fn round_of(&self, seat: Seat) -> Option<Round> {
        let player = self.standing(seat)?;
        let attempts = Vec::from_iter(self.played.iter().skip(player.missed).map(|played| played.attempt_of(seat)));
        let outcome = match (self.is_over(), player.leads()) {
            (true, true) => Outcome::Won,
            (true, false) => Outcome::Lost,
            (false, _) => Outcome::Abandoned,
        };
        let note = format!("{}/{}", player.score, self.rules.rounds);
        (!attempts.is_empty())
            .then_some(Round { note, ..Round::new(Mode::Versus, outcome, self.rules.max_card, attempts) })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    #[serde(flatten)]
    pub view: View,
    pub host_present: bool,
    /// Set once the last round is over.
    pub finished: Option<Finished>,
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
    /// For a match that a room has finished: its end, with an ID for this player's record.
    pub finished: Option<Finished>,
}

impl RoomState {
    /// The result of the finished match, or else of the match left now.
    pub fn result_of(&self, seat: Seat) -> Option<MatchResult> {
        let own = |Finished { id, at_ms }: &Finished| Finished { id: format!("{id}-{}", seat.0), at_ms: *at_ms };
        let player = self.view.standing(seat)?.name.clone();
        Some(MatchResult { player, round: self.view.round_of(seat)?, finished: self.finished.as_ref().map(own) })
    }
}
