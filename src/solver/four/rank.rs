//! Picks the easiest way to each distinct solution of a hand, and orders them within each target.

use std::ops::Range;

use super::forms::{ALL_FORMS, FORMS, FormId, SMALL_FORMS, Way};
use super::{Speller, Spelling, Sweep};
use crate::solver::difficulty::{Difficulty, step_cost};

/// A solvable target of a hand.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub target: u32,
    /// Easiest first.
    pub solutions: &'a [Spelling],
    pub needs_fractions: bool,
    pub difficulty: Option<Difficulty>,
}

/// The easiest way to a form.
#[derive(Clone, Copy)]
struct Easiest {
    way: Way,
    cost: f32,
    /// Whether any way to the form keeps to whole numbers.
    whole: bool,
}

#[derive(Default)]
pub struct Ranking {
    spellings: Vec<Spelling>,
    targets: Vec<(u32, Range<usize>, bool)>,
}

impl Ranking {
    pub fn run(&mut self, sweep: &Sweep) {
        let mut small = [Easiest { way: FORMS.ways[0], cost: 0.0, whole: true }; SMALL_FORMS];
        for form in 4..SMALL_FORMS {
            small[form] = easiest(sweep, form as FormId, &small);
        }
        let mut found: Vec<_> = sweep.hits().iter().map(|hit| (hit.target, easiest(sweep, hit.form, &small))).collect();
        found.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.cost.total_cmp(&b.1.cost)));

        let speller = Speller::new(sweep, |form| small[usize::from(form)].way);
        let mut seen = [false; ALL_FORMS];
        self.spellings.clear();
        self.targets.clear();
        for hits in found.chunk_by(|a, b| a.0 == b.0) {
            let start = self.spellings.len();
            for (_, hit) in hits {
                if !std::mem::replace(&mut seen[usize::from(sweep.core(hit.way.form))], true) {
                    self.spellings.push(speller.spell(hit.way));
                }
            }
            let needs_fractions = hits.iter().all(|(_, hit)| !hit.whole);
            self.targets.push((hits[0].0.into(), start..self.spellings.len(), needs_fractions));
        }
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle<'_>> {
        self.targets.iter().map(|(target, range, needs_fractions)| Puzzle {
            target: *target,
            solutions: &self.spellings[range.clone()],
            needs_fractions: *needs_fractions,
            difficulty: None,
        })
    }
}

fn easiest(sweep: &Sweep, form: FormId, small: &[Easiest; SMALL_FORMS]) -> Easiest {
    let value = sweep.value(form);
    let (size, is_whole) = ((value.numerator as f32 / value.denominator as f32).abs(), value.is_whole());
    let ways = FORMS.ways_to(form);
    let mut best = Easiest { way: ways[0], cost: f32::INFINITY, whole: false };
    for &way in ways {
        let (left, right) = (small[usize::from(way.left)], small[usize::from(way.right)]);
        let cost = left.cost + right.cost + step_cost(sweep.without_signs(way).op, size, is_whole);
        best.whole |= is_whole && left.whole && right.whole;
        if cost < best.cost {
            (best.way, best.cost) = (way, cost);
        }
    }
    best
}
