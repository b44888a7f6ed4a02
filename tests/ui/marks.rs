//! Marking a class's papers.

use math24_core::records::{PrintedPaper, PrintedSet};

use crate::harness::Game;

fn with_class() -> Game {
    let game = Game::start();
    let player_db = math24::store::player_db::PlayerDb::new(game.home().player_db());
    let mut records = player_db.records().unwrap();
    let hands =
        ["1-2-3-4", "3-3-8-8", "4-6-1-1", "10-10-13-13:t46"].repeat(5).into_iter().map(|hand| hand.parse().unwrap());
    let papers = vec![PrintedPaper { level: None, hands: hands.collect() }];
    records.note_printed(&PrintedSet { number: 42, title: "Week 3".into(), printed_ms: 1 << 40, papers });
    records.take_changes().iter().for_each(|change| player_db.save(change).unwrap());
    let game = game.restart();
    game.resize(1000, 1300);
    game.pass_door();
    game.click("Classes");
    game.click("New class");
    game.fill("Name of the class", "3A");
    game.fill("Pupils", "007 Zelda\n008 Quentin\n009 Bo");
    game.click("Save the class");
    game.click("Marks");
    game
}

fn next(game: &Game, button: &str) {
    game.wait(1.0);
    game.click(button);
}

fn picture(game: &Game, name: &str) {
    game.save_picture(format!("{}/marks-{name}.png", env!("CARGO_TARGET_TMPDIR")));
}

#[test]
fn a_printed_set_is_marked_by_taps_ranked_and_taken_up_again() {
    let game = with_class();
    game.see("Set 42");
    picture(&game, "choose");
    game.click("Mark");
    game.wait_for("Tap each hand");
    game.fill("Check an expression", "8+8+3+3");
    game.see("Hand 2: Incorrect.");
    game.see("makes 22");
    game.fill("Check an expression", "9+9");
    game.see("any hand on this paper");
    game.click("(2)  3 3 8 8");
    game.fill("Time (min:sec)", "5");
    next(&game, "Done, next");
    game.resize(1280, 720);
    game.see("such as 4:35");
    picture(&game, "paper");
    game.resize(1000, 1300);
    game.fill("Time (min:sec)", "5:00");
    next(&game, "Done, next");
    game.click("Done, next");
    game.see("Marked: 1 of 3");
    game.click("(1)  1 2 3 4");
    game.fill("Time (min:sec)", "4:35");

    let game = game.restart();
    game.resize(1000, 1300);
    game.pass_door();
    game.click("Classes");
    game.click("Marks");
    game.click("Open");
    game.wait_for("Marked: 2 of 3");
    next(&game, "No paper");
    picture(&game, "ranking");
    let texts = game.texts();
    let place = |text: &str| texts.iter().position(|shown| shown == text).unwrap();
    assert!(place("4:35") < place("5:00"), "{texts:?}");

    game.fill("Go to a pupil, by number or name", "7");
    next(&game, "No paper");
    game.see("Replace the marks of Zelda?");
    game.click("Back");
    next(&game, "All wrong");
    game.click("Back");
    game.see("Marked: 2 of 3");
    game.miss("0/20");
    next(&game, "No paper");
    next(&game, "No paper");
    game.see("Marked: 1 of 3");
    game.click("Back");
    game.click("Back");
    game.click("The term");
    game.wait_for("19/20");
}

#[test]
fn a_file_of_answers_is_ranked_and_can_be_corrected_by_a_tap() {
    let game = with_class();
    game.resize(360, 1300);
    let file = game.home().folder().join("answers.csv");
    std::fs::write(&file, "Number,Hand,Answer\n7,1 2 3 4,1+2\n8,1 2 3 4,1*2*3*4\n9,1 2,x,y\n").unwrap();
    game.fill("File of answers", file.to_str().unwrap());
    game.click("Mark the file");
    game.wait_for("Ranking");
    game.see("Lines not marked: 1");
    game.see("0/1");
    game.click("007 Zelda");
    picture(&game, "narrow");
    game.click("(1)  1 2 3 4");
    game.miss("0/1");
    game.click("Back");
    game.see("Answers from a file");
}
