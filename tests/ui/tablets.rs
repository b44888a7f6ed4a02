//! Play on a tablet, with a tablet at the other end.

use std::net::TcpListener;

use math24::store::player_db::PlayerDb;
use math24_core::app::Command;

use crate::folder::files_showing;
use crate::harness::Game;
use crate::paired::{Paired, code_of};
use crate::player_db::Playing;

/// With Ann as the one player. Gives the link that is shown.
fn with_a_code() -> (Game, String) {
    let game = Game::start_with(|options| PlayerDb::new(options.home.player_db()).set_name(&"Ann".parse().unwrap()));
    game.open("Play on a tablet");
    game.miss("Paired devices");
    game.click("Ann");
    let link = game.value("Address");
    (game, link)
}

fn address_of(link: &str) -> &str {
    link.split('/').nth(2).unwrap()
}

#[test]
fn a_tablet_is_paired_plays_into_the_open_windows_records_and_is_cut_off() {
    let (game, link) = with_a_code();
    game.find("QR code for the tablet");
    game.see("Not connected");
    game.see("firewall");
    let mut tablet = Paired::open(&link).unwrap();
    game.wait_for("The tablet is paired");
    game.see("Connected");
    game.miss(code_of(&link));

    game.go_home();
    game.click("History");
    game.miss("Practice");
    tablet.win_easy_hand();
    game.wait_for("Practice");

    game.go_home();
    game.open("Play on a tablet");
    game.click("End pairing");
    assert_eq!(tablet.farewell(), "not_paired");
    game.miss("Paired devices");
    assert_eq!(Paired::open(&link).err().unwrap(), "unreachable");
    assert_eq!(files_showing(game.home().folder(), code_of(&link)), [""; 0]);
}

#[test]
fn a_second_code_replaces_an_unused_one() {
    let (game, unused) = with_a_code();
    game.click_on(&game.all("Ann")[0]);
    assert_eq!(game.all("End pairing").len(), 1);
    assert!(Paired::open(&game.value("Address")).is_ok() && Paired::open(&unused).is_err());
}

#[test]
fn the_window_listens_at_launch_on_the_same_port_and_waits_for_it_if_it_is_taken() {
    let (game, link) = with_a_code();
    let game = game.restart();
    assert!(Paired::open(&link).is_ok());

    let mut squatter = None;
    let game = game.restart_with(|_| squatter = Some(TcpListener::bind(address_of(&link)).unwrap()));
    game.open("Play on a tablet");
    game.see("which can't be used");
    drop(squatter);
    game.wait(6.0);
    game.miss("which can't be used");
    assert!(Paired::open(&link).is_ok());
}

#[test]
fn a_room_shares_the_port_and_its_end_leaves_the_tablet_playing() {
    let (game, link) = with_a_code();
    let mut tablet = Paired::open(&link).unwrap();
    game.go_home();
    game.click("Versus");
    crate::versus::host(&game, "Present only", []);
    assert_eq!(game.value("Address"), address_of(&link));
    tablet.command(Command::Mute(true));
    game.click("Close the room");
    game.find("Present only");
    tablet.win_easy_hand();
}

#[test]
fn settings_lead_there_through_the_door() {
    let game = Game::at("Settings");
    game.click("Play on a tablet");
    game.see("Ask an adult");
    game.type_text(&game.door_digits());
    game.see("Who will play on it?");
}
