//! Evaluates every form for one hand, and finds those that hit a target and their cores.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use super::forms::{ALL_FORMS, FORMS, FormId, SMALL_FORMS, Way};
use crate::math::{Cards, Fraction, Op};
use crate::solver::difficulty::Term;

/// Its denominator is never negative.
///
/// A division by zero leaves the denominator 0. With cards from 1 up it takes three cards to get there, and
/// the one step left either keeps that 0 or gives the value 0. Neither is a positive target.
type Small = Fraction<i32>;

impl Small {
    #[inline(always)]
    fn signed_step(self, op: Op, right: Small) -> Small {
        let Small { numerator, denominator } = self.apply(op, right);
        let sign = if op == Op::Div { denominator >> 31 | 1 } else { 1 };
        Small { numerator: numerator * sign, denominator: denominator * sign }
    }

    /// The absolute value if it is a whole number, or else 0.
    #[inline(always)]
    fn whole_size(self) -> u32 {
        let (numerator, denominator) = (self.numerator.unsigned_abs(), self.denominator.unsigned_abs());
        let quotient = numerator / denominator.max(1);
        if quotient * denominator == numerator { quotient } else { 0 }
    }

    #[inline(always)]
    pub fn term(self, cards: u8) -> Term {
        let (numerator, denominator) = (self.numerator.unsigned_abs(), self.denominator.unsigned_abs());
        let size = numerator / denominator.max(1);
        Term { size, is_whole: size * denominator == numerator, cards }
    }
}

/// A four-card form whose absolute value is one of the targets.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hit {
    pub form: FormId,
    pub target: u16,
}

/// A power of two above the number of forms: masking an id with it proves to the compiler that it is in range.
const SLOTS: usize = ALL_FORMS.next_power_of_two();

#[inline(always)]
fn slot(form: FormId) -> usize {
    usize::from(form) & (SLOTS - 1)
}

pub struct Sweep {
    values: [Small; SLOTS],
    cores: [FormId; SLOTS],
    hits: [Hit; SLOTS],
    hit_count: usize,
    twin_counts: &'static [u8],
}

impl Default for Sweep {
    fn default() -> Sweep {
        Sweep {
            values: [Small::default(); SLOTS],
            cores: [0; SLOTS],
            hits: [Hit::default(); SLOTS],
            hit_count: 0,
            twin_counts: &[],
        }
    }
}

impl Sweep {
    pub fn run(&mut self, cards: Cards, targets: RangeInclusive<u32>) {
        let forms = &*FORMS;
        let numbers = cards.sorted().numbers();
        let equal: usize = (0..3).map(|place| usize::from(numbers[place] == numbers[place + 1]) << place).sum();
        let pattern = &forms.patterns[equal];
        self.twin_counts = &pattern.twin_counts;

        for (value, number) in self.values.iter_mut().zip(numbers) {
            *value = Small::whole(number as i32);
        }
        for form in 4..SMALL_FORMS as FormId {
            let way = forms.ways_to(form)[0];
            self.values[slot(form)] = self.value(way.left).signed_step(way.op, self.value(way.right));
        }

        self.hit_count = 0;
        let [sums, differences, products, quotients] = &pattern.last_steps;
        self.collect_hits(sums, Op::Add, &targets);
        self.collect_hits(differences, Op::Sub, &targets);
        self.collect_hits(products, Op::Mul, &targets);
        self.collect_hits(quotients, Op::Div, &targets);

        if self.hit_count > 0 {
            self.cores[..ALL_FORMS].copy_from_slice(&pattern.twin);
            self.delete_zeros_and_ones();
        }
    }

    #[inline(always)]
    fn collect_hits(&mut self, ways: &[Way], op: Op, targets: &RangeInclusive<u32>) {
        let (first, last) = ((*targets.start()).max(1), *targets.end());
        let mut count = self.hit_count;
        for way in ways {
            let value = self.value(way.left).signed_step(op, self.value(way.right));
            let target = value.whole_size();
            self.values[slot(way.form)] = value;
            // Written whether or not it hits: a branch here would be mispredicted half the time.
            self.hits[count & (SLOTS - 1)] = Hit { form: way.form, target: target as u16 };
            count += usize::from((first <= target) & (target <= last));
        }
        self.hit_count = count;
    }

    /// A form's core is the lowest of the cores that one deletion leads to. Those are smaller forms, so
    /// going by rising size finds them finished.
    fn delete_zeros_and_ones(&mut self) {
        let mut neutral = arrayvec::ArrayVec::<_, SMALL_FORMS>::new();
        for (value, deletions) in self.values.iter().zip(&FORMS.deletions) {
            if (value.numerator == 0) | (value.numerator.abs() == value.denominator) {
                neutral.push(&deletions[(value.numerator.signum() + 1) as usize]);
            }
        }
        for size in 0..3 {
            for deletion in neutral.iter().flat_map(|by_size| &by_size[size]) {
                self.cores[slot(deletion.form)] = self.core(deletion.form).min(self.core(deletion.rest));
            }
        }
    }

    /// Of forms that differ only by exchanging equal cards, one is listed.
    pub fn hits(&self) -> &[Hit] {
        &self.hits[..self.hit_count]
    }

    /// How many forms a hit stands for.
    #[inline(always)]
    pub fn twins(&self, form: FormId) -> u8 {
        self.twin_counts[usize::from(form)]
    }

    /// Known for the forms of up to three cards, and for the hits.
    #[inline(always)]
    pub fn value(&self, form: FormId) -> Small {
        self.values[slot(form)]
    }

    /// Two hits are the same solution when this is the same.
    #[inline(always)]
    pub fn core(&self, form: FormId) -> FormId {
        self.cores[slot(form)]
    }

    /// The way as a person takes it: between the absolute values of its operands, with a result that is not negative.
    #[inline(always)]
    pub fn without_signs(&self, way: Way) -> Way {
        let is_negative = |form| self.value(form).numerator < 0;
        let left_negative = is_negative(way.left);
        let right_negative = is_negative(way.right) != (way.op == Op::Sub);
        // The signs are as good as random, so a branch on them would often be mispredicted.
        let adds = (left_negative == right_negative) | (self.value(way.right).numerator == 0);
        let turns = way.op.is_additive() & !adds & (left_negative != is_negative(way.form));
        let op = select_unpredictable(way.op.is_additive(), select_unpredictable(adds, Op::Add, Op::Sub), way.op);
        let (left, right) = select_unpredictable(turns, (way.right, way.left), (way.left, way.right));
        Way { left, op, right, ..way }
    }
}
