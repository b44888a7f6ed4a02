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

use crate::i18n::{Say, msg, with_messages};
use crate::math::{Breach, Hand, Op, Value, joined};

with_messages! {
    /// Why the rules don't allow a move or a click.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum BoardRefusal {
        EmptySlot(slot: Slot) => msg!("move-empty-slot", slot = slot.to_string()),
        SameSlot => msg!("move-same-slot"),
        DivisionByZero => msg!("move-division-by-zero"),
        NoSwap => msg!("move-no-swap"),
        NoRewindLeft => msg!("move-no-rewind-left"),
        NoSuchStep(step: u8) => msg!("move-no-such-step", step),
        NoUndo => msg!("move-no-undo"),
        AlreadyWon => msg!("move-already-won"),
        #[error(transparent)]
        Rule(breach: Breach) => breach.message(),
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
        // Six tiles, or four and two rewinds, stay far from the limit of `Value`, so only a zero divisor fails.
        self.apply(op, right).ok()
    }
}

/// Up to six slots, each filled or empty. The long searches are of four cards, and save the `ROOM` of the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board<N = Value, const ROOM: usize = 6> {
    contents: [Option<N>; ROOM],
    size: u8,
}

impl Board {
    pub fn dealt(hand: impl Into<Hand>) -> Board {
        let hand = hand.into();
        let contents = std::array::from_fn(|place| Some((*hand.numbers().get(place)?).into()));
        Board { contents, size: hand.numbers().len() as u8 }
    }
}

impl<N: Number, const ROOM: usize> Board<N, ROOM> {
    pub fn slots(&self) -> &'static [Slot] {
        &Slot::ALL[..self.size.into()]
    }

    pub fn get(&self, slot: Slot) -> Option<N> {
        *self.contents.get(slot.index())?
    }

    /// The filled slots, from left to right.
    pub fn filled(&self) -> impl Iterator<Item = (Slot, N)> {
        (0..ROOM).filter_map(|index| Some((Slot::ALL[index], self.contents[index]?)))
    }

    pub fn count(&self) -> usize {
        self.contents.iter().flatten().count()
    }

    /// Whether one slot is left and it holds `target`.
    pub fn shows_only(&self, target: N) -> bool {
        self.count() == 1 && self.contents.contains(&Some(target))
    }

    /// The result lands in the right operand's slot, and the left one empties.
    pub fn merged(&self, Merge { left, op, right }: Merge) -> Result<Self, BoardRefusal> {
        let (first, second) = self.pair(left, right)?;
        let result = first.combine(op, second).ok_or(BoardRefusal::DivisionByZero)?;
        Ok(self.with(left, None).with(right, Some(result)))
    }

    pub fn swapped(&self, one: Slot, other: Slot) -> Result<Self, BoardRefusal> {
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

    pub(super) fn with(mut self, slot: Slot, content: Option<N>) -> Self {
        self.contents[slot.index()] = content;
        self
    }

    /// The other board must have room for the cards.
    pub(super) fn map<M, const OTHER: usize>(&self, convert: impl Fn(N) -> M) -> Board<M, OTHER> {
        Board { contents: std::array::from_fn(|index| self.get(Slot::ALL[index]).map(&convert)), size: self.size }
    }
}

/// The slots from left to right, with `_` for an empty one: `_ 19 8 1/3`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |&slot: &Slot| self.get(slot).map_or_else(|| "_".to_owned(), |value| value.to_string());
        f.write_str(&joined(self.slots().iter().map(shown), " "))
    }
}
