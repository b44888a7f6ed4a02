//! Applies a query to one hand after another.

use rustc_hash::FxHashMap;

use super::query::Candidate;
use super::{Found, Need, Query, Row, Solvability};
use crate::math::{Ops, Ranks, Rules, Target};
use crate::solver::four::HandSolver;
use crate::solver::{self, Grader, Profiles, Solved, Summary, Technique, Tier, Want, Why};

pub(super) struct Survey<'a> {
    filter: Filter<'a>,
    /// Ascending, each once.
    targets: Vec<Target>,
    four: Box<HandSolver>,
    graders: FxHashMap<Target, Grader>,
}

#[derive(Clone, Copy)]
struct Filter<'a> {
    query: &'a Query,
    profiles: Option<&'a Profiles>,
}

impl Filter<'_> {
    /// `why` is asked only if it matters.
    fn keeps(self, cards: Ranks, target: Target, summary: Summary, why: impl FnOnce() -> Option<Why>) -> bool {
        let Query { solvability, levels, solutions, needs, kinds, techniques, rules, .. } = self.query;
        if summary.solution_count == 0 {
            return *solvability != Solvability::Solvable;
        }
        *solvability != Solvability::Unsolvable
            && (levels.is_empty() || summary.difficulty.is_some_and(|difficulty| levels.contains(&difficulty.level())))
            && solutions.as_ref().is_none_or(|counts| counts.contains(&summary.solution_count))
            && needs.is_none_or(|need| self.needs(cards, target, summary, need))
            && (kinds.is_empty() || why().is_some_and(|why| kinds.contains(&why)))
            && (techniques.is_empty()
                || Technique::needed(cards.into(), target, *rules).is_some_and(|it| techniques.contains(&it)))
    }

    /// A solution's spelling can't tell: `1 1 1 10 = 10` is easiest with a division that it doesn't need.
    fn needs(self, cards: Ranks, target: Target, summary: Summary, need: Need) -> bool {
        let ops = match need {
            Need::Fraction => return summary.needs_fractions,
            Need::Division if self.query.rules.ops != Ops::All => return false,
            Need::Division => Ops::NoDiv,
            Need::Multiplication => Ops::AddSub,
        };
        !is_solvable(self.profiles, cards, target, Rules { ops, ..self.query.rules })
    }
}

pub(super) fn is_solvable(profiles: Option<&Profiles>, cards: Ranks, target: Target, rules: Rules) -> bool {
    match profiles.and_then(|profiles| profiles.of(cards, rules)?.summary(target, Tier::of(rules))) {
        Some(summary) => summary.solution_count > 0,
        None => solver::is_solvable_under(cards.into(), target, rules),
    }
}

impl<'a> Survey<'a> {
    pub fn new(query: &'a Query, profiles: Option<&'a Profiles>) -> Survey<'a> {
        let mut targets = query.targets.clone();
        targets.sort_unstable();
        targets.dedup();
        Survey { filter: Filter { query, profiles }, targets, four: Box::default(), graders: FxHashMap::default() }
    }

    pub fn find(&mut self, (cards, side): Candidate) -> Vec<Found> {
        let (filter, rules) = (self.filter, self.filter.query.rules);
        let found = |target, summary| Found { cards, target, summary, side };
        // A profile has the kinds under the classic rules alone.
        let profiles = filter.profiles.filter(|_| filter.query.kinds.is_empty() || rules.allows_every_step());
        let Some(profile) = profiles.and_then(|profiles| profiles.of(cards, rules)) else {
            return self.rows((cards, side)).iter().map(|row| found(row.target, Summary::from(&row.solved))).collect();
        };
        let summaries =
            self.targets.iter().filter_map(|&target| Some((target, profile.summary(target, Tier::of(rules))?)));
        let kept = summaries.filter(|&(target, summary)| filter.keeps(cards, target, summary, || profile.why(target)));
        kept.map(|(target, summary)| found(target, summary)).collect()
    }

    pub fn rows(&mut self, (cards, side): Candidate) -> Vec<Row> {
        let (filter, rules) = (self.filter, self.filter.query.rules);
        let four = rules.values_of_cards(cards).four().filter(|_| !rules.some);
        let first_tabled = four.map_or(self.targets.len(), |_| self.targets.partition_point(|target| target.get() < 1));
        let (searched, tabled) = self.targets.split_at(first_tabled);
        let mut rows = Vec::new();
        for &target in searched {
            let mut solved = solver::solve_by_search(cards.into(), target, rules, Want::All);
            if solved.is_solvable() {
                let grader = self.graders.entry(target).or_insert_with(|| Grader::new(target, rules));
                solved.difficulty = grader.difficulty(cards);
            }
            if filter.keeps(cards, target, Summary::from(&solved), || Why::of(&solved)) {
                rows.push(Row { cards, target, side, solved });
            }
        }
        // One pass serves all the targets of four cards.
        let (Some(four), Some(first), Some(last)) = (four, tabled.first(), tabled.last()) else { return rows };
        let [first, last] = [first, last].map(|target| target.get().unsigned_abs());
        let mut puzzles = self.four.solve_within(four, first..=last, Tier::of(rules)).peekable();
        for &target in tabled {
            let goal = target.get().unsigned_abs();
            while puzzles.next_if(|puzzle| puzzle.target < goal).is_some() {}
            let puzzle = puzzles.next_if(|puzzle| puzzle.target == goal);
            if filter.keeps(cards, target, puzzle.as_ref().map(Summary::from).unwrap_or_default(), || puzzle?.why()) {
                let solved = puzzle.map_or_else(Solved::default, |puzzle| puzzle.solved(Want::All));
                rows.push(Row { cards, target, side, solved });
            }
        }
        rows
    }
}
