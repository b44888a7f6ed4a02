use std::rc::Rc;

use crate::app::screens::about::View;
use crate::gui::App;
use crate::gui::view::AboutView;

pub fn connect(_: &Rc<App>) {}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    app.global::<AboutView>().set_version(view.version.into());
}
