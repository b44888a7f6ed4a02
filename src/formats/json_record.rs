//! Reads one JSON object of a hand file or an answer file, without building a tree of it.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{Fields, MAX_UNKNOWN_BYTES, Record, read_card_cell, read_card_cells};
use super::plain_line::{is_object, read_plain_line};
use super::reading::{ReadHand, Reading, Role, Size};
use super::{LineError, Notice};

/// How far into nested objects we look for what is passed over. A key that the user names may lie deeper.
const NOTICED_DEPTH: usize = 3;

/// An object, a list that starts with a hand, or a hand by itself.
pub fn read_item<'a>(line: &'a str, reading: &Reading) -> Record<'a> {
    if is_object(line) {
        return read_record(line, reading);
    }
    let plain = read_plain_line(line, reading.size);
    match line.trim_start().strip_prefix('[').map(str::trim_start).filter(|_| plain.is_err()) {
        Some(rest) if rest.starts_with('[') => read_record(line, reading),
        Some(rest) if rest.starts_with('"') && read_record(line, reading).hand.is_ok() => read_record(line, reading),
        _ => plain.into(),
    }
}

pub fn read_record<'a>(line: &'a str, reading: &Reading) -> Record<'a> {
    read_strictly(line, reading).unwrap_or_else(|error| match read_strictly(&as_strict_json(line), reading) {
        Ok(mended) => Record { answer: mended.answer.map(|answer| answer.into_owned().into()), ..mended },
        Err(_) if error.is_data() => Err(LineError::NotAnObject).into(),
        Err(_) => Err(LineError::Json { column: error.column().max(1) }).into(),
    })
}

fn read_strictly<'a>(line: &'a str, reading: &Reading) -> serde_json::Result<Record<'a>> {
    let is_pair = line.trim_start().starts_with('[');
    let mut members = if is_pair { numbered(line, "#", 1)? } else { members(line)? };
    let top_level = members.len();
    add_nested(&mut members, reading)?;
    let (mut fields, mut answer, mut id) = (Fields::new(reading.size), None, None);
    for (at, (name, value)) in members.iter().enumerate() {
        let json = value.get();
        let role = match (at >= top_level).then(|| name.rsplit_once('.')).flatten() {
            Some((_, last)) if Role::of(last) == Role::Index => reading.named_role(name).unwrap_or(Role::Index),
            Some(_) => reading.named_role(name).unwrap_or(Role::Other),
            None if is_pair && at == 0 => Role::Hand,
            None if is_pair && reading.size == Size::Answered && answer.is_none() && json.parse::<f64>().is_err() => {
                Role::Answer
            }
            None => reading.role(name),
        };
        if name == "id" {
            id = Some((*value).to_owned());
        }
        match role {
            Role::Answer if answer.is_some() && !name.eq_ignore_ascii_case("answer") => {}
            Role::Answer if json.starts_with('[') => {
                answer = serde_json::from_str::<Vec<String>>(json).ok().map(|steps| steps.join("\n").into());
            }
            // A generation that failed is an empty answer.
            Role::Answer => answer = (json == "null" || json.starts_with('"')).then(|| text(json)).transpose()?,
            Role::Other if json.len() > MAX_UNKNOWN_BYTES => {}
            Role::Other if json.starts_with('[') && !json.contains([',', '"']) => {
                fields.add_text(name, role, &json[1..json.len() - 1]);
            }
            _ if json.starts_with('[') => fields.add_list(name, role, read_list(json)?),
            _ => fields.add_text(name, role, &text(json)?),
        }
    }
    if reading.keys.cards.is_none() {
        fields.guess_hand();
    }
    let record = fields.finish(Notice::Key);
    let missing = reading.missing(members.iter().map(|(name, _)| &**name));
    Ok(Record { hand: missing.map_or(record.hand, |key| Err(LineError::NoKey(key))), answer, id, ..record })
}

type Members<'a> = Vec<(Cow<'a, str>, &'a RawValue)>;

/// Adds what is inside objects, as `metadata.numbers`, and inside lists that a key leads into, as `messages.1`.
fn add_nested(all: &mut Members<'_>, reading: &Reading) -> serde_json::Result<()> {
    let mut at = 0;
    while let Some((name, value)) = all.get(at) {
        let is_on_path = reading.named().any(|key| key.contains(&format!("{name}.")));
        let is_wanted = name.len() <= MAX_UNKNOWN_BYTES && (is_on_path || name.matches('.').count() < NOTICED_DEPTH);
        let inner = match value.get() {
            json if json.starts_with('[') && is_on_path => numbered(json, "", 0)?,
            json if json.starts_with('{') && is_wanted => members(json)?,
            _ => Vec::new(),
        };
        let inner = Vec::from_iter(inner.into_iter().map(|(key, value)| (format!("{name}.{key}").into(), value)));
        all.extend(inner);
        at += 1;
    }
    Ok(())
}

/// A list's items, named by their places.
fn numbered<'a>(json: &'a str, prefix: &str, first: usize) -> serde_json::Result<Members<'a>> {
    let items: Vec<&RawValue> = serde_json::from_str(json)?;
    Ok((first..).map(|place| format!("{prefix}{place}").into()).zip(items).collect())
}

fn read_list(json: &str) -> serde_json::Result<ReadHand> {
    // Nearly every list is a few plain numbers, which need no second parse.
    let numbers = json[1..json.len() - 1].split(',').map(|item| item.trim_ascii().parse::<u16>());
    if numbers.clone().all(|number| number.is_ok()) {
        return Ok(read_card_cells(numbers.map(|number| Ok(number.ok().map(u32::from)))));
    }
    let items: Vec<&RawValue> = serde_json::from_str(json)?;
    let card = |item: &str| read_card_cell(&text(item).ok().filter(|_| item != "null").unwrap_or(item.into()));
    Ok(read_card_cells(items.iter().map(|item| card(item.get()))))
}

/// A JSON string, borrowed where it has no escapes.
#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// A value as a cell would show it.
fn text(json: &str) -> serde_json::Result<Cow<'_, str>> {
    Ok(match json.as_bytes() {
        [b'"', ..] if !json.contains('\\') => json[1..json.len() - 1].into(),
        [b'"', ..] => serde_json::from_str::<Text<'_>>(json)?.0,
        [b'{', ..] => "{…}".into(),
        [b'[', ..] => "[…]".into(),
        b"null" => "".into(),
        digits if digits.iter().all(u8::is_ascii_digit) => json.into(),
        _ => json.parse::<f64>().map_or(json.into(), |number| number.to_string().into()),
    })
}

/// An object's members in their order. A map would keep only the last of two that contradict each other.
pub fn members(json: &str) -> serde_json::Result<Members<'_>> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Members<'de>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Members<'de>, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).map(|entry| entry.map(|(Text(k), v)| (k, v))).collect()
        }
    }
    let mut reader = serde_json::Deserializer::from_str(json);
    reader.deserialize_map(InOrder).and_then(|members| reader.end().map(|()| members))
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
