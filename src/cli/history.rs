//! `history`

use std::io::Write;
use std::mem;
use std::path::PathBuf;

use chrono::{DateTime, Local, NaiveDate, SecondsFormat};
use clap::ValueEnum;
use serde::Serialize;

use super::{Context, Status, player_arg, terminal};
use crate::formats::{Cell, Csv};
use crate::records::{Attempt, DailySecret, Mode, Record, Records, Round, Signature, StoredRound};
use crate::store::files::Destination;
use crate::store::log::one_line;
use crate::store::player::{Order, PlayerDb};

const EXAMPLES: &str = "\
Examples:
  math24-gen history --last 10
  math24-gen history --player Ann
  math24-gen history --format csv --out results.csv";
const COLUMNS: &str =
    "id,finished,player,mode,outcome,seconds,hints,max_card,puzzle,level,predicted_seconds,answer,solution,note";
const ROUNDS_AT_ONCE: usize = 200;

/// Print the results of the rounds played, oldest first
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only this player's rounds, with those that arrived by sync under that name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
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
        let player = PlayerDb::new(context.home.player_db());
        let outcome = self.write(&player);
        terminal::tell_set_aside(&player);
        outcome.map(|()| Status::Done)
    }

    fn write(&self, player: &PlayerDb) -> anyhow::Result<()> {
        // An export of everyone's results is left whole.
        let has_reader = self.player.is_some() || matches!(self.format, Format::Text);
        let reader = has_reader.then(|| player_arg::find(player, self.player.as_deref())).transpose()?;
        let secret = reader.as_ref().and_then(|it| DailySecret::of(Local::now().date_naive(), &it.account().days()));
        let only = reader.filter(|_| self.player.is_some());
        let destination = Destination::named(&self.out);
        let mut output = destination.open()?;
        // The header waits for the first rows, so that a file which can't be read gives nothing but its error.
        let mut header = Some(self.format.header(&destination));
        let mut write = |records: &[Record]| {
            let mut out = header.take().unwrap_or_default();
            self.format.write(&mut out, records)?;
            anyhow::Ok(output.write(&out)?)
        };
        let (mut batch, mut is_empty) = (Vec::new(), true);
        let unreadable = self.each_record(player, only.as_ref(), |mut record| {
            secret.inspect(|secret| secret.blank(&mut record.round));
            batch.push(record);
            is_empty = false;
            if batch.len() == ROUNDS_AT_ONCE { write(&mem::take(&mut batch)) } else { Ok(()) }
        })?;
        write(&batch)?;
        output.finish()?;
        if unreadable > 0 {
            terminal::notice(format_args!(
                "warning: results that are damaged or need a newer release are kept, but left out: {unreadable}"
            ));
        } else if is_empty && matches!(self.format, Format::Text) {
            terminal::notice("No rounds have been played yet.");
        }
        Ok(())
    }

    /// Oldest first. Returns how many were left out because this release can't read them.
    fn each_record(
        &self,
        player: &PlayerDb,
        only: Option<&Records>,
        mut visit: impl FnMut(Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<u32> {
        if !player.exists() {
            return Ok(0);
        }
        let is_wanted = |round: &StoredRound| {
            only.is_none_or(|records| records.is_playing(&Signature::of(&round.record, round.played_here)))
        };
        let mut unreadable = 0;
        let order = if self.last.is_some() { Order::NewestFirst } else { Order::OldestFirst };
        let readable = player.rounds(order).inspect(|round| unreadable += u32::from(matches!(round, Ok(None))));
        let mut wanted = readable.filter_map(|round| round.map(|round| round.filter(is_wanted)).transpose());
        if let Some(last) = self.last {
            let latest = wanted.take(last as usize).collect::<Result<Vec<_>, _>>()?;
            latest.into_iter().rev().try_for_each(|round| visit(round.record))?;
        } else {
            wanted.try_for_each(|round| visit(round?.record))?;
        }
        Ok(unreadable)
    }
}

impl Format {
    fn header(self, destination: &Destination) -> Vec<u8> {
        match self {
            Format::Text | Format::Jsonl => Vec::new(),
            Format::Csv => [destination.csv_mark(), &Csv::with_header(COLUMNS).into_bytes()].concat(),
        }
    }

    fn write(self, out: &mut Vec<u8>, records: &[Record]) -> anyhow::Result<()> {
        match self {
            Format::Text => write_table(out, records)?,
            Format::Jsonl => records.iter().try_for_each(|record| terminal::json_line(out, &json(record)))?,
            Format::Csv => out.extend(csv(records)),
        }
        Ok(())
    }
}

fn local_time(record: &Record) -> DateTime<Local> {
    DateTime::from_timestamp_millis(record.finished_ms).unwrap_or_default().into()
}

fn finished(record: &Record) -> String {
    local_time(record).to_rfc3339_opts(SecondsFormat::Secs, false)
}

fn json(record: &Record) -> Json<'_> {
    Json { record, finished: finished(record), time_ms: record.round.time().as_millis(), hints: record.round.hints() }
}

fn write_table(out: &mut impl Write, records: &[Record]) -> std::io::Result<()> {
    for record @ Record { player, round, .. } in records {
        let what = match round.attempts.as_slice() {
            [only] => format!("{}  {}", only.puzzle, only.answer),
            hands => format!("{} hands, hints: {}", hands.len(), round.hints()),
        };
        let (when, seconds) = (local_time(record).format("%Y-%m-%d %H:%M"), round.time().as_secs_f64());
        let (mode, outcome) = (round.mode.name(), round.outcome.name());
        let line =
            format!("{when}  {mode:9}  {outcome:9} {seconds:6.1} s  {player:12}  {}  {}", what.trim_end(), round.note);
        writeln!(out, "{}", one_line(line.trim_end()))?;
    }
    Ok(())
}

/// One row a round. The hands of a run or a match share a cell, set apart by semicolons.
fn csv(records: &[Record]) -> Vec<u8> {
    let mut table = Csv::default();
    for record @ Record { round, .. } in records {
        let each = |part: fn(&Attempt) -> String| Vec::from_iter(round.attempts.iter().map(part)).join("; ");
        table.row([
            Cell::Text(&record.id),
            Cell::Value(&finished(record)),
            Cell::Text(record.player.as_str()),
            Cell::Value(&round.mode.name()),
            Cell::Value(&round.outcome.name()),
            Cell::Value(&format!("{:.3}", round.time().as_secs_f64())),
            Cell::Value(&round.hints()),
            Cell::Value(&round.max_card),
            Cell::Text(&each(|hand| hand.puzzle.to_string())),
            Cell::Value(&each(|hand| hand.level.map(|level| level.to_string()).unwrap_or_default())),
            Cell::Value(&each(|hand| hand.predicted_seconds.map(|seconds| seconds.to_string()).unwrap_or_default())),
            Cell::Text(&each(|hand| hand.answer.clone())),
            Cell::Text(&each(|hand| hand.solution.clone())),
            if is_daily_date(round) { Cell::Value(&round.note) } else { Cell::Text(&round.note) },
        ]);
    }
    table.into_bytes()
}

/// The one note that a spreadsheet should take for a date.
fn is_daily_date(round: &Round) -> bool {
    round.mode == Mode::Daily
        && round.note.starts_with(|c: char| c.is_ascii_digit())
        && round.note.parse::<NaiveDate>().is_ok()
}
