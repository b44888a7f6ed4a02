//! What the results say of one player.

use chrono::NaiveDate;
use rusqlite::{Connection, Params, Row};
use serde::de::DeserializeOwned;
use serde::de::value::{self, StrDeserializer};

use super::access::Needs;
use super::results::{Walk, rows};
use super::{Player, PlayerError, Record, profiles};
use crate::records::{DailySecret, Days, Mode, Profile, Progress, Ratings, Stars};

/// Techniques are judged on the latest rounds that hold this many hands.
pub const RECENT_HANDS: u32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

/// The ordinary hands that were played to their end.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub played: u32,
    /// Without hints.
    pub solved: u32,
    /// As [`Own::hands_solved`].
    pub classic_hands: u32,
    pub ratings: Ratings,
    /// Over the latest [`RECENT_HANDS`].
    pub recent: Progress,
}

/// The rounds of one player. In its queries `$OWNERS` stands for the values of `owner` that mean them.
#[derive(Debug)]
pub struct Own<'a> {
    file: &'a Player,
    /// `None` for whoever is playing.
    profile: Option<Profile>,
}

impl Player {
    /// The rounds of whoever is playing.
    pub fn own(&self) -> Own<'_> {
        Own { file: self, profile: None }
    }

    pub fn own_of(&self, profile: Profile) -> Own<'_> {
        Own { file: self, profile: Some(profile) }
    }
}

impl Own<'_> {
    pub(super) fn records(&self, sql: &str, values: impl Params + Copy) -> Result<Vec<Record>, PlayerError> {
        self.rows(sql, values, Record::read)
    }

    pub(super) fn rows<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        values: impl Params + Copy,
        read: impl Fn(&Row<'_>) -> Option<T>,
    ) -> Result<All, PlayerError> {
        self.file.read(Needs::Digest, |file| rows(file, &self.narrow(file, sql)?, values, &read))
    }

    pub(super) fn row<T>(
        &self,
        sql: &str,
        values: impl Params + Copy,
        read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        self.file.read(Needs::Digest, |file| file.query_row(&self.narrow(file, sql)?, values, &read))
    }

    /// One of their choices in the window.
    pub(super) fn setting(&self, key: &str) -> Result<Option<String>, PlayerError> {
        self.file.setting(&self.profile.clone().map_or_else(|| self.file.chosen(), Ok)?.key(key))
    }

    fn narrow(&self, file: &Connection, sql: &str) -> rusqlite::Result<String> {
        let mut owners = profiles::owners(file, self.profile.as_ref())?;
        // SQLite can use no index for an empty list, and no owner is 0.
        owners.resize(owners.len().max(1), 0);
        Ok(sql.replace("$OWNERS", &Vec::from_iter(owners.iter().map(i64::to_string)).join(", ")))
    }

    /// As [`Player::each_result`].
    pub fn each_result<E: From<PlayerError>>(
        &self,
        last: Option<u32>,
        visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<u32, E> {
        let walk = |file: &Connection| {
            let before_last = self.narrow(file, include_str!("sql/own_before_last.sql"))?;
            Ok(Walk { before_last, by_date: self.narrow(file, include_str!("sql/own_by_date.sql"))? })
        };
        self.file.walk(Needs::Digest, walk, last, visit)
    }

    /// Oldest first. This reads every one of them, which is too slow for a screen.
    pub fn history(&self, mode: Option<Mode>) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/own_history.sql"), [mode.map(Mode::name)])
    }

    pub fn tally(&self, mode: Mode) -> Result<Tally, PlayerError> {
        let sql = include_str!("sql/tally.sql");
        let (won, lost) = self.row(sql, [mode.name()], |row| row.try_into())?;
        Ok(Tally { won, lost })
    }

    /// Those of the lessons.
    pub fn stars(&self) -> Result<Stars, PlayerError> {
        Ok(Stars::earned(self.history(Some(Mode::Learn))?.iter().map(|record| &record.round)))
    }

    /// How each daily puzzle ended.
    pub fn days(&self) -> Result<Days, PlayerError> {
        self.rows(include_str!("sql/days.sql"), (), |row| Some((text(row, 0)?.parse().ok()?, named(row, 1)?)))
    }

    /// Whether they played here before rounds had a player's ID.
    pub fn played_an_older_release(&self) -> Result<bool, PlayerError> {
        self.row(include_str!("sql/played_unsigned.sql"), (), |row| row.get(0))
    }

    pub fn daily_secret(&self, today: NaiveDate) -> Result<Option<DailySecret>, PlayerError> {
        Ok(DailySecret::of(today, &self.days()?))
    }

    /// The rounds of one day's puzzle, oldest first.
    pub fn daily_rounds(&self, date: NaiveDate) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/daily_rounds.sql"), [&date.to_string()])
    }

    pub fn progress(&self) -> Result<Career, PlayerError> {
        let sql = include_str!("sql/hands.sql");
        let (played, solved) = self.row(sql, (), |row| row.try_into())?;
        let recent = self.records(include_str!("sql/recent_rounds.sql"), [RECENT_HANDS])?;
        let recent = Progress::of(recent.iter().flat_map(|record| record.round.telling_attempts()));
        let ratings = Ratings::of(self.trials()?.into_iter().map(|(_, trial)| trial));
        Ok(Career { played, solved, classic_hands: self.hands_solved()?, ratings, recent })
    }
}

pub(super) fn text<'row>(row: &'row Row<'_>, column: usize) -> Option<&'row str> {
    row.get_ref(column).ok()?.as_str().ok()
}

/// A mode or an outcome, by its name.
fn named<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Option<T> {
    T::deserialize(StrDeserializer::<value::Error>::new(text(row, column)?)).ok()
}
