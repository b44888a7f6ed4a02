//! A puzzle with its solutions, as `find` and `export` give it.

use super::Found;
use crate::solver::printer::{IN_JSON, Printer};

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub found: Found,
    /// ASCII in minimal brackets, easiest first.
    pub solutions: &'a [&'a [u8]],
}

impl Row<'_> {
    pub fn print_json(self, out: &mut Printer) {
        let Found { cards, target, summary, side } = self.found;
        out.text("{").json_puzzle(cards.into(), target).text(",\"solvable\":").flag(summary.solution_count > 0);
        out.text(",\"solution_count\":")
            .number(summary.solution_count)
            .text(",")
            .json_solutions(self.solutions.iter().copied());
        out.text(",\"steps\":[").steps(self.easiest(), IN_JSON).text("]");
        out.text(",\"needs_fractions\":").flag(summary.needs_fractions).json_rating(summary.difficulty);
        if let Some(side) = side {
            out.text(",\"split\":\"").text(side.name()).text("\"");
        }
        out.text("}\n");
    }

    /// Empty if there is none.
    pub fn easiest(&self) -> &[u8] {
        self.solutions.first().copied().unwrap_or_default()
    }
}
