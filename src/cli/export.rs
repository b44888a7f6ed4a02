//! `export`

use std::path::PathBuf;

use super::choices::{Choices, choices};
use super::query_args::{self, FilterArgs};
use super::rule_args::HouseArgs;
use super::{Context, Status, terminal};
use crate::formats::ExportFormat;
use crate::math::Targets;
use crate::study::{Query, Side, Solvability, Split};

const EXAMPLES: &str = "\
Examples:
  math24-gen export --target 24 --format csv --out 24.csv
  math24-gen export --target 24 --level hard,expert --format jsonl
  math24-gen export --unsolvable --split test --test-share 0.1 --seed 7 --format jsonl";

/// Write the hands and their solutions as a data set
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only these targets, or ranges of them, set apart by commas [default: 1-100]
    #[arg(long, value_name = "N|A-B", value_delimiter = ',', allow_hyphen_values = true)]
    target: Vec<Targets>,
    #[command(flatten)]
    filters: FilterArgs,
    /// Also write the hands that have no solution
    #[arg(long)]
    unsolvable: bool,
    /// Divide the hands into a training and a test set that share none, and write this side
    #[arg(long, value_name = "SIDE", value_parser = choices(SIDES))]
    split: Option<Sides>,
    /// The share of the hands that goes to the test set
    #[arg(long, value_name = "SHARE", default_value_t = 0.2, requires = "split", value_parser = parse_share)]
    test_share: f64,
    /// The same seed gives the same split in every release
    #[arg(long, value_name = "N", default_value_t = 0, requires = "split")]
    seed: u64,
    /// The form of the data set
    #[arg(long, value_parser = choices(FORMATS))]
    format: ExportFormat,
    /// Where to write [default: standard output]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    house: HouseArgs,
}

/// The one side to write, or `None` for both. clap would read a spelled-out `Option` as an optional value.
pub(super) type Sides = Option<Side>;

pub(super) const FORMATS: Choices<ExportFormat> = &[(ExportFormat::Csv, "csv", ""), (ExportFormat::Jsonl, "jsonl", "")];
pub(super) const SIDES: Choices<Sides> =
    &[(Some(Side::Train), "train", ""), (Some(Side::Test), "test", ""), (None, "both", "Each row names its side")];

pub(super) fn parse_share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("a share is a number from 0 to 1, such as 0.2")
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let house = self.house.house(self.house.preset.is_none().then_some(Targets::STORED));
        let split = self.split.map(|only| Split { test_share: self.test_share, seed: self.seed, only });
        let solvability = if self.unsolvable { Solvability::Either } else { Solvability::Solvable };
        let query = Query { solvability, split, ..self.filters.query(house, &self.target)? };
        let rows = query_args::write(context, &query, self.format, self.out.as_deref())?;
        terminal::notice(format_args!("Rows written: {rows}"));
        Ok(Status::Done)
    }
}
