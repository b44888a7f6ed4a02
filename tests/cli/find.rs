//! `find`, and the other questions that one command answers about all the hands.

use serde_json::json;

use crate::program::Home;

#[test]
fn the_hardest_hands_come_first() {
    let home = Home::with_database();
    let rows = |order: &str| home.run(&format!("find --max-card 10 {order} --format jsonl")).json_lines();
    let mut all = rows("");
    assert_eq!(all.len(), 566);
    all.sort_by(|a, b| b["seconds"].as_f64().partial_cmp(&a["seconds"].as_f64()).unwrap());
    assert_eq!(rows("--sort seconds --limit 10"), all[..10]);
    assert_eq!(rows("--sort seconds --reverse --limit 1")[0]["seconds"], all[565]["seconds"]);
    assert_eq!(rows("--sort solutions --limit 1")[0]["cards"], json!([2, 4, 8, 10]));
}

#[test]
fn the_filters_agree_with_the_known_figures_by_lookup_and_live() {
    let home = Home::with_database();
    let filters = [
        ("--solutions 1", 515),
        ("--solutions 9-11", 6),
        ("--needs fraction", 16),
        ("--technique adding,times-tables", 840),
        ("--technique overshoot", 71),
        ("--needs division", 1362 - 1163),
        ("--needs multiplication", 1362 - 220),
        ("--why needs_fraction", 16),
        ("--unsolvable", 458),
        ("--unsolvable --whole", 1820 - 1346),
        ("--level easy,expert", 250 + 134),
        ("--with 3,3 8 8", 1),
        ("--target 97,2", 373 + 1758),
    ];
    for (filter, count) in filters {
        // A limit makes it look the puzzles up.
        let [live, looked_up] = ["--no-db", "--limit 9999"].map(|way| home.run(&format!("find {filter} {way}")).stdout);
        assert_eq!((live.lines().count(), &live), (count, &looked_up), "{filter}");
    }
    let none = home.run("find --with K K K K");
    assert_eq!((none.status, &*none.stdout, &*none.stderr), (0, "", "No puzzle fits.\n"));
    home.run("find --with 14").assert_refused("1 to 13");
    home.run("find --solutions 5-2").assert_refused("range");
}

#[test]
fn the_text_is_a_hand_file_and_the_rest_is_as_export_writes_it() {
    let home = Home::with_database();
    home.run("find --size 3 --target 23-24 --max-card 10 --ops add-sub --out found.txt");
    assert_eq!(home.run("batch found.txt --size 3 --ops add-sub --out -").stdout.lines().last(), Some("15/15"));
    for format in ["csv", "jsonl"] {
        let [found, exported] =
            ["find", "export"].map(|command| home.run(&format!("{command} --target 24 --whole --format {format}")));
        assert_eq!(found.stdout, exported.stdout);
        assert_eq!(found.stdout.lines().count(), 1346 + usize::from(format == "csv"));
    }
}

#[test]
fn hands_that_count_the_same_are_on_one_side_of_a_split() {
    let rows = Home::empty()
        .run("export --target 24 --faces 10 --with 2,2 --split both --test-share 0.5 --format jsonl")
        .json_lines();
    let mut tens = rows.iter().filter(|row| row["cards"][1] == 2 && row["cards"][2].as_u64() >= Some(10));
    let first = tens.next().unwrap();
    assert!(tens.clone().count() == 9 && tens.all(|row| row["split"] == first["split"]));
}

#[test]
fn one_hand_is_shown_over_all_targets() {
    let home = Home::with_database();
    let stats = home.run("stats --format json").json();
    let widest = &stats["most_targets"][0];
    let cards = widest["cards"].to_string();
    let hand = home.run(&format!("stats --hand {cards} --format json")).json();
    assert_eq!(widest["targets"], hand["targets"].as_array().unwrap().len());
    assert_eq!(
        widest["targets"],
        home.run(&format!("find --target 1-100 --with {}", &cards[1..cards.len() - 1])).stdout.lines().count()
    );
    assert_eq!(home.run("stats --hand 1 1 1 1 --format json").json()["targets"], json!([1, 2, 3, 4]));
    assert_eq!(home.run("stats --hand 1111 --ops add-sub --format json").json()["targets"], json!([2, 4]));
    assert!(home.run("stats --hand 1 1 1 1").stdout.contains("5-100"));

    let eights = &stats["by_card"][7];
    assert_eq!(eights["solvable"], home.run("find --with 8").stdout.lines().count());
    assert_eq!(eights["hands"], 455);
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_one_screenful_of_statistics() {
    let home = Home::with_database();
    for command in ["stats", "stats --hand 2 5 8 9"] {
        let on_terminal =
            |more: &str| home.run_script(&format!("script -qec \"'$0' {command} {more}\" /dev/null")).stdout;
        let brief = on_terminal("");
        assert!(brief.lines().count() <= 23 && brief.lines().all(|line| line.chars().count() <= 81), "{brief}");
        assert!(brief.contains("--all"), "{brief}");
        assert_eq!(on_terminal("--all").replace('\r', ""), home.run(command).stdout);
    }
}
