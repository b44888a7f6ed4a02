//! Reasons and errors in both languages. The English is the error's own; a `match` gives the Chinese, so a new
//! variant doesn't compile until it is translated.

mod answers;
mod boards;
mod files;
mod hands;
#[cfg(feature = "net")]
mod network;
mod storage;

use std::fmt::Display;

use slint::ToSharedString;

use super::view::{Note, Phrase, Tone};

/// Something that the window may have to tell the player.
pub trait Say: Display {
    /// With no full stop, so that it can be part of a longer sentence.
    fn chinese(&self) -> String;

    /// As a sentence in each language.
    fn phrase(&self) -> Phrase {
        let Phrase { en, zh } = self.title();
        phrase!("{en}.", "{zh}。")
    }

    /// With a capital, and no full stop.
    fn title(&self) -> Phrase {
        let english = self.to_string();
        let mut letters = english.chars();
        let first = letters.next().map(|first| first.to_ascii_uppercase()).unwrap_or_default();
        Phrase { en: slint::format!("{first}{}", letters.as_str()), zh: self.chinese().into() }
    }
}

impl Phrase {
    /// A text that is the same in every language, such as an expression or a path.
    pub fn plain(text: impl Display) -> Phrase {
        let text = text.to_shared_string();
        Phrase { en: text.clone(), zh: text }
    }
}

impl Note {
    pub fn new(tone: Tone, title: Phrase, detail: Phrase) -> Note {
        Note { tone, title, detail }
    }

    /// One sentence, with no title.
    pub fn of(tone: Tone, what: &impl Say) -> Note {
        Note::new(tone, Phrase::default(), what.phrase())
    }
}
