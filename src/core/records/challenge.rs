//! How hard the hands are to be: of one level, or at "My level".

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Missed, Pace};
use crate::math::HouseRules;
use crate::solver::{Difficulty, Level};

/// Practice has no clock, so "My level" there reckons with this many seconds.
pub const PRACTICE_SECONDS: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    Mine,
    Fixed(Level),
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if let Challenge::Fixed(level) = self { level.name() } else { "mine" })
    }
}

impl FromStr for Challenge {
    type Err = <Level as FromStr>::Err;

    fn from_str(name: &str) -> Result<Challenge, Self::Err> {
        if name == "mine" { Ok(Challenge::Mine) } else { name.parse().map(Challenge::Fixed) }
    }
}

impl Challenge {
    /// Whether Practice may bring this one back: it keeps to the rules, and isn't above the level in play.
    pub fn takes_back(self, missed: Missed, house: HouseRules, pace: Pace) -> bool {
        let seconds = f64::from(PRACTICE_SECONDS);
        let is_within = |highest| missed.level.is_none_or(|level| level <= highest);
        let is_in_reach = match (self, missed.predicted) {
            (Challenge::Fixed(level), _) => is_within(level),
            (Challenge::Mine, Some(predicted)) => is_within(Level::Easy) || pace.chance(predicted, seconds) >= 0.5,
            (Challenge::Mine, None) => is_within(level_of(pace.suited(seconds))),
        };
        is_in_reach && missed.puzzle.keeps_to(house)
    }
}

fn level_of(predicted: f64) -> Level {
    Difficulty::from_hundredths((predicted * 100.0) as u32).level()
}
