//! A player's pace: their time as a multiple of the predicted one.
//!
//! The model is ln(time) = ln(predicted) + ln(pace) + noise, and each hand moves the estimate a step toward itself.
//!
//! After n hands, the next moves ln(pace) by max(0.05, 1/(n + 2)) times its surprise. The surprise of an unaided win
//! is ln(time) less what was expected, scaled down where it is so slow that nobody may have been there.
//!
//! Each hand has a *stake*: the surprise to expect if it took longer than the player has lately spent on any hand. No
//! win costs more than the stake, a hint costs just that, and a miss at least that. So however long each took, solving
//! never does worse than a hint, nor a hint worse than giving up. Yet a short clock, which stops a beginner on almost
//! every hard hand, takes little from them.
//!
//! Hands are taken in the order in which they ended, so every machine agrees after a sync.

use std::collections::HashSet;
use std::f64::consts::TAU;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::math::{HouseRules, Ranks};

/// The standard deviation of ln(time) about what is expected of the player.
const NOISE: f64 = 0.6;
/// Everyone starts as a beginner: a quick player's wins say much, and a slow one's time-outs say little.
const BEGINNER: f64 = 8.0;
const FASTEST: f64 = 0.1;
const SLOWEST: f64 = 64.0;
const LEAST_STEP: f64 = 0.05;
/// In standard deviations. No hand counts as stranger than this.
const STRANGEST: f64 = 5.0;

/// It is also the shortest clock.
pub const A_REAL_TRY: Duration = Duration::from_secs(30);
/// In standard deviations: the least that any hand puts at stake, and that giving up before a real try costs.
const LEAST_STAKE: f64 = 0.03;
const GIVING_UP_EARLY: f64 = 0.4;
/// A miss is taken to have lasted at most so many standard deviations more than expected, as nobody may have been there.
const LONGEST_MISS: f64 = 0.7;
/// With each hand, only this share of the player's patience is carried over.
const PATIENCE_KEPT: f64 = 0.85;
/// In seconds.
const LEAST_PATIENCE: u32 = A_REAL_TRY.as_secs() as u32;
const MOST_PATIENCE: u32 = 600;

/// The odds that a hand's clock ran on with nobody there.
const AWAY: f64 = 0.03;
/// Such a hand, if it is solved, takes from a minute to about an hour: so many standard deviations apart.
const AWAY_FROM_SECONDS: f64 = 60.0;
const AWAY_SPREAD: f64 = 4.0 / NOISE;

const BEGINNER_RATING: f64 = 1000.0;
const POINTS_FOR_TWICE_AS_QUICK: f64 = 300.0;

/// What one hand says of a player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub predicted: f64,
    pub seconds: f64,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Without help.
    Solved,
    Helped,
    /// Timed out, skipped or given up.
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    ln: f64,
    hands: u32,
    /// The longest that the player has lately spent on a hand, in seconds.
    patience: u32,
}

/// It is never NaN.
impl Eq for Pace {}

impl Default for Pace {
    fn default() -> Pace {
        Pace { ln: BEGINNER.ln(), hands: 0, patience: LEAST_PATIENCE }
    }
}

impl Pace {
    /// The estimate with one more hand.
    #[must_use]
    pub fn after(self, trial: Trial) -> Pace {
        let step = (1.0 / (f64::from(self.hands) + 2.0)).max(LEAST_STEP);
        let ln = (self.ln + step * self.surprise(trial)).clamp(FASTEST.ln(), SLOWEST.ln());
        let longest = (f64::from(self.patience) * PATIENCE_KEPT).max(trial.seconds);
        let patience = (longest as u32).clamp(LEAST_PATIENCE, MOST_PATIENCE);
        Pace { ln, hands: self.hands.saturating_add(1), patience }
    }

    /// How much longer than expected a hand counts as having taken, as a logarithm.
    fn surprise(self, Trial { predicted, seconds, ending }: Trial) -> f64 {
        let z = self.deviations(predicted, seconds);
        let stake = || self.beyond(predicted, self.patience.into());
        let deviations = match ending {
            Ending::Solved if z <= 0.0 => z,
            Ending::Solved if seconds <= AWAY_FROM_SECONDS => z.min(stake()),
            Ending::Solved => (z * density(z) / (density(z) + AWAY / AWAY_SPREAD)).min(stake()),
            Ending::Helped => stake(),
            Ending::Missed if seconds < A_REAL_TRY.as_secs_f64() => stake().max(GIVING_UP_EARLY),
            Ending::Missed => self.beyond(predicted, seconds.max(self.patience.into())),
        };
        deviations * NOISE
    }

    /// The deviations to expect of a hand that takes longer than so many seconds. It rises with them.
    fn beyond(self, predicted: f64, seconds: f64) -> f64 {
        let z = self.deviations(predicted, seconds).min(LONGEST_MISS);
        (density(z) / (1.0 - share_below(z))).max(LEAST_STAKE)
    }

    fn deviations(self, predicted: f64, seconds: f64) -> f64 {
        let z = ((seconds / predicted).ln() - self.ln) / NOISE;
        if z.is_nan() { 0.0 } else { z.clamp(-STRANGEST, STRANGEST) }
    }

    /// How many hands it rests on.
    pub fn hands(self) -> u32 {
        self.hands
    }

    /// 2 is twice as slow as a practised player. `None` before the first hand.
    pub fn multiple(self) -> Option<f64> {
        (self.hands > 0).then(|| self.ln.exp())
    }

    /// 1000 for a beginner, and 300 more for each halving of the time. `None` before the first hand.
    pub fn rating(self) -> Option<u32> {
        Some((BEGINNER_RATING + POINTS_FOR_TWICE_AS_QUICK * (BEGINNER / self.multiple()?).log2()).round() as u32)
    }

    /// Of solving a hand with this predicted time, unaided and within so many seconds.
    pub(crate) fn chance(self, predicted: f64, seconds: f64) -> f64 {
        share_below(self.deviations(predicted, seconds))
    }

    /// The predicted time of the hands of which three in four are solved within so many seconds.
    pub(crate) fn suited(self, seconds: f64) -> f64 {
        const UPPER_QUARTILE: f64 = 0.6745;
        seconds / (self.ln + UPPER_QUARTILE * NOISE).exp()
    }
}

/// Of the standard normal distribution.
fn density(z: f64) -> f64 {
    (-z * z / 2.0).exp() / TAU.sqrt()
}

/// By the series z + z³/3 + z⁵/(3·5) + …, of which 50 terms are enough up to [`STRANGEST`].
fn share_below(z: f64) -> f64 {
    let terms = (1..50).scan(z, |term, n| {
        *term *= z * z / f64::from(2 * n + 1);
        Some(*term)
    });
    0.5 + density(z) * (z + terms.sum::<f64>())
}

/// What dealing at a player's level needs to know of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub pace: Pace,
    /// Those met lately, with their cards in order. They can't move the rating yet, so others are dealt first.
    pub(crate) met: HashSet<Puzzle>,
}

impl Skill {
    /// From the attempts that are rated, oldest first.
    pub fn of(trials: &[(Puzzle, Trial)]) -> Skill {
        Skill {
            pace: trials.iter().fold(Pace::default(), |pace, &(_, trial)| pace.after(trial)),
            met: trials.iter().map(|(puzzle, _)| puzzle.in_order()).collect(),
        }
    }
}

impl Puzzle {
    /// An ordinary hand is the same puzzle in whatever order it lies.
    pub(crate) fn in_order(mut self) -> Puzzle {
        if let Puzzle::Classic { hand, .. } = &mut self {
            *hand = hand.sorted();
        }
        self
    }

    /// Whether it is playing cards, all to be used.
    pub(crate) fn is_cards(self) -> bool {
        let Puzzle::Classic { hand, rules, .. } = self else { return true };
        Ranks::from_hand(hand).is_some() && !rules.some
    }

    /// Whether its cards, and the target of an ordinary hand, could be dealt under these rules.
    pub fn keeps_to(self, house: HouseRules) -> bool {
        let fits = |cards: Ranks| cards.size() == house.size && cards.iter().all(|&card| card <= house.max_card);
        let is_dealt = match self {
            Puzzle::Classic { hand, target, .. } => {
                Ranks::from_hand(hand).is_some_and(fits) && house.targets.contains(target)
            }
            Puzzle::Parallel(puzzle) => puzzle.worlds.into_iter().all(|cards| fits(cards.into())),
            Puzzle::Rewind(puzzle) => fits(puzzle.cards.into()),
        };
        is_dealt && self.rules() == house.rules
    }
}
