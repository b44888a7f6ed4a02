//! The fast path: four cards, and any range of positive targets in one pass.
//!
//! What does not depend on the cards is tabulated once ([`forms`]). For a hand, [`sweep`] evaluates the table
//! and finds the cores, [`rank`] picks and orders the ways, and [`spell`] writes only those that are kept.

pub mod forms;
mod rank;
mod spell;
mod sweep;

use std::ops::RangeInclusive;

pub use rank::{Puzzle, Ranking};
pub use spell::{Speller, Spelling};
pub use sweep::Sweep;

use super::Solved;
use crate::math::Cards;

/// Solves one hand after another, reusing its memory.
#[derive(Default)]
pub struct HandSolver {
    sweep: Sweep,
    ranking: Ranking,
}

impl HandSolver {
    /// The solvable puzzles of a hand among `targets`, which start at 1 or above, by rising target.
    pub fn solve(&mut self, cards: Cards, targets: RangeInclusive<u32>) -> impl Iterator<Item = Puzzle<'_>> {
        self.sweep.run(cards, targets);
        self.ranking.run(cards, &self.sweep);
        self.ranking.puzzles()
    }
}

pub(super) fn solve(cards: Cards, target: u32) -> Solved {
    HandSolver::default().solve(cards, target..=target).next().map_or_else(Solved::default, |puzzle| Solved {
        // Read from the text, as the database's answers are, so that both give the same steps.
        solutions: puzzle.solutions.iter().filter_map(|spelling| spelling.to_string().parse().ok()).collect(),
        needs_fractions: puzzle.needs_fractions,
        difficulty: puzzle.difficulty,
    })
}
