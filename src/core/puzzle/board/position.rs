//! Everything that decides which moves are allowed, in each mode.

use std::slice;

use super::{Board, BoardRefusal, Line, Move, Slot, Slots, Timeline};
use crate::math::{Rules, Target};
use crate::puzzle::{Puzzle, Rewinds};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    target: Target,
    rules: Rules,
    pub(in crate::puzzle) layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::puzzle) enum Layout {
    Single(Box<Board>),
    Parallel(Box<[Board; 2]>),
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
    /// The position as dealt. A classic puzzle has one only if it is three to five cards, all to be used, or
    /// a round of Countdown.
    pub fn dealt(puzzle: Puzzle) -> Option<Position> {
        let layout = match puzzle {
            Puzzle::Classic { .. } if !puzzle.is_cards() && !puzzle.is_countdown() => return None,
            Puzzle::Classic { hand, rules, .. } => Layout::Single(Box::new(Board::dealt(rules.values_of(hand)))),
            Puzzle::Parallel(puzzle) => Layout::Parallel(Box::new(puzzle.worlds.map(Board::dealt))),
            Puzzle::Rewind(puzzle) => Layout::Rewind {
                timeline: Box::new(Timeline::new(Board::dealt(puzzle.cards))),
                protected: puzzle.protected,
                rewinds: puzzle.rewinds,
            },
        };
        Some(Position { target: puzzle.target(), rules: puzzle.rules(), layout })
    }

    pub fn target(&self) -> Target {
        self.target
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// One for each card dealt, in every world.
    pub fn slots(&self) -> &'static [Slot] {
        self.boards()[0].slots()
    }

    /// The board of each world: one, or two in Parallel worlds.
    pub fn boards(&self) -> &[Board] {
        match &self.layout {
            Layout::Single(board) => slice::from_ref(board),
            Layout::Parallel(boards) => &boards[..],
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
        let is_won = |board: &Board| match self.rules.some {
            true => board.filled().any(|(_, value)| value == self.target.into()),
            false => board.shows_only(self.target.into()),
        };
        if boards.iter().all(is_won) {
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
            (Layout::Single(board), Move::Merge(merge)) => {
                let (left, right) = board.pair(merge.left, merge.right)?;
                self.rules.allow(left, merge.op, right).map_err(BoardRefusal::Rule)?;
                **board = board.merged(merge)?;
            }
            (Layout::Parallel(boards), Move::Merge(merge)) => {
                **boards = [boards[0].merged(merge)?, boards[1].merged(merge)?];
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
