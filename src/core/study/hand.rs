//! One hand over many targets.

use rayon::prelude::*;
use serde::Serialize;

use crate::math::{Expr, Hand, Rules, Style, Target, Targets};
use crate::solver::{self, Difficulty, Level, Solved, Want};

/// This is also the JSON of `stats --hand`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HandStudy {
    pub cards: Hand,
    /// Those that it makes, ascending.
    pub targets: Vec<Target>,
    /// Those that it doesn't.
    pub missed: Vec<Target>,
    pub solutions: usize,
    /// One for each of `targets`.
    pub by_target: Vec<Made>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Made {
    pub target: Target,
    pub solution_count: usize,
    /// The easiest.
    pub solution: Expr,
    pub needs_fractions: bool,
    pub seconds: Option<f64>,
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub extrapolated: bool,
}

impl HandStudy {
    pub fn of(hand: Hand, targets: Targets, rules: Rules) -> HandStudy {
        let made = |target: Target| {
            let solved = solver::solve_under(hand, target, rules, Want::All);
            Some(Made {
                target,
                solution_count: solved.solutions.len(),
                needs_fractions: solved.needs_fractions,
                seconds: solved.difficulty.map(Difficulty::seconds),
                level: solved.difficulty.map(Difficulty::level),
                extrapolated: solved.difficulty.is_some_and(Difficulty::is_extrapolated),
                solution: solved.solutions.into_iter().next()?,
            })
        };
        let by_target: Vec<Made> = Vec::from_iter(targets.iter()).into_par_iter().filter_map(made).collect();
        let made = Vec::from_iter(by_target.iter().map(|made| made.target));
        HandStudy {
            cards: hand,
            missed: targets.iter().filter(|target| made.binary_search(target).is_err()).collect(),
            targets: made,
            solutions: by_target.iter().map(|made| made.solution_count).sum(),
            by_target,
        }
    }
}

impl Solved {
    /// For `app.log`, when the hand was solved on request.
    #[doc(hidden)]
    pub fn log_entry(&self) -> String {
        match self.solutions.first() {
            Some(solution) => format!("Solved: {}", solution.print(Style::Full)),
            None => "Solved: No solution.".into(),
        }
    }
}
