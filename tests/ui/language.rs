//! Every text has its Chinese, and every character its glyph.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use math24::gui::Language;

use crate::harness::Game;

pub fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)];
    let mut found = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                found.push((path.clone(), fs::read_to_string(path).unwrap()));
            }
        }
    }
    assert!(!found.is_empty());
    found
}

/// The string that a text starts with, as it is written, and what follows it.
fn leading_string(text: &str) -> Option<(&str, &str)> {
    let inside = text.trim_start().strip_prefix('"')?;
    let (end, _) = inside.match_indices('"').find(|&(at, _)| !inside[..at].ends_with('\\'))?;
    Some((&inside[..end], inside[end + 1..].trim_start()))
}

/// A context and a text.
type Id = (String, String);

fn translatable() -> BTreeSet<Id> {
    let id = |call: &str| {
        let (first, rest) = leading_string(call).unwrap();
        let text = rest.strip_prefix("=>").and_then(leading_string);
        text.map_or((String::new(), first.into()), |(text, _)| (first.into(), text.into()))
    };
    files("ui", "slint").iter().flat_map(|(_, source)| source.split("@tr(").skip(1).map(id)).collect()
}

fn translations() -> BTreeMap<Id, String> {
    let mut all = BTreeMap::new();
    for (path, source) in files("ui/lang/zh", "po") {
        let mut id = Id::default();
        for (keyword, rest) in source.lines().filter_map(|line| line.split_once(' ')) {
            let Some((text, _)) = leading_string(rest) else { continue };
            match keyword {
                "msgctxt" => id.0 = text.into(),
                "msgid" => id.1 = text.into(),
                "msgstr" | "msgstr[0]" => {
                    let id = std::mem::take(&mut id);
                    let earlier = all.insert(id.clone(), text.to_owned());
                    assert!(earlier.is_none_or(|earlier| earlier == text), "{path:?} gives {id:?} a second meaning");
                }
                _ => {}
            }
        }
    }
    all
}

fn has_hanzi(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

#[test]
fn every_text_is_translated_and_no_translation_is_left_over() {
    let (wanted, given) = (translatable(), translations());
    let missing = Vec::from_iter(wanted.iter().filter(|id| !given.get(id).is_some_and(|text| has_hanzi(text))));
    assert!(missing.is_empty(), "add to ui/lang/zh: {missing:#?}");
    let unused = Vec::from_iter(given.keys().filter(|id| !wanted.contains(id)));
    assert!(unused.is_empty(), "remove from ui/lang/zh: {unused:#?}");
    for ((_, english), chinese) in given {
        assert_eq!(english.matches('{').count(), chinese.matches('{').count(), "{english:?} loses a value");
    }
}

#[test]
fn no_screen_writes_words_outside_a_translation() {
    for (path, source) in files("ui", "slint") {
        for property in ["text:", "label:", "title:", "detail:", "placeholder:", "legend:"] {
            for (text, _) in source.split(property).skip(1).filter_map(leading_string) {
                let has_word = text.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_lowercase));
                assert!(!has_word || text.contains("://") || text.contains("\\{"), "{path:?} needs @tr for {text:?}");
            }
        }
    }
}

#[test]
fn both_weights_of_the_font_have_every_character_that_is_shown() {
    let sources = [files("ui", "slint"), files("ui/lang", "po"), files("src/gui", "rs")].concat();
    let shown: BTreeSet<char> = sources.iter().flat_map(|(_, text)| text.chars()).filter(|c| !c.is_control()).collect();
    for weight in ["Regular", "Bold"] {
        let bytes = fs::read(format!("{}/ui/fonts/Math24Sans-{weight}.ttf", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let font = ttf_parser::Face::parse(&bytes, 0).unwrap();
        let missing = String::from_iter(shown.iter().filter(|&&c| font.glyph_index(c).is_none()));
        assert_eq!(missing, "", "run ui/fonts/make-fonts.py");
    }
}

#[test]
fn the_language_switches_at_once_and_is_remembered() {
    let game = Game::at("Settings");
    game.fill("Your name", "a name that is far too long for a ranking");
    game.see("A name has at most 20 characters.");
    game.click("简体中文");
    game.see("名字最多 20 个字。");
    game.miss("Language");

    let game = game.restart_with(|options| options.language = None);
    for mode in ["人机解题", "限时挑战", "竞速挑战", "平行世界", "时间回溯"] {
        game.see(mode);
    }
    game.restart().see("Speed run");
}

#[test]
fn verdicts_give_their_reasons_in_chinese() {
    let game = Game::start_with(|options| {
        options.language = Some(Language::Zh);
        options.puzzle = "3-9-2-10".parse().ok();
    });
    for (answer, reason) in [("3*9+2-10\n", "算出来是 19，不是 24。"), ("(3+9\n", "第 1 个字符处的左括号缺少右括号。")]
    {
        game.fill("你的答案", answer);
        game.see(reason);
    }
}
