//! `export`

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::program::Home;

fn hands(rows: &[Value]) -> BTreeSet<String> {
    rows.iter().map(|row| row["cards"].to_string()).collect()
}

#[test]
fn the_rows_add_up_to_the_known_figures() {
    let home = Home::with_database();
    let rows = home.run("export --target 24 --format jsonl").json_lines();
    assert_eq!(rows.len(), 1362);
    assert_eq!(rows.iter().map(|row| row["solutions"].as_array().unwrap().len()).sum::<usize>(), 3017);
    assert_eq!(rows.iter().filter(|row| row["needs_fractions"] == true).count(), 16);
    let famous = rows.iter().find(|row| row["cards"] == json!([3, 3, 8, 8])).unwrap();
    assert_eq!(famous["steps"], json!(["8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24"]));
    assert_eq!(home.run("export --format csv").stdout.lines().count(), 1 + 92_368);
}

#[test]
fn the_levels_divide_the_solvable_hands() {
    let home = Home::with_database();
    let of = |levels: &str| home.run(&format!("export --target 24 --level {levels} --format jsonl")).json_lines();
    let (easy, others) = (of("easy"), of("medium,hard,expert"));
    assert!(!easy.is_empty() && easy.iter().all(|row| row["level"] == "easy"));
    assert_eq!(easy.len() + others.len(), 1362);
}

#[test]
fn batch_reads_what_export_writes() {
    let home = Home::with_database();
    for format in ["csv", "jsonl"] {
        home.run(&format!("export --target 24,97 --unsolvable --split both --format {format} --out set"));
        let run = home.run("batch set --out -");
        assert_eq!((run.status, run.stdout.lines().last()), (0, Some("1735/3640")), "{format}: {}", run.stderr);
    }
}

#[test]
fn no_hand_is_on_both_sides_of_a_split() {
    let home = Home::with_database();
    let side = |options: &str| hands(&home.run(&format!("export --unsolvable --format jsonl {options}")).json_lines());
    let (train, test) = (side("--target 1,24 --split train"), side("--target 36,500 --split test"));
    assert!(train.is_disjoint(&test));
    assert_eq!((train.len(), test.len()), (1456, 364));
    assert_ne!(side("--target 24 --split test --seed 1"), test);
    // Published splits depend on this staying as it is.
    let pinned = side("--target 24 --split test --test-share 0.001 --seed 7");
    assert_eq!(Vec::from_iter(pinned), ["[1,1,1,1]", "[2,7,8,11]"]);
    home.run("export --split test --test-share 20 --format csv").assert_refused("from 0 to 1");
}

#[test]
fn a_lone_solution_is_no_date_in_a_spreadsheet() {
    let csv = Home::with_database().run("export --size 3 --target 2 --format csv").stdout;
    let row = csv.lines().find(|row| row.starts_with("1 3 9,")).unwrap();
    assert!(row.starts_with("1 3 9,2,true,1,'9/3-1,"), "{row}");
}
