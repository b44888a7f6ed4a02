//! The Worksheets screen.

use std::fs;
use std::path::Path;
use std::process::Command;

use math24::gui::Language;

use crate::harness::Game;

fn text_of(pdf: &Path) -> String {
    let read = Command::new("pdftotext").arg(pdf).arg("-").output();
    String::from_utf8(read.expect("these tests need pdftotext (the package poppler-utils)").stdout).unwrap()
}

#[test]
fn the_pdf_follows_the_choices_and_replaces_no_earlier_one() {
    let game = Game::at("Worksheets");
    let folder = game.home().folder().to_owned();
    game.fill("Save as", folder.join("week 3").to_str().unwrap());
    game.fill("Pupils", "3");
    game.fill("Hands each", "4");
    game.fill("Target", "36");
    game.fill("Title", "Class 5B");
    game.click("Hard");
    game.click("Make PDF");
    game.see("The answer key starts on page 4");
    game.see("Open PDF");
    let first = fs::read(folder.join("week 3.pdf")).unwrap();
    let text = text_of(&folder.join("week 3.pdf"));
    assert!(text.contains("Class 5B") && text.contains("Hard · Sheet 3"), "{text}");
    assert_eq!(text.matches("= 36").count(), 12);

    game.click("Make PDF");
    game.see("week 3 (2).pdf");
    assert!(fs::read(folder.join("week 3.pdf")).unwrap() == first);
}

#[test]
fn a_chinese_window_makes_chinese_sheets_and_refusals() {
    let game = Game::start_with(|options| options.language = Some(Language::Zh));
    game.click("打印题卡");
    let folder = game.home().folder().to_owned();
    game.fill("保存为", folder.to_str().unwrap());
    game.fill("每份题数", "\n");
    game.see("每份可以有 1 到 120 道题。");
    game.miss("打开 PDF");
    game.fill("每份题数", "6\n");
    assert!(text_of(&folder.join("worksheet.pdf")).contains("参考答案"));
}
