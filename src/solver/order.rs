//! From ways to a target, in any order, to its distinct solutions, easiest first.

use rustc_hash::FxHashSet;

use super::difficulty::step_cost;
use super::{Cores, Solved, Want};
use crate::math::Expr;

struct Costed {
    expr: Expr,
    negative_steps: usize,
    cost: f32,
    uses_fraction: bool,
}

impl Costed {
    fn new(expr: Expr) -> Option<Costed> {
        let mut costed = Costed { expr, negative_steps: 0, cost: 0.0, uses_fraction: false };
        for step in costed.expr.steps().ok()? {
            let size = (step.result.numerator() as f32 / step.result.denominator() as f32).abs();
            costed.cost += step_cost(step.op, size, step.result.is_whole());
            costed.negative_steps += usize::from(step.result.numerator() < 0);
            costed.uses_fraction |= !step.result.is_whole();
        }
        Some(costed)
    }
}

/// Keeps the easiest way of each distinct solution.
pub fn easiest_first(ways: Vec<Expr>, want: Want) -> Solved {
    let mut ways: Vec<Costed> = ways.into_iter().filter_map(Costed::new).collect();
    ways.sort_by(|a, b| a.negative_steps.cmp(&b.negative_steps).then(a.cost.total_cmp(&b.cost)));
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
