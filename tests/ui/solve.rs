//! Solve, with Load File.

use std::fs;

use math24::{Hand, Target, check};
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use crate::harness::Game;

#[test]
fn a_typed_hand_shows_its_cards_a_result_in_full_brackets_and_its_steps() {
    let game = Game::at("Solve");
    game.type_text("8 9 J 5\n");
    assert_eq!(game.cards(), [8, 9, 11, 5]);
    let result = game.value("Result");
    assert!(check(Hand::new(&[8, 9, 11, 5]).unwrap(), Target::CLASSIC, &result).is_correct());
    assert_eq!(result.matches('(').count(), 3);
    game.see("11 − 8 = 3\n5 × 3 = 15\n9 + 15 = 24");

    game.type_text("7 7 4 9\n");
    assert_eq!(game.value("Result"), "No solution.");
    game.see("The closest is (4 + 7) × (9 − 7) = 22, which is 2 away.");
    game.miss("distinct");
}

#[test]
fn a_hand_is_entered_by_mouse_and_its_level_is_explained_and_copies_are_ascii() {
    let game = Game::at("Solve");
    for key in ["Add 3", "Add 3", "Add K", "Erase", "Add 8", "Add 8", "Solve"] {
        game.click(key);
    }
    for text in ["1 distinct solution", "8 ÷ (3 − 8 ÷ 3)", "Expert", "Needs a fraction."] {
        game.see(text);
    }
    game.click("Copy 8/(3-8/3)");
    game.fill("4 numbers", "");
    game.shortcut('v');
    assert_eq!(game.value("4 numbers"), "8/(3-8/3)");
}

#[test]
fn other_targets_and_sizes_are_solved_and_bad_input_is_explained() {
    let game = Game::at("Solve");
    game.fill("Target", "1000");
    game.fill("4 numbers", "250 4\n");
    assert!(["(250*4)", "(4*250)"].contains(&game.value("Result").as_str()));
    game.fill("4 numbers", "1 2 3 4 5 6 = 24\n");
    assert_eq!(game.value("Target"), "24");
    let listed = || game.texts().iter().filter(|text| text.starts_with("Copy ")).count();
    game.resize(1000, 6000);
    let first = listed();
    game.click("Show more");
    assert!(listed() > first);

    game.fill("4 numbers", "8 9 Z 5\n");
    game.see("\"Z\" is not a card");
    assert_eq!(game.value("Result"), "");
    game.fill("4 numbers", "8 9 J 5");
    game.fill("Target", "2.5\n");
    game.see("The target must be a whole number.");
}

#[test]
fn a_held_enter_key_does_not_solve_again() {
    let game = Game::at("Solve");
    game.type_text("8 9 J 5");
    game.app.ui.window().dispatch_event(WindowEvent::KeyPressRepeated { text: Key::Return.into() });
    game.settle();
    assert_eq!(game.value("Result"), "");
    game.press(Key::Return);
    game.see("3 distinct solutions");
}

#[test]
fn an_unsolvable_puzzle_from_the_command_line_opens_in_solve() {
    assert_eq!(Game::at_puzzle("7-7-4-9").value("Result"), "No solution.");
}

#[test]
fn a_file_is_solved_by_typed_path_or_by_drop_and_saved_beside_itself() {
    let game = Game::at("Solve");
    let (path, result) = (game.home().folder().join("手牌.txt"), game.home().folder().join("手牌_result.txt"));
    game.click("Load File");
    game.type_text(&format!("\"{}\"\n", path.display()));
    game.see("Cannot read");

    fs::write(&path, "3 3 8 8\n7 7 4 9\n1 2 3\n").unwrap();
    game.click("Solve file");
    for text in
        ["Solvable hands: 1 of 2", "Solvable: 8 ÷ (3 − 8 ÷ 3)", "No solution.", "Line 3: expected 4 numbers, found 3."]
    {
        game.see(text);
    }
    game.see(result.to_str().unwrap());
    assert!(fs::read_to_string(&result).unwrap().starts_with("+\t3 3 8 8\n-\t7 7 4 9\n!\t1 2 3\t"));

    fs::write(&path, "Hand,Result\n1 1 1 1,4\n1 1 1 1 = 4,4\n1 1 1 1 = 9,9\n").unwrap();
    game.click("Solve file");
    for text in ["This column was passed over.", "1 + 1 + 1 + 1 = 4", "No solution for 9."] {
        game.see(text);
    }

    game.click("Home");
    fs::write(&path, "8 9 J 5\n".repeat(150)).unwrap();
    game.app.drop_file(path);
    game.settle();
    game.see("Solvable hands: 150 of 150");
}

#[test]
fn an_input_method_is_told_where_the_cursor_is_in_a_zoomed_window() {
    let game = Game::at("Solve");
    game.resize(1920, 1080);
    game.type_text("8 9");
    let (at, _) = math24::gui::caret(game.app.ui.window()).unwrap();
    let (field, zoom) = (game.find("4 numbers"), game.app.ui.window().scale_factor());
    let (corner, size) = (field.absolute_position(), field.size());
    assert_eq!(zoom, 1.5);
    assert!((corner.x..corner.x + size.width).contains(&(at.x as f32 / zoom)), "{at:?} is beside {corner:?}");
    assert!((corner.y..corner.y + size.height).contains(&(at.y as f32 / zoom)), "{at:?} is beside {corner:?}");
}
