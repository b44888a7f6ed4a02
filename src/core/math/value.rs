//! Exact fractions.

use std::fmt::{self, Write};

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use super::{Fraction, Op, Target, write_number};
use crate::i18n::{Arg, Say, msg, with_messages};

/// An exact fraction in lowest terms, printed as `12`, `-2` or `1/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(Ratio<i128>);

with_messages! {
    /// Why an operation has no result.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[error("{}", self.message())]
    pub enum ArithmeticError {
        /// The divisor is zero.
        DivisionByZero => msg!("value-division-by-zero"),
        /// The result needs more than 127 bits, which takes more than six large numbers.
        TooLarge => msg!("value-too-large"),
    }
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
    #[inline]
    pub fn apply(self, op: Op, right: Value) -> Result<Value, ArithmeticError> {
        let (Some(one), Some(other)) = (self.small(), right.small()) else { return self.apply_wide(op, right) };
        // Each product is below 2^62, so neither it nor a sum of two overflows.
        let Fraction { numerator: above, denominator: below } = one.apply(op, other);
        let (above, below) = match below {
            0 => return Err(ArithmeticError::DivisionByZero),
            1 => (above, 1),
            // A division is far quicker than a gcd.
            _ if above % below == 0 => (above / below, 1),
            _ => Ratio::new(above, below).into_raw(),
        };
        Ok(Value(Ratio::new_raw(above.into(), below.into())))
    }

    /// What `Display` gives, but quicker into a string.
    #[inline(always)]
    pub(super) fn write(self, out: &mut impl Write) -> fmt::Result {
        let Some(Fraction { numerator: above, denominator: below }) = self.small() else {
            return write!(out, "{}", self.0);
        };
        if above < 0 {
            out.write_char('-')?;
        }
        write_number(out, above.unsigned_abs())?;
        if below == 1 { Ok(()) } else { out.write_char('/').and_then(|()| write_number(out, below.unsigned_abs())) }
    }

    /// If each part is below 2^31 in size, as they nearly always are.
    fn small(self) -> Option<Fraction<i64>> {
        let (above, below) = (self.numerator(), self.denominator());
        let is_small = (above.unsigned_abs() | below.unsigned_abs()) >> 31 == 0;
        is_small.then_some(Fraction { numerator: above as i64, denominator: below as i64 })
    }

    fn apply_wide(self, op: Op, right: Value) -> Result<Value, ArithmeticError> {
        let result = match op {
            Op::Div if right.numerator() == 0 => return Err(ArithmeticError::DivisionByZero),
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

impl From<&Value> for Arg {
    fn from(value: &Value) -> Arg {
        Arg::Text(value.to_string())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() || f.sign_plus() { self.0.fmt(f) } else { self.write(f) }
    }
}
