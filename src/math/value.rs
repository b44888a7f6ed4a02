//! Exact fractions.

use std::fmt;

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::{Op, Target};

/// An exact fraction in lowest terms, printed as `12`, `-2` or `1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(Ratio<i128>);

/// Why an operation has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArithmeticError {
    /// The divisor is zero.
    #[error("it divides by zero")]
    DivisionByZero,
    /// The result needs more than 127 bits, which no hand within the limits can cause.
    #[error("its value is too large to hold exactly")]
    TooLarge,
}

impl Value {
    /// The numerator, which carries the sign.
    pub fn numerator(self) -> i128 {
        *self.0.numer()
    }

    /// The denominator, at least 1.
    pub fn denominator(self) -> i128 {
        *self.0.denom()
    }

    /// Whether this is a whole number.
    pub fn is_whole(self) -> bool {
        self.denominator() == 1
    }

    /// Computes `self op right`.
    pub fn apply(self, op: Op, right: Value) -> Result<Value, ArithmeticError> {
        let (a, b) = (self.numerator(), right.numerator());
        // Whole operands are the common case, and need no 128-bit gcd.
        let whole = self.is_whole() && right.is_whole();
        let result = match op {
            Op::Div if b == 0 => return Err(ArithmeticError::DivisionByZero),
            Op::Add if whole => a.checked_add(b).map(Ratio::from_integer),
            Op::Sub if whole => a.checked_sub(b).map(Ratio::from_integer),
            Op::Mul if whole => a.checked_mul(b).map(Ratio::from_integer),
            Op::Add => self.0.checked_add(&right.0),
            Op::Sub => self.0.checked_sub(&right.0),
            Op::Mul => self.0.checked_mul(&right.0),
            Op::Div => self.0.checked_div(&right.0),
        };
        // The lowest i128 can't be negated, which a later gcd would try.
        result.filter(|ratio| *ratio.numer() != i128::MIN).map(Value).ok_or(ArithmeticError::TooLarge)
    }
}

impl From<i64> for Value {
    fn from(whole: i64) -> Self {
        Value(Ratio::from_integer(whole.into()))
    }
}

impl From<u32> for Value {
    fn from(whole: u32) -> Self {
        i64::from(whole).into()
    }
}

impl From<Target> for Value {
    fn from(target: Target) -> Self {
        i64::from(target.get()).into()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
