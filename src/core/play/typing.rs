//! Building a typed answer by clicks on cards and signs.

use serde::{Deserialize, Serialize};

use super::{CardFace, TableView};
use crate::math::{MAX_ANSWER_CHARS, Rank, narrow};

/// What a player does at a box whose text the game holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    /// All the text, as a keyboard has left it.
    Text(String),
    /// The dealt card at this place.
    Card(usize),
    /// Or a bracket.
    Sign(char),
    Erase,
    Check,
}

/// An answer that is being typed, for a look that can't call the functions below.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft(String);

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct DraftView {
    pub text: String,
    /// For each dealt card, whether the text holds it.
    pub used: Vec<bool>,
}

impl Draft {
    /// Gives the answer when it is to be checked.
    pub fn press(&mut self, key: Key, table: &TableView) -> Option<String> {
        let text = match key {
            Key::Check => return Some(self.0.clone()),
            Key::Text(text) => text,
            Key::Card(place) if uses(&self.0, &table.dealt, place) => return None,
            Key::Card(place) => add_card(&self.0, &table.dealt.get(place)?.text),
            Key::Sign(sign) => format!("{}{sign}", self.0),
            Key::Erase => erase(&self.0).into(),
        };
        // One character past the limit is enough for the verdict, and keeps the view small.
        self.0 = text.chars().take(MAX_ANSWER_CHARS + 1).collect();
        None
    }

    pub fn view(&self, table: &TableView) -> DraftView {
        let used = (0..table.dealt.len()).map(|place| uses(&self.0, &table.dealt, place));
        DraftView { text: self.0.clone(), used: used.collect() }
    }
}

/// Two cards never stand side by side, so a second click is a change of mind. After a result it begins the next step.
pub fn add_card(answer: &str, value: &str) -> String {
    match numbers(answer).last() {
        Some(&(_, true)) if without_last_card(answer).len() < answer.trim_end().len() => {
            format!("{}, {value}", answer.trim_end())
        }
        _ => format!("{}{value}", without_last_card(answer)),
    }
}

fn without_last_card(answer: &str) -> &str {
    answer.trim_end().trim_end_matches(|c| narrow(c).is_ascii_digit() || Rank::from_letter(narrow(c)).is_some())
}

/// Takes away the last card or sign.
pub fn erase(answer: &str) -> &str {
    let (answer, shorter) = (answer.trim_end(), without_last_card(answer));
    if shorter.len() < answer.len() { shorter } else { answer.strip_suffix(|_| true).unwrap_or_default() }
}

/// The numbers of an answer, each with whether it is stated as the result of a step.
fn numbers(answer: &str) -> Vec<(u32, bool)> {
    let (mut numbers, mut is_result, mut follows_digit) = (Vec::<(u32, bool)>::new(), false, false);
    for sign in answer.chars().map(narrow) {
        match (sign.to_digit(10), numbers.last_mut()) {
            (Some(digit), Some((number, _))) if follows_digit => {
                *number = number.saturating_mul(10).saturating_add(digit)
            }
            (digit, _) => numbers.extend(digit.or(Rank::from_letter(sign).map(Rank::get)).map(|it| (it, is_result))),
        }
        // A result may be a fraction, and ends at anything else.
        is_result = sign == '=' || (is_result && (!follows_digit || sign.is_ascii_digit() || sign == '/'));
        follows_digit = sign.is_ascii_digit();
    }
    numbers
}

/// Whether the answer holds this card. A step takes an earlier result before a card, and of equal cards the left one.
pub fn uses(answer: &str, cards: &[CardFace], index: usize) -> bool {
    let Some(card) = cards.get(index) else { return false };
    let equal_before = cards.iter().take(index).filter(|other| other.text == card.text).count();
    // Where J counts 10, it may be written either way.
    let is_equal = |number: u32| {
        card.text == number.to_string()
            || cards
                .iter()
                .any(|other| other.text == card.text && other.card.is_some_and(|(rank, _)| rank.get() == number))
    };
    let (mut results, mut taken) = (Vec::new(), 0);
    for (number, is_result) in numbers(answer) {
        match results.iter().position(|&result| result == number) {
            _ if is_result => results.push(number),
            Some(place) => _ = results.swap_remove(place),
            None => taken += usize::from(is_equal(number)),
        }
    }
    taken > equal_before
}
