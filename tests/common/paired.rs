//! A paired tablet's line, as its page speaks it.
#![allow(dead_code, reason = "each test program uses a part")]

use std::net::TcpStream;
use std::time::Duration;

use math24::net::server::Server;
use math24::store::player_db::PlayerDb;
use math24_core::app::Command;
use math24_core::app::screens::board;
use math24_core::math::Op;
use math24_core::puzzle::{BoardAction, Slot, World};
use math24_core::records::{Picture, PlayerId};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::player_db::Playing;

pub const EASY_HAND: &str = "1-2-3-4";

/// Adds a player and pairs them. Gives the link of the QR code.
pub fn pair(server: &Server, file: &PlayerDb, name: &str) -> (PlayerId, String) {
    let (mut code, mut player) = (server.new_code(), PlayerId::default());
    file.edit(|records| {
        player = records.add_player(name.parse().unwrap(), Picture::Fox).unwrap();
        records.pair(&player, &code.id, code.port);
    });
    (player, code.invitations.remove(0).address)
}

pub fn code_of(link: &str) -> &str {
    link.split_once("#pair=").unwrap().1
}

pub struct Paired {
    pub socket: WebSocket<TcpStream>,
    pub view: Value,
    sent: u32,
}

impl Paired {
    /// An error is the reason that the server gave.
    pub fn open(link: &str) -> Result<Paired, String> {
        let address = link.split('/').nth(2).unwrap();
        let stream = TcpStream::connect(address).map_err(|_| "unreachable")?;
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/play/ws"), stream).unwrap();
        let mut tablet = Paired { socket, view: Value::Null, sent: 0 };
        tablet.send(json!({ "code": code_of(link), "languages": ["tlh", "zh-CN"] }));
        tablet.until(|view| view.is_object()).map(|()| tablet)
    }

    pub fn send(&mut self, said: Value) {
        self.socket.send(Message::text(said.to_string())).unwrap();
    }

    /// Until a view that has taken in every command is as wanted, or else the line is closed.
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Result<(), String> {
        loop {
            let Message::Text(text) = self.socket.read().map_err(|_| "gone")? else { continue };
            let mut told: Value = serde_json::from_str(&text).unwrap();
            if let Some(reason) = told["closed"].as_str() {
                return Err(reason.into());
            }
            if told["news"]["view"].is_object() {
                self.view = told["news"]["view"].take();
            }
            if told["news"]["heard"] == self.sent && is_wanted(&self.view) {
                return Ok(());
            }
        }
    }

    pub fn farewell(&mut self) -> String {
        self.until(|_| false).unwrap_err()
    }

    pub fn command_until(&mut self, command: Command, is_wanted: impl Fn(&Value) -> bool) {
        self.sent += 1;
        self.send(json!({ "Command": { "number": self.sent, "visit": null, "command": command } }));
        self.until(is_wanted).unwrap();
    }

    pub fn command(&mut self, command: Command) {
        self.command_until(command, |_| true);
    }

    pub fn board(&self) -> &Value {
        &self.view["screen"]["Board"]
    }

    pub fn open_easy_hand(&mut self) {
        self.command_until(Command::Play(EASY_HAND.parse().unwrap()), has_table);
        self.command(Command::Input(board::Input::Help(false).into()));
    }

    /// Multiplies the cards at these two places, and waits for the board to be in this phase.
    pub fn multiply(&mut self, places: [usize; 2], phase: &str) {
        let click = |action| Command::Input(board::Input::Click(action).into());
        let [first, second] = places.map(|place| click(BoardAction::Card(World::First, Slot::ALL[place])));
        for command in [click(BoardAction::Deselect), first, click(BoardAction::Op(Op::Mul))] {
            self.command(command);
        }
        self.command_until(second, |view| view["screen"]["Board"]["phase"] == phase);
    }

    pub fn win_easy_hand(&mut self) {
        self.open_easy_hand();
        self.multiply([0, 1], "Playing");
        self.multiply([1, 2], "Playing");
        self.multiply([2, 3], "Over");
    }
}

pub fn has_table(view: &Value) -> bool {
    view["screen"]["Board"]["table"].is_object()
}
