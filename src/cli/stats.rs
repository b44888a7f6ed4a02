//! `stats`

use std::io::{self, IsTerminal};

use super::rule_args::HouseArgs;
use super::stats_text::{self, Section};
use super::{Context, Status, TextOrJson};
use crate::math::{Hand, Targets};
use crate::study::{HandStudy, Statistics};

const EXAMPLES: &str = "\
Examples:
  math24-gen stats
  math24-gen stats --show cards,reach
  math24-gen stats --target 36 --max-card 10 --whole --format json
  math24-gen stats --hand 3 3 8 8";

/// Show statistics of the solvable hands, or of one hand
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number to make [default: 24]; with --hand, a range of them [default: 1-100]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    target: Option<Targets>,
    /// One hand over all targets
    #[arg(long, value_name = "CARDS", num_args = 1.., conflicts_with_all = ["size", "max_card", "show"])]
    hand: Vec<String>,
    /// Only these parts of the text, set apart by commas
    #[arg(long, value_enum, value_name = "PART", value_delimiter = ',')]
    show: Vec<Section>,
    /// All of the text, also on a terminal, which otherwise gets one screenful
    #[arg(long, conflicts_with = "show")]
    all: bool,
    /// Text with bar charts, or one line of JSON
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
    #[command(flatten)]
    house: HouseArgs,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let house = self.house.house(self.target);
        let is_brief = !self.all && self.show.is_empty() && io::stdout().is_terminal();
        if !self.hand.is_empty() {
            let hand: Hand = self.hand.join(" ").parse()?;
            let study = HandStudy::of(hand, self.target.unwrap_or(Targets::STORED), house.rules);
            self.format.print(&study, |out| stats_text::write_hand(out, &study, house.rules, is_brief))?;
            return Ok(Status::Done);
        }
        let targets = house.targets;
        let Some(target) = targets.only() else {
            anyhow::bail!("statistics are for one target, not {targets}; choose one with --target, or use find");
        };
        let stats = Statistics::of(&context.library()?, house, target);
        self.format.print(&stats, |out| {
            if is_brief { stats_text::write_brief(out, &stats) } else { stats_text::write(out, &stats, &self.show) }
        })?;
        Ok(Status::Done)
    }
}
