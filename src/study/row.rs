//! A puzzle with its solutions, as `find` and `export` give it.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Side;
use crate::math::{Expr, Ranks, Target};
use crate::solver::{Difficulty, Solved};

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Sorted.
    pub cards: Ranks,
    pub target: Target,
    pub solved: Solved,
    pub side: Option<Side>,
}

impl Row {
    /// Those of the easiest solution.
    pub fn steps(&self) -> Vec<String> {
        let steps = self.solved.solutions.first().and_then(|easiest| Expr::steps(easiest).ok());
        steps.iter().flatten().map(ToString::to_string).collect()
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Solved { solutions, needs_fractions, difficulty } = &self.solved;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("cards", &self.cards)?;
        map.serialize_entry("target", &self.target)?;
        map.serialize_entry("solvable", &self.solved.is_solvable())?;
        map.serialize_entry("solution_count", &solutions.len())?;
        map.serialize_entry("solutions", solutions)?;
        map.serialize_entry("steps", &self.steps())?;
        map.serialize_entry("needs_fractions", needs_fractions)?;
        map.serialize_entry("seconds", &difficulty.map(Difficulty::seconds))?;
        map.serialize_entry("level", &difficulty.map(Difficulty::level))?;
        if difficulty.is_some_and(Difficulty::is_extrapolated) {
            map.serialize_entry("extrapolated", &true)?;
        }
        if let Some(side) = self.side {
            map.serialize_entry("split", side.name())?;
        }
        map.end()
    }
}
