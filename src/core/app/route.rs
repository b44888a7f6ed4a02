//! The pages of the game, and what can be brought to one.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Ranks};
use crate::puzzle::{Puzzle, Rated};
use crate::records::Mode;
use crate::solver::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    Home,
    Solve,
    Progress,
    History,
    Statistics,
    Worksheets,
    Reports,
    Sync,
    Log,
    Players,
    Settings,
    Rules,
    About,
    /// Goes by the name of its mode.
    #[serde(untagged)]
    Mode(Mode),
}

/// Its title.
impl Say for Page {
    fn message(&self) -> Message {
        match self {
            Page::Home => msg!("app-name"),
            Page::Solve => msg!("title-solve"),
            Page::Progress => msg!("progress-title"),
            Page::History => msg!("title-history"),
            Page::Statistics => msg!("title-statistics"),
            Page::Worksheets => msg!("title-worksheets"),
            Page::Reports => msg!("title-reports"),
            Page::Sync => msg!("title-sync"),
            Page::Log => msg!("title-log"),
            Page::Players => msg!("title-players"),
            Page::Settings => msg!("title-settings"),
            Page::Rules => msg!("title-rules"),
            Page::About => msg!("title-about"),
            Page::Mode(mode) => mode.message(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Route {
    pub page: Page,
    pub brings: Brings,
}

/// A page passes over what it has no use for.
#[derive(Clone, Debug, Default)]
pub enum Brings {
    #[default]
    Nothing,
    /// Home's big button: go on at once with what was left.
    Continue,
    Puzzle(Puzzle),
    /// A board plays these in turn before it deals any of its own.
    Playlist(Vec<Puzzle>),
    /// Practice keeps to the hands that need it.
    Technique(Technique),
    /// For Worksheets to print.
    Hands(HouseRules, Vec<Rated>),
    /// The ID of a hosted match.
    Match(String),
    /// The path of a file that was dropped on the window.
    File(String),
}

impl Page {
    pub fn with(self, brings: Brings) -> Route {
        Route { page: self, brings }
    }
}

impl From<Page> for Route {
    fn from(page: Page) -> Route {
        page.with(Brings::Nothing)
    }
}

impl Route {
    pub fn to_board(puzzle: Puzzle) -> Route {
        Route::to_puzzle(puzzle, Mode::Practice)
    }

    pub fn against_the_clock(puzzle: Puzzle) -> Route {
        Route::to_puzzle(puzzle, Mode::Timed)
    }

    /// Numbers that aren't cards can only be solved.
    fn to_puzzle(puzzle: Puzzle, for_cards: Mode) -> Route {
        let page = match puzzle {
            Puzzle::Classic { hand, .. } if Ranks::from_hand(hand).is_some() => Page::Mode(for_cards),
            Puzzle::Classic { .. } => Page::Solve,
            Puzzle::Parallel(_) => Page::Mode(Mode::Parallel),
            Puzzle::Rewind(_) => Page::Mode(Mode::Rewind),
        };
        page.with(Brings::Puzzle(puzzle))
    }
}
