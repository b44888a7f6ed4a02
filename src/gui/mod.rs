//! The window. Each screen has its look and its Slint global in `ui/screens`, and an adapter here.

/// A Slint callback that calls a method of a shared value: `view.on_hint(call!(screen.hint()))`.
macro_rules! call {
    ($this:ident . $method:ident ( $($argument:ident),* )) => {{
        let this = ::std::rc::Rc::clone(&$this);
        move |$($argument),*| this.$method($($argument),*)
    }};
}

mod app;
mod cards;
mod challenge;
mod driver;
mod frame;
mod hand;
mod hand_list;
mod launch;
mod navigation;
mod paths;
mod platform;
mod records;
mod review;
mod show;
mod tasks;
mod typing;
mod wording;

mod board;
mod history;
mod home;
mod learn;
mod load_file;
mod log_screen;
mod players;
mod playing;
mod progress;
mod report;
mod rules;
mod run;
mod settings;
mod solve;
mod statistics;
#[cfg(feature = "net")]
mod sync;
mod timed;
mod versus;
mod worksheets;

use crate::play::rush::Rush;
use crate::play::speed_run::SpeedRun;
pub use app::{App, Options};
pub use launch::{main, zoom};
/// What Slint generates from `ui/`.
pub use math24_ui as view;
pub use platform::caret;

/// The adapters, each of which connects its screen to the app.
const SCREENS: &[fn(&std::rc::Rc<App>)] = &[
    // One a line, in the order of the alphabet.
    board::connect,
    hand::connect,
    history::connect,
    home::connect,
    learn::connect,
    load_file::connect,
    log_screen::connect,
    navigation::connect,
    players::connect,
    playing::connect,
    progress::connect,
    report::connect,
    rules::connect,
    run::connect::<Rush>,
    run::connect::<SpeedRun>,
    settings::connect,
    solve::connect,
    statistics::connect,
    #[cfg(feature = "net")]
    sync::connect,
    timed::connect,
    typing::connect,
    versus::connect,
    wording::connect,
    worksheets::connect,
];
