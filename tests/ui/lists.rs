//! Files and lists wherever the window takes them: marks, and numbers that look like targets.

use std::fs;
use std::path::{Path, PathBuf};

use math24_core::i18n::Language;

use crate::harness::Game;

/// No hand makes 24, and each makes its total.
const TOTALS: &str = "Hand,Total\n13 13 13 13,52\n11 11 11 11,44\n10 10 10 10,40\n9 9 9 9,36\n8 8 8 8,32\n9 9 9 9,36\n";
const CLASS: &str =
    "姓名,题目,答案\n小明,1 2 3 4,1+2+3+4\n小红,3 3 8 8,8/(3-8/3)\n小刚,4 6 1 1,\n=小丽,4 6 1 1,4*6\n小强,9-Aug,1\n";
const FOUND: &str = "Make the numbers in “Total”";

fn saved(game: &Game, name: &str, text: &str) -> PathBuf {
    let path = game.home().folder().join(name);
    fs::write(&path, text).unwrap();
    path
}

fn drop_on(game: &Game, path: &Path) {
    game.app.drop_file(path.into());
    game.settle();
}

fn in_chinese() -> Game {
    Game::start_with(|options| options.language = Language::for_locale("zh"))
}

#[test]
fn a_file_with_answers_is_marked_and_earlier_marks_are_kept() {
    let game = Game::start();
    let file = saved(&game, "class.csv", CLASS);
    drop_on(&game, &file);
    game.see("Right answers: 1 of 4");
    game.see("Unreadable lines: 1");
    game.miss("Solvable");
    let texts = game.texts();
    let mark_of = |name| &texts[texts.iter().position(|text| text.contains(name)).unwrap() + 1];
    assert!(mark_of("小明").starts_with("Wrong: ") && mark_of("小明").contains("10"));
    assert_eq!((mark_of("小红").as_str(), mark_of("小刚").as_str()), ("Right", "No answer"));
    assert!(mark_of("小丽").starts_with("Not valid: ") && mark_of("小强").starts_with("Not marked: "));

    let marks = fs::read_to_string(file.with_file_name("class_marks.csv")).unwrap();
    let rows = Vec::from_iter(marks.lines());
    assert_eq!(rows[0], "\u{FEFF}Line,As written,Hand,Target,Answer,Mark,Reason");
    assert_eq!(rows[2], "3,\"小红,3 3 8 8,8/(3-8/3)\",3 3 8 8,24,8/(3-8/3),Right,");
    assert!(rows[1].contains(",Wrong,") && rows[3].ends_with(",No answer,") && rows[4].starts_with("5,\"'=小丽"));
    assert!(!file.with_file_name("class_result.txt").exists());

    drop_on(&game, &file);
    game.see("class_marks (2).csv");
}

#[test]
fn marks_are_in_the_game_s_language_and_for_the_stated_target() {
    let game = in_chinese();
    let file = saved(&game, "class.csv", "姓名,题目,目标,答案\n小明,1 2 3 4,10,1+2+3+4\n小红,1 2 3 4,10,1*2*3*4\n");
    drop_on(&game, &file);
    game.see("共 2 题，答对 1 题");
    assert!(fs::read_to_string(file.with_file_name("class_marks.csv")).unwrap().contains(",10,1+2+3+4,对,"));
}

#[test]
fn an_answer_that_a_wrong_decoding_has_spoiled_gets_no_cross() {
    let game = Game::start();
    let file = game.home().folder().join("big5.csv");
    fs::write(&file, encoding_rs::BIG5.encode("hand,answer\n1 1 1 8,(1+1+1)×8\n3 3 8 8,8÷(3-8÷3)\n").0).unwrap();
    drop_on(&game, &file);
    game.miss("Not valid");
    assert!(game.shows("Right answers: 2 of 2") || game.shows("save the file as UTF-8"));
}

#[test]
fn load_file_solves_nothing_until_it_is_told_which_target() {
    let game = Game::start();
    let file = saved(&game, "totals.csv", TOTALS);
    drop_on(&game, &file);
    game.see("The numbers in “Total” look like targets.");
    game.miss("--");
    assert!(!file.with_file_name("totals_result.txt").exists());
    game.click(FOUND);
    game.see("Solvable hands: 6 of 6");
    game.see(" = 52");

    drop_on(&game, &file);
    game.click("Make 24");
    game.see("Solvable hands: 0 of 6");
}

#[test]
fn a_last_number_can_be_the_target_of_a_smaller_hand() {
    let game = Game::start();
    let hands = "44 19 35 98\n63 95 96 64\n19 74 45 48\n49 41 73 81\n28 3 12 72\n17 5 20 65\n31 2 7 69\n";
    drop_on(&game, &saved(&game, "last.txt", &format!("{hands}3 8 24\n")));
    game.click("Make the last number");
    game.see("Solvable hands: 7 of 7");
    game.see("Line 8: expected 4 numbers, found 3.");
}

#[test]
fn a_bad_line_far_down_a_file_is_shown() {
    let game = Game::start();
    game.resize(1000, 8000);
    drop_on(&game, &saved(&game, "long.txt", &("8 9 J 5\n".repeat(150) + "1 2 3\n")));
    game.see("Line 151: expected 4 numbers");
}

#[test]
fn worksheets_print_nothing_until_they_are_told_which_target() {
    let game = Game::at("Worksheets");
    let pdf = game.home().folder().join("totals.pdf");
    game.fill("Save as", pdf.to_str().unwrap());
    game.click("My list");
    game.fill("Your hands, one on each line", "3 3 8 8");
    drop_on(&game, &saved(&game, "totals.csv", TOTALS));
    game.click("Make PDF");
    game.see("First say which number is to be made.");
    assert!(!pdf.exists());
    game.click(FOUND);
    game.see("6 hands can be used");
    assert!(game.value("Your hands, one on each line").starts_with("13 13 13 13 = 52\n"));

    game.fill("Your hands, one on each line", TOTALS);
    game.click("Make 24");
    game.see("Line 2: 13 13 13 13 can't make 24");
    game.type_text("3 3 8 8,22");
    game.click(FOUND);
    game.click("Make PDF");
    assert!(pdf.exists());
}

#[test]
fn a_title_s_target_is_used_and_said_and_no_remark_names_a_flag() {
    let game = Game::at("Worksheets");
    drop_on(&game, &saved(&game, "list.txt", "Make 36\n9 9 9 9\n"));
    game.see("Make 36 · The hands under this have the target 36.");
    assert_eq!(game.value("Your hands, one on each line"), "9 9 9 9 = 36\n");
    drop_on(&game, &saved(&game, "list.jsonl", "{\"cards\": [3, 3, 8, 8]}\n{\"name\": \"Ann\"}\n"));
    game.see("Line 2: no key holds the hand");
    game.miss("--");
}

#[test]
fn lines_that_find_no_room_on_the_screen_are_counted() {
    let game = Game::at("Worksheets");
    drop_on(&game, &saved(&game, "list.txt", &format!("3 3 8 8\n{}", "1 1 1 1\n".repeat(23))));
    game.see("Line 21: ");
    game.see("…and 3 more.");
}

#[cfg(feature = "net")]
#[test]
fn the_lobby_asks_which_target_and_names_all_that_it_does_not_play() {
    let game = Game::at("Versus");
    let [ann] = crate::versus::host(&game, "Present only", ["Ann"]);
    game.click("Hands…");
    game.fill("One hand a line", "3 3 8 8\n1 1 1 1\n1 2 3");
    game.click("Done");
    for text in ["This list is not in use yet", "Line 2: 1 1 1 1 can't make 24", "Line 3: expected 4 numbers"] {
        game.see(text);
    }
    game.fill("One hand a line", "Monday\n3 3 8 8\n3 3 8 8");
    game.click("Use this list");
    game.wait_for("Own list of 2");
    game.see("Monday · Line 1 was taken for a title.");

    game.fill("Or a file", saved(&game, "totals.csv", TOTALS).to_str().unwrap());
    game.click("Open…");
    assert_eq!(game.find("Done").accessible_enabled(), Some(false));
    game.click(FOUND);
    game.wait_for("Own list of 6");
    game.click("Done");
    game.click("Start");
    assert_eq!(ann.phase(math24_core::play::versus::Phase::Race).view.table.unwrap().target.get(), 52);
}
