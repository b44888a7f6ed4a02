//! Text made fit for a voice, which would skip a sign or read a fraction as a date.

use serde::{Deserialize, Serialize};

use crate::i18n::{Language, Message, msg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Speech {
    /// One line, with no markup.
    pub text: String,
    pub language: Language,
}

impl Speech {
    pub(super) fn of(lines: &[String], language: Language) -> Speech {
        let sentence = |line: &String| match in_words(line, language) {
            text if text.ends_with(char::is_alphanumeric) => Message::plain(text).sentence().text(language),
            text => text,
        };
        Speech { text: Vec::from_iter(lines.iter().map(sentence)).join(" "), language }
    }

    /// Of voices with their language tags, the one that reads it best. One of another language never does.
    pub fn choose_voice<'a, V>(&self, voices: &'a [(String, V)]) -> Option<&'a (String, V)> {
        let plain = |tag: &str| tag.to_ascii_lowercase().replace('_', "-") + "-";
        let best_first = msg!("spoken-by-voices").text(self.language);
        best_first.split('|').map(plain).find_map(|wanted| {
            let fitting = voices.iter().filter(|(tag, _)| plain(tag).starts_with(&wanted));
            fitting.min_by_key(|(tag, _)| tag.len())
        })
    }
}

/// With signs, fractions and the letters of cards as words.
pub fn in_words(text: &str, language: Language) -> String {
    let tokens = tokens(text);
    let is_number = |token: &str| token.starts_with(|first: char| first.is_ascii_digit());
    let is_word = |token: &str| token.starts_with(|first: char| first.is_ascii_alphabetic());
    let (mut said, mut place) = (String::new(), 0);
    while let Some(&token) = tokens.get(place) {
        let ahead = |steps: usize| tokens.get(place + steps).copied().unwrap_or_default();
        let before = place.checked_sub(1).map_or("", |earlier| tokens[earlier]);
        let starts_sentence = said.trim_end().is_empty() || said.trim_end().ends_with(['.', '!', '?', ':']);
        let word = match token {
            _ if is_number(token) && ahead(1) == "/" && is_number(ahead(2)) => {
                let fraction = msg!("spoken-fraction", top = token, bottom = ahead(2));
                place += 2;
                Some(fraction)
            }
            "-" if is_word(before) && is_word(ahead(1)) => None,
            "−" | "-" if is_number(ahead(1)) && !is_number(before) && before != ")" => Some(msg!("spoken-negative")),
            "A" if starts_sentence && ahead(1) == " " && ahead(2).len() > 1 && is_word(ahead(2)) => None,
            _ => word_for(token),
        };
        match word {
            Some(word) => said += &format!(" {} ", word.text(language)),
            None if token == "·" => said += ",",
            None if token.starts_with(['<', '>', '[', ']']) || token.starts_with(char::is_control) => said += " ",
            None => said += token,
        }
        place += 1;
    }
    let spaced = Vec::from_iter(said.split_whitespace()).join(" ");
    [",", ".", "?", "!", ":"].into_iter().fold(spaced, |text, mark| text.replace(&format!(" {mark}"), mark))
}

fn word_for(token: &str) -> Option<Message> {
    Some(match token {
        "+" => msg!("spoken-plus"),
        "−" | "-" => msg!("spoken-minus"),
        "×" | "*" => msg!("spoken-times"),
        "÷" | "/" => msg!("spoken-divided-by"),
        "=" => msg!("spoken-equals"),
        "(" => msg!("spoken-open-bracket"),
        ")" => msg!("spoken-close-bracket"),
        "A" => msg!("spoken-ace"),
        "J" => msg!("spoken-jack"),
        "Q" => msg!("spoken-queen"),
        "K" => msg!("spoken-king"),
        _ => return None,
    })
}

/// Runs of digits, runs of Latin letters, and each other character by itself.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_alike = |next: char| next.is_ascii_alphanumeric() && next.is_ascii_digit() == first.is_ascii_digit();
        let length = match first.is_ascii_alphanumeric() {
            true => rest.find(|next| !is_alike(next)).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}
