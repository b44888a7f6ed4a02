use std::rc::Rc;

use crate::app::screens::log::{Input, Severity, View};
use crate::gui::view::{LogRow, LogView};
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<LogView>();
    screen.on_filter(app.takes(|place| Input::ShowFrom(show::chosen(&Severity::ALL, place).unwrap_or_default())));
    screen.on_turn(app.takes(|older| if older { Input::Older } else { Input::Newer }));
}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<LogView>();
    screen.set_rows(show::model(view.entries.iter().map(|entry| LogRow {
        time: entry.time.as_str().into(),
        level: entry.severity.name().into(),
        message: entry.message.as_str().into(),
    })));
    screen.set_loaded(view.is_loaded);
    screen.set_least(view.least as i32);
    screen.set_has_newer(view.has_newer);
    screen.set_has_older(view.has_older);
    screen.set_problem(show::note(&view.problem));
    screen.set_path(view.path.as_str().into());
}
