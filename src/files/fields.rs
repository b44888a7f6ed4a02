//! What a column or a JSON key stands for, and how a record's fields make one hand.

use std::str::FromStr;

use arrayvec::ArrayString;

use super::LineError;
use crate::math::{Hand, HandTextError, Target, TypedHand, as_it_looks, hand_words, narrow, read_card, read_target};

/// How many numbers a file's hands must have. Without it, a line that lost a card would pass as a smaller hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Exactly(usize),
    Any,
}

#[derive(Debug, thiserror::Error)]
#[error("expected a number from 2 to 6, or \"any\"")]
pub struct SizeError;

impl Size {
    pub const CARDS: Size = Size::Exactly(4);

    pub(super) fn check(self, read: Result<TypedHand, LineError>) -> Result<TypedHand, LineError> {
        let Size::Exactly(expected) = self else { return read };
        let found = match &read {
            Ok(typed) => typed.hand.numbers().len(),
            Err(LineError::Hand(HandTextError::Size(found))) => *found,
            Err(_) => return read,
        };
        if found == expected { read } else { Err(LineError::WrongSize { expected, found }) }
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        match text.parse() {
            Ok(size @ Hand::MIN_SIZE..=Hand::MAX_SIZE) => Ok(Size::Exactly(size)),
            _ if text == "any" => Ok(Size::Any),
            _ => Err(SizeError),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Hand,
    Card,
    Target,
    /// The row's own number, which must never be taken for a card.
    Index,
    Unnamed,
    Other,
}

impl Role {
    /// Case, spaces and punctuation don't matter: `Card 1`, `card_1` and `CARD#1` are one name.
    /// Nor does a remark in brackets, as in `Target (1-100)`.
    pub fn of(name: &str) -> Role {
        // JSON asks this on every line, nearly always of these two.
        match name {
            "cards" => return Role::Hand,
            "target" => return Role::Target,
            _ => {}
        }
        let mut key = ArrayString::<24>::new();
        for letter in name.chars().map(narrow).take_while(|&c| c != '(').filter(|c| c.is_alphanumeric()) {
            if key.try_push(letter.to_ascii_lowercase()).is_err() {
                return Role::Other;
            }
        }
        match key.as_str() {
            "" if name.trim() == "#" => Role::Index,
            "" => Role::Unnamed,
            "puzzle" | "puzzles" | "hand" | "hands" | "cards" | "nums" | "numbers" | "input" => Role::Hand,
            "题目" | "題目" | "手牌" | "牌" | "牌面" | "数字" | "數字" => Role::Hand,
            "target" | "targets" | "targetnumber" | "targetvalue" | "targetsum" | "goal" | "make" => Role::Target,
            "目标" | "目标数" | "目标值" | "目标数字" | "目标点数" | "目标结果" | "凑成" => {
                Role::Target
            }
            "目標" | "目標數" | "目標值" => Role::Target,
            "no" | "nr" | "id" | "idx" | "index" | "row" | "line" | "round" | "unnamed0" => Role::Index,
            "序号" | "编号" | "题号" | "学号" | "序號" | "編號" | "題號" | "學號" => Role::Index,
            "a" | "b" | "c" | "d" | "e" | "f" => Role::Card,
            key if is_numbered_card(key) => Role::Card,
            _ => Role::Other,
        }
    }
}

fn is_numbered_card(key: &str) -> bool {
    let is_ordinal = |c: char| matches!(c, '0'..='6' | '一' | '二' | '三' | '四' | '五' | '六');
    key.split_once(is_ordinal).is_some_and(|parts| {
        matches!(parts, ("card" | "num" | "number" | "n" | "c" | "牌" | "数" | "数字", ""))
            || matches!(parts, ("第", "张" | "张牌" | "个数"))
    })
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
    match (words.next(), words.next()) {
        (None, _) => Ok(None),
        (Some(word), None) => read_card(word).map(Some),
        (Some(_), Some(_)) => read_card(&cell).map(Some),
    }
}

/// Cards that come one by one, from columns or from a JSON list.
#[derive(Default)]
pub struct CardList {
    numbers: [u32; Hand::MAX_SIZE],
    count: usize,
    after_gap: bool,
    fault: Option<LineError>,
}

impl CardList {
    pub fn add(&mut self, card: Result<Option<u32>, HandTextError>) {
        match card {
            Ok(None) => self.after_gap = true,
            Ok(Some(_)) if self.after_gap => _ = self.fault.get_or_insert(LineError::EmptyCell),
            Ok(Some(number)) => {
                if let Some(slot) = self.numbers.get_mut(self.count) {
                    *slot = number;
                }
                self.count += 1;
            }
            Err(error) => _ = self.fault.get_or_insert(error.into()),
        }
    }

    pub fn finish(self) -> Result<TypedHand, LineError> {
        let hand = self.numbers.get(..self.count).and_then(|numbers| Hand::new(numbers).ok());
        match (self.fault, hand) {
            (Some(fault), _) => Err(fault),
            (None, Some(hand)) => Ok(TypedHand { hand, target: None }),
            (None, None) => Err(HandTextError::Size(self.count).into()),
        }
    }
}

/// Gathers one row or JSON object.
///
/// Several fields may claim to be the hand, as when `input` holds a prompt and `nums` its numbers.
/// Those that are no hand are passed over, and the rest must agree.
pub struct Fields {
    size: Size,
    hand: Option<Result<TypedHand, LineError>>,
    /// `3388` under "Hand" is four cards, unless other fields hold the cards: then it numbers the row.
    digits: Option<Result<TypedHand, LineError>>,
    cards: Option<CardList>,
    target: Option<Target>,
    fault: Option<LineError>,
}

impl Fields {
    pub fn new(size: Size) -> Fields {
        Fields { size, hand: None, digits: None, cards: None, target: None, fault: None }
    }

    pub fn add_text(&mut self, role: Role, text: &str) {
        match role {
            Role::Hand => {
                let read = text.parse::<TypedHand>().map_err(LineError::from);
                if text.trim().bytes().all(|byte| byte.is_ascii_digit()) {
                    self.digits = self.digits.take().filter(Result::is_ok).or(Some(self.size.check(read)));
                } else {
                    self.add_hand(read);
                }
            }
            Role::Card => self.cards.get_or_insert_default().add(read_card_cell(text)),
            Role::Target if text.trim().is_empty() => {}
            Role::Target => self.add_target(read_target(without_decimal_comma(text)).map_err(LineError::from)),
            Role::Index | Role::Unnamed | Role::Other => {}
        }
    }

    pub fn add_hand(&mut self, read: Result<TypedHand, LineError>) {
        let read = self.size.check(read);
        if let Ok(TypedHand { target: Some(target), .. }) = read {
            self.add_target(Ok(target));
        }
        match (&self.hand, &read) {
            (Some(Ok(first)), Ok(second)) if first.hand.sorted() != second.hand.sorted() => {
                self.fault = Some(LineError::TwoHands);
            }
            (None, _) | (Some(Err(_)), Ok(_)) => self.hand = Some(read),
            _ => {}
        }
    }

    pub fn add_target(&mut self, read: Result<Target, LineError>) {
        match (self.target, read) {
            (Some(first), Ok(second)) if first != second => self.fault = Some(LineError::TwoTargets(first, second)),
            (_, Ok(target)) => self.target = Some(target),
            (_, Err(error)) => self.fault = Some(error),
        }
    }

    pub fn finish(mut self) -> Result<TypedHand, LineError> {
        if let Some(cards) = self.cards.take() {
            let read = cards.finish();
            // Beside a field for the whole hand, an `a` and a `b` are something else.
            let is_few = read.as_ref().is_ok_and(|typed| typed.hand.numbers().len() < 4);
            if !(is_few && self.hand.is_some()) {
                self.digits = None;
                self.add_hand(read);
            }
        }
        let read = match (self.hand, self.digits) {
            (Some(Err(_)), Some(Ok(typed))) => Ok(typed),
            (hand, digits) => hand.or(digits).unwrap_or(Err(LineError::NoHand)),
        };
        let hand = read?.hand;
        self.fault.map_or(Ok(TypedHand { hand, target: self.target }), Err)
    }
}
