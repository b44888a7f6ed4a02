//! Writes solutions with minimal brackets, in a register: four cards never take more than 15 characters.

use std::fmt;
use std::hint::select_unpredictable;

use super::Sweep;
use super::forms::{FORMS, FormId, PAIR_FORMS, Way};
use crate::math::{Expr, Op, read_spelling};
use crate::solver::appeal::{Operand, is_turned};

/// The text of an expression over up to four cards.
#[derive(Clone, Copy)]
pub struct Spelling {
    bytes: [u8; 16],
    length: u8,
    cards: u8,
    /// It means nothing for a single card.
    last_op: Op,
}

impl Spelling {
    fn card(number: u8) -> Spelling {
        let units = u128::from(b'0' + number % 10);
        let (bytes, length) = if number < 10 { (units, 1) } else { (units << 8 | u128::from(b'1'), 2) };
        Spelling { bytes: bytes.to_le_bytes(), length, cards: 1, last_op: Op::Add }
    }

    #[inline(always)]
    fn join(left: Spelling, op: Op, right: Spelling) -> Spelling {
        let operand = |Spelling { cards, last_op, .. }| Operand { cards, last_op };
        let swap = is_turned(operand(left), op, operand(right));
        let (left, right) = select_unpredictable(swap, (right, left), (left, right));
        let (left, right) = (left.as_operand(op, false), right.as_operand(op, true));
        Spelling {
            bytes: (left.packed() | (right.packed() << 8 | op.ascii() as u128) << (8 * left.length)).to_le_bytes(),
            length: left.length + 1 + right.length,
            cards: left.cards + right.cards,
            last_op: op,
        }
    }

    #[inline(always)]
    fn as_operand(self, op: Op, on_right: bool) -> Spelling {
        let bytes = (self.packed() | u128::from(b')') << (8 * self.length)) << 8 | u128::from(b'(');
        let bracketed = Spelling { bytes: bytes.to_le_bytes(), length: self.length + 2, ..self };
        select_unpredictable((self.cards > 1) & op.brackets(self.last_op, on_right), bracketed, self)
    }

    /// The first character is the lowest byte.
    #[inline(always)]
    fn packed(self) -> u128 {
        u128::from_le_bytes(self.bytes)
    }

    #[inline(always)]
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.length)]
    }

    pub fn read(self) -> Option<Expr> {
        read_spelling(self.as_bytes())
    }

    #[inline(always)]
    pub fn append_to(self, text: &mut Vec<u8>) {
        // Copying a fixed 16 bytes and cutting back is a single move.
        let end = text.len() + usize::from(self.length);
        text.extend_from_slice(&self.bytes);
        text.truncate(end);
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(self.as_bytes()))
    }
}

/// The spellings of one hand's cards and pairs, from which its solutions are put together.
pub struct Speller<'a> {
    sweep: &'a Sweep,
    small: [Spelling; PAIR_FORMS],
}

impl Speller<'_> {
    pub fn new(sweep: &Sweep) -> Speller<'_> {
        let mut speller = Speller { sweep, small: [Spelling::card(0); PAIR_FORMS] };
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
        let (left, right) = select_unpredictable(last.left == before.form, (larger, smaller), (smaller, larger));
        Spelling::join(left, last.op, right)
    }

    #[inline(always)]
    fn spell_small(&self, way: Way) -> Spelling {
        let way = self.sweep.without_signs(way);
        Spelling::join(self.small[usize::from(way.left)], way.op, self.small[usize::from(way.right)])
    }
}
