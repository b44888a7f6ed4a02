//! The Rewind table: one row for each hand and protected card, which refers to lines that many rows share.

use std::cmp::Reverse;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashMap;

use super::{Database, DatabaseError};
use crate::math::{Cards, Rank, Target};
use crate::puzzle::{CensusRow, RewindCensus, RewindTally, TableLine};
use crate::solver::Level;

/// A win is stored as `line * TARGET_SPAN + target`.
const TARGET_SPAN: u32 = 128;

/// `cards` has the protected card first.
fn hand_id(cards: Cards) -> u32 {
    super::hand_id(cards) * 16 + cards.0[0].get()
}

/// Signed, because SQLite then stores it in four bytes.
fn checksum(numbers: [u32; 3], text: &str) -> i32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(numbers.map(u32::to_le_bytes).as_flattened());
    hasher.update(text.as_bytes());
    hasher.finalize() as i32
}

/// The table while it is being built.
#[derive(Default)]
pub struct RewindTable {
    /// Each line once, numbered as it came. A copy in every win would double the build's memory.
    lines: FxHashMap<TableLine, u32>,
    rows: Vec<(u32, Vec<(Target, u32)>)>,
}

impl RewindTable {
    /// Rows come in any order; [`RewindTable::insert`] sorts them and numbers the lines afresh.
    pub fn search() -> RewindTable {
        let (census, table) = (RewindCensus::default(), Mutex::<RewindTable>::default());
        RewindCensus::triples(Rank::KING).into_par_iter().with_max_len(1).for_each(|triple| {
            let rows = census.rows(triple);
            table.lock().unwrap_or_else(PoisonError::into_inner).add(&rows);
        });
        table.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&mut self, rows: &[CensusRow]) {
        for row in rows {
            let wins = row.wins.iter().map(|&(target, win)| {
                let next = self.lines.len() as u32;
                (target, *self.lines.entry(win.into()).or_insert(next))
            });
            self.rows.push((hand_id(row.cards), wins.collect()));
        }
    }

    /// Says how many puzzles there are.
    pub fn insert(mut self, connection: &Connection) -> rusqlite::Result<usize> {
        // The commonest lines get the shortest numbers.
        let mut uses = vec![0u32; self.lines.len()];
        self.rows.iter().flat_map(|(_, wins)| wins).for_each(|&(_, number)| uses[number as usize] += 1);
        let by_uses = |(line, number)| (Reverse(uses[number as usize]), line, number);
        let mut lines = Vec::from_iter(self.lines.into_iter().map(by_uses));
        lines.sort_unstable();
        let mut line_ids = vec![0; lines.len()];
        lines.iter().zip(0..).for_each(|(&(.., number), id)| line_ids[number as usize] = id);
        self.rows.sort_unstable_by_key(|&(id, _)| id);

        // Only one thread can insert, so the others write the texts meanwhile.
        let win = |&(target, line): &(Target, u32)| line_ids[line as usize] * TARGET_SPAN + target.get().unsigned_abs();
        let text = |wins: &[_]| serde_json::to_string(&Vec::from_iter(wins.iter().map(win))).expect("numbers are JSON");
        let mut texts = Vec::new();
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| texts = self.rows.par_iter().map(|(id, wins)| (*id, text(wins))).collect());
            let mut insert_line = connection.prepare("INSERT INTO rewind_lines VALUES (?, ?, ?, ?, ?)")?;
            (0..).zip(lines).try_for_each(|(id, (_, TableLine { line, level }, _))| {
                let (merges, level, moves) = (line.merges() as u32, level as u32, line.to_string());
                insert_line.execute((id, merges, level, checksum([id, merges, level], &moves), moves)).map(drop)
            })
        })?;
        let mut insert_hand = connection.prepare("INSERT INTO rewind_hands VALUES (?, ?, ?)")?;
        for (id, text) in texts {
            insert_hand.execute((id, checksum([id, 0, 0], &text), text))?;
        }
        Ok(self.rows.iter().map(|(_, wins)| wins.len()).sum())
    }
}

/// The number of a line in the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LineId(u32);

impl Database {
    /// The targets that need the rewind, for a hand with its protected card first.
    pub fn rewind_wins(&self, cards: Cards) -> Result<Vec<(Target, LineId)>, DatabaseError> {
        let id = hand_id(cards);
        let read = |(stored, text): (i32, String)| {
            let wins: Vec<u32> = serde_json::from_str(&text).ok().filter(|_| stored == checksum([id, 0, 0], &text))?;
            let split = |win: u32| Some((Target::new((win % TARGET_SPAN).into()).ok()?, LineId(win / TARGET_SPAN)));
            wins.into_iter().map(split).collect()
        };
        let row = self.row(include_str!("sql/rewind_hand.sql"), id)?;
        row.and_then(read).ok_or_else(|| self.damaged(format!("the rewind row for {cards} is missing or altered")))
    }

    pub fn rewind_line(&self, LineId(id): LineId) -> Result<TableLine, DatabaseError> {
        let read = |(merges, level, stored, moves): (u32, u32, i32, String)| {
            let line = moves.parse().ok().filter(|_| stored == checksum([id, merges, level], &moves))?;
            Some(TableLine { line, level: *Level::ALL.get(level as usize)? })
        };
        let row = self.row(include_str!("sql/rewind_line.sql"), id)?;
        row.and_then(read).ok_or_else(|| self.damaged(format!("rewind line {id} is missing or altered")))
    }

    pub fn rewind_tally(&self, max_card: Rank) -> Result<RewindTally, DatabaseError> {
        let _reading = self.connection.unchecked_transaction().map_err(|cause| self.damaged(cause))?;
        let (mut tally, mut uses) = (RewindTally::default(), FxHashMap::default());
        for [a, b, c] in RewindCensus::triples(max_card) {
            for cards in (1..=max_card.get()).filter_map(Rank::new).map(|protected| Cards([protected, a, b, c])) {
                let wins = self.rewind_wins(cards)?;
                tally.rescue(cards, wins.iter().map(|win| win.0));
                wins.into_iter().for_each(|(_, line)| *uses.entry(line).or_default() += 1);
            }
        }
        let lines = uses.into_iter().map(|(line, uses)| Ok((self.rewind_line(line)?, uses)));
        Ok(RewindTally { lines: lines.collect::<Result<_, _>>()?, ..tally })
    }

    fn row<T>(&self, query: &str, id: u32) -> Result<Option<T>, DatabaseError>
    where
        T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
    {
        let row = || self.connection.prepare_cached(query)?.query_row([id], |row| row.try_into()).optional();
        row().map_err(|cause| self.damaged(cause))
    }
}
