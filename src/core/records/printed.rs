//! The papers that a teacher has printed, kept so that she can mark them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Facts, Key};
use crate::puzzle::Puzzle;
use crate::solver::Level;
use crate::sorting::Arrange;

const START: &str = "printed/";

/// The JSON form is stored, so its keys stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintedSet {
    /// As it stands at the foot of each page.
    pub number: u64,
    /// The teacher's, if she gave one.
    pub title: String,
    /// Since 1970.
    pub printed_ms: i64,
    /// Each different paper, in the order of the file.
    pub papers: Vec<PrintedPaper>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintedPaper {
    pub level: Option<Level>,
    pub hands: Vec<Puzzle>,
}

impl PrintedSet {
    /// The same set, saved again, takes its own place.
    pub(super) fn key(&self) -> Key {
        Key(format!("{START}{}", self.name()))
    }

    pub(super) fn name(&self) -> String {
        let hands = serde_json::to_vec(&self.papers).unwrap_or_default();
        format!("{}-{:08x}", self.number, crc32fast::hash(&hands))
    }

    pub(super) fn all_in(facts: &Facts) -> Vec<PrintedSet> {
        let values = facts.iter().filter(|fact| fact.key.0.starts_with(START)).filter_map(|fact| fact.value.as_ref());
        let mut sets = Vec::from_iter(values.flat_map(|json| serde_json::from_str::<PrintedSet>(json)));
        sets.arrange_by(|set| Reverse(set.printed_ms));
        sets
    }
}
