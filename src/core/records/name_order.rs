//! The order of names in a teacher's register.

use super::Name;
use crate::math::narrow;

impl Name {
    /// Chinese names go by pinyin, capitals make no difference, and `Pupil 2` comes before `Pupil 10`.
    pub fn sort_key(&self) -> String {
        sort_key(self.as_str())
    }
}

pub(super) fn sort_key(text: &str) -> String {
    let letters = Vec::from_iter(text.chars().filter(|letter| !letter.is_whitespace()).map(narrow));
    let mut key = String::new();
    for part in letters.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit()) {
        if part[0].is_ascii_digit() {
            key += &format!("{:0>20}", String::from_iter(part));
        } else {
            // The character follows its reading, so that families whose names sound alike stay apart.
            key += reading(part[0], key.is_empty().then_some(&letters)).unwrap_or_default();
            key.extend(part[0].to_lowercase());
        }
    }
    key
}

/// `begins` is the name that the character begins, since some are read otherwise in a surname.
#[cfg(not(target_family = "wasm"))]
fn reading(letter: char, begins: Option<&Vec<char>>) -> Option<&'static str> {
    use pinyin::ToPinyin;

    let mut surnames =
        include_str!("../../../data/lang/zh-Hans/surnames.txt").lines().filter_map(|line| line.split_once(' '));
    let surname = begins.map(String::from_iter).and_then(|name| surnames.find(|(it, _)| name.starts_with(it)));
    surname.map(|(_, reading)| reading).or_else(|| Some(letter.to_pinyin()?.with_tone_num_end()))
}

/// A browser keeps no register, and need not download the readings.
#[cfg(target_family = "wasm")]
fn reading(_: char, _: Option<&Vec<char>>) -> Option<&'static str> {
    None
}
