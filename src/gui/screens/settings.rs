use std::rc::Rc;

use slint::{Model, SharedString};

use crate::app::Theme;
use crate::app::screens::settings::{Input, View};
use crate::gui::App;
use crate::gui::show;
use crate::gui::view::SettingsView;
use crate::i18n::{Language, msg};

pub fn connect(app: &Rc<App>) {
    let screen = app.global::<SettingsView>();
    screen.set_languages(show::model(vec![SharedString::new(); Language::ALL.len() + 1]));
    screen.on_language_chosen(app.takes(|place: i32| Input::Language(show::chosen(&Language::ALL, place - 1))));
    screen.on_theme_chosen(app.takes(|place| Input::Theme(show::chosen(&Theme::ALL, place).unwrap_or_default())));
}

pub fn draw(app: &App, view: &View, _: Option<&View>) {
    let screen = app.global::<SettingsView>();
    let automatic = msg!("settings-automatic").text(view.shown_language);
    let names = [automatic].into_iter().chain(Language::ALL.map(Language::name));
    for (place, name) in names.enumerate() {
        screen.get_languages().set_row_data(place, name.into());
    }
    screen.set_language(view.language.map_or(0, |language| language.index() as i32 + 1));
    screen.set_theme(show::place(&Theme::ALL, view.theme));
    screen.set_folder(view.data_folder.as_str().into());
}
