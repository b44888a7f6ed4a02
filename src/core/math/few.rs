//! The three to five cards of a deal.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cards, Hand, Rank, Suit};

/// How many cards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    Three = 3,
    #[default]
    Four = 4,
    Five = 5,
}

impl Size {
    pub const ALL: [Size; 3] = [Size::Three, Size::Four, Size::Five];

    pub fn new(count: usize) -> Option<Size> {
        Size::ALL.into_iter().find(|size| size.get() == count)
    }

    pub const fn get(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// One item for each card of a deal. It works as a slice does.
#[derive(Clone, Copy)]
pub struct Few<T> {
    size: Size,
    /// Those past `size` mean nothing.
    items: [T; Size::Five as usize],
}

pub type Ranks = Few<Rank>;
pub type Suits = Few<Suit>;

impl<T: Copy> Few<T> {
    /// `None` unless there are three to five.
    pub fn new(items: &[T]) -> Option<Few<T>> {
        Some(Few::from_fn(Size::new(items.len())?, |place| items[place]))
    }

    pub fn from_fn(size: Size, item_at: impl Fn(usize) -> T) -> Few<T> {
        Few { size, items: std::array::from_fn(|place| item_at(place.min(size.get() - 1))) }
    }

    pub fn size(self) -> Size {
        self.size
    }
}

impl Ranks {
    /// The cards of a hand, if it is three to five numbers from 1 to 13.
    pub fn from_hand(hand: Hand) -> Option<Ranks> {
        let mut ranks = Few::from_fn(Size::new(hand.numbers().len())?, |_| Rank::KING);
        for (rank, &number) in ranks.iter_mut().zip(hand.numbers()) {
            *rank = Rank::new(number)?;
        }
        Some(ranks)
    }

    /// Every sorted hand with no card above `highest`, in ascending order.
    pub fn all(size: Size, highest: Rank) -> Vec<Ranks> {
        let next = |hand: &Ranks| {
            let raised = hand.iter().rposition(|&rank| rank < highest)?;
            let rank = Rank::new(hand[raised].get() + 1)?;
            Some(Few::from_fn(size, |place| if place < raised { hand[place] } else { rank }))
        };
        std::iter::successors(Some(Few::from_fn(size, |_| Rank::ACE)), next).collect()
    }

    pub fn four(self) -> Option<Cards> {
        self[..].try_into().ok().map(Cards)
    }

    pub fn sorted(mut self) -> Ranks {
        self.sort_unstable();
        self
    }

    /// In how many ways a deck of four suits deals these ranks.
    pub fn deals(self) -> u32 {
        const WAYS_TO_PICK_SUITS: [u32; 6] = [1, 4, 6, 4, 1, 0];
        self.sorted().chunk_by(Rank::eq).map(|run| WAYS_TO_PICK_SUITS[run.len()]).product()
    }
}

impl<T: Copy> From<[T; 4]> for Few<T> {
    fn from(items: [T; 4]) -> Few<T> {
        Few::from_fn(Size::Four, |place| items[place])
    }
}

impl From<Cards> for Ranks {
    fn from(cards: Cards) -> Ranks {
        cards.0.into()
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.size.get()]
    }
}

impl<T> DerefMut for Few<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.size.get()]
    }
}

impl<T: PartialEq> PartialEq for Few<T> {
    fn eq(&self, other: &Few<T>) -> bool {
        self[..] == other[..]
    }
}

impl<T: Eq> Eq for Few<T> {}

impl<T: Ord> PartialOrd for Few<T> {
    fn partial_cmp(&self, other: &Few<T>) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Ord> Ord for Few<T> {
    fn cmp(&self, other: &Few<T>) -> Ordering {
        self[..].cmp(&other[..])
    }
}

impl<T: Hash> Hash for Few<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for Few<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Hand::from(*self).fmt(f)
    }
}

impl<T: Serialize> Serialize for Few<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}

impl<'de, T: Copy + Deserialize<'de>> Deserialize<'de> for Few<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Few<T>, D::Error> {
        Few::new(&Vec::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom("a deal has 3 to 5 cards"))
    }
}
