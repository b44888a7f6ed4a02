//! A player's pace: their time as a multiple of the predicted one.
//!
//! The model is ln(time) = ln(predicted) + ln(pace) + noise, and each hand moves the estimate a step toward itself.
//!
//! After n hands, the next moves ln(pace) by max(0.05, 1/(n + 2)) times its surprise. The surprise of an unaided win
//! is ln(time) less what was expected. A hand that was timed out, hinted at or given up would have taken longer, so its
//! surprise is the expected value beyond its time. One that is far too slow is scaled down by the chance that nobody
//! was there. Hands are taken in the order in which they ended, so every machine agrees after a sync.
//!
//! So a player who nearly always times out, or who gives up at once, is taken for quicker than they are.

use std::collections::HashSet;
use std::f64::consts::TAU;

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
    /// Without help. If not, the hand would have taken longer than `seconds`.
    pub is_solved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    ln: f64,
    hands: u32,
}

/// It is never NaN.
impl Eq for Pace {}

impl Default for Pace {
    fn default() -> Pace {
        Pace { ln: BEGINNER.ln(), hands: 0 }
    }
}

impl Pace {
    /// The estimate with one more hand.
    #[must_use]
    pub fn after(self, trial: Trial) -> Pace {
        let step = (1.0 / (f64::from(self.hands) + 2.0)).max(LEAST_STEP);
        let ln = (self.ln + step * self.surprise(trial)).clamp(FASTEST.ln(), SLOWEST.ln());
        Pace { ln, hands: self.hands.saturating_add(1) }
    }

    /// How much longer than expected a hand took, as a logarithm. Of one that wasn't solved, that is the expected
    /// value beyond its time. A hand counts less, the likelier it is that the player had walked away.
    pub(crate) fn surprise(self, Trial { predicted, seconds, is_solved }: Trial) -> f64 {
        let z = self.deviations(predicted, seconds);
        let deviations = match is_solved {
            true if z > 0.0 && seconds > AWAY_FROM_SECONDS => z * density(z) / (density(z) + AWAY / AWAY_SPREAD),
            true => z,
            false => density(z) / (1.0 - share_below(z) + AWAY),
        };
        deviations * NOISE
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
    /// With their cards in order. These can't move the rating again, so others are dealt first.
    pub(crate) met: HashSet<Puzzle>,
}

impl Skill {
    /// From first attempts, oldest first.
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
