use std::rc::Rc;

use crate::app::screens::classes::{Input, View};
use crate::gui::view::{ClassRow, ClassesView};
use crate::gui::wording::IntoPhrase;
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<ClassesView>();
    screen.on_open(app.takes(|place: i32| Input::Open(place.try_into().ok())));
    screen.on_open_term(app.takes(|place: i32| Input::OpenTerm(place as usize)));
    screen.on_open_marks(app.takes(|place: i32| Input::OpenMarks(place as usize)));
    screen.on_edited(app.reads(|app| {
        let screen = app.global::<ClassesView>();
        Input::Edit { name: screen.get_name().into(), list: screen.get_list().into() }
    }));
    screen.on_load_file(app.sends(Input::LoadFile));
    screen.on_save(app.sends(Input::Save));
    screen.on_new_term(app.sends(Input::NewTerm));
    screen.on_remove(app.sends(Input::Remove));
    screen.on_confirm(app.sends(Input::Confirm));
}

pub fn draw(app: &App, view: &View, drawn: Option<&View>) {
    let screen = app.global::<ClassesView>();
    let layout = |view: &View| (view.is_editing, view.question.is_some());
    if drawn.is_some_and(|drawn| layout(drawn) != layout(view)) {
        app.release_focus();
    }
    if let Some(classes) = show::changed(view, drawn, |view| &view.classes) {
        let rows = classes.iter().map(|(name, pupils)| ClassRow { name: name.into(), pupils: pupils.phrase() });
        screen.set_classes(show::model(rows));
    }
    screen.set_is_editing(view.is_editing);
    screen.set_is_new(view.is_new);
    screen.set_name(view.name.as_str().into());
    screen.set_list(view.list.as_str().into());
    screen.set_outcome(show::note(&view.outcome));
    screen.set_question(show::question(view.question.as_ref()));
}
