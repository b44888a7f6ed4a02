//! The player's language, theme and deck: applied at once, and remembered.

use std::rc::Rc;

use slint::language::ColorScheme;
use slint::{Model, SharedString, ToSharedString};

use super::view::{Lang, RulesInForce, SettingsView};
use super::wording::IntoPhrase;
use super::{App, rules, show};
use crate::i18n::{Language, msg};
use crate::math::{HouseRules, Rank};
use crate::store::player::settings::{HOUSE_RULES, MAX_CARD, chosen_house};

const LANGUAGE: &str = "language";
const THEME: &str = "theme";
const AUTOMATIC: &str = "system";

/// In the order of their `Choice`s.
const THEMES: [(&str, ColorScheme); 3] =
    [(AUTOMATIC, ColorScheme::Unknown), ("light", ColorScheme::Light), ("dark", ColorScheme::Dark)];
const DECKS: [Rank; 2] = [Rank::KING, Rank::TEN];

/// For a place among the options "A to K" and "1 to 10".
pub fn highest_card(deck: i32) -> Rank {
    show::chosen(&DECKS, deck).unwrap_or(Rank::KING)
}

/// -1 if it is neither.
pub fn deck_of(max_card: Rank) -> i32 {
    show::place(&DECKS, max_card)
}

impl App {
    /// The rules that the player has chosen.
    pub(super) fn house(&self) -> HouseRules {
        chosen_house(|key| self.setting(key))
    }

    pub(super) fn has_chosen_house(&self) -> bool {
        self.setting(HOUSE_RULES).or_else(|| self.setting(MAX_CARD)).is_some()
    }

    pub(super) fn set_house(self: &Rc<App>, house: HouseRules) {
        self.remember(HOUSE_RULES, house.to_string());
        apply(self);
    }
}

pub fn connect(app: &Rc<App>) {
    let view = app.view::<SettingsView>();
    let names = Language::ALL.map(|language| language.name().into());
    view.set_languages(show::model([SharedString::new()].into_iter().chain(names)));
    view.set_folder(app.home.folder().display().to_shared_string());
    let shared = Rc::clone(app);
    view.on_language_chosen(move |index| {
        let language = usize::try_from(index - 1).ok().and_then(|index| Language::ALL.get(index));
        shared.language_of_this_run.take();
        shared.remember(LANGUAGE, language.map_or(AUTOMATIC, |language| language.code()));
        apply(&shared);
    });
    let shared = Rc::clone(app);
    view.on_theme_chosen(move |index| {
        shared.remember(THEME, THEMES.get(index as usize).map_or(AUTOMATIC, |theme| theme.0));
        apply(&shared);
    });
    let shared = Rc::clone(app);
    view.on_deck_chosen(move |index| shared.set_house(HouseRules { max_card: highest_card(index), ..shared.house() }));
}

/// Applies the settings of the player whom `switch` puts in place. Their own language counts for more than `--lang`.
pub fn follow_player(app: &Rc<App>, switch: impl FnOnce()) {
    let before = app.setting(LANGUAGE);
    switch();
    match app.setting(LANGUAGE) {
        Some(language) if language != AUTOMATIC => app.language_of_this_run.set(None),
        // Whoever plays for the first time starts in the language in which they were picked.
        None if !app.profile().is_first() => app.remember(LANGUAGE, before.unwrap_or(AUTOMATIC.into())),
        _ => {}
    }
    apply(app);
}

pub fn apply(app: &App) {
    let view = app.view::<SettingsView>();
    let chosen = app.language_of_this_run.get().or_else(|| Language::for_locale(&app.setting(LANGUAGE)?));
    let of_the_system = || sys_locale::get_locales().find_map(|locale| Language::for_locale(&locale));
    let language = chosen.or_else(of_the_system).unwrap_or_default();
    view.set_language(chosen.map_or(0, |language| language.index() as i32 + 1));
    app.view::<Lang>().set_current(language.index() as i32);
    view.get_languages().set_row_data(0, msg!("settings-automatic").text(language).into());

    let stored = app.setting(THEME);
    let theme = THEMES.iter().position(|theme| Some(theme.0) == stored.as_deref()).unwrap_or_default();
    view.set_theme(theme as i32);
    app.ui.set_chosen_scheme(THEMES[theme].1);
    app.ui.invoke_update_theme();

    view.set_deck(deck_of(app.house().max_card));
    app.view::<RulesInForce>().set_task(rules::task(app.house()).phrase());
}
