//! `worksheet`. The ignored tests read the pages back with Poppler's `pdftotext`; `.ci/run` runs them.

use math24::{Hand, Target, Want, check, solve};
use math24_core::solver::Technique;

use crate::program::{Home, Run};

fn pages(home: &Home, options: &str) -> Vec<String> {
    assert_eq!(home.run(&format!("worksheet --out w.pdf {options}")).status, 0);
    let read = home.launch("pdftotext").args(["-layout", "w.pdf", "-"]).output();
    let text = Run::from(read.expect("these tests need pdftotext (the package poppler-utils)")).stdout;
    text.split_terminator('\x0C').map(String::from).collect()
}

#[test]
#[ignore = "needs pdftotext"]
fn the_key_lists_the_distinct_solutions_of_each_sheet() {
    let home = Home::with_database();
    let pages = pages(&home, "--copies 3 --count 14 --level hard --max-card 10 --target 36 --seed 7 --key full");
    for (index, page) in pages[..6].iter().enumerate() {
        assert!(page.contains(&format!("Hard · Sheet {}", index / 2 + 1)) && page.contains("set 7"), "{page}");
        assert_eq!(page.matches("= 36").count(), [8, 6][index % 2], "{page}");
    }
    assert!(pages[6..].iter().all(|page| page.contains("Answer key")));
    // With the spaces gone from round each operator, a solution is one word.
    let key =
        ["+", "−", "×", "÷"].iter().fold(pages[6..].concat(), |key, sign| key.replace(&format!(" {sign} "), sign));
    let words: Vec<&str> = key.split_whitespace().collect();
    let is_number = |word: &&str| word.strip_suffix('.').is_some_and(|digits| digits.parse::<u8>().is_ok());
    let rows: Vec<&[&str]> = words.split(is_number).skip(1).collect();
    assert_eq!(rows.len(), 3 * 14);
    for row in rows {
        let (hand, target): (Hand, _) = (row[..4].join(" ").parse().unwrap(), Target::new(36).unwrap());
        let right = row[4..].iter().filter(|word| check(hand, target, word).is_correct()).count();
        assert_eq!(right, solve(hand, target, Want::All).solutions.len(), "{row:?}");
        assert!(right > 0 && hand.numbers().iter().all(|&number| number <= 10), "{row:?}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn chinese_pages_read_back_as_chinese() {
    let home = Home::with_database();
    let chinese = pages(&home, "--lang zh --title 鑫淼小学 --level expert --copies 2");
    assert!(["鑫淼小学", "姓名", "大师"].iter().all(|words| chinese[0].contains(words)), "{}", chinese[0]);
    assert!(chinese[2].contains("参考答案"));
    let traditional = pages(&home, "--lang zh-Hant --title 臺北市龍山國小 --level expert");
    assert!(["臺北市龍山國小", "班級", "大師"].iter().all(|words| traditional[0].contains(words)), "{traditional:?}");
}

#[test]
#[ignore = "needs pdftotext"]
fn thirty_sheets_have_a_key_of_three_pages_whose_steps_are_right() {
    let pages = pages(&Home::with_database(), "--copies 30 --seed 2");
    assert_eq!(pages.len(), 33);
    let key = pages[30..].concat();
    assert!(key.contains("even if it is not here") && !key.contains("rearrangement"));
    let mut checked = 0;
    for line in key.lines() {
        for row in line.split(". ").skip(1).filter(|row| row.contains("= 24")) {
            let words = Vec::from_iter(row.split_inclusive("= 24").flat_map(str::split_whitespace));
            let end = words.iter().rposition(|&word| word == "=").unwrap() + 2;
            let (hand, steps): (Hand, _) = (words[..4].join(" ").parse().unwrap(), words[4..end].join(" "));
            assert!(check(hand, Target::CLASSIC, &steps).is_correct() && steps.matches('=').count() == 3, "{row}");
            checked += 1;
        }
    }
    assert_eq!(checked, 300);
}

#[test]
#[ignore = "needs pdftotext"]
fn a_sheet_states_its_rules_and_has_a_line_for_each_step() {
    let home = Home::with_database();
    for (options, rule, steps) in [
        ("--level expert", "Fractions and numbers below 0 are allowed", 3),
        ("--ops no-div --size 3", "line. Numbers below 0 are allowed", 2),
        ("--whole --size 5", "No fractions, nothing below 0", 4),
    ] {
        let page = &pages(&home, &format!("{options} --count 12"))[0];
        let (head, hands) = page.split_once(rule).unwrap_or_else(|| panic!("{page}"));
        assert!(head.contains("Use each card exactly once"));
        assert_eq!(hands.matches('=').count(), 12 * steps, "{page}");
    }
    let hidden = pages(&home, "--level expert --hide-level");
    assert!(!hidden[0].contains("Expert") && hidden[1].contains("Expert"));
}

#[test]
#[ignore = "needs pdftotext"]
fn a_teachers_own_hands_are_printed_in_her_order() {
    let home = Home::with_database();
    home.write("mine.csv", "hand,target\n8 3 8 3,24\nK 2 1 1,28\n");
    let pages = pages(&home, "--hands mine.csv");
    assert!(pages[0].contains("Make the number") && pages[0].contains("K = 13"), "{}", pages[0]);
    let key = Vec::from_iter(pages[1].split_whitespace()).join(" ");
    assert!(key.contains("1. 8 3 8 3 = 24") && key.contains("2. K 2 A A = 28"), "{key}");
}

#[test]
#[ignore = "needs pdftotext"]
fn a_techniques_sheet_gives_its_idea_and_the_key_uses_it() {
    let home = Home::with_database();
    let pages = pages(&home, "--technique doubling --key short --count 12");
    assert!(pages[0].contains(&Technique::Doubling.idea().to_string()), "{}", pages[0]);
    let doubles = |line: &&str| ["2 × 12 = 24", "12 × 2 = 24"].iter().any(|step| line.ends_with(step));
    assert_eq!(pages[1].lines().filter(doubles).count(), 12, "{}", pages[1]);
    let in_steps = self::pages(&home, "--technique doubling --key full --steps --count 12")[1..].concat();
    // A solution may pass through 24 before it ends there.
    let in_steps = in_steps.replace("= 24,", "= twenty-four,");
    let firsts = in_steps.lines().filter_map(|line| line.split_once(". ")?.1.split_inclusive("= 24").next());
    assert_eq!(firsts.filter(doubles).count(), 12, "{in_steps}");
    home.run("worksheet --out w.pdf --technique fractions --whole").assert_refused("only 0 hands fit");
}

#[test]
fn lines_that_cannot_be_used_are_named_and_the_rest_is_printed() {
    let home = Home::with_database();
    for (list, status, named) in [
        ("3 3 8 8\n1 1 1 1\n", 1, "line 2: 1 1 1 1 can't make 24"),
        ("3 3 8 8\n1 1 1 1\n1 2 3\n", 2, "line 3: expected 4 numbers"),
        ("6 6 6 6\n", 0, "as on another sheet: 1"),
    ] {
        home.write("list.txt", list);
        let run = home.run("worksheet --out w.pdf --hands list.txt --copies 2");
        assert!(run.status == status && run.stderr.contains(named) && run.stderr.contains("3 pages"), "{run:?}");
    }
    home.run("worksheet --out list.txt --hands list.txt").assert_refused("list.txt");
    assert_eq!(home.read("list.txt"), "6 6 6 6\n");
    home.run("worksheet --out x.pdf --hands list.txt --count 2").assert_refused("only 1 hand");
    home.run("worksheet --out x.pdf --hands list.txt --target 99").assert_refused("no hand that can be used");
    home.run("worksheet --out x.pdf --hands none.txt").assert_refused("cannot read none.txt");
    home.write("all.txt", home.run("find").stdout);
    home.run("worksheet --out x.pdf --hands all.txt").assert_refused("1362 hands");
    assert!(!home.path("x.pdf").exists());
    assert_eq!(home.run("worksheet --out x.pdf --hands all.txt --count 10 --copies 3").status, 0);
}

fn pdf(home: &Home, options: &str) -> Vec<u8> {
    assert_eq!(home.run(&format!("worksheet --out w.pdf {options}")).status, 0);
    std::fs::read(home.path("w.pdf")).unwrap()
}

#[test]
fn the_language_the_paper_and_the_pages_are_as_asked() {
    let home = Home::with_database();
    for (options, marks) in [
        ("--count 12", ["0 0 595.28 841.89", "/Lang(en)", "/Count 2/"]),
        ("--count 13 --level expert --lang zh --paper letter", ["0 0 612 792", "/Lang(zh-Hans)", "/Count 3/"]),
    ] {
        let pdf = pdf(&home, &format!("{options} --seed 1"));
        assert!(marks.iter().all(|mark| String::from_utf8_lossy(&pdf).contains(mark)), "{options}");
    }
}

#[test]
fn a_seed_makes_the_same_sheets_again() {
    let home = Home::with_database();
    assert!(pdf(&home, "--seed 3") == pdf(&home, "--seed 3 --no-db"));
    assert!(pdf(&home, "--seed 3") != pdf(&home, "--seed 4"));
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let home = Home::with_database();
    home.run("worksheet --out w.pdf --count 0").assert_refused("1 to 120 hands");
    home.run("worksheet --out w.pdf --copies 201").assert_refused("1 to 200 copies");
    home.run("worksheet --out w.pdf --max-card 2").assert_refused("only 0 hands fit");
    home.run("worksheet --out w.pdf --target -5").assert_refused("a target from 1 up");
    home.run("worksheet --out w.pdf --title 🂡").assert_refused("the font has no");
    home.run("worksheet --out no/w.pdf").assert_refused("cannot write no/w.pdf");
    assert!(!home.path("w.pdf").exists());
}

#[test]
#[ignore = "needs pdftotext"]
fn a_contest_has_twenty_hands_a_page_at_three_levels_and_a_key_of_one_page() {
    let home = Home::with_database();
    for paper in ["a4", "letter"] {
        let pages = pages(&home, &format!("--contest --three-levels --paper {paper} --seed 4"));
        assert_eq!(pages.len(), 4);
        for (page, level) in pages.iter().zip(["Easy", "Medium", "Hard"]) {
            assert!([level, "Name", "Number", "Time", "Score"].iter().all(|word| page.contains(word)), "{page}");
            let rows = Vec::from_iter(page.lines().filter(|line| line.contains("= 24")));
            assert_eq!(rows.len(), 20, "{page}");
            assert!(rows.iter().all(|row| !row.contains(char::is_alphabetic)), "{page}");
            assert!(pages[3].contains(level));
        }
    }
}

#[test]
fn a_saved_set_is_kept_for_marking() {
    let home = Home::with_database();
    assert_eq!(home.run("worksheet --out w.pdf --contest --three-levels --seed 4 --title Final").status, 0);
    let sets = math24::store::player_db::PlayerDb::new(home.path("player.db")).records().unwrap().printed();
    assert_eq!((sets.len(), sets[0].number, sets[0].title.as_str()), (1, 4, "Final"));
    assert_eq!(Vec::from_iter(sets[0].papers.iter().map(|paper| paper.hands.len())), [20; 3]);
}
