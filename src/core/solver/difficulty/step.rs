//! What one step costs a person who is searching. A way's cost is the sum over its steps.

use std::sync::LazyLock;

use super::{Feature, Weights};
use crate::math::{Expr, Op, Value};

/// Values up to the king's could be cards, and are easily kept in mind.
const KING: u32 = 13;

/// A value in a way, without its sign.
#[derive(Clone, Copy, Debug, Default)]
pub struct Term {
    /// Rounded down.
    pub size: u32,
    pub is_whole: bool,
    /// How many of the hand's numbers went into it.
    pub cards: u8,
}

impl Term {
    pub fn new(value: Value, cards: u8) -> Term {
        let (size, is_whole) = (value.numerator().unsigned_abs(), value.is_whole());
        let size = if is_whole { size } else { size / value.denominator().unsigned_abs() };
        Term { size: size.try_into().unwrap_or(u32::MAX), is_whole, cards }
    }

    pub fn card(size: u32) -> Term {
        Term { size, is_whole: true, cards: 1 }
    }

    #[inline(always)]
    pub fn is(self, number: u32) -> bool {
        self.is_whole & (self.size == number)
    }
}

/// `left op right = result`.
#[derive(Clone, Copy, Debug)]
pub struct WayStep {
    pub left: Term,
    pub op: Op,
    pub right: Term,
    pub result: Term,
    pub is_last: bool,
}

impl WayStep {
    /// Visits an expression's steps in order, each with its exact result. `None` if it has no value.
    pub fn each_of(expr: &Expr, visit: &mut impl FnMut(WayStep, Value)) -> Option<()> {
        fn walk(expr: &Expr, is_last: bool, visit: &mut impl FnMut(WayStep, Value)) -> Option<(Value, Term)> {
            let operation = match expr {
                Expr::Number(size) => return Some(((*size).into(), Term::card(*size))),
                Expr::Operation(operation) => operation,
            };
            let (left_value, left) = walk(&operation.left, false, visit)?;
            let (right_value, right) = walk(&operation.right, false, visit)?;
            let value = left_value.apply(operation.op, right_value).ok()?;
            let result = Term::new(value, left.cards.saturating_add(right.cards));
            visit(WayStep { left, op: operation.op, right, result, is_last }, value);
            Some((value, result))
        }
        walk(expr, true, visit).map(|_| ())
    }

    /// Gives each feature that the step has, with its amount.
    pub fn features(self, factors: Factors, add: &mut impl FnMut(Feature, f32)) {
        self.own_features(add);
        self.factor_use().features(factors, add);
    }

    /// The features that are the same for every target.
    #[inline(always)]
    fn own_features(self, add: &mut impl FnMut(Feature, f32)) {
        let WayStep { left, op, right, result, is_last } = self;
        add(Feature::Fraction, flag(self.has_fraction()));
        add(Feature::TwoPairs, flag((left.cards == 2) & (right.cards == 2)));
        let odd_on_the_way = !is_last & result.is_whole & (result.size % 2 == 1);
        if !is_last {
            add(Feature::ResultSize, ln(result.size.min(KING)));
            add(Feature::LargeOdd, flag(odd_on_the_way & (result.size > KING)));
        }
        if let Some(shortcut) = self.shortcut() {
            return add(shortcut, 1.0);
        }
        add(Feature::SmallOdd, flag(odd_on_the_way & (result.size <= KING)));
        match (op, is_last) {
            (Op::Add, _) => {
                add(Feature::Double, flag(left.is_whole & right.is(left.size)));
                add(Feature::AddOne, flag(left.is(1) | right.is(1)));
            }
            (Op::Sub, false) => add(Feature::Subtract, 1.0),
            (Op::Mul, false) => add(Feature::Multiply, 1.0),
            (Op::Div, false) => add(Feature::Divide, 1.0),
            (Op::Sub, true) => add(Feature::LastSubtract, 1.0),
            (Op::Mul, true) => add(Feature::LastMultiply, 1.0),
            (Op::Div, true) => add(Feature::LastDivide, 1.0),
        }
        if op.is_additive() {
            add(Feature::SmallerTerm, ln(self.other_part().size.min(right.size)));
        } else {
            add(Feature::LargeFactor, ln(self.larger_factor().max(KING)) - ln(KING));
        }
    }

    /// With `right`, the terms or factors of the fact recalled: `a-b=c` is known as `c+b=a`, and `a/b=c` as `c*b=a`.
    #[inline(always)]
    fn other_part(self) -> Term {
        if matches!(self.op, Op::Add | Op::Mul) { self.left } else { self.result }
    }

    /// The larger factor of a product or quotient. A final zero is dropped, since 5*20 is known from 5*2.
    #[inline(always)]
    pub fn larger_factor(self) -> u32 {
        let known_as = |term: Term| if term.size.is_multiple_of(10) { term.size / 10 } else { term.size };
        known_as(self.other_part()).max(known_as(self.right))
    }

    /// What is left of the features: those that depend on the target.
    #[inline(always)]
    pub fn factor_use(self) -> FactorUse {
        let counts = !self.is_last && self.shortcut().is_none();
        let number = |term: Term| if counts && term.is_whole && term.size < 64 { term.size as u8 } else { 0 };
        FactorUse {
            operands: [number(self.left), number(self.right)],
            of_two_cards: self.result.cards == 2,
            multiplies: !self.op.is_additive(),
        }
    }

    #[inline(always)]
    pub fn has_fraction(self) -> bool {
        !(self.left.is_whole & self.right.is_whole & self.result.is_whole)
    }

    /// The 1 that this step multiplies or divides by.
    #[inline(always)]
    pub fn neutral_one(self) -> Option<Term> {
        match self.op {
            Op::Mul | Op::Div if self.right.is(1) => Some(self.right),
            Op::Mul if self.left.is(1) => Some(self.left),
            _ => None,
        }
    }

    /// The feature of a step that takes no arithmetic.
    #[inline(always)]
    pub fn shortcut(self) -> Option<Feature> {
        if self.left.is(0) | self.right.is(0) | self.result.is(0) {
            Some(Feature::Zero)
        } else if self.neutral_one().is_some() {
            Some(Feature::ByOne)
        } else {
            (self.op == Op::Div && self.result.is(1)).then_some(Feature::CancelToOne)
        }
    }
}

/// The operands of a step, as far as it matters whether they are factors of the target.
#[derive(Clone, Copy, Debug, Default)]
pub struct FactorUse {
    /// 0 for one that can't be.
    operands: [u8; 2],
    of_two_cards: bool,
    multiplies: bool,
}

impl FactorUse {
    #[inline(always)]
    pub fn features(self, factors: Factors, add: &mut impl FnMut(Feature, f32)) {
        self.features_with(self.count(factors), add);
    }

    /// How many of the operands are factors.
    #[inline(always)]
    fn count(self, factors: Factors) -> u8 {
        self.operands.iter().map(|&number| (factors.0 >> (number % 64) & 1) as u8).sum()
    }

    fn features_with(self, count: u8, add: &mut impl FnMut(Feature, f32)) {
        add(Feature::SpentFactor, f32::from(count * u8::from(self.of_two_cards)));
        add(Feature::JoinedFactors, flag(count == 2 && self.multiplies));
    }
}

/// The factors of a target that people look for: those from 2 to 63, but not the target itself.
#[derive(Clone, Copy, Debug)]
pub struct Factors(u64);

impl Factors {
    #[inline]
    pub fn of(target: u32) -> Factors {
        static SMALL: LazyLock<[Factors; 128]> = LazyLock::new(|| std::array::from_fn(|n| Factors::find(n as u32)));
        SMALL.get(target as usize).copied().unwrap_or_else(|| Factors::find(target))
    }

    fn find(target: u32) -> Factors {
        Factors((2..target.min(64)).filter(|&factor| target.is_multiple_of(factor)).map(|factor| 1 << factor).sum())
    }

    #[inline(always)]
    pub fn contains(self, number: u8) -> bool {
        (number < 64) & (self.0 >> (number % 64) & 1 == 1)
    }
}

/// The weights in the precision that costs are added up in.
pub struct Costs {
    weights: [f32; Feature::COUNT],
    /// By whether a step is on two cards, whether it multiplies, and how many of its operands are factors.
    of_factors: [[[f32; 4]; 2]; 2],
}

impl Costs {
    pub fn fitted() -> &'static Costs {
        static FITTED: LazyLock<Costs> = LazyLock::new(|| {
            let weights = Weights::fitted().0.map(|weight| weight as f32);
            let cost = |of_two_cards, multiplies, count| {
                let (step, mut cost) = (FactorUse { operands: [0; 2], of_two_cards, multiplies }, 0.0);
                step.features_with(count, &mut |feature, amount| cost += weights[feature as usize] * amount);
                cost
            };
            let both = [false, true];
            let of_factors =
                both.map(|two| both.map(|multiplies| [0, 1, 2, 3].map(|count| cost(two, multiplies, count))));
            Costs { weights, of_factors }
        });
        &FITTED
    }

    /// The part of a step's cost that is the same for every target.
    #[inline(always)]
    pub fn own(&self, step: WayStep) -> f32 {
        // Where the model sees no difference, `+0` and `*1` read better than `-0` and `/1`.
        const TAKING_AWAY: f32 = 0.001;
        let mut cost = TAKING_AWAY * flag(matches!(step.op, Op::Sub | Op::Div));
        step.own_features(&mut |feature, amount| cost += self.weights[feature as usize] * amount);
        cost
    }

    /// The rest of a step's cost.
    #[inline(always)]
    pub fn for_target(&self, factor_use: FactorUse, factors: Factors) -> f32 {
        let FactorUse { of_two_cards, multiplies, .. } = factor_use;
        self.of_factors[usize::from(of_two_cards)][usize::from(multiplies)][usize::from(factor_use.count(factors))]
    }
}

#[inline(always)]
fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The logarithm, taken as 0 for 0.
#[inline(always)]
pub(super) fn ln(number: u32) -> f32 {
    fn compute(number: u32) -> f32 {
        f64::from(number.max(1)).ln() as f32
    }
    static SMALL: LazyLock<[f32; 256]> = LazyLock::new(|| std::array::from_fn(|n| compute(n as u32)));
    SMALL.get(number as usize).copied().unwrap_or_else(|| compute(number))
}
