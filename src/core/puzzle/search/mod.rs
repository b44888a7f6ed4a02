//! Winning lines on the board, from any position.

mod census;
mod chain;
mod feeding;
mod merges;
mod number;
mod parallel;
mod rewind;
mod twice;

pub use census::{CensusRow, RewindCensus};
pub(super) use twice::win_by_returning_twice;

use super::board::Layout;
use super::{Line, Move, Position};
use number::Fraction;

/// A winning line, with how hard its arithmetic is. The lesser of two is the better one to show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Win {
    pub swaps: u8,
    pub rewinds: u8,
    pub merges: u8,
    pub(super) effort: u32,
    pub line: Line,
}

impl Win {
    /// Whether every step gives a whole number that isn't negative.
    pub(super) fn is_gentle(self) -> bool {
        self.effort < number::NEGATIVE_EFFORT
    }

    /// This win, seen from one move earlier.
    fn after(mut self, first: Move, effort: u32) -> Win {
        match first {
            Move::Merge(_) => self.merges += 1,
            Move::Swap(..) => self.swaps += 1,
            Move::Rewind(_) => self.rewinds += 1,
        }
        Win { effort: self.effort + effort, line: Line::from(first).then(self.line), ..self }
    }
}

fn keep_better(best: &mut Option<Win>, found: Option<Win>) {
    if found.is_some() && (best.is_none() || found < *best) {
        *best = found;
    }
}

impl Position {
    /// The way to win from here with the fewest swaps or rewinds, then the fewest merges, then the gentlest
    /// arithmetic. The search is complete: `None` means that the position can't be won.
    pub fn best_win(&self) -> Option<Win> {
        self.best_win_within(u8::MAX)
    }

    /// The same, unless it takes more swaps.
    pub(super) fn best_win_within(&self, most_swaps: u8) -> Option<Win> {
        let target = Fraction::from(crate::math::Value::from(self.target()));
        match &self.layout {
            Layout::Single(board) if self.rules().some => merges::reach(board, self.target().into(), self.rules()),
            Layout::Single(board) => merges::finish_under(&board.map(Fraction::from), target, self.rules()),
            Layout::Parallel(boards) => {
                parallel::win(boards.map(|board| board.map(Fraction::from)), target, most_swaps)
            }
            Layout::Rewind { timeline, protected, rewinds } => {
                rewind::win(timeline.map(Fraction::from), *protected, *rewinds, target)
            }
        }
    }
}
