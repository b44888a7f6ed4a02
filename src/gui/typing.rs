//! Building an answer by clicks, for `ui/components/answer.slint`.

use std::rc::Rc;

use slint::{Model, ModelRc};

use super::App;
use super::view::{CardFace, Typing};
use crate::math::{Rank, narrow};

pub fn connect(app: &Rc<App>) {
    let typing = app.view::<Typing>();
    // Two cards never stand side by side, so a second click is a change of mind.
    typing.on_add_card(|answer, value| slint::format!("{}{value}", without_last_card(&answer)));
    typing.on_erase(|answer| erase(&answer).into());
    typing.on_uses(|answer, cards, index| uses(&answer, &cards, index as usize));
}

fn without_last_card(answer: &str) -> &str {
    answer.trim_end().trim_end_matches(|c| narrow(c).is_ascii_digit() || Rank::from_letter(narrow(c)).is_some())
}

/// Takes away the last card or sign.
fn erase(answer: &str) -> &str {
    let (answer, shorter) = (answer.trim_end(), without_last_card(answer));
    if shorter.len() < answer.len() { shorter } else { answer.strip_suffix(|_| true).unwrap_or_default() }
}

/// Whether the answer holds this card. Of equal cards, those on the left are used first.
fn uses(answer: &str, cards: &ModelRc<CardFace>, index: usize) -> bool {
    let Some(card) = cards.row_data(index) else { return false };
    let equal_before = cards.iter().take(index).filter(|other| other.text == card.text).count();
    let spelt = |c| Rank::from_letter(c).map_or(c.to_string(), |rank| format!(" {rank} "));
    let answer: String = answer.chars().map(narrow).take_while(|&c| c != '=').map(spelt).collect();
    answer.split(|c: char| !c.is_ascii_digit()).filter(|&number| card.text == number).count() > equal_before
}
