//! The home screen.

use std::rc::Rc;

use super::App;
use super::view::{HomeView, Screen};

pub fn connect(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.view::<HomeView>().on_play(move || shared.open(Screen::Timed));
}
