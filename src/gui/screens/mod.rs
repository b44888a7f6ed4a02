//! For each kind of screen, `connect` turns its callbacks into inputs, and `draw` puts its view in its Slint global.

use std::rc::Rc;

use super::App;
use super::view::{Look, Shell};
use crate::app::ScreenView;

macro_rules! screens {
    ($($look:ident: $module:ident,)*) => {
        pub fn connect(app: &Rc<App>) {
            $($module::connect(app);)*
        }

        /// `drawn` is what this visit to the page showed last.
        pub fn draw(app: &Rc<App>, view: &ScreenView, drawn: Option<&ScreenView>) {
            match view {
                $(ScreenView::$look(view) => {
                    $module::draw(app, view, drawn.and_then(|drawn| drawn.try_into().ok()));
                    app.global::<Shell>().set_look(Look::$look);
                })*
            }
        }
    };
}

mod about;
mod history;
mod home;
mod players;
mod progress;
mod rules;
mod settings;

// The modes.
mod board;
mod learn;
mod run;
mod timed;

// Solve and Statistics.
mod solve;
mod statistics;

// Worksheets, Reports and the log.
mod log;
mod reports;
mod worksheets;

// Rooms and sync.
mod sync;
mod versus;

screens! {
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
