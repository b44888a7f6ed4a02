//! Writes solutions with minimal brackets, in a register: four cards never take more than 15 characters.

use std::fmt;

use super::Sweep;
use super::forms::{FORMS, FormId, PAIR_FORMS, Way};
use crate::math::{Expr, Op, fold_spelling, read_spelling};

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
        // Of two chains, the one that takes away leads, which keeps values small: 5/5*3*8.
        let place = |operand: Spelling| match operand.last_op {
            Some(inner) if inner.is_additive() == op.is_additive() => u8::from(inner == op),
            _ => 1 + operand.cards,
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

    pub fn read(self) -> Option<Expr> {
        read_spelling(&self.bytes.to_le_bytes()[..usize::from(self.length)])
    }

    /// Reads the text, as the database's answers are read, so that both give the same steps.
    pub(super) fn fold<T>(self, number: impl Fn(u32) -> T, join: impl FnMut(T, Op, T) -> Option<T>) -> Option<T> {
        fold_spelling(&self.bytes.to_le_bytes()[..usize::from(self.length)], number, join)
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

/// The spellings of one hand's cards and pairs, from which its solutions are put together.
pub struct Speller<'a> {
    sweep: &'a Sweep,
    small: [Spelling; PAIR_FORMS],
}

impl Speller<'_> {
    pub fn new(sweep: &Sweep) -> Speller<'_> {
        let mut speller = Speller { sweep, small: [Spelling::default(); PAIR_FORMS] };
        for form in 0..PAIR_FORMS as FormId {
            speller.small[usize::from(form)] = match form {
                0..4 => Spelling::card(sweep.value(form).numerator as u8),
                _ => speller.spell_small(FORMS.ways_to(form)[0]),
            };
        }
        speller
    }

    /// `before` is the way in which the larger operand of `last` is to be written.
    #[inline(always)]
    pub fn spell(&self, last: Way, before: Way) -> Spelling {
        let last = self.sweep.without_signs(last);
        let (larger, smaller) = (self.spell_small(before), self.small[usize::from(last.left.min(last.right))]);
        let (left, right) = if last.left == before.form { (larger, smaller) } else { (smaller, larger) };
        Spelling::join(left, last.op, right)
    }

    #[inline(always)]
    fn spell_small(&self, way: Way) -> Spelling {
        let way = self.sweep.without_signs(way);
        Spelling::join(self.small[usize::from(way.left)], way.op, self.small[usize::from(way.right)])
    }
}
