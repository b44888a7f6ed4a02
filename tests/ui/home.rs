//! What the home screen has for a newcomer, a beginner and a player who comes back.

use math24_core::i18n::Language;
use math24_core::puzzle::Preset;
use math24_core::records::Outcome;
use slint::platform::Key;

use crate::harness::{Game, TODAY, clock_on};
use crate::my_level::{deal, record};

#[test]
fn the_daily_puzzle_shows_its_tick_and_then_the_streak_to_keep() {
    let game = Game::at("Daily puzzle");
    game.click("Let's play");
    game.follow_the_lights("Show solution");
    game.click("Home");
    game.see("Solved today! 1 day in a row.");

    let game = game.restart_with(|options| options.clock = clock_on(TODAY.succ_opt().unwrap()));
    game.see("1 day in a row. Keep it going!");
    game.miss("Solved today");
}

#[test]
fn continue_leads_to_the_game_that_was_played_last_and_only_to_one_that_was_begun() {
    let game = Game::at("Time rewind");
    game.click("Let's play");
    game.click("Home");
    game.miss("Continue");

    for screen in ["Practice", "Parallel worlds"] {
        game.click(screen);
        game.click("Let's play");
        game.type_text("1+2");
        game.click("Home");
        game.see(&format!("Continue: {screen}"));
    }
    let game = game.restart();
    game.type_text("\t\n");
    game.see("Make 24 in both");
    game.see("Slot 1: empty");
}

#[test]
fn yesterdays_daily_puzzle_is_nothing_to_continue() {
    let game = Game::at("Daily puzzle");
    game.click("Let's play");
    game.type_text("1+2");
    game.click("Home");
    game.see("Continue: Daily puzzle");
    game.restart_with(|options| options.clock = clock_on(TODAY.succ_opt().unwrap())).miss("Continue");
}

#[test]
fn all_of_home_fits_the_window_that_a_screen_of_1280_by_720_has_room_for() {
    for language in Language::ALL {
        for answer in [None, Some(Preset::FirstSums), Some(Preset::Classic)] {
            let game = Game::untouched(|options| options.language = Some(language));
            let everything = game.texts();
            game.resize(1000, 624);
            assert_eq!(game.texts(), everything);
            answer.into_iter().for_each(|preset| game.answer_question(preset));
            assert_all_in_sight(&game, 1000, 624);
        }
    }
}

#[test]
fn the_smallest_window_shows_the_whole_question_and_then_the_big_button() {
    let game = Game::untouched(|_| ());
    assert_all_in_sight(&game, 360, 640);
    game.click("Show me everything");
    let (chip, button) = (game.find("Change player: Player"), game.find("Today"));
    assert!(chip.absolute_position().y >= 0.0 && button.absolute_position().y + button.size().height < 320.0);
}

#[track_caller]
fn assert_all_in_sight(game: &Game, width: u32, height: u32) {
    game.resize(width, height);
    let shown = game.texts();
    for element in game.elements() {
        let (corner, size) = (element.absolute_position(), element.size());
        let is_inside = corner.x >= 0.0 && corner.x + size.width <= width as f32;
        let is_inside = is_inside && corner.y >= 0.0 && corner.y + size.height <= height as f32;
        assert!(is_inside, "{:?} is cut off", element.accessible_label());
    }
    game.resize(width, 2400);
    assert_eq!(game.texts(), shown);
    game.resize(width, height);
}

#[test]
fn a_beginner_has_her_few_tiles_and_the_rest_one_tap_further() {
    let game = Game::untouched(|_| ());
    game.miss("Today");
    game.click("I'm just starting");
    let further = ["Timed", "Speed run", "Rush", "Versus", "Parallel worlds", "Time rewind", "Solve", "Progress"];
    for label in further.into_iter().chain(["History", "House rules"]) {
        game.miss(label);
    }
    game.click("More games");
    for label in further.into_iter().chain(["History", "House rules", "Today", "Learn", "Practice", "Daily puzzle"]) {
        game.find(label);
    }
}

#[test]
fn slots_are_numbered_once_the_keyboard_is_used() {
    let game = Game::untouched(|options| options.puzzle = "3-9-2-10".parse().ok());
    game.wait(1.0);
    let is_numbered = || {
        let (slot, pixels) = (game.find("Slot 4: 10"), game.pixels());
        let (corner, size) = (slot.absolute_position(), slot.size());
        let (x, top) = ((corner.x + size.width / 2.0) as usize, (corner.y + size.height) as usize + 4);
        (top..top + 16).any(|y| (x - 6..x + 6).any(|x| pixels.as_slice()[y * pixels.width() as usize + x].r > 120))
    };
    game.click("Slot 1: 3");
    assert!(!is_numbered());
    game.press(Key::Tab);
    assert!(is_numbered());
}

#[test]
fn it_counts_the_hands_that_are_due_and_the_different_ones_solved() {
    let game = Game::at("Settings");
    record(&game, &deal("3-9-2-10"), Outcome::Lost, 30, 99);
    for id in ["1-2-3-4", "4-3-2-1", "6-6-6-6"] {
        record(&game, &deal(id), Outcome::Won, 5, 50);
    }
    game.click("Home");
    game.see("1 hand to try again.");
    game.see("You have solved 2 of the 1362 hands.");
}

#[test]
fn continue_goes_straight_into_the_lesson_under_way() {
    let game = Game::at("Learn");
    game.click("Start");
    game.click("My turn");
    game.type_text("1+2");
    let (board, game) = (game.board(), game.restart());
    game.see("Go on: ");
    game.click("Continue: Learn");
    assert_eq!(game.board(), board);
}

#[test]
fn all_of_home_is_in_view_in_the_window_as_it_opens() {
    let game = Game::start();
    game.answer_question(Preset::Classic);
    game.resize(1000, 700);
    for label in ["Countdown", "Solve", "Progress", "For adults"] {
        let element = game.find(label);
        assert!(element.absolute_position().y + element.size().height <= 700.0, "{label}");
    }
    game.click("Progress");
    game.miss("Countdown");
}
