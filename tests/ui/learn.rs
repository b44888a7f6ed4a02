//! Learn: the path, and a lesson from its example to its stars.

use math24::gui::view::Shell;
use math24_core::records::Mode;
use slint::platform::Key;

use crate::harness::Game;

/// That is the path of a player who has chosen no rules, so Home's question is passed by.
fn on_the_whole_path() -> Game {
    let game = Game::start();
    game.app.global::<Shell>().invoke_open("learn".into());
    game.settle();
    game
}

#[test]
fn a_child_follows_the_first_lesson_to_a_star_that_stays() {
    let game = on_the_whole_path();
    game.see("Stars: 0 of 84");
    game.click("Start");
    game.see("Put all the cards together.");
    game.click("Show me");
    game.wait(10.0);
    game.see("3 + 2 = 5, then 5 + 1 = 6");
    game.click("My turn");
    for _ in 0..3 {
        game.follow_the_lights("Undo");
        game.see("Correct!");
        game.click("Next hand");
    }
    game.follow_the_lights("Undo");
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
    let game = on_the_whole_path();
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
