//! The window's side of the catalogue: `Lang` and `Phrase` of `ui/shell.slint`.

use slint::SharedString;

use super::view::{Lang, Phrase};
use super::{App, show};
use crate::i18n::{Arg, Language, Message};

pub fn connect(app: &App) {
    let lang = app.global::<Lang>();
    lang.set_names(show::model(Language::ALL.map(|language| language.name().into())));
    lang.on_put_into_words(|language, phrase| message_in(&phrase).text(language_at(language)).into());
    lang.on_look_up(|language, id, name, value, other_name, other_value| {
        let given = [(name, value), (other_name, other_value)].into_iter().filter(|(name, _)| !name.is_empty());
        let args = given.map(|(name, value)| (String::from(name), argument(value)));
        Message::new(String::from(id), args).text(language_at(language)).into()
    });
}

/// For a place among `Lang.names`.
pub fn language_at(index: i32) -> Language {
    show::chosen(&Language::ALL, index).unwrap_or_default()
}

/// Slint hands numbers over as text. A name such as `007` stays text.
fn argument(value: SharedString) -> Arg {
    let number = value.parse::<i64>().ok().filter(|number| number.to_string() == value.as_str());
    number.map_or_else(|| Arg::Text(value.into()), Arg::Number)
}

pub trait IntoPhrase {
    /// Slint's structs can't nest themselves as messages do, so a phrase holds its message as JSON.
    fn phrase(&self) -> Phrase;
}

impl IntoPhrase for Message {
    fn phrase(&self) -> Phrase {
        let json = if self.is_empty() { None } else { serde_json::to_string(self).ok() };
        Phrase { message: json.unwrap_or_default().into() }
    }
}

fn message_in(phrase: &Phrase) -> Message {
    serde_json::from_str(&phrase.message).unwrap_or_default()
}
