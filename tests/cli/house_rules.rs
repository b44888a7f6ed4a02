//! Every command under house rules, and how many hands work under each.

use serde_json::{Value, json};

use crate::program::Home;

#[test]
fn the_table_of_house_rules_holds() {
    let home = Home::with_database();
    let table = [
        ("--size 3 --ops add-sub", 25, Some(7), Some(1596)),
        ("--size 3 --ops no-div", 106, Some(57), Some(4900)),
        ("--size 3", 111, Some(59), Some(5757)),
        ("--ops add-sub", 220, Some(57), Some(11_056)),
        ("--ops no-div", 1163, Some(505), Some(74_936)),
        ("--ops no-div --no-db", 1163, None, Some(74_936)),
        ("--whole", 1346, Some(556), Some(89_216)),
        ("--whole --no-db", 1346, None, Some(89_216)),
        ("--faces 10", 1236, Some(566), None),
        ("--faces 1", 1254, Some(566), None),
    ];
    for (rules, hands, up_to_ten, pairs) in table {
        let stats = |more: &str| home.run(&format!("stats {rules} {more} --format json")).json();
        let all = stats("");
        assert_eq!(all["solvable"], hands, "{rules}");
        assert!(up_to_ten.is_none_or(|hands| stats("--max-card 10")["solvable"] == hands), "{rules}");
        let by_target = all["by_target"].as_array().unwrap().iter().map(|count| count["solvable"].as_u64().unwrap());
        assert!(pairs.is_none_or(|pairs| by_target.sum::<u64>() == pairs), "{rules}");
    }
    for (faces, deals) in [(10, 201_956), (1, 205_424)] {
        assert_eq!(home.run(&format!("stats --faces {faces} --format json")).json()["solvable_deals"], deals);
    }
}

#[test]
fn the_figures_for_five_cards_hold() {
    let home = Home::empty();
    let stats = home.run("stats --size 5 --format json").json();
    assert_eq!([&stats["hands"], &stats["solvable"], &stats["deals"]], [6188, 6104, 2_598_960]);
    assert_eq!(stats["by_target"][23], json!({"target": 24, "solvable": 6104}));
    let by_rule = Vec::from_iter(stats["by_rule"].as_array().unwrap().iter().map(|count| &count["solvable"]));
    assert_eq!(by_rule[..3], [1326, 5764, 6100]);
    assert_eq!(stats["by_level"].as_object().unwrap().values().filter_map(Value::as_u64).sum::<u64>(), 6104);
    assert_eq!(home.run("find --size 5 --max-card 10 --unsolvable").stdout.lines().count(), 2002 - 1961);
    assert!(!home.path("solutions.db").exists());
}

#[test]
fn solutions_are_written_within_the_rules() {
    let home = Home::with_database();
    let solve = |line: &str| home.run(&format!("solve {line}")).stdout;
    assert!(!solve("1 1 1 10 --target 10 --ops no-div --all").contains(['/', 'N']));
    assert_eq!(solve("3 3 8 8 --whole"), "No solution.\n");
    assert_eq!(solve("--puzzle 3-3-8-8:whole"), "No solution.\n");
    assert_eq!(solve("24 7 100 --some"), "24\n");
    assert_eq!(solve("8 9 J 5 --style steps --ops no-div").matches('=').count(), 3);
    for engine in ["fast", "brute", "random"] {
        let found = home.run(&format!("solve K Q 2 2 --faces 10 --ops add-sub --engine {engine} --format json")).json();
        assert_eq!(found["cards"], json!([13, 12, 2, 2]));
        assert_eq!(found["solutions"][0].as_str().unwrap().matches("10").count(), 2, "{found}");
    }
    assert_eq!(home.run("solve 2 3 4 --format json").json()["extrapolated"], true);
    assert!(home.run("solve 1 2 3 4 5").stderr.contains("extrapolated"));
    home.run("solve --puzzle 3-3-8-8 --whole").assert_refused("--whole");
    home.run("solve 3 3 8 8 --faces 5").assert_refused("10 or 1");
}

#[test]
fn whatever_solve_prints_is_a_correct_answer() {
    let home = Home::with_database();
    for hand in [
        "3 3 8 8",
        "2 4 8 10",
        "7 7 4 9",
        "1 2 3 30 --target -24",
        "K 5 6 3 --faces 10",
        "25 50 3 6 --some --target 19",
    ] {
        for way in ["--steps", "--steps --all", "--style steps", "--steps --style full"] {
            let printed = home.run(&format!("solve {hand} {way}")).stdout;
            let args = [vec!["check", "--answer", &printed], hand.split(' ').collect()].concat();
            assert_eq!(home.run_args(&args).stdout, "Correct!\n", "{printed}");
        }
    }
}

#[test]
fn files_are_solved_and_checked_under_the_rules() {
    let home = Home::with_database();
    home.write("hands.txt", "3 3 8 8\n1 2 3 4\n6 6 6 6\n");
    for (rules, last) in [("", "3/3"), ("--whole", "2/3"), ("--ops add-sub", "1/3")] {
        assert_eq!(home.run(&format!("batch hands.txt --out - {rules}")).stdout.lines().last(), Some(last));
    }
    let answers =
        ["8/(3-8/3)", "No solution"].map(|answer| json!({"cards": [3, 3, 8, 8], "answer": answer}).to_string());
    home.write("answers.jsonl", answers.join("\n"));
    for (rules, verdicts) in [("", ["correct", "incorrect"]), ("--whole", ["invalid", "correct"])] {
        let rows = home.run(&format!("check --file answers.jsonl {rules}")).json_lines();
        assert_eq!(Vec::from_iter(rows.iter().map(|row| &row["verdict"])), verdicts);
    }
    assert_eq!(home.run("check 1 2 3 4 5 6 3 --answer 1+2+3+4+5+6+3").status, 0);
}

#[test]
fn deals_keep_to_the_rules_with_or_without_the_database() {
    let home = Home::with_database();
    for rules in ["--preset first-sums", "--ops no-div --faces 10 --level hard", "--target 30-40 --whole", "--size 5"] {
        let deals = home.run(&format!("deal {rules} --count 4 --seed 1 --format jsonl")).json_lines();
        assert_eq!(deals, home.run(&format!("deal {rules} --count 4 --seed 1 --format jsonl --no-db")).json_lines());
        assert_eq!(deals.len(), 4);
        for deal in deals {
            let solved =
                home.run(&format!("solve --puzzle {} --all --format json", deal["id"].as_str().unwrap())).json();
            for key in ["cards", "target", "solution", "seconds", "level", "extrapolated"] {
                assert_eq!(solved[key], deal[key], "{key} of {deal}");
            }
        }
    }
    home.run("deal --size 3 --ops add-sub --max-card 7").assert_refused("leave no hand");
    home.run("deal --mode rewind --whole").assert_refused("keep the classic rules");
    home.run("deal --some").assert_refused("solving and checking");
    home.run("deal --target 20-1").assert_refused("starts with the smaller");
}

#[test]
fn worksheets_are_made_under_any_preset() {
    let home = Home::with_database();
    for preset in ["first-sums", "times-tables", "school", "five-cards"] {
        let run = home.run(&format!("worksheet --out w.pdf --preset {preset} --copies 2 --steps --lang zh"));
        assert!(run.status == 0 && std::fs::read(home.path("w.pdf")).unwrap().starts_with(b"%PDF"), "{run:?}");
    }
    home.run("worksheet --out w.pdf --size 3 --ops add-sub --max-card 10").assert_refused("only 7 hands");
}
