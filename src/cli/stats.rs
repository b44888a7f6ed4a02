//! `stats`

use std::io::{self, Write};

use super::{Context, Status, TextOrJson, chart, parse_rank, terminal};
use crate::math::{Rank, Target};
use crate::store::statistics::{RewindStatistics, Statistics};

/// Show statistics of the solvable hands
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  math24-gen stats\n  math24-gen stats --target 36 --max-card 10 --format json")]
pub struct Args {
    /// The number to make
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    target: Target,
    /// The highest card in the deck
    #[arg(long, value_name = "N", default_value = "13", value_parser = parse_rank)]
    max_card: Rank,
    /// Text with bar charts, or one line of JSON
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let statistics = context.library()?.statistics(self.target, self.max_card);
        terminal::print(|out| {
            match self.format {
                TextOrJson::Text => write_text(out, &statistics)?,
                TextOrJson::Json => terminal::json_line(out, &statistics)?,
            }
            Ok(Status::Done)
        })
    }
}

fn write_text(out: &mut impl Write, stats: &Statistics) -> io::Result<()> {
    writeln!(out, "Target {}, cards 1 to {}", stats.target, stats.max_card)?;
    writeln!(
        out,
        "  Solvable hands      {} of {} ({:.2}%)",
        stats.solvable,
        stats.hands,
        100.0 * stats.solvable_share
    )?;
    let (deck, chance) = (4 * stats.max_card.get(), 100.0 * stats.deal_probability);
    writeln!(
        out,
        "  Solvable deals      {} of {} from a deck of {deck} ({chance:.2}%)",
        stats.solvable_deals, stats.deals
    )?;
    writeln!(out, "  Distinct solutions  {}", stats.solutions)?;
    writeln!(out, "  Need a fraction     {}", stats.needs_fractions)?;

    chart::bars(out, "Hands by level", stats.by_level.iter().map(|(level, &hands)| (level, hands)))?;
    chart::bars(out, "Hands by the reason for their level", stats.by_why.iter().map(|(why, &hands)| (why, hands)))?;
    chart::bars(
        out,
        "Hands by number of solutions",
        stats.by_solution_count.iter().map(|row| (row.solutions, row.hands)),
    )?;
    chart::bars(
        out,
        "Hands with most solutions",
        stats.most_solutions.iter().map(|row| (row.cards, row.solutions as usize)),
    )?;
    if !stats.fraction_hands.is_empty() {
        writeln!(out, "\nHands that need a fraction")?;
    }
    for row in stats.fraction_hands.chunks(5) {
        let cells: Vec<String> = row.iter().map(|cards| format!("{:13}", cards.to_string())).collect();
        writeln!(out, "  {}", cells.join(" ").trim_end())?;
    }
    chart::bars(out, "Solvable hands by target", stats.by_target.iter().map(|row| (row.target, row.solvable)))?;
    write_rewind(out, stats.target, &stats.rewind)
}

fn write_rewind(out: &mut impl Write, target: Target, rewind: &RewindStatistics) -> io::Result<()> {
    writeln!(out, "\nWhat one rewind adds, with one protected card and targets 1 to 100")?;
    writeln!(out, "  Unsolvable hands and targets  {}", rewind.unsolvable)?;
    writeln!(out, "  Won with a rewind             {}", rewind.rescued)?;
    if let Some(hands) = rewind.rescued_for_target {
        writeln!(out, "  {:28}  {hands}", format!("Of those, for {target}"))?;
    }
    writeln!(out, "  Rewind puzzles                {}", rewind.puzzles)?;
    chart::bars(
        out,
        "Rewind puzzles by fewest merges",
        rewind.by_merges.iter().map(|(merges, &count)| (merges, count)),
    )?;
    chart::bars(out, "Rewind puzzles by level", rewind.by_level.iter().map(|(level, &count)| (level, count)))
}
