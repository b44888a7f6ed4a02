//! The game's values as the window shows them.

use std::path::PathBuf;
use std::time::Duration;

use slint::{ModelRc, SharedString, ToSharedString, VecModel};

use super::view::{CardFace, Phrase, SolutionRow};
use crate::game::{Name, Puzzle};
use crate::math::{Expr, Hand, Rank, Style, Suit, Suits, Target};
use crate::solver::Level;

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// A playing card if the number is from 1 to 13, and else a plain number.
pub fn card(number: u32, suit: Suit) -> CardFace {
    let rank = Rank::new(number).map_or(0, |rank| rank.get() as i32);
    CardFace { text: number.to_shared_string(), rank, suit: suit as i32 }
}

pub fn cards(hand: impl Into<Hand>, suits: impl Into<Suits>) -> ModelRc<CardFace> {
    let suits = suits.into();
    model(hand.into().numbers().iter().zip(suits.iter().copied().cycle()).map(|(&number, suit)| card(number, suit)))
}

/// The level's place in a `LevelPicker` or a `LevelBadge`.
pub fn level_index(level: Level) -> i32 {
    level as i32
}

pub fn level_at(index: i32) -> Level {
    Level::ALL.into_iter().find(|&level| level_index(level) == index).unwrap_or(Level::Easy)
}

pub fn solutions<'a>(solutions: impl IntoIterator<Item = &'a Expr>) -> ModelRc<SolutionRow> {
    model(solutions.into_iter().map(solution))
}

fn solution(expr: &Expr) -> SolutionRow {
    let steps = Vec::from_iter(expr.steps().unwrap_or_default().iter().map(|step| format!("{step:#}")));
    SolutionRow {
        shown: expr.print(Style::School).to_shared_string(),
        steps: steps.join("\n").into(),
        ascii: expr.to_shared_string(),
    }
}

/// An expression with the signs of a school book; any other text as it is.
pub fn expression(text: &str) -> SharedString {
    text.parse::<Expr>().map_or_else(|_| text.into(), |expr| expr.print(Style::School).to_shared_string())
}

/// The numbers, with the target unless it is 24.
pub fn puzzle(puzzle: Puzzle) -> SharedString {
    let numbers = match puzzle {
        Puzzle::Classic { hand, .. } => hand.to_string(),
        Puzzle::Parallel(parallel) => format!("{} | {}", parallel.worlds[0], parallel.worlds[1]),
        Puzzle::Rewind(rewind) => rewind.cards.to_string(),
    };
    match puzzle.target() {
        Target::CLASSIC => numbers.into(),
        target => slint::format!("{numbers} → {target}"),
    }
}

pub fn name(name: &Name) -> Phrase {
    if *name == Name::default() { phrase!("{name}", "玩家") } else { Phrase::plain(name) }
}

/// A path as people type or paste it: perhaps in quotes, or starting with `~`.
pub fn typed_path(text: &str) -> Option<PathBuf> {
    let path = PathBuf::from(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.or((!path.as_os_str().is_empty()).then_some(path))
}

/// `1:07.3`
pub fn stopwatch(time: Duration) -> SharedString {
    let tenths = time.as_millis() / 100;
    slint::format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
