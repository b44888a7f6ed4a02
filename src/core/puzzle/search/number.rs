//! The numbers that the searches compute with, and how hard a step is for a person.

use crate::math::{self, Op, Value};
use crate::puzzle::board::Number;

/// The effort of a step with a negative number in it: more than any whole line of gentle steps.
pub const NEGATIVE_EFFORT: u32 = 10_000;
const FRACTION_EFFORT: u32 = 2 * NEGATIVE_EFFORT;
const MAX_GENTLE_EFFORT: u64 = 999;

/// Going back to the deal is the easiest rewind to think of, by about as much as a whole line's arithmetic.
pub fn rewind_effort(step: u8) -> u32 {
    100 * u32::from(step)
}

pub trait Fast: Number {
    /// Whether `(v*a)/b` can be left to `v*(a/b)`, which needs `a/b` to be a number of this type.
    const HAS_EVERY_QUOTIENT: bool;

    /// Equal numbers have equal keys.
    fn key(self) -> u64;

    /// How hard `self op right = result` is to do in one's head.
    fn effort(self, op: Op, right: Self, result: Self) -> u32;

    /// For the inner loops: the same for whole numbers, and for fractions a guess that needs no division.
    #[inline(always)]
    fn rough_effort(self, op: Op, right: Self, result: Self) -> u32 {
        self.effort(op, right, result)
    }
}

/// A sum is about as hard as its smaller term; a product as its factors, and more so beyond the times table.
#[inline(always)]
fn gentle_effort(left: u64, op: Op, right: u64, result: u64) -> u32 {
    let (parts, total) = match op {
        Op::Add | Op::Mul => ((left, right), result),
        Op::Sub | Op::Div => ((result, right), left),
    };
    let (small, large) = (parts.0.min(parts.1), parts.0.max(parts.1));
    let effort = if op.is_additive() {
        small + total / 10
    } else if small <= 1 {
        1
    } else if large <= 10 {
        small + large
    } else {
        small + large + total / 4
    };
    effort.min(MAX_GENTLE_EFFORT) as u32
}

/// A whole number that isn't negative. Steps that leave these have no result.
#[derive(Clone, Copy, PartialEq)]
pub struct Natural(u32);

impl Number for Natural {
    fn whole(number: i32) -> Natural {
        Natural(number.unsigned_abs())
    }

    #[inline(always)]
    fn combine(self, op: Op, Natural(right): Natural) -> Option<Natural> {
        let left = self.0;
        match op {
            Op::Add => left.checked_add(right),
            Op::Sub => left.checked_sub(right),
            Op::Mul => left.checked_mul(right),
            Op::Div => left.checked_div(right).filter(|quotient| quotient * right == left),
        }
        .map(Natural)
    }
}

impl Fast for Natural {
    const HAS_EVERY_QUOTIENT: bool = false;

    fn key(self) -> u64 {
        self.0.into()
    }

    #[inline(always)]
    fn effort(self, op: Op, right: Natural, result: Natural) -> u32 {
        gentle_effort(self.0.into(), op, right.0.into(), result.0.into())
    }
}

/// Either part may be negative; the denominator is not zero.
pub type Fraction = math::Fraction<i64>;

impl From<Value> for Fraction {
    fn from(on_board: Value) -> Fraction {
        Fraction { numerator: on_board.numerator() as i64, denominator: on_board.denominator() as i64 }
    }
}

impl Number for Fraction {
    fn whole(number: i32) -> Fraction {
        Fraction { numerator: number.into(), denominator: 1 }
    }

    #[inline(always)]
    fn combine(self, op: Op, right: Fraction) -> Option<Fraction> {
        (op != Op::Div || !right.is_zero()).then(|| self.apply(op, right))
    }
}

impl Fast for Fraction {
    const HAS_EVERY_QUOTIENT: bool = true;

    fn key(self) -> u64 {
        Fraction::key(self)
    }

    #[inline(always)]
    fn rough_effort(self, _: Op, _: Fraction, result: Fraction) -> u32 {
        let size = (result.numerator.unsigned_abs() + result.denominator.unsigned_abs()).min(MAX_GENTLE_EFFORT) as u32;
        size + u32::from(result.denominator != 1) * FRACTION_EFFORT + u32::from(result.numerator < 0) * NEGATIVE_EFFORT
    }

    fn effort(self, op: Op, right: Fraction, result: Fraction) -> u32 {
        let wholes = || Some((result.to_whole()?, self.to_whole()?, right.to_whole()?));
        let Some((result, left, right)) = wholes() else {
            return FRACTION_EFFORT + result.denominator.unsigned_abs().min(MAX_GENTLE_EFFORT) as u32;
        };
        let sign_effort = if left.min(right).min(result) < 0 { NEGATIVE_EFFORT } else { 0 };
        sign_effort + gentle_effort(left.unsigned_abs(), op, right.unsigned_abs(), result.unsigned_abs())
    }
}
