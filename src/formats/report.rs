//! The three forms of a batch's results.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::value::RawValue;

use super::csv::{Cell, Csv};
use super::known::Outcome;
use math24_core::solver::printer::{AnswerJson, Printer};
use math24_core::solver::{Difficulty, Want};

pub const CSV_HEADER: &str = "line,text,cards,target,solvable,solutions,seconds,level,error";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// `+` or `-`, a tab and the line; at the end, `solvable/readable`.
    Result,
    Jsonl,
    Csv,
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
        let mut out = Printer::with_capacity(outcomes.len() * if self == Format::Jsonl { 200 } else { 24 });
        match self {
            Format::Result => outcomes.iter().for_each(|outcome| print_result(&mut out, outcome, want)),
            Format::Jsonl => outcomes.iter().try_for_each(|outcome| print_json(&mut out, outcome))?,
            Format::Csv => {
                let mut table = Csv::default();
                outcomes.iter().for_each(|outcome| print_row(&mut table, outcome));
                return Ok(table.into_bytes());
            }
        }
        Ok(out.bytes)
    }
}

fn print_result(out: &mut Printer, &Outcome { line, text, result, .. }: &Outcome<'_>, want: Want) {
    match result {
        Ok((.., (answer, _))) if !answer.is_solvable() => out.text("-\t").text(text),
        Ok(_) if want == Want::One => out.text("+\t").text(text),
        Ok((.., (answer, _))) => out.text("+\t").text(text).solutions(answer.as_bytes(), ["\t", "", ""]),
        Err(error) => out.text(&format!("!\t{text}\tline {line}: {error}")),
    }
    .text("\n");
}

/// The JSON of `solve`, with the line's number and ID.
fn print_json(out: &mut Printer, &Outcome { line, text, id, result }: &Outcome<'_>) -> io::Result<()> {
    match result {
        Ok((hand, target, (answer, source))) => {
            let (line, solvable, difficulty) = (Some(line), Some(answer.is_solvable()), answer.difficulty);
            let json = AnswerJson { hand, target, line, id, solvable, source, difficulty };
            out.text("{").json_answer(json, answer.as_bytes()).text("}\n");
            Ok(())
        }
        Err(error) => write_json_line(&mut out.bytes, &Broken { line, error: error.to_string(), text: Some(text), id }),
    }
}

fn print_row(table: &mut Csv, Outcome { line, text, result, .. }: &Outcome<'_>) {
    let start = [Cell::Value(line), Cell::Text(text)].into_iter();
    match result {
        Ok((cards, target, (answer, _))) => table.row(start.chain([
            Cell::Value(cards),
            Cell::Value(target),
            Cell::Value(&answer.is_solvable()),
            Cell::Text(&answer.text.replace(' ', "; ")),
            Cell::optional(&answer.difficulty.map(Difficulty::seconds)),
            Cell::optional(&answer.difficulty.map(Difficulty::level)),
            Cell::Empty,
        ])),
        Err(error) => table.row(start.chain([Cell::Empty; 6]).chain([Cell::Text(&error.to_string())])),
    }
}

pub fn write_json_line(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
