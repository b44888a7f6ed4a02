//! Each mode, from its opening to its record.
//!
//! A mode in play is a value. It takes an [`Action`], reads and changes the records in memory, gives a view, and asks
//! with an [`Effect`] for what takes time. A new mode implements [`Play`], or for a run [`run::Race`], and gets a line
//! in `app::screens::mode`.

pub mod board;
pub mod coach;
pub mod countdown;
mod dealing;
pub mod display;
pub mod learn;
mod note;
mod review;
pub mod run;
pub mod rush;
pub mod speed_run;
mod stopwatch;
pub mod table_view;
pub mod teams;
pub mod timed;
mod timed_hand;
pub mod today;
mod turn;
pub mod typing;
pub mod versus;

use std::time::Duration;

pub use dealing::{DealRequest, Dealt, DealtBoard};
pub use display::{Bar, CardFace, SolutionRow};
pub use note::{Note, Tone, number, with_technique};
pub use review::ReviewRow;
pub use stopwatch::{TimeLeft, Urgency};
pub use table_view::TableView;
pub use timed_hand::Answering;
pub use turn::{Effect, Turn};

use crate::i18n::Message;
use crate::math::HouseRules;
use crate::puzzle::Puzzle;
use crate::records::{Mode, Moment, Records};
use crate::solver::Technique;

/// A mode in play. A `now` that is a duration is [`Moment::uptime`].
pub trait Play: Send + 'static {
    /// What its player can do.
    type Input;
    /// All that its screen shows.
    type View;

    fn new(mode: Mode, records: &Records, now: Moment) -> Self;

    /// Whether opening the mode would go on with a game that the player has begun.
    fn is_under_way(_mode: Mode, _records: &Records, _now: Moment) -> bool {
        false
    }

    /// Any action is safe at any time: one that comes too late or too early changes nothing.
    fn act(&mut self, action: Action<Self::Input>, turn: &mut Turn);

    fn view(&self, now: Duration) -> Self::View;

    /// When it next wants an [`Action::Tick`].
    fn deadline(&self, now: Duration) -> Option<Duration>;

    /// What it expects its next [`Effect::Deal`] to ask for, so that this can be dealt beforehand.
    fn next_deal(&self, _records: &Records, _now: Moment) -> Option<DealRequest> {
        None
    }

    /// The house rules in force, if the player's choice of them has a say in this mode.
    fn house(&self) -> Option<HouseRules> {
        None
    }

    fn clock_runs(&self) -> bool {
        false
    }

    /// How far a sitting of Today has got.
    fn strip(&self) -> Option<today::Strip> {
        None
    }

    /// Whether [`Action::Back`] has something to close.
    fn has_back(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub enum Action<Input> {
    /// The first action.
    Enter(Opening),
    Input(Input),
    Tick,
    /// For the latest [`Effect::Deal`].
    Dealt(Result<Dealt, Message>),
    /// For the latest [`Effect::Advise`].
    Advised(board::Advice),
    /// Every round of an [`Effect::Save`] is durable, or the player has been told. This is the ID of the latest.
    Saved(String),
    /// The records may have grown.
    Refresh,
    Back,
    /// The last action: the player goes elsewhere, or closes the game.
    Leave,
}

impl<Input> Action<Input> {
    /// For a mode that plays within another. `None` for an input that isn't its own.
    fn pass_on<Inner>(self, own: impl FnOnce(Input) -> Option<Inner>) -> Option<Action<Inner>> {
        Some(match self {
            Action::Input(input) => Action::Input(own(input)?),
            Action::Enter(opening) => Action::Enter(opening),
            Action::Tick => Action::Tick,
            Action::Dealt(dealt) => Action::Dealt(dealt),
            Action::Advised(advice) => Action::Advised(advice),
            Action::Saved(id) => Action::Saved(id),
            Action::Refresh => Action::Refresh,
            Action::Back => Action::Back,
            Action::Leave => Action::Leave,
        })
    }
}

/// What a mode is opened with. It ignores a kind that it has no use for.
#[derive(Clone, Debug)]
pub enum Opening {
    Plain,
    /// Go on at once with what was left.
    Continue,
    Puzzle(Puzzle),
    /// Play these in turn before any others.
    Playlist(Vec<Puzzle>),
    /// Keep to the hands that need it.
    Technique(Technique),
}
