//! The fast path: four cards, and any range of positive targets in one pass.
//!
//! What does not depend on the cards is tabulated once ([`forms`]). For a hand, `sweep` evaluates the table
//! and finds the cores, `rank` picks and orders the ways, and `spell` writes only those that are kept.

pub mod forms;
mod rank;
mod spell;
mod sweep;

use std::ops::RangeInclusive;

pub use rank::Puzzle;
pub use spell::Spelling;

use super::{Solved, Tier, Want, Why};
use crate::math::Cards;
use forms::{ALL_FORMS, FORMS};
use rank::Ranking;
use spell::Speller;
use sweep::{Hit, Sweep};

/// Solves one hand after another, reusing its memory.
#[derive(Default)]
pub struct HandSolver {
    sweep: Sweep,
    ranking: Ranking,
}

impl HandSolver {
    /// The solvable puzzles of a hand among `targets`, which start at 1 or above, by rising target.
    pub fn solve(&mut self, cards: Cards, targets: RangeInclusive<u32>) -> impl Iterator<Item = Puzzle<'_>> {
        self.solve_within(cards, targets, Tier::Any)
    }

    /// Like [`HandSolver::solve`], by the ways of a tier alone.
    pub fn solve_within(
        &mut self,
        cards: Cards,
        targets: RangeInclusive<u32>,
        tier: Tier,
    ) -> impl Iterator<Item = Puzzle<'_>> {
        self.sweep.run(cards, targets);
        self.ranking.run(cards, &self.sweep, tier);
        self.ranking.puzzles()
    }

    /// The same solutions with their targets, in no useful order and with no difficulty. Weighing the ways
    /// is most of the work of [`HandSolver::solve`], and this leaves it out.
    pub fn list(&mut self, cards: Cards, targets: RangeInclusive<u32>) -> impl Iterator<Item = (u32, Spelling)> {
        self.sweep.run(cards, targets);
        let (sweep, mut seen) = (&self.sweep, [false; ALL_FORMS]);
        let speller = Speller::new(sweep);
        let is_new = move |hit: &&Hit| !std::mem::replace(&mut seen[usize::from(sweep.core(hit.form))], true);
        sweep.hits().iter().filter(is_new).map(move |hit| {
            let last = FORMS.ways_to(hit.form)[0];
            (hit.target.into(), speller.spell(last, FORMS.ways_to(last.left.max(last.right))[0]))
        })
    }
}

impl Puzzle<'_> {
    pub fn why(&self) -> Option<Why> {
        Why::of_easiest(&self.solutions.first()?.read()?)
    }

    pub fn solved(&self, want: Want) -> Solved {
        let wanted = self.solutions.iter().take(if want == Want::One { 1 } else { usize::MAX });
        Solved {
            // Read from the text, as the database's answers are, so that both give the same steps.
            solutions: wanted.filter_map(|spelling| spelling.read()).collect(),
            needs_fractions: self.needs_fractions,
            difficulty: self.difficulty,
        }
    }
}

pub(super) fn solve(cards: Cards, target: u32, tier: Tier, want: Want) -> Solved {
    let mut solver = HandSolver::default();
    let puzzle = solver.solve_within(cards, target..=target, tier).next();
    puzzle.map_or_else(Solved::default, |puzzle| puzzle.solved(want))
}
