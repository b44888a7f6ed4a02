//! The daily puzzle.
//!
//! Everyone must get the same hand on a date, in every release. So the choice rests on arithmetic alone:
//! not on the difficulty model, and not on a random generator. Change nothing in [`daily_cards`].

use chrono::{Datelike, NaiveDate};

use crate::math::{Cards, Rank, Target};
use crate::solver::{self, Want};

/// There are 431 hands, a prime, so each has its day before any returns. A stride in the golden ratio to that
/// keeps similar hands many days apart.
const STRIDE: i64 = 266;

/// A hand of cards from 1 to 10, as schools play, that makes 24 but not at first sight.
pub fn daily_cards(date: NaiveDate) -> Cards {
    let is_obvious = |cards: Cards| {
        let numbers = cards.numbers();
        let has_both = |pair: [u32; 2]| pair.iter().all(|number| numbers.contains(number));
        has_both([3, 8]) || has_both([4, 6]) || numbers.iter().sum::<u32>() == 24
    };
    let is_solvable = |cards: Cards| solver::solve(cards.into(), Target::CLASSIC, Want::One).is_solvable();
    let hands: Vec<Cards> = Cards::all(Rank::TEN).filter(|&cards| !is_obvious(cards) && is_solvable(cards)).collect();
    let day = i64::from(date.num_days_from_ce());
    let mut cards = hands[(day * STRIDE).rem_euclid(hands.len() as i64) as usize];
    for place in 1..4 {
        cards.0.swap(place, (day / place as i64).rem_euclid(place as i64 + 1) as usize);
    }
    cards
}
