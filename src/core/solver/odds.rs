//! How many of all the expressions over a hand reach a target.
//!
//! An expression is an order of the numbers, a way to bracket them and a sign for each step: four numbers have
//! 24 × 5 × 64. They are counted and never written. Small groups of the numbers get a table of how often they make each
//! value; a larger group is split in two, and each value of the smaller part says what the other must make.

use std::ops::Range;

use num_traits::PrimInt;

use crate::math::{Fraction, Hand, Op, Rules, Target};

/// A share of the expressions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// Those that make the target within the rules.
    pub reaching: u64,
    /// All that use the allowed signs, also those that divide by zero or break a rule.
    pub expressions: u64,
}

impl Odds {
    /// In bits, to three decimals: with each one more, half as many expressions reach the target. `None` if none does.
    pub fn hardness(self) -> Option<f64> {
        (self.reaching > 0).then(|| ((self.expressions as f64 / self.reaching as f64).log2() * 1000.0).round() / 1000.0)
    }

    /// The odds of each of these targets. They share the tables.
    pub fn of_each(
        hand: Hand,
        targets: impl Iterator<Item = Target> + Clone,
        rules: Rules,
        mut visit: impl FnMut(Target, Odds),
    ) {
        let hand = rules.values_of(hand);
        let largest = targets.clone().map(|target| target.get().unsigned_abs()).max().unwrap_or(0);
        let weights = hand.numbers().iter().chain([&largest]).map(|&number| u64::from(number) + 1);
        // See `Fraction` for what its parts can hold.
        if weights.fold(1, u64::saturating_mul) < 1 << 53 {
            let mut tally = Tally::<i64>::new(hand, rules);
            targets.for_each(|target| visit(target, tally.odds(target)));
        } else {
            let mut tally = Tally::<i128>::new(hand, rules);
            targets.for_each(|target| visit(target, tally.odds(target)));
        }
    }
}

trait Part: PrimInt + From<u32> {
    fn key(value: Fraction<Self>) -> u64;
    fn equal(one: Fraction<Self>, other: Fraction<Self>) -> bool;
}

impl Part for i64 {
    #[inline(always)]
    fn key(value: Fraction<i64>) -> u64 {
        value.key()
    }

    fn equal(one: Fraction<i64>, other: Fraction<i64>) -> bool {
        one == other
    }
}

impl Part for i128 {
    fn key(value: Fraction<i128>) -> u64 {
        value.key().into()
    }

    fn equal(one: Fraction<i128>, other: Fraction<i128>) -> bool {
        one.equals(other)
    }
}

/// A value without its sign, and how many expressions give it and its negative. Zero counts as positive.
#[derive(Clone, Copy)]
struct Made<N> {
    value: Fraction<N>,
    positive: u32,
    negative: u32,
}

/// Some of the hand's places, a bit for each.
type Group = usize;

/// An entry of the index. The tag tells nearly every other value apart without a look at it; 0 is a free slot.
#[derive(Clone, Copy, Default)]
struct Slot {
    tag: u16,
    made: u16,
}

struct Tally<N> {
    rules: Rules,
    size: usize,
    /// Groups of up to this many numbers are looked up; larger ones are split.
    largest_indexed: u32,
    made: Vec<Made<N>>,
    tables: [Range<usize>; 1 << Hand::MAX_SIZE],
    slots: Vec<Slot>,
}

/// Each way to divide a group in two, once, with the smaller part first.
fn halves(group: Group) -> impl Iterator<Item = (Group, Group)> {
    let parts = std::iter::successors(Some(group), move |part| Some((part - 1) & group).filter(|&part| part > 0));
    let order = |part: Group| (part.count_ones(), part);
    parts.skip(1).map(move |part| (part, group ^ part)).filter(move |&(part, rest)| order(part) < order(rest))
}

impl<N: Part> Tally<N> {
    fn new(hand: Hand, rules: Rules) -> Self {
        let size = hand.numbers().len();
        // Three numbers make at most 34 values, and four 585. The index stays under a fifth full.
        let (largest_indexed, room) = [(2, 64), (3, 512), (3, 2048), (3, 8192), (4, 65536)][size - Hand::MIN_SIZE];
        let (made, tables) = (Vec::with_capacity(room / 8), [const { 0..0 }; 1 << Hand::MAX_SIZE]);
        let mut tally = Tally { rules, size, largest_indexed, made, tables, slots: vec![Slot::default(); room] };
        for group in (1..1usize << size).filter(|group| group.count_ones() <= largest_indexed) {
            tally.tables[group] = tally.made.len()..tally.made.len();
            if group.is_power_of_two() {
                let value = Fraction::whole(hand.numbers()[group.trailing_zeros() as usize].into());
                tally.add(group, Made { value, positive: 1, negative: 0 });
            }
            for (part, rest) in halves(group) {
                for one in tally.tables[part].clone() {
                    for other in tally.tables[rest].clone() {
                        join(tally.made[one], tally.made[other], rules, |made| tally.add(group, made));
                    }
                }
            }
        }
        tally
    }

    fn odds(&mut self, target: Target) -> Odds {
        /// The orders of so many numbers, times their bracketings.
        const SHAPES: [u64; 7] = [0, 1, 2, 12, 120, 1680, 30240];
        let (everything, signs) = ((1usize << self.size) - 1, self.rules.ops.allowed().len() as u64);
        let mut odds = Odds { reaching: 0, expressions: 0 };
        for group in if self.rules.some { 1 } else { everything }..=everything {
            let made = self.find(group, Fraction::whole(target.get().unsigned_abs().into()));
            odds.reaching +=
                made.map_or(0, |made| u64::from(if target.get() < 0 { made.negative } else { made.positive }));
            odds.expressions += SHAPES[group.count_ones() as usize] * signs.pow(group.count_ones() - 1);
        }
        odds
    }

    /// The slot that holds this value of the group, or else a free one for it; and its tag.
    #[inline(always)]
    fn slot(&self, group: Group, value: Fraction<N>) -> (usize, u16) {
        let hash =
            (N::key(value) ^ (group as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let (mask, tag) = (self.slots.len() - 1, (hash >> 32) as u16 | 1);
        let mut at = (hash >> 48) as usize & mask;
        loop {
            let Slot { tag: found, made } = self.slots[at];
            let is_it =
                || self.tables[group].contains(&made.into()) && N::equal(self.made[usize::from(made)].value, value);
            if found == 0 || found == tag && is_it() {
                return (at, tag);
            }
            at = (at + 1) & mask;
        }
    }

    #[inline(always)]
    fn add(&mut self, group: Group, made: Made<N>) {
        let (at, tag) = self.slot(group, made.value);
        if self.slots[at].tag == 0 {
            self.slots[at] = Slot { tag, made: self.made.len() as u16 };
            self.made.push(made);
            self.tables[group].end += 1;
        } else {
            let known = &mut self.made[usize::from(self.slots[at].made)];
            (known.positive, known.negative) = (known.positive + made.positive, known.negative + made.negative);
        }
    }

    #[inline(always)]
    fn find(&self, group: Group, wanted: Fraction<N>) -> Option<Made<N>> {
        if self.tables[group].is_empty() {
            return self.split(group, wanted);
        }
        let slot = self.slots[self.slot(group, wanted).0];
        (slot.tag != 0).then(|| self.made[usize::from(slot.made)])
    }

    fn split(&self, group: Group, wanted: Fraction<N>) -> Option<Made<N>> {
        let mut total = None;
        for (part, rest) in halves(group) {
            for &known in &self.made[self.tables[part].clone()] {
                let mut count = |other| {
                    join(known, other, self.rules, |made| {
                        if N::equal(made.value, wanted) {
                            let total = total.get_or_insert(Made { positive: 0, negative: 0, ..made });
                            (total.positive, total.negative) =
                                (total.positive + made.positive, total.negative + made.negative);
                        }
                    })
                };
                if known.value.is_zero() && wanted.is_zero() {
                    self.each_made(rest, &mut count);
                    continue;
                }
                let needs = results(wanted, known.value);
                for (at, &need) in needs.iter().enumerate() {
                    let is_repeat = || needs[..at].iter().any(|&it| !it.denominator.is_zero() && N::equal(it, need));
                    if !need.denominator.is_zero()
                        && let Some(other) = self.find(rest, need)
                        && !is_repeat()
                    {
                        count(other);
                    }
                }
            }
        }
        total
    }

    /// Zero times anything is zero, so then all that the rest makes is wanted. A value may come more than once.
    fn each_made(&self, group: Group, visit: &mut dyn FnMut(Made<N>)) {
        if group.count_ones() <= self.largest_indexed {
            return self.made[self.tables[group].clone()].iter().copied().for_each(visit);
        }
        for (part, rest) in halves(group) {
            for &known in &self.made[self.tables[part].clone()] {
                self.each_made(rest, &mut |other| join(known, other, self.rules, &mut *visit));
            }
        }
    }
}

/// The sum, the distance, the product and both quotients. These are also all that could give `one` with `other`.
#[inline(always)]
fn results<N: Part>(one: Fraction<N>, other: Fraction<N>) -> [Fraction<N>; 5] {
    let (difference, quotient) = (one.apply(Op::Sub, other), one.apply(Op::Div, other));
    let distance = Fraction { numerator: difference.numerator.max(N::zero() - difference.numerator), ..difference };
    let inverse = Fraction { numerator: quotient.denominator, denominator: quotient.numerator };
    [one.apply(Op::Add, other), distance, one.apply(Op::Mul, other), quotient, inverse]
}

/// Visits what `a + b`, `b + a`, `a − b`, `b − a` and so on come to, for either sign of each.
#[inline(always)]
fn join<N: Part>(a: Made<N>, b: Made<N>, rules: Rules, mut visit: impl FnMut(Made<N>)) {
    let (both_up, both_down) = (a.positive * b.positive, a.negative * b.negative);
    let (only_a_up, only_b_up) = (a.positive * b.negative, a.negative * b.positive);
    let (alike, unlike) = (both_up + both_down, only_a_up + only_b_up);
    let is_a_larger = a.value.apply(Op::Sub, b.value).numerator >= N::zero();
    let (larger_up, larger_down) = if is_a_larger { (only_a_up, only_b_up) } else { (only_b_up, only_a_up) };
    let counts = [
        (2 * both_up + unlike, 2 * both_down + unlike),
        (2 * larger_up + alike, 2 * larger_down + alike),
        (2 * alike, 2 * unlike),
        (alike, unlike),
        (alike, unlike),
    ];
    let allowed = rules.ops.allowed().len() + usize::from(rules.ops.allows(Op::Div));
    for (value, (positive, negative)) in results(a.value, b.value).into_iter().zip(counts).take(allowed) {
        if value.denominator.is_zero() || rules.whole && value.to_whole().is_none() {
            continue;
        }
        visit(match (value.is_zero(), rules.whole) {
            (true, _) => Made { value, positive: positive + negative, negative: 0 },
            (false, true) => Made { value, positive, negative: 0 },
            (false, false) => Made { value, positive, negative },
        });
    }
}
