use std::rc::Rc;

use slint::ToSharedString;

use crate::gui::view::CountdownView;
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, cards, show};
use crate::play::countdown::{Input, View};
use crate::play::timed::SECONDS;
use crate::puzzle::LargeTiles;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<CountdownView>();
    screen.set_times(show::model(SECONDS.map(|seconds| seconds.to_shared_string())));
    screen.on_large_chosen(
        app.takes(|place| Input::Large(show::chosen(&LargeTiles::ALL, place).unwrap_or(LargeTiles::USUAL))),
    );
    screen.on_time_chosen(app.takes(|place| Input::Seconds(show::chosen(&SECONDS, place).unwrap_or_default())));
    screen.on_start(app.sends(Input::Start));
    screen.on_stop(app.sends(Input::Stop));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    cards::draw(app, view.table.as_ref(), drawn.and_then(|drawn| drawn.table.as_ref()));
    let screen = app.global::<CountdownView>();
    screen.set_large(show::place(&LargeTiles::ALL, view.large));
    screen.set_time(show::place(&SECONDS, view.seconds));
    screen.set_playing(view.is_playing);
    screen.set_clock(show::clock(view.clock));
    screen.set_nearest(view.nearest as i32);
    screen.set_points(view.points as i32);
    screen.set_perfect(view.perfect as i32);
    screen.set_note(show::note(&view.note));
    screen.set_best(view.best.as_ref().map(|best| best.title.phrase()).unwrap_or_default());
    screen.set_best_steps(view.best.as_ref().map_or("", |best| &best.way.steps).into());
}
