//! The three forms of a batch's results.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::LineError;
use super::batch::{Answered, Outcome, Summary};
use super::csv::{Cell, Csv};
use crate::math::Hand;
use crate::solver::{Difficulty, Solved, Want};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `+` or `-`, a tab and the line; at the end, `solvable/readable`.
    Result,
    Jsonl,
    Csv,
}

impl Format {
    pub(super) fn header(self) -> &'static str {
        if self == Format::Csv { "line,text,cards,target,solvable,solutions,seconds,level,error\n" } else { "" }
    }

    pub(super) fn footer(self, summary: &Summary) -> String {
        if self == Format::Result { format!("{}/{}\n", summary.solvable, summary.readable) } else { String::new() }
    }

    /// The part of a line that depends only on the sorted hand and the target. No text in it needs escaping.
    pub(super) fn ending(self, solved: &Solved, source: &impl Serialize, want: Want) -> Vec<u8> {
        let solvable = solved.is_solvable();
        let ending = match self {
            Format::Result if want == Want::All && solvable => format!("\t{}\n", Solutions(solved, "\t")),
            Format::Result => "\n".to_owned(),
            Format::Csv => format!(",{solvable},{},{},\n", Solutions(solved, "; "), DifficultyCells(solved.difficulty)),
            Format::Jsonl => {
                let source = serde_json::to_string(source).unwrap_or_else(|_| "null".to_owned());
                let quote = if solvable { "\"" } else { "" };
                let solutions = Solutions(solved, "\",\"");
                let rating = match solved.difficulty {
                    Some(rating) => format!(r#""seconds":{:?},"level":"{}""#, rating.seconds(), rating.level()),
                    None => r#""seconds":null,"level":null"#.to_owned(),
                };
                format!(
                    ",\"solvable\":{solvable},\"source\":{source},\"solutions\":[{quote}{solutions}{quote}],{rating}}}\n"
                )
            }
        };
        ending.into_bytes()
    }

    pub(super) fn print(self, outcomes: &[Outcome<'_>]) -> io::Result<Vec<u8>> {
        let mut out = Vec::with_capacity(outcomes.len() * if self == Format::Result { 24 } else { 160 });
        for outcome in outcomes {
            match outcome.result {
                Ok(answered) => self.print_hand(&mut out, outcome, answered)?,
                Err(error) => self.print_unreadable(&mut out, outcome, error)?,
            }
        }
        Ok(out)
    }

    fn print_hand(self, out: &mut Vec<u8>, outcome: &Outcome<'_>, answered: Answered<'_>) -> io::Result<()> {
        match self {
            Format::Result => {
                out.extend_from_slice(if answered.solution().is_some() { b"+\t" } else { b"-\t" });
                out.extend_from_slice(outcome.text.as_bytes());
            }
            Format::Jsonl => {
                write_after(out, "{\"cards\":", &answered.hand)?;
                write_after(out, ",\"target\":", &answered.target)?;
                write_after(out, ",\"line\":", &outcome.line)?;
            }
            Format::Csv => {
                write_after(out, "", &outcome.line)?;
                out.push(b',');
                write_cell(out, outcome.text);
                write_cards_cell(out, answered.hand)?;
                write_after(out, ",", &answered.target)?;
            }
        }
        out.write_all(answered.ending)
    }

    fn print_unreadable(self, out: &mut Vec<u8>, outcome: &Outcome<'_>, error: &LineError) -> io::Result<()> {
        match self {
            Format::Result => writeln!(out, "!\t{}\tline {}: {error}", outcome.text, outcome.line),
            Format::Jsonl => write_broken_line(out, outcome.line, error, Some(outcome.text), None),
            Format::Csv => {
                write!(out, "{},", outcome.line)?;
                write_cell(out, outcome.text);
                out.extend_from_slice(b",,,,,,,");
                write_cell(out, &error.to_string());
                writeln!(out)
            }
        }
    }
}

fn write_cell(out: &mut Vec<u8>, text: &str) {
    let mut cell = Csv::default();
    cell.row([Cell::Text(text)]);
    out.extend(cell.into_bytes());
    out.pop();
}

/// Writes numbers by way of JSON, which is several times as fast as `Display`.
pub(super) fn write_after(out: &mut Vec<u8>, before: &str, value: &impl Serialize) -> io::Result<()> {
    out.extend_from_slice(before.as_bytes());
    Ok(serde_json::to_writer(out, value)?)
}

fn write_cards_cell(out: &mut Vec<u8>, hand: Hand) -> io::Result<()> {
    let mut numbers = hand.numbers().iter().enumerate();
    numbers.try_for_each(|(index, number)| write_after(out, if index == 0 { "," } else { " " }, number))
}

pub(super) fn write_json_line(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    write_after(out, "", value)?;
    out.write_all(b"\n")
}

pub(super) fn write_broken_line(
    out: &mut Vec<u8>,
    line: u64,
    error: &LineError,
    text: Option<&str>,
    id: Option<Box<RawValue>>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Broken<'a> {
        line: u64,
        error: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<Box<RawValue>>,
    }
    write_json_line(out, &Broken { line, error: error.to_string(), text, id })
}

/// Every solution, with a separator between them.
pub(super) struct Solutions<'a>(pub &'a Solved, pub &'a str);

impl std::fmt::Display for Solutions<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (index, solution) in self.0.solutions.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { self.1 })?;
            solution.fmt(f)?;
        }
        Ok(())
    }
}

/// The CSV cells `seconds,level`.
pub(super) struct DifficultyCells(pub Option<Difficulty>);

impl std::fmt::Display for DifficultyCells {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Some(rating) => write!(f, "{},{}", rating.seconds(), rating.level()),
            None => f.write_str(","),
        }
    }
}
