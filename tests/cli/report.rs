//! `report`

use math24::store::player_db::PlayerDb;
use serde_json::json;

use crate::class::{lesson, race};
use crate::program::Home;

fn after_two_lessons() -> Home {
    let home = Home::empty();
    let player = PlayerDb::new(home.path("player.db"));
    player.save_report(&lesson("ab-late", 1_800_000_000_000)).unwrap();
    player.save_report(&lesson("ab-early", 1_700_000_000_000)).unwrap();
    home
}

#[test]
fn the_latest_match_has_a_row_for_each_player_and_hand() {
    let home = after_two_lessons();
    let rows = home.run("report --format jsonl").json_lines();
    let last = json!({"match": "ab-late", "player": "王小明", "round": 3, "puzzle": "3-3-8-8", "outcome": "won",
        "answer": "8/(3-8/3)", "wrong_answers": 1, "time_ms": 3500, "points": 600});
    assert_eq!((rows.len(), &rows[10]), (11, &last));

    let csv = home.run("report --format csv").stdout;
    assert!(csv.starts_with("match,player,round,puzzle,") && csv.lines().count() == 12);
    assert_eq!(home.run("report --format csv --out class.csv").stdout, "");
    assert_eq!(home.read("class.csv"), format!("\u{FEFF}{csv}"));
}

#[test]
fn the_text_shows_players_by_hands_and_the_hardest_first() {
    let text = after_two_lessons().run("report").stdout;
    let lines = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
    assert_eq!(
        lines[2..5],
        ["1 2 3 Solved Wrong Points Player", "2.5(1) 3.5(1) x(2) 2 4 1200 =1+1", "- 4.0 - 1 0 900 Pupil 2"]
    );
    assert_eq!(
        lines[9..11],
        ["Missed, hardest first:", "3. 3-3-8-8 solved by 1 of 3 wrong answers: 5 median: 3.5 s 8/(3-8/3)"]
    );
}

#[test]
fn matches_are_listed_and_chosen_by_the_start_of_their_id() {
    let home = after_two_lessons();
    let listed = home.run("report --list --format jsonl").json_lines();
    assert_eq!(
        (&listed[0]["match"], &listed[1]["match"], &listed[1]["players"]),
        (&json!("ab-late"), &json!("ab-early"), &json!(4))
    );
    assert!(home.run("report --list").stdout.starts_with("ab-late  2027-01-1"));
    assert!(home.run("report --match ab-e").stdout.starts_with("ab-early  2023-11-1"));
    home.run("report --match ab").assert_refused("the IDs of 2 matches start with 'ab'");
    home.run("report --match zz --out r.csv").assert_refused("no match has the ID 'zz'");
    assert!(!home.path("r.csv").exists());
    Home::empty().run("report").assert_refused("no match has been hosted here yet");
}

#[test]
fn a_damaged_round_costs_only_itself() {
    let home = after_two_lessons();
    let file = rusqlite::Connection::open(home.path("player.db")).unwrap();
    file.execute_batch("UPDATE facts SET value = '{' WHERE key GLOB 'match/*/2'").unwrap();
    let run = home.run("report --format jsonl");
    assert!(run.json_lines().len() == 7 && run.stderr.contains("left out: 1"), "{run:?}");
}

#[test]
fn a_match_is_forgotten_only_by_an_id_that_names_it_alone() {
    let home = after_two_lessons();
    home.run("report --forget ab").assert_refused("2 matches");
    home.run_args(&["report", "--forget", ""]).assert_refused("--forget");
    assert_eq!(home.run("report --forget ab-l").stderr, "Match ab-late is forgotten.\n");
    assert_eq!(home.run("report --list --format jsonl").json()["match"], "ab-early");
    assert!(home.run("report --forget-unlisted").stderr.contains("nothing to forget"));
}

#[test]
fn each_format_marks_a_removed_pupil_and_one_who_was_only_slower() {
    let home = Home::empty();
    PlayerDb::new(home.path("player.db")).save_report(&race("a")).unwrap();
    let rows = home.run("report --format jsonl").json_lines();
    let marks = Vec::from_iter(rows.iter().map(|row| json!([row["removed"], row["beaten"]])));
    assert_eq!(marks, [json!([null, null]), json!([true, true]), json!([null, null])]);
    let csv = home.run("report --format csv").stdout;
    assert_eq!(csv.lines().nth(2), Some("a,pupil 10,1,1-2-3-4,lost,'-3/5,2,2000,0,true,true"));

    let text = home.run("report").stdout;
    let lines = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
    assert_eq!(lines[3..5], ["- 0 0 0 =1+1", "q(2) 0 2 0 pupil 10 (removed)"]);
    assert!(text.contains("q someone else was quicker") && text.contains("won in a race"), "{text}");
}
