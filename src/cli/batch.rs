//! `batch`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::ValueEnum;

use super::file_args::{FileArgs, tell, with_flags};
use super::rule_args::RuleArgs;
use super::terminal::{self, LinesBar};
use super::{Context, Status};
use crate::formats::{Batch, FileError, Format, LineError, Outcome, Progress, Size, Summary, Watcher};
use crate::math::Target;
use crate::solver::Want;
use crate::store::files::{Destination, Source, result_beside};

const EXAMPLES: &str = "\
Examples:
  math24-gen batch hands.txt
  math24-gen batch class.csv --all --format csv --out solved.csv
  math24-gen batch countdown.txt --size 6 --some --whole --format jsonl
  math24-gen batch set.jsonl --size any --cards-key metadata.numbers --target-key output
  echo \"8 9 J 5\" | math24-gen batch -";

/// The results name every unreadable line; standard error names this many.
const NAMED_LINES: usize = 5;

/// Solve a file of hands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Text with a hand a line, CSV, TSV, a workbook, JSON Lines or a JSON array; - is standard input
    file: PathBuf,
    /// The number to make, for hands that give none of their own [default: what a title says, or 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<Target>,
    /// How many numbers each hand must have: 2 to 6, or any
    #[arg(long, value_name = "N|any", default_value = "4")]
    size: Size,
    /// Write every distinct solution
    #[arg(long)]
    all: bool,
    /// The form of the results
    #[arg(long, value_enum, default_value_t)]
    format: Form,
    /// Where to write; - is standard output [default: <name>_result.txt beside FILE for result, else -]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    names: FileArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Form {
    /// + or - before each line, and the count of solvable hands
    #[default]
    Result,
    /// The JSON of solve, a line for each hand
    Jsonl,
    /// A table for a spreadsheet
    Csv,
}

/// Shows the progress, and keeps the first unreadable lines.
struct Follower {
    bar: LinesBar,
    unreadable: Vec<(u64, LineError)>,
}

impl Watcher for Follower {
    fn line(&mut self, outcome: &Outcome<'_>) {
        if let Err(error) = outcome.result
            && self.unreadable.len() < NAMED_LINES
        {
            self.unreadable.push((outcome.line, error.clone()));
        }
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        self.bar.show(progress);
        ControlFlow::Continue(())
    }
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let format = match self.format {
            Form::Result => Format::Result,
            Form::Jsonl => Format::Jsonl,
            Form::Csv => Format::Csv,
        };
        let source = Source::named(&self.file);
        let destination = match (&self.out, &source) {
            (Some(path), _) => Destination::named(path),
            // A pipe under a name, such as /dev/stdin, has no folder to write in.
            (None, Source::File(path)) if format == Format::Result && path.is_file() => {
                Destination::File(result_beside(path))
            }
            (None, _) => Destination::StandardOutput,
        };
        let want = if self.all { Want::All } else { Want::One };
        let library = context.library()?;
        let mut follower = Follower { bar: LinesBar::new("Solving", &destination), unreadable: Vec::new() };
        let (reading, target) = (self.names.reading(self.size, self.target), self.target.unwrap_or_default());
        let batch = Batch { target, reading, rules: self.rules.rules(), want, format };
        let input = source.open()?;
        destination.refuse_to_replace(&source)?;
        let summary = destination
            .fill(|output| {
                output.write_all(if format == Format::Csv { destination.csv_mark() } else { b"" })?;
                let solve = |hands: &_, rules, want| library.solve_many(hands, rules, want);
                batch.run(input, output, (&library, &solve), &mut follower)
            })
            .map_err(|error| match error {
                FileError::Write { .. } if self.out.is_none() => anyhow::anyhow!("{error}; --out names another place"),
                other => with_flags(other),
            })?;
        drop(follower.bar);
        log::info!("Solved the file {}: {}/{}", self.file.display(), summary.solvable, summary.readable);
        report(&summary, &destination, &follower.unreadable);
        Ok(if summary.unreadable > 0 { Status::Failed } else { Status::Done })
    }
}

fn report(summary: &Summary, destination: &Destination, unreadable: &[(u64, LineError)]) {
    tell(&summary.notices);
    for (line, error) in unreadable {
        terminal::notice(format_args!("line {line}: {error}"));
    }
    if summary.readable == 0 && unreadable.iter().any(|(_, error)| matches!(error, LineError::WrongSize { .. })) {
        terminal::notice("For hands of another size, use --size.");
        terminal::notice("Columns beside the cards need a header row, such as No,a,b,c,d,Target.");
    }
    let unreadable = match summary.unreadable {
        0 => String::new(),
        1 => "; 1 line is unreadable".to_owned(),
        count => format!("; {count} lines are unreadable"),
    };
    let saved = match destination {
        Destination::File(path) => format!(" Saved to {}", path.display()),
        Destination::StandardOutput => String::new(),
    };
    terminal::notice(format_args!("Solvable: {}/{}{unreadable}.{saved}", summary.solvable, summary.readable));
}
