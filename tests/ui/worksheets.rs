//! The Worksheets screen.

use std::fs;
use std::path::Path;

use math24::words::Language;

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
    game.click("打印题卡");
    let folder = game.home().folder().to_owned();
    game.fill("保存为", folder.to_str().unwrap());
    game.fill("每份题数", "\n");
    game.see("每份可以有 1 到 120 道题。");
    game.miss("打开 PDF");
    game.fill("每份题数", "6\n");
    assert!(has(&folder.join("worksheet.pdf"), "/Lang(zh-Hans)"));

    for label in ["首页", "设置", "English", "Home", "Worksheets", "Make PDF"] {
        game.click(label);
    }
    assert!(has(&folder.join("worksheet (2).pdf"), "/Lang(en"));
}
