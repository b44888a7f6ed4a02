//! `history`

use std::io::Write;
use std::path::PathBuf;

use chrono::SecondsFormat;
use clap::ValueEnum;
use serde::Serialize;

use super::{Context, Status, terminal};
use crate::files::{Destination, spreadsheet_safe};
use crate::game::Attempt;
use crate::store::log::one_line;
use crate::store::player::{Player, Record};

const EXAMPLES: &str = "\
Examples:
  math24-gen history --last 10
  math24-gen history --format csv --out results.csv";

/// Print the results of the rounds played, oldest first
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only the latest N
    #[arg(long, value_name = "N")]
    last: Option<u32>,
    /// A table, JSON Lines with every hand of a run or a match, or CSV
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Where to write; - is standard output
    #[arg(long, value_name = "PATH", default_value = "-")]
    out: PathBuf,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    #[value(alias = "json")]
    Jsonl,
    Csv,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    record: &'a Record,
    finished: String,
    time_ms: u128,
    hints: u32,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let player = Player::new(context.home.player_db());
        let stored = if player.path().exists() { player.history_len(None)? } else { 0 };
        let wanted = stored.min(self.last.unwrap_or(u32::MAX));
        let mut records = if wanted > 0 { player.history(None, 0..wanted)? } else { Vec::new() };
        if let unreadable @ 1.. = wanted as usize - records.len() {
            terminal::notice(format_args!("warning: results that can't be read and are left out: {unreadable}"));
        }
        records.reverse();
        terminal::tell_set_aside(&player);
        let (destination, mut out) = (Destination::named(&self.out), Vec::new());
        match self.format {
            Format::Text => write_table(&mut out, &records)?,
            Format::Jsonl => records.iter().try_for_each(|record| terminal::json_line(&mut out, &json(record)))?,
            Format::Csv => out = [destination.csv_mark(), &csv(&records)?].concat(),
        }
        destination.save(&out)?;
        Ok(Status::Done)
    }
}

fn finished(record: &Record) -> String {
    record.finished().to_rfc3339_opts(SecondsFormat::Secs, false)
}

fn json(record: &Record) -> Json<'_> {
    Json { record, finished: finished(record), time_ms: record.round.time().as_millis(), hints: record.round.hints() }
}

fn write_table(out: &mut impl Write, records: &[Record]) -> std::io::Result<()> {
    if records.is_empty() {
        terminal::notice("No rounds have been played yet.");
    }
    for record @ Record { player, round, .. } in records {
        let what = match round.attempts.as_slice() {
            [only] => format!("{}  {}", only.puzzle, only.answer),
            hands => format!("{} hands, hints: {}", hands.len(), round.hints()),
        };
        let (when, seconds) = (record.finished().format("%Y-%m-%d %H:%M"), round.time().as_secs_f64());
        let (mode, outcome) = (round.mode.name(), round.outcome.name());
        let line =
            format!("{when}  {mode:9}  {outcome:9} {seconds:6.1} s  {player:12}  {}  {}", what.trim_end(), round.note);
        writeln!(out, "{}", one_line(line.trim_end()))?;
    }
    Ok(())
}

/// One row a round. The hands of a run or a match share a cell, set apart by semicolons.
fn csv(records: &[Record]) -> anyhow::Result<Vec<u8>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(
        "id finished player mode outcome seconds hints max_card puzzle level predicted_seconds answer solution note"
            .split(' '),
    )?;
    for record @ Record { round, .. } in records {
        let each = |part: fn(&Attempt) -> String| Vec::from_iter(round.attempts.iter().map(part)).join("; ");
        let cells = [
            record.id.clone(),
            finished(record),
            record.player.to_string(),
            round.mode.name().into(),
            round.outcome.name().into(),
            format!("{:.3}", round.time().as_secs_f64()),
            round.hints().to_string(),
            round.max_card.to_string(),
            each(|hand| hand.puzzle.to_string()),
            each(|hand| hand.level.map(|level| level.to_string()).unwrap_or_default()),
            each(|hand| hand.predicted_seconds.map(|seconds| seconds.to_string()).unwrap_or_default()),
            each(|hand| hand.answer.clone()),
            each(|hand| hand.solution.clone()),
            round.note.clone(),
        ];
        table.write_record(cells.iter().map(|cell| spreadsheet_safe(cell).into_owned()))?;
    }
    Ok(table.into_inner()?)
}
