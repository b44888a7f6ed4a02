//! What passes between a game and a room. The driver keeps the connection.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};
use crate::play::versus::{Action, Member, Novelty, RoomState};

/// What a member sends to a room, in the JSON of the protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomRequest {
    /// Gives up the seat. From the host, it closes the room.
    Leave,
    /// The host's own hands, as the text of a hand file. An empty one drops them.
    List { text: String },
    /// Lets in again those whom the host has removed.
    Readmit,
    /// The host's answer to a pupil who asks to move to another device.
    Consent { id: u32, allow: bool },
    #[serde(untagged)]
    Act(Action),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RoomEvent {
    /// Also after each reconnection. The token gets the seat back.
    Seated {
        member: Member,
        code: String,
        token: String,
        invitations: Vec<Invitation>,
    },
    State(Box<RoomState>),
    /// The room has judged this answer of the player's.
    Judged(String, Option<Novelty>),
    /// One request was turned down.
    Refused(Message),
    Reconnecting,
    /// The last event.
    Ended(Farewell, Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    CannotListen,
    HostLeft,
    Removed,
    /// The seat may still be there.
    Disconnected,
}

/// What a host shows so that others can join.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// `host:port`
    pub address: String,
    /// Holds the link to the room at that address.
    pub qr: QrCode,
}

/// Square rows of `#` for dark and a space for light, without the margin.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode(pub Vec<String>);

/// For a host whom nobody reaches. Windows blocks a program whose user is no administrator, whatever they answer it,
/// and the program can neither tell nor mend that.
pub fn firewall_advice() -> Message {
    if cfg!(windows) { msg!("firewall-advice-windows") } else { msg!("firewall-advice") }
}

/// Easy to read off a screen and to type: `k7mq-2xfp-9hwd`.
pub fn new_sync_token(rng: &mut impl rand::Rng) -> String {
    const UNMISTAKABLE: &[u8] = b"23456789abcdefghjkmnpqrstuvwxyz";
    let mut character = |_| UNMISTAKABLE.choose(rng).map(|&byte| char::from(byte));
    [(); 3].map(|()| String::from_iter((0..4).filter_map(&mut character))).join("-")
}
