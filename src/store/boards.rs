//! What the library knows of Parallel worlds and Time rewind.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Library;
use super::solutions::{Database, DatabaseError};
use crate::game::{BoardDeal, NoSuchBoard, ParallelDealer, Puzzle, RewindCensus, RewindDealer, TableLine};
use crate::math::{Cards, Rank, Target};
use crate::solver::{Level, Want};

/// What one rewind and one protected card add, over the targets 1 to 100.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct RewindStatistics {
    /// Pairs of a hand and a target with no ordinary solution.
    pub unsolvable: usize,
    /// Those of them that some protected card wins.
    pub rescued: usize,
    /// The hands rescued for the target asked about, if that is from 1 to 100.
    pub rescued_for_target: Option<usize>,
    /// A hand, a protected card and a target that need the rewind.
    pub puzzles: usize,
    pub by_merges: BTreeMap<usize, usize>,
    pub by_level: BTreeMap<Level, usize>,
}

#[doc(hidden)]
impl Library {
    pub fn parallel_dealer(&self, target: Target, max_card: Rank, seed: u64) -> ParallelDealer {
        let pool = self.rated(target, max_card).into_iter().map(|(cards, difficulty)| (cards, difficulty.level()));
        ParallelDealer::new(target, max_card, pool, seed)
    }

    pub fn deal_rewind(&self, dealer: &mut RewindDealer, level: Option<Level>) -> Result<BoardDeal, NoSuchBoard> {
        dealer.deal(level, |cards, target| {
            let stored = |database: &Database| {
                let win = database.rewind_wins(cards)?.into_iter().find(|win| win.0 == target);
                win.map(|(_, line)| database.rewind_line(line)).transpose()
            };
            let stored = target.is_stored().then(|| self.with_database(stored)).flatten();
            stored.unwrap_or_else(|| TableLine::search(cards, target))
        })
    }

    /// A best line and the level of any puzzle for the board.
    pub fn solve_board(&self, puzzle: Puzzle) -> BoardDeal {
        BoardDeal::solve(puzzle, |cards| {
            Some(self.solve(cards.into(), puzzle.target(), Want::One).solved.difficulty?.level())
        })
    }

    pub(super) fn rewind_statistics(&self, target: Target, max_card: Rank, unsolvable: usize) -> RewindStatistics {
        let tally =
            self.with_database(|database| Tally::stored(database, max_card)).unwrap_or_else(|| Tally::live(max_card));
        let mut statistics = RewindStatistics {
            unsolvable,
            rescued: tally.rescued.values().map(|targets| targets.count_ones() as usize).sum(),
            rescued_for_target: target
                .is_stored()
                .then(|| tally.rescued.values().filter(|&targets| targets >> target.get() & 1 == 1).count()),
            ..RewindStatistics::default()
        };
        for (TableLine { line, level }, uses) in tally.lines {
            statistics.puzzles += uses;
            *statistics.by_merges.entry(line.merges()).or_default() += uses;
            *statistics.by_level.entry(level).or_default() += uses;
        }
        statistics
    }
}

#[derive(Default)]
struct Tally {
    /// For each sorted hand, the targets that a rewind wins, as bits 1 to 100.
    rescued: FxHashMap<Cards, u128>,
    /// Lines, each with a number of puzzles that it wins.
    lines: Vec<(TableLine, usize)>,
}

impl Tally {
    fn stored(database: &Database, max_card: Rank) -> Result<Tally, DatabaseError> {
        let (mut tally, mut uses) = (Tally::default(), FxHashMap::default());
        for [a, b, c] in RewindCensus::triples(max_card) {
            for cards in (1..=max_card.get()).filter_map(Rank::new).map(|protected| Cards([protected, a, b, c])) {
                let wins = database.rewind_wins(cards)?;
                tally.rescue(cards, wins.iter().map(|win| win.0));
                wins.into_iter().for_each(|(_, line)| *uses.entry(line).or_default() += 1);
            }
        }
        let lines = uses.into_iter().map(|(line, uses)| Ok((database.rewind_line(line)?, uses)));
        Ok(Tally { lines: lines.collect::<Result<_, _>>()?, ..tally })
    }

    fn live(max_card: Rank) -> Tally {
        let (mut tally, census) = (Tally::default(), RewindCensus::default());
        let rows: Vec<_> =
            RewindCensus::triples(max_card).into_par_iter().flat_map_iter(|triple| census.rows(triple)).collect();
        for row in rows.into_iter().filter(|row| row.cards.highest() <= max_card) {
            tally.rescue(row.cards, row.wins.iter().map(|win| win.0));
            tally.lines.extend(row.wins.into_iter().map(|(_, win)| (win.into(), 1)));
        }
        tally
    }

    fn rescue(&mut self, cards: Cards, targets: impl Iterator<Item = Target>) {
        *self.rescued.entry(cards.sorted()).or_default() |= targets.fold(0, |set, target| set | 1 << target.get());
    }
}
