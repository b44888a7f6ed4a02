//! What an answer must keep to: the signs, whole steps, the worth of J, Q and K, and whether every number is needed.

use std::fmt;

use super::{Hand, Op, Rank, Ranks, Value, joined};
use crate::i18n::{Message, Say, msg, with_messages};

/// The part of the house rules that belongs to a puzzle. It prints as the end of an ID: `no-div:whole:faces10`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub ops: Ops,
    /// Every step, taken as written and from left to right, is a whole number and not below 0.
    pub whole: bool,
    pub faces: Faces,
    /// Not every number need be used. For solving and checking only.
    pub some: bool,
}

/// The signs that may be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ops {
    AddSub,
    NoDiv,
    #[default]
    All,
}

/// What J, Q and K count, also when written 11, 12 and 13.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Faces {
    #[default]
    AsRanked,
    Ten,
    One,
}

with_messages! {
    /// How a step breaks a house rule.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[allow(missing_docs)] // The names and their messages say what the variants mean.
    #[error("{}", self.message())]
    pub enum Breach {
        Sign(op: Op) => msg!("rules-sign-refused", sign = op.symbol()),
        Fraction { left: Value, right: Value } => msg!("rules-fraction-refused", left, right),
        Negative { left: Value, right: Value } => msg!("rules-negative-refused", left, right),
    }
}

impl Ops {
    pub const ALL: [Ops; 3] = [Ops::AddSub, Ops::NoDiv, Ops::All];

    /// In the order of a keypad.
    pub fn allowed(self) -> &'static [Op] {
        &Op::ALL[..self as usize + 2]
    }

    pub fn allows(self, op: Op) -> bool {
        (op as usize) < self.allowed().len()
    }

    pub fn name(self) -> &'static str {
        match self {
            Ops::AddSub => "add-sub",
            Ops::NoDiv => "no-div",
            Ops::All => "all",
        }
    }
}

impl Faces {
    pub const ALL: [Faces; 3] = [Faces::AsRanked, Faces::Ten, Faces::One];

    /// What all three count, if they count the same.
    pub fn worth(self) -> Option<u32> {
        match self {
            Faces::AsRanked => None,
            Faces::Ten => Some(10),
            Faces::One => Some(1),
        }
    }
}

impl Rules {
    pub const CLASSIC: Rules = Rules { ops: Ops::All, whole: false, faces: Faces::AsRanked, some: false };

    /// What a card counts.
    #[inline]
    pub fn value_of(self, number: u32) -> u32 {
        self.faces.worth().filter(|_| (11..=13).contains(&number)).unwrap_or(number)
    }

    /// The hand as it counts.
    pub fn values_of(self, hand: Hand) -> Hand {
        hand.map(|number| self.value_of(number))
    }

    /// The hand that has the same solutions under the classic rules, which are those of the database and the memo.
    #[inline]
    pub fn as_classic(self, hand: Hand) -> Option<Hand> {
        (self.allows_every_step() && !self.some).then(|| self.values_of(hand))
    }

    /// The cards as they count.
    pub fn values_of_cards(self, cards: Ranks) -> Ranks {
        Ranks::from_fn(cards.size(), |place| Rank::new(self.value_of(cards[place].get())).unwrap_or(cards[place]))
    }

    /// Whether any step that can be worked out is allowed.
    pub fn allows_every_step(self) -> bool {
        self.ops == Ops::All && !self.whole
    }

    /// Judges `left op right`. A division by zero is left to the arithmetic.
    pub fn allow(self, left: Value, op: Op, right: Value) -> Result<(), Breach> {
        if !self.ops.allows(op) {
            return Err(Breach::Sign(op));
        }
        match self.whole.then(|| left.apply(op, right)) {
            Some(Ok(result)) if !result.is_whole() => Err(Breach::Fraction { left, right }),
            Some(Ok(result)) if result.numerator() < 0 => Err(Breach::Negative { left, right }),
            _ => Ok(()),
        }
    }

    /// A phrase for each rule that differs from the classic ones.
    pub fn phrases(self) -> impl Iterator<Item = Message> {
        let ops = match self.ops {
            Ops::AddSub => Some(msg!("rules-add-sub")),
            Ops::NoDiv => Some(msg!("rules-no-div")),
            Ops::All => None,
        };
        let faces = self.faces.worth().map(|worth| msg!("rules-faces", worth));
        let phrases = [ops, self.whole.then(|| msg!("rules-whole")), faces, self.some.then(|| msg!("rules-some"))];
        phrases.into_iter().flatten()
    }

    /// The words of the text form; none for the classic rules.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let faces = match self.faces {
            Faces::AsRanked => None,
            Faces::Ten => Some("faces10"),
            Faces::One => Some("faces1"),
        };
        let ops = (self.ops != Ops::All).then(|| self.ops.name());
        [ops, self.whole.then_some("whole"), faces, self.some.then_some("some")].into_iter().flatten()
    }

    /// These rules with one more word of the text form. `None` if it is no such word, or its rule is set already.
    pub fn with_word(self, word: &str) -> Option<Rules> {
        match word {
            "add-sub" if self.ops == Ops::All => Some(Rules { ops: Ops::AddSub, ..self }),
            "no-div" if self.ops == Ops::All => Some(Rules { ops: Ops::NoDiv, ..self }),
            "whole" if !self.whole => Some(Rules { whole: true, ..self }),
            "faces10" if self.faces == Faces::AsRanked => Some(Rules { faces: Faces::Ten, ..self }),
            "faces1" if self.faces == Faces::AsRanked => Some(Rules { faces: Faces::One, ..self }),
            "some" if !self.some => Some(Rules { some: true, ..self }),
            _ => None,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_words(f, self.words())
    }
}

/// Joins the words with colons, or says `classic` if there are none.
pub(super) fn write_words(f: &mut fmt::Formatter<'_>, words: impl Iterator<Item: ToString>) -> fmt::Result {
    let text = joined(words, ":");
    f.pad(if text.is_empty() { "classic" } else { &text })
}
