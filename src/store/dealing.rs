//! Deals drawn from the library.

use super::Library;
use crate::game::{Deal, Dealer, NoSuchHand};
use crate::math::{Rank, Target};
use crate::solver::{Level, Want};

#[doc(hidden)]
impl Library {
    /// Keep it from one deal to the next: it remembers which hands have been dealt.
    pub fn dealer(&self, target: Target, max_card: Rank, seed: u64) -> Dealer {
        let pool = self.rated(target, max_card).into_iter().map(|(cards, difficulty)| (cards, difficulty.level()));
        Dealer::new(target, max_card, pool, seed)
    }

    /// The dealer's next hand of this level, or of any, with its solutions.
    pub fn deal(&self, dealer: &mut Dealer, level: Option<Level>) -> Result<Deal, NoSuchHand> {
        let (target, max_card) = (dealer.target(), dealer.max_card());
        let (cards, suits) = dealer.draw(level)?;
        let solved = self.solve(cards.into(), target, Want::All).solved;
        let mut solutions = solved.solutions.into_iter();
        let (solution, difficulty) =
            solutions.next().zip(solved.difficulty).ok_or(NoSuchHand { level, max_card, target })?;
        Ok(Deal { cards, suits, target, max_card, difficulty, solution, others: solutions.collect() })
    }
}
