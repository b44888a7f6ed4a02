//! Bar charts in text.

use std::borrow::Borrow;
use std::fmt::Display;
use std::io::{self, Write};

const WIDTH: usize = 40;
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A titled chart with a line for each label. Nothing is written when every count is 0.
pub fn bars<L: Display>(
    out: &mut impl Write,
    title: &str,
    rows: impl IntoIterator<Item = (L, impl Borrow<usize>)>,
) -> io::Result<()> {
    let rows: Vec<(String, usize)> =
        rows.into_iter().map(|(label, count)| (label.to_string(), *count.borrow())).collect();
    let Some(most) = rows.iter().map(|row| row.1).max().filter(|&most| most > 0) else { return Ok(()) };
    let label_width = rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);
    let count_width = most.to_string().len();
    writeln!(out, "\n{title}")?;
    for (label, count) in rows {
        let eighths = (count * WIDTH * 8).div_ceil(most);
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        let line = format!("  {label:>label_width$}  {count:>count_width$} {bar}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
