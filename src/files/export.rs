//! The puzzles that fit a query, as a data set or a hand file.

use std::fmt::Display;
use std::io::{self, Write};

use rayon::prelude::*;

use super::report::write_json_line;
use super::{Cell, Csv, Destination, FileError, Progress};
use crate::game::Lookup;
use crate::math::{Expr, Ranks, Size, Target};
use crate::solver::Difficulty;
use crate::study::{Query, Row};

const ROWS_PER_PAGE: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// A hand file, with the rest as comments.
    Text,
    Csv,
    Jsonl,
}

/// Returns the number of rows.
pub fn export(
    query: &Query,
    lookup: &impl Lookup,
    format: ExportFormat,
    destination: &Destination,
    mut on_progress: impl FnMut(Progress),
) -> Result<u64, FileError> {
    let mut output = destination.open()?;
    if format == ExportFormat::Csv {
        let names = "cards,target,solvable,solution_count,solutions,steps,needs_fractions,seconds,level";
        let extrapolated = if query.size == Size::Four { "" } else { ",extrapolated" };
        let split = if query.split.is_some() { ",split" } else { "" };
        output.write(&Csv::with_header(&format!("{names}{extrapolated}{split}")).into_bytes())?;
    }
    let mut lines = 0;
    for (rows, share) in query.rows(lookup) {
        lines += rows.len() as u64;
        let pages: Vec<_> =
            rows.into_par_iter().chunks(ROWS_PER_PAGE).map(|page| print(&page, query, format)).collect();
        pages.into_iter().try_for_each(|page| output.write_printed(page))?;
        on_progress(Progress { lines, share: Some(share) });
    }
    output.finish().map(|_| lines)
}

fn print(rows: &[Row], query: &Query, format: ExportFormat) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    match format {
        ExportFormat::Text => {
            let width = query.targets.iter().map(|&target| hand_line(rows[0].cards, target).len()).max().unwrap_or(0);
            rows.iter().try_for_each(|row| write_text(&mut out, row, width))?;
        }
        ExportFormat::Jsonl => rows.iter().try_for_each(|row| write_json_line(&mut out, row))?,
        ExportFormat::Csv => {
            let mut table = Csv::default();
            rows.iter().for_each(|row| write_csv(&mut table, row));
            out = table.into_bytes();
        }
    }
    Ok(out)
}

/// A puzzle as a line of a hand file starts, with its cards padded so that the lines form columns.
pub fn hand_line(cards: Ranks, target: Target) -> String {
    let cards = format!("{:1$}", cards.to_string(), 3 * cards.len() - 1);
    if target == Target::CLASSIC { cards } else { format!("{cards} = {target}") }
}

fn write_text(out: &mut Vec<u8>, row: &Row, width: usize) -> io::Result<()> {
    write!(out, "{:width$}  # ", hand_line(row.cards, row.target))?;
    let Some(easiest) = row.solved.solutions.first() else { return writeln!(out, "no solution") };
    if let Some(difficulty) = row.solved.difficulty {
        let about = if difficulty.is_extrapolated() { "~" } else { "" };
        write!(out, "{:6} {:>6} s  ", difficulty.level(), format!("{about}{:.1}", difficulty.shown_seconds()))?;
    }
    let count = row.solved.solutions.len();
    writeln!(out, "{count:2} {:9}  {easiest}", if count == 1 { "solution" } else { "solutions" })
}

fn write_csv(table: &mut Csv, row: &Row) {
    let Row { cards, target, solved, side } = row;
    let solutions = Vec::from_iter(solved.solutions.iter().map(Expr::to_string)).join("; ");
    let (solvable, count, steps) = (solved.is_solvable(), solved.solutions.len(), row.steps().join("; "));
    let values: [&dyn Display; _] = [cards, target, &solvable, &count, &solutions, &steps, &solved.needs_fractions];
    let (seconds, level) = (solved.difficulty.map(Difficulty::seconds), solved.difficulty.map(Difficulty::level));
    let is_rated = level.is_some();
    let extrapolated = (cards.size() != Size::Four).then_some(Cell::Value(&is_rated));
    let rating = [Cell::optional(&seconds), Cell::optional(&level)].into_iter().chain(extrapolated);
    table.row(values.map(Cell::Value).into_iter().chain(rating).chain(side.map(|side| Cell::Text(side.name()))));
}
