use std::rc::Rc;

use crate::app::screens::adults::View;
use crate::gui::view::AdultsView;
use crate::gui::{App, show};

pub fn connect(_: &Rc<App>) {}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<AdultsView>();
    screen.set_children(show::tiles(&view.children));
    screen.set_tools(show::tiles(&view.tools));
}
