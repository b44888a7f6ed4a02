//! How hard a puzzle is for a person.
//!
//! A *way* is a tree of steps that reaches the target with no negative value. Equal cards count separately, and `a+b`
//! is the same way as `b+a`.
//!
//! 1. A step's cost is a weighted sum of named features (`step`), and a way's cost is the sum over its steps.
//! 2. A puzzle's *ease* is the sum of `exp(-cost)` over the ways that its rules allow, so many cheap ways make it easy.
//! 3. The logarithm of the search time is a rising curve in `-ln(ease)`, plus three features of the cards (`predict`).
//!    Reading the cards and entering the answer add 3 seconds.
//!
//! Under rules with only + and −, `sums` takes the place of all this.
//!
//! To add a feature, name it in `weights`, give it a line in `data/difficulty-weights.txt`, report its amount from
//! `step` or `predict`, and run `benches/fit-difficulty` again. Some features always occur together, so a weight says
//! little by itself.

mod ease;
mod predict;
mod step;
mod sums;
mod weights;
mod why;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::i18n::{msg, with_messages};

pub use ease::Ease;
pub use predict::{Curve, FirstLook, HANDLING_SECONDS};
pub use step::{Costs, Factors, WayStep};
pub(crate) use step::{FactorUse, Term};
pub use sums::{crosses_ten_down, crosses_ten_up, of_sums};
pub use weights::{Feature, Weights, WeightsError};
pub use why::Why;

with_messages! {
    /// A band of predicted solving times.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Level {
        /// Below 6.5 seconds.
        Easy => msg!("level-easy"),
        /// From 6.5 seconds and below 10.
        Medium => msg!("level-medium"),
        /// From 10 seconds and below 20.
        Hard => msg!("level-hard"),
        /// From 20 seconds.
        Expert => msg!("level-expert"),
    }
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

/// The predicted time at which a level starts, in hundredths of a second.
pub fn first_hundredth(level: Level) -> u32 {
    [0, 650, 1000, 2000][level as usize]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Difficulty {
    hundredths: u32,
    is_extrapolated: bool,
}

impl Difficulty {
    #[doc(hidden)]
    pub fn from_hundredths(hundredths: u32) -> Difficulty {
        Difficulty { hundredths, is_extrapolated: false }
    }

    #[doc(hidden)]
    pub fn hundredths(self) -> u32 {
        self.hundredths
    }

    /// The predicted time.
    pub fn seconds(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// To a tenth, rounded down, so that the time shown lies within the level.
    #[doc(hidden)]
    pub fn shown_seconds(self) -> f64 {
        f64::from(self.hundredths / 10) / 10.0
    }

    /// The band that the time falls in.
    pub fn level(self) -> Level {
        Level::ALL.into_iter().rfind(|level| first_hundredth(*level) <= self.hundredths).unwrap_or(Level::Easy)
    }

    /// Whether this is for three or five cards. The model was fitted to players' times for four.
    pub fn is_extrapolated(self) -> bool {
        self.is_extrapolated
    }
}

/// Changes whenever a weight does, so that a database built with other weights is rebuilt.
pub fn model_fingerprint() -> u32 {
    crc32fast::hash(Weights::fitted().0.map(f64::to_le_bytes).as_flattened())
}
