//! What a mode has in hand while it takes one action.

use std::str::FromStr;
use std::time::Duration;

use chrono::NaiveDate;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::DealRequest;
use super::board::Question;
use crate::puzzle::{Preset, Puzzle};
use crate::records::{DailySecret, Mode, Moment, Records, Round};

pub struct Turn<'a> {
    /// Whatever is changed here is stored, and before any round of this turn. So a game that is killed between the
    /// two isn't recorded twice.
    pub records: &'a mut Records,
    pub now: Duration,
    pub unix_ms: i64,
    pub today: NaiveDate,
    /// Whether a deal is on its way.
    pub is_dealing: bool,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub enum Effect {
    /// These two take the place of any earlier one that is still awaited. `None` asks for nothing new.
    Deal(Option<DealRequest>),
    Advise(Option<Box<Question>>),
    Save(Round),
    /// Read what other programs have added to the records. Gives [`super::Action::Refresh`].
    Reload,
    Log(String),
    /// Mark a win.
    Cheer,
    /// Open the mode again under these rules.
    ChangeRules(Preset),
    /// Leave for the board that suits this puzzle.
    Play(Puzzle),
    /// Leave for Solve, since this puzzle can't be played.
    Explain(Puzzle),
}

impl Turn<'_> {
    pub(super) fn moment(&self) -> Moment {
        Moment { uptime: self.now, unix_ms: self.unix_ms, today: self.today }
    }

    pub(super) fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn deal(&mut self, request: impl Into<Option<DealRequest>>) {
        let request = request.into();
        self.is_dealing = request.is_some();
        self.ask(Effect::Deal(request));
    }

    /// Today's puzzle can be opened by its ID in another mode, and to be helped with it there is to look it up.
    pub(super) fn give_away_if_daily(&mut self, puzzle: Puzzle) {
        let secret = DailySecret::of(self.today, &self.records.account().days());
        self.records.look_up(secret.filter(|secret| secret.covers(puzzle)).map(|_| puzzle), self.unix_ms);
    }

    /// Stores the mode's unfinished game, or forgets it.
    pub(super) fn keep(&mut self, mode: Mode, game: Option<impl Serialize>) {
        self.records.keep(mode, game.and_then(|game| serde_json::to_string(&game).ok()));
    }
}

/// A game that can't be read, perhaps another release's, counts as none.
pub(super) fn unfinished<T: DeserializeOwned>(records: &Records, mode: Mode) -> Option<T> {
    serde_json::from_str(records.unfinished(mode)?).ok()
}

pub(super) fn setting<T: FromStr>(records: &Records, key: &str) -> Option<T> {
    records.setting(key)?.parse().ok()
}
