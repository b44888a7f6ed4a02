//! One file for each screen. A new one gets a line in the list below, and one in [`new`].

pub mod about;
pub mod adults;
pub mod backups;
pub mod classes;
pub mod door;
pub mod history;
pub mod home;
pub mod log;
pub mod marks;
pub mod mistakes;
mod mode;
pub mod name_box;
pub mod players;
pub mod progress;
pub mod reports;
pub mod roster;
pub mod rules;
pub mod settings;
pub mod solve;
pub mod statistics;
pub mod sync;
pub mod tablets;
pub mod teams;
pub mod term;
pub mod versus;
pub mod week;
pub mod worksheets;

use serde::{Deserialize, Serialize};

pub use crate::play::{board, countdown, learn, run, timed, today};

pub(super) use mode::is_under_way;

use super::Page;
use super::screen::AnyScreen;

/// Joins the `Input` and the `View` of each module into one of each.
macro_rules! looks {
    ($($(#[$attribute:meta])? $name:ident: $($module:ident)::+,)*) => {
        /// What a player does on one screen.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Input {
            $($(#[$attribute])? $name($($module)::+::Input),)*
        }

        /// What one screen shows. Pages that look alike, such as those of the board, share a kind.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub enum ScreenView {
            $($(#[$attribute])? $name(Box<$($module)::+::View>),)*
        }

        $(
            impl From<$($module)::+::Input> for Input {
                fn from(input: $($module)::+::Input) -> Input {
                    Input::$name(input)
                }
            }

            impl TryFrom<Input> for $($module)::+::Input {
                type Error = ();

                fn try_from(input: Input) -> Result<Self, ()> {
                    if let Input::$name(input) = input { Ok(input) } else { Err(()) }
                }
            }

            impl From<$($module)::+::View> for ScreenView {
                fn from(view: $($module)::+::View) -> ScreenView {
                    ScreenView::$name(Box::new(view))
                }
            }

            impl<'a> TryFrom<&'a ScreenView> for &'a $($module)::+::View {
                type Error = ();

                fn try_from(view: &'a ScreenView) -> Result<Self, ()> {
                    if let ScreenView::$name(view) = view { Ok(view) } else { Err(()) }
                }
            }
        )*
    };
}

looks! {
    About: about,
    Adults: adults,
    Backups: backups,
    Board: board,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Classes: classes,
    Countdown: countdown,
    Door: door,
    History: history,
    Home: home,
    Learn: learn,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Log: log,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Marks: marks,
    Mistakes: mistakes,
    Players: players,
    Progress: progress,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Reports: reports,
    Roster: roster,
    Rules: rules,
    Run: run,
    Settings: settings,
    Solve: solve,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Statistics: statistics,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Sync: sync,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Tablets: tablets,
    Teams: teams,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Term: term,
    Timed: timed,
    Today: today,
    Versus: versus,
    Week: week,
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Worksheets: worksheets,
}

pub(super) fn new(page: Page, context: &super::Context) -> Box<dyn AnyScreen> {
    match page {
        // No move leads a browser to these, so it need not download them.
        Page::Log
        | Page::Reports
        | Page::Statistics
        | Page::Sync
        | Page::Tablets
        | Page::Worksheets
        | Page::Classes
        | Page::Marks
        | Page::Term
            if cfg!(target_family = "wasm") =>
        {
            Box::<home::Home>::default()
        }
        Page::About => Box::new(about::About),
        Page::Adults => Box::new(adults::Adults),
        Page::Backups => Box::<backups::Backups>::default(),
        Page::Classes => Box::<classes::Classes>::default(),
        Page::Door => Box::<door::Door>::default(),
        Page::History => Box::<history::History>::default(),
        Page::Home => Box::<home::Home>::default(),
        Page::Marks => Box::<marks::Marks>::default(),
        Page::Mistakes => Box::<mistakes::Mistakes>::default(),
        Page::Players => Box::<players::Players>::default(),
        Page::Progress => Box::<progress::Progress>::default(),
        Page::Roster => Box::<roster::RosterScreen>::default(),
        Page::Rules => Box::<rules::Rules>::default(),
        Page::Settings => Box::new(settings::Settings),
        Page::Solve => Box::<solve::Solve>::default(),
        Page::Statistics => Box::<statistics::Statistics>::default(),
        Page::Log => Box::<log::Log>::default(),
        Page::Reports => Box::<reports::Reports>::default(),
        Page::Week => Box::new(week::WeekScreen::new(context)),
        Page::Worksheets => Box::<worksheets::Worksheets>::default(),
        Page::Sync => Box::<sync::SyncScreen>::default(),
        Page::Tablets => Box::<tablets::Tablets>::default(),
        Page::Teams => Box::<teams::Teams>::default(),
        Page::Term => Box::<term::TermScreen>::default(),
        Page::Today => mode::today(),
        Page::Mode(mode) => (mode::entry(mode).open)(mode, context),
    }
}
