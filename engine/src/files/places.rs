//! Where a batch keeps the answer to each puzzle. Its lookups wait on memory, so it is as small as can be.

use rustc_hash::FxHashMap;

use crate::math::{Cards, Hand, Target};

const HANDS: usize = 1820;
const TARGETS: u32 = Target::LAST_STORED;

#[derive(Clone, Copy)]
pub enum Key {
    /// Four cards and a stored target, counted from 0 without a gap.
    Stored(u32),
    Other([u32; 5]),
}

impl Key {
    /// For a sorted hand.
    pub fn new((hand, target): (Hand, Target)) -> Key {
        if let Some(cards) = Cards::from_hand(hand).filter(|_| target.is_stored()) {
            // Each term counts the hands that are lower at one card, and the same at those after it.
            let [a, b, c, d] = cards.numbers().map(|number| number - 1);
            let hand = a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
            return Key::Stored(hand * TARGETS + target.get().unsigned_abs() - 1);
        }
        const NUMBER_BITS: u32 = Hand::MAX_NUMBER.ilog2() + 1;
        let bits = hand.numbers().iter().fold(1, |bits, &number| bits << NUMBER_BITS | u128::from(number));
        let [a, b, c, d] = [0, 32, 64, 96].map(|shift| (bits >> shift) as u32);
        Key::Other([a, b, c, d, target.get().cast_unsigned()])
    }
}

#[derive(Default)]
pub struct Places {
    /// One more than the place, or 0. It is empty until there is such a puzzle.
    stored: Vec<u32>,
    others: FxHashMap<[u32; 5], u32>,
}

impl Places {
    pub fn get(&self, key: Key) -> Option<u32> {
        match key {
            Key::Stored(index) => self.stored.get(index as usize)?.checked_sub(1),
            Key::Other(key) => self.others.get(&key).copied(),
        }
    }

    pub fn get_or_add(&mut self, key: Key, new_place: impl FnOnce() -> u32) -> u32 {
        match key {
            Key::Stored(index) => {
                self.stored.resize(HANDS * TARGETS as usize, 0);
                let entry = &mut self.stored[index as usize];
                if *entry == 0 {
                    *entry = new_place() + 1;
                }
                *entry - 1
            }
            Key::Other(key) => *self.others.entry(key).or_insert_with(new_place),
        }
    }

    /// Keeps its memory.
    pub fn clear(&mut self) {
        self.stored.clear();
        self.others.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rank;

    #[test]
    fn every_puzzle_has_a_place_of_its_own_until_all_are_forgotten() {
        let targets = Vec::from_iter((-1..=101).map(|target| Target::new(target).unwrap()));
        let hands =
            Cards::all(Rank::KING).map(Hand::from).chain(Hand::new(&[1, 1, 1])).chain(Hand::new(&[1, 1, 1, 14]));
        let keys = Vec::from_iter(hands.flat_map(|hand| targets.iter().map(move |&target| Key::new((hand, target)))));
        let mut places = Places::default();
        for (&key, place) in keys.iter().zip(0..) {
            assert_eq!((places.get(key), places.get_or_add(key, || place)), (None, place));
        }
        for (&key, place) in keys.iter().zip(0..) {
            assert_eq!((places.get(key), places.get_or_add(key, || 0)), (Some(place), place));
        }
        places.clear();
        assert!(keys.iter().all(|&key| places.get(key).is_none()));
    }
}
