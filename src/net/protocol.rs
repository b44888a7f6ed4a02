//! The JSON messages of a room's WebSocket. `docs/protocol.md` describes them, and `ui/web` speaks them too.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Invitation;
use crate::i18n::{Message, Say, msg, with_messages};
use crate::play::versus::{MatchError, MatchRules, Novelty, RoomState, Seat};
use crate::puzzle::BoardAction;
use crate::records::{Name, NameError};

/// Raise it when an older release could no longer understand a message.
pub const VERSION: u32 = 1;
/// Those that this release can share a room with.
pub const VERSIONS: RangeInclusive<u32> = 1..=VERSION;

/// Any opening message or reply has this much in every version.
#[derive(Debug, Deserialize)]
pub(super) struct Versioned {
    pub version: u32,
}

/// The first message of a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// A host without one only presents.
    pub name: Option<String>,
    #[serde(flatten)]
    pub wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Wish {
    Open {
        #[serde(default)]
        rules: MatchRules,
    },
    Join {
        room: String,
        /// From an earlier welcome, to get that seat back.
        token: Option<String>,
    },
}

/// What else the first message may ask for.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Extras {
    /// Each state then has the member's board, and the rules in words.
    #[serde(default)]
    pub board: bool,
    /// In a class, a name that is taken is asked for, in place of being refused.
    #[serde(default, rename = "move")]
    pub may_move: bool,
}

/// From a client that leaves the rules of the board to the room.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Tap {
    pub step: u32,
    /// Rises with each tap from this seat, so that one can be sent again after a drop.
    pub number: u32,
    pub action: BoardAction,
}

/// Any message after the first.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Said {
    Tap(Tap),
    #[serde(untagged)]
    Request(Request),
}

/// What the game's own client sends after the first message.
pub use crate::app::RoomRequest as Request;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    Welcome(Welcome),
    /// Before the welcome, while the host is asked about a move.
    Asking,
    /// Sent whole after every change, so a guest who misses one has lost nothing.
    State(Box<RoomState>),
    Verdict(Judged),
    /// One request failed; the connection goes on.
    Refused {
        error: Refusal,
        message: String,
        why: Message,
    },
    /// The last message of a connection.
    Closed {
        version: u32,
        error: Refusal,
        message: String,
        why: Message,
    },
    /// Shows that the server is still there, as a browser can't see pings.
    Beat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub version: u32,
    pub room: String,
    pub token: String,
    pub seat: Option<Seat>,
    pub host: bool,
    /// For the host alone: one for each of the server's addresses.
    pub invitations: Vec<Invitation>,
}

/// The verdict on one's own answer, in the form of `check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    pub step: u32,
    pub answer: String,
    pub verdict: String,
    pub reason: Option<String>,
    /// The reason, for any language.
    pub why: Option<Message>,
    pub value: Option<String>,
    /// For a right answer.
    pub way: Option<Novelty>,
}

with_messages! {
    /// Why the server turns something down. In JSON it is one word, such as `no_such_room`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[error("{}", self.message())]
    pub enum Refusal {
        Version => msg!("refusal-version", ours = VERSION),
        BadHands => msg!("refusal-no-hands"),
        BadMessage => msg!("refusal-bad-message"),
        TooLarge => msg!("refusal-too-large"),
        TooFast => msg!("refusal-too-fast"),
        BadName => msg!("refusal-bad-name", most = Name::MAX_CHARS),
        NoSuchRoom => msg!("refusal-no-such-room"),
        TooManyGuesses => msg!("refusal-too-many-guesses"),
        RoomFull => msg!("refusal-room-full"),
        TooManyRooms => msg!("refusal-too-many-rooms"),
        OpeningOff => msg!("refusal-opening-off"),
        HostLeft => msg!("refusal-host-left"),
        Removed => msg!("refusal-removed"),
        MoveRefused => msg!("refusal-move-refused"),
        MoveAsked => msg!("refusal-move-asked"),
        Replaced => msg!("refusal-replaced"),
        #[error(transparent)]
        #[serde(untagged)]
        Match(#[from] cause: MatchError) => cause.message(),
    }
}

/// A refusal, with as much as is known of its cause.
pub(super) struct Denial {
    pub error: Refusal,
    pub why: Message,
}

impl<T: Into<Refusal>> From<T> for Denial {
    fn from(error: T) -> Denial {
        let error = error.into();
        Denial { error, why: error.message() }
    }
}

impl From<NameError> for Refusal {
    fn from(_: NameError) -> Refusal {
        Refusal::BadName
    }
}

/// None of the types above can fail to serialize.
pub(super) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}
