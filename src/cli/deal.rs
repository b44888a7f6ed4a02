//! `deal`

use std::io::Write;

use clap::ValueEnum;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::choices::one_of;
use super::rule_args::HouseArgs;
use super::{Context, Status, TextOrJsonl, terminal};
use crate::formats::hand_line;
use crate::math::{Expr, Hand, HouseRules, Ranks, Target, Targets};
use crate::puzzle::{BoardDeal, CountdownDeal, Deal, Dealer, LargeTiles, ParallelDealer, Preset, Puzzle, RewindDealer};
use crate::records::PRACTICE_SECONDS;
use crate::solver::{Closest, Level, Technique};

const EXAMPLES: &str = "\
Examples:
  math24-gen deal --level hard
  math24-gen deal --count 20 --max-card 10 --seed 7 --format jsonl
  math24-gen deal --size 3 --ops add-sub --whole --target 1-20
  math24-gen deal --for Mei --count 10
  math24-gen deal --mode rewind --level expert
  math24-gen deal --mode countdown --large 2";

/// Deal puzzles, as the game does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The kind of puzzle
    #[arg(long, value_enum, default_value_t)]
    mode: Mode,
    /// In Countdown, how many of the six tiles are 25, 50, 75 or 100 [default: any]
    #[arg(long, value_name = "0-4")]
    large: Option<LargeTiles>,
    /// easy, medium, hard or expert [default: any]
    #[arg(long, value_name = "L")]
    level: Option<Level>,
    /// Only hands that need this technique, as its lesson deals them
    #[arg(long, value_name = "NAME", value_parser = one_of(&Technique::ALL, Technique::code), conflicts_with = "player")]
    technique: Option<Technique>,
    /// Hands at this player's level, under their house rules unless flags say otherwise
    #[arg(long = "for", value_name = "NAME", conflicts_with = "level")]
    player: Option<String>,
    /// The time in which that player should solve three hands in four [default: 60]
    #[arg(long, value_name = "N", requires = "player", value_parser = clap::value_parser!(u32).range(1..))]
    seconds: Option<u32>,
    /// The number to make, or a range to deal it from [default: 24, or any from 1 to 100 in rewind]
    #[arg(long, value_name = "N|A-B", allow_hyphen_values = true)]
    target: Option<Targets>,
    /// How many puzzles; no classic hand comes again until all of its level have been dealt
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed deals the same puzzles, within one release [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Text keeps the solutions secret; JSON Lines has them
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJsonl,
    #[command(flatten)]
    house: HouseArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Mode {
    /// An ordinary hand
    #[default]
    Classic,
    /// Parallel worlds: two hands, won by the same merges
    Parallel,
    /// Time rewind: a target that needs a rewind
    Rewind,
    /// Countdown: six tiles, and a target that can't always be made
    Countdown,
}

#[derive(Serialize)]
struct ClassicJson<'a> {
    id: Puzzle,
    cards: Ranks,
    target: Target,
    level: Level,
    seconds: f64,
    solution: &'a Expr,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    extrapolated: bool,
}

#[derive(Serialize)]
struct CountdownJson<'a> {
    id: Puzzle,
    cards: Hand,
    target: Target,
    solvable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a Expr>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closest: Option<&'a Closest>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let is_classic = matches!(self.mode, Mode::Classic);
        if matches!(self.mode, Mode::Countdown) {
            let has_choices = self.level.is_some() || self.technique.is_some() || self.player.is_some();
            anyhow::ensure!(
                !has_choices && self.target.is_none() && self.house.house(None) == HouseRules::CLASSIC,
                "Countdown keeps its own rules; it takes only --large, --count, --seed and --format"
            );
        } else {
            anyhow::ensure!(self.large.is_none(), "--large is for --mode countdown");
        }
        if let Some(flag) = self.player.as_ref().map(|_| "--for").or(self.technique.map(|_| "--technique")) {
            anyhow::ensure!(is_classic, "{flag} deals ordinary hands; Parallel worlds and Time rewind take a --level");
        }
        let records = self.player.as_deref().map(|name| context.records(Some(name))).transpose()?;
        let (usual, skill) = records.map(|records| (records.house(), records.account().skill())).unzip();
        let house = self.house.for_dealing(usual.unwrap_or(HouseRules::CLASSIC), self.target)?;
        let (target, max_card) = (house.targets.first(), house.max_card);
        anyhow::ensure!(
            is_classic || house == HouseRules { targets: target.into(), ..HouseRules::up_to(max_card) },
            "Parallel worlds and Time rewind keep the classic rules; they take only --max-card and one --target"
        );
        let library = context.library()?;
        let seed = self.seed.unwrap_or_else(rand::random);
        terminal::print(|out| {
            match self.mode {
                Mode::Classic if let Some(skill) = &skill => {
                    let (mut dealer, mut gentler) = (Dealer::new(house, seed), None);
                    for _ in 0..self.count {
                        let suited = dealer.deal_suited(&library, skill, self.seconds.unwrap_or(PRACTICE_SECONDS))?;
                        write_classic(out, &suited.deal, self.format)?;
                        gentler = suited.gentler;
                    }
                    if let Some(preset) = gentler.map(Preset::name) {
                        terminal::notice(format_args!(
                            "Even the easiest of these hands are hard for this player: try --preset {preset}"
                        ));
                    }
                }
                Mode::Classic => {
                    let mut dealer = Dealer::new(house, seed).needing(self.technique);
                    for _ in 0..self.count {
                        write_classic(out, &dealer.deal(&library, self.level)?, self.format)?;
                    }
                }
                Mode::Parallel => {
                    let mut dealer = ParallelDealer::new(&library, target, max_card, seed);
                    for _ in 0..self.count {
                        write_board(out, &dealer.deal(self.level)?, self.format)?;
                    }
                }
                Mode::Countdown => {
                    let mut rng = ChaCha8Rng::seed_from_u64(seed);
                    for _ in 0..self.count {
                        let large =
                            self.large.or(LargeTiles::ALL.choose(&mut rng).copied()).unwrap_or(LargeTiles::USUAL);
                        write_countdown(out, &CountdownDeal::draw(large, &mut rng), self.format)?;
                    }
                }
                Mode::Rewind => {
                    anyhow::ensure!(target.is_stored(), "Time rewind deals targets from 1 to 100");
                    let mut dealer = RewindDealer::new(self.target.map(Targets::first), max_card, seed);
                    for _ in 0..self.count {
                        write_board(out, &dealer.deal(&library, self.level)?, self.format)?;
                    }
                }
            }
            Ok(Status::Done)
        })
    }
}

fn write_board(out: &mut impl Write, deal: &BoardDeal, format: TextOrJsonl) -> std::io::Result<()> {
    match format {
        TextOrJsonl::Text => writeln!(out, "{}", deal.puzzle),
        TextOrJsonl::Jsonl => terminal::json_line(out, deal),
    }
}

fn write_countdown(out: &mut impl Write, deal: &CountdownDeal, format: TextOrJsonl) -> std::io::Result<()> {
    let id @ Puzzle::Classic { hand: cards, target, .. } = deal.puzzle else { return Ok(()) };
    let solvable = deal.best.distance == 0;
    let (solution, closest) = (solvable.then_some(&deal.best.solution), (!solvable).then_some(&deal.best));
    match format {
        TextOrJsonl::Text => writeln!(out, "{cards} = {target}  # {id}"),
        TextOrJsonl::Jsonl => {
            terminal::json_line(out, &CountdownJson { id, cards, target, solvable, solution, closest })
        }
    }
}

fn write_classic(out: &mut impl Write, deal: &Deal, format: TextOrJsonl) -> std::io::Result<()> {
    let Deal { cards, target, .. } = *deal;
    let Some((difficulty, solution)) = deal.difficulty.zip(deal.solution()) else { return Ok(()) };
    let (id, level, seconds) = (deal.puzzle(), difficulty.level(), difficulty.seconds());
    let extrapolated = difficulty.is_extrapolated();
    let remark = if extrapolated { "  (level extrapolated)" } else { "" };
    match format {
        // A line of a hand file, with the level and the ID as its comment.
        TextOrJsonl::Text => writeln!(out, "{}  # {level:6}  {id}{remark}", hand_line(cards, target)),
        TextOrJsonl::Jsonl => {
            terminal::json_line(out, &ClassicJson { id, cards, target, level, seconds, solution, extrapolated })
        }
    }
}
