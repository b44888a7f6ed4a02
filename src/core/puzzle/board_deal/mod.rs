//! Dealing and grading Parallel worlds and Time rewind.

mod parallel;
mod rewind;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::ser::{Serialize, SerializeMap, Serializer};

pub use parallel::ParallelDealer;
pub use rewind::{RewindDealer, TableLine};

use super::{Line, Lookup, Position, Puzzle};
use crate::i18n::{Message, Say, msg};
use crate::math::{Hand, Rank};
use crate::solver::{Level, Want};

/// A puzzle for the board, with what the search says of it. It serialises as the JSON of `deal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardDeal {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    /// A winning line. A dealer always gives one; a puzzle that was opened by its ID may have none.
    pub line: Option<Line>,
}

impl BoardDeal {
    /// Searches and grades a puzzle.
    pub fn solve(lookup: &dyn Lookup, puzzle: Puzzle) -> BoardDeal {
        let level_of =
            |hand: Hand| Some(lookup.solved(hand, puzzle.target(), puzzle.rules(), Want::One).difficulty?.level());
        let win = Position::dealt(puzzle).and_then(|position| position.best_win());
        let level = win.and_then(|win| match puzzle {
            Puzzle::Classic { hand, .. } => level_of(hand),
            Puzzle::Parallel(puzzle) => {
                Some(parallel::grade(win, level_of(puzzle.worlds[0].into())?.max(level_of(puzzle.worlds[1].into())?)))
            }
            Puzzle::Rewind(puzzle) => Some(rewind::grade(win, puzzle.protected)),
        });
        BoardDeal { puzzle, level, line: win.map(|win| win.line) }
    }
}

impl Serialize for BoardDeal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.puzzle)?;
        match &self.puzzle {
            Puzzle::Classic { hand, .. } => map.serialize_entry("cards", hand)?,
            Puzzle::Parallel(puzzle) => map.serialize_entry("worlds", &puzzle.worlds)?,
            Puzzle::Rewind(puzzle) => map.serialize_entry("cards", &puzzle.cards)?,
        }
        map.serialize_entry("target", &self.puzzle.target())?;
        if let Puzzle::Rewind(puzzle) = &self.puzzle {
            map.serialize_entry("protected", &puzzle.protected)?;
            map.serialize_entry("rewinds", &puzzle.rewinds)?;
        }
        map.serialize_entry("level", &self.level)?;
        map.serialize_entry("moves", &self.line.unwrap_or_default())?;
        map.end()
    }
}

/// The deck is too small, or the target too far, for any puzzle of the level to turn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct NoSuchBoard {
    pub level: Option<Level>,
    pub max_card: Rank,
}

impl Say for NoSuchBoard {
    fn message(&self) -> Message {
        let max_card = self.max_card.to_string();
        match self.level {
            Some(level) => msg!("deal-no-puzzle-at-level", level = &level, max_card),
            None => msg!("deal-no-puzzle", max_card),
        }
    }
}

/// The level asked for, or else every level in a random order.
fn levels_to_try(level: Option<Level>, rng: &mut impl Rng) -> Vec<Level> {
    let mut levels = level.map_or_else(|| Level::ALL.to_vec(), |level| vec![level]);
    levels.shuffle(rng);
    levels
}
