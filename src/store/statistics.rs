//! What `stats` and the Statistics screen report.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Library;
pub use super::boards::RewindStatistics;
use super::solutions::Database;
use crate::game::Lookup;
use crate::math::{Cards, Rank, Ranks, Rules, Target};
use crate::solver::four::HandSolver;
use crate::solver::{self, Level, Summary, Want, Why};

/// How many of the hands with most solutions are listed.
const RICHEST_LISTED: usize = 10;

/// This is also the JSON of `stats`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Statistics {
    pub target: Target,
    pub max_card: Rank,
    pub hands: usize,
    pub solvable: usize,
    pub solvable_share: f64,
    pub solutions: u32,
    pub needs_fractions: usize,
    /// Of the `deals` of four cards from a deck with four of each rank in play, those that are solvable.
    pub solvable_deals: u32,
    pub deals: u32,
    pub deal_probability: f64,
    /// From one solution to the most that any hand has.
    pub by_solution_count: Vec<HandsWithCount>,
    pub by_level: BTreeMap<Level, usize>,
    /// The same hands by the reason for their level; only the reasons that occur.
    pub by_why: BTreeMap<Why, usize>,
    pub fraction_hands: Vec<Cards>,
    pub most_solutions: Vec<RichHand>,
    /// For the targets 1 to 100.
    pub by_target: Vec<TargetCount>,
    pub rewind: RewindStatistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct HandsWithCount {
    pub solutions: u32,
    pub hands: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RichHand {
    pub cards: Cards,
    pub solutions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct TargetCount {
    pub target: Target,
    pub solvable: usize,
}

#[doc(hidden)]
impl Library {
    pub fn statistics(&self, target: Target, max_card: Rank) -> Statistics {
        let summary = |cards: Cards| Summary::from(&self.solved(cards.into(), target, Rules::CLASSIC, Want::All));
        let all = Vec::from_iter(Cards::all(max_card).map(|cards| (cards, summary(cards))));
        let mut solvable: Vec<_> = all.iter().filter(|(_, summary)| summary.solution_count > 0).collect();
        let fraction_hands: Vec<Cards> =
            solvable.iter().filter(|(_, summary)| summary.needs_fractions).map(|(cards, _)| *cards).collect();
        solvable.sort_by_key(|(_, summary)| Reverse(summary.solution_count));

        let counts = || solvable.iter().map(|(_, summary)| summary.solution_count);
        let levels = || solvable.iter().filter_map(|(_, summary)| Some(summary.difficulty?.level()));
        let rated: Vec<Cards> = all.iter().filter_map(|(cards, summary)| summary.difficulty.map(|_| *cards)).collect();
        let deals: u32 = all.iter().map(|(cards, _)| Ranks::from(*cards).deals()).sum();
        let solvable_deals: u32 = solvable.iter().map(|(cards, _)| Ranks::from(*cards).deals()).sum();
        let richest = solvable.iter().take(RICHEST_LISTED);
        let by_target = self.solvable_by_target(max_card);
        let unsolvable = by_target.iter().map(|count| all.len() - count.solvable).sum();
        Statistics {
            target,
            max_card,
            hands: all.len(),
            solvable: solvable.len(),
            solvable_share: solvable.len() as f64 / all.len() as f64,
            solutions: counts().sum(),
            needs_fractions: fraction_hands.len(),
            solvable_deals,
            deals,
            deal_probability: f64::from(solvable_deals) / f64::from(deals),
            by_solution_count: (1..=counts().max().unwrap_or(0))
                .map(|solutions| HandsWithCount {
                    solutions,
                    hands: counts().filter(|&count| count == solutions).count(),
                })
                .collect(),
            by_level: Level::ALL.map(|level| (level, levels().filter(|&found| found == level).count())).into(),
            by_why: self.count_reasons(&rated, target),
            fraction_hands,
            most_solutions: richest
                .map(|&&(cards, summary)| RichHand { cards, solutions: summary.solution_count })
                .collect(),
            by_target,
            rewind: self.rewind_statistics(target, max_card, unsolvable),
        }
    }

    fn count_reasons(&self, hands: &[Cards], target: Target) -> BTreeMap<Why, usize> {
        let stored =
            |database: &Database| hands.iter().map(|&cards| database.solved(cards, target, Want::One)).collect();
        let live = || hands.iter().map(|&cards| solver::solve(cards.into(), target, Want::One)).collect();
        let solved: Vec<_> = target.is_stored().then(|| self.with_database(stored)).flatten().unwrap_or_else(live);
        let mut counts = BTreeMap::new();
        for why in solved.iter().filter_map(Why::of) {
            *counts.entry(why).or_default() += 1;
        }
        counts
    }

    fn solvable_by_target(&self, max_card: Rank) -> Vec<TargetCount> {
        let blank = || Target::stored().map(|target| TargetCount { target, solvable: 0 }).collect::<Vec<_>>();
        let stored = self.with_database(|database| {
            let mut counts = blank();
            let targets = counts[0].target..=counts[counts.len() - 1].target;
            for cards in Cards::all(max_card) {
                let mut index = 0;
                database.summaries(cards, targets.clone(), |summary| {
                    counts[index].solvable += usize::from(summary.solution_count > 0);
                    index += 1;
                })?;
            }
            Ok(counts)
        });
        stored.unwrap_or_else(|| {
            let (mut counts, mut solver) = (blank(), HandSolver::default());
            for cards in Cards::all(max_card) {
                let made: BTreeSet<u32> =
                    solver.list(cards, 1..=Target::LAST_STORED).map(|(target, _)| target).collect();
                made.into_iter().for_each(|target| counts[target as usize - 1].solvable += 1);
            }
            counts
        })
    }
}
