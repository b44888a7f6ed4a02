//! One file for each screen. A new one gets a line in the list below, and one in [`new`].

pub mod about;
pub mod history;
pub mod home;
pub mod name_box;
pub mod players;
pub mod progress;
pub mod rules;
pub mod settings;

// The modes.
mod mode;
pub use crate::play::{board, learn, run, timed};

// Solve and Statistics.
pub mod solve;
pub mod statistics;

// Worksheets, Reports and the log.
pub mod log;
pub mod reports;
pub mod worksheets;

// Rooms and sync.
pub mod sync;
pub mod versus;

use serde::{Deserialize, Serialize};

use super::Page;
use super::screen::AnyScreen;

/// Joins the `Input` and the `View` of each module into one of each.
macro_rules! looks {
    ($($name:ident: $($module:ident)::+,)*) => {
        /// What a player does on one screen.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Input {
            $($name($($module)::+::Input),)*
        }

        /// What one screen shows. Pages that look alike, such as those of the board, share a kind.
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub enum ScreenView {
            $($name(Box<$($module)::+::View>),)*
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
    History: history,
    Home: home,
    Players: players,
    Progress: progress,
    Rules: rules,
    Settings: settings,
    // The modes.
    Board: board,
    Learn: learn,
    Run: run,
    Timed: timed,

    // Solve and Statistics.
    Solve: solve,
    Statistics: statistics,

    // Worksheets, Reports and the log.
    Log: log,
    Reports: reports,
    Worksheets: worksheets,

    // Rooms and sync.
    Sync: sync,
    Versus: versus,
}

pub(super) fn new(page: Page, context: &super::Context) -> Box<dyn AnyScreen> {
    match page {
        Page::About => Box::new(about::About),
        Page::History => Box::<history::History>::default(),
        Page::Home => Box::<home::Home>::default(),
        Page::Players => Box::<players::Players>::default(),
        Page::Progress => Box::<progress::Progress>::default(),
        Page::Rules => Box::<rules::Rules>::default(),
        Page::Settings => Box::new(settings::Settings),
        // The modes.
        Page::Mode(mode) if let Some(entry) = mode::entry(mode) => (entry.open)(mode, context),

        // Solve and Statistics.
        Page::Solve => Box::<solve::Solve>::default(),
        Page::Statistics => Box::<statistics::Statistics>::default(),

        // Worksheets, Reports and the log.
        Page::Log => Box::<log::Log>::default(),
        Page::Reports => Box::<reports::Reports>::default(),
        Page::Worksheets => Box::<worksheets::Worksheets>::default(),

        // Rooms and sync.
        Page::Sync => Box::<sync::SyncScreen>::default(),
        Page::Mode(crate::records::Mode::Versus) => Box::<versus::Versus>::default(),
        _ => Box::new(about::About),
    }
}
