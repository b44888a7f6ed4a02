//! Every four-card hand and its solutions, as a data set.

use std::io;

use rayon::prelude::*;
use serde::Serialize;

use super::report::write_json_line;
use super::{Cell, Csv, Destination, FileError, Progress};
use crate::math::{Cards, Expr, Rank, Target};
use crate::solver::{Level, Solved};

/// About how many rows are made at once.
const ROWS_PER_WAVE: usize = 8192;

#[derive(Clone, Debug)]
pub struct Export {
    pub targets: Vec<Target>,
    /// The levels to keep; all if empty.
    pub levels: Vec<Level>,
    /// Whether rows without a solution are written too.
    pub unsolvable: bool,
    pub split: Option<Split>,
    pub format: ExportFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Csv,
    Jsonl,
}

/// Divides the 1820 sorted hands, so that a hand is on one side with all its targets.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// From 0 to 1.
    pub test_share: f64,
    pub seed: u64,
    /// The side to write; both if none.
    pub only: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Train,
    Test,
}

impl Side {
    fn name(self) -> &'static str {
        match self {
            Side::Train => "train",
            Side::Test => "test",
        }
    }
}

/// The finishing step of SplitMix64. Published splits must outlive any release, so no crate's generator decides them.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

impl Split {
    /// The hands of the sides asked for, in ascending order.
    fn hands(self) -> Vec<(Cards, Option<Side>)> {
        let mut hands: Vec<_> = Cards::all(Rank::KING).map(|cards| (cards, Some(Side::Train))).collect();
        let code = |cards: Cards| cards.numbers().iter().fold(0, |code, &number| code << 4 | u64::from(number));
        hands.sort_by_key(|&(cards, _)| scramble(scramble(self.seed) ^ code(cards)));
        let tested = (hands.len() as f64 * self.test_share).round() as usize;
        hands.iter_mut().take(tested).for_each(|(_, side)| *side = Some(Side::Test));
        hands.retain(|&(_, side)| self.only.is_none() || self.only == side);
        hands.sort_by_key(|&(cards, _)| cards);
        hands
    }
}

#[derive(Serialize)]
struct Row<'a> {
    cards: Cards,
    target: Target,
    solvable: bool,
    solution_count: usize,
    solutions: &'a [Expr],
    /// Of the first solution.
    steps: Vec<String>,
    needs_fractions: bool,
    seconds: Option<f64>,
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    split: Option<&'static str>,
}

impl Export {
    /// Writes the rows by hand and then by target, and returns their number. `solve` gives all the solutions.
    pub fn run(
        &self,
        destination: &Destination,
        solve: impl Fn(&[(Cards, Target)]) -> Vec<Solved>,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<u64, FileError> {
        let hands = match self.split {
            Some(split) => split.hands(),
            None => Cards::all(Rank::KING).map(|cards| (cards, None)).collect(),
        };
        let mut output = destination.open()?;
        if self.format == ExportFormat::Csv {
            let names = "cards,target,solvable,solution_count,solutions,steps,needs_fractions,seconds,level";
            let split = if self.split.is_some() { ",split" } else { "" };
            output.write(&Csv::with_header(&format!("{names}{split}")).into_bytes())?;
        }
        let (mut rows, mut done) = (0, 0);
        let targets = self.targets.len().max(1);
        for wave in hands.chunks(ROWS_PER_WAVE.div_ceil(targets)) {
            let puzzles = wave.iter().flat_map(|&(cards, _)| self.targets.iter().map(move |&target| (cards, target)));
            let solved = solve(&puzzles.collect::<Vec<_>>());
            let by_hand = wave.par_iter().zip(solved.par_chunks(targets));
            for printed in by_hand.map(|(&(cards, side), solved)| self.print(cards, side, solved)).collect::<Vec<_>>() {
                rows += printed.as_ref().map_or(0, |text| memchr::memchr_iter(b'\n', text).count() as u64);
                output.write_printed(printed)?;
            }
            done += wave.len();
            on_progress(Progress { lines: rows, share: Some(done as f64 / hands.len() as f64) });
        }
        output.finish().map(|_| rows)
    }

    fn keeps(&self, solved: &Solved) -> bool {
        if !solved.is_solvable() {
            return self.unsolvable;
        }
        self.levels.is_empty() || solved.difficulty.is_some_and(|rating| self.levels.contains(&rating.level()))
    }

    fn print(&self, cards: Cards, side: Option<Side>, solved: &[Solved]) -> io::Result<Vec<u8>> {
        let (mut out, mut table) = (Vec::new(), Csv::default());
        for (&target, solved) in self.targets.iter().zip(solved).filter(|(_, solved)| self.keeps(solved)) {
            let steps = solved.solutions.first().map(Expr::steps).transpose().map_err(io::Error::other)?;
            let row = Row {
                cards,
                target,
                solvable: solved.is_solvable(),
                solution_count: solved.solutions.len(),
                solutions: &solved.solutions,
                steps: steps.iter().flatten().map(ToString::to_string).collect(),
                needs_fractions: solved.needs_fractions,
                seconds: solved.difficulty.map(|rating| rating.seconds()),
                level: solved.difficulty.map(|rating| rating.level()),
                split: side.map(Side::name),
            };
            match self.format {
                ExportFormat::Jsonl => write_json_line(&mut out, &row)?,
                ExportFormat::Csv => row.write_csv(&mut table),
            }
        }
        Ok(if self.format == ExportFormat::Csv { table.into_bytes() } else { out })
    }
}

impl Row<'_> {
    fn write_csv(&self, table: &mut Csv) {
        let solutions = Vec::from_iter(self.solutions.iter().map(Expr::to_string)).join("; ");
        let Row { cards, target, solvable, solution_count, needs_fractions, .. } = self;
        let steps = self.steps.join("; ");
        let values: [&dyn std::fmt::Display; _] =
            [cards, target, solvable, solution_count, &solutions, &steps, needs_fractions];
        let rating = [Cell::optional(&self.seconds), Cell::optional(&self.level)];
        table.row(values.map(Cell::Value).into_iter().chain(rating).chain(self.split.map(Cell::Text)));
    }
}
