//! All that can happen to a game.

use serde::{Deserialize, Serialize};

use super::screens::tablets::Lines;
use super::{EffectId, Input, Page, Reply};
use crate::play::Note;
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Action {
    Command(Command),
    /// The effect with this ID has ended.
    Done(EffectId, Reply),
    /// The effect with this ID has something to report, and goes on.
    Progress(EffectId, Reply),
    /// The driver has something to tell the player, such as that a damaged file was rescued.
    Notice(Note),
    /// The window's size, in the driver's own words, to be kept for the next run.
    WindowShape(String),
    /// Another game may have added to the records.
    Reload,
    /// A paired tablet has come or left.
    Tablets(Lines),
    /// A paired tablet is heard again, after the game's clock has stood still.
    BackFromSleep,
    /// The game's deadline has come.
    Tick,
    /// The last action.
    Close,
}

/// What a player does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    Open(Page),
    /// Opens a page that leads back to this one, such as the rules or the players.
    Visit(Page),
    /// Opens a puzzle on the board of its mode.
    Play(Puzzle),
    /// What comes after the `#` of a link. Its puzzle opens on the board, once it is known who is playing.
    Link(String),
    Back,
    /// As `Back`, but a stray key ends no game against the clock.
    Escape,
    /// Closes the notice at this place.
    Dismiss(usize),
    DropFile(String),
    /// Names whoever is playing, if they have no name yet.
    TypeName(String),
    /// Whether hands against a clock are merged or typed.
    AnswerByMerging(bool),
    /// Both sounds and speech, for every player.
    Mute(bool),
    /// Whether lessons and hints are read to whoever is playing.
    ReadAloud(bool),
    /// Reads the screen again.
    Repeat,
    /// For the screen that is open. Another screen's is ignored.
    Input(Input),
}
