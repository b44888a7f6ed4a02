//! Fractions that are never reduced, for the inner loops of the searches.
//!
//! # Why nothing overflows
//!
//! Call `|n| + |d|` the weight of `n/d`. A number `x` weighs `x + 1`, and a step at worst multiplies the weights.
//!
//! | Parts | Hold | Which weigh under |
//! |---|---|---|
//! | `i32` | four cards | 2^16 |
//! | `i64` | the 11 cards that two rewinds can bring into one value, or a target and five cards | 2^53 |
//! | `i128` | six numbers, or a target and four | 2^120 |

use std::hash::{Hash, Hasher};

use num_traits::PrimInt;

use super::Op;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fraction<N> {
    pub numerator: N,
    pub denominator: N,
}

/// What the other operand of a step must be worth.
#[derive(Clone, Copy)]
pub enum Needed<N> {
    Exactly(Fraction<N>),
    /// Zero times anything is zero, and so is zero over anything but zero.
    Anything,
}

impl<N: PrimInt> Fraction<N> {
    pub fn whole(number: N) -> Self {
        Fraction { numerator: number, denominator: N::one() }
    }

    pub fn is_zero(self) -> bool {
        self.numerator.is_zero()
    }

    pub fn to_whole(self) -> Option<N> {
        if self.denominator.is_one() {
            return Some(self.numerator);
        }
        (self.numerator % self.denominator).is_zero().then(|| self.numerator / self.denominator)
    }

    /// `self op right`. Either part may come out negative, and a division by zero leaves the denominator 0.
    #[inline(always)]
    pub fn apply(self, op: Op, right: Self) -> Self {
        let (a, b, c, d) = (self.numerator, self.denominator, right.numerator, right.denominator);
        let (numerator, denominator) = match op {
            Op::Add => (a * d + c * b, b * d),
            Op::Sub => (a * d - c * b, b * d),
            Op::Mul => (a * c, b * d),
            Op::Div => (a * d, b * c),
        };
        Fraction { numerator, denominator }
    }

    /// A step between fractions without a sign, unless it is negative or divides by zero.
    #[inline(always)]
    pub fn step(self, op: Op, right: Self) -> Option<Self> {
        let is_valid = |result: &Self| match op {
            Op::Add | Op::Mul => true,
            Op::Sub => result.numerator >= N::zero(),
            Op::Div => !right.is_zero(),
        };
        Some(self.apply(op, right)).filter(is_valid)
    }

    /// The operand with which a [`Fraction::step`] takes `known` to this.
    #[inline(always)]
    pub fn needs(self, known: Self, op: Op, known_is_left: bool) -> Option<Needed<N>> {
        let value = match (op, known_is_left) {
            (Op::Mul, _) | (Op::Div, true) if known.is_zero() => return self.is_zero().then_some(Needed::Anything),
            (Op::Add, _) => self.step(Op::Sub, known),
            (Op::Sub, false) => self.step(Op::Add, known),
            (Op::Mul, _) => self.step(Op::Div, known),
            (Op::Div, false) => self.step(Op::Mul, known).filter(|_| !known.is_zero()),
            (Op::Sub | Op::Div, true) => known.step(op, self),
        };
        value.map(Needed::Exactly)
    }
}

impl Fraction<i64> {
    /// Both parts are exact as floats and division rounds correctly, so equal fractions give the same bits
    /// without a gcd. A key only finds candidates; `==` decides.
    #[inline(always)]
    pub fn key(self) -> u64 {
        // Adding zero turns -0.0 into 0.0.
        let bits = (self.numerator as f64 / self.denominator as f64 + 0.0).to_bits();
        bits ^ bits >> 32
    }
}

impl PartialEq for Fraction<i64> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let cross = |one: &Self, other: &Self| i128::from(one.numerator) * i128::from(other.denominator);
        cross(self, other) == cross(other, self)
    }
}

impl Eq for Fraction<i64> {}

impl Hash for Fraction<i64> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.key());
    }
}

/// For fractions without a sign.
impl Fraction<i128> {
    /// Six numbers and the target meet here, so it multiplies in 256 bits.
    pub fn equals(self, other: Self) -> bool {
        let cross = |one: Self, other: Self| (one.numerator as u128).carrying_mul(other.denominator as u128, 0);
        cross(self, other) == cross(other, self)
    }

    /// Equal fractions have the same key, at a tenth of the cost of a gcd.
    ///
    /// A fraction is a power of two times a ratio of odd numbers. Odd numbers can be divided modulo 2^32,
    /// which cancels any common factor.
    #[inline(always)]
    pub fn key(self) -> u32 {
        if self.is_zero() {
            return 0;
        }
        let (up, down) = (self.numerator.trailing_zeros(), self.denominator.trailing_zeros());
        let (odd_numerator, odd_denominator) = ((self.numerator >> up) as u32, (self.denominator >> down) as u32);
        // Newton's method: the first guess is right to 5 bits, and each round doubles that.
        let mut inverse = odd_denominator.wrapping_mul(3) ^ 2;
        for _ in 0..3 {
            inverse = inverse.wrapping_mul(2u32.wrapping_sub(odd_denominator.wrapping_mul(inverse)));
        }
        odd_numerator.wrapping_mul(inverse) ^ up.wrapping_sub(down).wrapping_mul(0x85EB_CA6B)
    }
}
