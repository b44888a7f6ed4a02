//! A sitting of Today, and the book of mistakes.

use math24::gui::view::{BoardView, Shell};
use math24_core::puzzle::{BoardRound, Move};
use math24_core::records::{Mode, Outcome};
use slint::platform::Key;

use crate::harness::Game;

fn open(game: &Game, page: &str) {
    game.app.global::<Shell>().invoke_open(page.into());
    game.settle();
}

/// An untouched hand on the board, by mouse.
fn win(game: &Game) {
    let board = BoardRound::new(game.app.global::<BoardView>().get_id().parse().unwrap()).unwrap();
    let mut picked = None;
    for made in board.position().best_win().unwrap().line.moves() {
        let Move::Merge(merge) = made else { unreachable!() };
        if picked != Some(merge.left) {
            game.click_each(&merge.left.to_string());
        }
        game.click_each(&format!("{}{}", merge.op.ascii(), merge.right));
        picked = Some(merge.right);
    }
    game.miss("Show solution");
}

#[test]
fn a_newcomer_s_sitting_opens_at_her_first_lesson() {
    let game = Game::start();
    open(&game, "today");
    game.see("0 of 6 hands done");
    game.see("My turn");
}

#[test]
fn a_sitting_ends_with_a_sun_and_what_was_missed_is_in_the_book() {
    let game = Game::start();
    open(&game, "mistakes");
    game.see("Nothing to put right");
    for preset in ["Five cards", "Classic"] {
        open(&game, "rules");
        game.click(preset);
    }
    open(&game, "today");
    game.click("Let's play");
    game.miss("New puzzle");
    game.click("Show solution");
    game.wait(15.0);
    for done in 1..6 {
        game.see(&format!("{done} of 6 hands done"));
        game.click("Next hand");
        win(&game);
    }
    game.click("Finish");
    for text in ["Done for today!", "1 sun", "5 hands solved", "Play on"] {
        game.see(text);
    }
    game.press(Key::Return);
    assert_eq!(game.app.global::<Shell>().get_page(), "home");
    for text in ["Done! See you tomorrow.", "1 sun", "Book of mistakes"] {
        game.see(text);
    }

    let game = game.restart();
    open(&game, "mistakes");
    game.see("1 hand to learn");
    game.see("Solved on 0 of 4 days");
    game.click("Practise all");
    win(&game);
    game.click("Back");
    game.see("Solved on 1 of 4 days");
    let rounds = Vec::from_iter(game.records().into_iter().map(|record| (record.round.mode, record.round.outcome)));
    assert_eq!(rounds[..2], [(Mode::Practice, Outcome::Lost), (Mode::Practice, Outcome::Won)]);
}
