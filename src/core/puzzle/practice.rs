//! Practice: finding every solution of a hand.

use serde::{Deserialize, Serialize};

use crate::math::Expr;
use crate::solver::which_solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Discovery {
    Hidden,
    Found,
    /// The player asked to see it.
    Shown,
}

/// The distinct solutions of a hand, easiest first, and which of them the player has met.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Collection(Vec<(Expr, Discovery)>);

impl Collection {
    pub fn new(solutions: Vec<Expr>) -> Collection {
        Collection(solutions.into_iter().map(|solution| (solution, Discovery::Hidden)).collect())
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Expr, Discovery)> {
        self.0.iter().map(|(solution, discovery)| (solution, *discovery))
    }

    pub fn count(&self, wanted: Discovery) -> usize {
        self.iter().filter(|&(_, discovery)| discovery == wanted).count()
    }

    /// Notes how a solution came to light, and says whether it was new.
    /// From then on it is listed as it was made, so that the list agrees with the table.
    pub fn meet(&mut self, answer: &Expr, how: Discovery) -> bool {
        let solutions = Vec::from_iter(self.iter().map(|(solution, _)| solution.clone()));
        let Some(place) = which_solution(answer, &solutions) else { return false };
        let (listed, discovery) = &mut self.0[place];
        // Grouped as its text reads, which is also how it comes back from a saved game or a browser's worker.
        *listed = answer.to_string().parse().unwrap_or_else(|_| answer.clone());
        let is_new = *discovery == Discovery::Hidden;
        if is_new {
            *discovery = how;
        }
        is_new
    }
}
