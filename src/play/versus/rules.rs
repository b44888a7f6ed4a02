//! What the host decides before a match.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::math::Rank;
use crate::solver::{Difficulty, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub rounds: u32,
    /// `None` deals hands of any level.
    pub level: Option<Level>,
    /// The time for each round.
    pub seconds: u32,
    pub max_card: Rank,
    /// The computer plays too, this well.
    pub computer: Option<Skill>,
}

impl Rules {
    const ROUNDS: RangeInclusive<u32> = 1..=50;
    const SECONDS: RangeInclusive<u32> = 1..=600;

    pub(super) fn is_valid(self) -> bool {
        Rules::ROUNDS.contains(&self.rounds) && Rules::SECONDS.contains(&self.seconds)
    }

    pub fn limit(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { rounds: 5, level: Some(Level::Easy), seconds: 60, max_card: Rank::KING, computer: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Gentle,
    Steady,
    /// As quick as the practised players that the difficulty model was fitted to.
    Sharp,
}

impl Skill {
    /// How long the computer takes over a hand: a multiple of the predicted time, with some luck either way.
    pub fn time(self, difficulty: Difficulty, rng: &mut impl Rng) -> Duration {
        let pace = match self {
            Skill::Gentle => 6.0,
            Skill::Steady => 3.0,
            Skill::Sharp => 1.0,
        };
        let luck = rng.random_range(-0.5..0.5_f64).exp2();
        Duration::from_secs_f64(difficulty.seconds() * pace * luck)
    }
}
