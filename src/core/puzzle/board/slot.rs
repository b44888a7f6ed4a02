//! The places of a board.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::math::joined;

/// A place on the board, printed as its number from 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u8);

impl Slot {
    pub const ALL: [Slot; 6] = [Slot(0), Slot(1), Slot(2), Slot(3), Slot(4), Slot(5)];
    /// Those of a board under the classic rules.
    pub const FOUR: [Slot; 4] = [Slot(0), Slot(1), Slot(2), Slot(3)];

    /// The slot that a digit from `1` to `6` names.
    pub fn from_digit(digit: char) -> Option<Slot> {
        let number = digit.to_digit(10)? as usize;
        Slot::ALL.get(number.checked_sub(1)?).copied()
    }

    /// From 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// From 1, as the player sees it.
    pub fn number(self) -> u8 {
        self.0 + 1
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Slot, D::Error> {
        let slot = char::from_digit(u32::deserialize(deserializer)?, 10).and_then(Slot::from_digit);
        slot.ok_or_else(|| serde::de::Error::custom("a slot is from 1 to 6"))
    }
}

/// A set of slots, printed as `2,3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slots(u8);

impl Slots {
    pub fn contains(self, slot: Slot) -> bool {
        self.0 & (1 << slot.0) != 0
    }

    pub fn with(self, slot: Slot) -> Slots {
        Slots(self.0 | 1 << slot.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter().filter(move |&slot| self.contains(slot))
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Slots {
        slots.into_iter().fold(Slots::default(), Slots::with)
    }
}

impl fmt::Display for Slots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.iter(), ","))
    }
}

impl Serialize for Slots {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Slot::number))
    }
}
