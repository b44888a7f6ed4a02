//! What the members of a match ask of it, and what each is told in return.

use serde::{Deserialize, Serialize};

use super::{MatchRules, Seat};
use crate::i18n::{Say, msg, with_messages};
use crate::play::DealRequest;
use crate::puzzle::Verdict;

/// What a participant asks for. All but `Answer` and `Skip` are for the host alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    Answer {
        step: u32,
        text: String,
    },
    /// At own pace, puts the hand off.
    Skip {
        step: u32,
    },
    /// Sets the rules, and returns from the podium to the lobby.
    Configure {
        rules: MatchRules,
    },
    /// Starts a match or a rematch.
    Start,
    /// Ends the countdown, the round or the reveal early.
    Next {
        step: u32,
    },
    Pause,
    Resume,
    /// Goes to the podium with what was played.
    Finish,
    Remove {
        seat: Seat,
    },
}

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[error("{}", self.message())]
    pub enum MatchError {
        NameTaken => msg!("refusal-name-taken"),
        BadRules => msg!("refusal-bad-rules"),
        NoPlayers => msg!("refusal-no-players"),
        NotNow => msg!("refusal-not-now"),
        TooLate => msg!("refusal-too-late"),
        NotPlaying => msg!("refusal-not-playing"),
        HostOnly => msg!("refusal-host-only"),
        NoHands => msg!("refusal-none-dealt"),
    }
}

/// Someone in a room. A host with no seat only presents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub seat: Option<Seat>,
    pub host: bool,
}

/// For the member who acted. All else shows in the next view.
#[derive(Clone, Debug)]
pub enum Response {
    Done,
    /// Deal these, and give them to [`super::Match::take_hands`].
    NeedsHands(DealRequest),
    Verdict {
        step: u32,
        answer: String,
        verdict: Verdict,
        way: Option<Novelty>,
    },
}

/// How a right answer compares with the same player's earlier ones to that hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Novelty {
    First,
    New,
    Same,
}
