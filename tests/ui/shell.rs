//! The home screen, navigation, settings and notices.

use std::fs;

use math24::gui::view::Shell;
use math24_ui_testing::AccessibleRole;
use slint::platform::Key;

use crate::harness::Game;

pub const SCREENS: [&str; 20] = [
    "Learn",
    "Practice",
    "Timed",
    "Countdown",
    "Speed run",
    "Rush",
    "Daily puzzle",
    "Parallel worlds",
    "Time rewind",
    "Solve",
    "History",
    "Statistics",
    "Worksheets",
    "Reports",
    "Log",
    "The week",
    "Players",
    "Back up and restore",
    "Settings",
    "About",
];

#[test]
fn every_screen_labels_its_controls_and_leads_home_by_mouse_and_by_escape() {
    let game = Game::at("Show me everything");
    for screen in SCREENS {
        game.open(screen);
        for control in game.elements().iter().filter(|found| found.accessible_role() != Some(AccessibleRole::Text)) {
            let labelled = control.accessible_label().is_some_and(|label| !label.is_empty());
            assert!(labelled, "{screen} has a {:?} with no label", control.type_name());
        }
        game.go_home();
        game.open(screen);
        game.press(Key::Escape);
        game.press(Key::Escape);
        game.see("Use all four cards");
    }
}

#[test]
fn the_keyboard_alone_starts_a_round() {
    let game = Game::start();
    // The third answer, and then from Today past Learn, Practice and Daily puzzle.
    game.type_text("3");
    game.type_text("\t\t\t\t\n");
    game.press(Key::Return);
    game.type_text(&format!("{}\n", game.solution()));
    game.see("Correct!");
}

#[test]
fn a_newcomer_is_playing_after_two_clicks() {
    let game = Game::at("I'm just starting");
    game.click("Today");
    assert_eq!(game.app.global::<Shell>().get_page(), "today");
}

#[test]
fn about_credits_slint() {
    Game::at("About").see("#MadeWithSlint");
}

#[test]
fn the_name_the_theme_and_the_deck_are_remembered() {
    let corner = |game: &Game| game.pixels().as_slice()[0].g;
    let game = Game::at("Settings");
    game.resize(360, 640);
    game.click("Light");
    assert!(corner(&game) > 200);
    game.click("Dark");
    game.click("House rules");
    game.click("School");
    game.open_players();
    game.click("Edit Player");
    game.type_text("梓涵\n");

    let game = game.restart();
    game.click("Timed");
    for _ in 0..6 {
        game.press(Key::Return);
        assert!(game.cards().iter().all(|&card| card <= 10), "{:?}", game.cards());
        game.type_text(&format!("{}\n", game.solution()));
    }
    assert_eq!(game.records()[0].player.as_str(), "梓涵");
    game.wait(2.5);
    game.resize(360, 640);
    assert!(corner(&game) < 60);
}

#[test]
fn a_damaged_player_file_is_set_aside_and_the_player_is_told() {
    let junk = "not a database ".repeat(500);
    let game = Game::start_with(|options| fs::write(options.home.player_db(), &junk).unwrap());
    game.see("records were damaged");
    let kept = fs::read_dir(game.home().folder()).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    assert_eq!(kept.filter(|bytes| bytes == junk.as_bytes()).count(), 1);
    game.click("Dismiss");
    game.miss("records were damaged");
}

#[test]
fn a_player_file_from_a_newer_release_is_left_alone_and_the_game_still_plays() {
    let game = Game::at("Settings");
    game.click("Dark");
    let path = game.home().player_db();
    rusqlite::Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let game = game.restart_with(|options| options.puzzle = "3-9-2-10".parse().ok());
    let before = fs::read(&path).unwrap();
    game.see("newer release");
    game.type_text("1+2+3+4");
    game.see("Correct!");
    assert_eq!(game.value("You"), "1");
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_damaged_solution_database_is_rebuilt_and_the_player_is_told() {
    let game = Game::start_with(|options| {
        let database = fs::File::options().write(true).open(options.home.solutions_db()).unwrap();
        database.set_len(10_000).unwrap();
    });
    game.wait_for("rebuilding it");
    game.miss("Solving every hand");
    assert!(fs::metadata(game.home().solutions_db()).unwrap().len() > 1_000_000);
}
