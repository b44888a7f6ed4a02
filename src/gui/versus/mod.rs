//! The Versus screen.

mod draw;
#[cfg(feature = "net")]
mod room;
mod rules;

use std::rc::Rc;

use super::App;
use super::driver::Driver;
use super::view::{Screen, VersusView};
use crate::game::Mode;
use crate::play::versus::Seat;
use crate::play::versus::contender::{Contender, Input};

pub fn connect(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.on_open(Screen::Versus, move || open(&shared));
}

fn open(app: &Rc<App>) {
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
    screen.on_leave(driver.sends(Input::Quit));
    #[cfg(feature = "net")]
    room::connect(app, &driver);
}
