//! How the cells of a row, or the values of a JSON object, make one hand.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::listed::read_hand;
use super::reading::{ReadHand, Role, Size};
use super::{Holds, LineError, Notice};
use math24_core::math::{Hand, HandTextError, Target, TypedNumbers, as_it_looks, hand_words, read_card, read_target};

/// A longer text under an unknown name is neither a hand nor a target.
pub const MAX_UNKNOWN_BYTES: usize = 200;

/// What one line says.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub hand: ReadHand,
    pub answer: Option<Cow<'a, str>>,
    /// An answer key may give several.
    pub other_answers: Vec<String>,
    /// As it was written, since a number may have more digits than any type holds.
    pub id: Option<Box<RawValue>>,
    /// Each with its number, if it could be a target.
    pub passed_over: Vec<(Notice, Option<Target>)>,
}

impl From<ReadHand> for Record<'_> {
    fn from(hand: ReadHand) -> Self {
        Record { hand, answer: None, other_answers: Vec::new(), id: None, passed_over: Vec::new() }
    }
}

/// Where the comma is the decimal sign, a spreadsheet writes `8,0` in a cell.
fn without_decimal_comma(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_suffix(",0").or_else(|| cell.strip_suffix(",00")).unwrap_or(cell)
}

/// The one card in a cell, or none if the cell is empty.
pub fn read_card_cell(cell: &str) -> Result<Option<u32>, HandTextError> {
    let cell = as_it_looks(without_decimal_comma(cell));
    let mut words = hand_words(&cell);
    words.next().map(|word| read_card(if words.next().is_none() { word } else { &cell })).transpose()
}

/// Cards that come one by one, from columns or from a JSON list.
pub fn read_card_cells(cells: impl Iterator<Item = Result<Option<u32>, HandTextError>>) -> ReadHand {
    let (mut typed, mut count) = (TypedNumbers { numbers: Default::default(), target: None }, 0);
    for (at, cell) in cells.enumerate() {
        match cell? {
            Some(_) if at > count => return Err(LineError::EmptyCell),
            Some(number) => (_, count) = (typed.numbers.try_push(number), count + 1),
            None => {}
        }
    }
    let fits = count >= Hand::MIN_SIZE && count == typed.numbers.len();
    if fits { Ok(typed) } else { Err(HandTextError::CheckedSize(count).into()) }
}

/// A value under a name that means nothing to us, which could be a target or a hand.
struct Unknown<'a> {
    name: &'a str,
    hand: Option<TypedNumbers>,
    number: Option<Target>,
    /// How many single cards stand side by side, up to this one.
    run: usize,
}

/// Gathers one row or JSON object.
///
/// Several fields may claim to be the hand, as when `input` holds a prompt and `nums` its numbers.
/// Those that are no hand are passed over, and the rest must agree.
#[derive(Default)]
pub struct Fields<'a> {
    size: Size,
    hand: Option<ReadHand>,
    /// `3388` under "Hand" is four cards, unless other fields hold the cards: then it numbers the row.
    digits: Option<ReadHand>,
    cards: Vec<(&'a str, Result<Option<u32>, HandTextError>)>,
    target: Option<Target>,
    has_target_field: bool,
    fault: Option<LineError>,
    unknown: Vec<Unknown<'a>>,
    run: usize,
}

impl<'a> Fields<'a> {
    pub fn new(size: Size) -> Fields<'a> {
        Fields { size, ..Fields::default() }
    }

    pub fn add_text(&mut self, name: &'a str, role: Role, text: &str) {
        let run = std::mem::take(&mut self.run);
        self.has_target_field |= role == Role::Target;
        match role {
            Role::Hand if text.trim().bytes().all(|byte| byte.is_ascii_digit()) => {
                self.digits = self.digits.take().filter(Result::is_ok).or(Some(self.size.check(read_hand(text))));
            }
            Role::Hand => self.add_hand(read_hand(text)),
            Role::Card => self.cards.push((name, read_card_cell(text))),
            Role::Target if text.trim().is_empty() => {}
            Role::Target => self.add_target(read_target(without_decimal_comma(text)).map_err(LineError::from)),
            Role::Unnamed | Role::Other if text.len() <= MAX_UNKNOWN_BYTES => {
                self.run = if matches!(read_card_cell(text), Ok(Some(_))) { run + 1 } else { 0 };
                let number = read_target(without_decimal_comma(text)).ok();
                self.unknown.push(Unknown { name, hand: read_hand(text).ok(), number, run: self.run });
            }
            _ => {}
        }
    }

    pub fn add_list(&mut self, name: &'a str, role: Role, read: ReadHand) {
        match role {
            Role::Hand => self.add_hand(read),
            Role::Unnamed | Role::Other => self.unknown.push(Unknown { name, hand: read.ok(), number: None, run: 0 }),
            _ => self.add_text(name, role, "[…]"),
        }
    }

    /// Where no name says which field is the hand, takes the only one at the top level that holds one.
    pub fn guess_hand(&mut self) {
        if self.hand.is_some() || self.digits.is_some() || !self.cards.is_empty() {
            return;
        }
        let held = self.unknown.iter().filter(|field| field.number.is_none() && !field.name.contains('.'));
        if let [hand] = &Vec::from_iter(held.filter_map(|field| self.size.check(Ok(field.hand.clone()?)).ok()))[..] {
            self.add_hand(Ok(hand.clone()));
        }
    }

    fn add_hand(&mut self, read: ReadHand) {
        let read = self.size.check(read);
        if let Ok(TypedNumbers { target: Some(target), .. }) = read {
            self.add_target(Ok(target));
        }
        match (&self.hand, &read) {
            (Some(Ok(first)), Ok(second)) if sorted(first) != sorted(second) => self.fault = Some(LineError::TwoHands),
            (None, _) | (Some(Err(_)), Ok(_)) => self.hand = Some(read),
            _ => {}
        }
    }

    fn add_target(&mut self, read: Result<Target, LineError>) {
        self.has_target_field = true;
        match (self.target, read) {
            (Some(first), Ok(second)) if first != second => self.fault = Some(LineError::TwoTargets(first, second)),
            (_, Ok(target)) => self.target = Some(target),
            (_, Err(error)) => self.fault = Some(error),
        }
    }

    /// `notice` words the notice for a name that is passed over.
    pub fn finish<'r>(mut self, notice: fn(String, Holds) -> Notice) -> Record<'r> {
        if let Some(&(name, _)) = self.cards.first() {
            let read = read_card_cells(self.cards.iter().map(|(_, card)| card.clone()));
            // Beside a field for the whole hand, an `a` and a `b` are something else.
            if self.hand.is_some() && self.cards.iter().filter(|(_, card)| *card != Ok(None)).count() < 4 {
                let number = self.cards[0].1.clone().ok().flatten().and_then(|card| Target::new(card.into()).ok());
                self.unknown.push(Unknown { name, hand: None, number, run: 0 });
            } else {
                self.digits = None;
                self.add_hand(read);
            }
        }
        let read = match (self.hand, self.digits) {
            (Some(Err(_)), Some(Ok(typed))) => Ok(typed),
            (hand, digits) => hand.or(digits).unwrap_or(Err(LineError::NoHand)),
        };
        let size = read.as_ref().map_or(usize::MAX, |typed| typed.numbers.len());
        let is_same = |hand: &TypedNumbers| read.as_ref().is_ok_and(|read| sorted(read) == sorted(hand));
        let is_another = |hand: &TypedNumbers| !is_same(hand) || hand.target.is_some_and(|t| Some(t) != self.target);
        let holds = |unknown: &Unknown<'_>| match &unknown.hand {
            _ if unknown.number.is_some() && !self.has_target_field => Some(Holds::Targets),
            Some(hand) if hand.numbers.len() >= size.min(3) && is_another(hand) => Some(Holds::Hands),
            _ => (unknown.run == size.max(4)).then_some(Holds::Hands),
        };
        let named = |field: &Unknown<'_>| Some((notice(field.name.trim().into(), holds(field)?), field.number));
        let passed_over = self.unknown.iter().filter_map(named).collect();
        let hand = read.and_then(|typed| self.fault.map_or(Ok(TypedNumbers { target: self.target, ..typed }), Err));
        Record { passed_over, ..hand.into() }
    }
}

fn sorted(typed: &TypedNumbers) -> Vec<u32> {
    let mut numbers = typed.numbers.to_vec();
    numbers.sort_unstable();
    numbers
}
