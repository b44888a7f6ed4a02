//! A training and a test set that share no hand.

use crate::math::{Hand, Rank, Ranks, Rules, Size};

/// Divides the sorted hands, so that a hand is on one side with all its targets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    /// From 0 to 1.
    pub test_share: f64,
    pub seed: u64,
    /// The side to keep; both if none.
    pub only: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Train,
    Test,
}

impl Side {
    pub fn name(self) -> &'static str {
        match self {
            Side::Train => "train",
            Side::Test => "test",
        }
    }
}

/// The finishing step of SplitMix64. Published splits must outlive any release, so no crate's generator decides them.
pub(super) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

pub(super) type SideOf = Box<dyn Fn(Hand) -> Side + Send + Sync>;

impl Split {
    /// The side of each hand of this size. Hands of cards have the side that `export` gives them.
    pub(super) fn for_any_numbers(self, size: usize, rules: Rules) -> SideOf {
        let of_cards = Size::new(size).map(|size| self.sides(size, rules));
        Box::new(move |hand| {
            if let Some((side_of, cards)) = of_cards.as_ref().zip(Ranks::from_hand(hand)) {
                return side_of(cards);
            }
            let values = rules.values_of(hand).sorted();
            let key =
                values.numbers().iter().fold(scramble(!self.seed), |key, &value| scramble(key ^ u64::from(value)));
            if ((key >> 11) as f64) < self.test_share * (1u64 << 53) as f64 { Side::Test } else { Side::Train }
        })
    }

    /// The side of each sorted hand. The whole deck is divided, so a hand's side doesn't depend on any filter;
    /// and hands that count the same under the rules are on the same side.
    pub(super) fn sides(self, size: Size, rules: Rules) -> impl Fn(Ranks) -> Side {
        let key = move |cards: Ranks| {
            let values = rules.values_of_cards(cards).sorted();
            scramble(scramble(self.seed) ^ values.iter().fold(0, |code, value| code << 4 | u64::from(value.get())))
        };
        let mut keys = Vec::from_iter(Ranks::all(size, Rank::KING).into_iter().map(key));
        keys.sort_unstable();
        let first_trained = keys.get((keys.len() as f64 * self.test_share).round() as usize).copied();
        move |cards| if first_trained.is_some_and(|first| key(cards) >= first) { Side::Train } else { Side::Test }
    }
}
