//! A round on the board: clicks become moves.

use super::{BoardRefusal, Merge, Move, Position, Slot, Status, World};
use crate::game::Puzzle;
use crate::math::{Expr, Op, Step};

/// A click or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    Card(World, Slot),
    Op(Op),
    /// Starts choosing two cards to swap, or stops doing so.
    Swap,
    /// A whole move at once: a click on the timeline, or a move of a solution being shown.
    Play(Move),
    Deselect,
    Undo,
    Reset,
}

/// The part of a move that has been clicked so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Merging { first: Option<Slot>, op: Option<Op> },
    Swapping { first: Option<(World, Slot)> },
}

impl Selection {
    pub const NOTHING: Selection = Selection::Merging { first: None, op: None };
}

/// A move that was made, with the position that it was made in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub before: Position,
    pub made: Move,
}

impl Played {
    /// The arithmetic of a merge, in each world.
    pub fn steps(&self) -> Vec<Step> {
        let Move::Merge(merge) = self.made else { return Vec::new() };
        let in_each_world = self.before.boards().iter().filter_map(|board| {
            let (left, right) = board.pair(merge.left, merge.right).ok()?;
            Some(Step { left, op: merge.op, right, result: left.apply(merge.op, right).ok()? })
        });
        in_each_world.collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRound {
    puzzle: Puzzle,
    played: Vec<Played>,
    position: Position,
    selection: Selection,
}

impl BoardRound {
    /// A round of any puzzle but a classic one that isn't four cards.
    pub fn new(puzzle: Puzzle) -> Option<BoardRound> {
        Some(BoardRound {
            puzzle,
            played: Vec::new(),
            position: Position::dealt(puzzle)?,
            selection: Selection::NOTHING,
        })
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn selection(&self) -> Selection {
        self.selection
    }

    /// The moves since the deal or the last Reset.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn can_undo(&self) -> bool {
        !self.played.is_empty() && !matches!(self.puzzle, Puzzle::Rewind(_))
    }

    /// Gives the move that the action completed, if it did. A refused action changes nothing.
    pub fn act(&mut self, action: BoardAction) -> Result<Option<Move>, BoardRefusal> {
        use Selection::{Merging, Swapping};
        if self.position.status() == Status::Won && action != BoardAction::Reset {
            return Err(BoardRefusal::AlreadyWon);
        }
        self.selection = match (action, self.selection) {
            (BoardAction::Card(world, slot), _) => return self.pick(world, slot),
            (BoardAction::Play(made), _) => return self.play(made),
            (BoardAction::Op(op), Merging { first, .. }) => Merging { first, op: Some(op) },
            (BoardAction::Op(op), Swapping { .. }) => Merging { first: None, op: Some(op) },
            (BoardAction::Swap, _) if !matches!(self.puzzle, Puzzle::Parallel(_)) => return Err(BoardRefusal::NoSwap),
            (BoardAction::Swap, Merging { .. }) => Swapping { first: None },
            (BoardAction::Swap | BoardAction::Deselect, _) => Selection::NOTHING,
            (BoardAction::Undo, _) if !self.can_undo() => return Err(BoardRefusal::NoUndo),
            (BoardAction::Undo, _) => self.keep_moves(self.played.len() - 1),
            (BoardAction::Reset, _) => self.keep_moves(0),
        };
        Ok(None)
    }

    fn pick(&mut self, world: World, slot: Slot) -> Result<Option<Move>, BoardRefusal> {
        use Selection::{Merging, Swapping};
        let board = self.position.boards().get(world.index());
        board.and_then(|board| board.get(slot)).ok_or(BoardRefusal::EmptySlot(slot))?;
        self.selection = match self.selection {
            Merging { first, op } if first == Some(slot) => Merging { first: None, op },
            Merging { first: Some(left), op: Some(op) } => {
                return self.play(Move::Merge(Merge { left, op, right: slot }));
            }
            Merging { op, .. } => Merging { first: Some(slot), op },
            Swapping { first } if first == Some((world, slot)) => Swapping { first: None },
            Swapping { first: Some((same, one)) } if same == world => return self.play(Move::Swap(world, one, slot)),
            Swapping { .. } => Swapping { first: Some((world, slot)) },
        };
        Ok(None)
    }

    fn play(&mut self, made: Move) -> Result<Option<Move>, BoardRefusal> {
        let next = self.position.after(made)?;
        self.played.push(Played { before: std::mem::replace(&mut self.position, next), made });
        self.selection = Selection::NOTHING;
        Ok(Some(made))
    }

    fn keep_moves(&mut self, count: usize) -> Selection {
        if let Some(first_dropped) = self.played.drain(count..).next() {
            self.position = first_dropped.before;
        }
        Selection::NOTHING
    }

    /// The moves as text: `1+2,rewind 0,4-3`.
    pub fn moves_text(&self) -> String {
        self.played.iter().map(|played| played.made.to_string()).collect::<Vec<_>>().join(",")
    }

    /// What the merges of a classic puzzle amount to, once one slot is left.
    pub fn expression(&self) -> Option<Expr> {
        let Puzzle::Classic { hand, .. } = self.puzzle else { return None };
        let mut slots: Vec<_> = hand.numbers().iter().map(|&number| Some(Expr::Number(number))).collect();
        for played in &self.played {
            let Move::Merge(Merge { left, op, right }) = played.made else { return None };
            let joined = Expr::join(slots[left.index()].take()?, op, slots[right.index()].take()?);
            slots[right.index()] = Some(joined);
        }
        let [only] = slots.into_iter().flatten().collect::<Vec<_>>().try_into().ok()?;
        Some(only)
    }
}
