//! Versus: alone, as a host and as a guest.

use std::net::TcpStream;

use math24::net::protocol::Refusal;
use math24_core::play::versus::{Action, Phase};
use math24_core::records::{Mode, Outcome};
use slint::platform::Key;

use crate::guest::{Guest, Rig};
use crate::harness::Game;

/// Opens a room by this button, and lets guests in.
pub fn host<const N: usize>(game: &Game, button: &str, names: [&str; N]) -> [Guest; N] {
    game.click(button);
    game.wait_for("Listening on 127.0.0.1:");
    let (address, code) = (game.value("Address"), game.value("Room code"));
    let guests = names.map(|name| Guest::join(address.parse().unwrap(), &code, name).unwrap());
    names.last().into_iter().for_each(|name| game.wait_for(name));
    guests
}

pub fn join(game: &Game, rig: &Rig, code: &str) {
    game.fill("Address", &rig.server.bound().to_string());
    game.fill("Room code", code);
    game.click("Join");
}

pub fn answer(game: &Game) {
    game.wait_for("Your answer");
    game.type_text(&format!("{}\n", game.solution()));
    game.wait_for("You take the round");
}

#[test]
fn a_match_against_the_computer_ends_on_the_podium_and_is_recorded() {
    let game = Game::at("Versus");
    game.click("Play the computer");
    game.miss("Listening");
    game.click("3");
    game.click("Sharp");
    game.click("Start");
    game.see("Get ready");
    game.wait(3.1);
    game.type_text("1+\n");
    game.see("Invalid input.");
    game.fill("Your answer", "");
    answer(&game);
    game.click("Go on");
    while !game.shows("Computer takes the round") {
        game.see("Round 2 of 3");
        game.wait(1.0);
    }
    game.click("Go on");
    answer(&game);
    game.wait(6.1);
    game.see("You win!");

    game.click("Rematch");
    game.see("Round 1 of 3");
    game.press(Key::Escape);
    let [record] = game.records().try_into().unwrap();
    assert_eq!(
        (record.round.mode, record.round.outcome, record.round.note.as_str()),
        (Mode::Versus, Outcome::Won, "2/3")
    );
}

#[test]
fn a_host_plays_against_a_guest_and_listens_only_while_the_room_is_open() {
    let game = Game::at("Versus");
    game.click("Host and play");
    game.see("First type your name");
    game.fill("Your name", "Ann");
    let [guest] = host(&game, "Host and play", ["小波"]);
    let address = game.value("Address");
    game.click("3");
    guest.state(|state| state.view.rules.rounds == 3);
    game.click("Start");
    answer(&game);
    game.press(Key::Escape);
    game.click("Go on");
    guest.phase(Phase::Reveal);
    guest.win();
    game.wait_for("小波 takes the round");
    game.click("Go on");
    answer(&game);
    game.click("Go on");
    game.wait_for("You win!");

    game.click("Home");
    game.see("Close the room first");
    game.click("Close the room");
    game.click("Yes, close");
    assert_eq!(guest.end(), Refusal::HostLeft.into());
    assert!(TcpStream::connect(address).is_err());
    let [record] = game.records().try_into().unwrap();
    assert_eq!((record.player.as_str(), record.round.outcome), ("Ann", Outcome::Won));
}

#[test]
fn a_presenter_has_no_answer_box_and_can_remove_a_guest() {
    let game = Game::at("Versus");
    let [_ann, rude] = host(&game, "Present only", ["Ann", "Rude"]);
    game.click("Remove Rude");
    game.click("Yes, remove");
    assert_eq!(rude.end(), Refusal::Removed.into());
    game.click("Start");
    game.wait_for("Make 24");
    game.miss("Your answer");
    game.click("Show the answer");
    game.wait_for("Nobody got it · ");
}

#[test]
fn a_guest_keeps_their_score_over_a_restart_and_hears_the_host_leave() {
    let (rig, game) = (Rig::start(), Game::at("Versus"));
    let host = rig.open(3);
    game.fill("Your name", "Ann");
    join(&game, &rig, "000000");
    game.wait_for("There is no room with that code.");
    join(&game, &rig, &host.welcome.room);
    game.wait_for("Waiting for the host");
    host.start();
    answer(&game);

    let game = game.restart();
    game.click("Versus");
    assert_eq!(game.value("Room code"), host.welcome.room);
    join(&game, &rig, "000000");
    game.wait_for("There is no room with that code.");
    join(&game, &rig, &host.welcome.room);
    game.wait_for("Points: 1");
    host.client.act(Action::Next { step: host.phase(Phase::Reveal).view.step });
    game.wait_for("Round 2 of 3");
    host.client.leave();
    game.wait_for("The host has left.");
    game.wait_for("You win!");
    let [record] = game.records().try_into().unwrap();
    assert_eq!((record.round.outcome, record.round.note.as_str()), (Outcome::Won, "1/1"));
}
