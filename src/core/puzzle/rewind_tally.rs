//! The Rewind table, added up.

use rustc_hash::FxHashMap;

use super::TableLine;
use crate::math::{Cards, Target};

#[derive(Default)]
pub struct RewindTally {
    /// For each sorted hand, the targets that a rewind wins, as bits 1 to 100.
    pub rescued: FxHashMap<Cards, u128>,
    /// Lines, each with a number of puzzles that it wins.
    pub lines: Vec<(TableLine, usize)>,
}

impl RewindTally {
    pub fn rescue(&mut self, cards: Cards, targets: impl Iterator<Item = Target>) {
        *self.rescued.entry(cards.sorted()).or_default() |= targets.fold(0, |set, target| set | 1 << target.get());
    }
}
