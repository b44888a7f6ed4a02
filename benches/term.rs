//! How long a term takes to open, with two classes of 50 pupils and 40 sittings of 20 hands each.
//!
//!     cargo bench --bench term [-- FOLDER]     # the records are left in FOLDER, if one is given

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use math24::store::player_db::PlayerDb;
use math24::{Target, Want, solve};
use math24_core::math::{Cards, Rank};
use math24_core::puzzle::Puzzle;
use math24_core::records::{ClassId, ClassMember, PupilId};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

const PUPILS: u32 = 50;
const SITTINGS: i64 = 40;
const HANDS: u32 = 20;
const RUNS: usize = 15;

fn fill(file: &PlayerDb) -> anyhow::Result<()> {
    let easiest = |cards: Cards| Some((cards, solve(cards.into(), Target::CLASSIC, Want::One).solutions.pop()?));
    let hands = Vec::from_iter(Cards::all(Rank::KING).filter_map(easiest));
    let (mut rng, mut records) = (ChaCha8Rng::seed_from_u64(24), file.records()?);
    for class in ["4A", "4B"].map(|name| ClassId(name.into())) {
        records.name_class(&class, &class.0);
        for place in 1..=PUPILS {
            let (id, name) = (PupilId(format!("{}-{place}", class.0)), format!("Pupil {place}").parse()?);
            records.set_pupil(&class, &ClassMember { id, number: format!("{place:03}"), name, place });
        }
        for day in 0..SITTINGS {
            let rounds = Vec::from_iter((1..=HANDS).map(|number| {
                let (cards, solution) = hands.choose(&mut rng).expect("some hands have a solution");
                let (puzzle, solution) = (Puzzle::classic(*cards, Target::CLASSIC), solution.to_string());
                let rows = Vec::from_iter((1..=PUPILS).map(|seat| {
                    let outcome = if rng.random_ratio(seat + 25, 80) { "won" } else { "lost" };
                    json!({"seat": seat, "player": format!("Pupil {seat}"), "pupil": format!("{}-{seat}", class.0),
                        "outcome": outcome, "answer": solution, "wrong_answers": 0, "time_ms": 9000, "points": 500})
                }));
                json!({"number": number, "puzzle": puzzle, "solution": solution, "is_race": false, "rows": rows})
            }));
            let (id, started_ms) = (format!("{}-{day}", class.0), 1_790_000_000_000 + day * 86_400_000);
            file.save_report(&serde_json::from_value(json!({"id": id, "started_ms": started_ms, "rounds": rounds}))?)?;
            records.add_sitting(&class, &id);
        }
    }
    for change in records.take_changes() {
        file.save(&change)?;
    }
    Ok(())
}

fn main() -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let folder = folder.map_or_else(|| scratch.path().into(), PathBuf::from);
    if !folder.join("player.db").exists() {
        fill(&PlayerDb::new(folder.join("player.db")))?;
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_math24-gen"));
    command.env("MATH24_HOME", &folder).args(["report", "--class", "4B", "--format", "jsonl"]);
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let started = Instant::now();
        let output = String::from_utf8(command.output()?.stdout)?;
        times.push(started.elapsed());
        let whole = output.matches(&format!("\"hands\":{},", SITTINGS * i64::from(HANDS))).count();
        anyhow::ensure!(whole == PUPILS as usize, "only {whole} pupils have all their hands");
    }
    times.sort();
    println!("report --class  median {:.1?}  least {:.1?}", times[RUNS / 2], times[0]);
    Ok(())
}
