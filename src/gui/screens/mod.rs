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
mod adults;
mod backups;
mod board;
mod classes;
mod countdown;
mod door;
mod history;
mod home;
mod learn;
mod log;
mod marks;
mod mistakes;
mod players;
mod progress;
mod reports;
mod roster;
mod rules;
mod run;
mod settings;
mod solve;
mod statistics;
mod sync;
mod tablets;
mod teams;
mod term;
mod timed;
mod today;
mod versus;
mod week;
mod worksheets;

screens! {
    About: about,
    Adults: adults,
    Backups: backups,
    Board: board,
    Classes: classes,
    Countdown: countdown,
    Door: door,
    History: history,
    Home: home,
    Learn: learn,
    Log: log,
    Marks: marks,
    Mistakes: mistakes,
    Players: players,
    Progress: progress,
    Reports: reports,
    Roster: roster,
    Rules: rules,
    Run: run,
    Settings: settings,
    Solve: solve,
    Statistics: statistics,
    Sync: sync,
    Tablets: tablets,
    Teams: teams,
    Term: term,
    Timed: timed,
    Today: today,
    Versus: versus,
    Week: week,
    Worksheets: worksheets,
}
