//! A data folder of release 0.1 opens whole, for ever.

use std::fs;

use serde_json::Value;

use crate::folder::{RELEASE_0_1, copy_release_0_1};
use crate::program::{Home, Run};

fn released() -> Home {
    let home = Home::with_database();
    copy_release_0_1(&home.path(""));
    home
}

fn run(home: &Home, line: &str) -> Run {
    let run = Run::from(home.command(&Vec::from_iter(line.split(' '))).output().unwrap());
    assert!(run.status == 0 && run.stderr.is_empty(), "{line}: {run:?}");
    run
}

/// Each line has all that the release printed, and may have further keys.
#[track_caller]
fn assert_prints(home: &Home, line: &str, printed: &str) {
    // These follow the time zone, today's date, or how hands are rated.
    const CHANGING: [&str; 6] = ["finished", "started", "due", "rating", "pace", "chart"];
    let (now, then) = (run(home, line).json_lines(), fs::read_to_string(format!("{RELEASE_0_1}/printed/{printed}")));
    let then = Vec::from_iter(then.unwrap().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(!then.is_empty() && now.len() == then.len(), "{line}: {now:?}");
    for (now, then) in now.iter().zip(&then) {
        for (key, value) in then.as_object().unwrap().iter().filter(|(key, _)| !CHANGING.contains(&key.as_str())) {
            assert_eq!(&now[key], value, "{key} of {line}");
        }
    }
}

#[test]
fn each_command_prints_what_it_did_whether_or_not_it_is_the_first_to_run() {
    let used = released();
    for (line, printed) in [
        ("history --format jsonl", "history.jsonl"),
        ("progress --format json", "progress-ann.json"),
        ("progress --player 小明 --format json", "progress-ming.json"),
        ("report --list --format jsonl", "matches.jsonl"),
        ("report --format jsonl", "report-latest.jsonl"),
        ("report --match 1762 --format jsonl", "report-earlier.jsonl"),
    ] {
        assert_prints(&released(), line, printed);
        assert_prints(&used, line, printed);
    }
}

#[cfg(unix)]
#[test]
fn its_csv_is_the_same() {
    let printed = fs::read_to_string(format!("{RELEASE_0_1}/printed/history.csv")).unwrap();
    assert_eq!(released().run_script("TZ=UTC \"$0\" history --format csv").stdout, printed);
}

#[test]
fn each_player_keeps_their_rounds_and_a_guest_is_no_player() {
    let home = released();
    let rounds = |name| run(&home, &format!("history --format jsonl --player {name}")).json_lines().len();
    assert_eq!(["Ann", "小明"].map(rounds), [9, 2]);
    home.run("history --player Tom").assert_refused("no player is called");
}

#[test]
fn once_it_has_been_opened_its_player_db_alone_has_every_round() {
    let (home, elsewhere) = (released(), Home::empty());
    run(&home, "history --last 1");
    fs::copy(home.path("player.db"), elsewhere.path("player.db")).unwrap();
    assert_prints(&elsewhere, "history --format jsonl", "history.jsonl");
}
