//! The pages of the game, and what can be brought to one.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::i18n::{msg, with_messages};
use crate::math::HouseRules;
use crate::puzzle::{Puzzle, Rated, daily_puzzle};
use crate::records::{ClassId, DailySecret, Mode};
use crate::solver::Technique;

with_messages! {
    /// Its message is its title.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Page {
        Home => msg!("app-name"),
        Today => msg!("title-today"),
        Mistakes => msg!("title-mistakes"),
        Solve => msg!("title-solve"),
        Teams => msg!("title-teams"),
        Progress => msg!("progress-title"),
        History => msg!("title-history"),
        Statistics => msg!("title-statistics"),
        Week => msg!("week-title"),
        Worksheets => msg!("title-worksheets"),
        Reports => msg!("title-reports"),
        Sync => msg!("title-sync"),
        Tablets => msg!("title-tablets"),
        Classes => msg!("title-classes"),
        Marks => msg!("title-marks"),
        Term => msg!("title-term"),
        Log => msg!("title-log"),
        Players => msg!("players-who"),
        /// What is shown in place of a page for adults, until one has answered it.
        Door => msg!("door-title"),
        Adults => msg!("title-adults"),
        Roster => msg!("title-players"),
        Backups => msg!("title-backups"),
        Settings => msg!("title-settings"),
        Rules => msg!("title-rules"),
        About => msg!("title-about"),
        /// Goes by the name of its mode.
        #[serde(untagged)]
        Mode(mode: Mode) => mode.message(),
    }
}

/// Whom a page is for, and so what it means to the adults' door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Audience {
    /// It shuts the door.
    Children,
    /// It is behind the door.
    Adults,
    /// It leaves the door as it is, since the adults' pages lead to it too.
    Anyone,
}

#[derive(Clone, Debug)]
pub struct Route {
    pub page: Page,
    pub brings: Brings,
}

/// What a page is opened with. It ignores a kind that it has no use for.
#[derive(Clone, Debug, Default)]
pub enum Brings {
    #[default]
    Nothing,
    /// Home's big button: go on at once with what was left.
    Continue,
    /// "Who is playing?" opens it once somebody is picked.
    Puzzle(Puzzle),
    /// The same, for a puzzle that has come as a link.
    Link(Puzzle),
    /// A board plays these in turn before it deals any of its own.
    Playlist(Vec<Puzzle>),
    /// Practice keeps to the hands that need it.
    Technique(Technique),
    /// For Worksheets to print.
    Hands(HouseRules, Vec<Rated>),
    Class(ClassId),
    /// The ID of a hosted match.
    Match(String),
    /// The path of a file that was dropped on the window.
    File(String),
}

impl Page {
    pub(super) fn audience(self) -> Audience {
        use Page::*;
        match self {
            Adults | Week | Roster | Backups | Statistics | Worksheets | Reports | Sync | Tablets | Log => {
                Audience::Adults
            }
            Classes | Marks | Term => Audience::Adults,
            Door | Rules | Solve => Audience::Anyone,
            Teams => Audience::Children,
            Home | Today | Mistakes | Progress | History | Players | Settings | About | Mode(_) => Audience::Children,
        }
    }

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

    /// One of today's daily puzzles is played as that, so that nobody rehearses it.
    pub(super) fn of_link(puzzle: Puzzle, context: &Context) -> Route {
        let today = context.now.today;
        let secret = DailySecret::of(today, &context.records.account().days());
        match secret.and_then(|secret| secret.preset_of(puzzle)) {
            Some(preset) => Page::Mode(Mode::Daily).with(Brings::Puzzle(daily_puzzle(preset, today))),
            None => Route::to_board(puzzle),
        }
    }

    pub fn against_the_clock(puzzle: Puzzle) -> Route {
        Route::to_puzzle(puzzle, Mode::Timed)
    }

    /// Numbers that are neither cards nor tiles can only be solved.
    fn to_puzzle(puzzle: Puzzle, for_cards: Mode) -> Route {
        let page = match puzzle {
            Puzzle::Classic { .. } if puzzle.is_cards() => Page::Mode(for_cards),
            Puzzle::Classic { .. } if puzzle.is_countdown() => Page::Mode(Mode::Countdown),
            Puzzle::Classic { .. } => Page::Solve,
            Puzzle::Parallel(_) => Page::Mode(Mode::Parallel),
            Puzzle::Rewind(_) => Page::Mode(Mode::Rewind),
        };
        page.with(Brings::Puzzle(puzzle))
    }
}
