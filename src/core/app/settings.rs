//! The choices that hold on every page: the language, the theme, sound and the way of answering.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::i18n::Language;
use crate::records::PlayerId;
use crate::records::fact::FOR_TABLETS;

pub const WINDOW: &str = "window";
const LANGUAGE: &str = "language";
const THEME: &str = "theme";
const MUTED: &str = "muted";
const READ_ALOUD: &str = "read-aloud";
const ANSWER_BY: &str = "answer-by";
const MERGING: &str = "merging";
const AUTOMATIC: &str = "system";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];

    fn name(self) -> &'static str {
        match self {
            Theme::System => AUTOMATIC,
            Theme::Light => "light",
            Theme::Dark => "dark",
        }
    }
}

impl Context {
    /// A paired tablet keeps its own value of this setting, apart from the window's.
    fn on_this_device(&self, name: &str) -> String {
        if self.is_paired() { format!("{FOR_TABLETS}{name}") } else { name.into() }
    }

    pub fn language(&self) -> Language {
        self.chosen_language().unwrap_or(self.options.system_language)
    }

    /// `None` follows the system.
    pub fn chosen_language(&self) -> Option<Language> {
        let stored = self.records.setting(&self.on_this_device(LANGUAGE)).or_else(|| self.records.setting(LANGUAGE));
        self.options.language.or_else(|| Language::for_locale(stored?))
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        self.options.language = None;
        self.records.remember(self.on_this_device(LANGUAGE), language.map_or(AUTOMATIC, Language::code));
    }

    pub fn theme(&self) -> Theme {
        let stored = self.records.setting(&self.on_this_device(THEME));
        Theme::ALL.into_iter().find(|theme| stored == Some(theme.name())).unwrap_or_default()
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.records.remember(self.on_this_device(THEME), theme.name());
    }

    pub fn is_muted(&self) -> bool {
        self.records.setting(&self.on_this_device(MUTED)) == Some("true")
    }

    pub fn set_muted(&mut self, is_muted: bool) {
        self.records.remember(self.on_this_device(MUTED), is_muted.to_string());
    }

    pub fn reads_aloud(&self) -> bool {
        self.records.setting(READ_ALOUD).map_or_else(|| self.records.is_beginner(), |reads| reads == "true")
    }

    pub fn set_reading_aloud(&mut self, reads: bool) {
        self.records.remember(READ_ALOUD, reads.to_string());
    }

    /// A new player merges. One who has rounds and no choice stored has played them by typing.
    pub fn is_merging(&self) -> bool {
        self.records.setting(ANSWER_BY).map_or(self.records.playing().rounds == 0, |way| way == MERGING)
    }

    /// Call it before a round is added, so that a player's first one doesn't change how she answers.
    pub(super) fn keep_way_of_answering(&mut self) {
        if self.is_merging() {
            self.set_merging(true);
        }
    }

    pub fn set_merging(&mut self, merging: bool) {
        self.records.remember(ANSWER_BY, if merging { MERGING } else { "typing" });
    }

    /// Changes who is playing. A language that they have chosen overrides the one that the game was started in.
    pub fn switch_to(&mut self, id: &PlayerId) {
        let before = self.records.setting(LANGUAGE).unwrap_or(AUTOMATIC).to_owned();
        self.records.choose(id);
        match self.records.setting(LANGUAGE) {
            Some(language) if language != AUTOMATIC => self.options.language = None,
            // Whoever plays for the first time starts in the language in which they were picked.
            None => self.records.remember(LANGUAGE, before),
            _ => {}
        }
    }
}
