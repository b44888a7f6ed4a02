//! The puzzles that fit a query, as a data set or a hand file.

use std::io::Write;

use super::{Csv, FileError, Progress, spreadsheet_safe};
use math24_core::math::{Ranks, Size, Target};
use math24_core::puzzle::Lookup;
use math24_core::solver::Summary;
use math24_core::solver::printer::{IN_CELL, Printer};
use math24_core::study::{Found, Query, Row};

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
    lookup: &dyn Lookup,
    format: ExportFormat,
    output: &mut dyn Write,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<u64, FileError> {
    if format == ExportFormat::Csv {
        let names = "cards,target,solvable,solution_count,solutions,steps,needs_fractions,seconds,level";
        let extrapolated = if query.size == Size::Four { "" } else { ",extrapolated" };
        let split = if query.split.is_some() { ",split" } else { "" };
        output.write_all(&Csv::with_header(&format!("{names}{extrapolated}{split}")).into_bytes())?;
    }
    let any_hand = Ranks::from_fn(query.size, |_| query.max_card);
    let width = query.targets.iter().map(|&target| hand_line(any_hand, target).len()).max().unwrap_or(0);
    let print = |(out, rows): &mut (Printer, u64), row: Row<'_>| {
        *rows += 1;
        match format {
            ExportFormat::Text => print_text(out, row, width),
            ExportFormat::Csv => print_csv(out, row),
            ExportFormat::Jsonl => row.print_json(out),
        }
    };
    let mut lines = 0;
    for (pages, share) in query.pages(lookup, &print) {
        for (page, rows) in pages {
            output.write_all(&page.bytes)?;
            lines += rows;
        }
        on_progress(Progress { lines, share: Some(share) });
    }
    Ok(lines)
}

/// A puzzle as a line of a hand file starts, with its cards padded so that the lines form columns.
pub fn hand_line(cards: Ranks, target: Target) -> String {
    let cards = format!("{:1$}", cards.to_string(), 3 * cards.len() - 1);
    if target == Target::CLASSIC { cards } else { format!("{cards} = {target}") }
}

fn print_text(out: &mut Printer, row: Row<'_>, width: usize) {
    let Summary { solution_count: count, difficulty, .. } = row.found.summary;
    out.text(&format!("{:width$}  # ", hand_line(row.found.cards, row.found.target)));
    if let Some(difficulty) = difficulty {
        let about = if difficulty.is_extrapolated() { "~" } else { "" };
        out.text(&format!("{:6} {:>6} s  ", difficulty.level(), format!("{about}{:.1}", difficulty.shown_seconds())));
    }
    match count {
        0 => out.text("no solution"),
        _ => out.text(&format!("{count:2} {:9}  ", if count == 1 { "solution" } else { "solutions" })),
    };
    out.bytes.extend_from_slice(row.easiest());
    out.text("\n");
}

fn print_csv(out: &mut Printer, row: Row<'_>) {
    let Found { cards, target, summary, side } = row.found;
    out.hand(cards.into(), " ").text(",").target(target).text(",").flag(summary.solution_count > 0).text(",");
    out.number(summary.solution_count).text(",");
    match row.solutions {
        // Only a lone solution as short as `13-12-11` can pass for a date.
        [only] if only.len() <= 8 => out.text(&spreadsheet_safe(&String::from_utf8_lossy(only))),
        several => out.solutions(several.iter().copied(), IN_CELL),
    };
    out.text(",").steps(row.easiest(), IN_CELL).text(",").flag(summary.needs_fractions).text(",");
    match summary.difficulty {
        Some(difficulty) => out.seconds(difficulty, "").text(",").text(difficulty.level().name()),
        None => out.text(","),
    };
    if cards.size() != Size::Four {
        out.text(",").flag(summary.difficulty.is_some());
    }
    if let Some(side) = side {
        out.text(",").text(side.name());
    }
    out.text("\n");
}
