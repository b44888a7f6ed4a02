//! The tables that `build.rs` makes of `data/lang`.

use std::collections::BTreeMap;
use std::fmt;

use Piece::*;
use serde::Serialize;

use super::Language;

/// What a language is called by programs.
pub struct Names {
    pub code: &'static str,
    pub tag: &'static str,
    pub locales: &'static [&'static str],
}

/// A message in every language. `ENTRIES` is sorted by ID.
pub struct Entry {
    pub id: &'static str,
    pub arguments: &'static [&'static str],
    /// Empty where a translation is missing.
    texts: [Pattern; LANGUAGES.len()],
}

pub type Pattern = &'static [Piece];

/// The page gets these as JSON, and `ui/web/words.js` fills them in as `Message` does.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Argument(&'static str),
    Capitalized(&'static str),
    /// A case is named by a value, or by a plural category such as `one`.
    Choice {
        on: &'static str,
        cases: &'static [(&'static str, Pattern)],
        otherwise: Pattern,
    },
    #[serde(untagged)]
    Text(&'static str),
}

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The whole catalogue in one language, as a page may be given any message.
#[derive(Serialize)]
pub struct Words {
    tag: &'static str,
    /// The tag and the name of each language.
    languages: Vec<(&'static str, String)>,
    patterns: BTreeMap<&'static str, Pattern>,
}

impl Words {
    pub fn of(language: Language) -> Words {
        Words {
            tag: language.tag(),
            languages: Language::ALL.map(|language| (language.tag(), language.name())).into(),
            patterns: ENTRIES.iter().map(|entry| (entry.id, entry.pattern(language))).collect(),
        }
    }
}

impl Entry {
    pub fn translation(&self, language: Language) -> Option<Pattern> {
        Some(self.texts[language.index()]).filter(|pattern| !pattern.is_empty())
    }

    /// English stands in for a missing translation.
    pub fn pattern(&self, language: Language) -> Pattern {
        self.translation(language).unwrap_or(self.texts[0])
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// It is `const`, and so written out, because `msg!` calls it while it compiles.
pub const fn find(id: &str) -> Option<&'static Entry> {
    let (mut low, mut high) = (0, ENTRIES.len());
    while low < high {
        let middle = (low + high) / 2;
        match compare(ENTRIES[middle].id, id) {
            ..0 => low = middle + 1,
            0 => return Some(&ENTRIES[middle]),
            1.. => high = middle,
        }
    }
    None
}

/// Whether there is such a message, with these arguments and no others.
pub const fn has(id: &str, names: &[&str]) -> bool {
    let Some(entry) = find(id) else { return false };
    let (mut wanted, mut given) = (0, 0);
    while wanted < entry.arguments.len() && given < names.len() {
        (wanted, given) = match compare(entry.arguments[wanted], names[given]) {
            0 => (wanted + 1, 0),
            _ => (wanted, given + 1),
        };
    }
    wanted == entry.arguments.len() && wanted == names.len()
}

const fn compare(one: &str, other: &str) -> isize {
    let (one, other, mut at) = (one.as_bytes(), other.as_bytes(), 0);
    while at < one.len() && at < other.len() {
        if one[at] != other[at] {
            return one[at] as isize - other[at] as isize;
        }
        at += 1;
    }
    one.len() as isize - other.len() as isize
}

/// For `spellings!`.
pub fn spellings(id: &str) -> Vec<&'static str> {
    let pieces = find(id).into_iter().flat_map(|entry| entry.texts).flatten();
    let lists = pieces.filter_map(|piece| if let Text(list) = piece { Some(*list) } else { None });
    let mut words = Vec::new();
    for word in lists.flat_map(|list| list.split('|')).map(str::trim) {
        if !word.is_empty() && !words.contains(&word) {
            words.push(word);
        }
    }
    words
}
