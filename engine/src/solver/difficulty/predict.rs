//! From the costs of a puzzle's ways, and from its cards, to seconds.

use super::step::ln;
use super::{Difficulty, Factors, Feature, Weights};
use crate::math::Ranks;

/// Reading the cards and entering an answer take this long, however quick the search.
pub const HANDLING_SECONDS: f64 = 3.0;

/// What a player sees in the cards before finding a solution.
#[derive(Clone, Copy, Debug)]
pub struct FirstLook {
    aces: u8,
    total: u32,
    /// Each pair's sum, difference, product and quotient; 0 for a fraction.
    pair_results: [[u8; 4]; 10],
    pairs: usize,
}

impl FirstLook {
    pub fn new(cards: impl Into<Ranks>) -> FirstLook {
        let cards = cards.into().sorted();
        let mut look = FirstLook { aces: 0, total: 0, pair_results: Default::default(), pairs: 0 };
        for (place, rank) in cards.iter().enumerate() {
            let high = rank.get() as u8;
            look.aces += u8::from(high == 1);
            look.total += rank.get();
            for low in cards[..place].iter().map(|rank| rank.get() as u8) {
                let quotient = if high.is_multiple_of(low) { high / low } else { 0 };
                look.pair_results[look.pairs] = [high + low, high - low, high * low, quotient];
                look.pairs += 1;
            }
        }
        look
    }

    fn features(&self, target: u32) -> [(Feature, f32); 3] {
        let factors = Factors::of(target);
        let results = self.pair_results[..self.pairs].as_flattened();
        let tempting = results.iter().filter(|&&result| factors.contains(result)).count();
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
