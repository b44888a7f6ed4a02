//! Finished rounds: saving them, and everyone's history.

use std::ops::Range;
use std::slice;

use chrono::{DateTime, Local, Utc};
use rusqlite::{Connection, OptionalExtension, Params, Row};
use serde::{Deserialize, Serialize};

use super::access::Needs;
use super::kept::{FROM_CLIENT, Kept};
use super::own::text;
use super::spool::Change;
use super::{Player, PlayerError, lock};
use crate::play::versus::MatchResult;
use crate::puzzle::Verdict;
use crate::records::{Mode, Name, PlayerId, Profile, Round};

/// A walk reads so many results and then lets go of the file, well within the time that a save waits.
const RESULTS_AT_ONCE: usize = 400;

/// The `finished_ms` and `seq` of a result.
type Place = (i64, i64);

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

/// Logs an answer with its verdict: `13+9+7-5 Correct!`
pub fn log_verdict(answer: &str, verdict: &Verdict) {
    log::info!("{} {verdict}", answer.trim());
}

impl From<MatchResult> for Record {
    fn from(MatchResult { player, round, id, finished_ms }: MatchResult) -> Record {
        let new = Record::new(player, round);
        Record { id: id.unwrap_or(new.id), finished_ms: finished_ms.unwrap_or(new.finished_ms), ..new }
    }
}

impl Record {
    /// A round that has just ended.
    pub fn new(player: Name, round: Round) -> Record {
        Record { id: uuid::Uuid::new_v4().to_string(), finished_ms: Utc::now().timestamp_millis(), player, round }
    }

    /// A round that a player of this machine has just ended.
    pub fn by(profile: &Profile, round: Round) -> Record {
        Record::new(profile.name.clone(), round).signed(profile)
    }

    /// The round is this player's, whatever name it was played under.
    pub fn signed(mut self, profile: &Profile) -> Record {
        self.round.player_id = Some(profile.id.clone()).filter(|id| *id != PlayerId::default());
        self
    }

    pub fn finished(&self) -> DateTime<Local> {
        DateTime::from_timestamp_millis(self.finished_ms).unwrap_or_default().into()
    }

    /// From the columns `id, finished_ms, player, round`. `None` if they make no sense to this release.
    pub(super) fn read(row: &Row<'_>) -> Option<Record> {
        let round = serde_json::from_str(text(row, 3)?).ok().filter(has_plausible_predictions)?;
        Some(Record {
            id: text(row, 0)?.into(),
            finished_ms: row.get(1).ok()?,
            player: text(row, 2)?.parse().ok()?,
            round,
        })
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

/// Others would wreck a chart.
pub(super) fn has_plausible_predictions(round: &Round) -> bool {
    round.attempts.iter().filter_map(|attempt| attempt.predicted_seconds).all(|seconds| (0.01..1e6).contains(&seconds))
}

impl Player {
    /// Logs a round of the player at this machine, and makes it durable without waiting for other programs.
    /// After an error it is kept nowhere: try again with the same record, which is logged and stored only once.
    pub fn save(&self, record: &Record) -> Result<(), PlayerError> {
        if lock(&self.logged).insert(record.id.clone()) {
            record.log();
        }
        self.save_all(slice::from_ref(record), None)
    }

    /// Saves a round of whoever is playing.
    pub fn record(&self, round: Round) -> Result<Record, PlayerError> {
        let unknown = |_| Record::new(Name::default(), round.clone());
        self.keep(self.chosen().map_or_else(unknown, |profile| Record::by(&profile, round.clone())))
    }

    /// Saves a record, and gives it back.
    pub fn keep(&self, record: Record) -> Result<Record, PlayerError> {
        self.save(&record).map(|()| record)
    }

    /// Like [`Player::save`], for the results of a match that this machine hosted and has logged.
    pub fn keep_for_guests(&self, records: &[Record]) -> Result<(), PlayerError> {
        self.save_all(records, Some(FROM_CLIENT))
    }

    pub(super) fn save_all(&self, records: &[Record], origin: Option<i64>) -> Result<(), PlayerError> {
        let kept = records.iter().map(|record| Kept::of(record, origin)).collect::<Result<_, _>>();
        let saved =
            kept.map_err(PlayerError::database(&self.path)).and_then(|kept| self.change(&Change::Results(kept)));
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
        self.read(Needs::Digest, |file| file.query_row(sql, [mode.map(Mode::name)], |row| row.get(0)))
    }

    /// Visits everyone's results, or the `last` of them, oldest first and one at a time. The file is free
    /// during each visit, so that may print, wait or save.
    /// Returns how many were left out because this release can't read them.
    pub fn each_result<E: From<PlayerError>>(
        &self,
        last: Option<u32>,
        visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<u32, E> {
        let (before_last, by_date) = (include_str!("sql/before_last.sql"), include_str!("sql/results_by_date.sql"));
        self.walk(Needs::Rows, |_| Ok(Walk { before_last: before_last.into(), by_date: by_date.into() }), last, visit)
    }

    pub(super) fn walk<E: From<PlayerError>>(
        &self,
        needs: Needs,
        queries: impl Fn(&Connection) -> rusqlite::Result<Walk>,
        last: Option<u32>,
        mut visit: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<u32, E> {
        let (mut reached, mut left, mut unreadable) = (None::<Place>, last.map_or(usize::MAX, |last| last as usize), 0);
        loop {
            let batch = self.read(needs, |file| {
                let Walk { before_last, by_date } = queries(file)?;
                let start = match (reached, last) {
                    (None, Some(last)) => file.query_row(&before_last, [last], |row| row.try_into()).optional()?,
                    _ => reached,
                };
                let mut statement = file.prepare_cached(&by_date)?;
                let placed = |row: &Row<'_>| Ok(((row.get(1)?, row.get(4)?), Record::read(row)));
                let rows = statement.query_map(start.unwrap_or((i64::MIN, i64::MIN)), placed)?;
                rows.take(left.min(RESULTS_AT_ONCE)).collect::<rusqlite::Result<Vec<(Place, _)>>>()
            })?;
            let is_last = batch.len() < RESULTS_AT_ONCE;
            left -= batch.len();
            for (place, record) in batch {
                reached = Some(place);
                match record {
                    Some(record) => visit(record)?,
                    None => unreadable += 1,
                }
            }
            if is_last {
                return Ok(unreadable);
            }
        }
    }

    pub(super) fn records(&self, sql: &str, values: impl Params + Copy) -> Result<Vec<Record>, PlayerError> {
        self.read(Needs::Digest, |file| rows(file, sql, values, Record::read))
    }
}

/// The queries for where a walk through the results starts, and for those that follow a place.
pub(super) struct Walk {
    pub before_last: String,
    pub by_date: String,
}

/// What `read` makes of the rows of a query.
pub(super) fn rows<T, All: FromIterator<T>>(
    file: &Connection,
    sql: &str,
    values: impl Params,
    read: impl Fn(&Row<'_>) -> Option<T>,
) -> rusqlite::Result<All> {
    file.prepare_cached(sql)?.query_map(values, |row| Ok(read(row)))?.filter_map(Result::transpose).collect()
}
