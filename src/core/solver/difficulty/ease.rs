//! Adds up the ease of every way to a target, for three to five cards, without listing the ways.
//!
//! A way's cost is a sum over its steps, so its ease `exp(-cost)` is a product, and all the ways in which some cards
//! make the same value can be added up before the next step. Groups of up to three cards are tabulated so, once for
//! all hands; larger ones are worked backward from the target. The ways are those that `four` weighs one by one.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::{Costs, Curve, Difficulty, Factors, FirstLook, Term, WayStep, Weights, of_sums};
use crate::math::{Fraction, Needed, Op, Ranks, Size};
use crate::solver::Tier;

const LARGEST_TABULATED: usize = 3;
/// Each kind of step, and whether the known operand is on its left. A sum or a product comes in one order alone.
const STEPS: [(Op, bool); 6] =
    [(Op::Add, true), (Op::Sub, false), (Op::Sub, true), (Op::Mul, true), (Op::Div, true), (Op::Div, false)];

/// Never negative.
type Ratio = Fraction<i64>;

impl Ratio {
    #[inline(always)]
    fn term(self, cards: u8) -> Term {
        let size = self.numerator / self.denominator;
        Term { size: size.try_into().unwrap_or(u32::MAX), is_whole: size * self.denominator == self.numerator, cards }
    }

    /// Its place in [`Group::hashes`].
    #[inline(always)]
    fn bit(self) -> usize {
        (self.key().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 55) as usize
    }
}

/// A value that a group of cards makes.
#[derive(Clone, Copy)]
struct Made {
    value: Ratio,
    term: Term,
    ease: f64,
}

/// A group cut in two.
#[derive(Clone, Copy)]
struct Split {
    smaller: usize,
    larger: usize,
    /// Equal cards repeat a cut.
    times: f64,
}

#[derive(Default)]
struct Group {
    cards: u8,
    splits: ArrayVec<Split, 15>,
    made: Vec<Made>,
    /// A bit for the hash of each value in `made`, which turns down most lookups at once.
    hashes: [u64; 8],
}

/// Rates hands for one target and tier. It gets quicker as it meets more hands.
pub struct Ease {
    target: u32,
    tier: Tier,
    factors: Factors,
    groups: Vec<Group>,
    /// By the cards as hexadecimal digits.
    known: FxHashMap<u32, usize>,
}

impl Ease {
    /// The target is at least 1.
    pub fn new(target: u32, tier: Tier) -> Ease {
        Ease { target, tier, factors: Factors::of(target), groups: Vec::new(), known: FxHashMap::default() }
    }

    /// `None` if the cards can't make the target.
    pub fn difficulty(&mut self, cards: Ranks) -> Option<Difficulty> {
        if self.tier == Tier::AddSub {
            return of_sums(cards, self.target);
        }
        let numbers = ArrayVec::<u32, 5>::from_iter(cards.sorted().iter().map(|rank| rank.get()));
        if self.target > numbers.iter().map(|number| number + 1).product() {
            return None;
        }
        let hand = self.split(&numbers);
        let ease = self.work_back(&hand, Ratio::whole(self.target.into()), true);
        (ease > 0.0).then(|| Difficulty {
            is_extrapolated: cards.size() != Size::Four,
            ..Curve::new(Weights::fitted()).difficulty(&FirstLook::new(cards), self.target, ease)
        })
    }

    fn split(&mut self, numbers: &[u32]) -> Group {
        let mut group = Group { cards: numbers.len() as u8, ..Group::default() };
        // The last card is always on the other side, so each cut comes once.
        for side in 1..1u32 << (numbers.len() - 1) {
            let mut parts = [1, 0].map(|bit| {
                let places = (0..numbers.len()).filter(|place| side >> place & 1 == bit);
                let part = ArrayVec::<u32, 4>::from_iter(places.map(|place| numbers[place]));
                (part.len(), self.group(&part))
            });
            parts.sort_unstable();
            let [(_, smaller), (_, larger)] = parts;
            match group.splits.iter_mut().find(|split| split.smaller == smaller && split.larger == larger) {
                Some(split) => split.times += 1.0,
                None => group.splits.push(Split { smaller, larger, times: 1.0 }),
            }
        }
        group
    }

    fn group(&mut self, numbers: &[u32]) -> usize {
        let key = numbers.iter().fold(0, |key, number| key << 4 | number);
        if let Some(&id) = self.known.get(&key) {
            return id;
        }
        let mut group = self.split(numbers);
        group.made = match *numbers {
            [card] => vec![Made { value: Ratio::whole(card.into()), term: Term::card(card), ease: 1.0 }],
            _ if numbers.len() <= LARGEST_TABULATED => self.tabulate(&group),
            _ => Vec::new(),
        };
        for hash in group.made.iter().map(|made| made.value.bit()) {
            group.hashes[hash / 64] |= 1 << (hash % 64);
        }
        self.groups.push(group);
        self.known.insert(key, self.groups.len() - 1);
        self.groups.len() - 1
    }

    fn tabulate(&self, group: &Group) -> Vec<Made> {
        let mut table: Vec<Made> = Vec::new();
        for split in &group.splits {
            for one in &self.groups[split.smaller].made {
                for other in &self.groups[split.larger].made {
                    let (high, low) =
                        if one.value.step(Op::Sub, other.value).is_none() { (other, one) } else { (one, other) };
                    let turned = (self.tier >= Tier::Whole).then_some((low, Op::Div, high));
                    for (left, op, right) in self.tier.ops().iter().map(|&op| (high, op, low)).chain(turned) {
                        let Some(value) = left.value.step(op, right.value) else { continue };
                        let term = value.term(group.cards);
                        let step = WayStep { left: left.term, op, right: right.term, result: term, is_last: false };
                        let ease = split.times * left.ease * right.ease * self.of_step(step);
                        match table.iter_mut().find(|made| made.value == value) {
                            Some(made) => made.ease += ease,
                            None if ease > 0.0 => table.push(Made { value, term, ease }),
                            None => {}
                        }
                    }
                }
            }
        }
        table
    }

    fn of_step(&self, step: WayStep) -> f64 {
        if Tier::of_step(step.op, step.has_fraction()) > self.tier {
            return 0.0;
        }
        let costs = Costs::fitted();
        (-(costs.own(step) + costs.for_target(step.factor_use(), self.factors))).exp().into()
    }

    /// The ease of the ways in which a group makes `wanted`.
    #[inline(always)]
    fn of_value(&self, group: &Group, wanted: Ratio) -> f64 {
        if usize::from(group.cards) > LARGEST_TABULATED {
            return self.work_back(group, wanted, false);
        }
        let hash = wanted.bit();
        if group.hashes[hash / 64] >> (hash % 64) & 1 == 0 {
            return 0.0;
        }
        group.made.iter().find(|made| made.value == wanted).map_or(0.0, |made| made.ease)
    }

    fn work_back(&self, group: &Group, wanted: Ratio, is_last: bool) -> f64 {
        let result = wanted.term(group.cards);
        if !result.is_whole && self.tier < Tier::Any {
            return 0.0;
        }
        let mut total = 0.0;
        for split in &group.splits {
            let larger = &self.groups[split.larger];
            for known in &self.groups[split.smaller].made {
                let steps = STEPS.map(|(op, is_left)| (op, is_left, wanted.needs(known.value, op, is_left)));
                for &(op, known_is_left, needed) in &steps[..[3, 4, 6, 6][self.tier as usize]] {
                    let mut add = |other: Term, ease: f64| {
                        let (left, right) = if known_is_left { (known.term, other) } else { (other, known.term) };
                        let step = WayStep { left, op, right, result, is_last };
                        total += split.times * known.ease * ease * self.of_step(step);
                    };
                    match needed {
                        None => {}
                        // `a-a` is the same step from either side.
                        Some(_) if op == Op::Sub && known_is_left && wanted.is_zero() => {}
                        Some(Needed::Exactly(value)) => {
                            let ease = self.of_value(larger, value);
                            if ease > 0.0 {
                                add(value.term(larger.cards), ease);
                            }
                        }
                        // Only a group within a hand is wanted to make 0, and both its parts are tabulated.
                        Some(Needed::Anything) => {
                            for made in larger.made.iter().filter(|made| op == Op::Mul || !made.value.is_zero()) {
                                add(made.term, made.ease);
                            }
                        }
                    }
                }
            }
        }
        total
    }
}
