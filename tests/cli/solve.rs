use serde_json::json;

use crate::program::Home;

#[test]
fn a_stored_hand_is_answered_from_the_database_in_each_style() {
    let home = Home::with_database();
    assert_eq!(home.run("solve 8 3 8 3").stdout, "8/(3-8/3)\n");
    assert_eq!(home.run("solve 3388 --style full").stdout, "(8/(3-(8/3)))\n");
    assert_eq!(home.run("solve 3388 --style postfix").stdout, "8 3 8 3 / - /\n");
    let steps = home.run("solve 3388 --steps").stdout;
    assert_eq!(steps, "8/(3-8/3)\n  8 / 3 = 8/3\n  3 - (8/3) = 1/3\n  8 / (1/3) = 24\n");
    assert_eq!(home.run("solve 1 2 3 4 --all -> 10 --format json").json()["target"], 10);
    assert_eq!(home.run("solve 2 4 8 T --all").stdout.lines().count(), 11);

    let answer = home.run("solve 8 9 J 5 --format json").json();
    assert_eq!((&answer["cards"], &answer["target"]), (&json!([8, 9, 11, 5]), &json!(24)));
    assert_eq!((&answer["solvable"], &answer["source"]), (&json!(true), &json!("database")));
    assert_eq!(answer["solutions"].as_array().unwrap().len(), 1);
}

#[test]
fn the_database_and_the_live_solver_say_the_same() {
    let home = Home::with_database();
    for hand in ["2 4 8 10", "1 1 2 2 = 4", "K Q J 1 = 100"] {
        let [stored, live] = ["", "--no-db"].map(|flag| home.run(&format!("solve {hand} --all --steps {flag}")));
        assert_eq!((stored.stdout, stored.stderr), (live.stdout, live.stderr));
    }
}

#[test]
fn the_level_and_its_reason_are_a_notice_that_no_engine_changes() {
    let home = Home::with_database();
    let notice = home.run("solve 3388").stderr;
    assert!(notice.starts_with("Level: expert (about ") && notice.ends_with(" s): needs a fraction\n"), "{notice}");
    let notice = home.run("solve 3 8 5 5").stderr;
    assert!(notice.starts_with("Level: easy") && notice.ends_with("spare cards cancel out\n"), "{notice}");
    for engine in ["brute", "random"] {
        assert_eq!(home.run(&format!("solve 3 8 5 5 --engine {engine}")).stderr, notice);
    }
    assert_eq!(home.run("solve 1 2 3 4 5 6").stderr, "");
}

#[test]
fn no_solution_is_a_negative_answer() {
    let home = Home::with_database();
    let run = home.run("solve 7 7 4 9");
    assert_eq!((run.status, run.stdout.as_str()), (1, "No solution.\n"));
    let answer = home.run("solve 7 7 4 9 --format json").json();
    assert_eq!(
        [&answer["solvable"], &answer["solutions"], &answer["level"]],
        [&json!(false), &json!([]), &json!(null)]
    );
}

#[test]
fn live_answers_are_remembered_and_a_partial_list_is_not_passed_off_as_whole() {
    let home = Home::empty();
    let ask = |flags: &str| home.run(&format!("solve 2 3 5 7 11 --target -120 --format json {flags}")).json();
    assert_eq!(ask("--no-db")["source"], "live");
    assert_eq!(home.files(), ["app.log"]);
    assert_eq!(ask("")["source"], "live");
    assert_eq!(ask("")["source"], "memo");
    let (live, remembered) = (ask("--all"), ask("--all"));
    assert_eq!((&live["source"], &remembered["source"]), (&json!("live"), &json!("memo")));
    assert_eq!(live["solutions"], remembered["solutions"]);
    assert!(live["solutions"].as_array().unwrap().len() > 1);
    assert_eq!(ask("")["solutions"], json!([live["solutions"][0]]));
    assert_eq!(home.files(), ["app.log", "memo.db"]);
}

#[test]
fn the_reference_engines_answer_too() {
    let home = Home::empty();
    assert_eq!(home.run("solve 2 4 8 10 --all --engine brute").stdout.lines().count(), 11);
    assert_eq!(home.run("solve 3 3 8 8 --engine random").stdout, "8/(3-8/3)\n");
    let gave_up = home.run("solve 7 7 4 9 --engine random --tries 100");
    assert!(gave_up.status == 1 && gave_up.stdout.contains("not found") && !gave_up.stdout.contains("No solution"));
    assert_eq!(home.run("solve 7 7 4 9 --engine random --tries 100 --format json").json()["solvable"], json!(null));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let home = Home::empty();
    home.run("solve 1 2 3 4 5 6 7").assert_refused("7");
    home.run("solve 3-9-2-10").assert_refused("--puzzle");
    home.run("solve 1 2 3 Z").assert_refused("Z");
    home.run("solve 1 2 3 1000001").assert_refused("1000000");
    home.run("solve 1 2 3 4 --target 1000000001").assert_refused("between");
    home.run("solve 1 2 3 4 = 10 --target 24").assert_refused("--target is 24");
    home.run("solve 1 2 3 4 --threads 0").assert_refused("--threads");
}

#[test]
fn the_log_is_appended_to_a_line_an_entry() {
    let home = Home::with_database();
    home.run("solve 3 3 8 8");
    home.run("solve 7 7 4 9");
    home.run_args(&["verify", "--db", "two\nlines"]);
    let log = std::fs::read_to_string(home.path("app.log")).unwrap();
    let entries: Vec<_> = log.lines().map(|line| line.split_at(19)).collect();
    assert_eq!(entries.len(), 3, "{log}");
    for (time, _) in &entries {
        chrono::NaiveDateTime::parse_from_str(time, "%Y-%m-%d %H:%M:%S").unwrap();
    }
    assert_eq!([entries[0].1, entries[1].1], [" [INFO] Solved: (8/(3-(8/3)))", " [INFO] Solved: No solution."]);
    assert!(entries[2].1.starts_with(" [ERROR] ") && entries[2].1.contains(r"two\nlines"), "{log}");
}

#[test]
fn completions_know_the_commands() {
    let script = Home::empty().run("completions bash").stdout;
    assert!(script.contains("build-db") && script.contains("--max-card"));
}

#[test]
fn the_closest_result_is_given_when_there_is_no_exact_one() {
    let (home, puzzle) = (Home::empty(), "solve 100 75 1 1 2 2 --target 947 --some --whole --closest --no-db");
    let (text, answer) = (home.run(puzzle), home.run(&format!("{puzzle} --format json")).json());
    let (solution, value) =
        (answer["closest"]["solution"].as_str().unwrap(), answer["closest"]["value"].as_i64().unwrap());
    assert_eq!((&answer["solvable"], &answer["closest"]["distance"]), (&json!(false), &json!(value.abs_diff(947))));
    assert_eq!(text.stdout, format!("No solution.\nClosest: {value} ({} away): {solution}\n", value.abs_diff(947)));
    assert_eq!(text.status, 1);
    assert_eq!(
        home.run(&format!("check 100 75 1 1 2 2 --target {value} --some --whole --answer {solution}")).status,
        0
    );
    assert_eq!(home.run("solve 3388 --closest --no-db --format json").json().get("closest"), None);
}
