//! The file's side of a sync: what is new since a position, and taking in what another file sent.

use rand::RngExt;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::memo::Key;
use super::result_row::{FROM_CLIENT, ResultRow, says_more, to_json};
use super::{PlayerDb, PlayerError, Remembered};
use crate::math::{Expr, Hand, Style, Target};
use crate::puzzle::check;
use crate::records::Round;
use crate::solver;

/// A page ends at this many results and this many solutions, or once its results pass `PAGE_BYTES`.
pub const PAGE_ROWS: usize = 500;
const PAGE_BYTES: usize = 1 << 20;
const MAX_RECORD_BYTES: usize = 256 << 10;
const MAX_ID_BYTES: usize = 64;
const MAX_NAME_BYTES: usize = 400;
const YEAR_10000_MS: i64 = 253_402_300_800_000;

/// How far a file has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    result: i64,
    /// Another ID in that row shows that the file was replaced, by a backup perhaps.
    result_id: String,
    memo: i64,
}

/// Its entries are read one by one, so that one of an unknown kind costs no other.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub results: Vec<Box<RawValue>>,
    pub solutions: Vec<Box<RawValue>>,
}

/// One solution is all that travels of a memo entry, since nothing else in it could be checked.
#[derive(Serialize, Deserialize)]
struct SharedSolution {
    cards: Vec<u32>,
    target: i64,
    solution: String,
}

/// A page, where it ends, and whether anything follows.
#[derive(Clone, Debug, Default)]
pub struct News {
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    server: String,
    /// Marks the rows that came by this link, which need not go back.
    origin: i64,
    /// False for a link with the first release, which passed over some results. Such a link starts again.
    #[serde(default, rename = "carries_all")]
    is_gapless: bool,
    pub received: Position,
    pub sent: Position,
}

impl Link {
    /// As if nothing had ever been exchanged.
    pub fn new(server: &str) -> Link {
        let origin = rand::rng().random_range(1..i64::MAX);
        Link { server: server.into(), origin, is_gapless: true, ..Link::default() }
    }
}

impl std::ops::AddAssign for Taken {
    fn add_assign(&mut self, other: Taken) {
        self.results = self.results.saturating_add(other.results);
        self.solutions = self.solutions.saturating_add(other.solutions);
        self.rejected = self.rejected.saturating_add(other.rejected);
    }
}

impl PlayerDb {
    /// Tells this file from any other.
    pub fn identity(&self) -> Result<String, PlayerError> {
        self.write(|file| file.query_row("SELECT id FROM identity", [], |row| row.get(0)))
    }

    /// The server's step: takes in `page`, and gives what is new after `after`.
    /// `None`, with nothing done, if this file never stood at `after`.
    pub fn exchange(&self, after: &Position, page: &Page) -> Result<Option<(News, Taken)>, PlayerError> {
        self.write(|file| {
            let sql = "SELECT (?1 = 0 OR EXISTS (SELECT 1 FROM results WHERE seq = ?1 AND id = ?2))
                       AND ?3 <= coalesce((SELECT max(seq) FROM memo), 0)";
            if !file.query_row(sql, (after.result, &after.result_id, after.memo), |row| row.get(0))? {
                return Ok(None);
            }
            let mut reply = news(file, after, None)?;
            let taken = take(file, page, FROM_CLIENT)?;
            if !reply.more {
                // All that lies beyond is what the client has just sent.
                reply.end = news(file, &reply.end, Some(FROM_CLIENT))?.end;
            }
            Ok(Some((reply, taken)))
        })
    }

    /// How far this file has synced with that server.
    pub fn link(&self, server: &str) -> Result<Link, PlayerError> {
        let sql = "SELECT progress FROM peers WHERE server = ?1";
        let saved: Option<String> = self.write(|file| file.query_row(sql, [server], |row| row.get(0)).optional())?;
        let saved = saved.and_then(|json| serde_json::from_str::<Link>(&json).ok());
        Ok(saved.filter(|link| link.is_gapless).unwrap_or_else(|| Link::new(server)))
    }

    /// The next page that the server lacks.
    pub fn unsent(&self, link: &Link) -> Result<News, PlayerError> {
        self.write(|file| news(file, &link.sent, Some(link.origin)))
    }

    /// The client's step: takes in `page` and saves `link`, both or neither.
    pub fn receive(&self, link: &Link, page: &Page) -> Result<Taken, PlayerError> {
        self.write(|file| {
            file.execute("INSERT OR REPLACE INTO peers VALUES (?1, ?2)", [&link.server, &to_json(link)])?;
            take(file, page, link.origin)
        })
    }
}

fn news(file: &Connection, after: &Position, except_origin: Option<i64>) -> rusqlite::Result<News> {
    let mut news = News { end: after.clone(), ..News::default() };
    let is_wanted = |origin: Option<i64>| origin.is_none() || origin != except_origin;

    let mut results = file.prepare(&format!("{} WHERE seq > ?1 ORDER BY seq", ResultRow::SELECT))?;
    let (mut rows, mut bytes) = (results.query([after.result])?, 0);
    while let Some(row) = rows.next()? {
        if news.page.results.len() == PAGE_ROWS || bytes > PAGE_BYTES {
            news.more = true;
            break;
        }
        (news.end.result, news.end.result_id) = (row.get("seq")?, row.get("id")?);
        if let Some(result) = ResultRow::read(row).filter(|result| is_wanted(result.origin)) {
            bytes += result.round.len();
            news.page.results.extend(result.to_wire());
        }
    }

    let mut memo =
        file.prepare("SELECT hand, target, solver_version, seq, origin FROM memo WHERE seq > ?1 ORDER BY seq")?;
    let mut rows = memo.query([after.memo])?;
    while let Some(row) = rows.next()? {
        if news.page.solutions.len() == PAGE_ROWS {
            news.more = true;
            break;
        }
        news.end.memo = row.get("seq")?;
        if is_wanted(row.get("origin")?) {
            news.page.solutions.extend(shared_solution(file, row));
        }
    }
    Ok(news)
}

fn shared_solution(file: &Connection, row: &Row<'_>) -> Option<Box<RawValue>> {
    let (hand, target, solver_version): (String, i64, u32) = row.try_into().ok()?;
    let cards = hand.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let key = Key { hand: Hand::new(&cards).ok()?, target: Target::new(target).ok()?, solver_version };
    let remembered = key.read(file).ok()?.filter(|_| solver_version == solver::VERSION)?;
    let solution = remembered.solutions.first()?.print(Style::Full).to_string();
    to_raw_value(&SharedSolution { cards, target, solution }).ok()
}

fn take(file: &Connection, page: &Page, origin: i64) -> rusqlite::Result<Taken> {
    let mut taken = Taken::default();
    for result in &page.results {
        match ResultRow::from_wire(result, origin).filter(is_plausible) {
            Some(result) => taken.results += u32::from(result.insert(file)?),
            None => taken.rejected += 1,
        }
    }
    for shared in &page.solutions {
        match serde_json::from_str(shared.get()).ok().and_then(SharedSolution::verified) {
            Some((key, _)) if key.read(file)?.is_some() => {}
            Some((key, entry)) => {
                key.write(file, &entry, Some(origin))?;
                taken.solutions += 1;
            }
            None => taken.rejected += 1,
        }
    }
    Ok(taken)
}

/// Keeps out what no game writes. Only a round that is understood whole can be known to be absurd.
fn is_plausible(result: &ResultRow) -> bool {
    let is_absurd = |round: Round| {
        (round.attempts.is_empty() || !round.has_plausible_predictions()) && !says_more(&result.round, &to_json(&round))
    };
    (1..=MAX_ID_BYTES).contains(&result.id.len())
        && (0..YEAR_10000_MS).contains(&result.finished_ms)
        && result.player.len() <= MAX_NAME_BYTES
        && result.round.len() <= MAX_RECORD_BYTES
        && !serde_json::from_str(&result.round).is_ok_and(is_absurd)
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
