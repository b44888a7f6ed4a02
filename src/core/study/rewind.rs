//! What Time rewind adds to the solvable puzzles.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::{Found, Query, Solvability};
use crate::math::{Cards, Rank, Target};
use crate::puzzle::{CensusRow, Lookup, RewindCensus, RewindPuzzle, RewindTally, TableLine};
use crate::solver::Level;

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

impl RewindStatistics {
    pub(super) fn of(lookup: &dyn Lookup, target: Target, max_card: Rank, unsolvable: usize) -> RewindStatistics {
        let tally = lookup.rewind_tally(max_card).unwrap_or_else(|| live_tally(max_card));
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

/// A puzzle that needs its one rewind. The protected card comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RewindFound {
    pub puzzle: RewindPuzzle,
    pub level: Level,
}

impl Query {
    /// The puzzles of Time rewind that take so many merges at best, for four cards under the classic rules.
    /// The cards, the targets, the levels and the limit count; the other filters are for ordinary solutions.
    pub fn find_rewinds(&self, lookup: &dyn Lookup, merges: usize) -> Vec<RewindFound> {
        let unsolvable = Query { solvability: Solvability::Unsolvable, limit: None, ..self.clone() }.find(lookup);
        let puzzles = unsolvable.into_iter().flat_map(|Found { cards, target, .. }| {
            cards.four().into_iter().flat_map(with_each_card_first).map(move |cards| CensusRow::puzzle(cards, target))
        });
        let found = puzzles.filter_map(|puzzle| {
            let TableLine { line, level } = lookup.rewind_line(puzzle.cards, puzzle.target)?;
            let fits = line.merges() == merges && (self.levels.is_empty() || self.levels.contains(&level));
            fits.then_some(RewindFound { puzzle, level })
        });
        found.take(self.limit.unwrap_or(usize::MAX)).collect()
    }
}

/// Each rank of a sorted hand once, with the other cards still ascending.
fn with_each_card_first(Cards(sorted): Cards) -> impl Iterator<Item = Cards> {
    (0..sorted.len()).filter(move |&place| place == 0 || sorted[place] != sorted[place - 1]).map(move |place| {
        let mut cards = sorted;
        cards[..=place].rotate_right(1);
        Cards(cards)
    })
}

fn live_tally(max_card: Rank) -> RewindTally {
    let (mut tally, census) = (RewindTally::default(), RewindCensus::default());
    let rows: Vec<_> =
        RewindCensus::triples(max_card).into_par_iter().flat_map_iter(|triple| census.rows(triple)).collect();
    for row in rows.into_iter().filter(|row| row.cards.highest() <= max_card) {
        tally.rescue(row.cards, row.wins.iter().map(|win| win.0));
        tally.lines.extend(row.wins.into_iter().map(|(_, win)| (win.into(), 1)));
    }
    tally
}
