//! Compares the database, as its public views show it, with the brute-force solver.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::verify_rewind::{RewindFault, verify_rewind};
use super::{Database, DatabaseError, Location, Progress};
use crate::math::{Cards, Expr, Hand, Rank, Rules, Target, Value};
use crate::solver::four::HandSolver;
use crate::solver::reference::{self, brute};
use crate::solver::{Core, Cores, Difficulty, Summary, Tier, Why};

#[derive(Debug, Default)]
pub struct Verified {
    pub puzzles: usize,
    pub solutions: usize,
    pub rewind_lines: usize,
    pub differences: Vec<Difference>,
}

#[derive(Debug)]
pub struct Difference {
    pub cards: Cards,
    /// `None` for a row that holds every target.
    pub target: Option<Target>,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("the row is missing")]
    MissingRow,
    #[error("the row does not match its checksum")]
    Altered,
    #[error("the game reads other solutions than the view shows")]
    Unlisted,
    #[error("{0:?} is not a solution")]
    Wrong(String),
    #[error("{0} repeats an earlier solution")]
    Repeated(Expr),
    #[error("the solution {0} is missing")]
    MissingSolution(Expr),
    #[error("solution_count is {stored}, but brute force finds {found}")]
    Count { stored: i64, found: usize },
    #[error("needs_fractions should be {0}")]
    NeedsFractions(u8),
    #[error("seconds and level don't fit the puzzle")]
    Difficulty,
    #[error("{column} should be {should_be}")]
    Trait { column: &'static str, should_be: &'static str },
    #[error("the solution count or the time under the rules {0} is wrong")]
    UnderRules(Rules),
    #[error("with {0} protected, {1}")]
    Rewind(Rank, RewindFault),
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target {
            Some(target) => write!(f, "{} = {target}: {}", self.cards, self.fault),
            None => write!(f, "{}: {}", self.cards, self.fault),
        }
    }
}

/// Never changes the file.
pub fn verify(location: &Location, on_progress: &(dyn Fn(Progress) + Sync)) -> Result<Verified, DatabaseError> {
    let database = Database::open(location)?;
    let integrity: rusqlite::Result<String> =
        database.connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0));
    match integrity.map_err(|cause| database.damaged(cause))?.as_str() {
        "ok" => {}
        complaint => return Err(database.damaged(complaint)),
    }

    let hands: Vec<Cards> = Cards::all(Rank::KING).collect();
    let done = AtomicUsize::new(0);
    let parts = hands.par_chunks(26).map(|chunk| {
        let (database, mut verified) = (Database::open(location)?, Verified::default());
        for &cards in chunk {
            verify_hand(&database, cards, &mut verified).map_err(|cause| database.damaged(cause))?;
            on_progress(Progress { done: done.fetch_add(1, Ordering::Relaxed) + 1, total: hands.len() });
        }
        Ok(verified)
    });
    parts.try_reduce(Verified::default, |mut all, part| {
        all.puzzles += part.puzzles;
        all.solutions += part.solutions;
        all.rewind_lines += part.rewind_lines;
        all.differences.extend(part.differences);
        Ok(all)
    })
}

/// What the views say of one puzzle.
struct Stored {
    solution_count: i64,
    needs_fractions: bool,
    seconds: Option<f64>,
    level: Option<String>,
    expressions: Vec<String>,
    /// `add_sub`, `no_div`, `whole` and `why`.
    traits: Option<([bool; 3], Option<String>)>,
}

/// What brute force says of it.
#[derive(Default)]
struct Found {
    solutions: BTreeMap<Option<Core>, Expr>,
    /// For each solution, the first tier that has an expression of it.
    tiers: BTreeMap<Option<Core>, Tier>,
}

impl Found {
    fn count_within(&self, tier: Tier) -> usize {
        self.tiers.values().filter(|&&needed| needed <= tier).count()
    }
}

fn verify_hand(database: &Database, cards: Cards, verified: &mut Verified) -> rusqlite::Result<()> {
    let mut stored = read_views(database, cards)?;
    let mut cores = Cores::default();
    let mut found = BTreeMap::<i128, Found>::new();
    let mut stack = Vec::new();
    brute::each_whole_result(cards.into(), Rules::CLASSIC, |result, postfix| {
        if (1..=i128::from(Target::LAST_STORED)).contains(&result)
            && let Some(expr) = Expr::from_postfix(postfix)
        {
            let (found, core) = (found.entry(result).or_default(), cores.of(&expr));
            found.solutions.entry(core).or_insert(expr);
            let needed = found.tiers.entry(core).or_insert(Tier::Any);
            // The tiers are nested, so the first that refuses the expression ends the search.
            let lower = Tier::ALL[..*needed as usize].iter().rev().copied();
            let allowing = lower.take_while(|tier| reference::evaluate(postfix, tier.rules(), &mut stack).is_some());
            *needed = allowing.last().unwrap_or(*needed);
        }
    });
    verify_rewind(database, cards, |target| found.contains_key(&target.get().into()), verified)?;
    verify_profile(database, cards, &found, verified);
    let mut solver = HandSolver::default();
    let live = solver.solve(cards, 1..=Target::LAST_STORED);
    let live = BTreeMap::from_iter(live.map(|puzzle| (puzzle.target as i32, (puzzle.why(), puzzle.difficulty))));
    let listing = database.listing(cards, |listing| Some(listing.to_owned()));
    if listing.is_none() {
        verified.differences.push(Difference { cards, target: None, fault: Fault::Altered });
    }
    let mut lines = listing.as_deref().map(str::lines);
    for target in Target::stored() {
        let line = lines.as_mut().map(Iterator::next);
        let faults = match stored.remove(&target.get()) {
            None => vec![Fault::MissingRow],
            Some(stored) => {
                verified.puzzles += 1;
                verified.solutions += stored.expressions.len();
                let found = found.remove(&target.get().into()).unwrap_or_default();
                let (why, difficulty) = live.get(&target.get()).copied().unwrap_or_default();
                let is_listed = line.is_none_or(|line| line == Some(&stored.expressions.join(" ")));
                let mut faults = compare_traits(&stored, &found, why);
                faults.extend(compare(cards.into(), target, stored, found, difficulty, &mut cores));
                if faults.is_empty() && !is_listed { vec![Fault::Unlisted] } else { faults }
            }
        };
        verified.differences.extend(faults.into_iter().map(|fault| Difference { cards, target: Some(target), fault }));
    }
    Ok(())
}

/// What dealing and `find` read. Brute force has no times, so those are compared with the fast solver's.
fn verify_profile(database: &Database, cards: Cards, found: &BTreeMap<i128, Found>, verified: &mut Verified) {
    let Some(profile) = database.profile(cards) else {
        return verified.differences.push(Difference { cards, target: None, fault: Fault::Altered });
    };
    let mut solver = HandSolver::default();
    for tier in Tier::ALL {
        let puzzles = solver.solve_within(cards, 1..=Target::LAST_STORED, tier);
        let live = BTreeMap::from_iter(puzzles.map(|puzzle| (puzzle.target as i32, Summary::from(&puzzle))));
        for target in Target::stored() {
            let count = found.get(&target.get().into()).map_or(0, |found| found.count_within(tier));
            let right =
                Summary { solution_count: count as u32, ..live.get(&target.get()).copied().unwrap_or_default() };
            if profile.summary(target, tier) != Some(right) {
                let fault = Fault::UnderRules(tier.rules());
                verified.differences.push(Difference { cards, target: Some(target), fault });
            }
        }
    }
}

fn read_views(database: &Database, cards: Cards) -> rusqlite::Result<BTreeMap<i32, Stored>> {
    let mut puzzles = database.connection.prepare_cached(include_str!("sql/public_puzzles.sql"))?;
    let rows = puzzles.query_map(cards.numbers(), |row| {
        let (target, solution_count, needs_fractions, seconds, level) = row.try_into()?;
        Ok((target, Stored { solution_count, needs_fractions, seconds, level, expressions: Vec::new(), traits: None }))
    })?;
    let mut stored = rows.collect::<rusqlite::Result<BTreeMap<i32, Stored>>>()?;
    let mut solutions = database.connection.prepare_cached(include_str!("sql/public_solutions.sql"))?;
    for row in solutions.query_map(cards.numbers(), |row| row.try_into())? {
        let (target, expression): (i32, String) = row?;
        stored.entry(target).and_modify(|puzzle| puzzle.expressions.push(expression));
    }
    let mut traits = database.connection.prepare_cached(include_str!("sql/public_traits.sql"))?;
    for row in traits.query_map(cards.numbers(), |row| row.try_into())? {
        let (target, add_sub, no_div, whole, why): (i32, _, _, _, _) = row?;
        stored.entry(target).and_modify(|puzzle| puzzle.traits = Some(([add_sub, no_div, whole], why)));
    }
    Ok(stored)
}

fn compare_traits(stored: &Stored, found: &Found, right: Option<Why>) -> Vec<Fault> {
    // A missing row is reported once for its hand.
    let Some((solvable, why)) = &stored.traits else { return Vec::new() };
    let mut faults = Vec::new();
    for ((column, tier), &solvable) in ["add_sub", "no_div", "whole"].into_iter().zip(Tier::ALL).zip(solvable) {
        if solvable != (found.count_within(tier) > 0) {
            faults.push(Fault::Trait { column, should_be: if solvable { "0" } else { "1" } });
        }
    }
    let right = right.map(Why::name);
    if why.as_deref() != right {
        faults.push(Fault::Trait { column: "why", should_be: right.unwrap_or("null") });
    }
    faults
}

fn compare(
    hand: Hand,
    target: Target,
    stored: Stored,
    mut found: Found,
    difficulty: Option<Difficulty>,
    cores: &mut Cores,
) -> Vec<Fault> {
    let mut faults = Vec::new();
    let count = found.solutions.len();
    if stored.solution_count != count as i64 {
        faults.push(Fault::Count { stored: stored.solution_count, found: count });
    }
    let needs_fractions = count > 0 && found.count_within(Tier::Whole) == 0;
    if stored.needs_fractions != needs_fractions {
        faults.push(Fault::NeedsFractions(needs_fractions.into()));
    }
    let (seconds, level) = difficulty.map(|it| (it.seconds(), it.level().name())).unzip();
    if (stored.seconds, stored.level.as_deref()) != (seconds, level) || level.is_some() != (count > 0) {
        faults.push(Fault::Difficulty);
    }
    for text in stored.expressions {
        let solves = |expr: &Expr| {
            expr.value() == Ok(Value::from(target)) && Hand::new(&expr.numbers()).map(Hand::sorted) == Ok(hand)
        };
        match text.parse().ok().filter(solves) {
            None => faults.push(Fault::Wrong(text)),
            Some(expr) if found.solutions.remove(&cores.of(&expr)).is_none() => faults.push(Fault::Repeated(expr)),
            Some(_) => {}
        }
    }
    faults.extend(found.solutions.into_values().map(Fault::MissingSolution));
    faults
}
