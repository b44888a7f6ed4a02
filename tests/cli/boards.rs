use std::collections::HashSet;

use math24_core::puzzle::Position;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::program::Home;

fn deals(home: &Home, flags: &str) -> Vec<Value> {
    let run = home.run(&format!("deal --format jsonl {flags}"));
    assert_eq!(run.status, 0, "{run:?}");
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn change(home: &Home, sql: &str) {
    Connection::open(home.path("solutions.db")).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn the_rewind_table_holds_the_census() {
    let home = Home::with_database();
    let stats = &home.run("stats --format json").json()["rewind"];
    assert_eq!([&stats["puzzles"], &stats["rescued"], &stats["unsolvable"]], [272_468, 88_456, 89_632]);
    assert_eq!(stats["by_merges"], json!({"3": 21_640, "4": 221_304, "5": 25_365, "6": 4159}));
    let [stored, live] =
        ["", "--no-db"].map(|flag| home.run(&format!("stats --max-card 4 --format json {flag}")).json());
    assert_eq!(stored["rewind"], live["rewind"]);

    let database = Connection::open(home.path("solutions.db")).unwrap();
    let totals =
        "SELECT count(*), sum(merges = 6), sum(level = 'easy') FROM rewind_puzzles WHERE a <= b AND b <= c AND c <= d";
    let totals: (i64, i64, i64) = database.query_row(totals, [], |row| row.try_into()).unwrap();
    assert_eq!(totals, (272_468, 4159, stats["by_level"]["easy"].as_i64().unwrap()));
    let example =
        "SELECT moves FROM rewind_puzzles WHERE (a, b, c, d, protected_card, target) = (7, 8, 10, 12, 12, 95)";
    let moves: String = database.query_row(example, [], |row| row.get(0)).unwrap();
    assert!(Position::dealt("r:12-7-8-10:t95:p1:x1".parse().unwrap()).unwrap().is_won_by(moves.parse().unwrap()));
}

#[test]
fn verify_replays_the_stored_lines() {
    let home = Home::with_database();
    let rarest = "(SELECT max(id) FROM rewind_lines)";
    change(&home, &format!("UPDATE rewind_lines SET moves = '1+2,rewind 0' WHERE id = {rarest}"));
    change(&home, &format!("UPDATE rewind_lines SET merges = 9 WHERE id = {rarest} - 1"));
    change(&home, "UPDATE rewind_hands SET wins = '[' WHERE id = 0x78AC * 16 + 12");
    let run = home.run("verify");
    assert_eq!((run.status, run.stdout.lines().count()), (1, 4), "{run:?}");
    for fault in
        ["\"1+2,rewind 0\" does not win", "does not have 9 merges", "7 8 10 12: with 12 protected, the rewind row"]
    {
        assert!(run.stdout.contains(fault), "{fault}: {run:?}");
    }
}

#[test]
fn a_damaged_rewind_table_is_rebuilt_and_never_dealt_from() {
    const DEAL: &str = "deal --mode rewind --level easy --seed 1 --format jsonl";
    let sound = Home::with_database().run(DEAL);
    for damage in ["UPDATE rewind_lines SET moves = '1+2'", "UPDATE rewind_hands SET wins = '[]'"] {
        let home = Home::with_database();
        change(&home, damage);
        let run = home.run(DEAL);
        assert!(run.stdout == sound.stdout && run.stderr.contains("missing or altered; rebuilding"), "{run:?}");
    }
}

#[test]
fn solving_a_dealt_id_gives_the_deal_back() {
    let home = Home::with_database();
    for (mode, level) in
        [("parallel", "easy"), ("parallel", "expert"), ("rewind", "medium"), ("rewind", "expert"), ("classic", "hard")]
    {
        let deal = &deals(&home, &format!("--mode {mode} --level {level} --max-card 10 --seed 3"))[0];
        let solved = home.run(&format!("solve --format json --puzzle {}", deal["id"].as_str().unwrap())).json();
        assert_eq!((&solved["solvable"], &deal["level"]), (&json!(true), &json!(level)));
        for (key, value) in deal.as_object().unwrap() {
            assert!(solved[key] == *value || key == "moves" && solved[key].is_array(), "{key}: {deal} {solved}");
        }
    }
}

#[test]
fn a_seed_deals_the_same_puzzles_with_or_without_the_database() {
    let home = Home::with_database();
    for mode in ["parallel", "rewind"] {
        let [stored, live] = ["", "--no-db"]
            .map(|flag| home.run(&format!("deal --mode {mode} --level medium --count 3 --seed 9 {flag}")));
        assert!(stored.stdout == live.stdout && stored.stdout.lines().count() == 3, "{stored:?} {live:?}");
    }
}

#[test]
fn rewind_deals_cover_every_target() {
    let deals = deals(&Home::with_database(), "--mode rewind --level easy --count 1200 --seed 1");
    let targets: HashSet<_> = deals.iter().map(|deal| deal["target"].as_i64().unwrap()).collect();
    assert_eq!(targets, (1..=100).collect());
}

#[test]
fn solve_prints_the_moves_and_their_boards() {
    let home = Home::with_database();
    let run = home.run("solve --puzzle r:7-12-8-10:t95:p2:x1 --steps");
    let expected = "1+2,rewind 0,4-3,1-3,2*3\n  1+2: _ 19 8 10\n  rewind 0: 7 19 8 10\n  4-3: 7 19 2 _\n  1-3: _ 19 5 _\n  2*3: _ _ 95 _\n";
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.as_str()), (0, expected, "Level: medium\n"));
    let json = home.run("solve --puzzle r:7-12-8-10:t95:p2:x0 --format json").json();
    let expected = json!({"id": "r:7-12-8-10:t95:p2:x0", "cards": [7, 12, 8, 10], "target": 95, "protected": [2],
        "rewinds": 0, "level": null, "moves": [], "solvable": false});
    assert_eq!(json, expected);
}

#[test]
fn what_cannot_be_won_or_read_or_dealt_is_said_so() {
    let home = Home::with_database();
    for id in ["7-7-4-9", "p:1-1-1-1:1-2-3-4", "r:1-1-1-1:t97:p1:x2"] {
        let run = home.run(&format!("solve --puzzle {id}"));
        assert_eq!((run.status, run.stdout.as_str()), (1, "No solution.\n"), "{id}");
    }
    home.run("solve --puzzle r:7-12-8-10:t95:p5:x1").assert_refused("protected slots");
    home.run("solve --puzzle p:7-10-7-5:8-12-4-5 --all").assert_refused("classic puzzles only");
    home.run("deal --mode parallel --max-card 2").assert_refused("no puzzle was found with cards up to 2");
    home.run("deal --mode rewind --target 101").assert_refused("1 to 100");
}
