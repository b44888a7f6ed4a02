//! `batch`. The forms of hand files are tried in tests/core/hand_files.rs.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::program::Home;

const FIVE: &str = "8 9 J 5\r\n7\t7\t4\t9\r\n3388\r\nA，K，10，Q\r\n1 1 1 1 \r\n";
const RESULT: &str = "+\t8 9 J 5\n-\t7\t7\t4\t9\n+\t3388\n+\tA，K，10，Q\n-\t1 1 1 1 \n3/5\n";

#[test]
fn the_result_file_is_written_beside_the_input_in_utf8() {
    let home = Home::with_database();
    std::fs::create_dir(home.path("三 班")).unwrap();
    home.write("三 班/第 3.1 周.txt", encoding_rs::GBK.encode(&format!("第三周\r\n{FIVE}")).0);
    let run = home.run_args(&["batch", "三 班/第 3.1 周.txt"]);
    assert_eq!(home.read("三 班/第 3.1 周_result.txt"), RESULT);
    assert!(run.status == 0 && run.stdout.is_empty(), "{run:?}");
    assert!(run.stderr.contains("line 1: passed over as a title: 第三周") && run.stderr.contains("周_result.txt"));
}

#[test]
fn a_column_of_numbers_is_named_when_it_may_be_meant_as_the_target() {
    let home = Home::with_database();
    let named = |content: &str| {
        home.write("h.csv", content);
        let run = home.run("batch h.csv --out -");
        assert_eq!(run.status, 0, "{run:?}");
        let names = run.stderr.lines().filter_map(|line| line.strip_prefix("column passed over: ")?.split_once(';'));
        Vec::from_iter(names.map(|(name, _)| name.to_owned()))
    };
    assert_eq!(named("No,Hand,Pupil,Result\n1,1 1 1 1,Li,4\n"), ["Result"]);
    assert_eq!(named("No,Problem,结果\n1,1 1 1 1,4\n"), ["结果"]);
    assert!(named("Hand,Marks,Target\n1 1 1 1,2,4\n").is_empty());
}

#[test]
fn short_gbk_names_that_are_also_valid_utf8_stay_chinese() {
    let home = Home::with_database();
    home.write("h.csv", encoding_rs::GBK.encode("姓名,手牌\n郑伟,3388\n谢伟,1111\n").0);
    assert_eq!(home.run("batch h.csv --out -").stdout, "+\t郑伟,3388\n-\t谢伟,1111\n1/2\n");
}

#[test]
fn an_unreadable_line_is_marked_and_the_rest_is_solved() {
    let home = Home::with_database();
    home.write("h.txt", "8 9 J 5\n\n1 2 3\n1 1 1 1\n");
    let run = home.run("batch h.txt --out -");
    assert_eq!(run.stdout, "+\t8 9 J 5\n!\t1 2 3\tline 3: expected 4 numbers, found 3\n-\t1 1 1 1\n1/2\n");
    assert_eq!(run.status, 2);
    let run = home.run("batch h.txt --format jsonl");
    assert_eq!(run.json_lines()[1], json!({"line": 3, "error": "expected 4 numbers, found 3", "text": "1 2 3"}));
    assert_eq!(home.run("batch h.txt --size any --target 6 --out -").stdout.lines().last(), Some("2/3"));
}

#[test]
fn json_lines_are_what_solve_prints() {
    let home = Home::with_database();
    let hands = ["10 2 8 4", "4 8 2 10", "7 7 4 9", "1 2 3 4 = -10", "25 50 3 6 2 = 103"];
    home.write("h.txt", hands.join("\n"));
    for all in ["", "--all"] {
        let lines = home.run(&format!("batch h.txt --size any --format jsonl --no-db {all}")).json_lines();
        assert_eq!(lines.len(), hands.len());
        for ((line, hand), number) in lines.into_iter().zip(hands).zip(1..) {
            let mut expected = home.run(&format!("solve {hand} --format json --no-db {all}")).json();
            expected["line"] = json!(number);
            assert_eq!(line, expected);
        }
    }
}

#[test]
fn live_answers_are_remembered() {
    let home = Home::with_database();
    home.write("h.txt", "3 3 8 8\n25 50 3 6 2 = 103\n1 1 1 1 1 = 99\n");
    let sources = || {
        let lines = home.run("batch h.txt --size any --format jsonl").json_lines();
        lines.iter().map(|line| line["source"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(sources(), ["database", "live", "live"]);
    assert_eq!(sources(), ["database", "memo", "memo"]);
    assert!(!home.path("player.db").exists());
}

#[test]
fn csv_keeps_users_text_as_text_and_reads_back() {
    let home = Home::with_database();
    home.write("h.txt", "\"3\",3,8,8\n=cmd|' /C calc'!A0\n1 1 1 1 = -2\n");
    assert_eq!(home.run("batch h.txt --format csv --out out.csv").status, 2);
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_path(home.path("out.csv")).unwrap().records().map(Result::unwrap).collect();
    assert_eq!(rows[0].iter().take(6).collect::<Vec<_>>(), ["1", "\"3\",3,8,8", "3 3 8 8", "24", "true", "8/(3-8/3)"]);
    assert_eq!(&rows[1][1], "'=cmd|' /C calc'!A0");
    assert!(!rows[1][8].is_empty() && home.read("out.csv").starts_with("\u{FEFF}line,"));
    assert!(home.run("batch out.csv --out -").stdout.ends_with("\n2/2\n"));
}

#[test]
fn csv_has_no_cell_that_opens_as_a_date() {
    let home = Home::empty();
    home.write("h.txt", "12 3 = 4\n3/5\n");
    let csv = home.run("batch h.txt --size any --format csv --no-db").stdout;
    assert!(csv.contains(",true,'12/3,") && csv.contains("\n2,'3/5,"), "{csv}");
}

#[test]
fn a_long_file_keeps_its_order_on_any_number_of_threads() {
    let home = Home::with_database();
    let hand = |index: u32| [1, 13, 169, 2197].map(|unit| (index / unit % 13 + 1).to_string()).join(" ");
    home.write("h.txt", (0..28_561).map(|index| hand(index) + "\n").collect::<String>());
    let result = home.run("batch h.txt --out - --threads 4").stdout;
    assert!(result.lines().zip(0..28_561).all(|(line, index)| line[2..] == hand(index)));
    // The ordered hands that make 24.
    assert!(result.ends_with("\n22615/28561\n"), "{:?}", result.lines().last());
    assert!(result == home.run("batch h.txt --out - --threads 1 --no-db").stdout);
}

#[test]
fn the_input_is_never_written_over() {
    let home = Home::with_database();
    home.write("h.txt", FIVE);
    home.run("batch h.txt --out solutions.db").assert_refused("solutions.db is a database");
    home.run("batch h.txt --out ./h.txt").assert_refused("is the input itself");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("h.txt", home.path("h_result.txt")).unwrap();
        home.run("batch h.txt").assert_refused("is the input itself");
        home.run_script(r#""$0" batch - --out h.txt < h.txt"#).assert_refused("is the input itself");
    }
    assert_eq!(home.read("h.txt"), FIVE);
}

#[test]
fn the_games_own_files_are_never_written_over() {
    let home = Home::with_database();
    home.write("h.txt", FIVE);
    home.run("batch h.txt");
    let log = home.read("app.log");
    home.run("batch h.txt --out app.log").assert_refused("app.log is the game's log");
    home.run("export --target 24 --format csv --out ./app.log").assert_refused("app.log is the game's log");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("app.log", home.path("link")).unwrap();
        home.run("batch h.txt --out link").assert_refused("is the game's log");
    }
    assert!(log.contains("Solved the file") && home.read("app.log").starts_with(&log));
    std::fs::create_dir(home.path("player.db.reports")).unwrap();
    home.run("batch h.txt --out player.db.reports/1.json").assert_refused("is a database");
    home.run("batch h.txt --out player.db-wal").assert_refused("is a database");
}

#[cfg(target_os = "linux")]
#[test]
fn all_solutions_of_the_richest_hands_fit_in_150_megabytes() {
    let home = Home::empty();
    home.write("h.txt", (0..24).map(|at| format!("0 {} 103 1009 10007 100003 = 0\n", at + 2)).collect::<String>());
    let run = home.run_script(r#"ulimit -d 150000; "$0" batch h.txt --size 6 --all --no-db --threads 2"#);
    assert!(run.status == 0 && home.read("h_result.txt").ends_with("\n24/24\n"), "{run:?}");
}

#[test]
fn a_failure_leaves_the_old_result_and_no_litter() {
    let home = Home::with_database();
    home.write("h.json", format!("[{}[1,2", "[1,2,3,4],".repeat(20_000)));
    home.write("h_result.txt", "old");
    home.run("batch h.json").assert_refused("line 1: the JSON array is broken or cut short");
    #[cfg(unix)]
    {
        home.write("h.txt", "1 2 3 4\n".repeat(20_000));
        home.run_script(r#"trap "" XFSZ; ulimit -f 64; "$0" batch h.txt"#).assert_refused("cannot write h_result.txt");
    }
    assert_eq!(home.read("h_result.txt"), "old");
    assert!(!home.files().iter().any(|name| name.ends_with(".building")), "{:?}", home.files());
}

#[test]
fn the_draft_of_a_killed_run_is_removed_by_the_next() {
    let home = Home::with_database();
    let drafts = || home.files().iter().filter(|name| name.ends_with(".building")).count();
    let mut child = home.command(&["batch", "-", "--out", "out.txt"]).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(FIVE.as_bytes()).unwrap();
    while drafts() == 0 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!home.path("out.txt").exists());
    home.write("h.txt", FIVE);
    home.run("batch h.txt --out out.txt");
    assert_eq!((home.read("out.txt").as_str(), drafts()), (RESULT, 0));
}

#[test]
fn what_is_no_hand_file_is_refused_with_what_to_do() {
    let home = Home::with_database();
    home.write("h.xlsx", b"PK\x03\x04\x14\x00");
    home.write("h.txt", FIVE);
    home.run("batch h.xlsx").assert_refused("cannot read h.xlsx as a workbook");
    home.run("batch nothing.txt").assert_refused("cannot read nothing.txt");
    home.run("batch .").assert_refused("cannot read .");
    home.run("batch h.txt --out no/folder.txt").assert_refused("cannot write no/folder.txt");
    home.run("batch h.txt --size 7").assert_refused("from 2 to 6");
    assert!(!home.path("h_result.txt").exists());
}

#[cfg(unix)]
#[test]
fn pipes_work_at_both_ends() {
    let home = Home::with_database();
    home.write("h.txt", FIVE);
    assert_eq!(home.run_script(r#"cat h.txt | "$0" batch -"#).stdout, RESULT);
    assert_eq!(home.run_script(r#"cat h.txt | "$0" batch /dev/stdin"#).stdout, RESULT);
    let run = home.run_script(r#"yes 3388 2>/dev/null | { "$0" batch -; echo "status $?" >&2; } | head -n 1"#);
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("+\t3388\n", "status 0\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_limits_hold_under_a_memory_cap() {
    let home = Home::with_database();
    let capped =
        |input: &str| home.run_script(&format!(r#"ulimit -d 150000; {{ {input}; }} | "$0" batch - --threads 2"#));
    let run = capped(r"echo 3388; head -c 300000000 /dev/zero | tr '\0' 7; echo; echo 1111");
    assert!(run.stdout.ends_with("\tline 2: the line is longer than 1 MiB\n-\t1111\n1/2\n"), "{run:?}");
    capped("echo '['; yes '[1,2,3,4],'").assert_refused("limited to 64 MiB");
}

#[test]
fn the_samples_are_read_without_a_fault() {
    let home = Home::with_database();
    for (name, size, count) in [("hands.txt", "4", "9/12"), ("class.csv", "4", "4/5"), ("countdown.txt", "6", "2/3")] {
        let path = format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"));
        let run = home.run_args(&["batch", &path, "--size", size, "--out", "-"]);
        assert_eq!((run.status, run.stdout.lines().last()), (0, Some(count)), "{run:?}");
    }
}
