//! Playing cards: the hands that a deck can deal.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize};

use super::{Hand, Ranks, Size};

/// A card's number, from ace (1) to king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Rank(u8);

impl Rank {
    pub const ACE: Rank = Rank(1);
    pub const TEN: Rank = Rank(10);
    pub const KING: Rank = Rank(13);

    pub fn new(number: u32) -> Option<Rank> {
        (1..=13).contains(&number).then_some(Rank(number as u8))
    }

    /// Reads `A T J Q K`, in either case.
    pub fn from_letter(letter: char) -> Option<Rank> {
        match letter.to_ascii_uppercase() {
            'A' => Some(Rank(1)),
            'T' => Some(Rank(10)),
            'J' => Some(Rank(11)),
            'Q' => Some(Rank(12)),
            'K' => Some(Rank(13)),
            _ => None,
        }
    }

    pub fn get(self) -> u32 {
        self.0.into()
    }

    /// What the corner of the card shows.
    pub fn face(self) -> &'static str {
        const FACES: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        FACES[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rank, D::Error> {
        Rank::new(u32::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("a card is from 1 to 13"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Suit {
    Spades,
    Hearts,
    Clubs,
    Diamonds,
}

impl Suit {
    pub const ALL: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
}

/// Four cards, in the order dealt: what the fast solver, the database and the modes with classic rules take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cards(pub [Rank; 4]);

impl Cards {
    /// The cards of a hand, if it is four numbers from 1 to 13.
    pub fn from_hand(hand: Hand) -> Option<Cards> {
        Cards::from_numbers(hand.numbers().try_into().ok()?)
    }

    pub fn from_numbers([a, b, c, d]: [u32; 4]) -> Option<Cards> {
        Some(Cards([Rank::new(a)?, Rank::new(b)?, Rank::new(c)?, Rank::new(d)?]))
    }

    /// Every sorted hand with no card above `highest`, in ascending order: 1820 for a king.
    pub fn all(highest: Rank) -> impl Iterator<Item = Cards> {
        Ranks::all(Size::Four, highest).into_iter().filter_map(Ranks::four)
    }

    pub fn numbers(self) -> [u32; 4] {
        self.0.map(Rank::get)
    }

    pub fn sorted(mut self) -> Cards {
        self.0.sort_unstable();
        self
    }

    pub fn highest(self) -> Rank {
        self.sorted().0[3]
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Hand::from(*self).fmt(f)
    }
}
