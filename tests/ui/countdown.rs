//! Countdown.

use slint::platform::Key;

use crate::harness::Game;

const PUZZLE: &str = "100-25-8-3-1-1:t803:whole:some";

#[test]
fn a_player_chooses_the_large_tiles_and_the_clock_ends_the_round() {
    let game = Game::at("Countdown");
    game.click("4");
    game.click("Start");
    for tile in [25, 50, 75, 100] {
        game.see(&format!(": {tile}"));
    }
    game.wait(30.1);
    game.see("Next round");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn a_player_stops_on_a_near_result_and_sees_the_best_in_a_small_window() {
    let game = Game::at_puzzle(PUZZLE);
    game.resize(360, 640);
    for label in ["Slot 1: 100", "Times", "Slot 3: 8", "Stop on 800"] {
        game.click(label);
    }
    game.see("7 points");
    game.see("A way to make 803");
    assert_eq!([game.value("Points"), game.value("Perfect")], ["7", "0"]);
}

#[test]
fn it_is_played_by_keys_and_a_late_enter_deals_nothing() {
    let game = Game::at_puzzle(PUZZLE);
    game.type_text("1*3+6+5\n");
    game.see("100 × 8 + 1 + 1 = 802. That's 1 away.");
    game.press(Key::Return);
    game.see("7 points");
    game.wait(1.5);
    game.press(Key::Return);
    game.see("Stop on");
}

#[test]
fn a_refusal_and_the_next_round_are_in_view_without_scrolling() {
    let game = Game::at_puzzle("75-25-100-50-6-7:t962:whole:some");
    let ends_above = |label: &str, height: f32| {
        let element = game.find(label);
        assert!(element.absolute_position().y + element.size().height <= height, "{label}");
    };
    game.resize(640, 480);
    game.type_text("5-3");
    ends_above(game.texts().iter().find(|text| text.contains("below 0")).unwrap(), 480.0);
    game.resize(1000, 672);
    game.press(Key::Return);
    ends_above("Next round", 672.0);
    ends_above(game.texts().iter().find(|text| text.ends_with("= 962")).unwrap(), 672.0);
}
