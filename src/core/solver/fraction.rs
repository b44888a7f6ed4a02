//! Non-negative fractions that are never reduced, for the inner loops.
//!
//! # Why nothing overflows
//!
//! Call `n + d` the weight of `n/d`. Each of the four operations gives a fraction whose numerator and
//! denominator add up to at most `(n1 + d1)(n2 + d2)`, so weights at worst multiply. A number `x` weighs
//! `x + 1`. Six numbers within the limits therefore weigh under 2^120, and a target with four of them under
//! 2^110. Only [`Fraction::equals`] meets all six and the target at once, and it multiplies in 256 bits.

use crate::math::Op;

#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    numerator: u128,
    denominator: u128,
}

impl Fraction {
    pub const ZERO: Fraction = Fraction::whole(0);
    pub const ONE: Fraction = Fraction::whole(1);

    pub const fn whole(number: u32) -> Fraction {
        Fraction { numerator: number as u128, denominator: 1 }
    }

    pub fn is_zero(self) -> bool {
        self.numerator == 0
    }

    pub fn is_whole(self) -> bool {
        self.numerator.is_multiple_of(self.denominator)
    }

    /// `self op right`, unless that is negative or divides by zero.
    #[inline(always)]
    pub fn apply(self, op: Op, right: Fraction) -> Option<Fraction> {
        let (a, b, c, d) = (self.numerator, self.denominator, right.numerator, right.denominator);
        let (numerator, denominator) = match op {
            Op::Add => (a * d + c * b, b * d),
            Op::Sub => ((a * d).checked_sub(c * b)?, b * d),
            Op::Mul => (a * c, b * d),
            Op::Div if c == 0 => return None,
            Op::Div => (a * d, b * c),
        };
        Some(Fraction { numerator, denominator })
    }

    pub fn equals(self, other: Fraction) -> bool {
        self.numerator.carrying_mul(other.denominator, 0) == other.numerator.carrying_mul(self.denominator, 0)
    }

    /// A hash that equal fractions share, however they are written, at a tenth of the cost of a gcd.
    ///
    /// A fraction is a power of two times a ratio of odd numbers. Odd numbers can be divided modulo 2^32,
    /// which cancels any common factor.
    #[inline(always)]
    pub fn fingerprint(self) -> u32 {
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
