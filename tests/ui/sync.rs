//! Sync, between the screen and a server, and with a hosting game.

use math24::net::sync::sync;
use math24::store::player_db::PlayerDb;
use math24_core::records::{Mode, Outcome, Record};

use crate::deals::round;
use crate::guest::Rig;
use crate::harness::Game;
use crate::player_db::{Playing, new_record};

fn run_by(name: &str) -> Record {
    new_record(name.parse().unwrap(), round(Mode::SpeedRun, Outcome::Won, 75.0))
}

#[test]
fn a_synced_run_shows_in_the_ranking_and_the_fields_are_remembered() {
    let (rig, game) = (Rig::start(), Game::at("Sync"));
    rig.server.set_sync_token("secret".parse().ok());
    rig.library.player_db().keep(run_by("Grandma")).unwrap();
    game.click("Sync now");
    game.see("An address looks like");
    game.fill("Address", &rig.server.bound().to_string());
    game.fill("Token", "wrong\n");
    game.see("The token is wrong");
    game.fill("Token", "secret\n");
    game.see("Results: 0 sent, 1 received.");

    let game = game.restart();
    game.open("Sync");
    game.click("Sync now");
    game.see("Results: 0 sent, 0 received.");
    game.go_home();
    game.click("Speed run");
    game.see("Grandma");
}

#[test]
fn a_hosting_game_syncs_only_while_it_shows_its_token() {
    let game = Game::at("Versus");
    crate::versus::host(&game, "Present only", []);
    game.click("Turn on sync");
    let (address, token) = (game.value("Address").parse().unwrap(), game.value("Token").parse().unwrap());
    let other = PlayerDb::new(game.home().folder().join("other.db"));
    other.keep(run_by("Bo")).unwrap();
    assert_eq!(sync(&other, &address, &token, drop).unwrap().sent.results, 1);
    game.click("Turn off sync");
    assert!(sync(&other, &address, &token, drop).is_err());
}
