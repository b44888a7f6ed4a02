use std::rc::Rc;

use crate::app::screens::sync::{Input, View};
use crate::gui::view::SyncView;
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<SyncView>();
    screen.on_sync(app.sends(Input::Sync));
    screen.on_edited(app.reads(|app| {
        let screen = app.global::<SyncView>();
        Input::Edit { address: screen.get_address().into(), token: screen.get_token().into() }
    }));
}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<SyncView>();
    screen.set_address(view.address.as_str().into());
    screen.set_token(view.token.as_str().into());
    screen.set_busy(view.is_busy);
    screen.set_note(show::note(&view.note));
}
