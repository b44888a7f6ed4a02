//! The file's side of a sync: what is new since a position, and taking in what another file sent.

use rand::RngExt;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};

use super::memo::Key;
use super::results::{FROM_CLIENT, to_json};
use super::{Player, PlayerError, Record, Remembered};
use crate::game::check;
use crate::math::{Hand, Style, Target};
use crate::solver;

/// A page ends at this many results and this many solutions, or once its results pass `PAGE_BYTES`.
pub const PAGE_ROWS: usize = 500;
const PAGE_BYTES: usize = 1 << 20;
const MAX_RECORD_BYTES: usize = 256 << 10;
const MAX_ID_BYTES: usize = 64;
const YEAR_10000_MS: i64 = 253_402_300_800_000;

/// How far a file has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    result: i64,
    /// Another ID in that row shows that the file was replaced, by a backup perhaps.
    result_id: String,
    memo: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Page {
    pub results: Vec<Record>,
    pub solutions: Vec<SharedSolution>,
}

/// One solution is all that travels of a memo entry, since nothing else in it could be checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedSolution {
    pub cards: Vec<u32>,
    pub target: i64,
    pub solution: String,
}

/// A page, where it ends, and whether anything follows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    #[serde(flatten)]
    pub page: Page,
    pub end: Position,
    pub more: bool,
}

/// What a file made of the pages that it was sent. What it had already isn't counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Taken {
    pub results: u32,
    pub solutions: u32,
    pub rejected: u32,
}

/// A client's memory of one server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    server: String,
    /// Marks the rows that came by this link, which need not go back.
    origin: i64,
    pub received: Position,
    pub sent: Position,
}

impl Link {
    /// As if nothing had ever been exchanged.
    pub fn new(server: &str) -> Link {
        let origin = rand::rng().random_range(1..i64::MAX);
        Link { server: server.into(), origin, received: Position::default(), sent: Position::default() }
    }
}

impl std::ops::AddAssign for Taken {
    fn add_assign(&mut self, other: Taken) {
        self.results = self.results.saturating_add(other.results);
        self.solutions = self.solutions.saturating_add(other.solutions);
        self.rejected = self.rejected.saturating_add(other.rejected);
    }
}

impl Player {
    /// Tells this file from any other.
    pub fn identity(&self) -> Result<String, PlayerError> {
        self.with(|connection| connection.query_row("SELECT id FROM identity", [], |row| row.get(0)))
    }

    /// The server's step: takes in `page`, and gives what is new after `after`.
    /// `None`, with nothing done, if this file never stood at `after`.
    pub fn exchange(&self, after: &Position, page: &Page) -> Result<Option<(News, Taken)>, PlayerError> {
        self.save(|transaction| {
            let position = (after.result, &after.result_id, after.memo);
            if !transaction.query_row(include_str!("sql/knows_position.sql"), position, |row| row.get(0))? {
                return Ok(None);
            }
            let mut news = news(transaction, after, None)?;
            let taken = take(transaction, page, FROM_CLIENT)?;
            if !news.more {
                // All that lies beyond is what the client has just sent.
                let last = transaction.query_row(include_str!("sql/last_position.sql"), [], |row| row.try_into());
                (news.end.result, news.end.result_id, news.end.memo) = last?;
            }
            Ok(Some((news, taken)))
        })
    }

    pub fn link(&self, server: &str) -> Result<Link, PlayerError> {
        let sql = include_str!("sql/link.sql");
        let saved: Option<String> = self.with(|file| file.query_row(sql, [server], |row| row.get(0)).optional())?;
        Ok(saved.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| Link::new(server)))
    }

    /// The next page that the server lacks.
    pub fn unsent(&self, link: &Link) -> Result<News, PlayerError> {
        self.with(|connection| news(connection, &link.sent, Some(link.origin)))
    }

    /// The client's step: takes in `page` and saves `link`, both or neither.
    pub fn receive(&self, link: &Link, page: &Page) -> Result<Taken, PlayerError> {
        self.save(|transaction| {
            transaction.execute(include_str!("sql/save_link.sql"), [&link.server, &to_json(link)?])?;
            take(transaction, page, link.origin)
        })
    }
}

fn news(connection: &Connection, after: &Position, except_origin: Option<i64>) -> rusqlite::Result<News> {
    let mut news = News { end: after.clone(), ..News::default() };
    let is_wanted = |origin: Option<i64>| origin.is_none() || origin != except_origin;

    let mut results = connection.prepare_cached(include_str!("sql/results_after.sql"))?;
    let (mut rows, mut bytes) = (results.query([after.result])?, 0);
    while let Some(row) = rows.next()? {
        if news.page.results.len() == PAGE_ROWS || bytes > PAGE_BYTES {
            news.more = true;
            break;
        }
        (news.end.result, news.end.result_id) = (row.get("seq")?, row.get("id")?);
        if is_wanted(row.get("origin")?) {
            bytes += row.get_ref("round")?.as_bytes().map_or(0, <[u8]>::len);
            news.page.results.extend(Record::read(row));
        }
    }

    let mut memo = connection.prepare_cached(include_str!("sql/memo_after.sql"))?;
    let mut rows = memo.query([after.memo])?;
    while let Some(row) = rows.next()? {
        if news.page.solutions.len() == PAGE_ROWS {
            news.more = true;
            break;
        }
        news.end.memo = row.get("seq")?;
        if is_wanted(row.get("origin")?) {
            news.page.solutions.extend(shared_solution(connection, row));
        }
    }
    Ok(news)
}

fn shared_solution(connection: &Connection, row: &Row<'_>) -> Option<SharedSolution> {
    let (hand, target, solver_version): (String, i64, u32) = row.try_into().ok()?;
    let cards = hand.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let key = Key { hand: Hand::new(&cards).ok()?, target: Target::new(target).ok()?, solver_version };
    let remembered = key.read(connection).ok()?.filter(|_| solver_version == solver::VERSION)?;
    Some(SharedSolution { cards, target, solution: remembered.solutions.first()?.print(Style::Full).to_string() })
}

fn take(connection: &Connection, page: &Page, origin: i64) -> rusqlite::Result<Taken> {
    let mut taken = Taken::default();
    for record in &page.results {
        if is_plausible(record) && to_json(record)?.len() <= MAX_RECORD_BYTES {
            taken.results += u32::from(record.insert(connection, Some(origin))?);
        } else {
            taken.rejected += 1;
        }
    }
    for shared in &page.solutions {
        match shared.verified() {
            Some((key, _)) if key.read(connection)?.is_some() => {}
            Some((key, entry)) => {
                key.write(connection, &entry, Some(origin))?;
                taken.solutions += 1;
            }
            None => taken.rejected += 1,
        }
    }
    Ok(taken)
}

/// Keeps out what no game writes, and what would wreck a list or a chart.
fn is_plausible(record: &Record) -> bool {
    let attempts = &record.round.attempts;
    let mut predictions = attempts.iter().filter_map(|attempt| attempt.predicted_seconds);
    (1..=MAX_ID_BYTES).contains(&record.id.len())
        && (0..YEAR_10000_MS).contains(&record.finished_ms)
        && !attempts.is_empty()
        && predictions.all(|seconds| (0.01..1e6).contains(&seconds))
}

impl SharedSolution {
    fn verified(&self) -> Option<(Key, Remembered)> {
        let (hand, target) = (Hand::new(&self.cards).ok()?, Target::new(self.target).ok()?);
        let solution = check(hand, target, &self.solution).solution()?.clone();
        let key = Key { hand, target, solver_version: solver::VERSION };
        Some((key, Remembered { solutions: vec![solution], complete: false }))
    }
}
