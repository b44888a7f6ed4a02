//! The catalogue against the sources: all that is said is in it, in every language, and the font can show it.

use std::collections::BTreeSet;
use std::fs;

use math24_core::i18n::Language;
use math24_core::i18n::catalogue::{self, ENTRIES, Pattern, Piece};

use crate::sources::files;

/// The string that a text starts with, as it is written.
fn leading_string(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix('"')?.split('"').next()
}

/// What the commas set apart, from after an opening bracket up to the one that closes it.
fn items(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut quoted) = (Vec::new(), 0, 0, false);
    for (at, sign) in text.char_indices() {
        match sign {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' if depth > 0 => {}
            ',' | ')' | ']' | '}' => {
                items.push(text[start..at].trim());
                start = at + 1;
                if sign != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    items
}

#[track_caller]
fn assert_known(id: &str, names: &[&str]) {
    let known = leading_string(id).is_some_and(|id| catalogue::has(id, names));
    assert!(known, "data/lang/en has no {id} with the arguments {names:?}");
}

fn shown_arguments(pattern: Pattern) -> BTreeSet<&'static str> {
    let shown = |piece: &Piece| match *piece {
        Piece::Text(_) => BTreeSet::new(),
        Piece::Argument(name) | Piece::Capitalized(name) => BTreeSet::from([name]),
        Piece::Choice { cases, otherwise, .. } => {
            cases.iter().map(|&(_, case)| case).chain([otherwise]).flat_map(shown_arguments).collect()
        }
    };
    pattern.iter().flat_map(shown).collect()
}

#[test]
fn every_message_is_in_every_language_with_all_its_values() {
    for language in Language::ALL {
        let missing = ENTRIES.iter().filter(|entry| entry.translation(language).is_none());
        let missing = Vec::from_iter(missing.map(|entry| entry.id));
        assert!(missing.is_empty(), "add to data/lang/{language:?}: {missing:#?}");
        // A translation of the system's words takes their place.
        for entry in ENTRIES.iter().filter(|entry| !entry.id.starts_with("io-")) {
            let [english, translated] = [Language::ENGLISH, language].map(|it| shown_arguments(entry.pattern(it)));
            assert!(english.is_subset(&translated), "{} loses a value in {language:?}", entry.id);
        }
    }
}

#[test]
fn no_message_is_left_over() {
    let sources = [files("src", "rs"), files("ui", "slint"), files("ui", "js"), files("ui", "html")].concat();
    let quoted = BTreeSet::from_iter(sources.iter().flat_map(|(_, source)| source.split('"')));
    let unused = Vec::from_iter(ENTRIES.iter().map(|entry| entry.id).filter(|id| !quoted.contains(id)));
    assert!(unused.is_empty(), "remove from data/lang: {unused:#?}");
}

#[test]
fn the_screens_name_their_messages_and_arguments_rightly() {
    let sources = String::from_iter(files("ui", "slint").into_iter().map(|(_, source)| source));
    for function in ["Lang.text(", "Lang.with(", "Lang.with-two("] {
        assert!(sources.contains(function));
        for call in sources.split(function).skip(1).map(items) {
            let names = call[1..].iter().step_by(2).map(|name| name.trim_matches('"'));
            assert_known(call[0], &Vec::from_iter(names));
        }
    }
}

#[test]
fn the_page_names_its_messages_and_arguments_rightly() {
    let scripts = String::from_iter(files("ui/web", "js").into_iter().map(|(_, source)| source));
    let page = String::from_iter(files("ui/web", "html").into_iter().map(|(_, source)| source));
    for function in ["say(", "msg("] {
        assert!(scripts.contains(function));
        for call in scripts.split(function).skip(1).map(items) {
            let args = call.get(1).map_or(Vec::new(), |object| items(&object[1..]));
            assert_known(call[0], &Vec::from_iter(args.iter().filter_map(|arg| arg.split(':').next())));
        }
    }
    for attribute in ["data-say=", "data-label="] {
        assert!(page.contains(attribute));
        page.split(attribute).skip(1).for_each(|rest| assert_known(rest.split([' ', '>']).next().unwrap(), &[]));
    }
}

#[test]
fn no_screen_writes_words_of_its_own() {
    for (path, source) in files("ui", "slint") {
        assert!(!source.contains("@tr("), "{path:?} needs Lang.text in place of @tr");
        for property in ["text:", "label:", "title:", "detail:", "placeholder:", "legend:"] {
            for text in source.split(property).skip(1).filter_map(leading_string) {
                let has_word = text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase));
                assert!(!has_word || text.contains("://") || text.contains("\\{"), "{path:?} needs Lang for {text:?}");
            }
        }
    }
}

#[test]
fn the_code_has_no_chinese() {
    let is_hanzi = |c| matches!(c, '\u{3400}'..='\u{9FFF}');
    let in_ui = ["slint", "js", "html", "css", "py", "rs"].map(|extension| files("ui", extension)).concat();
    for (path, source) in [files("src", "rs"), files("src", "sql"), in_ui].concat() {
        assert_eq!(source.lines().find(|line| line.contains(is_hanzi)), None, "move it from {path:?} to data/lang");
    }
}

#[test]
fn both_weights_of_the_font_have_every_character_that_is_shown() {
    let sources = [files("ui", "slint"), files("data/lang", "ftl"), files("src/gui", "rs")].concat();
    let shown = sources.iter().flat_map(|(_, text)| text.chars()).filter(|&c| !c.is_control() && c != '\u{FEFF}');
    let shown = BTreeSet::from_iter(shown);
    for weight in ["Regular", "Bold"] {
        let bytes = fs::read(format!("{}/ui/fonts/Math24Sans-{weight}.ttf", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let font = ttf_parser::Face::parse(&bytes, 0).unwrap();
        let missing = String::from_iter(shown.iter().filter(|&&c| font.glyph_index(c).is_none()));
        assert_eq!(missing, "", "run ui/fonts/make-fonts.py");
    }
}
