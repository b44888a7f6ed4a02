//! `history`

use std::io::Write;
use std::path::PathBuf;

use chrono::{DateTime, Local, NaiveDate, SecondsFormat};
use clap::ValueEnum;
use serde::Serialize;

use super::{Context, Status, terminal};
use crate::formats::{Cell, Csv};
use crate::records::{Attempt, DailySecret, Mode, Record, Records, Round};
use crate::store::files::Destination;
use crate::store::log::one_line;
use crate::store::player_db::{Order, PlayerDb};

const EXAMPLES: &str = "\
Examples:
  math24-gen history --last 10
  math24-gen history --player Ann
  math24-gen history --format csv --out results.csv";
const COLUMNS: &str =
    "id,finished,player,mode,outcome,seconds,hints,max_card,puzzle,level,predicted_seconds,answer,solution,note";
/// Rows are written out when so many bytes of them have gathered.
const BLOCK_BYTES: usize = 1 << 16;

/// Print the results of the rounds played, oldest first
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only the rounds of the player with this name or ID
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
        // An export of everyone's results is left whole.
        let has_reader = self.player.is_some() || matches!(self.format, Format::Text);
        let reader = has_reader.then(|| context.records(self.player.as_deref())).transpose()?;
        let secret = reader.as_ref().and_then(|it| DailySecret::of(Local::now().date_naive(), &it.account().days()));
        let only = reader.filter(|_| self.player.is_some());
        let destination = Destination::named(&self.out);
        let mut output = destination.open()?;
        // The header waits for the first rows, so that a file which can't be read gives nothing but its error.
        let mut block = match self.format {
            Format::Text | Format::Jsonl => Vec::new(),
            Format::Csv => [destination.csv_mark(), &Csv::with_header(COLUMNS).into_bytes()].concat(),
        };
        let mut is_empty = true;
        let unreadable = self.each_record(&context.player_db, only.as_ref(), |mut record| {
            secret.inspect(|secret| secret.blank(&mut record.round));
            match self.format {
                Format::Text => writeln!(block, "{}", text(&record))?,
                Format::Jsonl => terminal::json_line(&mut block, &json(&record))?,
                Format::Csv => block.extend(csv(&record)),
            }
            is_empty = false;
            if block.len() >= BLOCK_BYTES {
                output.write(block.drain(..).as_slice())?;
            }
            Ok(())
        })?;
        output.write(&block)?;
        output.finish()?;
        if unreadable > 0 {
            terminal::notice(format_args!(
                "warning: results that are damaged or need a newer release are kept, but left out: {unreadable}"
            ));
        } else if is_empty && matches!(self.format, Format::Text) {
            terminal::notice("No rounds have been played yet.");
        }
        Ok(Status::Done)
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
        let is_wanted = |record: &Record| {
            only.is_none_or(|records| record.round.player_id.as_ref().is_some_and(|id| records.playing().has(id)))
        };
        let mut unreadable = 0;
        let order = if self.last.is_some() { Order::NewestFirst } else { Order::OldestFirst };
        let readable = player.rounds(order).inspect(|round| unreadable += u32::from(matches!(round, Ok(None))));
        let mut wanted = readable.filter_map(|round| round.map(|round| round.filter(is_wanted)).transpose());
        if let Some(last) = self.last {
            let latest = wanted.take(last as usize).collect::<Result<Vec<_>, _>>()?;
            latest.into_iter().rev().try_for_each(visit)?;
        } else {
            wanted.try_for_each(|round| visit(round?))?;
        }
        Ok(unreadable)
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

fn text(record @ Record { player, round, .. }: &Record) -> String {
    let what = match round.attempts.as_slice() {
        [only] => format!("{}  {}", only.puzzle, only.answer),
        hands => format!("{} hands, hints: {}", hands.len(), round.hints()),
    };
    let (when, seconds) = (local_time(record).format("%Y-%m-%d %H:%M"), round.time().as_secs_f64());
    let (mode, outcome, what, note) = (round.mode.name(), round.outcome.name(), what.trim_end(), &round.note);
    one_line(format!("{when}  {mode:9}  {outcome:9} {seconds:6.1} s  {player:12}  {what}  {note}").trim_end())
}

/// The hands of a run or a match share a cell, set apart by semicolons.
fn csv(record @ Record { round, .. }: &Record) -> Vec<u8> {
    let mut table = Csv::default();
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
    table.into_bytes()
}

/// The one note that a spreadsheet should take for a date.
fn is_daily_date(round: &Round) -> bool {
    round.mode == Mode::Daily
        && round.note.starts_with(|c: char| c.is_ascii_digit())
        && round.note.parse::<NaiveDate>().is_ok()
}
