//! The numbers to combine and the number to reach, within the solver's limits.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::i18n::{Say, msg, with_messages};

/// Two to six numbers, each from 0 to 1,000,000, in the order given.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand {
    size: u8,
    numbers: [u32; Hand::MAX_SIZE],
}

with_messages! {
    /// Why some numbers are not a hand.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[error("{}", self.message())]
    pub enum HandError {
        /// There are fewer than two numbers or more than six.
        Size(size: usize) => msg!("hand-size", size),
        /// A number is above 1,000,000.
        TooLarge(number: u32) => msg!("hand-number-too-large", number),
    }
}

impl Hand {
    /// The fewest numbers in a hand.
    pub const MIN_SIZE: usize = 2;
    /// The most numbers in a hand.
    pub const MAX_SIZE: usize = 6;
    /// The largest number in a hand.
    pub const MAX_NUMBER: u32 = 1_000_000;

    /// Makes a hand of these numbers.
    pub fn new(given: &[u32]) -> Result<Hand, HandError> {
        if !(Hand::MIN_SIZE..=Hand::MAX_SIZE).contains(&given.len()) {
            return Err(HandError::Size(given.len()));
        }
        if let Some(&number) = given.iter().find(|&&number| number > Hand::MAX_NUMBER) {
            return Err(HandError::TooLarge(number));
        }
        let mut numbers = [0; Hand::MAX_SIZE];
        numbers[..given.len()].copy_from_slice(given);
        let size = given.len() as u8;
        Ok(Hand { size, numbers })
    }

    /// The numbers, in the order given.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers[..usize::from(self.size)]
    }

    /// The same numbers in ascending order.
    pub fn sorted(mut self) -> Hand {
        self.numbers[..usize::from(self.size)].sort_unstable();
        self
    }

    /// `change` must keep within the limits.
    pub(super) fn map(mut self, change: impl Fn(u32) -> u32) -> Hand {
        self.numbers[..usize::from(self.size)].iter_mut().for_each(|number| *number = change(*number));
        self
    }
}

impl From<super::Ranks> for Hand {
    fn from(ranks: super::Ranks) -> Hand {
        let numbers = std::array::from_fn(|place| ranks.get(place).map_or(0, |rank| rank.get()));
        Hand { size: ranks.len() as u8, numbers }
    }
}

impl From<super::Cards> for Hand {
    fn from(cards: super::Cards) -> Hand {
        super::Ranks::from(cards).into()
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, number) in self.numbers().iter().enumerate() {
            write!(f, "{}{number}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hand({self})")
    }
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

/// The number to make: a whole number within ±1,000,000,000. The default is 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Target(i32);

with_messages! {
    /// Why a number or a text is not a target.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[error("{}", self.message())]
    pub enum TargetError {
        /// The text is not a whole number.
        NotWhole => msg!("target-not-whole"),
        /// The number is beyond the limit.
        OutOfRange => msg!("target-out-of-range"),
    }
}

impl Target {
    /// 24.
    pub const CLASSIC: Target = Target(24);
    /// The largest target, in absolute value.
    pub const LIMIT: i32 = 1_000_000_000;
    /// The database holds the targets from 1 to this.
    #[doc(hidden)]
    pub const LAST_STORED: u32 = 100;

    /// Makes a target of this number.
    pub fn new(number: i64) -> Result<Target, TargetError> {
        i32::try_from(number)
            .ok()
            .filter(|number| (-Target::LIMIT..=Target::LIMIT).contains(number))
            .map(Target)
            .ok_or(TargetError::OutOfRange)
    }

    /// The number.
    pub fn get(self) -> i32 {
        self.0
    }

    pub(crate) const fn small(number: u8) -> Target {
        Target(number as i32)
    }

    /// This target and the higher ones, as far as `last`.
    pub(super) fn through(self, last: Target) -> impl Iterator<Item = Target> + Clone {
        (self.0..=last.0).map(Target)
    }

    /// The targets that the database holds, 1 to 100.
    #[doc(hidden)]
    pub fn stored() -> impl Iterator<Item = Target> + Clone {
        (1..=Target::LAST_STORED as i32).map(Target)
    }

    #[doc(hidden)]
    pub fn is_stored(self) -> bool {
        (1..=Target::LAST_STORED as i32).contains(&self.0)
    }
}

impl Default for Target {
    fn default() -> Target {
        Target::CLASSIC
    }
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Target, D::Error> {
        Target::new(i64::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Target, TargetError> {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        let plain = |c| if matches!(c, '−' | '–') { '-' } else { super::narrow(c) };
        match text.trim().chars().map(plain).collect::<String>().parse::<i64>() {
            Ok(number) => Target::new(number),
            Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Err(TargetError::OutOfRange),
            Err(_) => Err(TargetError::NotWhole),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
