//! Moves, and their text: `1-4`, `swap 2 1 3` and `rewind 0`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Slot;
use crate::math::{Op, joined, serde_as_text};

/// Slot `left` `op` slot `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Merge {
    pub left: Slot,
    pub op: Op,
    pub right: Slot,
}

/// One of the two hands of Parallel worlds. The other modes have only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum World {
    First,
    Second,
}

impl World {
    pub const BOTH: [World; 2] = [World::First, World::Second];

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Merge(Merge),
    Swap(World, Slot, Slot),
    /// Back to the board as it stood after this many merges of the timeline.
    Rewind(u8),
}

/// Why a text is not a move. Whether a move is allowed is a separate question, for the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("a move looks like 1-4, swap 2 1 3 or rewind 0")]
    Form,
    #[error("a line has at most {} moves", Line::CAPACITY)]
    TooMany,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Merge(Merge { left, op, right }) => write!(f, "{left}{op}{right}"),
            Move::Swap(world, one, other) => write!(f, "swap {} {one} {other}", world.index() + 1),
            Move::Rewind(step) => write!(f, "rewind {step}"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        read_move(text.trim()).ok_or(MoveError::Form)
    }
}

serde_as_text!(Move);

fn read_move(text: &str) -> Option<Move> {
    let slot = |digit: u8| Slot::from_digit(digit.into());
    if let Some(&[world @ (b'1' | b'2'), b' ', one, b' ', other]) = text.strip_prefix("swap ").map(str::as_bytes) {
        Some(Move::Swap(World::BOTH[usize::from(world - b'1')], slot(one)?, slot(other)?))
    } else if let Some(&[step @ b'0'..=b'9']) = text.strip_prefix("rewind ").map(str::as_bytes) {
        Some(Move::Rewind(step - b'0'))
    } else if let &[left, op, right] = text.as_bytes() {
        Some(Move::Merge(Merge { left: slot(left)?, op: Op::from_char(op.into())?, right: slot(right)? }))
    } else {
        None
    }
}

/// A short run of moves, such as a solution, printed with commas between them.
///
/// The searches join millions of these, so a line is one number: its length in the lowest byte, then a byte a move.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(u128);

/// Where each kind of move starts. A merge or a swap adds three digits in base six: its sign or world, and two slots.
const MERGE: u8 = 0;
const SWAP: u8 = 144;
const REWIND: u8 = 216;

impl Line {
    /// The longest line that a search gives has nine merges and two rewinds.
    const CAPACITY: u8 = 15;

    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.0.to_le_bytes().into_iter().skip(1).take(self.len().into()).map(|code| {
            let digits = usize::from(code);
            let (one, other) = (Slot::ALL[digits / 6 % 6], Slot::ALL[digits % 6]);
            match code {
                MERGE..SWAP => Move::Merge(Merge { left: one, op: Op::ALL[digits / 36], right: other }),
                SWAP..REWIND => Move::Swap(World::BOTH[usize::from(code - SWAP) / 36], one, other),
                REWIND.. => Move::Rewind(code - REWIND),
            }
        })
    }

    pub fn merges(self) -> usize {
        self.moves().filter(|step| matches!(step, Move::Merge(_))).count()
    }

    #[inline(always)]
    pub(in crate::puzzle) fn then(self, rest: impl Into<Line>) -> Line {
        let rest = rest.into();
        Line(self.0 + u128::from(rest.len()) + ((rest.0 & !0xFF) << (8 * self.len())))
    }

    /// The same moves for a board whose cards lie elsewhere.
    pub(in crate::puzzle) fn relabelled(self, new_place: impl Fn(Slot) -> Slot) -> Line {
        self.moves().fold(Line::default(), |line, step| {
            line.then(match step {
                Move::Merge(Merge { left, op, right }) => {
                    Move::Merge(Merge { left: new_place(left), op, right: new_place(right) })
                }
                Move::Swap(world, one, other) => Move::Swap(world, new_place(one), new_place(other)),
                Move::Rewind(_) => step,
            })
        })
    }

    fn len(self) -> u8 {
        self.0 as u8
    }
}

impl From<Move> for Line {
    #[inline(always)]
    fn from(only: Move) -> Line {
        let fields = |high: usize, one: Slot, other: Slot| (high * 36 + one.index() * 6 + other.index()) as u8;
        let code = match only {
            Move::Merge(Merge { left, op, right }) => MERGE + fields(op as usize, left, right),
            Move::Swap(world, one, other) => SWAP + fields(world.index(), one, other),
            Move::Rewind(step) => REWIND.saturating_add(step),
        };
        Line(u128::from(code) << 8 | 1)
    }
}

impl From<Merge> for Line {
    fn from(merge: Merge) -> Line {
        Move::Merge(merge).into()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.moves(), ","))
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({self})")
    }
}

impl FromStr for Line {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Line, MoveError> {
        text.split(',').try_fold(Line::default(), |line, word| match line.len() {
            Line::CAPACITY => Err(MoveError::TooMany),
            _ => Ok(line.then(word.parse::<Move>()?)),
        })
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.moves())
    }
}

impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Line, D::Error> {
        Vec::<String>::deserialize(deserializer)?.join(",").parse().map_err(serde::de::Error::custom)
    }
}
