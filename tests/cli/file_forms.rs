//! Files as teachers and researchers have them, through `batch` and `check --file`.

use serde_json::json;

use crate::program::{Home, Run};

fn run(content: impl AsRef<[u8]>, line: &str) -> Run {
    let home = Home::empty();
    home.write("file", content);
    home.run(&format!("{line} --no-db --out -"))
}

fn batch(content: impl AsRef<[u8]>, flags: &str) -> Run {
    run(content, &format!("batch file {flags}"))
}

fn signs(run: &Run) -> String {
    run.stdout.lines().filter_map(|line| Some(line.split_once('\t')?.0)).collect()
}

fn values(run: &Run, key: &str) -> serde_json::Value {
    run.json_lines().iter().map(|line| line[key].clone()).collect()
}

/// Each name that was passed over, with the flag that would read it.
fn passed_over(run: &Run) -> Vec<String> {
    let notices = run.stderr.lines().filter_map(|line| line.split_once(" passed over: ")?.1.split_once(';'));
    notices.map(|(name, advice)| format!("{name} {}", advice.rsplit(' ').next().unwrap())).collect()
}

fn workbook(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn lists_and_tables_give_their_hands() {
    for (content, flags, expected) in [
        (&b"{\"question\": \"2 3 5 12\"}\n"[..], "", "+"),
        (b"dealt,note\n\"[2,3,5,12]\",\"slow\nthen fast\"\n\"[1,1,2,2]\",\"stuck\ngave up\"\n", "", "+-"),
        ("①  2 3 5 12\n② 1 1 2 2 =\n• 3 3 8 8。\n3-9-2-10\n".as_bytes(), "", "+-++"),
        (b"w,x,y,z,Hand\n2,3,5,12,no\n", "--cards-key w,x,y,z", "+"),
        (b"dealt\n2 3 5 12\n", "--cards-key dealt", "+"),
        (&workbook("hands.xlsx"), "", "+-"),
    ] {
        let run = batch(content, flags);
        assert_eq!((signs(&run).as_str(), run.status, passed_over(&run).len()), (expected, 0, 0), "{run:?}");
    }
}

#[test]
fn targets_are_read_after_a_colon_and_from_big5() {
    let colon = batch("50,25,8,4,3,1:408\n", "--size 6 --format jsonl");
    assert_eq!([values(&colon, "target"), values(&colon, "solvable")], [json!([408]), json!([true])]);
    let big5 = batch(encoding_rs::BIG5.encode("編號,題目,目標\n1,1 2 3 4,10\n2,1 1 1 1,4\n").0, "--format jsonl");
    assert_eq!([values(&big5, "target"), values(&big5, "solvable")], [json!([10, 4]), json!([true, true])]);
}

#[test]
fn only_a_closing_zero_is_an_end_mark() {
    let run = batch("2 3 5 12\n1 1 2 2\n0\n\n", "");
    assert!(signs(&run) == "+-" && run.status == 0 && run.stderr.contains("line 3: the closing 0"), "{run:?}");
    assert_eq!(signs(&batch("2 3 5 12\n0\n1 1 2 2\n", "")), "+!-");
}

#[test]
fn whatever_could_be_a_target_or_a_hand_is_named() {
    let late = format!("Hand,Extra\n{}1 2 3 4,10\n", "1 2 3 4,\n".repeat(10_000));
    for (content, expected) in [
        ("Hand,Extra\n1 2 3 4,2 3 4 6\n", &["Extra --cards-key"][..]),
        ("Hand,,\n1 2 3 4,,2 3 4 6\n", &["#3 --cards-key"]),
        ("Hand,Target,Extra\n1 2 3 4,24,3388\n", &["Extra --cards-key"]),
        ("a,b,c,d,target,w,x,y,z\n1,2,3,4,24,5,6,7,8\n", &["z --cards-key"]),
        (&late, &["Extra --target-key"]),
        (r#"{"nums": [1,2,3,4], "answer": 10, "id": 7}"#, &["answer --target-key"]),
        (r#"{"nums": [1,2,3,4], "c": 10}"#, &["c --target-key"]),
        (r#"[{"nums": [1,2,3,4], "meta": {"target": "10", "index": 3}}]"#, &["meta.target --target-key"]),
        (r#"{"nums": [1,2,3,4], "target": 10, "other": [5,6,7,8], "seconds": 3}"#, &["other --cards-key"]),
        (",Hand,Copy,Day,Score\n0,1 2 3 4,4 3 2 1,2024-09-01,3/5\n", &[]),
    ] {
        let run = batch(content, "");
        assert!(passed_over(&run) == expected && run.status == 0, "{expected:?}: {}", run.stderr);
    }
}

#[test]
fn a_named_key_is_read_in_place_of_any_guess() {
    let set = "{\"input\": \"20,7,4\", \"output\": \"23\"}\n{\"input\": \"9,5,2\", \"output\": \"47\"}\n";
    batch(set, "--size 3").assert_refused("--target-key output");
    let named = batch(set, "--size 3 --target-key output");
    assert_eq!((signs(&named).as_str(), passed_over(&named).len()), ("++", 0));
    let other =
        batch("Hand,Extra,Target,Sum\n1 1 1 1,1 2 3 4,99,10\n", "--cards-key extra --target-key Sum --format jsonl");
    assert_eq!((&other.json()["cards"], &other.json()["target"]), (&json!([1, 2, 3, 4]), &json!(10)));
    assert_eq!(passed_over(&other), ["Hand --cards-key"]);
}

#[test]
fn a_named_key_that_is_missing_never_means_24() {
    batch("Hand,Sum\n1 2 3 4,10\n", "--target-key total").assert_refused("no header names a column \"total\"");
    batch("Hand,Sum\n1 2 3 4,10\n", "--cards-key dealt").assert_refused("no header names a column \"dealt\"");
    batch("1 2 3 4\n", "--target-key total").assert_refused("no header names a column \"total\"");
    let run = batch("{\"nums\": [1,2,3,4], \"sum\": 10}\n{\"nums\": [1,2,3,4]}\n1 2 3 4\n", "--target-key sum");
    assert!(signs(&run) == "+!!" && run.stderr.contains("line 2: the key \"sum\" is missing"), "{run:?}");
}

#[test]
fn every_kind_of_workbook_is_read_like_a_table() {
    for name in ["class.xlsx", "class.xls", "class.ods"] {
        let solved = batch(workbook(name), "--format jsonl");
        assert_eq!(values(&solved, "line"), json!([4, 6, 7]), "{name}");
        assert_eq!(values(&solved, "cards"), json!([[2, 3, 5, 12], [1, 1, 2, 2], null]), "{name}");
        // The last row's target has become a date, the tenth day of the calendar.
        assert_eq!(values(&solved, "target"), json!([24, 7, null]), "{name}");
        assert_eq!(passed_over(&solved), ["Week 2 --sheet", "Cover --sheet"], "{name}");
        let checked = run(workbook(name), "check --file file --extract");
        assert_eq!(values(&checked, "verdict"), json!(["correct", "incorrect", null]), "{name}");

        let home = Home::empty();
        home.write(name, workbook(name));
        assert_eq!(home.run_args(&["batch", name, "--no-db", "--sheet", "week 2"]).status, 0);
        assert_eq!(home.read("class_result.txt"), "+\t3388\n1/1\n");
        batch(workbook(name), "--sheet Spring").assert_refused("no sheet named \"Spring\"");
        batch(&workbook(name)[..900], "").assert_refused("as a workbook");
    }
}

#[test]
fn a_damaged_workbook_is_refused_and_never_panics() {
    // This byte makes calamine read past the end of a record.
    let mut bytes = workbook("class.xls");
    bytes[1702] = 0xFF;
    let run = batch(bytes, "");
    run.assert_refused("cannot read file as a workbook");
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
}

#[test]
fn answers_are_checked_in_every_form_that_batch_reads() {
    let marking = include_str!("../../data/marking.csv");
    let chinese = "三班\n姓名;题目;答案\n甲;2 3 5 12;12÷(3-5÷2)\n乙;2 3 5 12;12+2+3+5\n";
    let array = r#"[{"nums": [2,3,5,12], "answer": "12/(3-5/2)"},
        {"hand": "2 3 5 Q", "answer": "12+2+3+5"}]"#;
    for content in [marking.as_bytes(), &encoding_rs::GBK.encode(chinese).0, array.as_bytes()] {
        let run = run(content, "check --file file");
        assert_eq!((values(&run, "verdict"), run.status), (json!(["correct", "incorrect"]), 0), "{run:?}");
    }
    assert_eq!(values(&run(marking, "check --file file"), "text")[1], "B,2 3 5 12,12+2+3+5");
}

#[test]
fn a_row_whose_answer_is_in_doubt_gets_no_verdict() {
    let rows = run("id,Hand,Answer\n7,4 6\n8,4 6,4*6,or 6*4\n", "check --file file");
    assert_eq!([values(&rows, "verdict"), values(&rows, "id")[0].clone()], [json!(["invalid", null]), json!("7")]);
    let two = "Hand,Answer,Student answer\n4 6,4*6,4+6\n";
    assert!(run(two, "check --file file").json()["error"].as_str().unwrap().contains("--answer-key"));
    let sum = run("Hand,Answer,Written\n4 6,4*6,4+6\n", "check --file file --answer-key written");
    assert_eq!(sum.json()["verdict"], "incorrect");
}

#[test]
fn an_answer_is_checked_against_up_to_sixteen_numbers() {
    let line = |count: u32| {
        let sum = Vec::from_iter((1..=count).map(|number| number.to_string())).join("+");
        json!({"cards": Vec::from_iter(1..=count), "target": count * (count + 1) / 2, "answer": sum}).to_string() + "\n"
    };
    let lines = run([7, 16, 17].map(line).concat(), "check --file file");
    assert_eq!(values(&lines, "verdict"), json!(["correct", "correct", null]));
    assert_eq!(values(&lines, "error")[2], "an answer is checked against 2 to 16 numbers, not 17");
    let row = run("Hand,Answer\n10 20 30 40 50 60 7 = 217,10+20+30+40+50+60+7\n", "check --file file");
    assert_eq!(row.json()["verdict"], "correct");
}

#[test]
fn keys_reach_into_objects_and_lists() {
    let keys = "check --file file --extract --cards-key metadata.numbers --target-key metadata.target --answer-key";
    let line = r#"{"question":"Make 47.","metadata":{"numbers":[9,5,2],"target":47},"reply":"<answer>9*5+2</answer>",
        "messages":[{"content":"Make 47."},{"content":"9+5+2"}]}"#
        .replace('\n', "");
    assert_eq!(run(&line, &format!("{keys} reply")).json()["verdict"], "correct");
    assert_eq!(run(&line, &format!("{keys} messages.1.content")).json()["verdict"], "incorrect");
    let unnamed = run(&line, "check --file file");
    assert_eq!(passed_over(&unnamed), ["metadata.numbers --cards-key", "metadata.target --target-key"]);
    assert_eq!(unnamed.status, 2);
}

#[test]
fn nothing_is_solved_until_a_target_in_doubt_is_settled() {
    let (column, last) = (workbook("unknown-target.csv"), workbook("target-last.jsonl"));
    batch(&column, "--format csv").assert_refused("--target-key result");
    assert_eq!(signs(&batch(&column, "--target-key result")), "+".repeat(6));
    assert_eq!(passed_over(&batch(&column, "--target 24")), ["result --target-key"]);
    batch(&last, "").assert_refused("--target-last");
    for size in ["3", "any"] {
        assert_eq!(signs(&batch(&last, &format!("--target-last --size {size}"))), "+".repeat(24));
    }
    assert!(batch(&last, "--target 24").stdout.ends_with("\n9/24\n"));
    run("Hand,Total\n1 2 3 4,10\n1 1 5 7,36\n", "worksheet --hands file").assert_refused("--target-key Total");
    assert_eq!(signs(&batch("Hand,\n1 1 1 1,4\n", "--target-key #2")), "+");

    let answer = r#"{"nums": [52, 46, 55, 43], "answer": "52+46-55"}"#;
    run(answer, "check --file file").assert_refused("--target-last");
    assert_eq!(run(answer, "check --file file --target-last").json()["verdict"], "correct");
}

#[test]
fn a_titles_target_is_named_and_yields_to_the_flag() {
    let titled = batch("Make 36\n1 1 1 8\n9 9 9 9\n", "");
    assert!(signs(&titled) == "-+" && titled.stderr.contains("have the target 36"), "{titled:?}");
    assert_eq!(signs(&batch("Make 36\n1 1 1 8\n9 9 9 9\n", "--target 24")), "+-");
    for content in [b"Make 36\n1 1 1 8\n".to_vec(), workbook("sections.xlsx")] {
        assert!(batch(content, "--target 24").stderr.contains("states the target 36"));
    }
}

#[test]
fn a_title_in_an_old_encoding_never_loses_its_target() {
    for encoding in [encoding_rs::BIG5, encoding_rs::GBK] {
        for title in ["湊36", "算36", "目標36", "36點", "1 1 1 8 = 24\n湊36"] {
            let lines = batch(encoding.encode(&format!("{title}\n9 9 9 9\n")).0, "--format jsonl").json_lines();
            let last = lines.last().unwrap();
            assert!(last["target"] == 36 || last["error"].to_string().contains("taken for"), "{title}: {last}");
        }
        assert_eq!(signs(&batch(encoding.encode("三年12班 第3周\n1 1 1 8\n").0, "")), "+");
    }
}

#[test]
fn merged_cells_and_formulas_are_read_as_they_were_meant() {
    let check = |name| run(workbook(name), "check --file file");
    assert_eq!(values(&check("merged-target.xlsx"), "verdict"), json!(["correct", "correct", "correct"]));
    assert_eq!(values(&check("formula-answer.xlsx"), "verdict"), json!(["correct", "incorrect"]));
    // The sheet is named "Make 36", a merged title further down says 12, and the formulas have stored values.
    assert_eq!(values(&batch(workbook("sections.xlsx"), "--format jsonl"), "target"), json!([36, 10, 12, 12]));
    assert_eq!(values(&check("sections.xlsx"), "verdict"), json!(["correct", "correct", "correct", "incorrect"]));
    assert_eq!(values(&check("merged.xls"), "verdict"), json!(["correct", "correct"]));
    let ods = check("merged.ods").json_lines();
    assert!(ods[0]["verdict"] == "correct" && ods[1]["error"].to_string().contains("B3 is empty or merged"), "{ods:?}");
    assert!(check("formula-target.xlsx").json()["error"].as_str().unwrap().starts_with("cell B2 is a formula"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_far_cell_takes_no_memory() {
    let home = Home::empty();
    home.write("far.xlsx", workbook("far-cell.xlsx"));
    let run = home.run_script(r#"ulimit -d 100000; "$0" batch far.xlsx --no-db --threads 2 --out -"#);
    assert!(signs(&run) == "+-!" && run.stderr.contains("line 600000"), "{run:?}");
}

#[test]
fn answers_are_found_without_a_header() {
    for content in [
        "1\t1 1 1 8\t(1+1+1)×8\n2\t2 2 4 5\t4×5+2+2\t(5+2÷2)×3\n",
        "Key\n1. 1 1 1 8: 8 * (1+1+1) = 24\n2. 2 2 4 5   4×5+2\n",
        "Answers, week 3\n1 1 1 8,(1+1+1)*8\n2 2 4 5,\n",
        "1 1 1 8 = (1+1+1)*8\n2 2 4 5: don't know\n",
        "Al,1 1 1 8,1+1=2,2+1=3,3*8=24\nBo,2 2 4 5,\n",
        "1,1,1,8,=(1+1+1)*8\n2,2,4,5,4*5\n",
        r#"[[[1,1,1,8], ["1+1=2", "2+1=3", "3*8=24"]], ["2 2 4 5", "4*5"]]"#,
    ] {
        assert_eq!(signs(&batch(content, "")), "++", "{content}");
        assert_eq!(values(&run(content, "check --file file"), "verdict"), json!(["correct", "invalid"]), "{content}");
    }
}

#[test]
fn signs_in_an_old_encoding_never_get_a_wrong_verdict() {
    for encoding in [encoding_rs::BIG5, encoding_rs::GBK, encoding_rs::WINDOWS_1252, encoding_rs::SHIFT_JIS] {
        let content = encoding.encode("hand,answer\n1 1 1 8,(1+1+1)×8\n3 3 8 8,8÷(3-8÷3)\n").0;
        for line in run(content, "check --file file").json_lines() {
            assert!(line["verdict"] == "correct" || line["error"].to_string().contains("taken for"), "{line}");
        }
    }
}

#[test]
fn batch_keeps_a_rows_id() {
    let ids = |content| values(&batch(content, "--format jsonl"), "id");
    assert_eq!(ids("{\"id\": 7, \"nums\": [1,2,3,4]}\n{\"id\": \"x\", \"nums\": [1]}\n"), json!([7, "x"]));
    assert_eq!(ids("ID,Hand\n007,1 2 3 4\n"), json!(["007"]));
}
