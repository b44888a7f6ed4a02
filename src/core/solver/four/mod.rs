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

use super::{Difficulty, Profile, Solved, Tier, Want, Why};
use crate::math::{Cards, Target};
use rank::Ranking;
use spell::Speller;
use sweep::Sweep;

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
        self.start(cards, targets, tier);
        self.ranking.run(cards, &self.sweep, tier);
        self.ranking.spell(&self.sweep)
    }

    /// Like [`HandSolver::solve_within`], without writing the solutions.
    pub(crate) fn rate(&mut self, cards: Cards, target: u32, tier: Tier) -> Option<Difficulty> {
        self.start(cards, target..=target, tier);
        self.ranking.run(cards, &self.sweep, tier);
        self.ranking.summaries().next()?.1.difficulty
    }

    /// The stored targets of a hand in every tier, and its puzzles among them under the classic rules.
    pub fn profile(&mut self, cards: Cards) -> (Profile, Vec<Puzzle<'_>>) {
        self.start(cards, 1..=Target::LAST_STORED, Tier::Any);
        let mut profile = Profile::default();
        for tier in Tier::ALL {
            self.ranking.run(cards, &self.sweep, tier);
            for (target, summary) in self.ranking.summaries() {
                profile.note(target, tier, summary);
            }
        }
        let puzzles = Vec::from_iter(self.ranking.spell(&self.sweep));
        for puzzle in &puzzles {
            profile.note_why(puzzle.target, puzzle.why());
        }
        (profile, puzzles)
    }

    fn start(&mut self, cards: Cards, targets: RangeInclusive<u32>, widest: Tier) {
        self.sweep.run(cards, targets);
        self.ranking.start(cards, &self.sweep, widest);
    }

    /// Those of `targets` that the hand makes, with repeats and in no useful order. Weighing the ways
    /// is most of the work of [`HandSolver::solve`], and this leaves it out.
    pub fn targets(&mut self, cards: Cards, targets: RangeInclusive<u32>) -> impl Iterator<Item = u32> {
        self.sweep.run(cards, targets);
        self.sweep.hits().iter().map(|hit| hit.target.into())
    }
}

impl Puzzle<'_> {
    pub fn why(&self) -> Option<Why> {
        Why::of_easiest(&self.solutions.first()?.read()?)
    }

    /// Appends the solutions, with a space between.
    pub fn append_to(&self, text: &mut Vec<u8>) {
        for solution in self.solutions {
            solution.append_to(text);
            text.push(b' ');
        }
        text.pop();
    }

    pub fn solved(&self, want: Want) -> Solved {
        let wanted = self.solutions.iter().take(if want == Want::One { 1 } else { usize::MAX });
        Solved {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rank;
    use crate::solver::Summary;

    #[test]
    fn a_profile_says_what_solving_each_puzzle_afresh_does() {
        let mut solver = HandSolver::default();
        for cards in Cards::all(Rank::KING).step_by(37) {
            let (profile, _) = solver.profile(cards);
            for (target, tier) in Target::stored().flat_map(|target| Tier::ALL.map(|tier| (target, tier))) {
                let solved = solve(cards, target.get().unsigned_abs(), tier, Want::All);
                assert_eq!(profile.summary(target, tier), Some(Summary::from(&solved)), "{cards} = {target}");
                assert!(tier != Tier::Any || profile.why(target) == Why::of(&solved), "{cards} = {target}");
            }
        }
    }
}
