use std::rc::Rc;

use crate::app::screens::door::{Input, View};
use crate::gui::view::DoorView;
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<DoorView>();
    screen.on_digit(app.takes(|digit| Input::Digit(digit as u8)));
    screen.on_erase(app.reads(|_| Input::Erase));
}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<DoorView>();
    screen.set_words(show::model(view.words.iter().map(IntoPhrase::phrase)));
    screen.set_typed(show::model(view.typed.iter().map(|&digit| i32::from(digit))));
    screen.set_missed(view.has_missed);
}
