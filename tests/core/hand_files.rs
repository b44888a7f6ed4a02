//! The same five hands as people save them, and the files that must not be guessed at.

use std::io::Cursor;

use math24_formats::{FileError, Foreign, HandFile, Input, Reading, Size};

const FIVE: [&str; 5] = ["8 9 11 5", "7 7 4 9", "3 3 8 8", "1 13 10 12", "1 1 1 1"];
const TYPED: [[&str; 4]; 5] =
    [["8", "9", "J", "5"], ["7", "7", "4", "9"], ["3", "3", "8", "8"], ["A", "K", "10", "Q"], ["1", "1", "1", "1"]];

/// Each hand as `8 9 11 5` or `8 9 11 5=36`, and each unreadable line as `line: reason`.
pub fn try_read(bytes: impl Into<Vec<u8>>, size: Size) -> Result<Vec<String>, FileError> {
    let input = Input::new(Box::new(Cursor::new(bytes.into())), None, "hands".into())?;
    let (mut file, mut read) = (HandFile::new(input, &Reading { size, ..Reading::default() })?, Vec::new());
    while file.advance()? {
        read.extend(file.entries().iter().map(|entry| match &entry.record.hand {
            Ok(typed) => {
                let target = typed.target.filter(|target| target.get() != 24).map(|target| format!("={target}"));
                Vec::from_iter(typed.numbers.iter().map(u32::to_string)).join(" ") + &target.unwrap_or_default()
            }
            Err(error) => format!("{}: {error}", entry.line),
        }));
    }
    Ok(read)
}

fn read(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    try_read(bytes, Size::CARDS).unwrap()
}

/// The five hands, a row each. In the row, `%a` to `%d` are the cards and `%n` is the row's number.
fn five(top: &str, row: &str) -> String {
    let rows = TYPED.iter().zip(1..).map(|([a, b, c, d], number)| {
        row.replace("%a", a).replace("%b", b).replace("%c", c).replace("%d", d).replace("%n", &number.to_string())
    });
    format!("{top}{}", rows.collect::<String>())
}

#[test]
fn plain_lists_are_read_however_they_are_laid_out() {
    for (top, row) in [
        ("", "%a %b %c %d\n"),
        ("", "%a\t%b\t%c\t%d\r\n"),
        ("", "%a %b %c %d  \r"),
        ("", "%a,%b,%c,%d,,\r\r\n"),
        ("", "\"%a\";\"%b\";\"%c\";\"%d\"\n;;;\n"),
        ("", "\"[%a, %b, %c, %d]\"\n"),
        ("", "[\"%a\", \"%b\", \"%c\", \"%d\"]\n"),
        ("", "{%a, %b, %c, %d}\n"),
        ("# week 3\n\n", "%a %b %c %d  # hand %n\n\n# next\n"),
        ("Week 3, sheet 1\n2024-09-01\n==========\n\n", "%a %b %c %d\n"),
        ("[Week 3]\nA 24 game for class 3\n", "%a %b %c %d = 24\n"),
        ("\"Week 3\n", "%a %b %c %d\"\n"),
        ("Cards, week 3\n", "%a,%b,%c,%d\n"),
        ("Week 3, target 24\n", "%a,%b,%c,%d\n"),
        ("Week 3, cards\n", "%a %b %c %d\n"),
        ("Week 3;;;\n;;;\n", "%a;%b;%c;%d\n"),
        ("Hand\n", "%a,%b,%c,%d\n"),
        ("W,X,Y,Z\n", "%a,%b,%c,%d\n"),
        ("", "```text\n%a %b %c %d\n```\n"),
        ("", "%a、%b、%c、%d\n"),
        ("", "%a、%b，%c %d\n"),
        ("", "%n. %a %b %c %d\n"),
        ("算24点\n", "%n、%a，%b，%c，%d\n"),
        ("", "（%n）%a、%b、%c、%d\n"),
        ("", "第%n题：%a %b %c %d\n"),
        ("", "①  %a %b %c %d\n"),
        ("", "⑵%a、%b、%c、%d。\n"),
        ("• Week 3\n", "• %a %b %c %d =\n"),
        ("", "- %a, %b, %c, %d.\n"),
        ("", "b) %a %b %c %d = ____\n"),
        ("", "三、%a，%b，%c，%d＝（　）\n"),
        ("", "%n. %a %b %c %d = 24。\n"),
        ("2024-09-01\n", "%a-%b-%c-%d\n"),
        ("", "%n. %a-%b-%c-%d:t24\n"),
        ("", "%a,%b,%c,%d:24\n"),
    ] {
        assert_eq!(read(five(top, row)), FIVE, "{top:?} {row:?}");
    }
}

#[test]
fn tables_are_read_by_their_header() {
    for (top, row) in [
        ("\u{FEFF}Card 1;Card 2;Card 3;Card 4\r\n", "%a;%b;%c;%d\r\n"),
        ("sep=;\nNo;Card 1;Card 2;Card 3;Card 4;Score\n", "%n;%a;%b;%c;%d;7,5\n"),
        ("Week 3,,\n\nNo,Hand,Note\n", "%n,%a %b %c %d,\"week 3, sheet %n\"\n,,\n"),
        ("No,Hand,Note\n", "%n,%a %b %c %d,\"say \"\"hi\"\"\n\n1,1 2 3 4,x\"\n"),
        ("No,Hand,Note\n", "%n,%a %b %c %d,week 3, sheet %n\n"),
        ("#,Hand\n", "#%n,%a %b %c %d\n"),
        ("Rank,Puzzles,AMT (s),Solved rate\n", "%n,%a %b %c %d,4.4,99.20%\n"),
        ("target\tnums\n", "24.0\t[%a, %b, %c, %d]\n"),
        ("nums,target\n", "[%a, %b, %c, %d],\n"),
        ("input,nums,target\n", "Use these to make 24,\"[%a, %b, %c, %d]\",24\n"),
        (",a,b,c,d,target\n", "%n,%a,%b,%c,%d,24\n"),
        ("Hand,Card 1,Card 2,Card 3,Card 4\n", "123%n,%a,%b,%c,%d\n"),
        ("a,b,c,d,t\n", "%a,%b,%c,%d,24\n"),
        ("Q,A,B,C,D\n", "%n,%a,%b,%c,%d\n"),
        ("C1,C2,C3,C4,Note\n", "%a,%b,%c,%d,7\n"),
        ("puzzle,Target reached,target_time\n", "%a %b %c %d,1,30\n"),
        ("Cards,,,,Target\n", "%a,%b,%c,%d,24\n"),
        ("a b c d target\n", "%a  %b %c %d 24\n"),
        ("题目     目标\n", "%a %b %c %d  24\n"),
        ("Cards Target\n", "%a, %b, %c, %d = 24\n"),
        ("学号,甲,乙,丙,丁\n", "%n,%a,%b,%c,%d\n"),
        ("# a,b,c,d,target\n", "%a,%b,%c,%d,24\n"),
        ("Pupil,North,East,South,West\n", "Li Hua,%a,%b,%c,%d\n"),
        ("No,Problem,Marks\n", "%n,%a %b %c %d,2\n"),
        ("序号，第一张，第二张，第三张，第四张，目标\n", "%n，%a，%b，%c，%d，２４\n"),
        ("| No | Hand |\n|---|---|\n", "| %n | %a %b %c %d |\n"),
        ("dealt,note\n", "\"[%a,%b,%c,%d]\",\"slow\nthen fast\"\n"),
        ("note;dealt\n", "\"slow,\n\nthen fast\";%a %b %c %d\n"),
        ("\"Hand\n(four cards)\",\"Target\n(1-100)\"\n", "%a %b %c %d,24\n"),
        ("Class,Problem\n", "3-2-1,%a %b %c %d =\n"),
        ("No,Puzzle\n", "%n,%a-%b-%c-%d\n"),
        ("", "No,Hand\n%n,%a %b %c %d\n"),
    ] {
        assert_eq!(read(five(top, row)), FIVE, "{top:?} {row:?}");
    }
    assert_eq!(read("題目,目標\n8 9 J 5,36\n"), ["8 9 11 5=36"]);
    assert_eq!(read("Hand,Target (1-100)\n8 9 J 5,36\n"), ["8 9 11 5=36"]);
    assert_eq!(read("a;b;c;d;target\n8,0;9.0;11,00;♠5;36,0\n"), ["8 9 11 5=36"]);
}

#[test]
fn json_is_read_in_lines_or_as_one_array() {
    for row in [
        "{\"nums\": [\"%a\", \"%b\", \"%c\", \"%d\"], \"target\": \"24\"}\n",
        "{\"id\": %n, \"Puzzle\": \"%a %b %c %d\", \"target\": null, \"meta\": {\"cards\": [1]}}\n",
        "{\"input\": \"Make 24 now\", \"puzzle\": 123%n, \"cards\": \"[%a, %b, %c, %d]\", \"target\": 24.0}\n",
        "{\"a\": \"%a\", \"b\": \"%b\", \"c\": \"%c\", \"d\": \"%d\"}\n",
        "{\"question\": \"%a %b %c %d\", \"seed\": 123%n}\n",
    ] {
        assert_eq!(read(five("", row)), FIVE, "{row}");
        let items = five("", &row.replace('\n', ",\n"));
        assert_eq!(read(format!("[\n{}\n]\n", items.trim_end_matches([',', '\n']))), FIVE, "{row}");
    }
    assert_eq!(read(r#"["8 9 J 5", [7,7,4,9.0], "3388", {"hand": [1,13,10,12]}, [1,1,1,1]]"#), FIVE);
    assert_eq!(
        read("[\n [\n  1,\n  2\n ],\n {\"nums\":\n [1,2,3,4], \"target\": -7}\n]"),
        ["2: expected 4 numbers, found 2", "1 2 3 4=-7"]
    );
    assert_eq!(read("{\"nums\": [1,2,3,4], \"target_sum\": 10, \"loss\": NaN}"), ["1 2 3 4=10"]);
    assert!(read("[]").is_empty());
}

#[test]
fn every_encoding_gives_the_same_hands() {
    let text = five("第三周 算24点练习\r\n\r\n", "%a，%b、%c　%d\r\n");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    assert_eq!(read(encoding_rs::GBK.encode(&text).0), FIVE);
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(utf16(&format!("\u{FEFF}{text}"), order)), FIVE);
    }
    assert_eq!(read(encoding_rs::WINDOWS_1252.encode(&five("Übung é\n", "%a\u{A0}%b %c %d\n")).0), FIVE);
    assert_eq!(read(encoding_rs::BIG5.encode(&five("第三週\n", "%a，%b、%c　%d\n")).0), FIVE);
    for (encoding, header) in [(encoding_rs::GBK, "题目,目标"), (encoding_rs::BIG5, "題目,目標")] {
        assert_eq!(read(encoding.encode(&format!("{header}\n8 9 J 5,36\n")).0), ["8 9 11 5=36"], "{encoding:?}");
    }
    // These few bytes pass for Big5, so the column's name is lost. Its target is not.
    let misread = try_read(encoding_rs::GBK.encode("題目,目標\n1 1 5 7,36\n").0, Size::CARDS);
    assert!(matches!(misread, Err(FileError::TargetInDoubt(_))), "{misread:?}");
    let late = format!("{}８，９，Ｊ，５", "1 1 1 1\n".repeat(50_000));
    assert_eq!(read(encoding_rs::GBK.encode(&late).0).last().unwrap(), FIVE[0]);
}

#[test]
fn a_mistyped_first_hand_is_not_taken_for_a_title() {
    for first in [
        "1 2 3",
        "24",
        "8 9 X 5",
        "8 9 JJ 1O",
        "89X5",
        "8S 9H JD 5C",
        "红桃8 黑桃9 方块J 梅花5",
        "1、3 8 8",
        "8-9-11",
        "① 8 9 X 5",
        "p:7-10-7-5:8-12-4-5",
        "1.5 2.5 3 4",
        "8 9 J 5,no",
        "#N/A,9,J,5",
        "1. 8 9 5",
        "Li Hua of class two,8 9 J 5,well done",
    ] {
        let read = read(format!("Week 3\n{first}\n7 7 4 9\n"));
        assert!(read.len() == 2 && read[0].starts_with("2: "), "{first}: {read:?}");
    }
    assert_eq!(read("hello\n"), ["1: \"hello\" is not a card: use whole numbers or A T J Q K"]);
}

#[test]
fn a_doubtful_row_is_reported_with_its_line_and_cause() {
    for (text, message) in [
        ("No,a,b,c,d\n1,8,9,,5\n", "2: a card's cell is empty"),
        ("No,a,b,c,d\n1,8,9,5\n", "2: expected 4 numbers, found 3"),
        ("No,x,y,z\n1,8,9,5\n", "2: can't tell which columns hold the hand; add a header that names them"),
        ("题目  目标\n1 2 3  6\n", "2: expected 4 numbers, found 3"),
        ("a,b,c,d,level\n1,8,9,11,5,easy\n", "2: the row has 6 cells, but the header has 5"),
        ("a,b,c,d,target\n1,2,3,10\n", "2: the row has 4 cells, but the header has 5"),
        ("{\"nums\": [1,2,3,4], \"target\": NaN}", "1: the target must be a whole number"),
        ("1,8,9,11,5\n", "1: expected 4 numbers, found 5"),
        ("hand,cards\n8 9 J 5,7 7 4 9\n", "2: it gives two different hands"),
        ("hand,target\n8 9 J 5 = 24,36\n", "2: it gives two different targets, 24 and 36"),
        ("hand,target\n8 9 J 5,2.5\n", "2: the target must be a whole number"),
        ("a;b;c;d\n8,5;9;1;5\n", "2: \"8,5\" is not a card: use whole numbers or A T J Q K"),
        ("{\"nums\": [8, 9, 11, 5.5]}", "1: \"5.5\" is not a card: use whole numbers or A T J Q K"),
        ("{\"nums\": [8, 9, 11, 5, null]}", "1: \"null\" is not a card: use whole numbers or A T J Q K"),
        ("{\"nums\": [8, 9, 11, 5]", "1: not valid JSON at column 22"),
        (
            "{\"left\": [8, 9, 11, 5], \"right\": [1, 2, 3, 4]}",
            "1: no key holds the hand; name it \"cards\", or give its name to --cards-key",
        ),
        ("r:7-12-8-10:t95:p2:x1\n", "1: this puzzle ID has rules of its own; give it to solve --puzzle"),
    ] {
        assert_eq!(read(text), [message], "{text}");
    }
}

#[test]
fn a_stray_quote_spoils_only_its_own_row() {
    let rows =
        read("No,Hand,Note\n1,8 9 J 5,ok\n2,\"7 7 4 9,x\n3,3 3 8 8,\n4,\"1 1 1 1\",y\n5,1 2 3 4,\"z\n6,4 3 2 1,\n");
    let quotes = |line| format!("{line}: the quotes round a cell don't match");
    assert_eq!(rows, ["8 9 11 5", &quotes(3), "3 3 8 8", "1 1 1 1", &quotes(6), "4 3 2 1"]);
}

#[test]
fn rows_that_never_close_their_quotes_are_each_reported() {
    let rows = read(format!("Hand,Note\n{}8 9 J 5,ok\n", "1 2 3 4\",\"a\n".repeat(5000)));
    assert_eq!((rows.len(), rows[5000].as_str()), (5001, FIVE[0]));
}

#[test]
fn any_size_takes_each_hand_as_it_comes_but_never_a_neighbouring_cell() {
    let any = |text: &str| try_read(text, Size::Any).unwrap();
    assert_eq!(any("1 2 = 3\n25, 50, 75, 100, 1, 5 -> 942\n"), ["1 2=3", "25 50 75 100 1 5=942"]);
    assert_eq!(any("n1,n2,n3,n4,target\n1,2,3,,6\n1,2,3,4,10\n"), ["1 2 3=6", "1 2 3 4=10"]);
    assert_eq!(any("2024-09-01\n3-9-2:t14\n①\t1 2 3\n"), ["3 9 2=14", "1 2 3"]);
    assert_eq!(any("1 2 3 4 5 6 7\n"), ["1: a hand has 2 to 6 numbers, not 7"]);
    assert_eq!(any("No,Problem\n1,8 9 J 5\n"), ["8 9 11 5"]);
    assert_eq!(any("8 9 J 5,24\n"), ["1: can't tell which columns hold the hand; add a header that names them"]);
}

#[test]
fn a_line_may_have_one_mebibyte() {
    let padded = |bytes: usize| format!("8 9 J 5{}\n7 7 4 9\n", " ".repeat(bytes - 7));
    assert_eq!(read(padded(1 << 20)), FIVE[..2]);
    assert_eq!(read(padded((1 << 20) + 1)), ["1: the line is longer than 1 MiB", FIVE[1]]);
}

#[test]
fn files_that_are_not_text_are_named() {
    let noise: Vec<u8> = (0..4000u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for (bytes, expected) in [
        (&b"%PDF-1.7\n"[..], Foreign::Document),
        (b"{\\rtf1\\ansi 8 9 J 5}", Foreign::Document),
        (b"\x1F\x8B\x08", Foreign::Archive),
        (b"PAR1\x15", Foreign::DataSet),
        (b"\xFF\xFE\0\x008\0\0\0", Foreign::Utf32),
        (&noise, Foreign::Binary),
    ] {
        let error = try_read(bytes, Size::CARDS).unwrap_err();
        assert!(matches!(error, FileError::NotText { kind, .. } if kind == expected), "{error}");
    }
}

#[test]
fn json_that_is_broken_as_a_whole_is_refused_as_a_whole() {
    for (text, broken) in [("[[1,2,3,4],\n[1,2,3", 2), ("[[1,2,3,4]\n\n[1,2,3,4]]", 3), ("[[1,2,3,4]]\nmore", 2)] {
        assert!(
            matches!(try_read(text, Size::CARDS), Err(FileError::BrokenArray { line }) if line == broken),
            "{text}"
        );
    }
}

#[test]
fn formulas_and_dates_are_marked_for_a_spreadsheet() {
    use math24_formats::spreadsheet_safe;
    for formula in [
        "=1+1",
        "+1",
        "-1+2",
        "@SUM(A1)",
        "  =1",
        "\tx",
        "＝1+1",
        "3/5",
        " 13 / 20",
        "3-9-2",
        "1:30",
        "1.2.3",
        "3月5日",
        "May 5",
        "5-mar",
        "３／５",
    ] {
        assert_eq!(spreadsheet_safe(formula), format!("'{formula}"));
    }
    for text in
        ["", "8 9 J 5", "1+1=2", "小明", "3-9-2-10", "1 2 3", "4.25", "May", "8/(3-8/3)", "2026-03-01T18:02:40+08:00"]
    {
        assert_eq!(spreadsheet_safe(text), text);
    }
}

#[test]
fn json_may_wrap_its_list_or_pair_hands_with_answers() {
    for text in [
        r#"{"name": "Set one", "tags": ["a"], "levels": [{"numbers": [8,9,11,5]}, {"numbers": [7,7,4,9]}]}"#,
        "{\"name\": \"Set one\",\n\"hands\": [\"8 9 J 5\", \"7 7 4 9\"]}",
        "{\n\"nums\": [8,9,11,5]\n}\n{\n\"nums\": [7,7,4,9]\n}",
        r#"[[[8,9,11,5], "8*(9+5-11)"], ["7 7 4 9", "no solution"]]"#,
        "[[8,9,11,5], \"8*(9+5-11)\"]\n[\"7 7 4 9\", \"\"]\n",
    ] {
        assert_eq!(read(text), FIVE[..2], "{text}");
    }
    assert_eq!(read("{\n\"hands\": [\n[1,2,3,4]\n],\n\"target\": 10\n}"), ["1 2 3 4=10"]);
    assert_eq!(
        read(r#"{"title": "Make 10", "hands": [[1,2,3,4], [1,2]]}"#),
        ["1 2 3 4=10", "1: expected 4 numbers, found 2"]
    );
    let long = format!("{{\"hands\": [{}[1,2,3,4]]}}", "[1,2,3,4],".repeat(110_000));
    assert_eq!(read(long).len(), 110_001);
}

#[test]
fn a_character_that_may_have_been_decoded_wrongly_names_the_encoding() {
    let rows = read(encoding_rs::GBK.encode("姓名,题目\n小明,8 9 勾 5\n小红,8 9 X 5\n").0);
    assert!(rows[0].contains("taken for GBK") && rows[1].contains("\"X\" is not a card"), "{rows:?}");
}
