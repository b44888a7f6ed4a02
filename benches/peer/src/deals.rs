//! The longest waits for a puzzle.

use anyhow::{Result, ensure};

use crate::measure::{Bench, in_turn, report};

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];
const PRESETS: [&str; 5] = ["first-sums", "times-tables", "school", "classic", "five-cards"];
/// Rules under which some level is rare or absent, or which the database doesn't cover.
const ODD_RULES: [&str; 10] = [
    "--target 1-100 --ops add-sub",
    "--target 1-100 --faces 10 --whole",
    "--target 360",
    "--target 101-999",
    "--target 5000-9999",
    "--size 3 --target 1-100",
    "--size 3 --target 1-10 --ops add-sub",
    "--size 5 --target 1-100 --ops no-div",
    "--size 5 --target 100-999",
    "--size 5 --max-card 6 --whole",
];
const TECHNIQUES: [&str; 8] =
    ["adding", "times-tables", "doubling", "spare-cards", "add-last", "overshoot", "dividing", "fractions"];

pub fn boards(bench: &Bench) -> Result<()> {
    slowest(bench, "Parallel worlds, easy", ["--mode parallel --level easy".into()], 300, 50.0)?;
    slowest(bench, "Parallel worlds, other levels", at_levels(&LEVELS[1..], "--mode parallel"), 50, 50.0)?;
    slowest(bench, "Time rewind", at_levels(&LEVELS, "--mode rewind"), 75, 100.0)
}

pub fn hands(bench: &Bench) -> Result<()> {
    let presets = PRESETS.iter().flat_map(|preset| at_levels(&LEVELS, &format!("--preset {preset}")));
    slowest(bench, "A hand of a preset", presets, 20, 50.0)?;
    slowest(bench, "A hand under odd rules", ODD_RULES.iter().flat_map(|rules| at_levels(&LEVELS, rules)), 5, 50.0)
}

pub fn lessons(bench: &Bench) -> Result<()> {
    let lessons = |preset| TECHNIQUES.map(|technique| format!("--preset {preset} --technique {technique}"));
    slowest(bench, "A hand for a technique", PRESETS.into_iter().flat_map(lessons), 10, 50.0)
}

fn at_levels(levels: &[&str], rules: &str) -> Vec<String> {
    levels.iter().map(|level| format!("{rules} --level {level}")).collect()
}

/// Rules may have no hand of a kind. Finding that out is a wait too, and has its own line.
fn slowest(bench: &Bench, work: &str, kinds: impl IntoIterator<Item = String>, seeds: u32, goal: f64) -> Result<()> {
    let (mut dealt, mut refused) = (Vec::new(), Vec::new());
    for kind in kinds {
        for seed in 0..seeds {
            let args = format!("{kind} --seed {seed}");
            let ran = bench.attempt(&format!("deal {args} --format jsonl --threads 1"))?;
            if !ran.succeeded {
                ensure!(bench.read("stderr")?.contains("no "), "{args}: {}", bench.read("stderr")?);
                refused.push((ran.cpu, args));
                break;
            }
            let asked = kind.split_once("--level ").map_or("", |(_, level)| level);
            ensure!(bench.count(&format!("\"level\":\"{asked}"))? == 1, "{args} dealt something else");
            dealt.push((ran.cpu, args));
        }
    }
    for (work, mut times) in [(work, dealt), ("  finding that there is none", refused)] {
        times.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some((worst, args)) = times.last() else { continue };
        let figures = format!("median {:.0} ms, slowest of {} {worst:.0} ms", times[times.len() / 2].0, times.len());
        report(work, figures, &format!("≤ {goal} ms"), *worst <= goal);
        println!("{:44} deal {args}", "");
    }
    Ok(())
}

pub fn unwinnable(bench: &Bench) -> Result<()> {
    for id in ["r:7-12-8-10:t999983:p2:x2", "r:7-12-8-10:t999983:p2,3:x2", "r:7-12-8-10:t999983:p1,2,3:x2"] {
        let [time] = in_turn(3, || Ok([bench.attempt(&format!("solve --puzzle {id} --threads 1"))?.cpu]))?;
        ensure!(bench.count("No solution")? == 1, "{id} was won");
        report(&format!("solve {id}"), format!("{time:.0} ms"), "≤ 500 ms", time <= 500.0);
    }
    Ok(())
}
