use std::rc::Rc;

use slint::ModelRc;

use crate::app::screens::home::{self, Input, STARTING_RULES, View};
use crate::gui::view::{HomeView, Playing, Tile};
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
    screen.set_daily(tiles(&view.every_day));
    screen.set_games(tiles(&view.games));
    screen.set_tools(tiles(&view.tools));
}

fn tiles(tiles: &[home::Tile]) -> ModelRc<Tile> {
    show::model(tiles.iter().map(|tile| Tile {
        page: show::page(tile.page),
        title: tile.title.phrase(),
        line: tile.purpose.phrase(),
        news: tile.news.phrase(),
        done: tile.is_done,
    }))
}
