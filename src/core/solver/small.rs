//! Fractions of up to five cards and a target that they can reach: not negative, never reduced, and in 64 bits.
//!
//! Five cards weigh under 2^20, and so does their target (`fraction` explains weights). The two sides of a
//! comparison hold each card and the target once between them, so no product passes 2^40.

use super::Tier;
use super::difficulty::Term;
use crate::math::Op;

#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    above: i64,
    below: i64,
}

impl Ratio {
    pub fn whole(number: u32) -> Ratio {
        Ratio { above: number.into(), below: 1 }
    }

    pub fn is_zero(self) -> bool {
        self.above == 0
    }

    #[inline(always)]
    pub fn equals(self, other: Ratio) -> bool {
        self.above * other.below == other.above * self.below
    }

    #[inline(always)]
    pub fn is_below(self, other: Ratio) -> bool {
        self.above * other.below < other.above * self.below
    }

    /// `self op right`, unless that is negative or divides by zero.
    #[inline(always)]
    pub fn apply(self, op: Op, right: Ratio) -> Option<Ratio> {
        let (a, b, c, d) = (self.above, self.below, right.above, right.below);
        let (above, below) = match op {
            Op::Add => (a * d + c * b, b * d),
            Op::Sub => (a * d - c * b, b * d),
            Op::Mul => (a * c, b * d),
            Op::Div => (a * d, b * c),
        };
        (above >= 0 && below > 0).then_some(Ratio { above, below })
    }

    /// Both parts are exact as floats and division rounds correctly, so equal fractions give the same bits.
    /// A hash only finds candidates; [`Ratio::equals`] decides.
    #[inline(always)]
    pub fn hash(self) -> usize {
        let bits = (self.above as f64 / self.below as f64).to_bits();
        ((bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize
    }

    /// The value, if it is a whole number and at most `most`.
    #[inline(always)]
    pub fn whole_up_to(self, most: u32) -> Option<u32> {
        let (above, below) = (self.above as u32, self.below as u32);
        (self.above <= self.below * i64::from(most) && above.is_multiple_of(below)).then(|| above / below)
    }

    #[inline(always)]
    pub fn term(self, cards: u8) -> Term {
        let size = self.above / self.below;
        Term { size: size.try_into().unwrap_or(u32::MAX), is_whole: size * self.below == self.above, cards }
    }
}

/// What the other operand of a step must be worth.
#[derive(Clone, Copy)]
pub enum Operand {
    Exactly(Ratio),
    /// Zero times anything is zero, and so is zero over anything but zero.
    Anything,
}

/// Visits each step that takes `known` to `result`: its operator, whether `known` is on the left, and the other operand.
/// A sum or a product comes in one order alone.
#[inline(always)]
pub fn operands_for(known: Ratio, result: Ratio, tier: Tier, mut visit: impl FnMut(Op, bool, Operand)) {
    let exactly = |value: Option<Ratio>| value.map(Operand::Exactly);
    let anything = (known.is_zero() && result.is_zero()).then_some(Operand::Anything);
    let steps = [
        (Op::Add, true, exactly(result.apply(Op::Sub, known))),
        (Op::Sub, false, exactly(result.apply(Op::Add, known))),
        (Op::Sub, true, exactly(known.apply(Op::Sub, result).filter(|_| !result.is_zero()))),
        (Op::Mul, true, exactly(result.apply(Op::Div, known)).or(anything)),
        (Op::Div, true, exactly(known.apply(Op::Div, result).filter(|_| !known.is_zero())).or(anything)),
        (Op::Div, false, exactly(result.apply(Op::Mul, known).filter(|_| !known.is_zero()))),
    ];
    let allowed = [3, 4, 6, 6][tier as usize];
    for &(op, known_is_left, operand) in &steps[..allowed] {
        if let Some(operand) = operand {
            visit(op, known_is_left, operand);
        }
    }
}
