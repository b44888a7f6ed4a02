//! The one way to an answer: the database, then the memo, then the live solver.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use rayon::prelude::*;
use serde::{Serialize, Serializer};

use super::Home;
use super::memo::{Memo, MemoError, Remembered};
use super::player_db::PlayerDb;
use super::solutions::{self, Database, DatabaseError, Location, Progress};
use crate::i18n::{Say, msg, with_messages};
use crate::math::{Cards, Hand, Rules, Target};
use crate::solver::printer::AnswerJson;
use crate::solver::{self, Profiles, Solved, Spelled, Want};

/// Answers "solve this" from the solution database, which it builds when first needed and rebuilds when
/// it is damaged or outdated. What is not in there is solved live and remembered. It always answers, even
/// where nothing can be written.
///
/// ```
/// use math24::{Library, Source, Target, Want};
///
/// # let folder = tempfile::tempdir()?;
/// # let folder = folder.path();
/// let library = Library::in_folder(folder);
/// let answer = library.solve("8 9 J 5".parse()?, Target::CLASSIC, Want::All);
/// assert_eq!(answer.source, Source::Database);
/// assert!(answer.solved.is_solvable());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Library {
    /// `None` uses the live solver alone, and remembers nothing.
    location: Option<Location>,
    database: Mutex<Access>,
    /// Read once, when first needed.
    pub(super) profiles: OnceLock<Option<Profiles>>,
    player: PlayerDb,
    memo: Memo,
    memo_failed: AtomicBool,
    listener: Box<dyn Fn(Event) + Send + Sync>,
}

enum Access {
    Untried,
    Open(Database),
    Unavailable,
}

/// Where an answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// `solutions.db`.
    Database,
    /// An earlier answer of the live solver, kept in `memo.db`.
    Memo,
    /// The solver, just now.
    Live,
}

impl Source {
    fn name(self) -> &'static str {
        match self {
            Source::Database => "database",
            Source::Memo => "memo",
            Source::Live => "live",
        }
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Source", *self as u32, self.name())
    }
}

/// What a [`Library`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The solutions and the difficulty.
    pub solved: Solved,
    /// Where they came from.
    pub source: Source,
}

impl Answer {
    pub(crate) fn json(&self, hand: Hand, target: Target) -> AnswerJson<'static> {
        let (solvable, difficulty) = (Some(self.solved.is_solvable()), self.solved.difficulty);
        AnswerJson { hand, target, line: None, id: None, solvable, source: self.source.name(), difficulty }
    }
}

/// Something that the user should see. It arrives on whichever thread met it.
#[derive(Debug)]
pub enum Event {
    Building(Progress),
    /// The build is over, whether or not it succeeded.
    BuildEnded,
    Notice(Notice),
}

with_messages! {
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum Notice {
        Rebuilding(cause: DatabaseError) => msg!("notice-rebuilding", cause),
        NoDatabase(cause: DatabaseError) => msg!("notice-no-database", cause),
        NoMemo(cause: MemoError) => msg!("notice-no-memo", cause),
    }
}

impl Library {
    /// Keeps `solutions.db` and `memo.db` in this folder.
    pub fn in_folder(folder: impl Into<PathBuf>) -> Library {
        Library::new(&Home::at(folder))
    }

    /// Solves a hand.
    pub fn solve(&self, hand: Hand, target: Target, want: Want) -> Answer {
        self.solve_under(hand, target, Rules::CLASSIC, want)
    }

    #[doc(hidden)]
    pub fn solve_under(&self, hand: Hand, target: Target, rules: Rules, want: Want) -> Answer {
        if let Some(solved) = self.stored(hand, target, rules, want) {
            return Answer { solved, source: Source::Database };
        }
        let Some(hand) = rules.as_classic(hand) else {
            return Answer { solved: solver::solve_under(hand, target, rules, want), source: Source::Live };
        };
        if let Some(solved) = self.recall(&[(hand, target)], want).next().flatten() {
            return Answer { solved, source: Source::Memo };
        }
        let solved = solver::solve(hand, target, want);
        self.with_memo(|memo| memo.remember(&[(hand, target, to_remember(&solved, want))], solver::VERSION));
        Answer { solved, source: Source::Live }
    }

    pub(super) fn stored(&self, hand: Hand, target: Target, rules: Rules, want: Want) -> Option<Solved> {
        let cards = Cards::from_hand(rules.as_classic(hand)?).filter(|_| target.is_stored())?;
        self.with_database(|database| database.solved(cards, target, want))
    }

    /// What the memo has of each puzzle, read in one go.
    fn recall(&self, puzzles: &[(Hand, Target)], want: Want) -> impl Iterator<Item = Option<Solved>> {
        let read = || self.with_memo(|memo| memo.recall(puzzles, solver::VERSION));
        let entries = (!puzzles.is_empty()).then(read).flatten().unwrap_or_default();
        entries.into_iter().zip(puzzles).map(move |(entry, &(hand, target))| {
            let remembered = entry.filter(|entry| entry.complete || want == Want::One)?;
            let mut solved = solver::recalled(hand, target, Rules::CLASSIC, remembered.solutions);
            if want == Want::One {
                solved.solutions.truncate(1);
            }
            Some(solved)
        })
    }
}

fn to_remember(solved: &Solved, want: Want) -> Remembered {
    Remembered { solutions: solved.solutions.clone(), complete: want == Want::All || !solved.is_solvable() }
}

#[doc(hidden)]
impl Library {
    /// Touches no file until one is needed.
    pub fn new(home: &Home) -> Library {
        Library {
            location: Some(Location::Default(home.solutions_db())),
            database: Mutex::new(Access::Untried),
            profiles: OnceLock::new(),
            player: PlayerDb::new(home.player_db()),
            memo: Memo::beside(&home.player_db()),
            memo_failed: AtomicBool::new(false),
            listener: Box::new(drop),
        }
    }

    /// With `None`, the live solver alone answers, and nothing is remembered.
    pub(crate) fn located(self, location: Option<Location>) -> Library {
        Library { location, ..self }
    }

    /// The listener must not call back into the library.
    pub(crate) fn on_event(self, listener: impl Fn(Event) + Send + Sync + 'static) -> Library {
        Library { listener: Box::new(listener), ..self }
    }

    pub fn player_db(&self) -> &PlayerDb {
        &self.player
    }

    /// Like [`Library::solve_under`] for puzzles that are not stored, as text and with the name of its source.
    /// The live solver works in parallel, and the memo is written once.
    pub(crate) fn solve_many(
        &self,
        puzzles: &[(Hand, Target)],
        rules: Rules,
        want: Want,
    ) -> Vec<(Spelled, &'static str)> {
        // Four numbers are solved faster than they are remembered, and in bulk they would only flush the memo.
        const BULK: usize = 100;
        let memo_key = |hand| rules.as_classic(hand).filter(|hand| hand.numbers().len() > 4 || puzzles.len() < BULK);
        let keys = Vec::from_iter(puzzles.iter().filter_map(|&(hand, target)| Some((memo_key(hand)?, target))));
        let mut recalled = self.recall(&keys, want).map(|solved| Some((Spelled::from(&solved?), Source::Memo)));
        let mut answers =
            Vec::from_iter(puzzles.iter().map(|&(hand, _)| memo_key(hand).and_then(|_| recalled.next()?)));
        let unanswered = answers.par_iter_mut().zip(puzzles).filter(|(answer, _)| answer.is_none());
        let new = unanswered.filter_map(|(answer, &(hand, target))| {
            let solved = solver::solve_under(hand, target, rules, want);
            *answer = Some((Spelled::from(&solved), Source::Live));
            Some((memo_key(hand).filter(|_| self.location.is_some())?, target, to_remember(&solved, want)))
        });
        let new: Vec<_> = new.collect();
        if !new.is_empty() {
            self.with_memo(|memo| memo.remember(&new, solver::VERSION));
        }
        answers.into_iter().flatten().map(|(spelled, source)| (spelled, source.name())).collect()
    }

    /// Opens the database now, building it if need be. Says whether there is one.
    pub fn prepare(&self) -> bool {
        self.with_database(|_| Ok(())).is_some()
    }

    /// Runs a query, after building the database if it is missing, outdated or proves damaged.
    /// `None` means that there is no database to be had, of which the listener has been told.
    pub(super) fn with_database<T>(&self, query: impl Fn(&Database) -> Result<T, DatabaseError>) -> Option<T> {
        let location = self.location.as_ref()?;
        let mut access = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        match &*access {
            Access::Unavailable => return None,
            Access::Open(database) => {
                // On damage the file is opened afresh below: another process may have replaced it already.
                if let Ok(value) = query(database) {
                    return Some(value);
                }
            }
            Access::Untried => {}
        }
        *access = Access::Unavailable;
        let attempt = || Database::open(location).and_then(|database| Ok((query(&database)?, database)));
        match attempt().or_else(|cause| self.rebuild(location, cause).and_then(|()| attempt())) {
            Ok((value, database)) => {
                // Windows lets no `build-db` replace a file that is held open.
                *access = if cfg!(windows) { Access::Untried } else { Access::Open(database) };
                Some(value)
            }
            Err(cause) => {
                self.warn(Notice::NoDatabase(cause));
                None
            }
        }
    }

    fn rebuild(&self, location: &Location, cause: DatabaseError) -> Result<(), DatabaseError> {
        match cause {
            DatabaseError::Missing { .. } => {}
            DatabaseError::Outdated { .. } | DatabaseError::Damaged { .. } => self.warn(Notice::Rebuilding(cause)),
            _ => return Err(cause),
        }
        let built = solutions::build(location, &|progress| (self.listener)(Event::Building(progress)));
        (self.listener)(Event::BuildEnded);
        built.map(drop)
    }

    fn with_memo<T>(&self, work: impl FnOnce(&Memo) -> Result<T, MemoError>) -> Option<T> {
        if self.location.is_none() || self.memo_failed.load(Ordering::Relaxed) {
            return None;
        }
        let warn_once = |cause| {
            if !self.memo_failed.swap(true, Ordering::Relaxed) {
                self.warn(Notice::NoMemo(cause));
            }
        };
        work(&self.memo).map_err(warn_once).ok()
    }

    fn warn(&self, notice: Notice) {
        log::warn!("{notice}");
        (self.listener)(Event::Notice(notice));
    }
}
