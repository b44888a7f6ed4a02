//! Several players at one window.

use std::fs;

use math24::{Target, Want};
use math24_core::puzzle::daily_cards;
use math24_core::records::{Mode, Outcome};
use slint::platform::Key;

use crate::harness::{Game, TODAY};

impl Game {
    pub fn open_players(&self) {
        let is_chip = |text: &String| text.starts_with("Change player: ") || text.starts_with("换玩家：");
        self.click(&self.texts().into_iter().find(is_chip).unwrap());
    }

    pub fn add_player(&self, name: &str) {
        self.open_players();
        self.click("New player");
        self.type_text(&format!("{name}\n"));
        self.choose_typing();
    }

    pub fn switch_to(&self, name: &str) {
        self.open_players();
        self.click(name);
    }

    fn leave(&self) {
        self.press(Key::Escape);
    }

    pub fn solve_the_daily(&self) {
        self.click("Daily puzzle");
        self.click("Let's play");
        self.follow_the_lights("Show solution");
        self.leave();
    }
}

#[test]
fn two_clicks_change_the_language_the_rules_the_streak_and_the_unfinished_game() {
    let game = Game::start();
    game.add_player("Ann");
    game.solve_the_daily();
    game.click("Practice");
    game.type_text("1+2");
    let board = game.board();
    game.click("Home");
    game.click("Settings");
    game.click("English");
    game.leave();

    game.add_player("Bo");
    game.click("I'm just starting");
    game.click("Daily puzzle");
    game.click("Let's play");
    game.miss("Streak: 1 day");
    game.leave();
    game.click("Practice");
    game.see("First sums");
    assert_ne!(game.board(), board);
    game.click("Home");
    game.click("Settings");
    game.click("简体中文");
    game.leave();

    let game = game.restart_with(|options| options.language = None);
    game.see("谁来玩？");
    game.click("Ann");
    game.click("Practice");
    assert_eq!(game.board(), board);
    game.click("Home");
    game.click("Daily puzzle");
    game.see("Streak: 1 day");
}

#[test]
fn a_child_changes_her_own_picture_and_no_name() {
    let game = Game::start();
    game.add_player("Ann");
    game.add_player("ANN");
    game.see("Ann is already a player here.");
    game.fill("Your name", "Bo\n");
    game.open_players();
    game.miss("Edit Ann");
    game.click("Edit Bo");
    game.miss("Your name");
    game.click("Owl");
    game.click("Done");

    let game = game.restart();
    game.click("Edit Bo");
    assert_eq!(game.find("Owl").accessible_checked(), Some(true));
    game.go_home();
    game.click("Settings");
    game.type_text("x&y");
    game.see("Change player: Bo");
    game.miss("x&y");
}

#[test]
fn an_adult_renames_joins_and_parts_without_loss() {
    let game = Game::start();
    game.add_player("Ann");
    game.solve_the_daily();
    game.add_player("Bo");
    game.open("Players");
    game.click("Edit Ann");
    game.see("1 round, on 20");
    game.fill("Name", "bo\n");
    game.see("Bo is already a player here.");
    game.fill("Name", "Annie\n");
    game.click("Edit Annie");
    game.click("Join to Bo");
    game.click("Yes, join them");
    game.miss("Annie");
    game.go_home();
    game.see("Solved today!");

    game.open("Players");
    game.click("Edit Bo");
    game.click("Part them again");
    game.go_home();
    game.miss("Solved today!");
    let game = game.restart();
    game.click("Annie");
    assert_eq!(Vec::from_iter(game.records().iter().map(|record| record.round.mode)), [Mode::Daily]);
}

#[test]
fn a_removed_player_comes_back_with_their_rounds_until_they_are_erased() {
    let game = Game::start();
    game.add_player("Bo");
    game.add_player("Ann");
    game.solve_the_daily();
    let remove = || {
        game.open("Players");
        game.click("Edit Ann");
        game.click("Remove from the list");
    };
    remove();
    game.go_home();
    game.open_players();
    game.miss("Ann");
    game.go_home();
    game.open("Players");
    game.click("Bring back: Ann");
    game.go_home();
    game.switch_to("Ann");
    assert_eq!(game.records()[0].round.outcome, Outcome::Won);

    remove();
    game.click("Erase for good: Ann");
    game.press(Key::Return);
    game.click("Erase for good: Ann");
    game.click("Yes, erase for good");
    let game = game.restart();
    game.go_home();
    game.open("Players");
    game.miss("Ann");
}

#[test]
fn the_first_question_stays_until_it_is_answered() {
    let question = "Where shall we start?";
    let game = Game::start().restart();
    game.see(question);
    game.add_player("Bo");
    game.click("Show me everything");
    game.miss(question);
    game.add_player("Ann");
    game.click("I know my times tables");
    game.miss(question);
    game.click("Practice");
    game.see("Times tables");

    let game = game.restart();
    game.click("Ann");
    game.miss(question);
    game.switch_to("Bo");
    game.miss(question);
}

#[test]
fn the_players_of_the_first_release_are_there_to_pick_and_are_asked_nothing() {
    let released = include_bytes!("../fixtures/first-release/player.db");
    let game = Game::start_with(|options| fs::write(options.home.player_db(), released).unwrap());
    let game = game.restart_with(|options| options.language = None);
    game.press(Key::Return);
    game.see("换玩家：小明");
    game.switch_to("Ann");
    game.see("换玩家：Ann");
    game.miss("从哪里开始？");
    assert_eq!(game.records().len(), 16);
}

#[test]
fn todays_answer_is_in_neither_history_nor_the_log_until_one_has_played() {
    let game = Game::start();
    game.solve_the_daily();
    let solution = math24::solve(daily_cards(TODAY).into(), Target::CLASSIC, Want::One).solutions.remove(0);
    fs::write(game.home().app_log(), format!("2026-12-25 08:56:09 [INFO] {solution} Correct!\n")).unwrap();
    let is_sum = |text: &String| text.contains(['+', '−', '×', '÷']);
    let tells = |game: &Game| {
        game.click("History");
        let in_row = game.texts().iter().any(is_sum);
        if let Some(row) = game.texts().into_iter().find(|text| text.starts_with("Open ")) {
            game.click(&row);
        }
        let in_review = game.texts().iter().any(is_sum);
        game.leave();
        game.open("Log");
        let in_log = game.shows(&solution.to_string());
        game.go_home();
        [in_row, in_review, in_log]
    };
    assert_eq!(tells(&game), [false, true, true]);
    game.add_player("Bo");
    game.click("History");
    game.see("No rounds yet");
    game.leave();
    assert_eq!(tells(&game), [false; 3]);
    game.solve_the_daily();
    assert_eq!(tells(&game), [false, true, true]);
}

#[test]
fn solve_shows_nobody_what_another_player_asked() {
    let game = Game::start();
    game.add_player("Ann");
    game.click("Solve");
    game.type_text("3 3 8 8\n");
    game.see("(8/(3-");
    game.click("Home");
    game.add_player("Bob");
    game.click("Solve");
    game.miss("(8/(3-");
}
