//! `generate`

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::choices::choices;
use super::export::{FORMATS, SIDES, Sides, parse_share};
use super::rule_args::RuleArgs;
use super::{Status, terminal};
use crate::formats::{Cell, Csv, ExportFormat};
use crate::math::Target;
use crate::store::files::Destination;
use crate::study::Split;
use crate::study::dataset::{Dataset, Recipe, Row, read_range};

const EXAMPLES: &str = "\
Examples:
  math24-gen generate --count 100000 --split train --out train.jsonl
  math24-gen generate --count 1000 --split test --seed 1 --format csv
  math24-gen generate --count 5000 --size 4 --numbers 1-20 --target 10-100 --hardness 9-99 --unsolvable 0.1";

const CSV_HEADER: &str = "cards,target,solvable,solution_count,solutions,hardness,reaching,expressions,split";

/// Write a data set of distinct random puzzles, of any numbers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N")]
    count: u64,
    /// How many numbers a puzzle has, from 2 to 6; the sizes take turns
    #[arg(long, value_name = "N|A-B", default_value = "3-5", value_parser = read_range::<usize>)]
    size: RangeInclusive<usize>,
    /// The numbers to draw from, up to 1000000
    #[arg(long, value_name = "A-B", default_value = "1-100", value_parser = read_range::<u32>)]
    numbers: RangeInclusive<u32>,
    /// The targets to draw from
    #[arg(long, value_name = "N|A-B", default_value = "1-1000", allow_hyphen_values = true, value_parser = read_range::<Target>)]
    target: RangeInclusive<Target>,
    /// Only solvable puzzles of this hardness: at H, one expression in 2^H reaches the target [default: any]
    #[arg(long, value_name = "A-B", value_parser = read_range::<f64>)]
    hardness: Option<RangeInclusive<f64>>,
    /// The share of the rows that have no solution
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = parse_share)]
    unsolvable: f64,
    /// The side to write, of a training and a test set that share no hand
    #[arg(long, value_name = "SIDE", default_value = "both", value_parser = choices(SIDES))]
    split: Sides,
    /// The share of the hands that goes to the test set
    #[arg(long, value_name = "SHARE", default_value_t = 0.2, value_parser = parse_share)]
    test_share: f64,
    /// The same seed gives the same split in every release, whatever the seed of the rows
    #[arg(long, value_name = "N", default_value_t = 0)]
    split_seed: u64,
    /// The same seed gives the same rows, within one release
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The form of the data set
    #[arg(long, default_value = "jsonl", value_parser = choices(FORMATS))]
    format: ExportFormat,
    /// Where to write [default: standard output]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        let recipe = Recipe {
            count: self.count,
            sizes: self.size,
            numbers: self.numbers,
            targets: self.target,
            hardness: self.hardness.unwrap_or(0.0..=f64::INFINITY),
            unsolvable: self.unsolvable,
            rules: self.rules.rules(),
            split: Split { test_share: self.test_share, seed: self.split_seed, only: self.split },
            seed: self.seed,
        };
        let mut rows = Dataset::new(recipe)?.in_parallel();
        let destination = self.out.as_deref().map_or(Destination::StandardOutput, Destination::named);
        destination.fill(|out| {
            if self.format == ExportFormat::Csv {
                out.write_all(destination.csv_mark())?;
            }
            Ok(write(&mut rows, self.format, &mut io::BufWriter::new(out))?)
        })?;
        if let Some(shortfall) = rows.shortfall() {
            terminal::notice(format_args!("warning: {shortfall}"));
        }
        Ok(Status::done_if(rows.is_complete()))
    }
}

fn write(rows: &mut Dataset, format: ExportFormat, out: &mut impl Write) -> io::Result<()> {
    let is_csv = matches!(format, ExportFormat::Csv);
    if is_csv {
        out.write_all(&Csv::with_header(CSV_HEADER).into_bytes())?;
    }
    for row in rows {
        if is_csv { out.write_all(&csv_line(&row))? } else { terminal::json_line(out, &row)? }
    }
    out.flush()
}

fn csv_line(row: &Row) -> Vec<u8> {
    let mut line = Csv::default();
    line.row([
        Cell::Value(&Vec::from_iter(row.cards.iter().map(u32::to_string)).join(" ")),
        Cell::Value(&row.target),
        Cell::Value(&row.solvable),
        Cell::Value(&row.solution_count),
        Cell::Text(&row.solutions.join("; ")),
        Cell::optional(&row.hardness),
        Cell::Value(&row.reaching),
        Cell::Value(&row.expressions),
        Cell::Value(&row.split),
    ]);
    line.into_bytes()
}
