//! The Versus screen.

mod draw;
mod hands;
#[cfg(feature = "net")]
mod list;
#[cfg(feature = "net")]
mod room;
mod rules;
mod standings;

use std::rc::Rc;

use slint::{Model, ModelRc};

use super::driver::Driver;
use super::view::{Screen, VersusView};
use super::{App, show};
use crate::play::versus::Seat;
use crate::play::versus::contender::{Contender, Input};
use crate::records::Mode;

pub fn connect(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.on_open(Screen::Versus, move || open(&shared));
}

fn open(app: &Rc<App>) {
    hands::offer(app);
    let (screen, driver) =
        (app.view::<VersusView>(), Driver::enter(app, Contender::new(&app.setup(Mode::Versus)), draw::all));
    let (shared, send) = (Rc::clone(app), driver.takes(|input| input));
    screen.on_play_alone(move || send(Input::PlayComputer { name: shared.player_name(), seed: shared.seed() }));
    let send = driver.takes(Input::Change);
    screen.on_change(move |rule, place| rules::change(rule, place).into_iter().for_each(&send));
    screen.on_to_lobby(driver.sends(Input::ToLobby));
    screen.on_remove(driver.takes(|seat| Input::Remove(Seat(seat as u32))));
    screen.on_start(driver.sends(Input::Start));
    screen.on_check(driver.takes(|answer| Input::Answer(String::from(answer))));
    screen.on_next(driver.sends(Input::Next));
    screen.on_skip(driver.sends(Input::Skip));
    screen.on_pause(driver.takes(Input::Pause));
    screen.on_finish(driver.sends(Input::Finish));
    screen.on_leave(driver.sends(Input::Quit));
    #[cfg(feature = "net")]
    room::connect(app, &driver);
}

/// Rows that are replaced lose the focus, and a click that has begun on them. So the old ones are changed if possible.
fn show_in_place<T: Clone + PartialEq + 'static>(shown: ModelRc<T>, rows: Vec<T>) -> ModelRc<T> {
    let Some(list) = shown.as_any().downcast_ref::<slint::VecModel<T>>() else { return show::model(rows) };
    while list.row_count() > rows.len() {
        list.remove(rows.len());
    }
    for (place, row) in rows.into_iter().enumerate() {
        match list.row_data(place) {
            None => list.push(row),
            Some(old) if old != row => list.set_row_data(place, row),
            Some(_) => {}
        }
    }
    shown
}
