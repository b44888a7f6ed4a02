//! Fits the difficulty model to players' median times for 24, and says how well it predicts hands it has not seen.
//!
//!     cargo run --release --no-default-features --example fit-difficulty -- TIMES.csv
//!
//! The CSV has the columns `hand` (such as `1 1 4 6`) and `median_seconds`. The fit minimises a robust loss on the
//! logarithm of the search time, with a small ridge penalty. `--write data/difficulty-weights.txt` stores the weights.

mod fit;
mod sample;
mod score;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Parser;
use math24_core::solver::difficulty::{Difficulty, Feature, Level, Weights};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use sample::Sample;

const FOLDS: usize = 10;
const REPEATS: u64 = 5;

const HEADER: &str = "\
# Weights of the difficulty model (docs/solutions.md), fitted to the median times of 4nums.com's players.
# Written by examples/fit-difficulty. A higher weight means harder.

";

/// Fits the difficulty model, and prints its cross-validated accuracy
#[derive(Parser)]
struct Options {
    /// A CSV file with the columns `hand` and `median_seconds`
    times: PathBuf,
    /// Write the weights here instead of printing them; the programs compile in data/difficulty-weights.txt
    #[arg(long, value_name = "PATH")]
    write: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let samples = std::fs::File::open(&options.times)
        .map_err(anyhow::Error::from)
        .and_then(sample::read)
        .with_context(|| format!("cannot read {}", options.times.display()))?;
    let fewest = 2 * Feature::COUNT;
    ensure!(samples.len() >= fewest, "a fit takes at least {fewest} hands, and the file has {}", samples.len());

    let measured: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
    let spearman = |predicted: &[Difficulty]| {
        score::spearman(&predicted.iter().map(|difficulty| difficulty.seconds()).collect::<Vec<_>>(), &measured)
    };
    let predict_all = |weights: &Weights| samples.iter().map(|sample| sample.predict(weights)).collect::<Vec<_>>();
    let weights = fit::fit(&samples.iter().collect::<Vec<_>>());
    let repeats: Vec<_> = (0..REPEATS).into_par_iter().map(|seed| cross_validate(&samples, seed)).collect();
    let figures: Vec<f64> = repeats.iter().map(|predicted| spearman(predicted)).collect();
    let mean = figures.iter().sum::<f64>() / figures.len() as f64;

    println!("{} hands, {} weights", samples.len(), Feature::COUNT);
    println!("Spearman, cross-validated:      {mean:.3} ({FOLDS} folds; the repeats gave {figures:.3?})");
    println!("Spearman, fitted to all hands:  {:.3}", spearman(&predict_all(&weights)));
    println!("Spearman, compiled-in weights:  {:.3}", spearman(&predict_all(Weights::fitted())));
    print_calibration(&repeats[0], &measured);
    match options.write {
        Some(path) => std::fs::write(&path, format!("{HEADER}{weights}"))
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => print!("\n{weights}"),
    }
    Ok(())
}

/// Predicts each hand by weights that were fitted, from scratch, without it.
fn cross_validate(samples: &[Sample], seed: u64) -> Vec<Difficulty> {
    let mut folds: Vec<usize> = (0..samples.len()).map(|index| index % FOLDS).collect();
    folds.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    let fit_without = |left_out: usize| {
        let kept = samples.iter().zip(&folds).filter(|(_, fold)| **fold != left_out);
        fit::fit(&kept.map(|(sample, _)| sample).collect::<Vec<_>>())
    };
    let weights: Vec<Weights> = (0..FOLDS).map(fit_without).collect();
    samples.iter().zip(&folds).map(|(sample, &fold)| sample.predict(&weights[fold])).collect()
}

fn print_calibration(predicted: &[Difficulty], measured: &[f64]) {
    let pairs = || predicted.iter().zip(measured);
    let error = score::median(pairs().map(|(guess, truth)| (guess.seconds() / truth - 1.0).abs()));
    println!("\nOn unseen hands the median error is {:.0}%. By predicted level:", 100.0 * error);
    println!("level   hands  median predicted  median measured  measured as easy, medium, hard, expert");
    for level in Level::ALL {
        let group = || pairs().filter(|(guess, _)| guess.level() == level);
        let measured_level = |seconds: f64| Difficulty::from_hundredths((seconds * 100.0).round() as u32).level();
        let counts = Level::ALL.map(|level| group().filter(|(_, truth)| measured_level(**truth) == level).count());
        let guess = score::median(group().map(|(guess, _)| guess.seconds()));
        let truth = score::median(group().map(|(_, truth)| *truth));
        println!("{level:<7}{:>6}{guess:>16.1} s{truth:>15.1} s  {counts:?}", group().count());
    }
}
