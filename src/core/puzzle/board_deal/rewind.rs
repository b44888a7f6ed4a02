//! Deals Time rewind: from the Rewind table where it can, and by search beyond it.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{BoardDeal, NoSuchBoard, levels_to_try};
use crate::math::{Cards, Rank, Target};
use crate::puzzle::search::win_by_returning_twice;
use crate::puzzle::{CensusRow, Line, Lookup, Position, RewindPuzzle, Rewinds, Slot, Slots, Win};
use crate::solver::{Level, is_solvable};

const EASY_EFFORT: u32 = 42;
const MEDIUM_EFFORT: u32 = 100;
/// With five merges, only so much arithmetic is still medium.
const LONG_MEDIUM_EFFORT: u32 = 45;

/// Few hands lack a small target, so a target gets many tries before another is drawn.
const HANDS_TRIED: usize = 150;
const TARGETS_TRIED: usize = 200;

/// By the length of the line and the size of its arithmetic.
pub fn grade(win: Win, protected: Slots) -> Level {
    match (win.rewinds, win.merges) {
        (2.., _) => Level::Expert,
        (1, _) if protected.iter().count() > 1 => Level::Hard,
        // So short a line empties the shield, a trick that "How to play" doesn't teach.
        (1, ..=3) => Level::Medium,
        (_, ..=3) => Level::Easy,
        (_, 4) if win.effort <= EASY_EFFORT => Level::Easy,
        (_, 4) if win.effort <= MEDIUM_EFFORT => Level::Medium,
        (_, 5) if win.effort <= LONG_MEDIUM_EFFORT => Level::Medium,
        _ => Level::Hard,
    }
}

/// What the Rewind table holds for a puzzle that needs its one rewind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableLine {
    pub line: Line,
    pub level: Level,
}

impl From<Win> for TableLine {
    fn from(win: Win) -> TableLine {
        TableLine { line: win.line, level: grade(win, Slots::default().with(Slot::FOUR[0])) }
    }
}

impl TableLine {
    /// Stands in for the table where there is no database.
    pub fn search(cards: Cards, target: Target) -> Option<TableLine> {
        needed_rewind(CensusRow::puzzle(cards, target)).map(TableLine::from)
    }
}

fn needed_rewind(puzzle: RewindPuzzle) -> Option<Win> {
    if is_solvable(puzzle.cards, puzzle.target) { None } else { Position::dealt(puzzle.into())?.best_win() }
}

#[derive(Clone, Debug)]
pub struct RewindDealer {
    target: Option<Target>,
    max_card: Rank,
    rng: ChaCha8Rng,
}

impl RewindDealer {
    /// With no target, each deal draws one from 1 to 100.
    pub fn new(target: Option<Target>, max_card: Rank, seed: u64) -> RewindDealer {
        RewindDealer { target, max_card, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    pub fn deal(&mut self, lookup: &dyn Lookup, level: Option<Level>) -> Result<BoardDeal, NoSuchBoard> {
        let mut tries = levels_to_try(level, &mut self.rng).into_iter().flat_map(|level| [level; TARGETS_TRIED]);
        tries.find_map(|level| self.try_target(lookup, level)).ok_or(NoSuchBoard { level, max_card: self.max_card })
    }

    fn try_target(&mut self, lookup: &dyn Lookup, level: Level) -> Option<BoardDeal> {
        let target = self.target.or_else(|| Target::new(self.rng.random_range(1..=Target::LAST_STORED).into()).ok())?;
        let protects_two = level == Level::Hard && self.rng.random();
        // A small deck has few hands, and a search can be slow: none is tried twice.
        let mut tried = Vec::new();
        let (puzzle, line) = (0..HANDS_TRIED).find_map(|_| {
            let mut cards =
                Cards::from_numbers([0, 1, 2, 3].map(|slot| self.draw(level == Level::Expert && slot > 0)))?;
            cards.0[1..].sort_unstable();
            if tried.contains(&cards) {
                return None;
            }
            tried.push(cards);
            let puzzle = CensusRow::puzzle(cards, target);
            if protects_two {
                let puzzle = RewindPuzzle {
                    protected: puzzle.protected.with(Slot::FOUR[self.rng.random_range(1..4)]),
                    ..puzzle
                };
                return Some((puzzle, needed_rewind(puzzle).filter(|win| win.is_gentle() && win.merges > 3)?.line));
            }
            // An expert deal turns down hundreds of hands, and this is quicker than looking each one up.
            if level == Level::Expert && is_solvable(cards, target) {
                return None;
            }
            match lookup.rewind_line(cards, target) {
                Some(found) => (found.level == level).then_some((puzzle, found.line)),
                None if level == Level::Expert => {
                    let puzzle = RewindPuzzle { rewinds: Rewinds::TWO, ..puzzle };
                    Some((puzzle, win_by_returning_twice(cards, target)?))
                }
                None => None,
            }
        })?;
        Some(self.shuffled(puzzle, line, level))
    }

    /// What one rewind can't win has mostly low unprotected cards, so expert deals lean that way.
    fn draw(&mut self, lean_low: bool) -> u32 {
        let [one, other] = [(); 2].map(|()| self.rng.random_range(1..=self.max_card.get()));
        if lean_low { one.min(other) } else { one }
    }

    fn shuffled(&mut self, puzzle: RewindPuzzle, line: Line, level: Level) -> BoardDeal {
        let mut places = Slot::FOUR;
        places.shuffle(&mut self.rng);
        let new_place = |slot: Slot| places[slot.index()];
        let mut cards = puzzle.cards;
        for slot in Slot::FOUR {
            cards.0[new_place(slot).index()] = puzzle.cards.0[slot.index()];
        }
        let puzzle = RewindPuzzle { cards, protected: puzzle.protected.iter().map(new_place).collect(), ..puzzle };
        BoardDeal { puzzle: puzzle.into(), level: Some(level), line: Some(line.relabelled(new_place)) }
    }
}
