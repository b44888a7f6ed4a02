//! The searches of the Solve screen, with their results ready to show.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::math::{Expr, Style, Targets};
use crate::play::{SolutionRow, display};
use crate::puzzle::{Lookup, Puzzle};
use crate::solver::{self, Closest, Difficulty, Level, Solved, Why};
use crate::study::HandStudy;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Solutions {
    /// Easiest first, each with its text in steps.
    pub(super) all: Vec<(SolutionRow, String)>,
    /// In full brackets.
    pub(super) easiest: String,
    pub(super) level: Option<Level>,
    /// What makes it hard, or else how near one can get.
    pub(super) why: Message,
    pub(super) log_entry: String,
}

impl Solutions {
    pub fn of(puzzle: Puzzle, lookup: &dyn Lookup) -> Solutions {
        let Puzzle::Classic { hand, target, rules } = puzzle else { return Solutions::default() };
        let solved = lookup.solved_on_request(hand, target, rules);
        let written = |solution: &Expr| (solution.into(), solution.print(Style::Steps).to_string());
        Solutions {
            all: solved.solutions.iter().map(written).collect(),
            easiest: solved.solutions.first().map(|it| it.print(Style::Full).to_string()).unwrap_or_default(),
            level: solved.difficulty.map(Difficulty::level),
            why: if solved.is_solvable() { why(&solved) } else { nearest(solver::closest(hand, target, rules)) },
            log_entry: solved.log_entry(),
        }
    }

    pub(super) fn result(&self, is_in_steps: bool) -> Message {
        match self.all.first() {
            Some((_, steps)) => Message::plain(if is_in_steps { steps } else { &self.easiest }),
            None => msg!("no-solution"),
        }
    }

    pub(super) fn rows(&self, is_in_steps: bool) -> impl Iterator<Item = SolutionRow> {
        self.all.iter().cloned().map(move |(row, copied)| if is_in_steps { SolutionRow { copied, ..row } } else { row })
    }
}

/// How many solutions the puzzle's hand has for each target from 1 to 100.
pub fn count_by_target(puzzle: Puzzle) -> Vec<usize> {
    let Puzzle::Classic { hand, rules, .. } = puzzle else { return Vec::new() };
    let made = HandStudy::of(hand, Targets::STORED, rules).by_target;
    let count = |target| made.iter().find(|made| made.target == target).map_or(0, |made| made.solution_count);
    Targets::STORED.iter().map(count).collect()
}

fn nearest(Closest { solution, distance, .. }: Closest) -> Message {
    msg!("solve-closest", sum = display::worked_out(&solution), distance = distance.to_string())
}

fn why(solved: &Solved) -> Message {
    match (Why::of(solved), solved.difficulty) {
        (Some(why), Some(difficulty)) => {
            let (why, seconds) = (why.message().sentence(), difficulty.seconds());
            let why = msg!("solve-why", why, seconds = format!("{seconds:.0}"));
            if difficulty.is_extrapolated() { msg!("solve-extrapolated", why) } else { why }
        }
        _ if solved.needs_fractions => Why::NeedsFraction.message().sentence(),
        _ => Message::default(),
    }
}
