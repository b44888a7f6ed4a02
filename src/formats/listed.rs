//! A hand as it stands in a list: after a bullet, before a blank to fill in, or as a puzzle ID.

use super::LineError;
use super::reading::{ReadHand, is_numeral};
use math24_core::math::{TypedNumbers, as_it_looks};
use math24_core::puzzle::Puzzle;

pub fn read_hand(text: &str) -> ReadHand {
    text.parse().or_else(|_| {
        let text = as_it_looks(text);
        let text = without_blank(without_bullet(text.trim_matches(|c: char| c.is_whitespace() || "\"',;".contains(c))));
        let with_colon = || text.rsplit_once(':').and_then(|(cards, target)| format!("{cards}={target}").parse().ok());
        read_id(text).unwrap_or_else(|| text.parse().or_else(|error| with_colon().ok_or(LineError::Hand(error))))
    })
}

/// What follows `①`, `•`, `- `, `b) ` or a numeral and `、`.
pub fn without_bullet(text: &str) -> &str {
    let is_bullet = |c| matches!(c, '①'..='⒛' | '㉑'..='㉟' | '㊱'..='㊿' | '❶'..='➓' | '■'..='◯' | '\u{F0B7}');
    let text = text.trim_start();
    let after_numeral = text.trim_start_matches(is_numeral);
    let after_letter = text.trim_start_matches('(').strip_prefix(|c: char| c.is_ascii_alphabetic());
    let marked = text.strip_prefix(|c| is_bullet(c) || "•·・‣⁃★☆※➢➤".contains(c));
    let rest = marked
        .map(|rest| rest.strip_prefix(['.', '、']).unwrap_or(rest))
        .or_else(|| text.strip_prefix(['-', '*', '–', '—'])?.strip_prefix([' ', '\t']))
        .or_else(|| after_letter?.strip_prefix([')', '.'])?.strip_prefix([' ', '\t']))
        .or_else(|| after_numeral.strip_prefix(['、', '.']).filter(|_| after_numeral.len() < text.len()));
    rest.unwrap_or(text).trim_start()
}

/// What comes before a full stop, and before `=`, `= ?` or `= ____`.
fn without_blank(text: &str) -> &str {
    let text = text.strip_suffix(['。', '｡', '.']).unwrap_or(text);
    let blank = text.rsplit_once('=').filter(|(_, blank)| blank.chars().all(|c| " \t?_()□".contains(c)));
    blank.map_or(text, |(cards, _)| cards).trim_end()
}

/// None if the text doesn't start with an ID. `3-5` and `2024-09-01` are more likely a score and a date.
fn read_id(text: &str) -> Option<ReadHand> {
    let (id, rest) = text.split_at(text.find([' ', '=']).unwrap_or(text.len()));
    let puzzle: Puzzle = (id.matches('-').count() >= 2 && !is_date(id)).then(|| id.parse().ok())??;
    match puzzle {
        Puzzle::Classic { hand, target, .. } if puzzle == Puzzle::classic(hand, target) => {
            let target = if id.contains(':') { format!("={target}") } else { String::new() };
            let typed: TypedNumbers = format!("{hand}{target}{rest}").parse().ok()?;
            (*typed.numbers == *hand.numbers()).then_some(Ok(typed))
        }
        _ => Some(Err(LineError::OtherMode)),
    }
}

pub fn is_date(word: &str) -> bool {
    let parts: Vec<&str> = word.split(['-', '/', '.']).collect();
    parts.len() == 3 && parts.iter().any(|part| matches!(part.parse(), Ok(1900..=2199)))
}
