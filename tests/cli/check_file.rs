//! `check --file`

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::program::Home;

#[test]
fn every_line_gets_one_verdict_even_when_it_is_broken() {
    let home = Home::empty();
    let long = format!(r#"{{"cards": [1,2], "answer": "{}"}}"#, "1".repeat(1 << 20));
    let deep = format!(r#"{{"cards": {}"#, "[".repeat(100_000));
    let lines: [&[u8]; 11] = [
        br#"{"cards": [3,3,8,8], "target": 24, "answer": "8/(3-8/3)", "id": 7}"#,
        br#"{"cards": [3,3,8,8], "answer": "8/(3-"#,
        br#"{"nums": ["1","2","3"], "target": "7", "answer": "1+2+3"}"#,
        b"\xFF\x00\xFE",
        br#"{"cards": [3,3,8,8]}"#,
        br#"{"cards": [3,3,8,-8], "answer": ""}"#,
        b"[1, 2]",
        long.as_bytes(),
        deep.as_bytes(),
        b"",
        br#"{"cards": "1 1 2 5", "answer": "5**2-1*1"}"#,
    ];
    home.write("a.jsonl", lines.join(&b'\n'));
    let run = home.run("check --file a.jsonl");
    let verdicts = run.json_lines();
    assert_eq!(verdicts[0], json!({"verdict": "correct", "reason": null, "value": "24", "line": 1, "id": 7}));
    assert_eq!(verdicts[2], json!({"verdict": "incorrect", "reason": "it makes 6, not 7", "value": "6", "line": 3}));
    assert_eq!(verdicts[7], json!({"line": 8, "error": "the line is longer than 1 MiB"}));
    assert_eq!((verdicts.len(), &verdicts[9]["verdict"], &verdicts[9]["line"]), (10, &json!("invalid"), &json!(11)));
    assert_eq!(run.stderr, "Answers: 3; correct: 1 (33.3%); incorrect: 1; invalid: 1; broken lines: 7\n");
    assert_eq!(run.status, 2);
}

#[test]
fn extraction_is_only_on_request() {
    let home = Home::empty();
    home.write("a.jsonl", include_str!("../../data/replies.jsonl"));
    let verdicts = |line: &str| {
        let run = home.run(line);
        assert_eq!(run.status, 0);
        run.json_lines().iter().map(|line| line["verdict"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(verdicts("check --file a.jsonl"), ["invalid"; 4]);
    assert_eq!(verdicts("check --file a.jsonl --extract"), ["correct", "correct", "incorrect", "invalid"]);
}

#[test]
fn replies_in_the_forms_of_public_sets_are_judged_rightly() {
    let (home, replies) = (Home::empty(), include_str!("../fixtures/replies.jsonl"));
    home.write("a.jsonl", replies);
    let verdicts = home.run("check --file a.jsonl --extract").json_lines();
    assert_eq!(verdicts.len(), replies.lines().count());
    for (verdict, reply) in verdicts.iter().zip(replies.lines()) {
        assert_eq!(verdict["verdict"], serde_json::from_str::<serde_json::Value>(reply).unwrap()["right"], "{verdict}");
    }
}

#[test]
fn a_reply_without_a_final_answer_is_told_so() {
    let home = Home::empty();
    home.write("a.jsonl", json!({"cards": [4, 6], "answer": "Let me think about 4 and 6. ".repeat(99)}).to_string());
    let verdict = home.run("check --file a.jsonl --extract").json();
    assert_eq!([&verdict["reason"], &verdict["extracted"]], ["no final answer was found in the reply", ""]);
}

#[test]
fn a_leading_minus_is_allowed_on_request() {
    let home = Home::empty();
    home.write("a.jsonl", r#"{"cards": [3, 27], "answer": "Answer: -3 + 27 = 24"}"#);
    assert_eq!(home.run("check --file a.jsonl --extract").json()["verdict"], "invalid");
    assert_eq!(home.run("check --file a.jsonl --extract --leading-minus").json()["verdict"], "correct");
    assert_eq!(home.run("check 3 27 --answer -3+27 --leading-minus").status, 0);
}

#[test]
fn a_long_file_keeps_its_order() {
    let home = Home::empty();
    let line = |number| json!({"cards": [number, 1], "answer": format!("{number}+1")}).to_string() + "\n";
    home.write("a.jsonl", (0..20_000).map(line).collect::<String>());
    let verdicts = home.run("check --file a.jsonl --threads 4").json_lines();
    let values = verdicts.iter().map(|verdict| verdict["value"].as_str().unwrap().parse::<u32>().unwrap());
    assert!(values.eq(1..=20_000));
}

#[test]
fn a_program_on_a_pipe_gets_each_verdict_before_it_sends_the_next_answer() {
    let home = Home::empty();
    let mut command = home.command(&["check", "--file", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut answers = child.stdin.take().unwrap();
    let mut verdicts = BufReader::new(child.stdout.take().unwrap()).lines();
    for (answer, verdict) in [("4*6", "\"correct\""), ("4+6", "\"incorrect\"")] {
        writeln!(answers, "{}", json!({"cards": [4, 6], "answer": answer})).unwrap();
        assert!(verdicts.next().unwrap().unwrap().contains(verdict));
    }
    drop(answers);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_pipe_is_refused_at_the_line_that_shows_another_target() {
    let home = Home::empty();
    let mut command = home.command(&["check", "--file", "-"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut answers = child.stdin.take().unwrap();
    // Together, these would be beyond chance.
    let unremarkable = [([1, 2, 3, 4], 10), ([2, 3, 4, 5], 14), ([3, 4, 5, 6], 18), ([2, 4, 6, 8], 20)];
    for (cards, result) in unremarkable {
        writeln!(answers, "{}", json!({"cards": cards, "result": result, "answer": "No solution"})).unwrap();
    }
    writeln!(answers, "{}", json!({"cards": [52, 46, 55], "result": 43, "answer": "52+46-55"})).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&ended.stdout).matches("incorrect").count(), unremarkable.len());
    assert!(String::from_utf8_lossy(&ended.stderr).contains("--target-key result"));
}

#[test]
fn what_python_writes_is_judged_and_ids_are_kept() {
    let home = Home::empty();
    let lines = [
        r#"{"cards": [4,6], "answer": null}"#,
        r#"{"cards": [4,6], "loss": NaN, "answer": "\ud83d \"NaN\" Answer: 4*6", "best": -Infinity}"#,
        r#"{"id": "x", "cards": [4,6]}"#,
    ];
    home.write("a.jsonl", lines.join("\n"));
    let out = home.run("check --file a.jsonl --extract").json_lines();
    assert_eq!([&out[0]["verdict"], &out[1]["verdict"], &out[2]["id"]], ["invalid", "correct", "x"]);
    assert!(out[2]["error"].is_string());
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_line_is_refused_under_a_memory_cap() {
    let input = r#"head -c 300000000 /dev/zero | tr '\0' 7; echo; echo '{"cards": [4,6], "answer": "4*6"}'"#;
    let run =
        Home::empty().run_script(&format!(r#"ulimit -d 150000; {{ {input}; }} | "$0" check --file - --threads 2"#));
    let out = run.json_lines();
    assert_eq!([&out[0]["error"], &out[1]["verdict"]], ["the line is longer than 1 MiB", "correct"]);
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    let home = Home::empty();
    home.write("a.jsonl", r#"{"id": 340282366920938463463374607431768211455, "cards": [4,6], "answer": "4*6"}"#);
    let run = home.run("check --file a.jsonl");
    assert!(run.stdout.ends_with(",\"id\":340282366920938463463374607431768211455}\n"), "{run:?}");
}
