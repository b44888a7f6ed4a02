//! `check`

use std::io::Write;
use std::path::PathBuf;

use super::file_args::FileArgs;
use super::rule_args::RuleArgs;
use super::{Status, TextOrJson, agreed_target, check_file};
use crate::formats::{CheckFile, Size};
use crate::math::{Target, TypedNumbers};
use crate::puzzle::Checker;

const EXAMPLES: &str = "\
Examples:
  math24-gen check 1 5 5 5 --answer \"5*(5-1/5)\"
  math24-gen check 1 2 3 4 --target 10 --answer \"1+2+3+4\" --format json
  math24-gen check 7 1 4 1 --whole --answer \"7-1=6, 6*4=24, 24*1=24\"
  math24-gen check --file marking.xlsx
  math24-gen check --file replies.jsonl --extract > verdicts.jsonl";

/// Judge an answer, or a file of answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_group("names", |names| names.conflicts_with_all(["cards", "answer"])))]
pub struct Args {
    /// Two to sixteen numbers from 0 to 1000000, or the cards A T J Q K
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    cards: Vec<String>,
    /// An expression, steps such as "7-1=6, 6*4=24", or "No solution"
    #[arg(long, value_name = "TEXT", required_unless_present = "file", allow_hyphen_values = true)]
    answer: Option<String>,
    /// The number to make; with --file, for lines that give none [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<Target>,
    /// Text, or one line of JSON; --file always gives JSON Lines
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    /// Judge a table or workbook with an Answer column, or JSON like {"cards": [...], "target": 24, "answer": "..."}; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cards", "answer"])]
    file: Option<PathBuf>,
    /// First take the answer out of a model's reply: the last <answer> tag, "Answer:", box, code block or line; reads LaTeX and JSON
    #[arg(long)]
    extract: bool,
    /// Allow a minus sign before a number or a bracket, as in -3+27
    #[arg(long)]
    leading_minus: bool,
    /// Where to write the verdicts of --file [default: standard output]
    #[arg(long, value_name = "PATH", conflicts_with_all = ["cards", "answer"])]
    out: Option<PathBuf>,
    #[command(flatten)]
    names: FileArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        let checker = Checker { rules: self.rules.rules(), extract: self.extract, leading_minus: self.leading_minus };
        if let Some(file) = &self.file {
            let reading = self.names.reading(Size::Answered, self.target);
            let check = CheckFile { target: self.target.unwrap_or_default(), checker, reading };
            return check_file::run(check, file, self.out.as_deref());
        }
        let TypedNumbers { numbers, target } = self.cards.join(" ").parse()?;
        let target = agreed_target(target, self.target)?;
        let written = self.answer.unwrap_or_default();
        let (verdict, extracted) = checker.judge(&numbers, target, &written);
        log::info!("{} {verdict}", extracted.as_deref().unwrap_or(&written).trim());
        self.format.print(&verdict, |out| {
            writeln!(out, "{verdict}")?;
            verdict.reason().map_or(Ok(()), |reason| writeln!(out, "{reason}"))
        })?;
        Ok(Status::done_if(verdict.is_correct()))
    }
}
