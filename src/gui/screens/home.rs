use std::rc::Rc;

use crate::app::screens::home::{Input, STARTING_RULES, View};
use crate::gui::view::{HomeView, Playing};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    app.global::<HomeView>().on_play(app.sends(Input::Play));
    app.global::<Playing>().on_answer(app.takes(|place| Input::StartWith(show::chosen(&STARTING_RULES, place))));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<HomeView>();
    if drawn.is_some_and(|drawn| drawn.asks_where_to_start && !view.asks_where_to_start) {
        app.release_focus();
    }
    app.global::<Playing>().set_asks(view.asks_where_to_start);
    screen.set_task(view.task.phrase());
    screen.set_play_label(view.play.phrase());
    screen.set_solved(view.hands_solved as i32);
    screen.set_solvable(view.hands as i32);
    screen.set_daily(show::tiles(&view.every_day));
    screen.set_games(show::tiles(&view.games));
}
