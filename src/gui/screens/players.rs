use std::rc::Rc;

use slint::SharedString;

use crate::app::screens::players::{Input, View};
use crate::gui::App;
use crate::gui::show::{self, changed};
use crate::gui::view::PlayersView;
use crate::gui::wording::IntoPhrase;
use crate::records::Picture;

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<PlayersView>();
    screen.on_pick(app.takes(|place| Input::Pick(place as usize)));
    screen.on_add(app.sends(Input::Add));
    screen.on_edit(app.sends(Input::Edit));
    screen.on_name_edited(app.takes(|name: SharedString| Input::Name(name.into())));
    screen.on_picture_chosen(app.takes(|place| Input::Picture(show::chosen(&Picture::ALL, place).unwrap_or_default())));
    screen.on_save(app.sends(Input::Save));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let (screen, editor) = (app.global::<PlayersView>(), view.editor.clone().unwrap_or_default());
    if drawn.is_some_and(|drawn| drawn.editor.is_some() != view.editor.is_some()) {
        app.release_focus();
    }
    if let Some(players) = changed(view, drawn, |view| &view.players) {
        screen.set_players(show::model(players.iter().map(show::player)));
    }
    screen.set_current(show::index(view.playing));
    screen.set_editing(view.editor.is_some());
    screen.set_asks_name(editor.name.is_some());
    screen.set_name(editor.name.unwrap_or_default().into());
    screen.set_picture(show::place(&Picture::ALL, editor.picture));
    screen.set_problem(editor.problem.phrase());
}
