//! The Timed screen.

use std::rc::Rc;

use slint::ToSharedString;

use super::driver::{Driver, changed};
use super::view::{Screen, TimedView};
use super::{App, challenge, hand, show};
use crate::play::timed::{Input, SECONDS, Timed, View};
use crate::records::Mode;

pub fn connect(app: &Rc<App>) {
    app.view::<TimedView>().set_times(show::model(SECONDS.map(|seconds| seconds.to_shared_string())));
    app.view::<TimedView>().on_take_gentler(challenge::takes_offer(app, Screen::Timed));
    let shared = Rc::clone(app);
    app.on_open(Screen::Timed, move || open(&shared));
}

fn open(app: &Rc<App>) {
    let (screen, driver) = (app.view::<TimedView>(), Driver::enter(app, Timed::new(&app.setup(Mode::Timed)), draw));
    screen.on_level_chosen(driver.takes(|index| Input::Level(challenge::at(index))));
    screen.on_time_chosen(driver.takes(|index| Input::Seconds(show::chosen(&SECONDS, index).unwrap_or_default())));
    screen.on_start(driver.sends(Input::Start));
    screen.on_give_up(driver.sends(Input::GiveUp));
    hand::route(app, driver.takes(Input::Answer));
}

fn draw(app: &App, view: &View, drawn: Option<&View>) {
    hand::draw(
        app,
        (view.table.as_ref(), view.is_playing),
        drawn.map(|drawn| (drawn.table.as_ref(), drawn.is_playing)),
    );
    let screen = app.view::<TimedView>();
    changed(view, drawn, |view| &view.house).into_iter().for_each(|&house| app.show_rules(house));
    screen.set_level(challenge::index(view.level));
    screen.set_gentler(challenge::offer(app, view.gentler));
    screen.set_time(show::place(&SECONDS, view.seconds));
    screen.set_dealt_level(view.dealt_level.map_or(-1, show::level_index));
    screen.set_size(view.house.size.get() as i32);
    screen.set_playing(view.is_playing);
    screen.set_clock(show::clock(view.clock));
    screen.set_won(view.won as i32);
    screen.set_lost(view.lost as i32);
    screen.set_note(show::told(&view.note));
    changed(view, drawn, |view| &view.solutions).into_iter().for_each(|all| screen.set_solutions(show::solutions(all)));
}
