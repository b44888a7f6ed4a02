//! Applies a query to one hand after another.

use rustc_hash::FxHashMap;

use super::query::Candidate;
use super::{Found, Need, Query, Row, Solvability};
use crate::math::{Ops, Ranks, Rules, Target};
use crate::solver::four::{HandSolver, Spelling};
use crate::solver::{
    self, Grader, Profiles, Spelled, StoredAnswers, StoredPuzzle, Summary, Technique, Tier, Want, Why,
};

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
    fn fits(self, cards: Ranks, target: Target, summary: Summary, why: impl FnOnce() -> Option<Why>) -> bool {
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
        let (four, graders) = Default::default();
        Survey { filter: Filter { query, profiles }, targets, four, graders }
    }

    pub fn find(&mut self, (cards, side): Candidate) -> Vec<Found> {
        let (filter, rules) = (self.filter, self.filter.query.rules);
        let found = |target, summary| Found { cards, target, summary, side };
        // A profile has the kinds under the classic rules alone.
        let profiles = filter.profiles.filter(|_| filter.query.kinds.is_empty() || rules.allows_every_step());
        let Some(profile) = profiles.and_then(|profiles| profiles.of(cards, rules)) else {
            let mut found = Vec::new();
            self.rows((cards, side), |row| found.push(row.found));
            return found;
        };
        let summaries =
            self.targets.iter().filter_map(|&target| Some((target, profile.summary(target, Tier::of(rules))?)));
        let fitting =
            summaries.filter(|&(target, summary)| filter.fits(cards, target, summary, || profile.why(target)));
        fitting.map(|(target, summary)| found(target, summary)).collect()
    }

    /// Gives a puzzle its solutions.
    pub fn row(&self, found: Found, stored: Option<&StoredAnswers>, visit: impl FnOnce(Row<'_>)) {
        let (hand, rules, live) = (found.cards.into(), self.filter.query.rules, &mut None);
        let answer = match stored.zip(StoredPuzzle::under(hand, found.target, rules)) {
            Some((stored, puzzle)) => stored.get(puzzle),
            None => live.insert(Spelled::from(&solver::solve_under(hand, found.target, rules, Want::All))).as_deref(),
        };
        visit(Row { found, solutions: &Vec::from_iter(answer.as_bytes()) });
    }

    pub fn rows(&mut self, (cards, side): Candidate, mut visit: impl FnMut(Row<'_>)) {
        let (filter, rules) = (self.filter, self.filter.query.rules);
        let four = rules.values_of_cards(cards).four().filter(|_| !rules.some);
        let first_tabled = four.map_or(self.targets.len(), |_| self.targets.partition_point(|target| target.get() < 1));
        let (searched, tabled) = self.targets.split_at(first_tabled);
        for &target in searched {
            let mut solved = solver::solve_by_search(cards.into(), target, rules, Want::All);
            if solved.is_solvable() {
                let grader = self.graders.entry(target).or_insert_with(|| Grader::new(target, rules));
                solved.difficulty = grader.difficulty(cards);
            }
            let summary = Summary::from(&solved);
            if filter.fits(cards, target, summary, || Why::of(&solved)) {
                let found = Found { cards, target, summary, side };
                visit(Row { found, solutions: &Vec::from_iter(Spelled::from(&solved).as_deref().as_bytes()) });
            }
        }
        // One pass serves all the targets of four cards.
        let (Some(four), Some(first), Some(last)) = (four, tabled.first(), tabled.last()) else { return };
        let [first, last] = [first, last].map(|target| target.get().unsigned_abs());
        let mut puzzles = self.four.solve_within(four, first..=last, Tier::of(rules));
        let (mut next, mut solutions) = (puzzles.next(), Vec::new());
        for &target in tabled {
            let goal = target.get().unsigned_abs();
            while next.as_ref().is_some_and(|puzzle| puzzle.target < goal) {
                next = puzzles.next();
            }
            let puzzle = next.as_ref().filter(|puzzle| puzzle.target == goal);
            let summary = puzzle.map(Summary::from).unwrap_or_default();
            if filter.fits(cards, target, summary, || puzzle?.why()) {
                solutions.clear();
                solutions.extend(puzzle.map_or(&[][..], |puzzle| puzzle.solutions).iter().map(Spelling::as_bytes));
                visit(Row { found: Found { cards, target, summary, side }, solutions: &solutions });
            }
        }
    }
}
