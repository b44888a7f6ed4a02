//! `class`

use std::fs;

use crate::program::Home;

fn pupils(home: &Home) -> Vec<String> {
    let lines = home.run("report --class 3A --format jsonl").json_lines();
    lines.iter().map(|it| format!("{} {}", it["number"].as_str().unwrap(), it["name"].as_str().unwrap())).collect()
}

#[test]
fn a_list_is_read_as_teachers_keep_it() {
    let titled = "三年级一班名单\r\n序号,学号,姓名,性别\r\n1,007,王小明,男\r\n2,008,Ann Lee,女\r\n";
    let lists: [&[u8]; 16] = [
        "学号,姓名,性别\n007\t,王小明,男\n008,Ann\tLee,女\n".as_bytes(),
        "2026级3班\n007、王小明\n008.Ann Lee\n".as_bytes(),
        "三(2)班 2026秋\n007号 王小明\n(008)Ann Lee\n".as_bytes(),
        "Our class\n007 王小明\n008 - Ann Lee\n".as_bytes(),
        "学号 姓名 性别\n007 王小明 男\n008 Ann Lee 女\n".as_bytes(),
        "007,王小明,男\n008\tAnn Lee\t女\n".as_bytes(),
        "学号,姓名,学号,姓名\n007,王小明,008,Ann Lee\n".as_bytes(),
        "学号,姓名\n007,王小明\n学号,姓名\n008,Ann Lee\n".as_bytes(),
        "\"学\n号\",备注,姓名\n007,\"a,\nb\",王小明\n008,,\"Ann, Lee\"\n".as_bytes(),
        "No\tNote\tName\n007\ta, b\t王小明\n008\t\tAnn Lee\n".as_bytes(),
        "007 王小明\n008 Ann Lee\n".as_bytes(),
        "007.王小明\n\n008. Ann Lee".as_bytes(),
        "\u{FEFF}Name\tNumber\n王小明\t007\nAnn Lee\t008\n".as_bytes(),
        "王小明，007\nAnn Lee 008\n".as_bytes(),
        titled.as_bytes(),
        &encoding_rs::GBK.encode(titled).0,
    ];
    for list in lists {
        let home = Home::empty();
        fs::write(home.path("list.csv"), list).unwrap();
        assert_eq!(home.run("class add 3A list.csv").stdout, "3A: 2 pupils\n", "{}", String::from_utf8_lossy(list));
        assert_eq!(pupils(&home), ["007 王小明", "008 Ann Lee"]);
    }
}

#[test]
fn a_doubtful_list_is_refused_by_its_line() {
    let home = Home::empty();
    for (list, cause) in [
        ("Ann\n\nann\n", "line 3"),
        ("1 Ann\n1 Bo\n", "line 2"),
        ("7 Ann\n007 Bo\n", "line 2"),
        ("Bluebirds\n1 Ann\n", "line 2"),
        ("王小明 李华 张三\n", "line 1"),
        ("王小明、李华\n", "line 1"),
        ("1. Ann 2. Bo\n", "line 1"),
        ("1 20260101 王小明\n", "line 1"),
        ("姓名\n王小明\n合计：45人\n", "line 3"),
        ("学号,姓名\n1,王小明\n合计,45人\n", "line 3"),
        ("Name,Note\nAnn,\"new\nBo,\n", "line 2 opens a quotation"),
        ("Lee, Ann\n", "line 1"),
        ("1 Ann\n2\n", "line 2"),
        ("Name\n", "no pupil"),
    ] {
        fs::write(home.path("list.txt"), list).unwrap();
        home.run("class add 3A list.txt").assert_refused(cause);
    }
    assert_eq!(home.run("class list").stdout, "");
}

#[test]
fn a_class_is_updated_comes_back_from_a_backup_and_is_in_no_log() {
    let (home, other) = (Home::empty(), Home::empty());
    for list in ["1 Ann\n2 Bo\n3 Cyrus\n", "1 Anne\n2 Dee\n4 Bo\n"] {
        fs::write(home.path("list.txt"), list).unwrap();
        home.run("class add 3A list.txt --rename");
    }
    let sorted = |mut pupils: Vec<String>| {
        pupils.sort();
        pupils
    };
    assert_eq!(sorted(pupils(&home)), ["1 Anne", "2 Dee", "3 Cyrus", "4 Bo"]);
    fs::write(other.path("all.jsonl"), home.run("backup --out -").stdout).unwrap();
    let restored = other.run("restore all.jsonl");
    assert!(format!("{restored:?}").contains("Classes: 1."), "{restored:?}");
    assert_eq!(pupils(&other), pupils(&home));
    assert!(!fs::read_to_string(home.path("app.log")).unwrap_or_default().contains("Cyrus"));
}

fn add(home: &Home, list: &str) -> crate::program::Run {
    fs::write(home.path("list.txt"), list).unwrap();
    home.run("class add 3A list.txt")
}

#[test]
fn a_title_is_no_pupil_and_a_name_like_one_is() {
    for (list, name) in [
        ("三年级一班名单\n王 小明\n", " 王 小明"),
        ("鲁班\n", " 鲁班"),
        ("301班\n(1)班超\n", "1 班超"),
        ("1 班超\n", "1 班超"),
        ("=1+1\n", " =1+1"),
    ] {
        let home = Home::empty();
        assert_eq!(add(&home, list).stdout, "3A: 1 pupil\n");
        assert_eq!(pupils(&home), [name]);
    }
}

#[test]
fn no_child_takes_anothers_place_on_a_guess() {
    let home = Home::empty();
    add(&home, "001 Ann\n002 王伟\n003 王伟\n");
    add(&home, "1 Dee\n4 Eve\n").assert_refused("number 001 is \"Ann\", not \"Dee\"");
    add(&home, "1 Ann\n4 王伟\n5 王伟\n").assert_refused("which \"王伟\" is which");
    assert_eq!(pupils(&home), ["001 Ann", "002 王伟", "003 王伟"]);
    add(&home, "9 Ann\n2 王伟\n5 王伟\n");
    assert_eq!(pupils(&home), ["9 Ann", "2 王伟", "5 王伟"]);
}

#[test]
fn the_terms_own_workbook_is_a_list_too() {
    let (home, other) = (Home::empty(), Home::empty());
    fs::write(home.path("list.txt"), "007 王小明\n008 Ann Lee\n").unwrap();
    home.run("class add 3A list.txt");
    home.run("report --class 3A --format xlsx --out term.xlsx");
    fs::copy(home.path("term.xlsx"), other.path("term.xlsx")).unwrap();
    other.run("class add 3A term.xlsx");
    assert_eq!(pupils(&other), ["007 王小明", "008 Ann Lee"]);
}
