//! Weighs every way to each target of a hand. A distinct solution is written in its cheapest way, and is listed by
//! the ease of all its ways, as a person is likelier to find a solution with many.
//! All the ways together give the difficulty.

use std::ops::Range;

use super::forms::{ALL_FORMS, FORMS, FormId, PAIR_FORMS, SMALL_FORMS, Way};
use super::sweep::Hit;
use super::{Speller, Spelling, Sweep};
use crate::math::Cards;
use crate::solver::Tier;
use crate::solver::difficulty::{Costs, Difficulty, FactorUse, Factors, FirstLook, Term, WayStep, Weights};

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
    spellings: Range<usize>,
    needs_fractions: bool,
    difficulty: Difficulty,
}

#[derive(Default)]
pub struct Ranking {
    terms: Vec<Term>,
    /// In the order of the ways in [`FORMS`].
    starts: Vec<Start>,
    solutions: Vec<Weighed>,
    order: Vec<u64>,
    spellings: Vec<Spelling>,
    targets: Vec<Rated>,
}

impl Ranking {
    pub fn run(&mut self, cards: Cards, sweep: &Sweep, tier: Tier) {
        self.spellings.clear();
        self.targets.clear();
        if sweep.hits().is_empty() {
            return;
        }
        let costs = Costs::fitted();
        self.cost_starts(sweep, costs);
        self.solutions.clear();
        let mut index_by_core = [u16::MAX; ALL_FORMS];
        for &hit in sweep.hits() {
            let Some(weighed) = self.weigh(sweep, costs, hit, tier) else { continue };
            let index = &mut index_by_core[usize::from(sweep.core(hit.form))];
            if let Some(solution) = self.solutions.get_mut(usize::from(*index)) {
                solution.absorb(weighed);
            } else {
                *index = self.solutions.len() as u16;
                self.solutions.push(weighed);
            }
        }
        self.order.clear();
        self.order.extend(self.solutions.iter().zip(0..).map(|(solution, index)| solution.sort_key(index)));
        self.order.sort_unstable();

        let (speller, look, weights) = (Speller::new(sweep), FirstLook::new(cards), Weights::fitted());
        for keys in self.order.chunk_by(|a, b| a >> 48 == b >> 48) {
            let (target, start) = ((keys[0] >> 48) as u32, self.spellings.len());
            let (mut ease, mut needs_fractions) = (0.0, true);
            for solution in keys.iter().map(|&key| &self.solutions[usize::from(key as u16)]) {
                ease += f64::from(solution.ease_with_twins);
                needs_fractions &= solution.place.has_fraction();
                self.spellings.push(speller.spell(solution.last, solution.before));
            }
            let difficulty = Difficulty::from_log_search_seconds(weights.log_search_seconds(&look, target, ease));
            self.targets.push(Rated { target, spellings: start..self.spellings.len(), needs_fractions, difficulty });
        }
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle<'_>> {
        self.targets.iter().map(|rated| Puzzle {
            target: rated.target,
            solutions: &self.spellings[rated.spellings.clone()],
            needs_fractions: rated.needs_fractions,
            difficulty: Some(rated.difficulty),
        })
    }

    fn cost_starts(&mut self, sweep: &Sweep, costs: &Costs) {
        let forms = &*FORMS;
        self.terms.clear();
        self.terms.extend((0..SMALL_FORMS).map(|form| sweep.value(form as FormId).term(forms.sizes[form])));
        self.starts.clear();
        for &way in forms.ways.iter().take_while(|way| usize::from(way.form) < SMALL_FORMS) {
            let step = self.step(sweep.without_signs(way), self.terms[usize::from(way.form)]);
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
            self.starts.push(start);
        }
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
