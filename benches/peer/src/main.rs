//! Runs Math24 and its peer in turn, checks their answers, and prints the ratios. See benches/compare.sh.

mod measure;
mod peer;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use math24::math::{Cards, Rank};
use math24::solver::four::{HandSolver, Spelling};
use math24::{Hand, Target, Value, Want, solve};
use measure::{in_turn, lines_with, milliseconds, process};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const LINES: usize = 1_000_000;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let program = match &args[..] {
        [mode, file] if mode == "peer-batch" => return peer::batch(file),
        [program] => fs::canonicalize(program)?,
        _ => bail!("give the path of a release build of math24-gen"),
    };
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    // First, while this process is small: a child's peak memory counts what it was forked with.
    build_db(&program, folder)?;
    census()?;
    six_numbers(&program, folder)?;
    slowest_single_solution()?;
    stored_hand(&program, folder)?;
    long_files(&program, folder)
}

fn report(work: &str, figures: String, goal: &str, holds: bool) {
    println!("{work:34} {figures:58} goal {goal:12} {}", if holds { "holds" } else { "MISSED" });
}

fn census() -> Result<()> {
    let (mut text, mut their_count) = (Vec::new(), 0);
    let [listed, ranked, theirs] = in_turn(21, || {
        let listed = our_census(&mut text, |solver, cards, text| {
            solver.list(cards, 1..=100).for_each(|(_, solution)| print_line(solution, text));
        })?;
        let ranked = our_census(&mut text, |solver, cards, text| {
            let solutions = solver.solve(cards, 1..=100).flat_map(|puzzle| puzzle.solutions);
            solutions.for_each(|&solution| print_line(solution, text));
        })?;
        text.clear();
        let theirs;
        (theirs, their_count) = milliseconds(|| peer::census(Some(&mut text)));
        Ok([listed, ranked, theirs])
    })?;
    let figures = format!("{listed:.1} ms, peer {theirs:.1} ms ({their_count} solutions): {:.1}×", theirs / listed);
    report("1820 hands × 100 targets", figures, "≥ 3×", theirs / listed >= 3.0);
    println!("{:34} {ranked:.1} ms: {:.1}×, though the peer does neither", "  also ordered and rated", theirs / ranked);
    Ok(())
}

fn our_census(text: &mut Vec<u8>, print_hand: impl Fn(&mut HandSolver, Cards, &mut Vec<u8>)) -> Result<f64> {
    text.clear();
    let (time, ()) = milliseconds(|| {
        let mut solver = HandSolver::default();
        Cards::all(Rank::KING).for_each(|cards| print_hand(&mut solver, cards, text));
    });
    ensure!(text.iter().filter(|&&byte| byte == b'\n').count() == 176_363);
    Ok(time)
}

fn print_line(solution: Spelling, text: &mut Vec<u8>) {
    solution.append_to(text);
    text.push(b'\n');
}

fn six_numbers(program: &Path, folder: &Path) -> Result<()> {
    fs::write(folder.join("six.txt"), include_str!("../../six-numbers.txt"))?;
    let [ours, theirs] = in_turn(11, || {
        let ours = process(program, "batch six.txt --size 6 --all --no-db --threads 1 --format jsonl --out -", folder)?;
        ensure!(lines_with("\"solutions\"", folder)? == 50);
        let theirs = process(&std::env::current_exe()?, "peer-batch six.txt", folder)?;
        ensure!(lines_with("*", folder)? > 900);
        Ok([ours.milliseconds, theirs.milliseconds])
    })?;
    let figures = format!("{ours:.1} ms, peer {theirs:.1} ms: {:.1}×", theirs / ours);
    report("50 six-number hands, all solutions", figures, "≥ 5×", theirs / ours >= 5.0);
    Ok(())
}

/// Small numbers and the target 0 give the most ways; large ones, the widest arithmetic.
fn slowest_single_solution() -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    let mut slowest = (0.0, String::new());
    for _ in 0..3000 {
        let tops = [[2, 8], [8, 13], [13, 100], [2, 1_000_000], [1_000_000; 2]][rng.random_range(0..5)];
        let numbers = [0; 6].map(|_| {
            let top = tops[rng.random_range(0..2)];
            rng.random_range(0..=top)
        });
        let reach = [0, 1, 30, 1000, 1_000_000_000][rng.random_range(0..5)];
        let (hand, target) = (Hand::new(&numbers)?, Target::new(rng.random_range(-reach..=reach))?);
        let [time] = in_turn(3, || {
            let (time, solved) = milliseconds(|| solve(hand, target, Want::One));
            ensure!(solved.solutions.iter().all(|solution| solution.value() == Ok(Value::from(target))));
            Ok([time])
        })?;
        if time > slowest.0 {
            slowest = (time, format!("{hand} = {target}"));
        }
    }
    report(
        "One solution, slowest of 3000",
        format!("{:.2} ms, for {}", slowest.0, slowest.1),
        "< 5 ms",
        slowest.0 < 5.0,
    );
    Ok(())
}

fn build_db(program: &Path, folder: &Path) -> Result<()> {
    let mut text = Vec::new();
    let [ours, memory, bare, printed] = in_turn(11, || {
        let built = process(program, "build-db --threads 2", folder)?;
        ensure!(lines_with("92368", folder)? == 1);
        text.clear();
        let [bare, printed] = [None, Some(&mut text)].map(|text| milliseconds(|| peer::census(text)).0);
        Ok([built.milliseconds, built.peak_megabytes, bare, printed])
    })?;
    let size = fs::metadata(folder.join("solutions.db"))?.len() as f64 / 1e6;
    let figures = format!("{ours:.0} ms, peer's bare enumeration {bare:.1} ms: {:.1}×", ours / bare);
    report("build-db, time", figures, "≤ 10×", ours / bare <= 10.0);
    println!("{:34} {printed:.1} ms: {:.1}×", "  against the peer, printing", ours / printed);
    report("build-db, file", format!("{size:.1} MB"), "≤ 16 MB", size <= 16.0);
    report("build-db, memory", format!("{memory:.0} MB"), "≤ 150 MB", memory <= 150.0);
    Ok(())
}

fn stored_hand(program: &Path, folder: &Path) -> Result<()> {
    let [solving, version] = in_turn(301, || {
        let solving = process(program, "solve 3 3 8 8", folder)?;
        ensure!(lines_with("8/(3-8/3)", folder)? == 1);
        Ok([solving.milliseconds, process(program, "--version", folder)?.milliseconds])
    })?;
    let figures = format!("{solving:.2} ms, --version {version:.2} ms: {:.2}×", solving / version);
    report("solve of a stored hand", figures, "≤ 2×", solving / version <= 2.0);
    Ok(())
}

fn long_files(program: &Path, folder: &Path) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    let solutions: Vec<_> = Cards::all(Rank::KING)
        .map(|cards| (cards.numbers(), solve(cards.into(), Target::CLASSIC, Want::One).solutions.pop()))
        .collect();
    let (mut hands, mut answers, mut solvable) = (String::new(), String::new(), 0);
    for ([a, b, c, d], solution) in (0..LINES).filter_map(|_| solutions.choose(&mut rng)) {
        solvable += usize::from(solution.is_some());
        let answer = solution.as_ref().map_or_else(|| format!("({a}+{b})*{c}/{d}"), ToString::to_string);
        writeln!(hands, "{c} {a} {d} {b}")?;
        writeln!(answers, r#"{{"cards": [{c}, {a}, {d}, {b}], "target": 24, "answer": "{answer}"}}"#)?;
    }
    fs::write(folder.join("hands.txt"), hands)?;
    fs::write(folder.join("answers.jsonl"), answers)?;
    for (work, args, positive) in [
        ("batch, a million lines", "batch hands.txt --out -", "+\t"),
        ("batch --format jsonl", "batch hands.txt --format jsonl --out -", "\"solvable\":true"),
        ("check --file, a million lines", "check --file answers.jsonl", "\"correct\""),
    ] {
        let [time] = in_turn(5, || Ok([process(program, &format!("{args} --threads 2"), folder)?.milliseconds]))?;
        ensure!(lines_with(positive, folder)? == solvable, "{work} gave wrong answers");
        report(work, format!("{time:.0} ms: {:.1} million lines a second", 1e3 / time), "≥ 1 million", time <= 1e3);
    }
    Ok(())
}
