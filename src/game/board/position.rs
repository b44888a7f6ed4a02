//! Everything that decides which moves are allowed, in each mode.

use std::slice;

use super::{Board, BoardRefusal, Line, Move, Slots, Timeline};
use crate::game::{Puzzle, Rewinds};
use crate::math::{Cards, Target};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    target: Target,
    pub(in crate::game) layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::game) enum Layout {
    Single(Board),
    Parallel([Board; 2]),
    Rewind { timeline: Box<Timeline>, protected: Slots, rewinds: Rewinds },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    /// One slot is left, it doesn't hold the target, and no rewind can follow.
    Lost,
}

impl Position {
    /// The position as dealt. A classic puzzle has one only if it is four cards.
    pub fn dealt(puzzle: Puzzle) -> Option<Position> {
        let layout = match puzzle {
            Puzzle::Classic { hand, .. } => Layout::Single(Board::dealt(Cards::from_hand(hand)?)),
            Puzzle::Parallel(puzzle) => Layout::Parallel(puzzle.worlds.map(Board::dealt)),
            Puzzle::Rewind(puzzle) => Layout::Rewind {
                timeline: Box::new(Timeline::new(Board::dealt(puzzle.cards))),
                protected: puzzle.protected,
                rewinds: puzzle.rewinds,
            },
        };
        Some(Position { target: puzzle.target(), layout })
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// The board of each world: one, or two in Parallel worlds.
    pub fn boards(&self) -> &[Board] {
        match &self.layout {
            Layout::Single(board) => slice::from_ref(board),
            Layout::Parallel(boards) => boards,
            Layout::Rewind { timeline, .. } => slice::from_ref(timeline.now()),
        }
    }

    /// The earlier steps of Time rewind's timeline.
    pub fn past(&self) -> &[Board] {
        match &self.layout {
            Layout::Rewind { timeline, .. } => timeline.past(),
            _ => &[],
        }
    }

    pub fn rewinds_left(&self) -> Rewinds {
        match self.layout {
            Layout::Rewind { rewinds, .. } => rewinds,
            _ => Rewinds::NONE,
        }
    }

    pub fn status(&self) -> Status {
        let boards = self.boards();
        let can_rewind = self.rewinds_left() > Rewinds::NONE && !self.past().is_empty();
        if boards.iter().all(|board| board.shows_only(self.target.into())) {
            Status::Won
        } else if boards.iter().all(|board| board.count() == 1) && !can_rewind {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub fn after(&self, step: Move) -> Result<Position, BoardRefusal> {
        let mut next = self.clone();
        match (&mut next.layout, step) {
            (Layout::Single(board), Move::Merge(merge)) => *board = board.merged(merge)?,
            (Layout::Parallel([first, second]), Move::Merge(merge)) => {
                (*first, *second) = (first.merged(merge)?, second.merged(merge)?);
            }
            (Layout::Rewind { timeline, .. }, Move::Merge(merge)) => timeline.merge(merge)?,
            (Layout::Parallel(boards), Move::Swap(world, one, other)) => {
                boards[world.index()] = boards[world.index()].swapped(one, other)?;
            }
            (Layout::Rewind { timeline, protected, rewinds }, Move::Rewind(step)) => {
                *rewinds = rewinds.one_fewer().ok_or(BoardRefusal::NoRewindLeft)?;
                **timeline = timeline.rewound(step, *protected)?;
            }
            (_, Move::Swap(..)) => return Err(BoardRefusal::NoSwap),
            (_, Move::Rewind(_)) => return Err(BoardRefusal::NoRewindLeft),
        }
        Ok(next)
    }

    /// Whether the rules allow every move of `line`, and it ends in a win.
    pub fn is_won_by(&self, line: Line) -> bool {
        let end = line.moves().try_fold(self.clone(), |position, step| position.after(step));
        end.is_ok_and(|position| position.status() == Status::Won)
    }
}
