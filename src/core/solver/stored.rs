//! Every answer of the database in one piece of memory, for long lists to print from.

use super::{Difficulty, Profile, Spelled, Tier};
use crate::math::{Cards, Hand, Rules, Target};

const HANDS: usize = 1820;
const TARGETS: usize = Target::LAST_STORED as usize;

/// A hand of four cards with a stored target, counted from 0 without a gap.
#[derive(Clone, Copy)]
pub struct StoredPuzzle(u32);

impl StoredPuzzle {
    /// The one that has the same solutions, if any has.
    #[inline]
    pub fn under(hand: Hand, target: Target, rules: Rules) -> Option<StoredPuzzle> {
        StoredPuzzle::new(Cards::from_hand(rules.as_classic(hand)?)?, target)
    }

    #[inline]
    fn new(cards: Cards, target: Target) -> Option<StoredPuzzle> {
        // Each term counts the hands that are lower at one card, and the same at those after it.
        let [a, b, c, d] = cards.sorted().numbers().map(|number| number - 1);
        let hand = a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
        target.is_stored().then(|| StoredPuzzle(hand * Target::LAST_STORED + target.get().unsigned_abs() - 1))
    }
}

/// Lookups wait on memory, so it is as small as can be.
#[derive(Clone, Copy, Default)]
struct Place {
    start: u32,
    length: u16,
    hundredths: u16,
}

pub struct StoredAnswers {
    places: Vec<Place>,
    text: String,
}

impl Default for StoredAnswers {
    fn default() -> StoredAnswers {
        StoredAnswers { places: vec![Place::default(); HANDS * TARGETS], text: String::new() }
    }
}

impl StoredAnswers {
    /// `listing` has a line of under 64 KiB for each stored target, with its solutions as [`Spelled`] has them.
    pub fn insert(&mut self, cards: Cards, profile: &Profile, listing: &str) {
        let Some(first) = Target::stored().next().and_then(|target| StoredPuzzle::new(cards, target)) else { return };
        let lines = Target::stored().zip(memchr::memchr_iter(b'\n', listing.as_bytes()));
        let mut start = 0;
        for (place, (target, end)) in self.places[first.0 as usize..].iter_mut().zip(lines) {
            let difficulty = profile.summary(target, Tier::Any).and_then(|summary| summary.difficulty);
            let hundredths = difficulty.map_or(0, Difficulty::hundredths) as u16;
            *place = Place { start: (self.text.len() + start) as u32, length: (end - start) as u16, hundredths };
            start = end + 1;
        }
        self.text.push_str(listing);
    }

    #[inline]
    pub fn get(&self, puzzle: StoredPuzzle) -> Spelled<&str> {
        let Place { start, length, hundredths } = self.places[puzzle.0 as usize];
        Spelled {
            text: &self.text[start as usize..start as usize + usize::from(length)],
            difficulty: (length > 0).then(|| Difficulty::from_hundredths(hundredths.into())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rank;

    #[test]
    fn every_stored_puzzle_has_a_number_of_its_own() {
        let targets = Vec::from_iter((-1..=101).map(|target| Target::new(target).unwrap()));
        let of_hand = |cards| targets.iter().filter_map(move |&target| StoredPuzzle::new(cards, target));
        let mut numbers = Vec::from_iter(Cards::all(Rank::KING).flat_map(of_hand).map(|puzzle| puzzle.0 as usize));
        numbers.sort_unstable();
        assert!(numbers.into_iter().eq(0..HANDS * TARGETS));
    }
}
