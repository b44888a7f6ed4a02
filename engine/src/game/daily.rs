//! The daily puzzle, and the streak of days solved.
//!
//! Everyone must get the same hand on a date, in every release. So the choice rests on arithmetic alone:
//! not on the difficulty model, and not on a random generator. Change nothing in [`daily_cards`].

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};

use super::Outcome;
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

/// How each day's puzzle ended.
#[derive(Clone, Debug, Default)]
pub struct Days(BTreeMap<NaiveDate, Outcome>);

impl Days {
    pub fn outcome(&self, date: NaiveDate) -> Option<Outcome> {
        self.0.get(&date).copied()
    }

    /// The days solved in a row. Today doesn't break the row until it is lost.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let last = if self.outcome(today).is_some() { Some(today) } else { today.pred_opt() };
        last.map_or(0, |last| self.row_until(last))
    }

    pub fn best_streak(&self) -> usize {
        let is_end = |date: &NaiveDate| date.succ_opt().and_then(|next| self.outcome(next)) != Some(Outcome::Won);
        self.0.keys().copied().filter(is_end).map(|date| self.row_until(date)).max().unwrap_or(0)
    }

    fn row_until(&self, last: NaiveDate) -> usize {
        let back = std::iter::successors(Some(last), NaiveDate::pred_opt);
        back.take_while(|&date| self.outcome(date) == Some(Outcome::Won)).count()
    }
}

/// From the dates and outcomes of daily rounds, oldest first. A day is decided by its first win, or by its solution
/// being shown, whichever comes first.
impl FromIterator<(NaiveDate, Outcome)> for Days {
    fn from_iter<Ends: IntoIterator<Item = (NaiveDate, Outcome)>>(ends: Ends) -> Days {
        let mut days = Days::default();
        for (date, outcome) in ends.into_iter().filter(|&(_, outcome)| outcome != Outcome::Abandoned) {
            days.0.entry(date).or_insert(outcome);
        }
        days
    }
}
