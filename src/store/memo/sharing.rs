//! The memo's side of a sync. One solution is all that travels of an entry, since nothing else in it could be checked.

use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Key, Memo, MemoError, Remembered};
use crate::math::{Expr, Hand, Style, Target};
use crate::puzzle::check;
use crate::solver;

/// How far a memo has been read. One that was made again is read from its start.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    file: String,
    seq: i64,
}

/// Some solutions, where they end, and whether any follow.
#[derive(Debug, Default)]
pub struct Batch {
    pub solutions: Vec<Box<RawValue>>,
    pub end: Place,
    pub more: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Learnt {
    pub new: u32,
    pub rejected: u32,
}

#[derive(Serialize, Deserialize)]
struct SharedSolution {
    cards: Vec<u32>,
    target: i64,
    solution: String,
}

impl Memo {
    /// Up to `limit` solutions after a place, without those that came from `except_origin`.
    pub(crate) fn after(&self, place: &Place, except_origin: Option<i64>, limit: usize) -> Result<Batch, MemoError> {
        if !self.path.exists() {
            return Ok(Batch::default());
        }
        self.read(|file| {
            let id: String = file.query_row("SELECT id FROM identity", [], |row| row.get(0))?;
            let seq = if id == place.file { place.seq } else { 0 };
            let mut batch = Batch { end: Place { file: id, seq }, ..Batch::default() };
            let sql = "SELECT hand, target, solver_version, seq, origin FROM memo WHERE seq > ?1 ORDER BY seq";
            let mut statement = file.prepare(sql)?;
            let mut rows = statement.query([seq])?;
            while let Some(row) = rows.next()? {
                if batch.solutions.len() == limit {
                    batch.more = true;
                    break;
                }
                batch.end.seq = row.get("seq")?;
                if except_origin.is_none() || row.get::<_, Option<i64>>("origin")? != except_origin {
                    batch.solutions.extend(shared_solution(file, row));
                }
            }
            Ok(batch)
        })
    }

    /// Remembers those that are right.
    pub(crate) fn learn(&self, solutions: &[Box<RawValue>], origin: i64) -> Result<Learnt, MemoError> {
        let verified = |json: &RawValue| serde_json::from_str(json.get()).ok().and_then(SharedSolution::verified);
        let right = Vec::from_iter(solutions.iter().filter_map(|json| verified(json)));
        let rejected = (solutions.len() - right.len()) as u32;
        if right.is_empty() {
            return Ok(Learnt { new: 0, rejected });
        }
        self.write(|file| {
            let mut new = 0;
            for (key, entry) in &right {
                if key.read(file)?.is_none() {
                    key.write(file, entry, Some(origin))?;
                    new += 1;
                }
            }
            Ok(Learnt { new, rejected })
        })
    }
}

fn shared_solution(file: &Connection, row: &Row<'_>) -> Option<Box<RawValue>> {
    let (hand, target, solver_version): (String, i64, u32) = row.try_into().ok()?;
    let cards = hand.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let key = Key { hand: Hand::new(&cards).ok()?, target: Target::new(target).ok()?, solver_version };
    let remembered = key.read(file).ok()?.filter(|_| solver_version == solver::VERSION)?;
    let solution = remembered.solutions.first()?.print(Style::Full).to_string();
    to_raw_value(&SharedSolution { cards, target, solution }).ok()
}

impl SharedSolution {
    fn verified(self) -> Option<(Key, Remembered)> {
        let (hand, target) = (Hand::new(&self.cards).ok()?, Target::new(self.target).ok()?);
        // Of the answers that can be correct, only an expression is a solution.
        let solution: Expr = self.solution.parse().ok()?;
        let key = Key { hand, target, solver_version: solver::VERSION };
        let entry = Remembered { solutions: vec![solution], complete: false };
        check(hand, target, &self.solution).is_correct().then_some((key, entry))
    }
}
