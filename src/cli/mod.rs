//! `math24-gen`: everything without a window, one file a command.

#![allow(rustdoc::invalid_html_tags, reason = "the doc comments here are the text of --help")]

mod backup;
mod batch;
mod build_db;
mod chart;
mod check;
mod check_file;
mod choices;
mod class;
mod class_mark;
mod completions;
mod context;
mod deal;
mod export;
mod file_args;
mod find;
mod generate;
mod history;
mod players;
mod progress;
mod query_args;
mod report;
mod report_term;
mod report_text;
mod restore;
mod rule_args;
#[cfg(feature = "net")]
mod serve;
mod solve;
mod solve_board;
mod stats;
mod stats_text;
#[cfg(feature = "net")]
mod sync;
mod terminal;
mod verify;
mod worksheet;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};
use serde::Serialize;

use crate::i18n::Language;
use crate::math::{Rank, Target};
use crate::store::disk::InterruptGuard;
use context::{Context, GlobalArgs};
use terminal::Stdout;

const EXAMPLES: &str = "\
Examples:
  math24-gen solve 3 3 8 8 --steps
  math24-gen check 1 5 5 5 --answer \"5*(5-1/5)\"
  math24-gen batch hands.txt
  math24-gen find --max-card 10 --sort seconds --limit 10
  math24-gen stats --max-card 10

Exit status: 0 done; 1 a negative answer (no solution, not correct, damage found); 2 bad input or a failure.
Files are kept in the platform's data folder, or in the folder that MATH24_HOME names.";

/// Solve, check, deal and study the 24 game, exactly.
#[derive(Parser)]
#[command(name = "math24-gen", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: GlobalArgs,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Deal(deal::Args),
    History(history::Args),
    Progress(progress::Args),
    Report(report::Args),
    Class(class::Args),
    Players(players::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Batch(batch::Args),
    Find(find::Args),
    Generate(generate::Args),
    Stats(stats::Args),
    Export(export::Args),
    Worksheet(worksheet::Args),
    BuildDb(build_db::Args),
    Verify(verify::Args),
    #[cfg(feature = "net")]
    Serve(serve::Args),
    #[cfg(feature = "net")]
    Sync(sync::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self, context: &Context) -> anyhow::Result<Status> {
        let _interrupts = InterruptGuard::start();
        // On a thread of the pool, a long job is not handed to and fro for every wave, and takes no thread besides.
        match self {
            Command::Solve(args) => args.run(context),
            Command::Check(args) => args.run(),
            Command::Deal(args) => args.run(context),
            Command::History(args) => args.run(context),
            Command::Progress(args) => args.run(context),
            Command::Report(args) => args.run(context),
            Command::Class(args) => args.run(context),
            Command::Players(args) => args.run(context),
            Command::Backup(args) => args.run(context),
            Command::Restore(args) => args.run(context),
            Command::Batch(args) => rayon::scope(|_| args.run(context)),
            Command::Find(args) => args.run(context),
            Command::Generate(args) => args.run(),
            Command::Stats(args) => args.run(context),
            Command::Export(args) => rayon::scope(|_| args.run(context)),
            Command::Worksheet(args) => args.run(context),
            Command::BuildDb(args) => rayon::scope(|_| args.run(context)),
            Command::Verify(args) => args.run(context),
            #[cfg(feature = "net")]
            Command::Serve(args) => args.run(context),
            #[cfg(feature = "net")]
            Command::Sync(args) => args.run(context),
            Command::Completions(args) => args.run(),
        }
    }
}

/// The exit status. An error from a command is reported, and counts as `Failed`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Done = 0,
    Negative = 1,
    Failed = 2,
}

impl Status {
    fn done_if(positive: bool) -> Status {
        if positive { Status::Done } else { Status::Negative }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum TextOrJson {
    #[default]
    Text,
    Json,
}

impl TextOrJson {
    /// Prints the value as a line of JSON, or else what `text` writes.
    fn print(self, value: &impl Serialize, text: impl FnOnce(&mut Stdout) -> io::Result<()>) -> anyhow::Result<()> {
        terminal::print(|out| Ok(if self == TextOrJson::Json { terminal::json_line(out, value) } else { text(out) }?))
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum TextOrJsonl {
    #[default]
    Text,
    #[value(alias = "json")]
    Jsonl,
}

/// A long file is worked through in blocks. glibc would hand each block's memory back, and fault it in again.
fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it only sets two limits of the allocator, before any other thread exists.
    unsafe {
        libc::mallopt(libc::M_TRIM_THRESHOLD, 16 << 20);
        libc::mallopt(libc::M_MMAP_THRESHOLD, 4 << 20);
    }
}

pub fn main() -> ExitCode {
    keep_freed_memory();
    let cli = Cli::parse_from(arguments());
    let outcome = Context::new(cli.global).and_then(|context| {
        let outcome = cli.command.run(&context);
        terminal::tell_set_aside(&context.player_db);
        outcome
    });
    let status = match outcome {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => Status::Done,
        Err(error) => {
            log::error!("{error:#}");
            terminal::notice(format_args!("error: {error:#}"));
            Status::Failed
        }
    };
    if let Some(failure) = crate::store::log::failure() {
        terminal::notice(format_args!("warning: {failure}"));
    }
    ExitCode::from(status as u8)
}

/// The `->` of `solve 1 2 3 4 "->" 10` would be taken for a flag, unless a space goes before it.
fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    for at in 1..arguments.len() {
        let is_flag_value = arguments[at - 1] == "--answer" || arguments[at - 1] == "--title";
        if let Some(arrow) = arguments[at].to_str().filter(|word| word.starts_with("->") && !is_flag_value) {
            arguments[at] = format!(" {arrow}").into();
        }
    }
    arguments
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>()).any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}

/// Reads `--max-card`.
fn parse_rank(text: &str) -> Result<Rank, &'static str> {
    crate::math::read_card(text).ok().and_then(Rank::new).ok_or("a card is 1 to 13, or one of A T J Q K")
}

/// The `= N` after the cards must agree with any `--target`.
fn agreed_target(typed: Option<Target>, flag: Option<Target>) -> anyhow::Result<Target> {
    if let (Some(typed), Some(flag)) = (typed, flag) {
        anyhow::ensure!(typed == flag, "the cards end in the target {typed}, but --target is {flag}");
    }
    Ok(typed.or(flag).unwrap_or_default())
}

/// For `--lang`, which takes a language's code or any locale that it serves.
pub fn language_parser() -> impl clap::builder::TypedValueParser<Value = Language> {
    use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
    let named =
        |language: Language| PossibleValue::new(language.code()).aliases(language.locales()).help(language.name());
    PossibleValuesParser::new(Language::ALL.map(named)).map(Language::from)
}
