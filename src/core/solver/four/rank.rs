//! Weighs every way to each target of a hand. A distinct solution is written in its cheapest way, and is listed by
//! the ease of all its ways, as a person is likelier to find a solution with many.
//! All the ways together give the difficulty.

use std::ops::Range;

use super::forms::{ALL_FORMS, FORMS, FormId, PAIR_FORMS, SMALL_FORMS, Way};
use super::sweep::Hit;
use super::{Speller, Spelling, Sweep};
use crate::math::Cards;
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
    /// Of the step on two cards, and of the step on three if there is one.
    factor_uses: [FactorUse; 2],
    /// The first tier that has all its steps.
    tier: Tier,
}

/// Of some ways to the same solution, the cheapest, and the ease that they add up to.
#[derive(Clone, Copy)]
struct Weighed {
    target: u16,
    last: Way,
    /// The step that gives the larger operand of `last`.
    before: Way,
    place: Place,
    ease: f32,
    /// With the ways that equal cards repeat. They make a puzzle easier, but not one solution more natural.
    ease_with_twins: f32,
}

impl Weighed {
    #[inline(always)]
    fn absorb(&mut self, other: Weighed) {
        let (ease, ease_with_twins) = (self.ease + other.ease, self.ease_with_twins + other.ease_with_twins);
        *self = Weighed { ease, ease_with_twins, ..if other.place < self.place { other } else { *self } };
    }

    /// Sorts by target, with whole numbers first and then by falling ease. The low 16 bits are `index`.
    fn sort_key(&self, index: u16) -> u64 {
        let falling_ease = f32::INFINITY.to_bits() - self.ease.to_bits();
        u64::from(self.target) << 48 | u64::from(self.place.0 & Place::FRACTION | falling_ease) << 16 | u64::from(index)
    }
}

/// Orders ways: those in whole numbers first, and then by cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place(u32);

impl Place {
    const FRACTION: u32 = 1 << 31;

    #[inline(always)]
    fn new(cost: f32, has_fraction: bool) -> Place {
        // The offset makes every cost positive, and positive floats are ordered as their bits are.
        Place((cost + 64.0).to_bits() | (u32::from(has_fraction) * Place::FRACTION))
    }

    fn has_fraction(self) -> bool {
        self.0 >= Place::FRACTION
    }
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
    solutions: Vec<Weighed>,
    order: Vec<u64>,
    spellings: Vec<Spelling>,
    targets: Vec<Rated>,
}

impl Ranking {
    /// Does for a hand what is the same in every tier.
    pub fn start(&mut self, sweep: &Sweep) {
        if sweep.hits().is_empty() {
            return;
        }
        let (forms, costs) = (&*FORMS, Costs::fitted());
        let mut is_needed = [false; SMALL_FORMS];
        is_needed[..PAIR_FORMS].fill(true);
        for last in sweep.hits().iter().flat_map(|hit| forms.ways_to(hit.form)) {
            is_needed[usize::from(last.left.max(last.right))] = true;
        }
        let unset = Start { way: forms.ways[0], own_cost: 0.0, factor_uses: Default::default(), tier: Tier::Any };
        self.starts.resize(forms.way_range(SMALL_FORMS as FormId).start, unset);
        self.terms.resize(SMALL_FORMS, Term::default());
        for form in (0..SMALL_FORMS as FormId).filter(|&form| is_needed[usize::from(form)]) {
            let term = sweep.value(form).term(forms.sizes[usize::from(form)]);
            self.terms[usize::from(form)] = term;
            for index in forms.way_range(form) {
                self.starts[index] = self.costed(sweep, costs, forms.ways[index], term);
            }
        }
    }

    /// Orders and rates the solutions of the hand that was started.
    pub fn run(&mut self, cards: Cards, sweep: &Sweep, tier: Tier) {
        self.solutions.clear();
        self.order.clear();
        self.targets.clear();
        if sweep.hits().is_empty() {
            return;
        }
        let costs = Costs::fitted();
        let mut index_by_core = [u16::MAX; ALL_FORMS];
        for &hit in sweep.hits().iter().filter(|hit| FORMS.tiers[usize::from(hit.form)] <= tier) {
            let Some(weighed) = self.weigh(sweep, costs, hit, tier) else { continue };
            let index = &mut index_by_core[usize::from(sweep.core(hit.form))];
            if let Some(solution) = self.solutions.get_mut(usize::from(*index)) {
                solution.absorb(weighed);
            } else {
                *index = self.solutions.len() as u16;
                self.solutions.push(weighed);
            }
        }
        self.order.extend(self.solutions.iter().zip(0..).map(|(solution, index)| solution.sort_key(index)));
        self.order.sort_unstable();

        let (look, curve, mut end) = (FirstLook::new(cards), Curve::new(Weights::fitted()), 0);
        for keys in self.order.chunk_by(|a, b| a >> 48 == b >> 48) {
            let (target, mut ease, mut needs_fractions) = ((keys[0] >> 48) as u32, 0.0, true);
            for solution in keys.iter().map(|&key| &self.solutions[usize::from(key as u16)]) {
                ease += f64::from(solution.ease_with_twins);
                needs_fractions &= solution.place.has_fraction();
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
            let solutions = self.order.iter().map(|&key| &self.solutions[usize::from(key as u16)]);
            self.spellings.extend(solutions.map(|solution| speller.spell(solution.last, solution.before)));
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
            factor_uses: [step.factor_use(), FactorUse::default()],
            tier: Tier::of_step(way.op, step.has_fraction()),
        };
        if let Some(pair) = self.pair_start(way.left.max(way.right)) {
            start.own_cost += pair.own_cost;
            start.tier = start.tier.max(pair.tier);
            start.factor_uses[1] = pair.factor_uses[0];
        }
        start
    }

    /// `None` if the tier has no way to this form.
    #[inline(always)]
    fn weigh(&self, sweep: &Sweep, costs: &Costs, hit: Hit, tier: Tier) -> Option<Weighed> {
        let forms = &*FORMS;
        let factors = Factors::of(hit.target.into());
        let result = Term { size: hit.target.into(), is_whole: true, cards: 4 };
        let full_cost = |start: &Start| {
            let [first, second] = start.factor_uses;
            start.own_cost + costs.for_target(first, factors) + costs.for_target(second, factors)
        };
        let ways = forms.ways_to(hit.form);
        let mut best = Weighed {
            target: hit.target,
            last: ways[0],
            before: ways[0],
            place: Place(u32::MAX),
            ease: 0.0,
            ease_with_twins: 0.0,
        };
        for &last in ways {
            let step = self.step(sweep.without_signs(last), result);
            // Forms are numbered by rising size, and the smaller operand has only one way.
            let (smaller, larger) = (last.left.min(last.right), last.left.max(last.right));
            let pair = self.pair_start(smaller);
            let needed = Tier::of_step(last.op, step.has_fraction()).max(pair.map_or(Tier::AddSub, |pair| pair.tier));
            if needed > tier {
                continue;
            }
            let shared = costs.own(step) + pair.map_or(0.0, full_cost);
            for start in self.starts[forms.way_range(larger)].iter().filter(|start| start.tier <= tier) {
                let cost = shared + full_cost(start);
                best.ease += (-cost).exp();
                let place = Place::new(cost, needed.max(start.tier) == Tier::Any);
                if place < best.place {
                    (best.last, best.before, best.place) = (last, start.way, place);
                }
            }
        }
        best.ease_with_twins = best.ease * f32::from(sweep.twins(hit.form));
        (best.place != Place(u32::MAX)).then_some(best)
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
