//! Solves every hand into a new database.

use std::io::{self, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

use rusqlite::{Connection, MAIN_DB, Statement};

use super::identity::{self, APPLICATION_ID, FORMAT_VERSION};
use super::rewind::RewindTable;
use super::{DatabaseError, Location, hand_id, listings, profiles};
use crate::math::{Cards, Rank, Target};
use crate::solver::difficulty::first_hundredth;
use crate::solver::four::HandSolver;
use crate::solver::{Difficulty, Level, Profile, Summary};
use crate::store::disk::Replacement;

const HANDS_PER_REPORT: usize = 130;
/// For one large write, Linux clears whole huge pages, which takes several times as long.
const WRITE_BYTES: usize = 64 << 10;
const ENTRY_COLUMNS: usize = 6;

/// How many hands are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Built {
    pub hands: usize,
    pub puzzles: usize,
    pub solvable: usize,
    pub solutions: usize,
    pub rewind_puzzles: usize,
    pub bytes: usize,
    pub took: Duration,
}

/// The file is the same to the byte whatever the number of threads.
pub fn build(location: &Location, on_progress: &(dyn Fn(Progress) + Sync)) -> Result<Built, DatabaseError> {
    let start = Instant::now();
    location.check_replaceable()?;
    let write = || -> io::Result<Built> {
        location.path().parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let replacement = Replacement::begin(location.path())?;
        // One block of memory, which is written out without a copy and goes back to the system afterwards.
        let mut connection = Connection::open("file:solutions?vfs=memdb").map_err(io::Error::other)?;
        let built = fill(&connection, on_progress).map_err(io::Error::other)?;
        let content = connection.serialize(MAIN_DB).map_err(io::Error::other)?;
        content.chunks(WRITE_BYTES).try_for_each(|piece| replacement.file().write_all(piece))?;
        replacement.finish()?;
        Ok(Built { bytes: content.len(), took: start.elapsed(), ..built })
    };
    let built = write().map_err(|cause| DatabaseError::Write { path: location.path().to_owned(), cause })?;
    log::info!("Built {}: {} solutions in {:.2?}", location.path().display(), built.solutions, built.took);
    Ok(built)
}

fn fill(connection: &Connection, on_progress: &(dyn Fn(Progress) + Sync)) -> rusqlite::Result<Built> {
    connection.pragma_update(None, "journal_mode", "OFF")?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", FORMAT_VERSION)?;
    let transaction = connection.unchecked_transaction()?;
    connection.execute_batch(&schema())?;
    connection.execute("INSERT INTO generator VALUES (?, ?)", identity::generator())?;
    for target in Target::stored() {
        connection.prepare_cached("INSERT INTO targets VALUES (?)")?.execute([target.get()])?;
    }
    // The Rewind table is most of the work. It takes the pool, while this thread solves and writes the hands.
    let mut rewind = RewindTable::default();
    let mut built = rayon::in_place_scope(|scope| {
        scope.spawn(|_| rewind = RewindTable::search());
        fill_entries(connection, on_progress)
    })?;
    built.rewind_puzzles = rewind.insert(connection)?;
    transaction.commit()?;
    on_progress(Progress { done: built.hands, total: built.hands });
    Ok(built)
}

fn schema() -> String {
    let from = |level: Level| format!("WHEN hundredths >= {} THEN '{level}'", first_hundredth(level));
    let levels = Vec::from_iter(Level::ALL.into_iter().rev().map(from)).join(" ");
    profiles::complete_schema(include_str!("sql/schema.sql").replace("{level}", &format!("CASE {levels} END")))
}

fn fill_entries(connection: &Connection, on_progress: &(dyn Fn(Progress) + Sync)) -> rusqlite::Result<Built> {
    let mut insert_hand = connection.prepare("INSERT INTO hands VALUES (?, ?, ?, ?, ?)")?;
    // A hand's hundred rows go in with one statement, which is much quicker than a hundred statements.
    let rows = vec!["(?, ?, ?, ?, ?, ?)"; Target::LAST_STORED as usize].join(", ");
    let mut insert_entries = connection.prepare(&format!("INSERT OR FAIL INTO entries VALUES {rows}"))?;

    let hands: Vec<Cards> = Cards::all(Rank::KING).collect();
    let mut built = Built::default();
    let mut solver = HandSolver::default();
    for &cards in &hands {
        if built.hands.is_multiple_of(HANDS_PER_REPORT) {
            on_progress(Progress { done: built.hands, total: hands.len() });
        }
        let (hand, [a, b, c, d]) = (SolvedHand::new(&mut solver, cards), cards.numbers());
        insert_hand.execute([hand_id(cards), a, b, c, d])?;
        hand.insert(&mut insert_entries)?;
        listings::insert(connection, cards, &hand.listing)?;
        profiles::insert(connection, cards, &hand.profile)?;
        built.hands += 1;
        for (summary, _) in &hand.targets {
            built.puzzles += 1;
            built.solvable += usize::from(summary.solution_count > 0);
            built.solutions += summary.solution_count as usize;
        }
    }
    Ok(built)
}

struct SolvedHand {
    cards: Cards,
    /// For each target from 1, its summary and the place of its line in `listing`.
    targets: Vec<(Summary, Range<usize>)>,
    listing: String,
    profile: Profile,
}

impl SolvedHand {
    fn new(solver: &mut HandSolver, cards: Cards) -> SolvedHand {
        let (profile, puzzles) = solver.profile(cards);
        let (mut puzzles, mut text) = (puzzles.iter().peekable(), Vec::with_capacity(8192));
        let targets = Vec::from_iter((1..=Target::LAST_STORED).map(|target| {
            let (start, puzzle) = (text.len(), puzzles.next_if(|puzzle| puzzle.target == target));
            puzzle.inspect(|puzzle| puzzle.append_to(&mut text));
            text.push(b'\n');
            (puzzle.map(Summary::from).unwrap_or_default(), start..text.len() - 1)
        }));
        SolvedHand { cards, targets, listing: String::from_utf8(text).expect("spellings are ASCII"), profile }
    }

    fn insert(&self, statement: &mut Statement<'_>) -> rusqlite::Result<()> {
        let first_id = hand_id(self.cards) * 128 + 1;
        for (row, (summary, line)) in self.targets.iter().enumerate() {
            let column = row * ENTRY_COLUMNS;
            statement.raw_bind_parameter(column + 1, first_id + row as u32)?;
            statement.raw_bind_parameter(column + 2, summary.solution_count)?;
            statement.raw_bind_parameter(column + 3, summary.needs_fractions)?;
            statement.raw_bind_parameter(column + 4, summary.difficulty.map(Difficulty::hundredths))?;
            statement.raw_bind_parameter(column + 5, line.start as u32 + 1)?;
            statement.raw_bind_parameter(column + 6, line.len() as u32)?;
        }
        statement.raw_execute().map(drop)
    }
}
