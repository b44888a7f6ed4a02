use std::rc::Rc;

use slint::ToSharedString;

use crate::gui::show::{self, changed};
use crate::gui::view::TimedView;
use crate::gui::{App, cards};
use crate::play::timed::{Input, SECONDS, View};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<TimedView>();
    screen.set_times(show::model(SECONDS.map(|seconds| seconds.to_shared_string())));
    screen.on_level_chosen(app.takes(|place| Input::Level(show::challenge_at(place))));
    screen.on_time_chosen(app.takes(|place| Input::Seconds(show::chosen(&SECONDS, place).unwrap_or_default())));
    screen.on_take_gentler(app.sends(Input::TakeGentler));
    screen.on_start(app.sends(Input::Start));
    screen.on_give_up(app.sends(Input::GiveUp));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    if !view.is_playing && drawn.is_some_and(|drawn| drawn.is_playing) {
        app.release_focus();
    }
    cards::draw(app, view.table.as_ref(), drawn.and_then(|drawn| drawn.table.as_ref()));
    let screen = app.global::<TimedView>();
    screen.set_level(show::challenge(view.level));
    screen.set_gentler(show::preset(view.gentler));
    screen.set_time(show::place(&SECONDS, view.seconds));
    screen.set_dealt_level(show::level(view.dealt_level));
    screen.set_size(view.size as i32);
    screen.set_playing(view.is_playing);
    screen.set_clock(show::clock(view.clock));
    screen.set_won(view.won as i32);
    screen.set_lost(view.lost as i32);
    screen.set_note(show::note(&view.note));
    if let Some(solutions) = changed(view, drawn, |view| &view.solutions) {
        screen.set_solutions(show::solutions(solutions));
    }
}
