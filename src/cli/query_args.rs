//! The filters that `find` and `export` share.

use std::ops::RangeInclusive;
use std::path::Path;

use clap::ValueEnum;

use super::rule_args::one_of;
use super::terminal::LinesBar;
use super::{Context, parse_rank};
use crate::formats::{ExportFormat, export};
use crate::math::{HouseRules, Targets, as_it_looks, hand_words};
use crate::solver::{Level, Technique, Why};
use crate::store::files::Destination;
use crate::study::{Need, Query};

#[derive(clap::Args)]
#[group(id = "filters")]
pub struct FilterArgs {
    /// Only these levels, set apart by commas: easy, medium, hard, expert
    #[arg(long, value_name = "L", value_delimiter = ',')]
    level: Vec<Level>,
    /// Only puzzles with this many distinct solutions
    #[arg(long, value_name = "N|A-B", value_parser = Query::read_counts)]
    solutions: Option<RangeInclusive<u32>>,
    /// Only hands that hold these cards, such as 8,8 or "A K"
    #[arg(long, value_name = "CARDS", num_args = 1..)]
    with: Vec<String>,
    /// Only puzzles that can't be solved without this
    #[arg(long, value_enum, value_name = "WHAT")]
    needs: Option<Needed>,
    /// Only puzzles whose easiest solution is of these kinds, set apart by commas
    #[arg(long, value_name = "KIND", value_delimiter = ',', value_parser = one_of(&Why::ALL, Why::name))]
    why: Vec<Why>,
    /// Only puzzles that need one of these techniques and no later one, set apart by commas
    #[arg(long, value_name = "T", value_delimiter = ',', value_parser = one_of(&Technique::ALL, Technique::code))]
    technique: Vec<Technique>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Needed {
    /// Adding and subtracting are not enough
    Multiplication,
    /// Nor is multiplying
    Division,
    /// No solution keeps to whole numbers
    #[value(alias = "fractions")]
    Fraction,
}

impl FilterArgs {
    /// `targets` take the place of those of `house`, if there are any.
    pub fn query(self, house: HouseRules, targets: &[Targets]) -> anyhow::Result<Query> {
        let typed = self.with.join(" ");
        let read = |word| parse_rank(word).map_err(|cause| anyhow::anyhow!("--with {word:?}: {cause}"));
        let with = hand_words(&as_it_looks(&typed)).map(read).collect::<anyhow::Result<_>>()?;
        let needs = self.needs.map(|needed| match needed {
            Needed::Multiplication => Need::Multiplication,
            Needed::Division => Need::Division,
            Needed::Fraction => Need::Fraction,
        });
        let mut query =
            Query { levels: self.level, solutions: self.solutions, with, needs, kinds: self.why, ..Query::new(house) };
        query.techniques = self.technique;
        if !targets.is_empty() {
            query.targets = targets.iter().flat_map(|range| range.iter()).collect();
        }
        Ok(query)
    }
}

/// Returns the number of rows.
pub fn write(context: &Context, query: &Query, format: ExportFormat, out: Option<&Path>) -> anyhow::Result<u64> {
    let destination = out.map_or(Destination::StandardOutput, Destination::named);
    let library = context.library()?;
    let bar = LinesBar::new("Solving", &destination);
    Ok(destination.fill(|output| export(query, &library, format, output, &mut |progress| bar.show(progress)))?)
}
