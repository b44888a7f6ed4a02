//! A round that is over, as one member sees it.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Deserializer, Serialize};

use super::Seat;
use crate::math::{Ranks, Rules, Target};
use crate::puzzle::Puzzle;
use crate::records::{Attempt, Name, Outcome, milliseconds};
use crate::solver::{Level, Technique};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub cards: Ranks,
    #[serde(deserialize_with = "target_number")]
    pub target: Target,
    #[serde(with = "rules_text")]
    pub rules: Rules,
    pub level: Option<Level>,
    pub predicted_seconds: Option<f64>,
    pub solution: String,
    /// That of the solution.
    pub technique: Option<Technique>,
    /// The winner's, or else the round's.
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    /// The quickest.
    pub winner: Option<Win>,
    /// So many people solved it, of so many who had a go.
    pub solved: usize,
    pub of: usize,
    /// The most found of the distinct solutions that people gave, and how many there were.
    pub ways: Vec<Way>,
    pub way_count: usize,
    /// One's own right answer, or else one's own go in vain.
    pub yours: Option<Part>,
    pub missed: Option<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Win {
    pub seat: Seat,
    pub name: Name,
    pub answer: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub answer: String,
    pub count: usize,
}

/// One player's part in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Part {
    pub answer: String,
    #[serde(rename = "time_ms", with = "milliseconds")]
    pub time: Duration,
    pub points: u32,
}

/// As the log gives it.
/// For the host's log, which is to hold no guest's name or answer.
impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Played { solution, solved, of, .. } = self;
        let (puzzle, seconds) = (self.race_of(super::COMPUTER).puzzle, self.time.as_secs_f64());
        write!(f, "puzzle={puzzle} time={seconds:.1}s solution={solution:?} solved={solved}/{of}")
    }
}

impl Played {
    fn attempt(&self, outcome: Outcome, answer: &str, time: Duration) -> Attempt {
        Attempt {
            puzzle: Puzzle::Classic { hand: self.cards.into(), target: self.target, rules: self.rules },
            outcome,
            level: self.level,
            answer: answer.into(),
            solution: self.solution.clone(),
            time,
            predicted_seconds: self.predicted_seconds,
            hints: 0,
            looked_up: false,
        }
    }

    /// A player's record of a round that the first right answer ended.
    pub(super) fn race_of(&self, seat: Seat) -> Attempt {
        match self.winner.as_ref().filter(|win| win.seat == seat) {
            Some(win) => self.attempt(Outcome::Won, &win.answer, self.time),
            None => self.attempt(Outcome::Lost, "", self.time),
        }
    }

    /// One's own record of a round in which everyone could score.
    pub(super) fn own_attempt(&self) -> Attempt {
        match (&self.yours, &self.missed) {
            (Some(part), _) => self.attempt(Outcome::Won, &part.answer, part.time),
            (None, Some(part)) => self.attempt(Outcome::Lost, &part.answer, part.time),
            (None, None) => self.attempt(Outcome::Abandoned, "", Duration::ZERO),
        }
    }
}

pub(super) fn target_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Target, D::Error> {
    Target::new(i64::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}

/// A puzzle's rules in JSON, as they end its ID.
pub(super) mod rules_text {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::math::{HouseRules, Rules};

    pub fn serialize<S: Serializer>(rules: &Rules, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(rules)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        HouseRules::deserialize(deserializer).map(|house| house.rules)
    }
}
