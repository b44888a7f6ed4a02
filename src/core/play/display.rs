//! The plain parts that views are made of.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::number;
use crate::i18n::Message;
use crate::math::{Expr, Rank, Rules, Style, Suit, Target};
use crate::puzzle::Puzzle;

/// The default is an empty frame.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardFace {
    /// What it is worth.
    pub text: String,
    /// `None` for a plain number.
    pub card: Option<(Rank, Suit)>,
}

impl CardFace {
    /// A playing card if the number is from 1 to 13.
    pub fn new(number: u32, suit: Suit, rules: Rules) -> CardFace {
        CardFace { text: rules.value_of(number).to_string(), card: Rank::new(number).map(|rank| (rank, suit)) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolutionRow {
    /// With the signs of a school book.
    pub shown: String,
    /// A line each.
    pub steps: String,
    pub copied: String,
}

impl From<&Expr> for SolutionRow {
    fn from(solution: &Expr) -> SolutionRow {
        let steps = Vec::from_iter(solution.steps().unwrap_or_default().iter().map(|step| format!("{step:#}")));
        let (shown, copied) = (solution.print(Style::School).to_string(), solution.to_string());
        SolutionRow { shown, steps: steps.join("\n"), copied }
    }
}

/// One bar of a chart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    /// From 0 to 1.
    pub height: f32,
    /// These two stand below and above it, unless they are empty.
    pub axis: String,
    pub figure: String,
    /// What it says, in words.
    pub story: Message,
    pub is_picked: bool,
}

/// An expression with the signs of a school book; any other text, such as an answer in steps, as it is.
pub fn expression(text: &str) -> String {
    text.parse::<Expr>().map_or_else(|_| text.into(), |expr| expr.print(Style::School).to_string())
}

/// `(100 + 2) × 9 = 918`, or a lone number.
pub fn worked_out(expr: &Expr) -> String {
    match (expr, expr.value()) {
        (Expr::Number(_), _) | (_, Err(_)) => expr.to_string(),
        (_, Ok(value)) => format!("{} = {}", expr.print(Style::School), number(value)),
    }
}

/// The numbers, with the target unless it is 24.
pub fn puzzle(puzzle: Puzzle) -> String {
    let numbers = match puzzle {
        Puzzle::Classic { hand, .. } => hand.to_string(),
        Puzzle::Parallel(parallel) => format!("{} | {}", parallel.worlds[0], parallel.worlds[1]),
        Puzzle::Rewind(rewind) => rewind.cards.to_string(),
    };
    match puzzle.target() {
        Target::CLASSIC => numbers,
        target => format!("{numbers} → {target}"),
    }
}

/// `1:07.3`
pub fn stopwatch(time: Duration) -> String {
    let tenths = time.as_millis() / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
