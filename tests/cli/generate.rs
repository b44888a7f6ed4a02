//! `generate`

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::program::Home;

fn rows(flags: &str) -> Vec<Value> {
    let run = Home::empty().run(&format!("generate {flags}"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.json_lines()
}

fn puzzles(rows: &[Value]) -> BTreeSet<String> {
    rows.iter().map(|row| format!("{} {}", row["cards"], row["target"])).collect()
}

fn sizes(rows: &[Value]) -> Vec<usize> {
    let size = |row: &Value| row["cards"].as_array().unwrap().len();
    (3..=6).map(|wanted| rows.iter().filter(|row| size(row) == wanted).count()).collect()
}

#[test]
fn rows_are_distinct_even_in_size_and_rightly_solved() {
    let (home, rows) = (Home::empty(), rows("--count 120 --size 3-6 --numbers 5-60 --target 100-400 --whole"));
    assert_eq!((puzzles(&rows).len(), sizes(&rows)), (120, vec![30; 4]));
    let mut answers = String::new();
    for row in &rows {
        let solutions = row["solutions"].as_array().unwrap();
        assert!(!solutions.is_empty() && row["solution_count"] == solutions.len());
        assert!(row["cards"].as_array().unwrap().iter().all(|card| (5..=60).contains(&card.as_u64().unwrap())));
        assert!((100..=400).contains(&row["target"].as_u64().unwrap()));
        for answer in solutions {
            answers += &format!("{{\"cards\":{},\"target\":{},\"answer\":{answer}}}\n", row["cards"], row["target"]);
        }
    }
    home.write("answers.jsonl", answers);
    assert!(
        home.run("check --file answers.jsonl --whole").json_lines().iter().all(|line| line["verdict"] == "correct")
    );
}

#[test]
fn the_seed_alone_decides_the_rows() {
    let on = |threads, seed| rows(&format!("--count 900 --unsolvable 0.2 --threads {threads} --seed {seed}"));
    assert_eq!(on(1, 7), on(5, 7));
    assert!(puzzles(&on(2, 7)).intersection(&puzzles(&on(2, 8))).count() < 5);
    assert_eq!(rows("--count 30 --unsolvable 0.2 --seed 7"), on(2, 7)[..30]);
}

#[test]
fn a_hand_has_one_side_whatever_the_seed_and_cards_have_that_of_export() {
    let mut sides = BTreeMap::new();
    let generated =
        [1, 2].map(|seed| rows(&format!("--count 3000 --size 3 --numbers 1-20 --target 1-100 --seed {seed}")));
    let exported = Home::empty().run("export --size 3 --target 24 --split both --format jsonl --no-db").json_lines();
    for row in generated.iter().flatten().chain(&exported) {
        assert_eq!(sides.entry(row["cards"].to_string()).or_insert(&row["split"]), &&row["split"]);
    }
    let tested = sides.values().filter(|side| **side == "test").count();
    assert!((15..25).contains(&(100 * tested / sides.len())), "{tested} of {}", sides.len());
    let only = rows("--count 50 --size 3 --numbers 1-20 --target 1-100 --seed 3 --split test");
    assert!(only.iter().all(|row| sides.get(&row["cards"].to_string()).is_none_or(|side| *side == "test")));
}

#[test]
fn a_small_space_is_given_whole_and_said_to_be_short() {
    let home = Home::empty();
    for (flags, all) in [
        ("--size 4 --target 24", 1362),
        ("--size 3 --target 1-100", 5757),
        ("--size 4 --target 24 --unsolvable 1", 458),
    ] {
        let run = home.run(&format!("generate --count 9999 --numbers 1-13 {flags}"));
        assert_eq!((run.json_lines().len(), puzzles(&run.json_lines()).len(), run.status), (all, all, 1));
        assert!(
            run.stderr.contains(&format!("only {all} of the 9999")) && run.stderr.contains("no more"),
            "{}",
            run.stderr
        );
    }
    let uneven = home.run("generate --count 400 --size 3-4 --numbers 1-13 --target 24");
    assert_eq!((sizes(&uneven.json_lines()), uneven.status), (vec![111, 289, 0, 0], 0));
    assert!(uneven.stderr.contains("not even"));
}

#[test]
fn it_gives_up_on_what_it_cannot_find() {
    let run = Home::empty().run("generate --count 1 --size 2 --numbers 500000-1000000 --target -900000");
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("too rare"), "{}", run.stderr);
}

#[test]
fn rows_are_filtered_by_hardness_and_mixed_with_unsolvable_ones() {
    let rows = rows("--count 300 --size 4-5 --hardness 8-11.5 --unsolvable 0.25");
    let (solvable, unsolvable): (Vec<_>, Vec<_>) = rows.iter().cloned().partition(|row| row["solvable"] == true);
    assert_eq!((unsolvable.len(), sizes(&rows)), (75, vec![0, 150, 150, 0]));
    assert!(solvable.iter().all(|row| (8.0..=11.5).contains(&row["hardness"].as_f64().unwrap())));
    assert!(unsolvable.iter().all(|row| row["hardness"].is_null() && row["solution_count"] == 0));
    let home = Home::empty();
    home.write("none.jsonl", String::from_iter(unsolvable.iter().map(|row| format!("{row}\n"))));
    let solved = home.run("batch none.jsonl --size any --format jsonl --no-db").json_lines();
    assert!(solved.len() == 75 && solved.iter().all(|row| row["solvable"] == false));
}

#[test]
fn csv_has_the_same_rows() {
    let (text, rows) = (Home::empty().run("generate --count 20 --format csv").stdout, rows("--count 20"));
    let table = Vec::from_iter(
        csv::Reader::from_reader(text.as_bytes()).into_deserialize::<BTreeMap<String, String>>().flatten(),
    );
    assert_eq!(table.len(), 20);
    for (cells, row) in table.iter().zip(&rows) {
        assert_eq!(format!("[{}]", cells["cards"].replace(' ', ",")), row["cards"].to_string());
        assert_eq!(cells["hardness"].parse().ok(), row["hardness"].as_f64());
        assert_eq!(row["solution_count"], cells["solutions"].split("; ").count());
    }
}

#[test]
fn senseless_flags_are_refused() {
    let cases = [
        ("--size 7", "2 to 6"),
        ("--numbers 9-1", "lower to the higher"),
        ("--numbers 1-2000000", "1000000"),
        ("--unsolvable 2", "share"),
    ];
    for (flags, cause) in cases {
        Home::empty().run(&format!("generate --count 1 {flags}")).assert_refused(cause);
    }
}
