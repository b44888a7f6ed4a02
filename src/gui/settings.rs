//! The player's name, language, theme and deck: applied at once, and remembered.

use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use slint::language::ColorScheme;
use slint::{Model, SharedString, ToSharedString};

use super::view::{Lang, Phrase, SettingsView};
use super::{App, show, wording};
use crate::game::{Name, NameError};
use crate::math::Rank;
use crate::store::player::{Player, PlayerError};
use crate::words::{Language, Say, msg};

/// How long the first frame waits for the settings. Later than that, they are applied when they come.
const PATIENCE_TO_RESTORE: Duration = Duration::from_millis(60);

/// A setting's key in `player.db`, and what is stored for each option of its `Choice`. The first is the default.
struct Setting(&'static str, &'static [&'static str]);

static LANGUAGES: LazyLock<Vec<&str>> =
    LazyLock::new(|| [&["system"][..], &Language::ALL.map(Language::code)].concat());
static LANGUAGE: LazyLock<Setting> = LazyLock::new(|| Setting("language", &LANGUAGES));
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
    let names = Language::ALL.map(|language| language.name().into());
    view.set_languages(show::model([SharedString::new()].into_iter().chain(names)));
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
    let overridden = language.map(|language| language.index() as i32 + 1);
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
    let language = match view.get_language() {
        0 => sys_locale::get_locales().find_map(|locale| Language::for_locale(&locale)).unwrap_or_default(),
        chosen => wording::language_at(chosen - 1),
    };
    app.view::<Lang>().set_current(language.index() as i32);
    view.get_languages().set_row_data(0, msg!("settings-automatic").text(language).into());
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
        Err(error) => return view.set_name_problem(error.message().sentence().into()),
    };
    view.set_name_problem(Phrase::default());
    app.with_player(move |player| player.set_name(&name), drop);
}
