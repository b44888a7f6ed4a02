//! What the results say of the player at this machine: those under their name, and those played here without one.

use chrono::NaiveDate;
use rusqlite::Row;
use serde::de::DeserializeOwned;
use serde::de::value::{self, StrDeserializer};

use super::access::Needs;
use super::{Player, PlayerError, Record};
use crate::game::{Days, Missed, Mode, Progress};

/// Times and kinds of hand are judged on the latest rounds that hold this many hands.
pub const RECENT_HANDS: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

/// The ordinary hands that were played to their end.
#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    pub played: u32,
    /// Without hints.
    pub solved: u32,
    /// Over the latest [`RECENT_HANDS`].
    pub recent: Progress,
}

impl Player {
    /// Oldest first. This reads every one of them, which is too slow for a screen.
    pub fn own_history(&self, mode: Option<Mode>) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/own_history.sql"), [mode.map(Mode::name)])
    }

    pub fn tally(&self, mode: Mode) -> Result<Tally, PlayerError> {
        let sql = include_str!("sql/tally.sql");
        let (won, lost) = self.read(Needs::Digest, |file| file.query_row(sql, [mode.name()], |row| row.try_into()))?;
        Ok(Tally { won, lost })
    }

    /// The puzzles that were missed and not solved since, the longest missed first.
    pub fn missed(&self) -> Result<Vec<Missed>, PlayerError> {
        let missed = |row: &Row<'_>| Some(Missed { puzzle: text(row, 0)?.parse().ok()?, mode: named(row, 1)? });
        self.rows(include_str!("sql/missed.sql"), (), missed)
    }

    /// How each daily puzzle ended.
    pub fn days(&self) -> Result<Days, PlayerError> {
        self.rows(include_str!("sql/days.sql"), (), |row| Some((text(row, 0)?.parse().ok()?, named(row, 1)?)))
    }

    /// The rounds of one day's puzzle, oldest first.
    pub fn daily_rounds(&self, date: NaiveDate) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/daily_rounds.sql"), [&date.to_string()])
    }

    pub fn progress(&self) -> Result<Career, PlayerError> {
        let sql = include_str!("sql/hands.sql");
        let (played, solved) = self.read(Needs::Digest, |file| file.query_row(sql, [], |row| row.try_into()))?;
        let recent = self.records(include_str!("sql/recent_rounds.sql"), [RECENT_HANDS])?;
        let recent = Progress::of(recent.iter().flat_map(|record| record.round.telling_attempts()));
        Ok(Career { played, solved, recent })
    }
}

pub(super) fn text<'row>(row: &'row Row<'_>, column: usize) -> Option<&'row str> {
    row.get_ref(column).ok()?.as_str().ok()
}

/// A mode or an outcome, by its name.
fn named<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Option<T> {
    T::deserialize(StrDeserializer::<value::Error>::new(text(row, column)?)).ok()
}
