//! Settings: the language and the theme.

use serde::{Deserialize, Serialize};

use crate::app::screen::Screen;
use crate::app::{Context, Theme};
use crate::i18n::Language;
use crate::records::Moment;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// `None` follows the system.
    Language(Option<Language>),
    Theme(Theme),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// As chosen, and as that turns out.
    pub language: Option<Language>,
    pub shown_language: Language,
    pub theme: Theme,
    pub data_folder: String,
}

pub(super) struct Settings;

impl Screen for Settings {
    type Input = Input;
    type View = View;

    fn act(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Language(language) => context.set_language(language),
            Input::Theme(theme) => context.set_theme(theme),
        }
    }

    fn view(&self, context: &Context, _: Moment) -> View {
        View {
            language: context.chosen_language(),
            shown_language: context.language(),
            theme: context.theme(),
            data_folder: context.options.data_folder.clone(),
        }
    }
}
