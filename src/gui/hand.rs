//! A hand against a clock, typed or merged as the player chooses: `ui/screens/hand.slint`.

use std::rc::Rc;

use super::view::Cards;
use super::{App, cards};
use crate::play::{Answering, TableView};

const KEY: &str = "answer-by";
const MERGING: &str = "merging";

pub fn connect(app: &Rc<App>) {
    let shared = Rc::clone(app);
    app.view::<Cards>().on_merging_chosen(move |merging| {
        shared.remember(KEY, if merging { MERGING } else { "typing" });
        shared.view::<Cards>().set_merging(merging);
    });
}

/// Sends the answers to the mode that has just opened.
pub fn route(app: &App, answer: impl Fn(Answering) + 'static) {
    let (view, answer) = (app.view::<Cards>(), Rc::new(answer));
    view.set_merging(app.setting(KEY).as_deref() == Some(MERGING));
    let on_typed = Rc::clone(&answer);
    view.on_submit(move |text| on_typed(Answering::Typed(text.into())));
    cards::route(app, move |action| answer(Answering::Board(action)));
}

/// Each is a table, and whether its clock runs.
pub fn draw(app: &App, (table, is_playing): (Option<&TableView>, bool), drawn: Option<(Option<&TableView>, bool)>) {
    if !is_playing && drawn.is_some_and(|(_, was_playing)| was_playing) {
        app.release_focus();
    }
    app.navigation.clock_runs.set(is_playing);
    cards::draw(app, table, drawn.and_then(|(table, _)| table));
}
