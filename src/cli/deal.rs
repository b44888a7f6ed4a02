//! `deal`

use std::io::Write;

use clap::ValueEnum;
use serde::Serialize;

use super::{Context, Status, parse_rank, terminal};
use crate::game::{BoardDeal, Deal, Dealer, ParallelDealer, Puzzle, RewindDealer};
use crate::math::{Expr, HouseRules, Rank, Ranks, Target};
use crate::solver::Level;

const EXAMPLES: &str = "\
Examples:
  math24-gen deal --level hard
  math24-gen deal --count 20 --max-card 10 --seed 7 --format jsonl
  math24-gen deal --mode rewind --level expert";

/// Deal solvable puzzles, as the game does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The kind of puzzle
    #[arg(long, value_enum, default_value_t)]
    mode: Mode,
    /// easy, medium, hard or expert [default: any]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// The highest card in the deck
    #[arg(long, value_name = "N", default_value = "13", value_parser = parse_rank)]
    max_card: Rank,
    /// The number to make [default: 24, or any from 1 to 100 in rewind]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<Target>,
    /// How many puzzles; no classic hand comes again until all of its level have been dealt
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed deals the same puzzles, within one release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Text keeps the solutions secret; JSON Lines has them
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Mode {
    /// Four cards
    #[default]
    Classic,
    /// Parallel worlds: two hands, won by the same merges
    Parallel,
    /// Time rewind: a target that needs a rewind
    Rewind,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    #[value(alias = "json")]
    Jsonl,
}

#[derive(Serialize)]
struct ClassicJson<'a> {
    id: Puzzle,
    cards: Ranks,
    target: Target,
    level: Level,
    seconds: f64,
    solution: &'a Expr,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let target = self.target.unwrap_or_default();
        anyhow::ensure!(target.get() > 0, "only hands with a target from 1 up have a level, and can be dealt");
        let library = context.library()?;
        let seed = self.seed.unwrap_or_else(rand::random);
        terminal::print(|out| {
            match self.mode {
                Mode::Classic => {
                    let mut dealer =
                        Dealer::new(HouseRules { targets: target.into(), ..HouseRules::up_to(self.max_card) }, seed);
                    for _ in 0..self.count {
                        write_classic(out, &dealer.deal(&library, self.level)?, self.format)?;
                    }
                }
                Mode::Parallel => {
                    let mut dealer = ParallelDealer::new(&library, target, self.max_card, seed);
                    for _ in 0..self.count {
                        write_board(out, &dealer.deal(self.level)?, self.format)?;
                    }
                }
                Mode::Rewind => {
                    anyhow::ensure!(target.is_stored(), "Time rewind deals targets from 1 to 100");
                    let mut dealer = RewindDealer::new(self.target, self.max_card, seed);
                    for _ in 0..self.count {
                        write_board(out, &dealer.deal(&library, self.level)?, self.format)?;
                    }
                }
            }
            Ok(Status::Done)
        })
    }
}

fn write_board(out: &mut impl Write, deal: &BoardDeal, format: Format) -> std::io::Result<()> {
    match format {
        Format::Text => writeln!(out, "{}", deal.puzzle),
        Format::Jsonl => terminal::json_line(out, deal),
    }
}

fn write_classic(out: &mut impl Write, deal: &Deal, format: Format) -> std::io::Result<()> {
    let Deal { cards, target, .. } = *deal;
    let Some((difficulty, solution)) = deal.difficulty.zip(deal.solution()) else { return Ok(()) };
    let (id, level, seconds) = (deal.puzzle(), difficulty.level(), difficulty.seconds());
    match format {
        // A line of a hand file, with the level and the ID as its comment.
        Format::Text if target == Target::CLASSIC => writeln!(out, "{:11}  # {level:6}  {id}", cards.to_string()),
        Format::Text => writeln!(out, "{:11} = {target}  # {level:6}  {id}", cards.to_string()),
        Format::Jsonl => terminal::json_line(out, &ClassicJson { id, cards, target, level, seconds, solution }),
    }
}
