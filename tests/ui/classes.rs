//! A teacher's lists.

use crate::folder::files_showing;
use crate::harness::Game;

#[test]
fn a_class_is_made_changed_and_erased() {
    let game = Game::start();
    game.pass_door();
    game.click("Classes");
    game.click("New class");
    game.fill("Name of the class", "3A");
    game.fill("Pupils", "007 Zelda\n008 Quentin\n008 Bo");
    game.click("Save the class");
    game.see("Line 3");
    game.fill("Pupils", "007 Zelda\n008 Quentin");
    game.click("Save the class");
    game.see("2 pupils");
    game.click("The term");
    game.wait_for("Nothing here yet");
    game.click("Back");

    game.click("Change");
    game.save_picture(concat!(env!("CARGO_TARGET_TMPDIR"), "/classes-form.png"));
    game.fill("Pupils", "007 Zelda");
    game.click("Save the class");
    game.see("Taken off the list: Quentin");
    game.click("Save the class");
    game.see("1 pupil");
    game.click("Change");
    game.click("Start a new term");
    game.click("Start a new term");
    game.see("A new term has begun");
    assert!(!files_showing(game.home().folder(), "Zelda").is_empty());

    game.click("Change");
    game.click("Remove the class");
    game.click("Remove the class");
    game.miss("3A");
    assert_eq!(files_showing(game.home().folder(), "Zelda"), [""; 0]);
}
