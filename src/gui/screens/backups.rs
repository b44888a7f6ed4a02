use std::rc::Rc;

use crate::app::screens::backups::{Input, View};
use crate::gui::view::BackupsView;
use crate::gui::{App, show};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<BackupsView>();
    screen.on_edited(app.reads(|app| {
        let screen = app.global::<BackupsView>();
        Input::Edit { folder: screen.get_folder().into(), file: screen.get_file().into() }
    }));
    screen.on_pick_folder(app.sends(Input::PickFolder));
    screen.on_pick_file(app.sends(Input::PickFile));
    screen.on_back_up(app.sends(Input::BackUp));
    screen.on_restore(app.sends(Input::Restore));
}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<BackupsView>();
    screen.set_folder(view.folder.as_str().into());
    screen.set_backed_up(show::note(&view.backed_up));
    screen.set_file(view.file.as_str().into());
    screen.set_restored(show::note(&view.restored));
    screen.set_busy(view.is_busy);
    screen.set_automatic_folder(view.automatic_folder.as_str().into());
}
