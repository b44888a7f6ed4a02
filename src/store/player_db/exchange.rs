//! The file's side of a sync: what is new since a position, and taking in what another file sent.

use std::ops::Range;

use rand::RngExt;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::result_row::{FROM_CLIENT, ResultRow, says_more, to_json};
use super::{PlayerDb, PlayerError, facts};
use crate::records::{Fact, Key, PlayerId, Reach, Round};
use crate::store::memo::{self, Memo};

/// A page ends at this many results, facts and solutions each, or once its results pass `PAGE_BYTES`.
pub const PAGE_ROWS: usize = 500;
const PAGE_BYTES: usize = 1 << 20;
const MAX_RECORD_BYTES: usize = 256 << 10;
/// As JSON.
const MAX_FACT_BYTES: usize = 2 << 10;
const MAX_ID_BYTES: usize = 64;
const MAX_NAME_BYTES: usize = 400;
const TIMES_MS: Range<i64> = 0..253_402_300_800_000;

/// How far a file has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    result: i64,
    /// Of that row. It no longer fits once the file was replaced, or the row erased and its number used again.
    mark: String,
    /// The key of the last fact. Facts are few and may change, so each sync goes through them all.
    fact: String,
    memo: memo::Place,
}

/// Its entries are read one by one, so that one of an unknown kind costs no other.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub results: Vec<Box<RawValue>>,
    pub facts: Vec<Box<RawValue>>,
    pub solutions: Vec<Box<RawValue>>,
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
    pub received: Position,
    pub sent: Position,
}

impl Link {
    /// As if nothing had ever been exchanged.
    pub fn new(server: &str) -> Link {
        let origin = rand::rng().random_range(1..i64::MAX);
        Link { server: server.into(), origin, ..Link::default() }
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
        let exchanged = self.write(|file| {
            if !has_stood_at(file, after)? {
                return Ok(None);
            }
            let mut reply = news(file, after, None)?;
            let taken = take(file, page, FROM_CLIENT)?;
            if !reply.more {
                // All that lies beyond is what the client has just sent.
                reply.end = news(file, &reply.end, Some(FROM_CLIENT))?.end;
            }
            Ok(Some((reply, taken)))
        })?;
        let Some((mut reply, mut taken)) = exchanged else { return Ok(None) };
        self.add_solutions(&mut reply, None);
        taken += self.take_solutions(page, FROM_CLIENT);
        if !reply.more && taken.solutions > 0 {
            reply.end.memo = self.solutions_after(&reply.end.memo, Some(FROM_CLIENT)).end;
        }
        Ok(Some((reply, taken)))
    }

    /// How far this file has synced with that server.
    pub fn link(&self, server: &str) -> Result<Link, PlayerError> {
        self.write(|file| {
            let sql = "SELECT progress FROM peers WHERE server = ?1";
            let saved: Option<String> = file.query_row(sql, [server], |row| row.get(0)).optional()?;
            let mut link = saved.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| Link::new(server));
            (link.received.fact, link.sent.fact) = Default::default();
            Ok(link)
        })
    }

    /// The next page that the server lacks. Where rows were erased, it goes through the results again.
    pub fn unsent(&self, link: &Link) -> Result<News, PlayerError> {
        let mut news = self.write(|file| {
            let result = if has_stood_at(file, &link.sent)? { link.sent.result } else { 0 };
            news(file, &Position { result, ..link.sent.clone() }, Some(link.origin))
        })?;
        self.add_solutions(&mut news, Some(link.origin));
        Ok(news)
    }

    /// The client's step: takes in `page` and saves `link`, both or neither.
    pub fn receive(&self, link: &Link, page: &Page) -> Result<Taken, PlayerError> {
        let mut taken = self.take_solutions(page, link.origin);
        taken += self.write(|file| {
            file.execute("INSERT OR REPLACE INTO peers VALUES (?1, ?2)", [&link.server, &to_json(link)])?;
            take(file, page, link.origin)
        })?;
        Ok(taken)
    }
}

/// Solutions can be found again, so a memo that can't be used stops no sync.
impl PlayerDb {
    fn solutions_after(&self, place: &memo::Place, except_origin: Option<i64>) -> memo::Batch {
        Memo::beside(&self.path).after(place, except_origin, PAGE_ROWS).unwrap_or_else(|error| {
            log::warn!("No solutions are sent: {error}");
            memo::Batch { end: place.clone(), ..memo::Batch::default() }
        })
    }

    fn add_solutions(&self, news: &mut News, except_origin: Option<i64>) {
        let memo::Batch { solutions, end, more } = self.solutions_after(&news.end.memo, except_origin);
        (news.page.solutions, news.end.memo, news.more) = (solutions, end, news.more || more);
    }

    fn take_solutions(&self, page: &Page, origin: i64) -> Taken {
        let learnt = Memo::beside(&self.path).learn(&page.solutions, origin);
        let learnt = learnt.inspect_err(|error| log::warn!("No solutions are kept: {error}")).unwrap_or_default();
        Taken { solutions: learnt.new, rejected: learnt.rejected, ..Taken::default() }
    }
}

/// Makes every sync with this file start from the beginning. A restore needs it: the rounds of a player who is erased
/// no more were passed over, and a row may be back under a number that others have had meanwhile.
pub(super) fn start_over(file: &Connection) -> rusqlite::Result<()> {
    file.execute_batch("DELETE FROM peers; UPDATE identity SET id = lower(hex(randomblob(16)))")
}

/// It says nothing of the round, which may be a guest's.
fn mark(row: &Row<'_>) -> rusqlite::Result<String> {
    let mut checksum = crc32fast::Hasher::new();
    for column in ["id", "round"] {
        checksum.update(row.get_ref(column)?.as_bytes()?);
    }
    Ok(format!("{:08x}", checksum.finalize()))
}

fn has_stood_at(file: &Connection, position: &Position) -> rusqlite::Result<bool> {
    let found = file.query_row("SELECT id, round FROM results WHERE seq = ?", [position.result], mark).optional()?;
    Ok(position.result == 0 || found.is_some_and(|mark| mark == position.mark))
}

fn news(file: &Connection, after: &Position, except_origin: Option<i64>) -> rusqlite::Result<News> {
    let mut news = News { end: after.clone(), ..News::default() };
    let is_wanted =
        |result: &ResultRow| (result.origin.is_none() || result.origin != except_origin) && !result.is_guests();

    let mut results = file.prepare(&format!("{} WHERE seq > ?1 ORDER BY seq", ResultRow::SELECT))?;
    let (mut rows, mut bytes) = (results.query([after.result])?, 0);
    while let Some(row) = rows.next()? {
        if news.page.results.len() == PAGE_ROWS || bytes > PAGE_BYTES {
            news.more = true;
            break;
        }
        (news.end.result, news.end.mark) = (row.get("seq")?, mark(row)?);
        if let Some(result) = ResultRow::read(row).filter(is_wanted) {
            bytes += result.round.len();
            news.page.results.extend(result.to_wire());
        }
    }

    for fact in facts::all_but_matches(file)?.into_iter().filter(|fact| fact.key.0 > after.fact) {
        let Some(json) = to_raw_value(&fact).ok().filter(|json| synced_fact(json).is_some()) else { continue };
        if news.page.facts.len() == PAGE_ROWS {
            news.more = true;
            break;
        }
        news.page.facts.push(json);
        news.end.fact = fact.key.0;
    }
    Ok(news)
}

/// What belongs to a player who was erased here is passed over without a word.
fn take(file: &Connection, page: &Page, origin: i64) -> rusqlite::Result<Taken> {
    let here = facts::all_but_matches(file)?;
    let is_erased = |id: &PlayerId| here.value(&Key::erased(id)).is_some();
    let mut taken = Taken::default();
    for json in &page.facts {
        match synced_fact(json) {
            Some((player, _)) if is_erased(&player) => {}
            Some((_, fact)) => _ = facts::learn(file, &fact)?,
            None => taken.rejected += 1,
        }
    }
    for json in &page.results {
        match ResultRow::from_wire(json, Some(origin)).filter(|result| is_plausible(result) && !result.is_guests()) {
            Some(result) if result.owner().is_some_and(|player| is_erased(&player)) => {}
            Some(result) => taken.results += u32::from(result.insert(file)?),
            None => taken.rejected += 1,
        }
    }
    Ok(taken)
}

/// The fact and whom it is about, if it is one that may travel. Its time must leave room for a later one.
fn synced_fact(json: &RawValue) -> Option<(PlayerId, Fact)> {
    let fact: Fact = serde_json::from_str(json.get()).ok()?;
    let (player, _) = fact.key.player()?;
    let may_travel = fact.key.reach() == Reach::Sync
        && (1..=MAX_ID_BYTES).contains(&player.0.len())
        && TIMES_MS.contains(&fact.set_ms)
        && json.get().len() <= MAX_FACT_BYTES;
    may_travel.then_some((player, fact))
}

/// Keeps out what no game writes. Only a round that is understood whole can be known to be absurd.
fn is_plausible(result: &ResultRow) -> bool {
    let is_absurd = |round: Round| {
        (round.attempts.is_empty() || !round.has_plausible_predictions()) && !says_more(&result.round, &to_json(&round))
    };
    (1..=MAX_ID_BYTES).contains(&result.id.len())
        && TIMES_MS.contains(&result.finished_ms)
        && result.owner().is_none_or(|player| (1..=MAX_ID_BYTES).contains(&player.0.len()))
        && result.player.len() <= MAX_NAME_BYTES
        && result.round.len() <= MAX_RECORD_BYTES
        && !serde_json::from_str(&result.round).is_ok_and(is_absurd)
}
