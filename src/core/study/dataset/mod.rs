//! Data sets of any size: distinct puzzles of any numbers, drawn at random, with their solutions and hardness.

mod shuffle;
mod stream;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use super::Split;
use crate::math::{Hand, Rules, Target};
use stream::Stream;

#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub count: u64,
    pub sizes: RangeInclusive<usize>,
    pub numbers: RangeInclusive<u32>,
    pub targets: RangeInclusive<Target>,
    /// Of the solvable puzzles.
    pub hardness: RangeInclusive<f64>,
    /// The share of the rows that have no solution, from 0 to 1.
    pub unsolvable: f64,
    pub rules: Rules,
    pub split: Split,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    /// Ascending.
    pub cards: Vec<u32>,
    pub target: Target,
    pub solvable: bool,
    pub solution_count: usize,
    /// All the distinct ones, easiest first.
    pub solutions: Vec<String>,
    /// These three are those of [`crate::solver::Odds`].
    pub hardness: Option<f64>,
    pub reaching: u64,
    pub expressions: u64,
    pub split: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecipeError {
    #[error("a size is from {} to {}", Hand::MIN_SIZE, Hand::MAX_SIZE)]
    Size,
    #[error("numbers go from 0 to {}", Hand::MAX_NUMBER)]
    Numbers,
    #[error("the range of {0} must go from the lower to the higher")]
    Backward(&'static str),
    #[error("a share is a number from 0 to 1, such as 0.2")]
    Share,
}

/// Why there are no more puzzles of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub size: usize,
    pub is_solvable: bool,
    /// Otherwise they are too rare to find.
    pub has_seen_all: bool,
}

/// The rows take the sizes in turn. A size that runs out leaves its turns to the others.
pub struct Dataset {
    count: u64,
    unsolvable_share: f64,
    given: u64,
    solvable: Turns,
    unsolvable: Turns,
    is_parallel: bool,
}

struct Turns {
    streams: Vec<Stream>,
    next: usize,
}

/// Reads `N` or `A-B`. A dash at the very start, or in `1e-5`, is a minus sign.
pub fn read_range<T: FromStr>(text: &str) -> Result<RangeInclusive<T>, T::Err> {
    let text = text.trim();
    let dash = text.char_indices().skip(1).find(|&(at, c)| c == '-' && !text[..at].ends_with(['e', 'E']));
    let (first, last) = dash.map_or((text, text), |(at, _)| (&text[..at], &text[at + 1..]));
    Ok(first.trim().parse()?..=last.trim().parse()?)
}

impl Dataset {
    pub fn new(recipe: Recipe) -> Result<Dataset, RecipeError> {
        let Recipe { sizes, numbers, targets, hardness, .. } = &recipe;
        let ranges = [
            (sizes.is_empty(), "sizes"),
            (numbers.is_empty(), "numbers"),
            (targets.is_empty(), "targets"),
            (hardness.is_empty(), "hardness"),
        ];
        if let Some((_, name)) = ranges.into_iter().find(|(is_backward, _)| *is_backward) {
            return Err(RecipeError::Backward(name));
        } else if *sizes.start() < Hand::MIN_SIZE || *sizes.end() > Hand::MAX_SIZE {
            return Err(RecipeError::Size);
        } else if *numbers.end() > Hand::MAX_NUMBER {
            return Err(RecipeError::Numbers);
        } else if ![recipe.unsolvable, recipe.split.test_share].iter().all(|share| (0.0..=1.0).contains(share)) {
            return Err(RecipeError::Share);
        }
        // The two kinds go through the sizes in opposite ways, so that together they are even too.
        let solvable = sizes.clone().map(|size| Stream::new(&recipe, size, true)).collect();
        let unsolvable = sizes.clone().rev().map(|size| Stream::new(&recipe, size, false)).collect();
        Ok(Dataset {
            count: recipe.count,
            unsolvable_share: recipe.unsolvable,
            given: 0,
            solvable: Turns { streams: solvable, next: 0 },
            unsolvable: Turns { streams: unsolvable, next: 0 },
            is_parallel: false,
        })
    }

    /// On rayon's threads. The rows are the same.
    pub fn in_parallel(self) -> Dataset {
        Dataset { is_parallel: true, ..self }
    }

    /// The next rows, as a JSON array. `None` once there are no more.
    pub fn json_page(&mut self, rows: usize) -> Option<String> {
        serde_json::to_string(&Vec::from_iter(self.take(rows))).ok().filter(|json| json != "[]")
    }

    /// After the last row: what ran out, if the set is short or its sizes are uneven.
    pub fn shortfall(&self) -> Option<String> {
        let streams = self.solvable.streams.iter().chain(&self.unsolvable.streams);
        let causes = Vec::from_iter(streams.filter_map(|stream| Some(stream.end?.to_string()))).join("; ");
        match self.is_complete() {
            false => Some(format!("only {} of the {} puzzles were found: {causes}", self.given, self.count)),
            true => (!causes.is_empty()).then(|| format!("the sizes are not even: {causes}")),
        }
    }

    /// Whether it has given as many rows as were asked for.
    pub fn is_complete(&self) -> bool {
        self.given == self.count
    }
}

impl Iterator for Dataset {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        if self.is_complete() {
            return None;
        }
        let unsolvable_among = |rows: u64| (rows as f64 * self.unsolvable_share).round();
        let is_solvable = unsolvable_among(self.given + 1) == unsolvable_among(self.given);
        let Turns { streams, next } = if is_solvable { &mut self.solvable } else { &mut self.unsolvable };
        for _ in 0..streams.len() {
            let row = streams[*next].next(self.is_parallel);
            *next = (*next + 1) % streams.len();
            if row.is_some() {
                self.given += 1;
                return row;
            }
        }
        None
    }
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, size) = (if self.is_solvable { "solvable" } else { "unsolvable" }, self.size);
        match self.has_seen_all {
            true => write!(f, "there are no more such {kind} puzzles of {size} numbers"),
            false => write!(f, "such {kind} puzzles of {size} numbers are too rare to find more"),
        }
    }
}
