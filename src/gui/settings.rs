//! The player's name, language, theme and deck: applied at once, and remembered.

use std::rc::Rc;
use std::time::Duration;

use slint::ToSharedString;
use slint::language::ColorScheme;

use super::App;
use super::view::{Lang, Phrase, SettingsView};
use super::wording::Say;
use crate::game::{Name, NameError};
use crate::math::Rank;
use crate::store::player::{Player, PlayerError};

/// How long the first frame waits for the settings. Later than that, they are applied when they come.
const PATIENCE_TO_RESTORE: Duration = Duration::from_millis(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    /// English
    En = 1,
    /// 简体中文
    Zh = 2,
}

/// A setting's key in `player.db`, and what is stored for each option of its `Choice`. The first is the default.
struct Setting(&'static str, &'static [&'static str]);

const LANGUAGE: Setting = Setting("language", &["system", "en", "zh"]);
const THEME: Setting = Setting("theme", &["system", "light", "dark"]);
const DECK: Setting = Setting("max-card", &["13", "10"]);

impl Setting {
    fn read(&self, player: &Player) -> Result<i32, PlayerError> {
        let stored = player.setting(self.0)?;
        Ok(self.1.iter().position(|&option| Some(option) == stored.as_deref()).unwrap_or(0) as i32)
    }

    fn choose(&self, app: &Rc<App>, index: i32) {
        apply(app);
        if let Some(&option) = self.1.get(index as usize) {
            let key = self.0;
            app.with_player(move |player| player.set_setting(key, option), drop);
        }
    }
}

/// For a place among the options "A to K" and "1 to 10".
pub fn highest_card(deck: i32) -> Rank {
    if deck == 1 { Rank::TEN } else { Rank::KING }
}

pub fn connect(app: &Rc<App>) {
    let view = app.view::<SettingsView>();
    view.set_folder(app.home.folder().display().to_shared_string());
    let shared = Rc::clone(app);
    view.on_name_edited(move || rename(&shared));
    let shared = Rc::clone(app);
    view.on_language_chosen(move || LANGUAGE.choose(&shared, shared.view::<SettingsView>().get_language()));
    let shared = Rc::clone(app);
    view.on_theme_chosen(move || THEME.choose(&shared, shared.view::<SettingsView>().get_theme()));
    let shared = Rc::clone(app);
    view.on_deck_chosen(move || DECK.choose(&shared, shared.view::<SettingsView>().get_deck()));
}

pub fn restore(app: &Rc<App>, language: Option<Language>) {
    let overridden = language.map(|language| language as i32);
    app.view::<SettingsView>().set_language(overridden.unwrap_or(0));
    apply(app);
    let shared = Rc::clone(app);
    let read = |player: &Player| Ok((player.name(), LANGUAGE.read(player)?, THEME.read(player)?, DECK.read(player)?));
    app.with_player(read, move |stored| {
        let Some((name, language, theme, deck)) = stored else { return };
        let view = shared.view::<SettingsView>();
        view.set_name(if name == Name::default() { "" } else { name.as_str() }.into());
        view.set_language(overridden.unwrap_or(language));
        view.set_theme(theme);
        view.set_deck(deck);
        apply(&shared);
    });
    if app.home.player_db().exists() {
        app.tasks.flush(PATIENCE_TO_RESTORE);
        app.tasks.deliver();
    }
}

fn apply(app: &App) {
    let view = app.view::<SettingsView>();
    let chinese = match view.get_language() {
        0 => sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")),
        chosen => chosen == Language::Zh as i32,
    };
    if let Err(error) = slint::select_bundled_translation(if chinese { "zh" } else { "en" }) {
        log::warn!("The language was not changed: {error}");
    }
    app.view::<Lang>().set_chinese(chinese);
    app.ui.set_chosen_scheme(match view.get_theme() {
        1 => ColorScheme::Light,
        2 => ColorScheme::Dark,
        _ => ColorScheme::Unknown,
    });
    app.ui.invoke_update_theme();
}

fn rename(app: &Rc<App>) {
    let view = app.view::<SettingsView>();
    let name = match view.get_name().parse() {
        Ok(name) => name,
        Err(NameError::Empty) => Name::default(),
        Err(error) => return view.set_name_problem(error.phrase()),
    };
    view.set_name_problem(Phrase::default());
    app.with_player(move |player| player.set_name(&name), drop);
}
