//! From the costs of a puzzle's ways, and from its cards, to seconds.

use super::step::ln;
use super::{Difficulty, Factors, Feature, Weights};
use crate::math::Cards;

/// Reading the cards and entering an answer take this long, however quick the search.
pub const HANDLING_SECONDS: f64 = 3.0;

/// What a player sees in four cards before finding a solution.
#[derive(Clone, Copy, Debug)]
pub struct FirstLook {
    aces: u8,
    total: u32,
    /// Each pair's sum, difference, product and quotient; 0 for a fraction.
    pair_results: [[u8; 4]; 6],
}

impl FirstLook {
    pub fn new(cards: Cards) -> FirstLook {
        let numbers = cards.sorted().numbers();
        let pair_results = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(low, high)| {
            let (low, high) = (numbers[low] as u8, numbers[high] as u8);
            [high + low, high - low, high * low, if high.is_multiple_of(low) { high / low } else { 0 }]
        });
        let aces = numbers.iter().filter(|&&number| number == 1).count() as u8;
        FirstLook { aces, total: numbers.iter().sum(), pair_results }
    }

    fn features(&self, target: u32) -> [(Feature, f32); 3] {
        let factors = Factors::of(target);
        let tempting = self.pair_results.as_flattened().iter().filter(|&&result| factors.contains(result)).count();
        [
            (Feature::Aces, self.aces.into()),
            (Feature::TemptingFactors, ln(1 + tempting as u32)),
            (Feature::AddsUp, u8::from(self.total == target).into()),
        ]
    }
}

impl Weights {
    /// The logarithm of the seconds spent searching. `ease` is the sum of `exp(-cost)` over the puzzle's ways.
    pub fn log_search_seconds(&self, look: &FirstLook, target: u32, ease: f64) -> f64 {
        let past_bend = -ease.ln() - self[Feature::Bend];
        let curve = self[Feature::Slope] * past_bend + self[Feature::ExtraSlope] * softplus(past_bend);
        let cards: f64 = look.features(target).iter().map(|&(feature, amount)| self[feature] * f64::from(amount)).sum();
        let unbounded = self[Feature::Base] + curve + cards;
        unbounded - softplus(unbounded - self[Feature::Ceiling])
    }
}

/// A smooth `max(x, 0)`.
fn softplus(x: f64) -> f64 {
    (1.0 + x.exp()).ln()
}

impl Difficulty {
    #[doc(hidden)]
    pub fn from_log_search_seconds(log_seconds: f64) -> Difficulty {
        let seconds = HANDLING_SECONDS + log_seconds.exp();
        Difficulty::from_hundredths((seconds * 100.0).round() as u32)
    }
}
