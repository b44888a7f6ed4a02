//! `class mark`

use crate::program::Home;

const ANSWERS: &str = "\
Name,Hand,Answer,Time
王 小明,1 2 3 4,1*2*3*4,4:35
王 小明,3 3 8 8,8+8+3+3,4:35
ann lee,1 2 3 4,(1+3)×(2+4),3:10
ann lee,3 3 8 8,,3:10
Bo,1 2 3 4,4*3*2*1,9:00
Bo,3 3 8 8,8/(3-8/3),9:00
";

fn class() -> Home {
    let home = Home::empty();
    home.write("list.txt", "007 王小明\n008 Ann Lee\n009 Bo\n010 Cyrus\n");
    home.run("class add 3A list.txt");
    home
}

/// Hands solved and hands set, for each pupil.
fn term(home: &Home) -> Vec<(u64, u64)> {
    let lines = home.run("report --class 3A --format jsonl").json_lines();
    lines.iter().map(|it| (it["solved"].as_u64().unwrap(), it["hands"].as_u64().unwrap())).collect()
}

fn ranking(home: &Home, answers: impl AsRef<[u8]>) -> Vec<String> {
    home.write("answers", answers);
    let run = home.run("class mark 3A answers");
    assert_eq!(run.status, 0, "{}", run.stderr);
    run.stdout.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

#[test]
fn papers_are_ranked_with_ties_settled_by_time_and_count_in_the_term() {
    let home = class();
    assert_eq!(ranking(&home, ANSWERS), ["1 2/2 9:00 009 Bo", "2 1/2 3:10 008 Ann Lee", "3 1/2 4:35 007 王小明"]);
    assert_eq!(term(&home), [(1, 2), (1, 2), (2, 2), (0, 0)]);
    assert!(!std::fs::read_to_string(home.path("app.log")).unwrap_or_default().contains("小明"));

    let other = Home::empty();
    other.write("all.jsonl", home.run("backup --out -").stdout);
    other.run("restore all.jsonl");
    assert_eq!(term(&other), term(&home));
}

#[test]
fn a_corrected_file_replaces_and_another_day_adds() {
    let home = class();
    ranking(&home, ANSWERS);
    ranking(&home, ANSWERS);
    ranking(&home, "Number,Hand,Answer\n7,8 8 3 3,8/(3-8/3)\n10,1 2 3 4,24\n");
    assert_eq!(term(&home), [(2, 2), (1, 2), (2, 2), (0, 1)]);
    home.run("class mark 3A answers --date 2026-12-01");
    assert_eq!(term(&home), [(3, 3), (1, 2), (2, 2), (0, 2)]);
    assert!(home.run("report --class 3A").stdout.contains("12-01"));
}

#[test]
fn a_file_is_read_as_teachers_save_it() {
    let chinese =
        "三年级比赛\r\n序号,学号,题目,答案,用时\r\n1,007,1 2 3 4,1×2×3×4,2分5秒\r\n2,008,1 2 3 4,1×2×3×4,2:05\r\n";
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let (sheet, time) = (workbook.add_worksheet(), rust_xlsxwriter::Format::new().set_num_format("h:mm"));
    sheet.write_row(0, 0, ["Student ID", "Hand", "Answer", "Time"]).unwrap();
    for (row, number, seconds) in [(1, 7, 7500.0), (2, 8, 125.0)] {
        sheet.write(row, 0, number).unwrap().write_row(row, 1, ["1 2 3 4", "1*2*3*4"]).unwrap();
        sheet.write_with_format(row, 3, seconds / 86_400.0, &time).unwrap();
    }
    let files: [&[u8]; 5] = [
        chinese.as_bytes(),
        &encoding_rs::GBK.encode(chinese).0,
        b"Number\tCard 1\tCard 2\tCard 3\tCard 4\tAnswer\tSeconds\n7\t1\t2\t3\t4\t1*2*3*4\t125\n8\t1\t2\t3\t4\t1*2*3*4\t125\n",
        br#"{"number":7,"cards":[1,2,3,4],"answer":"1*2*3*4","seconds":125}
{"name":"Ann Lee","cards":[1,2,3,4],"answer":"1*2*3*4","time":"2:05"}"#,
        &workbook.save_to_buffer().unwrap(),
    ];
    for file in files {
        assert_eq!(ranking(&class(), file), ["1 1/1 2:05 007 王小明", "1 1/1 2:05 008 Ann Lee"]);
    }
}

#[test]
fn times_of_single_hands_are_added_up() {
    let file = "Name,Hand,Answer,Seconds\nBo,1 2 3 4,1,10\nBo,4 6 1 1,1,10\nCyrus,1 2 3 4,1,5\nCyrus,4 6 1 1,1,12.5\n";
    assert_eq!(ranking(&class(), file), ["1 0/2 0:17.5 010 Cyrus", "2 0/2 0:20 009 Bo"]);
}

#[test]
fn a_row_in_doubt_is_named_and_counts_for_nobody() {
    let home = class();
    home.write(
        "a.csv",
        "Number,Name,Hand,Answer\n7,Bo,1 2 3 4,1*2*3*4\n,,1 2 3 4,1\n8,,1 2 x,1\n,小明,1 2 3 4,1\n9,Bobby,1 2 3 4,1\n",
    );
    let run = home.run("class mark 3A a.csv");
    for said in
        ["ine 2", "two different pupils", "ine 3", "ine 4", "Not on the class's list: 小明", "Bobby is taken for Bo"]
    {
        assert!(run.stderr.contains(said), "{said}: {}", run.stderr);
    }
    assert_eq!(run.status, 2);
    assert_eq!(term(&home), [(0, 0), (0, 0), (0, 1), (0, 0)]);
}

#[test]
fn namesakes_need_their_numbers() {
    let home = Home::empty();
    home.write("list.txt", "1 Ann\n2 Ann\n");
    home.run("class add 3A list.txt");
    assert_eq!(ranking(&home, "No,Name,Hand,Answer\n2,Ann,1 2 3 4,1*2*3*4\n"), ["1 1/1 2 Ann"]);
    home.write("a.csv", "Name,Hand,Answer\nAnn,1 2 3 4,1\n");
    assert!(home.run("class mark 3A a.csv").stderr.contains("several pupils are called Ann"));
    assert_eq!(term(&home), [(0, 0), (1, 1)]);
}

#[test]
fn a_file_that_names_nobody_is_refused() {
    let home = class();
    for file in ["Hand,Answer\n1 2 3 4,1*2*3*4\n", "No,Hand,Answer\n1,1 2 3 4,1\n2,4 6 1 1,1\n", ""] {
        home.write("a.csv", file);
        home.run("class mark 3A a.csv").assert_refused("a row for each answer");
    }
    home.run("class mark 4B a.csv").assert_refused("no class is called");
    assert_eq!(term(&home), [(0, 0); 4]);
}

#[test]
fn words_for_an_answer_are_wrong_and_a_time_in_doubt_settles_no_tie() {
    let (home, file) = (class(), "学号,题目,答案,用时\n7,1 2 3 4,不会,4.35\n8,1 2 3 4,没做,5:00\n");
    assert_eq!(ranking(&home, encoding_rs::GBK.encode(file).0), ["1 0/1 5:00 008 Ann Lee", "2 0/1 007 王小明"]);
    assert!(home.run("class mark 3A answers").stderr.contains("\"4.35\" is not clearly a time"));
}
