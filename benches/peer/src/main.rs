//! Runs Math24 and its peer in turn, checks their answers, and prints the ratios. See benches/compare.sh.

mod deals;
mod hands;
mod measure;
mod peer;

use std::fmt::Write;
use std::fs;

use anyhow::{Result, bail, ensure};
use measure::{Bench, in_turn, report};
use rand::seq::IndexedRandom;

const HANDS: usize = 100_000;
const LINES: usize = 1_000_000;

type Row = fn(&Bench) -> Result<()>;

/// `build-db` is first, while this process is small: a child's peak memory counts what it was forked with.
const ROWS: [(&str, Row); 12] = [
    ("build-db", build_db),
    ("cards", cards),
    ("numbers", numbers),
    ("export", export),
    ("six", six_numbers),
    ("solve", stored_hand),
    ("lines", million_hands),
    ("check", million_answers),
    ("boards", deals::boards),
    ("unwinnable", deals::unwinnable),
    ("deals", deals::hands),
    ("lessons", deals::lessons),
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (program, wanted) = match &args[..] {
        [mode] if mode == "peer-census" => return peer::census(),
        [mode, file] if mode == "peer-batch" => return peer::batch(file),
        [program, wanted @ ..] => (fs::canonicalize(program)?, wanted),
        [] => bail!("give the path of a release build of math24-gen"),
    };
    let names = ROWS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        bail!("there is no row {unknown}; the rows are {}", names.join(", "));
    }
    let folder = tempfile::tempdir()?;
    let bench = Bench { program, folder: folder.path().into() };
    bench.ours("build-db")?;
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|other| other == name);
    ROWS.iter().filter(|(name, _)| is_wanted(name)).try_for_each(|(_, row)| row(&bench))
}

fn report_ratio(work: &str, [ours, theirs]: [f64; 2], goal: f64) {
    let figures = format!("{ours:.0} ms, peer {theirs:.0} ms: {:.2}× as fast", theirs / ours);
    report(work, figures, &format!("≥ {goal}×"), theirs / ours >= goal);
}

/// The peer now and then misses a solvable hand. Otherwise the two must agree on which lines are solvable.
fn batch(bench: &Bench, work: &str, lines: String, rounds: usize, goal: f64, flags: &str) -> Result<()> {
    bench.write("hands.txt", lines)?;
    let times = in_turn(rounds, || {
        let ours = bench.ours(&format!("batch hands.txt --all --format jsonl --threads 1 {flags}"))?;
        let solvable = bench.lines_holding("\"solvable\":true")?;
        let theirs = bench.peer("peer-batch hands.txt")?;
        let solved = bench.lines_holding("\t")?;
        let differing = Vec::from_iter(solvable.iter().zip(&solved).filter(|(ours, theirs)| ours != theirs));
        ensure!(solvable.len() == solved.len() && solvable.contains(&true), "{work}: lines are missing");
        ensure!(differing.len() <= solved.len() / 1000 && differing.iter().all(|(ours, _)| **ours), "{work} is wrong");
        Ok([ours.cpu, theirs.cpu])
    })?;
    report_ratio(work, times, goal);
    Ok(())
}

fn cards(bench: &Bench) -> Result<()> {
    batch(bench, "batch --all, four cards", hands::random(&[4], 13).take(HANDS).collect(), 5, 10.0, "")
}

fn numbers(bench: &Bench) -> Result<()> {
    let lines = hands::random(&[3, 4], 100).take(HANDS).collect();
    batch(bench, "batch --all, 3 or 4 numbers to 100", lines, 5, 4.0, "--size any")
}

fn six_numbers(bench: &Bench) -> Result<()> {
    batch(bench, "batch --all, six numbers", include_str!("../../six-numbers.txt").into(), 7, 9.0, "--size 6 --no-db")
}

fn peer_census(bench: &Bench) -> Result<measure::Ran> {
    let ran = bench.peer("peer-census")?;
    ensure!(bench.count("")? == 172_815);
    Ok(ran)
}

fn export(bench: &Bench) -> Result<()> {
    let times = in_turn(11, || {
        let ours = bench.ours("export --format csv --threads 1")?;
        let rows = bench.read("stdout")?;
        let solutions = rows.lines().skip(1).filter_map(|row| row.split(',').nth(4));
        ensure!(solutions.flat_map(|cell| cell.split("; ")).count() == 176_363);
        Ok([ours.cpu, peer_census(bench)?.cpu])
    })?;
    report_ratio("export --format csv", times, 1.0);
    Ok(())
}

/// On two cores, so by the clock.
fn build_db(bench: &Bench) -> Result<()> {
    let mut memory = 0.0;
    let [wall, cpu, theirs] = in_turn(11, || {
        let built = bench.ours("build-db --threads 2")?;
        ensure!(bench.count("92368")? == 1);
        memory = built.peak_megabytes.max(memory);
        Ok([built.wall, built.cpu, peer_census(bench)?.cpu])
    })?;
    let size = fs::metadata(bench.folder.join("solutions.db"))?.len() as f64 / 1e6;
    let figures = format!("{wall:.0} ms ({cpu:.0} of CPU), peer {theirs:.0} ms: {:.1}× as long", wall / theirs);
    report("build-db, 2 cores", figures, "≤ 5×", wall / theirs <= 5.0);
    report("  file", format!("{size:.1} MB"), "≤ 16 MB", size <= 16.0);
    report("  memory", format!("{memory:.0} MB"), "≤ 150 MB", memory <= 150.0);
    Ok(())
}

fn stored_hand(bench: &Bench) -> Result<()> {
    let [solving, version] = in_turn(301, || {
        let solving = bench.ours("solve 3 3 8 8")?;
        ensure!(bench.count("8/(3-8/3)")? == 1);
        Ok([solving.cpu, bench.ours("--version")?.cpu])
    })?;
    let figures = format!("{solving:.2} ms, --version {version:.2} ms: {:.2}× as long", solving / version);
    report("solve of a stored hand", figures, "≤ 2×", solving / version <= 2.0);
    Ok(())
}

/// Writes a million lines about random hands, each with a solution for 24 if it has one. Says how many have.
fn write_million(
    bench: &Bench,
    write: impl Fn(&mut String, [u32; 4], Option<&str>) -> std::fmt::Result,
) -> Result<usize> {
    bench.ours("export --target 24 --unsolvable --format csv")?;
    let rows = bench.read("stdout")?;
    let easiest = rows.lines().skip(1).map(|row| row.split(',').nth(4)?.split(';').next().filter(|it| !it.is_empty()));
    let hands = Vec::from_iter(hands::all().into_iter().zip(easiest));
    ensure!(hands.iter().filter(|(_, solution)| solution.is_some()).count() == 1362);
    let (mut rng, mut text, mut solvable) = (hands::seeded(), String::new(), 0);
    for &([a, b, c, d], solution) in (0..LINES).filter_map(|_| hands.choose(&mut rng)) {
        solvable += usize::from(solution.is_some());
        write(&mut text, [c, a, d, b], solution)?;
    }
    bench.write("million.txt", text).map(|()| solvable)
}

/// On two cores, so by the clock.
fn time_million(bench: &Bench, args: &str, positive: &str, solvable: usize) -> Result<()> {
    let [wall, cpu] = in_turn(5, || bench.ours(&format!("{args} --threads 2")).map(|ran| [ran.wall, ran.cpu]))?;
    ensure!(bench.count(positive)? == solvable, "{args} gave wrong answers");
    report(args, format!("{wall:.0} ms ({cpu:.0} of CPU)"), "≤ 1000 ms", wall <= 1e3);
    Ok(())
}

fn million_hands(bench: &Bench) -> Result<()> {
    let solvable = write_million(bench, |text, [a, b, c, d], _| writeln!(text, "{a} {b} {c} {d}"))?;
    time_million(bench, "batch million.txt --out -", "+\t", solvable)?;
    time_million(bench, "batch million.txt --format jsonl", "\"solvable\":true", solvable)
}

fn million_answers(bench: &Bench) -> Result<()> {
    let solvable = write_million(bench, |text, [a, b, c, d], solution| {
        let answer = solution.map_or_else(|| format!("({a}+{b})*{c}/{d}"), String::from);
        writeln!(text, r#"{{"cards": [{a}, {b}, {c}, {d}], "target": 24, "answer": "{answer}"}}"#)
    })?;
    time_million(bench, "check --file million.txt", "\"correct\"", solvable)
}
