//! The Worksheets screen.

use std::fs;
use std::path::Path;

use math24_core::i18n::Language;

use crate::harness::Game;

/// What a PDF says about itself is not compressed.
fn has(pdf: &Path, mark: &str) -> bool {
    String::from_utf8_lossy(&fs::read(pdf).unwrap()).contains(mark)
}

#[test]
fn the_pdf_follows_the_choices_and_replaces_no_earlier_one() {
    let game = Game::at("Worksheets");
    let folder = game.home().folder().to_owned();
    game.fill("Save as", folder.join("week 3").to_str().unwrap());
    game.click("All different");
    game.fill("Pupils", "3");
    game.fill("Hands each", "4");
    game.fill("Target", "36");
    game.click("Letter");
    game.click("Hard");
    game.click("Make PDF");
    game.see("The answer key starts on page 4");
    game.see("Open PDF");
    let first = fs::read(folder.join("week 3.pdf")).unwrap();
    assert!(["/Title(Make 36)", "/Count 4/", "0 0 612 792"].iter().all(|mark| has(&folder.join("week 3.pdf"), mark)));

    game.fill("Title", "Class 5B\n");
    game.see("week 3 (2).pdf");
    assert!(has(&folder.join("week 3 (2).pdf"), "/Title(Class 5B)"));
    assert!(fs::read(folder.join("week 3.pdf")).unwrap() == first);
}

#[test]
fn a_chinese_window_makes_chinese_sheets_and_refusals() {
    let game = Game::start_with(|options| options.language = Language::for_locale("zh"));
    game.open("打印题卡");
    let folder = game.home().folder().to_owned();
    game.fill("保存为", folder.to_str().unwrap());
    game.fill("每份题数", "\n");
    game.see("每份可以有 1 到 120 道题。");
    game.miss("打开 PDF");
    game.fill("每份题数", "6\n");
    assert!(has(&folder.join("worksheet.pdf"), "/Lang(zh-Hans)"));

    game.go_home();
    for label in ["设置", "English", "Home", "Worksheets", "Make PDF"] {
        game.open(label);
    }
    assert!(has(&folder.join("worksheet (2).pdf"), "/Lang(en"));
}

#[test]
fn a_typed_list_names_its_bad_lines_and_prints_the_rest() {
    let game = Game::at("Worksheets");
    let pdf = game.home().folder().join("mine.pdf");
    game.click("My list");
    game.fill("Save as", pdf.to_str().unwrap());
    game.click("Make PDF");
    game.see("The list has no hand that can be used.");
    game.fill("Your hands, one on each line", "1 2 3 4 = 10\n1 1 1 1\n2 3\n1 1 2 6 = 10");
    for told in ["2 hands can be used", "Line 2: 1 1 1 1 can't make 24", "Line 3: expected 4 numbers"] {
        game.see(told);
    }
    // Tab leaves the list, for its button and then a field in which Enter makes the PDF.
    game.type_text("\t\t\n");
    assert!(has(&pdf, "/Title(Make 10)"));
    game.fill("Target", "4");
    game.see("3 hands can be used");
}

#[test]
fn a_dropped_file_becomes_the_list() {
    let game = Game::at("Worksheets");
    let file = game.home().folder().join("list.csv");
    fs::write(&file, "hand,target\n8 3 8 3,24\n1 1 1 1,24\n2 3 5 7,36\n").unwrap();
    game.app.drop_file(file.clone());
    game.settle();
    assert_eq!(game.value("Your hands, one on each line"), "8 3 8 3\n2 3 5 7 = 36\n");
    game.see("Line 3: 1 1 1 1 can't make 24");
    game.app.drop_file(file.with_extension("txt"));
    game.settle();
    game.see("Cannot read");
    assert_eq!(game.value("Your hands, one on each line").lines().count(), 2);
}

#[test]
fn a_technique_limits_the_hands() {
    let game = Game::at("Worksheets");
    game.fill("Save as", game.home().folder().to_str().unwrap());
    game.click("Technique");
    game.click("Fractions");
    game.fill("Hands each", "100\n");
    game.see("hands fit these choices");
    game.click("Times tables");
    game.click("Make PDF");
    game.see("The answer key starts on page 10");
}

#[test]
fn the_button_that_makes_the_pdf_needs_no_scrolling() {
    let game = Game::at("Worksheets");
    for (width, height) in [(1000, 700), (360, 640)] {
        game.resize(width, height);
        let button = game.find("Make PDF");
        assert!(button.absolute_position().y + button.size().height <= height as f32, "at {width}×{height}");
    }
}

#[test]
fn a_contest_is_one_paper_unless_more_are_chosen_and_the_pages_are_told_first() {
    let game = Game::at("Worksheets");
    game.click("Contest");
    assert_eq!(game.value("Hands each"), "20");
    game.see("One paper, to print as many times as you need. With its key, the PDF has 2 pages.");
    game.find("Preview of the page");
    game.click("All different");
    game.fill("Pupils", "8");
    game.see("8 different papers. With their key, the PDF has 10 pages.");
    game.click("Three levels");
    game.see("3 different papers. With their key, the PDF has 4 pages.");
    game.click("Next page");
    game.see("2 / 4");
}
