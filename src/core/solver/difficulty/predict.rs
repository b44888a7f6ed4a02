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

/// Turns ease into seconds. With `x = -ln(ease) - bend`, the logarithm of the search time is
/// `base + slope * x + extra_slope * ln(1 + e^x)` plus the first look, and levels off at the ceiling.
pub struct Curve<'a> {
    weights: &'a Weights,
    /// These two are `e` to minus their weight.
    ease_at_bend: f64,
    slowest_rate: f64,
}

impl Curve<'_> {
    pub fn new(weights: &Weights) -> Curve<'_> {
        let [ease_at_bend, slowest_rate] = [Feature::Bend, Feature::Ceiling].map(|feature| (-weights[feature]).exp());
        Curve { weights, ease_at_bend, slowest_rate }
    }

    /// `ease` is the sum of `exp(-cost)` over the puzzle's ways.
    pub fn search_seconds(&self, look: &FirstLook, target: u32, ease: f64) -> f64 {
        let (weights, past_bend) = (self.weights, self.ease_at_bend / ease);
        let curve = weights[Feature::Slope] * past_bend.ln() + weights[Feature::ExtraSlope] * (1.0 + past_bend).ln();
        let cards: f64 =
            look.features(target).iter().map(|&(feature, amount)| weights[feature] * f64::from(amount)).sum();
        1.0 / ((-weights[Feature::Base] - curve - cards).exp() + self.slowest_rate)
    }

    pub fn difficulty(&self, look: &FirstLook, target: u32, ease: f64) -> Difficulty {
        let seconds = HANDLING_SECONDS + self.search_seconds(look, target, ease);
        Difficulty::from_hundredths((seconds * 100.0 + 0.5) as u32)
    }
}
