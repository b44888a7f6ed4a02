//! Compares the database, as its public views show it, with the brute-force solver.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::verify_rewind::{RewindFault, verify_rewind};
use super::{Database, DatabaseError, Location, Progress};
use crate::math::{Cards, Expr, Hand, Rank, Target, Value};
use crate::solver::reference::brute;
use crate::solver::{Core, Cores, Difficulty};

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
}

/// What brute force says of it.
#[derive(Default)]
struct Found {
    solutions: BTreeMap<Option<Core>, Expr>,
    has_whole_way: bool,
}

fn verify_hand(database: &Database, cards: Cards, verified: &mut Verified) -> rusqlite::Result<()> {
    let mut stored = read_views(database, cards)?;
    let mut cores = Cores::default();
    let mut found = BTreeMap::<i128, Found>::new();
    brute::each_whole_result(cards.into(), |result, postfix| {
        if (1..=i128::from(Target::LAST_STORED)).contains(&result)
            && let Ok(expr) = Expr::from_postfix(postfix)
        {
            let found = found.entry(result).or_default();
            found.has_whole_way = found.has_whole_way || !expr.uses_fraction();
            found.solutions.entry(cores.of(&expr)).or_insert(expr);
        }
    });
    verify_rewind(database, cards, |target| found.contains_key(&target.get().into()), verified)?;
    for target in Target::stored() {
        let mut faults = match stored.remove(&target.get()) {
            None => vec![Fault::MissingRow],
            Some(stored) => {
                verified.puzzles += 1;
                verified.solutions += stored.expressions.len();
                compare(
                    cards.into(),
                    target,
                    stored,
                    found.remove(&target.get().into()).unwrap_or_default(),
                    &mut cores,
                )
            }
        };
        if faults.is_empty() && database.summaries(cards, target..=target, drop).is_err() {
            faults.push(Fault::Altered);
        }
        verified.differences.extend(faults.into_iter().map(|fault| Difference { cards, target: Some(target), fault }));
    }
    Ok(())
}

fn read_views(database: &Database, cards: Cards) -> rusqlite::Result<BTreeMap<i32, Stored>> {
    let mut puzzles = database.connection.prepare_cached(include_str!("sql/public_puzzles.sql"))?;
    let rows = puzzles.query_map(cards.numbers(), |row| {
        let (target, solution_count, needs_fractions, seconds, level) = row.try_into()?;
        Ok((target, Stored { solution_count, needs_fractions, seconds, level, expressions: Vec::new() }))
    })?;
    let mut stored = rows.collect::<rusqlite::Result<BTreeMap<i32, Stored>>>()?;
    let mut solutions = database.connection.prepare_cached(include_str!("sql/public_solutions.sql"))?;
    for row in solutions.query_map(cards.numbers(), |row| row.try_into())? {
        let (target, expression): (i32, String) = row?;
        stored.entry(target).and_modify(|puzzle| puzzle.expressions.push(expression));
    }
    Ok(stored)
}

fn compare(hand: Hand, target: Target, stored: Stored, mut found: Found, cores: &mut Cores) -> Vec<Fault> {
    let mut faults = Vec::new();
    let count = found.solutions.len();
    if stored.solution_count != count as i64 {
        faults.push(Fault::Count { stored: stored.solution_count, found: count });
    }
    let needs_fractions = count > 0 && !found.has_whole_way;
    if stored.needs_fractions != needs_fractions {
        faults.push(Fault::NeedsFractions(needs_fractions.into()));
    }
    let level = stored.seconds.map(|seconds| Difficulty::from_hundredths((seconds * 100.0).round() as u32).level());
    if level.map(|level| level.name()) != stored.level.as_deref() || level.is_some() != (count > 0) {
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
