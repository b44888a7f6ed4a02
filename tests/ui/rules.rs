//! House rules in the window: choosing them, seeing them, and the screens that keep to them.

use std::fs;

use math24::{Hand, Want};
use math24_core::math::{Ops, Rules};
use math24_core::puzzle::Preset;
use math24_core::records::Outcome;
use math24_core::solver::solve_under;
use slint::platform::Key;

use crate::harness::Game;

impl Game {
    pub fn open_rules(&self) {
        self.click(self.texts().iter().find(|text| text.starts_with("Rules: ")).expect("the rules are in view"));
    }

    pub fn choose_rules(&self, preset: &str) {
        self.open_rules();
        self.click(preset);
    }

    /// The values in the slots of one world.
    fn slots(&self) -> Vec<u32> {
        self.texts().iter().filter_map(|text| text.strip_prefix("Slot ")?.split_once(": ")?.1.parse().ok()).collect()
    }

    /// Whether each card on the table is still bright, so that a click would add it to the answer.
    fn unused_cards(&self) -> Vec<bool> {
        let pixels = self.pixels();
        let cards =
            self.elements().into_iter().filter(|it| it.accessible_label().is_some_and(|it| it.starts_with("Card ")));
        Vec::from_iter(cards.map(|card| {
            let (corner, size) = (card.absolute_position(), card.size());
            let (x, y) = ((corner.x + size.width / 2.0) as usize, (corner.y + size.height * 0.08) as usize);
            pixels.as_slice()[y * pixels.width() as usize + x].r > 240
        }))
    }
}

#[test]
fn a_preset_is_one_click_away_on_every_screen_that_keeps_to_it_and_is_remembered() {
    let game = Game::start();
    let screens = ["Practice", "Timed", "Speed run", "Rush", "Solve", "Worksheets"];
    let presets = ["Classic", "First sums", "Times tables", "School", "Classic", "First sums", "School"];
    for (screen, change) in screens.into_iter().zip(presets.windows(2)) {
        game.open(screen);
        game.click(&format!("Rules: {}", change[0]));
        game.see("7 + 5 − 2 = 10");
        assert_eq!(game.find(change[0]).accessible_checked(), Some(true));
        game.click(change[1]);
        game.find(screen);
        game.find(&format!("Rules: {}", change[1]));
        game.go_home();
    }
    let game = game.restart();
    game.click("Timed");
    game.see("4 cards up to 10 · make 24 · no fractions, nothing below 0");
    game.click("Home");
    game.click("Daily puzzle");
    game.see("Rules: School");
    for screen in ["Parallel worlds", "Time rewind"] {
        game.click("Home");
        game.click(screen);
        game.miss("Rules: ");
    }
}

#[test]
fn the_rules_stay_as_they_are_while_a_clock_runs() {
    let game = Game::at_puzzle("7-5-2:t10:add-sub");
    game.see("+ − only");
    game.open_rules();
    game.see("The clock is running");
    assert_eq!(game.cards(), [7, 5, 2]);
}

#[test]
fn first_sums_are_taught_and_dealt_with_three_cards_and_two_signs() {
    let game = Game::at("Settings");
    game.click("House rules");
    game.click("First sums");
    game.see("Theme");
    game.click("Home");
    game.see("Use all three cards with + − to make the number.");
    game.click("Practice");
    game.see("Keys: 1–3 cards, + - signs");
    game.miss("24");
    game.click("Let's play");
    assert!(matches!(game.slots()[..], [..=10, ..=10, ..=10]));
    assert!(game.all("Times").is_empty() && game.all("Divided by").is_empty());
    game.follow_the_lights("Show solution");
    let round = &game.records()[0].round;
    assert_eq!((round.outcome, round.attempts[0].puzzle.rules()), (Outcome::Won, Preset::FirstSums.house().rules));
}

#[test]
fn custom_rules_are_dealt_and_those_that_leave_no_hand_say_so() {
    let game = Game::at("Timed");
    game.choose_rules("Custom");
    for choice in ["3", "+ −", "Whole numbers only", "10 each"] {
        game.click(choice);
    }
    game.fill("Target", "31");
    game.see("These rules leave no hand that can be solved");
    game.click("Lower the target");
    game.miss("no hand");
    game.click("From a range");
    game.fill("To", "29");
    game.see("A range of targets starts with the smaller one");
    game.fill("From", "28");
    game.click("Q");
    game.click("Done");
    game.see("3 cards up to Q · targets 28 to 29 · + − only · no fractions, nothing below 0 · J, Q and K count 10");
    game.click("Start");
    let sum: u32 = game.cards().iter().sum();
    assert!(game.cards().len() == 3 && (28..=29).contains(&sum));
    game.see(&format!("Make {sum}"));

    game.click("Give up");
    game.open_rules();
    assert_eq!(game.find("Custom").accessible_checked(), Some(true));
    game.press(Key::Escape);
    game.find("Timed");
}

#[test]
fn solve_keeps_to_the_rules_and_writes_steps() {
    let game = Game::at("Solve");
    game.type_text("3 3 8 8\n");
    game.choose_rules("School");
    assert_eq!(game.value("Result"), "No solution.");
    game.click("Some will do");
    game.see("numbers may be left over");
    assert!(["(3*8)", "(8*3)"].contains(&game.value("Result").as_str()));
    game.click("Use all numbers");

    game.choose_rules("Five cards");
    game.miss("4 numbers");
    game.fill("5 numbers", "K 7 9 2 3\n");
    game.see("extrapolated");
    game.choose_rules("Classic");
    game.fill("4 numbers", "8 9 J 5\n");
    game.miss("extrapolated");
    game.click("In steps");
    assert_eq!(game.value("Result"), "5+9=14, 14-11=3, 8*3=24");
    game.find("Copy 11-8=3, 5*3=15, 9+15=24");

    let game = game.restart();
    game.click("Solve");
    assert_eq!(game.find("In steps").accessible_checked(), Some(true));
}

#[test]
fn a_puzzle_brings_its_own_rules_to_solve() {
    let game = Game::at_puzzle("3-3-8-8:whole");
    assert_eq!(game.value("Result"), "No solution.");
    game.see("no fractions");
}

#[test]
fn a_file_is_solved_under_the_rules() {
    let game = Game::at("Solve");
    game.choose_rules("First sums");
    game.click("In steps");
    let path = game.home().folder().join("sums.txt");
    fs::write(&path, "9 8 3\n2 2 5\n1 2 3 4\n").unwrap();
    game.app.drop_file(path);
    game.settle();
    for text in ["Solvable hands: 1 of 2", " = 20", "No solution for 20.", "expected 3 numbers, found 4"] {
        game.see(text);
    }
    let solved = |rules| solve_under(Hand::new(&[2, 2, 5]).unwrap(), "20".parse().unwrap(), rules, Want::One);
    assert!(
        solved(Rules::CLASSIC).is_solvable() && !solved(Rules { ops: Ops::AddSub, ..Rules::CLASSIC }).is_solvable()
    );
}

#[test]
fn a_worksheet_keeps_to_the_rules() {
    let game = Game::at("Worksheets");
    game.choose_rules("First sums");
    assert_eq!(game.value("Target"), "1-20");
    let pdf = game.home().folder().join("sums.pdf");
    game.fill("Save as", pdf.to_str().unwrap());
    game.click("All, in steps");
    game.click("Make PDF");
    assert!(String::from_utf8_lossy(&fs::read(pdf).unwrap()).contains("/Title(Make the number)"));

    // Three cards to 10 can't add up to more than 30.
    game.fill("Target", "31");
    game.see("3 cards up to 10 · make 31 · + − only");
    game.click("Make PDF");
    game.see("Only 0 hands fit");
}

#[test]
fn answers_in_steps_and_the_chinese_slash_are_accepted_and_kept_as_written() {
    for (answer, kept) in [
        ("8/3=8/3, 3-8/3=1/3, 8/(1/3)=24", "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
        ("3-8/3=1/3 8/(1/3)=24", "3-8/3=1/3 8/(1/3)=24"),
        ("8、(3-8、3)", "8 ÷ (3 − 8 ÷ 3)"),
    ] {
        let game = Game::at_puzzle("3-3-8-8");
        game.type_text(&format!("{answer}\n"));
        game.see("Correct!");
        game.click("Home");
        game.click("History");
        game.click(game.texts().iter().find(|text| text.contains("3 3 8 8")).unwrap());
        game.see(&format!("Your answer: {kept}"));
    }
}

#[test]
fn no_solution_is_an_answer() {
    let game = Game::at_puzzle("3-3-8-8");
    game.type_text("no solution\n");
    game.see("Incorrect.");
    game.click("Give up");
    game.click("Home");
    game.click("Rush");
    game.click("Real deck");
    game.click("Start");
    let is_solvable =
        || math24::solve(Hand::new(&game.cards()).unwrap(), math24::Target::CLASSIC, Want::One).is_solvable();
    while is_solvable() {
        game.type_text(&format!("{}\n", game.solution()));
    }
    let solved: u32 = game.value("Hands solved").parse().unwrap();
    game.type_text("无解\n");
    assert_eq!(game.value("Hands solved"), (solved + 1).to_string());
}

#[test]
fn the_cards_follow_an_answer_in_steps() {
    let game = Game::at_puzzle("7-1-6-4");
    game.wait(0.5);
    game.type_text("7-1=6");
    assert_eq!(game.unused_cards(), [false, false, true, true]);
    game.click("Card 4");
    assert_eq!(game.value("Your answer"), "7-1=6, 4");
    game.type_text("*6=24");
    game.wait(0.5);
    assert_eq!(game.unused_cards(), [false, false, true, false]);

    let game = Game::at_puzzle("13-12-1-3:faces10");
    game.wait(0.5);
    game.type_text("K+3");
    assert_eq!(game.unused_cards(), [false, true, true, false]);
}
