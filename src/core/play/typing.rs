//! Building a typed answer by clicks on cards and signs.

use super::CardFace;
use crate::math::{Rank, narrow};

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
