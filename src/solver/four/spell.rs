//! Writes solutions with minimal brackets, in a register: four cards never take more than 15 characters.

use std::fmt;

use super::Sweep;
use super::forms::{FormId, SMALL_FORMS, Way};
use crate::math::Op;

/// The text of an expression over up to four cards.
#[derive(Clone, Copy, Default)]
pub struct Spelling {
    /// The first character is the lowest byte.
    bytes: u128,
    length: u8,
    cards: u8,
    last_op: Option<Op>,
}

impl Spelling {
    fn card(number: u8) -> Spelling {
        let units = u128::from(b'0' + number % 10);
        let (bytes, length) = if number < 10 { (units, 1) } else { (units << 8 | u128::from(b'1'), 2) };
        Spelling { bytes, length, cards: 1, last_op: None }
    }

    #[inline(always)]
    fn join(left: Spelling, op: Op, right: Spelling) -> Spelling {
        // A chain goes first, so that the text reads back with the same steps; otherwise the shorter operand.
        let place = |operand: Spelling| match operand.last_op {
            Some(inner) if inner.is_additive() == op.is_additive() => 0,
            _ => operand.cards,
        };
        let swap = matches!(op, Op::Add | Op::Mul) && place(right) < place(left);
        let (left, right) = if swap { (right, left) } else { (left, right) };
        let (left, right) = (left.as_operand(op, false), right.as_operand(op, true));
        Spelling {
            bytes: left.bytes | (right.bytes << 8 | op.ascii() as u128) << (8 * left.length),
            length: left.length + 1 + right.length,
            cards: left.cards + right.cards,
            last_op: Some(op),
        }
    }

    #[inline(always)]
    fn as_operand(self, op: Op, on_right: bool) -> Spelling {
        if !self.last_op.is_some_and(|inner| op.brackets(inner, on_right)) {
            return self;
        }
        let bytes = (self.bytes | u128::from(b')') << (8 * self.length)) << 8 | u128::from(b'(');
        Spelling { bytes, length: self.length + 2, ..self }
    }

    #[inline(always)]
    pub fn append_to(self, text: &mut Vec<u8>) {
        // Copying a fixed 16 bytes and cutting back is a single move.
        let end = text.len() + usize::from(self.length);
        text.extend_from_slice(&self.bytes.to_le_bytes());
        text.truncate(end);
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.bytes.to_le_bytes()[..usize::from(self.length)]))
    }
}

/// The spellings of one hand's small forms, from which its solutions are put together.
pub struct Speller<'a> {
    sweep: &'a Sweep,
    small: [Spelling; SMALL_FORMS],
}

impl Speller<'_> {
    /// `chosen` gives the way in which each form of two or three cards is to be written.
    pub fn new(sweep: &Sweep, chosen: impl Fn(FormId) -> Way) -> Speller<'_> {
        let mut speller = Speller { sweep, small: [Spelling::default(); SMALL_FORMS] };
        for form in 0..SMALL_FORMS as FormId {
            speller.small[usize::from(form)] = match form {
                0..4 => Spelling::card(sweep.value(form).numerator as u8),
                _ => speller.spell(chosen(form)),
            };
        }
        speller
    }

    #[inline(always)]
    pub fn spell(&self, way: Way) -> Spelling {
        let way = self.sweep.without_signs(way);
        Spelling::join(self.small[usize::from(way.left)], way.op, self.small[usize::from(way.right)])
    }
}
