//! The three forms of a batch's results.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::csv::{Cell, Csv};
use super::known::{Known, Outcome};
use crate::math::{Hand, Target};
use crate::solver::{Difficulty, Level, Want};

pub const CSV_HEADER: &str = "line,text,cards,target,solvable,solutions,seconds,level,error";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `+` or `-`, a tab and the line; at the end, `solvable/readable`.
    Result,
    Jsonl,
    Csv,
}

/// The JSON of `solve`, with the line's number.
#[derive(Serialize)]
struct Answered<'a> {
    cards: Hand,
    target: Target,
    line: u64,
    solvable: bool,
    source: &'a RawValue,
    #[serde(serialize_with = "solutions_of")]
    solutions: &'a Known,
    seconds: Option<f64>,
    level: Option<Level>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    extrapolated: bool,
}

#[derive(Serialize)]
pub struct Broken<'a> {
    pub line: u64,
    pub error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a RawValue>,
}

impl Format {
    pub(super) fn print(self, outcomes: &[Outcome<'_>], want: Want) -> io::Result<Vec<u8>> {
        let mut out = Vec::with_capacity(outcomes.len() * if self == Format::Jsonl { 160 } else { 24 });
        match self {
            Format::Result => outcomes.iter().try_for_each(|outcome| print_result(&mut out, outcome, want))?,
            Format::Jsonl => outcomes.iter().try_for_each(|outcome| print_json(&mut out, outcome))?,
            Format::Csv => {
                let mut table = Csv::default();
                outcomes.iter().for_each(|outcome| print_row(&mut table, outcome));
                out = table.into_bytes();
            }
        }
        Ok(out)
    }
}

fn print_result(out: &mut Vec<u8>, &Outcome { line, text, result }: &Outcome<'_>, want: Want) -> io::Result<()> {
    match result {
        Ok((.., known)) if known.is_solvable() && want == Want::All => writeln!(out, "+\t{text}\t{}", known.solutions),
        Ok((.., known)) => {
            let sign = if known.is_solvable() { "+\t" } else { "-\t" };
            [sign, text, "\n"].iter().try_for_each(|part| out.write_all(part.as_bytes()))
        }
        Err(error) => writeln!(out, "!\t{text}\tline {line}: {error}"),
    }
}

fn print_json(out: &mut Vec<u8>, &Outcome { line, text, result }: &Outcome<'_>) -> io::Result<()> {
    match result {
        Ok((cards, target, solutions @ Known { difficulty, source, .. })) => {
            let (seconds, level) = (difficulty.map(Difficulty::seconds), difficulty.map(Difficulty::level));
            let solvable = solutions.is_solvable();
            let extrapolated = difficulty.is_some_and(Difficulty::is_extrapolated);
            write_json_line(
                out,
                &Answered { cards, target, line, solvable, source, solutions, seconds, level, extrapolated },
            )
        }
        Err(error) => write_json_line(out, &Broken { line, error: error.to_string(), text: Some(text), id: None }),
    }
}

fn print_row(table: &mut Csv, Outcome { line, text, result }: &Outcome<'_>) {
    let start = [Cell::Value(line), Cell::Text(text)].into_iter();
    match result {
        Ok((cards, target, known)) => table.row(start.chain([
            Cell::Value(cards),
            Cell::Value(target),
            Cell::Value(&known.is_solvable()),
            Cell::Text(&known.solutions.replace('\t', "; ")),
            Cell::optional(&known.difficulty.map(Difficulty::seconds)),
            Cell::optional(&known.difficulty.map(Difficulty::level)),
            Cell::Empty,
        ])),
        Err(error) => table.row(start.chain([Cell::Empty; 6]).chain([Cell::Text(&error.to_string())])),
    }
}

fn solutions_of<S: Serializer>(known: &&Known, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(known.solutions())
}

pub fn write_json_line(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
