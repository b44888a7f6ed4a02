//! `solve --puzzle` for Parallel worlds and Time rewind.

use std::io::Write;

use serde::Serialize;

use super::{Context, Status, TextOrJson, terminal};
use crate::puzzle::{BoardDeal, Line, Position, Puzzle};

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    deal: BoardDeal,
    solvable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<String>>,
}

pub fn run(context: &Context, puzzle: Puzzle, with_steps: bool, format: TextOrJson) -> anyhow::Result<Status> {
    let deal = BoardDeal::solve(&context.library()?, puzzle);
    let answer = deal.line.map_or_else(|| "No solution.".to_owned(), |line| line.to_string());
    log::info!("Solved: {answer}");
    let steps = with_steps.then(|| steps(puzzle, deal.line.unwrap_or_default()));
    let json = Json { deal, solvable: deal.line.is_some(), steps };
    format.print(&json, |out| {
        writeln!(out, "{answer}")?;
        json.steps.iter().flatten().try_for_each(|step| writeln!(out, "  {step}"))
    })?;
    if let (TextOrJson::Text, Some(level)) = (format, deal.level) {
        terminal::notice(format_args!("Level: {level}"));
    }
    Ok(Status::done_if(deal.line.is_some()))
}

/// Each move with the boards that it leaves.
fn steps(puzzle: Puzzle, line: Line) -> Vec<String> {
    let steps = line.moves().scan(Position::dealt(puzzle), |position, made| {
        *position = position.take()?.after(made).ok();
        let boards: Vec<_> = position.as_ref()?.boards().iter().map(ToString::to_string).collect();
        Some(format!("{made}: {}", boards.join(" | ")))
    });
    steps.collect()
}
