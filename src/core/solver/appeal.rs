//! Which solution people are likeliest to find, and in which way.
//!
//! Each step puts a person off by some tenths, and ten of them make it `e` times less *appealing*. A way's appeal is
//! the product of its steps' appeals. A solution's is the sum over the ways to regroup it, so one with many ways leads.
//!
//! The tenths are set by principle and not fitted. They are apart from the weights of `difficulty`, which are fitted
//! to how long a hand takes and say little about which solution ends the search. Appeals are whole numbers, so every
//! path to a solution gives it the very same.

use std::sync::LazyLock;

use super::difficulty::WayStep;
use crate::math::Op;

/// For building on a result with one more card, where two pairs could each be seen at a glance.
const NESTING: u32 = 7;
/// Spared in the last step of `3*8+(5-5)`, where the target is in sight and the other cards need only vanish.
const TARGET_IN_SIGHT: u32 = 16;
const FRACTION: u32 = 10;
/// For ending as `9-(3+4)` does. People take away one card at a time.
const RESULT_FROM_A_CARD: u32 = 9;

static BY_TENTHS: LazyLock<[u16; 64]> =
    LazyLock::new(|| std::array::from_fn(|tenths| (1024.0 * (-0.1 * tenths as f64).exp()).round() as u16));

/// Of a way, or of its steps so far. The greater is the one to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WayAppeal {
    pub is_whole: bool,
    weight: u64,
}

impl WayAppeal {
    pub const OF_A_CARD: WayAppeal = WayAppeal { is_whole: true, weight: 1 };

    #[inline(always)]
    pub fn of(step: WayStep) -> WayAppeal {
        let weight = BY_TENTHS[reluctance(step).min(63) as usize].into();
        WayAppeal { is_whole: !step.has_fraction(), weight }
    }

    #[inline(always)]
    pub fn and(self, other: WayAppeal) -> WayAppeal {
        WayAppeal { is_whole: self.is_whole & other.is_whole, weight: self.weight * other.weight }
    }

    /// What it adds to its solution. Nobody goes through a fraction that can be avoided.
    #[inline(always)]
    pub fn share(self) -> u64 {
        self.weight * u64::from(self.is_whole)
    }
}

/// Of a solution. The greater is listed first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Appeal(pub(super) u64);

impl Appeal {
    /// People add when adding will do.
    pub const OF_A_PLAIN_SUM: Appeal = Appeal(u64::MAX);

    /// `shares` is the sum over all its ways, and `best` the best of them.
    #[inline(always)]
    pub fn new(shares: u64, best: WayAppeal) -> Appeal {
        Appeal(if best.is_whole { shares } else { best.weight })
    }
}

/// In tenths.
#[inline(always)]
fn reluctance(step: WayStep) -> u32 {
    let WayStep { left, op, right, result, is_last } = step;
    let is_nested = (left.cards == 1) != (right.cards == 1);
    let of_shape = TARGET_IN_SIGHT * u32::from(is_last)
        + NESTING * u32::from(is_nested)
        + RESULT_FROM_A_CARD * u32::from(is_last & is_nested & (op == Op::Sub) & (left.cards == 1))
        + FRACTION * u32::from(step.has_fraction());
    let in_sight = TARGET_IN_SIGHT * u32::from(is_last & !is_nested);
    if left.is(0) | right.is(0) {
        return of_shape - in_sight + [0, 1, 20, 20][op as usize];
    } else if let Some(one) = step.neutral_one() {
        let of_sign = if op == Op::Mul { 5 - 2 * u32::from(is_last) } else { 20 };
        return of_shape + of_sign - in_sight * u32::from(one.cards > 1);
    }
    let to_keep_in_mind = 2 * u32::from((result.size > 13) & (result.size % 2 == 1)) + above(result.size, [36, 60], 3);
    of_shape + of_arithmetic(step) + to_keep_in_mind * u32::from(!is_last)
}

/// Adding comes most readily, then the times tables, then taking away, and dividing least.
#[inline(always)]
fn of_arithmetic(step: WayStep) -> u32 {
    let WayStep { left, op, right, result, is_last } = step;
    match op {
        Op::Add if left.size == right.size => 2,
        Op::Add if result.size.is_multiple_of(10) => 3,
        Op::Add => 4 + above(left.size.min(right.size), [5], 1),
        Op::Sub if result.is(0) => 5,
        Op::Sub if result.is(1) => 8,
        Op::Sub => 10 + above(right.size, [1, 5], 1) + above(left.size, [13, 36], 2),
        // People look for two factors of the target: 3 × 8, 4 × 6, 2 × 12.
        Op::Mul => (if is_last { 1 } else { 7 }) + above(step.larger_factor(), [12, 13], 4),
        Op::Div if result.is(1) => 10,
        Op::Div => 20 + above(left.size, [13, 48], 4),
    }
}

/// `each` for every bound that the size passes.
#[inline(always)]
fn above<const BOUNDS: usize>(size: u32, bounds: [u32; BOUNDS], each: u32) -> u32 {
    bounds.iter().map(|&bound| each * u32::from(size > bound)).sum()
}

/// An operand, as far as it decides where it is written.
#[derive(Clone, Copy)]
pub struct Operand {
    pub cards: u8,
    /// It means nothing for a single card.
    pub last_op: Op,
}

/// Whether `left op right` reads better the other way round.
///
/// A chain goes first, so that the text reads back with the same steps; otherwise the shorter operand. Of two chains,
/// the one that takes away leads, which keeps values small: `5/5*3*8`. Two cards that are only added come last, as
/// people count on from what they have: `4*5+2+2`.
#[inline(always)]
pub fn is_turned(left: Operand, op: Op, right: Operand) -> bool {
    let counts_on = (op == Op::Add) & (left.cards > 1) & (right.cards > 1);
    let place = |Operand { cards, last_op }| {
        let is_chain = (cards > 1) & (last_op.is_additive() == op.is_additive());
        let of_chain = u8::from(last_op == op) * (1 + 8 * u8::from(counts_on & (cards == 2)));
        std::hint::select_unpredictable(is_chain, of_chain, 1 + cards)
    };
    matches!(op, Op::Add | Op::Mul) & (place(right) < place(left))
}
