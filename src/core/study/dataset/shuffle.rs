//! Every hand of some size once, in an order that a seed decides, with no list of them in memory.

use std::ops::RangeInclusive;

use crate::math::Hand;
use crate::study::split::scramble;

/// The sorted hands whose numbers lie in a range. Each has a place, from 0.
pub(super) struct Hands {
    size: u32,
    lowest: u32,
    choices: u32,
    pub count: u128,
}

/// `size` factorial times the number of sorted hands that so many different numbers make.
fn rising(choices: u32, size: u32) -> u128 {
    (0..size).map(|more| u128::from(choices + more)).product()
}

impl Hands {
    pub fn new(size: usize, numbers: &RangeInclusive<u32>) -> Hands {
        let (size, choices) = (size as u32, numbers.end() - numbers.start() + 1);
        Hands { size, lowest: *numbers.start(), choices, count: rising(choices, size) / rising(1, size) }
    }

    /// Hands go by their highest number, then by the next, and so on.
    pub fn at(&self, mut place: u128) -> Option<Hand> {
        let mut numbers = [0; Hand::MAX_SIZE];
        for size in (1..=self.size).rev() {
            let (orders, mut low, mut high) = (rising(1, size), 0, self.choices);
            while high - low > 1 {
                let middle = low.midpoint(high);
                *if rising(middle, size) <= place * orders { &mut low } else { &mut high } = middle;
            }
            place -= rising(low, size) / orders;
            numbers[size as usize - 1] = self.lowest + low;
        }
        Hand::new(&numbers[..self.size as usize]).ok()
    }

    /// The place of the hand that comes at this turn. No two turns give the same.
    pub fn shuffled(&self, turn: u128, seed: u64) -> u128 {
        let half = (self.count.ilog2() / 2 + 1).max(4);
        let (mask, mut place) = ((1 << half) - 1, turn);
        // A Feistel network shuffles whole bits. Going on until it is back among the hands keeps it one to one.
        loop {
            let (mut left, mut right) = ((place >> half) as u64, place as u64 & mask);
            for round in 0..6 {
                (left, right) = (right, left ^ scramble(scramble(seed ^ round) ^ right) & mask);
            }
            place = u128::from(left) << half | u128::from(right);
            if place < self.count {
                return place;
            }
        }
    }
}
