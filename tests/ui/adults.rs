//! The adults' door, and the backups behind it.

use std::fs;

use math24_core::i18n::Language;
use slint::platform::Key;

use crate::harness::Game;

#[test]
fn the_door_opens_to_the_keypad_and_to_the_keyboard_in_every_language() {
    let game = Game::at("For adults");
    game.miss("Worksheets");
    game.click("5");
    game.click("Erase");
    game.type_text("7");
    game.press(Key::Backspace);
    for digit in game.door_digits().chars() {
        game.click(&digit.to_string());
    }
    game.see("Worksheets");

    for (locale, tile) in [("zh-CN", "打印题卡"), ("zh-TW", "列印學習單")] {
        let game = Game::start_with(|options| options.language = Language::for_locale(locale));
        game.miss(tile);
        game.pass_door();
        game.see(tile);
    }
}

#[test]
fn a_backup_brings_a_player_and_her_streak_to_another_computer() {
    let (game, stick) = (Game::start(), tempfile::tempdir().unwrap());
    game.add_player("Ann");
    game.solve_the_daily();
    game.open("Back up and restore");
    assert!(game.value("They are kept in").starts_with(game.home().folder().to_str().unwrap()));
    game.fill("Save in", &format!("{}\n", stick.path().display()));
    game.click("Back up");
    game.see("Backed up");
    let files = Vec::from_iter(fs::read_dir(stick.path()).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(files.len(), 2, "no backup replaces another");
    drop(game);

    let game = Game::at("Back up and restore");
    game.fill("Backup file", &format!("\"{}\"\n", files[0].display()));
    game.see("Restored what was missing. Players: 1. Rounds: 1.");
    game.go_home();
    game.switch_to("Ann");
    game.see("Solved today! 1 day in a row.");
}

#[test]
fn a_backup_or_a_restore_that_fails_says_so() {
    let game = Game::at("Back up and restore");
    game.click("Restore");
    game.see("First choose the backup");
    let letter = game.home().folder().join("letter.txt");
    fs::write(&letter, "Dear Ann").unwrap();
    game.app.drop_file(letter.clone());
    game.click("Restore");
    game.see("It could not be restored");
    game.fill("Save in", &format!("{}\n", letter.display()));
    game.see("No backup was saved");
}

#[test]
fn a_first_days_play_is_backed_up_when_the_game_closes() {
    let game = Game::start();
    crate::my_level::record(&game, &crate::my_level::deal("3-3-8-8"), math24_core::records::Outcome::Lost, 30, 0);
    let game = game.restart();
    let backups = fs::read_dir(game.home().folder().join("player.db.backups")).unwrap();
    let texts = Vec::from_iter(backups.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    assert!(matches!(&texts[..], [only] if only.contains("3-3-8-8")), "{texts:?}");
}
