//! Going through the rounds by date.

use std::cmp::Reverse;
use std::iter;
use std::ops::Range;

use super::result_row::ResultRow;
use super::{PlayerDb, PlayerError};
use crate::records::{PlayerId, Record};

/// So many are read and then the file is let go, well within the time that a save waits.
const ROUNDS_AT_ONCE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    OldestFirst,
    NewestFirst,
}

/// The `finished_ms` and `seq` of a round.
type Place = (i64, i64);

impl PlayerDb {
    /// One player's rounds at these places, counted from the newest.
    pub fn history(&self, player: &[PlayerId], places: Range<u32>) -> Result<Vec<Record>, PlayerError> {
        let mut newest = self.read(|file, saved| {
            let sql = format!("{} WHERE owner = ? ORDER BY finished_ms DESC, seq DESC", ResultRow::SELECT);
            let waiting = saved.waiting.into_iter().rev().filter_map(ResultRow::into_round);
            let is_theirs = |record: &Record| record.round.player_id.as_ref().is_some_and(|id| player.contains(id));
            let mut newest = Vec::from_iter(waiting.filter(is_theirs));
            for id in player {
                let mut select = file.prepare_cached(&sql)?;
                let rows = select.query_map([&id.0], |row| Ok(ResultRow::read(row).and_then(ResultRow::into_round)))?;
                for record in rows.filter_map(Result::transpose).take(places.end as usize) {
                    newest.push(record?);
                }
            }
            Ok(newest)
        })?;
        newest.sort_by_key(|record| Reverse(record.finished_ms));
        Ok(newest.into_iter().skip(places.start as usize).take(places.len()).collect())
    }

    /// `None` stands for one that this release can't read. The file is free between the items, so the caller may
    /// print, wait or save.
    pub fn rounds(&self, order: Order) -> impl Iterator<Item = Result<Option<Record>, PlayerError>> {
        let mut next = Some(if order == Order::OldestFirst { (i64::MIN, i64::MIN) } else { (i64::MAX, i64::MAX) });
        let batches = iter::from_fn(move || {
            Some(match self.rounds_beyond(next.take()?, order) {
                Ok(batch) => {
                    next = batch.get(ROUNDS_AT_ONCE - 1).map(|&(place, _)| place);
                    Vec::from_iter(batch.into_iter().map(|(_, row)| Ok(row.and_then(ResultRow::into_round))))
                }
                Err(error) => vec![Err(error)],
            })
        });
        batches.flatten()
    }

    fn rounds_beyond(&self, start: Place, order: Order) -> Result<Vec<(Place, Option<ResultRow>)>, PlayerError> {
        let (beyond, direction) = if order == Order::OldestFirst { (">", "ASC") } else { ("<", "DESC") };
        let select = ResultRow::SELECT;
        let sql = format!(
            "{select} WHERE (finished_ms, seq) {beyond} (?1, ?2)
             ORDER BY finished_ms {direction}, seq {direction} LIMIT {ROUNDS_AT_ONCE}"
        );
        let compare = |a: Place, b: Place| if order == Order::OldestFirst { a.cmp(&b) } else { b.cmp(&a) };
        self.read(|file, saved| {
            let mut statement = file.prepare_cached(&sql)?;
            let rows = statement.query_map(start, |row| Ok(((row.get(1)?, row.get(5)?), ResultRow::read(row))))?;
            let mut batch = rows.collect::<Result<Vec<_>, _>>()?;
            // Those that wait take the numbers that the file will give them.
            let last: i64 = file.query_row("SELECT coalesce(max(seq), 0) FROM results", [], |row| row.get(0))?;
            for (row, number) in saved.waiting.into_iter().zip(1..) {
                let place = (row.finished_ms, last.saturating_add(number));
                if compare(place, start).is_gt() {
                    batch.push((place, Some(row)));
                }
            }
            batch.sort_by(|a, b| compare(a.0, b.0));
            batch.truncate(ROUNDS_AT_ONCE);
            Ok(batch)
        })
    }
}
