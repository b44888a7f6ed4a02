//! Finished rounds: recording them, and the history, rankings and tallies made of them.

use std::ops::Range;

use chrono::{DateTime, Local, Utc};
use rusqlite::{Connection, Params, Row, params};
use serde::{Deserialize, Serialize};

use super::{Player, PlayerError};
use crate::game::{Mode, Name, Round, Verdict};
use crate::math::Rank;

/// The `origin` of what a guest played or a client sent.
pub(super) const FROM_CLIENT: i64 = 0;

/// A round with who played it and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Made from a random UUID, so unique across machines.
    pub id: String,
    /// Since 1970, UTC.
    pub finished_ms: i64,
    pub player: Name,
    #[serde(flatten)]
    pub round: Round,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

/// Logs an answer with its verdict: `13+9+7-5 Correct!`
pub fn log_verdict(answer: &str, verdict: &Verdict) {
    log::info!("{} {verdict}", answer.trim());
}

pub(super) fn to_json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

impl Record {
    /// A round that has just ended.
    pub fn new(player: Name, round: Round) -> Record {
        Record { id: uuid::Uuid::new_v4().to_string(), finished_ms: Utc::now().timestamp_millis(), player, round }
    }

    pub fn finished(&self) -> DateTime<Local> {
        DateTime::from_timestamp_millis(self.finished_ms).unwrap_or_default().into()
    }

    /// From the columns `id, finished_ms, player, round`. `None` if they make no sense.
    pub(super) fn read(row: &Row<'_>) -> Option<Record> {
        let text = |column| row.get_ref(column).ok()?.as_str().ok();
        let round = serde_json::from_str(text(3)?).ok()?;
        Some(Record { id: text(0)?.into(), finished_ms: row.get(1).ok()?, player: text(2)?.parse().ok()?, round })
    }

    /// Says whether the record was new.
    pub(super) fn insert(&self, connection: &Connection, origin: Option<i64>) -> rusqlite::Result<bool> {
        let round = &self.round;
        let added = connection.prepare_cached(include_str!("sql/insert_result.sql"))?.execute(params![
            self.id,
            self.finished_ms,
            self.player.as_str(),
            to_json(round)?,
            round.mode.name(),
            round.outcome.name(),
            round.max_card.get(),
            // Summed as the JSON has them, so that every machine ranks alike.
            round.attempts.iter().map(|attempt| attempt.time.as_millis() as i64).sum::<i64>(),
            origin,
        ])?;
        Ok(added == 1)
    }

    fn log(&self) {
        let Record { player, round, .. } = self;
        let (mode, player) = (round.mode.name(), player.as_str());
        let note = if round.note.is_empty() { String::new() } else { format!(" note={:?}", round.note) };
        if let [only] = round.attempts.as_slice() {
            return log::info!("Round over: mode={mode} player={player:?} {only}{note}");
        }
        for (attempt, number) in round.attempts.iter().zip(1..) {
            log::info!("Hand {number}: mode={mode} player={player:?} {attempt}");
        }
        let (seconds, hints, outcome) = (round.time().as_secs_f64(), round.hints(), round.outcome.name());
        log::info!(
            "Round over: mode={mode} player={player:?} time={seconds:.1}s hints={hints} outcome={outcome}{note}"
        );
    }
}

impl Player {
    /// Logs a round and saves it under the player's name. It is on the disk when this returns.
    pub fn record(&self, round: Round) -> Result<Record, PlayerError> {
        self.keep(Record::new(self.name(), round))
    }

    /// Logs and saves a round of the player at this machine.
    pub fn keep(&self, record: Record) -> Result<Record, PlayerError> {
        record.log();
        self.insert_all(std::slice::from_ref(&record), None).map(|()| record)
    }

    /// Saves the results of a match that this machine hosted.
    pub fn keep_for_guests(&self, records: &[Record]) -> Result<(), PlayerError> {
        self.insert_all(records, Some(FROM_CLIENT))
    }

    fn insert_all(&self, records: &[Record], origin: Option<i64>) -> Result<(), PlayerError> {
        let saved =
            self.save(|transaction| records.iter().try_for_each(|record| record.insert(transaction, origin).map(drop)));
        saved.inspect_err(|error| log::error!("The round was not saved: {error}"))
    }

    /// A page of everyone's results in one mode or in all, newest first.
    pub fn history(&self, mode: Option<Mode>, page: Range<u32>) -> Result<Vec<Record>, PlayerError> {
        let limit = page.end.saturating_sub(page.start);
        self.records(include_str!("sql/history.sql"), (mode.map(Mode::name), limit, page.start))
    }

    /// How many results the pages of [`Player::history`] hold.
    pub fn history_len(&self, mode: Option<Mode>) -> Result<u32, PlayerError> {
        let sql = include_str!("sql/count_results.sql");
        self.with(|connection| connection.query_row(sql, [mode.map(Mode::name)], |row| row.get(0)))
    }

    /// The results of the player at this machine, oldest first, without those of people they sync with.
    pub fn own_history(&self, mode: Option<Mode>) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/own_history.sql"), [mode.map(Mode::name)])
    }

    /// The player's own wins and losses.
    pub fn tally(&self, mode: Mode) -> Result<Tally, PlayerError> {
        let sql = include_str!("sql/tally.sql");
        let (won, lost) = self.with(|connection| connection.query_row(sql, [mode.name()], |row| row.try_into()))?;
        Ok(Tally { won, lost })
    }

    /// The best finished speed runs with this highest card, shortest first.
    pub fn ranking(&self, max_card: Rank, limit: u32) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/ranking.sql"), (max_card.get(), limit))
    }

    /// Where a run stands in its ranking, from 1; `None` if it isn't ranked.
    pub fn place(&self, run: &Record) -> Result<Option<u32>, PlayerError> {
        let sql = include_str!("sql/place.sql");
        let place = self.with(|connection| connection.query_row(sql, [&run.id], |row| row.get(0)))?;
        Ok((place > 0).then_some(place))
    }

    fn records(&self, sql: &str, values: impl Params + Copy) -> Result<Vec<Record>, PlayerError> {
        self.with(|connection| {
            let mut statement = connection.prepare_cached(sql)?;
            let rows = statement.query_map(values, |row| Ok(Record::read(row)))?;
            rows.filter_map(Result::transpose).collect()
        })
    }
}
