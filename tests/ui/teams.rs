//! Class contest.

use crate::harness::Game;

#[test]
fn a_newcomer_starts_in_two_taps_and_eight_teams_fit_a_projector() {
    let game = Game::untouched(|_| {});
    game.resize(1280, 720);
    game.click("Class contest");
    game.click("8");
    game.click("Start");
    game.wait_for("Who is first?");
    game.click("Team 8");
    game.click("Right");
    game.see("Team 8 wins 10 points.");
    let last = game.find("Standings");
    assert!(last.absolute_position().y + last.size().height <= 720.0);

    let game = game.restart();
    game.resize(1280, 720);
    game.click("Class contest");
    assert_eq!(game.value("Team 8"), "10");
    game.click("Undo score");
    assert_eq!(game.value("Team 8"), "0");
}
