//! Presenting to a class, whose pupils come under the names on its list.

use std::net::TcpStream;

use math24::net::protocol::Refusal;
use math24::store::player_db::PlayerDb;
use serde_json::json;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::guest::{Guest, PATIENCE};
use crate::harness::Game;
use crate::player_db::Playing;
use crate::roll::store_class;

fn ask_for(address: &str, room: &str, name: &str) -> WebSocket<TcpStream> {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let (mut socket, _) = tungstenite::client(format!("ws://{address}/ws"), stream).unwrap();
    let hello = json!({ "type": "join", "version": 1, "room": room, "name": name, "move": true });
    socket.send(Message::text(hello.to_string())).unwrap();
    socket
}

#[test]
fn a_teacher_presents_to_her_class_and_lets_a_pupil_move() {
    let game = Game::start();
    let player_db = PlayerDb::new(game.home().player_db());
    store_class(&player_db, "3A", &["Zoe"]);
    let class = store_class(&player_db, "3B", &["王小明", "Ann Lee"]);
    let game = game.restart();
    game.open("Versus");
    game.click("Present to 3B");
    game.wait_for("Listening on 127.0.0.1:");
    game.see("Versus · 3B");
    let (address, code) = (game.value("Address"), game.value("Room code"));
    let old = Guest::join(address.parse().unwrap(), &code, "annlee").unwrap();
    game.wait_for("Ann Lee");
    game.click("Start");
    old.win();
    game.wait_for("1 of 1 solved it");
    assert_eq!(player_db.loaded().class(&class.id).unwrap().sittings.len(), 1);

    let _new = ask_for(&address, &code, "Ann Lee");
    game.wait_for("Ann Lee asks to move to another device.");
    game.click("Yes, move");
    assert_eq!(old.end(), Refusal::Replaced.into());

    let mut other = ask_for(&address, &code, "王小明");
    game.wait_for("王小明");
    let mut refused = ask_for(&address, &code, "王 小明");
    game.wait_for("王小明 asks to move to another device.");
    game.click("No");
    while !refused.read().unwrap().to_string().contains("move_refused") {}
    assert!(other.read().unwrap().to_string().contains("welcome"));
}
