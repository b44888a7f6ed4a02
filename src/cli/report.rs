//! `report`

use std::path::PathBuf;

use anyhow::Context as _;
use chrono::{Local, SecondsFormat};
use clap::ValueEnum;
use clap::builder::NonEmptyStringValueParser;
use serde::Serialize;

use super::{Context, Status, report_term, report_text, terminal};
use crate::formats::{Cell, Csv, report_lines, unmarked_report_csv};
use crate::i18n::escaped;
use crate::records::{Erasure, MatchReport};
use crate::store::files::Destination;
use crate::store::player_db::SavedReport;

const EXAMPLES: &str = "\
Examples:
  math24-gen report
  math24-gen report --list
  math24-gen report --match 5f3a9c1e --format csv --out class.csv
  math24-gen report --class 4B --format xlsx --out term.xlsx
  math24-gen report --forget 5f3a9c1e";

const NO_WORKBOOK: &str = "only a term is saved as a workbook: add --class NAME, or use --format csv";

/// Print how each player of a match hosted here did on each hand
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The match's ID, or its first few characters [default: the latest match]
    #[arg(long = "match", value_name = "ID")]
    id: Option<String>,
    /// List the matches instead, latest first
    #[arg(long, conflicts_with = "id")]
    list: bool,
    /// Delete this match for good, with its guests' names and answers
    #[arg(long, value_name = "ID", value_parser = NonEmptyStringValueParser::new())]
    #[arg(conflicts_with_all = ["id", "list", "format", "out"])]
    forget: Option<String>,
    /// Delete for good the guests' rounds that belong to no listed match
    #[arg(long, conflicts_with_all = ["id", "list", "format", "out", "forget"])]
    forget_unlisted: bool,
    #[command(flatten)]
    term: report_term::Args,
    /// Tables to read, a row for each player and hand, or a class's workbook [default: text, or xlsx for such a file]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Where to write; - is standard output
    #[arg(long, value_name = "PATH", default_value = "-")]
    out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Format {
    Text,
    Csv,
    #[value(alias = "json")]
    Jsonl,
    Xlsx,
}

/// A match's line in the list.
#[derive(Serialize)]
struct Listed {
    r#match: String,
    started: String,
    players: usize,
    rounds: usize,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let is_workbook = self.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
        let format = self.format.unwrap_or(if is_workbook { Format::Xlsx } else { Format::Text });
        if let Some(class) = &self.term.class {
            return self.term.run(class, format, &self.out, context);
        }
        if self.forget_unlisted {
            return forget_unlisted(context);
        }
        let is_latest_enough = !self.list && self.id.is_none() && self.forget.is_none();
        let saved = context.player_db.reports_at(0..if is_latest_enough { 1 } else { usize::MAX })?.into_iter();
        if let Some(id) = &self.forget {
            let SavedReport { report, .. } = choose(saved, Some(id))?;
            context.player_db.erase(&[Erasure::Match(report.id.clone())])?;
            terminal::notice(format_args!("Match {} is forgotten.", escaped(&report.id)));
            return Ok(Status::Done);
        }
        let destination = Destination::named(&self.out);
        let mut out = if matches!(format, Format::Csv) { destination.csv_mark().to_vec() } else { Vec::new() };
        if self.list {
            format.list(&mut out, saved.map(|saved| saved.report))?;
        } else {
            let SavedReport { report, unreadable } = choose(saved, self.id.as_deref())?;
            if unreadable > 0 {
                terminal::notice(format_args!("warning: rounds that are damaged are kept, but left out: {unreadable}"));
            }
            format.report(&mut out, &report)?;
        }
        destination.save(&out)?;
        Ok(Status::Done)
    }
}

fn forget_unlisted(context: &Context) -> anyhow::Result<Status> {
    let unlisted = context.player_db.unreported_matches()?;
    if unlisted.is_empty() {
        terminal::notice("There is nothing to forget: every guest's round belongs to a listed match.");
    } else {
        context.player_db.erase(&unlisted)?;
        terminal::notice("The guests' rounds that belonged to no listed match are forgotten.");
    }
    Ok(Status::Done)
}

fn choose(mut saved: impl Iterator<Item = SavedReport>, id: Option<&str>) -> anyhow::Result<SavedReport> {
    let Some(id) = id else { return saved.next().context("no match has been hosted here yet") };
    let mut fitting = Vec::from_iter(saved.filter(|saved| saved.report.id.starts_with(id)));
    if let Some(exact) = fitting.iter().position(|saved| saved.report.id == id) {
        return Ok(fitting.swap_remove(exact));
    }
    let (id, count) = (escaped(id), fitting.len());
    anyhow::ensure!(count < 2, "the IDs of {count} matches start with '{id}'; `report --list` shows them");
    fitting.pop().with_context(|| format!("no match has the ID '{id}'; `report --list` shows those there are"))
}

impl Format {
    fn report(self, out: &mut Vec<u8>, report: &MatchReport) -> anyhow::Result<()> {
        match self {
            Format::Xlsx => anyhow::bail!(NO_WORKBOOK),
            Format::Text => report_text::write(out, report)?,
            Format::Csv => out.extend(unmarked_report_csv(report)),
            Format::Jsonl => report_lines(report).try_for_each(|line| terminal::json_line(out, &line))?,
        }
        Ok(())
    }

    fn list(self, out: &mut Vec<u8>, mut reports: impl Iterator<Item = MatchReport>) -> anyhow::Result<()> {
        match self {
            Format::Xlsx => anyhow::bail!(NO_WORKBOOK),
            Format::Text => {
                reports.try_for_each(|report| report_text::write_heading(out, &report))?;
                if out.is_empty() {
                    terminal::notice("No match has been hosted here yet.");
                }
            }
            Format::Csv => {
                let mut table = Csv::with_header("match,started,players,rounds");
                for Listed { r#match: id, started, players, rounds } in reports.map(Listed::from) {
                    table.row([Cell::Text(&id), Cell::Value(&started), Cell::Value(&players), Cell::Value(&rounds)]);
                }
                out.extend(table.into_bytes());
            }
            Format::Jsonl => reports.try_for_each(|report| terminal::json_line(out, &Listed::from(report)))?,
        }
        Ok(())
    }
}

impl From<MatchReport> for Listed {
    fn from(report: MatchReport) -> Listed {
        let started = report.started().with_timezone(&Local).to_rfc3339_opts(SecondsFormat::Secs, false);
        Listed { started, players: report.pupils().len(), rounds: report.rounds.len(), r#match: report.id }
    }
}
