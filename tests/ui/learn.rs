//! Learn: the path, and a lesson from its example to its stars.

use math24_core::records::Mode;
use slint::platform::Key;

use crate::harness::Game;

impl Game {
    /// Does what the lesson says, by mouse, asking for hints until it says it.
    fn follow_the_coach(&self) {
        while self.shows("Undo") && !self.shows("Well done!") {
            let Some(told) =
                self.texts().into_iter().find(|text| text.starts_with("Pick the ") && text.contains(", then "))
            else {
                self.click("Hint");
                continue;
            };
            let parts =
                Vec::from_iter(told.trim_end_matches('.').split(", ").filter_map(|part| part.rsplit(' ').next()));
            let board = self.board();
            let slot = |value: &str, not: usize| {
                (1..).zip(board.split(' ')).find(|&(slot, held)| held == value && slot != not).unwrap().0
            };
            let (left, sign) = (slot(parts[0], 0), math24::Op::from_char(parts[1].parse().unwrap()).unwrap());
            self.click_each(&format!("{left}{sign}{}", slot(parts[2], left)));
        }
    }
}

#[test]
fn a_child_follows_the_first_lesson_to_a_star_that_stays() {
    let game = Game::at("Learn");
    game.see("Stars: 0 of 84");
    game.click("Start");
    game.see("Put all the cards together.");
    game.click("Show me");
    game.wait(10.0);
    game.see("3 + 2 = 5, then 5 + 1 = 6");
    game.click("My turn");
    for _ in 0..3 {
        game.follow_the_coach();
        game.see("Correct!");
        game.click("Next hand");
    }
    game.follow_the_coach();
    game.see("Stars: 1 of 3");
    game.see("Next: Count on");
    let [record] = game.records().try_into().unwrap();
    assert_eq!((record.round.mode, &*record.round.note, record.round.solved()), (Mode::Learn, "little-sums", 4));

    let game = game.restart();
    game.click("Learn");
    game.see("Stars: 1 of 84");
    game.press(Key::Return);
    game.see("Start with the biggest card.");
}

#[test]
fn a_lesson_is_continued_after_a_restart_and_escape_leads_to_the_path() {
    let game = Game::at("Learn");
    assert!(!game.shows("Lesson 22: Times tables"));
    game.click("Stage 5: Multiplying");
    game.click("Lesson 22: Times tables");
    game.click("My turn");
    game.type_text("1+2");
    let board = game.board();
    game.press(Key::Escape);
    game.see("Stars: 0 of 84");
    let game = game.restart();
    game.click("Learn");
    game.click("Continue");
    assert_eq!(game.board(), board);
}
