//! Weighs every way to each target of a hand. Their appeal orders the distinct solutions and picks the way in which
//! each is written; their costs give the difficulty.

use std::ops::Range;

use super::forms::{ALL_FORMS, FORMS, FormId, PAIR_FORMS, SMALL_FORMS, Way};
use super::sweep::Hit;
use super::{Speller, Spelling, Sweep};
use crate::math::Cards;
use crate::solver::appeal::{Appeal, WayAppeal};
use crate::solver::difficulty::{
    Costs, Curve, Difficulty, FactorUse, Factors, FirstLook, Term, WayStep, Weights, of_sums,
};
use crate::solver::{Summary, Tier};

/// A solvable target of a hand.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub target: u32,
    /// Easiest first.
    pub solutions: &'a [Spelling],
    pub needs_fractions: bool,
    pub difficulty: Option<Difficulty>,
}

/// A whole way to a form of two or three cards, costed as far as that can be done without the target.
#[derive(Clone, Copy)]
struct Start {
    /// The step that gives the form.
    way: Way,
    own_cost: f32,
    appeal: WayAppeal,
    /// Of the step on two cards, and of the step on three if there is one.
    factor_uses: [FactorUse; 2],
}

/// All the ways to a form that hits a target.
#[derive(Clone, Copy)]
struct Weighed {
    hit: Hit,
    /// The first tier that has one of them.
    tier: Tier,
    /// The last step of the best.
    last: Way,
    /// The step that gives the larger operand of `last`.
    before: Way,
    /// Its appeal, plus [`WHOLE`] if it needs no fraction.
    precedence: u64,
    /// Both count the ways that equal cards repeat.
    ease: f32,
    ease_in_whole_numbers: f32,
}

/// Above the appeal of any four cards, which is at most 2^10 for each of three steps, in under 2^6 ways.
const WHOLE: u64 = 1 << 36;
const INDEX_BITS: u32 = 10;
const TARGET_AT: u32 = 48;

/// The forms that have one core.
#[derive(Clone, Copy)]
struct Solution {
    target: u16,
    /// Where the one that takes precedence is in [`Ranking::forms`].
    form: u16,
    precedence: u64,
    ease: f32,
}

impl Solution {
    #[inline(always)]
    fn absorb(&mut self, other: Solution) {
        *self =
            Solution { ease: self.ease + other.ease, ..if other.precedence > self.precedence { other } else { *self } };
    }

    /// Sorts by target, and then by falling precedence.
    fn sort_key(&self, index: u16) -> u64 {
        u64::from(self.target) << TARGET_AT | (2 * WHOLE - self.precedence) << INDEX_BITS | u64::from(index)
    }
}

fn index_in(key: u64) -> usize {
    key as usize % (1 << INDEX_BITS)
}

struct Rated {
    target: u32,
    /// Where its solutions are in the order.
    places: Range<usize>,
    needs_fractions: bool,
    difficulty: Difficulty,
}

#[derive(Default)]
pub struct Ranking {
    terms: Vec<Term>,
    /// In the order of the ways in [`FORMS`]. Most forms of three cards lead to no target, and theirs are left stale.
    starts: Vec<Start>,
    forms: Vec<Weighed>,
    solutions: Vec<Solution>,
    order: Vec<u64>,
    spellings: Vec<Spelling>,
    targets: Vec<Rated>,
}

impl Ranking {
    /// Does for a hand what is the same in every tier up to `widest`.
    pub fn start(&mut self, cards: Cards, sweep: &Sweep, widest: Tier) {
        self.forms.clear();
        if sweep.hits().is_empty() {
            return;
        }
        let (forms, costs) = (&*FORMS, Costs::fitted());
        let mut is_needed = [false; SMALL_FORMS];
        is_needed[..PAIR_FORMS].fill(true);
        for last in sweep.hits().iter().flat_map(|hit| forms.ways_to(hit.form)) {
            is_needed[usize::from(last.left.max(last.right))] = true;
        }
        let unset =
            Start { way: forms.ways[0], own_cost: 0.0, factor_uses: Default::default(), appeal: WayAppeal::OF_A_CARD };
        self.starts.resize(forms.way_range(SMALL_FORMS as FormId).start, unset);
        self.terms.resize(SMALL_FORMS, Term::default());
        for form in (0..SMALL_FORMS as FormId).filter(|&form| is_needed[usize::from(form)]) {
            let term = sweep.value(form).term(forms.sizes[usize::from(form)]);
            self.terms[usize::from(form)] = term;
            for index in forms.way_range(form) {
                self.starts[index] = self.costed(sweep, costs, forms.ways[index], term);
            }
        }
        let total = cards.numbers().iter().sum();
        for &hit in sweep.hits().iter().filter(|hit| forms.tiers[usize::from(hit.form)] <= widest) {
            let weighed = self.weigh(sweep, costs, hit, total);
            self.forms.push(weighed);
        }
    }

    /// Orders and rates the solutions of the hand that was started.
    pub fn run(&mut self, cards: Cards, sweep: &Sweep, tier: Tier) {
        self.solutions.clear();
        self.order.clear();
        self.targets.clear();
        if self.forms.is_empty() {
            return;
        }
        let mut index_by_core = [u16::MAX; ALL_FORMS];
        for (weighed, form) in self.forms.iter().zip(0..).filter(|(weighed, _)| weighed.tier <= tier) {
            let ease = if tier == Tier::Any { weighed.ease } else { weighed.ease_in_whole_numbers };
            let found = Solution { target: weighed.hit.target, form, precedence: weighed.precedence, ease };
            let index = &mut index_by_core[usize::from(sweep.core(weighed.hit.form))];
            if let Some(solution) = self.solutions.get_mut(usize::from(*index)) {
                solution.absorb(found);
            } else {
                *index = self.solutions.len() as u16;
                self.solutions.push(found);
            }
        }
        self.order.extend(self.solutions.iter().zip(0..).map(|(solution, index)| solution.sort_key(index)));
        self.order.sort_unstable();

        let (look, curve, mut end) = (FirstLook::new(cards), Curve::new(Weights::fitted()), 0);
        for keys in self.order.chunk_by(|a, b| a >> TARGET_AT == b >> TARGET_AT) {
            let (target, mut ease, mut needs_fractions) = ((keys[0] >> TARGET_AT) as u32, 0.0, true);
            for solution in keys.iter().map(|&key| &self.solutions[index_in(key)]) {
                ease += f64::from(solution.ease);
                needs_fractions &= solution.precedence < WHOLE;
            }
            let for_a_child = (tier == Tier::AddSub).then(|| of_sums(cards.into(), target)).flatten();
            let difficulty = for_a_child.unwrap_or_else(|| curve.difficulty(&look, target, ease));
            self.targets.push(Rated { target, places: end..end + keys.len(), needs_fractions, difficulty });
            end += keys.len();
        }
    }

    /// Of the last run, by rising target.
    pub fn summaries(&self) -> impl Iterator<Item = (u32, Summary)> {
        self.targets.iter().map(|&Rated { target, ref places, needs_fractions, difficulty }| {
            (target, Summary { solution_count: places.len() as u32, needs_fractions, difficulty: Some(difficulty) })
        })
    }

    /// Writes the solutions of the last run.
    pub fn spell(&mut self, sweep: &Sweep) -> impl Iterator<Item = Puzzle<'_>> + use<'_> {
        self.spellings.clear();
        if !self.order.is_empty() {
            let speller = Speller::new(sweep);
            let forms = self.order.iter().map(|&key| &self.forms[usize::from(self.solutions[index_in(key)].form)]);
            self.spellings.extend(forms.map(|form| speller.spell(form.last, form.before)));
        }
        self.targets.iter().map(|rated| Puzzle {
            target: rated.target,
            solutions: &self.spellings[rated.places.clone()],
            needs_fractions: rated.needs_fractions,
            difficulty: Some(rated.difficulty),
        })
    }

    #[inline(always)]
    fn costed(&self, sweep: &Sweep, costs: &Costs, way: Way, result: Term) -> Start {
        let step = self.step(sweep.without_signs(way), result);
        let mut start = Start {
            way,
            own_cost: costs.own(step),
            appeal: WayAppeal::of(step),
            factor_uses: [step.factor_use(), FactorUse::default()],
        };
        if let Some(pair) = self.pair_start(way.left.max(way.right)) {
            start.own_cost += pair.own_cost;
            start.appeal = start.appeal.and(pair.appeal);
            start.factor_uses[1] = pair.factor_uses[0];
        }
        start
    }

    /// `total` is the sum of the cards.
    #[inline(always)]
    fn weigh(&self, sweep: &Sweep, costs: &Costs, hit: Hit, total: u32) -> Weighed {
        let forms = &*FORMS;
        let factors = Factors::of(hit.target.into());
        let result = Term { size: hit.target.into(), is_whole: true, cards: 4 };
        let full_cost = |start: &Start| {
            let [first, second] = start.factor_uses;
            start.own_cost + costs.for_target(first, factors) + costs.for_target(second, factors)
        };
        let ways = forms.ways_to(hit.form);
        let (mut best, mut best_steps) = (WayAppeal::default(), (ways[0], ways[0]));
        let (mut shares, mut ease, mut ease_in_whole_numbers) = (0, 0.0, 0.0);
        for &last in ways {
            let step = self.step(sweep.without_signs(last), result);
            // Forms are numbered by rising size, and the smaller operand has only one way.
            let (smaller, larger) = (last.left.min(last.right), last.left.max(last.right));
            let pair = self.pair_start(smaller);
            let shared_cost = costs.own(step) + pair.map_or(0.0, full_cost);
            let shared_appeal = WayAppeal::of(step).and(pair.map_or(WayAppeal::OF_A_CARD, |pair| pair.appeal));
            for start in &self.starts[forms.way_range(larger)] {
                let (appeal, of_way) = (shared_appeal.and(start.appeal), (-(shared_cost + full_cost(start))).exp());
                ease += of_way;
                ease_in_whole_numbers += if appeal.is_whole { of_way } else { 0.0 };
                shares += appeal.share();
                if appeal > best {
                    (best, best_steps) = (appeal, (last, start.way));
                }
            }
        }
        let (tier, twins) = (forms.tiers[usize::from(hit.form)], f32::from(sweep.twins(hit.form)));
        let is_plain_sum = (tier == Tier::AddSub) & (u32::from(hit.target) == total);
        let appeal = if is_plain_sum { Appeal::OF_A_PLAIN_SUM } else { Appeal::new(shares, best) };
        Weighed {
            hit,
            tier: if best.is_whole { tier } else { Tier::Any },
            last: best_steps.0,
            before: best_steps.1,
            precedence: appeal.0.min(WHOLE - 1) + WHOLE * u64::from(best.is_whole),
            ease: ease * twins,
            ease_in_whole_numbers: ease_in_whole_numbers * twins,
        }
    }

    /// The one way to a form of two cards; `None` for a single card.
    #[inline(always)]
    fn pair_start(&self, form: FormId) -> Option<&Start> {
        debug_assert!(usize::from(form) < PAIR_FORMS);
        usize::from(form).checked_sub(4).map(|index| &self.starts[index])
    }

    #[inline(always)]
    fn step(&self, way: Way, result: Term) -> WayStep {
        let (left, right) = (self.terms[usize::from(way.left)], self.terms[usize::from(way.right)]);
        WayStep { left, op: way.op, right, result, is_last: result.cards == 4 }
    }
}
