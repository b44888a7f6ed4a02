//! The mid end: all that happens from opening a mode to its record.
//!
//! A mode in play is a value. It takes an [`Action`] and the time, gives a view, and asks with an [`Effect`] for what
//! it can't do itself. So a whole sitting is a list of actions, and needs no window, file or clock.

pub mod board;
pub mod display;
mod effect;
pub mod learn;
mod note;
mod order;
mod review;
pub mod run;
pub mod rush;
pub mod speed_run;
mod stopwatch;
mod table;
mod thought;
pub mod timed;
mod under_way;
pub mod versus;

use std::collections::BTreeMap;
use std::str::FromStr;
use std::time::Duration;

use chrono::NaiveDate;

pub use display::{Bar, CardFace, SolutionRow};
pub use effect::{Effect, Query, Ranked, Recalled, Reply};
pub use note::{Note, Tone, number};
pub use order::{Dealt, Order};
pub use review::ReviewRow;
pub use stopwatch::{Countdown, Urgency};
pub use table::{Answering, TableView};
pub use thought::with_technique;
pub use under_way::{hands_due, is_under_way};

use crate::math::HouseRules;
use crate::puzzle::Puzzle;

/// A mode in play. `now` is any monotonic clock.
pub trait Play {
    /// What its player can do.
    type Input;
    /// All that its screen shows.
    type View;

    /// Any action is safe at any time: one that comes too late or too early changes nothing.
    fn act(&mut self, action: Action<Self::Input>, now: Duration) -> Vec<Effect>;

    fn view(&self, now: Duration) -> Self::View;

    /// When it next wants an [`Action::Tick`].
    fn deadline(&self, now: Duration) -> Option<Duration>;
}

#[derive(Clone, Debug)]
pub enum Action<Input> {
    /// The first action.
    Enter,
    Input(Input),
    Tick,
    /// What came of an [`Effect`].
    Reply(Reply),
    /// The last action: the player goes elsewhere, or closes the game.
    Leave,
}

/// What a mode is opened with.
#[derive(Clone, Debug)]
pub struct Setup {
    pub house: HouseRules,
    /// Midnight doesn't change it while the mode is open.
    pub today: NaiveDate,
    /// Play this one first.
    pub puzzle: Option<Puzzle>,
    /// A board plays these in turn before it deals any of its own.
    pub playlist: Vec<Puzzle>,
    /// What [`Effect::Remember`] has stored.
    pub settings: BTreeMap<String, String>,
    /// What this mode's last [`Effect::Keep`] has stored.
    pub unfinished: Option<String>,
}

impl Setup {
    fn setting<T: FromStr>(&self, key: &str) -> Option<T> {
        self.settings.get(key)?.parse().ok()
    }

    /// A game that can't be read, perhaps another release's, counts as none.
    fn resume<T: serde::de::DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.unfinished.as_deref()?).ok()
    }
}
