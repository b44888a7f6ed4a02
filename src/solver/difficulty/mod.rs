//! How hard a puzzle is for a person.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::math::Op;

/// A band of predicted solving times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Below 6.5 seconds.
    Easy,
    /// From 6.5 seconds and below 10.
    Medium,
    /// From 10 seconds and below 20.
    Hard,
    /// From 20 seconds.
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard and expert")]
pub struct UnknownLevel;

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

    /// The name in JSON, in SQL and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Expert => "expert",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Level, UnknownLevel> {
        Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(name)).ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The predicted median time of a practised player, to a hundredth of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Difficulty {
    hundredths: u32,
}

impl Difficulty {
    #[doc(hidden)]
    pub fn from_hundredths(hundredths: u32) -> Difficulty {
        Difficulty { hundredths }
    }

    pub(crate) fn hundredths(self) -> u32 {
        self.hundredths
    }

    /// The predicted time.
    pub fn seconds(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// The band that the time falls in.
    pub fn level(self) -> Level {
        // The `puzzles` view in store/solutions/schema.sql has the same bounds.
        match self.hundredths {
            ..650 => Level::Easy,
            650..1000 => Level::Medium,
            1000..2000 => Level::Hard,
            2000.. => Level::Expert,
        }
    }
}

/// Changes whenever the model does, so that a database built with another one is rebuilt.
pub fn model_fingerprint() -> u32 {
    0
}

/// Orders the ways to a solution: small whole results and plain operators come first.
pub(super) fn step_cost(op: Op, result_size: f32, result_is_whole: bool) -> f32 {
    let operator = match op {
        Op::Add => 1.0,
        Op::Sub | Op::Mul => 1.2,
        Op::Div => 1.8,
    };
    operator + result_size.min(200.0) / 50.0 + if result_is_whole { 0.0 } else { 10.0 }
}
