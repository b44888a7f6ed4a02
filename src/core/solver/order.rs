//! From ways to a target, in any order, to its distinct solutions, easiest first.

use rustc_hash::FxHashSet;

use super::difficulty::{Costs, Factors, WayStep};
use super::{Cores, Solved, Want};
use crate::math::{Expr, Target};

struct Costed {
    expr: Expr,
    negative_steps: usize,
    /// Differs only where not every number need be used.
    steps: usize,
    cost: f32,
    uses_fraction: bool,
}

impl Costed {
    fn new(expr: Expr, costs: &Costs, factors: Factors) -> Option<Costed> {
        let (mut negative_steps, mut steps, mut cost, mut uses_fraction) = (0, 0, 0.0, false);
        WayStep::each_of(&expr, &mut |step, result| {
            cost += costs.own(step) + costs.for_target(step.factor_use(), factors);
            negative_steps += usize::from(result.numerator() < 0);
            steps += 1;
            uses_fraction |= !result.is_whole();
        })?;
        Some(Costed { expr, negative_steps, steps, cost, uses_fraction })
    }
}

/// Keeps the easiest way of each distinct solution.
pub fn easiest_first(ways: Vec<Expr>, target: Target, want: Want) -> Solved {
    if ways.len() < 2 {
        let needs_fractions = ways.first().is_some_and(Expr::uses_fraction);
        return Solved { solutions: ways, needs_fractions, difficulty: None };
    }
    let (costs, factors) = (Costs::fitted(), Factors::of(target.get().unsigned_abs()));
    let mut ways: Vec<Costed> = ways.into_iter().filter_map(|way| Costed::new(way, costs, factors)).collect();
    let drawbacks = |way: &Costed| (way.uses_fraction, way.steps, way.negative_steps);
    ways.sort_by(|a, b| drawbacks(a).cmp(&drawbacks(b)).then(a.cost.total_cmp(&b.cost)));
    let needs_fractions = !ways.is_empty() && ways.iter().all(|way| way.uses_fraction);
    let exprs = ways.into_iter().map(|way| way.expr);
    let solutions = match want {
        Want::One => exprs.take(1).collect(),
        Want::All => {
            let (mut cores, mut seen) = (Cores::default(), FxHashSet::default());
            exprs.filter(|expr| seen.insert(cores.of(expr))).collect()
        }
    };
    Solved { solutions, needs_fractions, difficulty: None }
}
