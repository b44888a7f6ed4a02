//! The file's side of a sync: what is new since a position, and taking in what another file sent.

use rand::RngExt;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::kept::{FROM_CLIENT, Kept, says_more, to_json};
use super::memo::Key;
use super::results::has_plausible_predictions;
use super::{Player, PlayerError, Remembered, first_version};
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

/// What the other side can take. On the wire it is `"carries_all"`, which the first release doesn't send.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub enum Reader {
    #[default]
    FirstRelease,
    /// It keeps and passes on what it doesn't understand.
    CarriesAll,
}

impl From<bool> for Reader {
    fn from(carries_all: bool) -> Reader {
        if carries_all { Reader::CarriesAll } else { Reader::FirstRelease }
    }
}

impl From<Reader> for bool {
    fn from(reader: Reader) -> bool {
        reader == Reader::CarriesAll
    }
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
    /// The results that were passed over, as the other side can't read them yet.
    pub withheld: u32,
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
    /// `CarriesAll` if both sides have done so from the start.
    #[serde(default, rename = "carries_all")]
    reader: Reader,
    pub received: Position,
    pub sent: Position,
}

impl Link {
    /// As if nothing had ever been exchanged.
    pub fn new(server: &str, reader: Reader) -> Link {
        let origin = rand::rng().random_range(1..i64::MAX);
        Link { server: server.into(), origin, reader, received: Position::default(), sent: Position::default() }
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
        self.write(|file| file.query_row("SELECT id FROM identity", [], |row| row.get(0)))
    }

    /// The server's step: takes in `page`, and gives what is new after `after`.
    /// `None`, with nothing done, if this file never stood at `after`.
    pub fn exchange(
        &self,
        after: &Position,
        page: &Page,
        client: Reader,
    ) -> Result<Option<(News, Taken)>, PlayerError> {
        self.write(|transaction| {
            let position = (after.result, &after.result_id, after.memo);
            if !transaction.query_row(include_str!("sql/knows_position.sql"), position, |row| row.get(0))? {
                return Ok(None);
            }
            let mut news = news(transaction, after, None, client)?;
            let taken = take(transaction, page, FROM_CLIENT)?;
            if !news.more {
                // All that lies beyond is what the client has just sent.
                let last = transaction.query_row(include_str!("sql/last_position.sql"), [], |row| row.try_into());
                (news.end.result, news.end.result_id, news.end.memo) = last?;
            }
            Ok(Some((news, taken)))
        })
    }

    /// The link starts over once both sides carry all, for the sake of what was withheld or stripped until then.
    pub fn link(&self, server: &str, reader: Reader) -> Result<Link, PlayerError> {
        let sql = include_str!("sql/link.sql");
        let saved: Option<String> = self.write(|file| file.query_row(sql, [server], |row| row.get(0)).optional())?;
        let saved = saved.and_then(|json| serde_json::from_str::<Link>(&json).ok());
        Ok(saved.filter(|link| link.reader == reader).unwrap_or_else(|| Link::new(server, reader)))
    }

    /// The next page that the server lacks.
    pub fn unsent(&self, link: &Link) -> Result<News, PlayerError> {
        self.write(|file| news(file, &link.sent, Some(link.origin), link.reader))
    }

    /// The client's step: takes in `page` and saves `link`, both or neither.
    pub fn receive(&self, link: &Link, page: &Page) -> Result<Taken, PlayerError> {
        self.write(|transaction| {
            transaction.execute(include_str!("sql/save_link.sql"), [&link.server, &to_json(link)?])?;
            take(transaction, page, link.origin)
        })
    }
}

fn news(
    connection: &Connection,
    after: &Position,
    except_origin: Option<i64>,
    reader: Reader,
) -> rusqlite::Result<News> {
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
            let Some(whole) = Kept::to_wire(row) else { continue };
            match if reader == Reader::CarriesAll { Some(whole) } else { first_version::of(&whole) } {
                Some(result) => news.page.results.push(result),
                None => news.withheld += 1,
            }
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

fn shared_solution(connection: &Connection, row: &Row<'_>) -> Option<Box<RawValue>> {
    let (hand, target, solver_version): (String, i64, u32) = row.try_into().ok()?;
    let cards = hand.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let key = Key { hand: Hand::new(&cards).ok()?, target: Target::new(target).ok()?, solver_version };
    let remembered = key.read(connection).ok()?.filter(|_| solver_version == solver::VERSION)?;
    let solution = remembered.solutions.first()?.print(Style::Full).to_string();
    to_raw_value(&SharedSolution { cards, target, solution }).ok()
}

fn take(connection: &Connection, page: &Page, origin: i64) -> rusqlite::Result<Taken> {
    let mut taken = Taken::default();
    for result in &page.results {
        match Kept::from_wire(result, origin).filter(is_plausible) {
            Some(result) => taken.results += u32::from(result.insert(connection)?),
            None => taken.rejected += 1,
        }
    }
    for shared in &page.solutions {
        match serde_json::from_str(shared.get()).ok().and_then(SharedSolution::verified) {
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

/// Keeps out what no game writes. Only a round that is understood whole can be known to be absurd.
fn is_plausible(result: &Kept) -> bool {
    let is_absurd = |round: Round| {
        (round.attempts.is_empty() || !has_plausible_predictions(&round))
            && !to_json(&round).is_ok_and(|understood| says_more(&result.round, &understood))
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
