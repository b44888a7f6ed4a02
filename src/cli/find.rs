//! `find`

use std::path::PathBuf;

use super::choices::{Choices, choices};
use super::query_args::{self, FilterArgs};
use super::rule_args::HouseArgs;
use super::{Context, Status, terminal};
use crate::formats::ExportFormat;
use crate::math::Targets;
use crate::study::{Query, Solvability, Sort};

const EXAMPLES: &str = "\
Examples:
  math24-gen find --max-card 10 --sort seconds --limit 10
  math24-gen find --solutions 1 --needs division
  math24-gen find --technique overshoot --level easy,medium
  math24-gen find --unsolvable --with 8,8
  math24-gen find --size 3 --ops add-sub --target 10-20 --format csv";

/// List the puzzles that fit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The numbers to make, or ranges of them, set apart by commas [default: 24]
    #[arg(long, value_name = "N|A-B", value_delimiter = ',', allow_hyphen_values = true)]
    target: Vec<Targets>,
    #[command(flatten)]
    filters: FilterArgs,
    /// List the hands that have no solution instead
    #[arg(long, conflicts_with_all = ["level", "solutions", "needs", "why", "technique"])]
    unsolvable: bool,
    /// The order [default: by hand, then by target]
    #[arg(long, value_name = "KEY", value_parser = choices(SORTS))]
    sort: Option<Sort>,
    /// The easiest, or the fewest solutions, first
    #[arg(long, requires = "sort")]
    reverse: bool,
    /// Stop after this many
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Text is a hand file; the others have the fields of export
    #[arg(long, default_value = "text", value_parser = choices(FORMATS))]
    format: ExportFormat,
    /// Where to write [default: standard output]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    house: HouseArgs,
}

const SORTS: Choices<Sort> =
    &[(Sort::Seconds, "seconds", "The hardest first"), (Sort::Solutions, "solutions", "The most solutions first")];
const FORMATS: Choices<ExportFormat> =
    &[(ExportFormat::Text, "text", ""), (ExportFormat::Jsonl, "jsonl|json", ""), (ExportFormat::Csv, "csv", "")];

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let query = self.filters.query(self.house.house(None), &self.target)?;
        let solvability = match &query.solutions {
            _ if self.unsolvable => Solvability::Unsolvable,
            Some(counts) if counts.contains(&0) => Solvability::Either,
            _ => Solvability::Solvable,
        };
        let query = Query { solvability, sort: self.sort, reverse: self.reverse, limit: self.limit, ..query };
        match query_args::write(context, &query, self.format, self.out.as_deref())? {
            0 => terminal::notice("No puzzle fits."),
            rows => terminal::notice(format_args!("Puzzles listed: {rows}")),
        }
        Ok(Status::Done)
    }
}
