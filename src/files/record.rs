//! Reads one JSON object of a hand file or an answer file, without building a tree of it.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::LineError;
use super::fields::{CardList, Fields, Role, Size, read_card_cell};
use super::usual_record::read_usual_record;
use crate::math::{Hand, Target, TypedHand};

pub struct Record<'a> {
    pub hand: Result<TypedHand, LineError>,
    pub answer: Option<Cow<'a, str>>,
    /// As it was written, since a number may have more digits than any type holds.
    pub id: Option<Box<RawValue>>,
}

/// Whether a line means to be a JSON object. `{8, 9, 11, 5}` is a hand in brackets.
pub fn is_object(line: &str) -> bool {
    line.trim_start().strip_prefix('{').is_some_and(|rest| rest.contains(':'))
}

pub fn read_record(line: &str, size: Size) -> Result<Record<'_>, LineError> {
    match read_usual_record(line) {
        Some(record) => Ok(Record { hand: size.check(record.hand), ..record }),
        None => read_any_record(line, size).or_else(|error| {
            let strict = as_strict_json(line);
            let Record { hand, answer, id } = read_any_record(&strict, size).or(Err(error))?;
            Ok(Record { hand, answer: answer.map(|answer| answer.into_owned().into()), id })
        }),
    }
}

pub fn read_any_record(line: &str, size: Size) -> Result<Record<'_>, LineError> {
    let mut reader = serde_json::Deserializer::from_str(line);
    let record = reader.deserialize_map(RecordVisitor(size)).and_then(|record| reader.end().map(|()| record));
    record.map_err(|error| {
        if error.is_data() { LineError::NotAnObject } else { LineError::Json { column: error.column().max(1) } }
    })
}

/// Mends what Python's `json.dumps` writes and JSON forbids: `NaN` and `Infinity` become `{}`, which is no number,
/// and escaped surrogates, which may be halves of an emoji, become the replacement character.
fn as_strict_json(mut line: &str) -> String {
    let (mut strict, mut in_string) = (String::with_capacity(line.len()), false);
    while let Some(first) = line.chars().next() {
        let constant = || ["NaN", "Infinity", "-Infinity"].into_iter().find(|word| line.starts_with(word));
        let (length, mended) = match line.as_bytes() {
            [b'\\', b'u', b'd' | b'D', b'8' | b'9' | b'a'..=b'f' | b'A'..=b'F', b'0'..=b'f', b'0'..=b'f', ..] => {
                (6, Some("\u{FFFD}"))
            }
            [b'\\', b'\\' | b'"', ..] => (2, None),
            _ => constant().filter(|_| !in_string).map_or((first.len_utf8(), None), |word| (word.len(), Some("{}"))),
        };
        in_string ^= first == '"';
        let (piece, rest) = line.split_at(length);
        strict.push_str(mended.unwrap_or(piece));
        line = rest;
    }
    strict
}

/// A JSON value, in as much detail as a hand needs.
enum Field<'a> {
    Null,
    Text(Cow<'a, str>),
    Whole(u64),
    /// Any other number, or a value that can't be one, in a form to show.
    Shown(Cow<'static, str>),
    List(Result<TypedHand, LineError>),
}

impl Field<'_> {
    fn text(&self) -> Cow<'_, str> {
        match self {
            Field::Null => "".into(),
            Field::Text(text) | Field::Shown(text) => text.as_ref().into(),
            Field::Whole(number) => number.to_string().into(),
            Field::List(_) => "[…]".into(),
        }
    }
}

struct RecordVisitor(Size);

impl<'de> Visitor<'de> for RecordVisitor {
    type Value = Record<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Record<'de>, M::Error> {
        let mut fields = Fields::new(self.0);
        let (mut answer, mut id) = (None, None);
        while let Some(key) = map.next_key::<Field>()? {
            let key = key.text();
            if key.eq_ignore_ascii_case("answer") {
                answer = match map.next_value()? {
                    Field::Text(text) => Some(text),
                    // A generation that failed is an empty answer.
                    Field::Null => Some("".into()),
                    _ => None,
                };
            } else if key == "id" {
                id = Some(map.next_value()?);
            } else if let role @ (Role::Hand | Role::Card | Role::Target) = Role::of(&key) {
                match (role, map.next_value::<Field>()?) {
                    (Role::Hand, Field::List(hand)) => fields.add_hand(hand),
                    (Role::Target, Field::Whole(number)) => {
                        fields.add_target(Target::new(number.try_into().unwrap_or(i64::MAX)).map_err(LineError::from));
                    }
                    (role, field) => fields.add_text(role, &field.text()),
                }
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(Record { hand: fields.finish(), answer, id })
    }
}

struct FieldVisitor;

impl<'de> Deserialize<'de> for Field<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Field<'de>, D::Error> {
        deserializer.deserialize_any(FieldVisitor)
    }
}

impl<'de> Visitor<'de> for FieldVisitor {
    type Value = Field<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: Error>(self) -> Result<Field<'de>, E> {
        Ok(Field::Null)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Field<'de>, E> {
        Ok(Field::Shown(value.to_string().into()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Field<'de>, E> {
        Ok(Field::Whole(number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Field<'de>, E> {
        Ok(Field::Shown(number.to_string().into()))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Field<'de>, E> {
        Ok(Field::Shown(number.to_string().into()))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'de str) -> Result<Field<'de>, E> {
        Ok(Field::Text(text.into()))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Field<'de>, E> {
        Ok(Field::Text(text.to_owned().into()))
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut items: S) -> Result<Field<'de>, S::Error> {
        let mut cards = CardList::default();
        while let Some(item) = items.next_element()? {
            cards.add(match item {
                Field::Whole(number) if number <= Hand::MAX_NUMBER.into() => Ok(Some(number as u32)),
                Field::Null => read_card_cell("null"),
                other => read_card_cell(&other.text()),
            });
        }
        Ok(Field::List(cards.finish()))
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Field<'de>, M::Error> {
        IgnoredAny.visit_map(map).map(|_| Field::Shown("{…}".into()))
    }
}
