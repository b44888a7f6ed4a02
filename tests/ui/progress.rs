//! The Progress screen.

use math24_core::math::HouseRules;
use math24_core::puzzle::{Dealer, Live};
use math24_core::records::Outcome;
use math24_core::solver::Technique;

use crate::harness::Game;
use crate::my_level::{deal, record};

fn tall() -> Game {
    let game = Game::start();
    game.resize(1000, 1600);
    game
}

#[test]
fn it_begins_empty_and_a_lone_technique_is_no_weak_spot() {
    let game = tall();
    game.click("Progress");
    game.see("Play a few hands");
    (0..6).for_each(|_| record(&game, &deal("3-3-8-8"), Outcome::Lost, 30, 0));
    record(&game, &deal("3-9-2-10"), Outcome::Won, 9, 0);
    game.click("Home");
    game.click("Progress");
    game.see("You solved 0 of your last 6.");
    game.see("You solved 1 of your last 1.");
    game.miss("Practise this one next");
    assert!(game.all("Adding and taking away").iter().any(|bar| bar.accessible_value().is_some_and(|it| it == "20%")));
}

#[test]
fn the_rating_rises_and_a_weak_technique_opens_its_practice() {
    let (game, mut dealer) = (tall(), Dealer::new(HouseRules::CLASSIC, 1).needing(Some(Technique::Adding)));
    (0..5).for_each(|_| record(&game, &deal("3-3-8-8"), Outcome::Lost, 30, 99));
    (0..32)
        .for_each(|hand| record(&game, &dealer.deal(&Live, None).unwrap(), Outcome::Won, 40 - hand, 50 - hand as i64));
    game.click("Progress");
    game.see("in your last 20 new hands!");
    game.see("after 33 new hands");
    game.see("Practise this one next");
    game.click("Practise: Fractions");
    game.click("Let's play");
    game.see("Fractions");
    game.click("Show solution");
    assert_eq!(game.records().pop().unwrap().round.attempts[0].puzzle.technique(), Some(Technique::Fractions));
    game.click("Back");
    game.see("You solved 0 of your last 6.");
}
