//! The numbers that the searches compute with, and how hard a step is for a person.

use std::hash::{Hash, Hasher};

use crate::math::{Op, Value};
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

/// An exact fraction that is never reduced. Either part may be negative; the denominator is not zero.
///
/// A step at most doubles the product of its operands' largest parts, so a value of `n` cards has parts
/// below `26^n / 2`. Two rewinds bring at most 11 cards into one value, which stays below 2^53;
/// so does a target of 10^9 worked backward through three cards.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    numerator: i64,
    denominator: i64,
}

impl Fraction {
    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub fn is_positive(self) -> bool {
        self.numerator.signum() == self.denominator.signum()
    }

    pub fn to_whole(self) -> Option<i64> {
        if self.denominator == 1 {
            return Some(self.numerator);
        }
        (self.numerator % self.denominator == 0).then(|| self.numerator / self.denominator)
    }
}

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
        let (a, b, c, d) = (self.numerator, self.denominator, right.numerator, right.denominator);
        let (numerator, denominator) = match op {
            Op::Add => (a * d + c * b, b * d),
            Op::Sub => (a * d - c * b, b * d),
            Op::Mul => (a * c, b * d),
            Op::Div if c == 0 => return None,
            Op::Div => (a * d, b * c),
        };
        Some(Fraction { numerator, denominator })
    }
}

impl Fast for Fraction {
    const HAS_EVERY_QUOTIENT: bool = true;

    /// Both parts are exact as floats and division rounds correctly, so equal fractions give the same bits
    /// without a gcd. A key only finds candidates; `==` decides.
    fn key(self) -> u64 {
        // Adding zero turns -0.0 into 0.0.
        let bits = (self.numerator as f64 / self.denominator as f64 + 0.0).to_bits();
        bits ^ bits >> 32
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

impl PartialEq for Fraction {
    fn eq(&self, other: &Fraction) -> bool {
        let cross = |one: &Fraction, other: &Fraction| i128::from(one.numerator) * i128::from(other.denominator);
        cross(self, other) == cross(other, self)
    }
}

impl Eq for Fraction {}

impl Hash for Fraction {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}
