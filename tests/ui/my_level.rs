//! "My level", and missed hands that return.

use std::time::Duration;

use math24::store::player_db::PlayerDb;
use math24_core::math::{HouseRules, Rank};
use math24_core::puzzle::{Deal, Dealer, Live};
use math24_core::records::{Mode, Name, Outcome, Round};

use crate::harness::Game;
use crate::player_db::{Playing, new_record};

/// Records a round that ended so many minutes ago.
pub fn record(game: &Game, deal: &Deal, outcome: Outcome, seconds: u64, minutes_ago: i64) {
    let round = Round::single(Mode::Timed, Rank::KING, deal.attempt(outcome, "", Duration::from_secs(seconds), 0));
    let mut record = new_record(Name::default(), round);
    record.finished_ms -= minutes_ago * 60_000;
    PlayerDb::new(game.home().player_db()).edit(|records| records.add(record));
}

pub fn deal(id: &str) -> Deal {
    Deal::of(&Live, id.parse().unwrap(), 0).unwrap()
}

fn after_easy_hands(outcome: Outcome, seconds: u64) -> Game {
    let (game, mut dealer) = (Game::start(), Dealer::new(HouseRules::CLASSIC, 1));
    (0..8).for_each(|_| record(&game, &dealer.deal(&Live, Some(math24::Level::Easy)).unwrap(), outcome, seconds, 0));
    game
}

#[test]
fn a_missed_hand_comes_back_later_and_not_at_once() {
    let game = Game::start();
    record(&game, &deal("4-6-1-1"), Outcome::Lost, 30, 1);
    game.click("Practice");
    game.click("Let's play");
    game.miss("You missed this one before");
    let visit = || {
        game.click("Home");
        game.click("Practice");
    };
    record(&game, &deal("1-2-3-4"), Outcome::Lost, 30, 11);
    visit();
    game.see("You missed this one before");
    assert_eq!(game.board(), "1 2 3 4");
    game.type_text("1*2*3*4");
    visit();
    game.miss("You missed this one before");
}

#[test]
fn a_quick_player_gets_harder_hands_in_practice_and_in_timed() {
    let game = after_easy_hands(Outcome::Won, 4);
    game.click("Practice");
    game.click("Let's play");
    assert_eq!(game.find("My level").accessible_checked(), Some(true));
    game.click("Show solution");
    game.click("Home");
    game.click("Timed");
    ["My level", "Start", "Give up"].into_iter().for_each(|label| game.click(label));
    let levels = Vec::from_iter(game.records().iter().map(|record| record.round.attempts[0].level.unwrap()));
    assert_eq!(levels.iter().filter(|&&level| level >= math24::Level::Hard).count(), 2, "{levels:?}");
}

#[test]
fn one_click_takes_the_offer_of_gentler_rules() {
    let game = after_easy_hands(Outcome::Lost, 120);
    game.click("Practice");
    game.click("Let's play");
    game.see("These hands are tough!");
    game.click("Play “Times tables”");
    assert_eq!(game.board().split(' ').count(), 3);
    game.miss("These hands are tough!");
}
