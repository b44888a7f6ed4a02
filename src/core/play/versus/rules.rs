//! What the host decides before a match.

use std::time::Duration;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::math::{HouseRules, Rank};
use crate::play::DealRequest;
use crate::solver::{Difficulty, Level, Technique};

const FULL_POINTS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchRules {
    pub rounds: u32,
    /// `None` deals hands of any level.
    pub level: Option<Level>,
    /// The time for each round or, at own pace, for all of them.
    pub seconds: u32,
    pub max_card: Rank,
    /// The computer plays too, this well.
    pub computer: Option<ComputerSkill>,
    pub scoring: Scoring,
    /// Each player works through the hands alone.
    #[serde(rename = "own_pace")]
    pub self_paced: bool,
    /// A reveal lasts until the host goes on.
    pub wait: bool,
    /// These take the place of `max_card`.
    pub house: Option<HouseRules>,
    /// This takes the place of `level`.
    pub technique: Option<Technique>,
}

impl MatchRules {
    pub const MAX_ROUNDS: u32 = 50;
    const MAX_SECONDS: u32 = 600;
    const MAX_SECONDS_SELF_PACED: u32 = 3600;

    /// What a host who only presents starts with.
    pub fn for_a_class() -> MatchRules {
        MatchRules { scoring: Scoring::Speed, ..MatchRules::default() }
    }

    pub(super) fn is_valid(self) -> bool {
        let longest = if self.self_paced { MatchRules::MAX_SECONDS_SELF_PACED } else { MatchRules::MAX_SECONDS };
        (1..=MatchRules::MAX_ROUNDS).contains(&self.rounds)
            && (1..=longest).contains(&self.seconds)
            && !self.house().rules.some
    }

    pub fn limit(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub fn house(self) -> HouseRules {
        self.house.unwrap_or(HouseRules::up_to(self.max_card))
    }

    /// Whether the first right answer ends a round.
    pub fn is_race(self) -> bool {
        self.scoring == Scoring::First && !self.self_paced
    }

    /// What a right answer earns after so long. At own pace, a hand has an equal share of the time.
    pub(super) fn points(self, time: Duration) -> u32 {
        let allowed = self.limit() / if self.self_paced { self.rounds } else { 1 };
        match self.scoring {
            _ if self.is_race() => 1,
            Scoring::Speed => {
                let lost = u128::from(FULL_POINTS / 2) * time.min(allowed).as_millis() / allowed.as_millis();
                FULL_POINTS - lost as u32
            }
            Scoring::First | Scoring::Accuracy => FULL_POINTS,
        }
    }

    pub fn deal_request(self) -> DealRequest {
        let (house, count) = (self.house(), self.rounds);
        match (self.technique, self.level) {
            (Some(technique), _) => DealRequest::Technique { house, technique, count },
            (None, level) => DealRequest::Match { house, level, count },
        }
    }
}

impl Default for MatchRules {
    fn default() -> MatchRules {
        MatchRules {
            rounds: 5,
            level: Some(Level::Easy),
            seconds: 60,
            max_card: Rank::KING,
            computer: None,
            scoring: Scoring::First,
            self_paced: false,
            wait: false,
            house: None,
            technique: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// One point for the first right answer.
    First,
    /// Every right answer earns, from the full points down to half of them.
    Speed,
    /// Every right answer earns the full points.
    Accuracy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ComputerSkill {
    Gentle,
    Steady,
    /// As quick as the practised players that the difficulty model was fitted to.
    Sharp,
}

impl ComputerSkill {
    /// How long the computer takes over a hand: a multiple of the predicted time, with some luck either way.
    pub fn time(self, difficulty: Difficulty, rng: &mut impl Rng) -> Duration {
        let pace = match self {
            ComputerSkill::Gentle => 6.0,
            ComputerSkill::Steady => 3.0,
            ComputerSkill::Sharp => 1.0,
        };
        let luck = rng.random_range(-0.5..0.5_f64).exp2();
        Duration::from_secs_f64(difficulty.seconds() * pace * luck)
    }
}
