//! The click-to-merge board of Practice, Parallel worlds and Time rewind.
//!
//! A [`Move`] turns one [`Position`] into the next, and a [`BoardRound`] turns clicks into moves.

mod moves;
mod position;
mod round;
mod slot;
mod timeline;

pub use moves::{Line, Merge, Move, MoveError, World};
pub(super) use position::Layout;
pub use position::{Position, Status};
pub use round::{BoardAction, BoardRound, Played, Selection};
pub use slot::{Slot, Slots};
pub use timeline::Timeline;

use std::fmt;

use crate::math::{Cards, Op, Value};
use crate::words::{Message, Say, msg};

/// Why the rules don't allow a move or a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum BoardRefusal {
    EmptySlot(Slot),
    SameSlot,
    DivisionByZero,
    NoSwap,
    NoRewindLeft,
    NoSuchStep(u8),
    NoUndo,
    AlreadyWon,
}

impl Say for BoardRefusal {
    fn message(&self) -> Message {
        match self {
            BoardRefusal::EmptySlot(slot) => msg!("move-empty-slot", slot = slot.to_string()),
            BoardRefusal::SameSlot => msg!("move-same-slot"),
            BoardRefusal::DivisionByZero => msg!("move-division-by-zero"),
            BoardRefusal::NoSwap => msg!("move-no-swap"),
            BoardRefusal::NoRewindLeft => msg!("move-no-rewind-left"),
            BoardRefusal::NoSuchStep(step) => msg!("move-no-such-step", step),
            BoardRefusal::NoUndo => msg!("move-no-undo"),
            BoardRefusal::AlreadyWon => msg!("move-already-won"),
        }
    }
}

/// What a slot holds. The game plays with [`Value`]; the searches apply the same rules to faster types.
pub trait Number: Copy + PartialEq {
    fn whole(number: i32) -> Self;

    /// `self op right`, unless this type has no such number.
    fn combine(self, op: Op, right: Self) -> Option<Self>;
}

impl Number for Value {
    fn whole(number: i32) -> Value {
        i64::from(number).into()
    }

    fn combine(self, op: Op, right: Value) -> Option<Value> {
        // Four cards and two rewinds stay far from the limit of `Value`, so only a zero divisor fails.
        self.apply(op, right).ok()
    }
}

/// Four slots, each filled or empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<N = Value>([Option<N>; 4]);

impl<N: Number> Board<N> {
    pub fn dealt(cards: Cards) -> Board<N> {
        Board(cards.numbers().map(|number| Some(N::whole(number as i32))))
    }

    pub fn get(&self, slot: Slot) -> Option<N> {
        self.0[slot.index()]
    }

    /// The filled slots, from left to right.
    pub fn filled(&self) -> impl Iterator<Item = (Slot, N)> {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub fn count(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// Whether one slot is left and it holds `target`.
    pub fn shows_only(&self, target: N) -> bool {
        self.count() == 1 && self.0.contains(&Some(target))
    }

    /// The result lands in the right operand's slot, and the left one empties.
    pub fn merged(&self, Merge { left, op, right }: Merge) -> Result<Board<N>, BoardRefusal> {
        let (first, second) = self.pair(left, right)?;
        let result = first.combine(op, second).ok_or(BoardRefusal::DivisionByZero)?;
        Ok(self.with(left, None).with(right, Some(result)))
    }

    pub fn swapped(&self, one: Slot, other: Slot) -> Result<Board<N>, BoardRefusal> {
        let (first, second) = self.pair(one, other)?;
        Ok(self.with(one, Some(second)).with(other, Some(first)))
    }

    /// The contents of two different, filled slots.
    pub fn pair(&self, one: Slot, other: Slot) -> Result<(N, N), BoardRefusal> {
        if one == other {
            return Err(BoardRefusal::SameSlot);
        }
        let content = |slot| self.get(slot).ok_or(BoardRefusal::EmptySlot(slot));
        Ok((content(one)?, content(other)?))
    }

    pub(super) fn with(mut self, slot: Slot, content: Option<N>) -> Board<N> {
        self.0[slot.index()] = content;
        self
    }

    pub(super) fn map<M>(&self, convert: impl Fn(N) -> M) -> Board<M> {
        Board(self.0.map(|content| content.map(&convert)))
    }
}

/// The slots from left to right, with `_` for an empty one: `_ 19 8 1/3`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|content| content.map_or_else(|| "_".to_owned(), |value| value.to_string())).join(" "))
    }
}
