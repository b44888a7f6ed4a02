//! `worksheet`

use std::path::PathBuf;

use clap::ValueEnum;

use super::rule_args::HouseArgs;
use super::{Context, Status, terminal};
use crate::files::Destination;
use crate::files::worksheet::{Pages, Paper, Worksheet};
use crate::math::Targets;
use crate::solver::Level;
use crate::words::Language;

const EXAMPLES: &str = "\
Examples:
  math24-gen worksheet --out week3.pdf --level easy --max-card 10
  math24-gen worksheet --out sums.pdf --preset first-sums --steps
  math24-gen worksheet --out class.pdf --level medium --copies 30 --paper letter
  math24-gen worksheet --out 3b.pdf --lang zh --count 12 --title \"Class 3B\"";

/// Make printable sheets with an answer key, as a PDF
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to write; - is standard output
    #[arg(long, value_name = "F.pdf")]
    out: PathBuf,
    /// easy, medium, hard or expert [default: mixed]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Hands on each sheet; up to 12 fit on one page
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    /// How many different sheets of equal difficulty
    #[arg(long, value_name = "N", default_value_t = 1)]
    copies: usize,
    /// The number to make, or a range to deal it from [default: 24]
    #[arg(long, value_name = "N|A-B", allow_hyphen_values = true)]
    target: Option<Targets>,
    /// Write the key's solutions in steps
    #[arg(long)]
    steps: bool,
    /// The size of the pages
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: PaperName,
    /// The language of the sheets
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    lang: Language,
    /// A heading in place of "Make 24"
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The set number at the foot of a page makes the same sheets again, within one release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    house: HouseArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum PaperName {
    #[default]
    A4,
    Letter,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let Args { level, count, copies, steps, title, lang: language, .. } = self;
        let house = self.house.for_dealing(self.target)?;
        let paper = match self.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        };
        let seed = self.seed.unwrap_or_else(|| Worksheet::short_seed(rand::random()));
        let worksheet = Worksheet { level, count, copies, house, steps, paper, language, title, seed };
        let Pages { sheets, key } = worksheet.write(&Destination::named(&self.out), &context.library()?)?;
        let (path, pages, first) = (self.out.display(), sheets + key, sheets + 1);
        terminal::notice(format_args!(
            "Wrote {path}: set {seed}, {pages} pages. The answer key starts on page {first}."
        ));
        Ok(Status::Done)
    }
}
