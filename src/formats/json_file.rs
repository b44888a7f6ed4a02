//! A file that is JSON as a whole: a list of hands, an object around one, or records spread over several lines.

use encoding_rs::UTF_8;
use serde_json::value::RawValue;

use super::answer_key::is_answer;
use super::input::{Input, MAX_LINE_BYTES, detect_encoding};
use super::json_record::{members, read_item};
use super::lines::{Line, Lines};
use super::listed::read_hand;
use super::reading::{Reading, Role, Size};
use super::title::stated_target;
use super::{FileError, LineError};

/// Tells such a file from one whose first line stands alone, as a record, `["8", "9", "J", "5"]` or `[Week 3]` does.
pub fn is_whole_json(head: &[u8], reading: &Reading) -> bool {
    let head = String::from_utf8_lossy(head);
    let (head, line) = (head.trim_start(), head.trim_start().lines().next().unwrap_or_default().trim_end());
    let Some(rest) = head.strip_prefix('[').map(str::trim_start) else {
        let goes_on = line.ends_with(['{', '[']) || line.ends_with(',') && !line.ends_with("},");
        let is_long_list = line.len() > MAX_LINE_BYTES && !line.ends_with('}');
        return head.starts_with('{') && (goes_on || is_long_list || wrapped_list(line, reading).is_some());
    };
    let first_text = rest.strip_prefix('"').and_then(|text| text.split('"').next());
    let is_list = rest.starts_with(['[', '{', ']'])
        || first_text.is_some_and(|text| text.contains([' ', ',']) || !text.is_ascii() || read_hand(text).is_ok());
    let is_pair = line.len() < 1000 && matches!(items(line)[..], [hand, answer] if is_pair(hand, answer));
    is_list && !is_pair
}

fn is_pair(hand: &str, answer: &str) -> bool {
    !hand.starts_with('{') && !is_answer(hand) && !answer.starts_with('{') && is_answer(answer)
}

fn items(json: &str) -> Vec<&str> {
    serde_json::from_str::<Vec<&RawValue>>(json).unwrap_or_default().into_iter().map(RawValue::get).collect()
}

/// The one list of hands in an object that is no hand itself, and what stands beside it that may give their target.
fn wrapped_list<'a>(json: &'a str, reading: &Reading) -> Option<(Vec<&'a str>, Vec<String>)> {
    let members = members(json).ok()?;
    let any_size = Reading { size: Size::Answered, keys: reading.keys.clone(), ..Reading::default() };
    let is_hand = |json: &&str| read_item(json, &any_size).hand.is_ok();
    let lists = members.iter().map(|(_, value)| items(value.get())).filter(|list| list.iter().take(9).any(is_hand));
    let [list] = <[_; 1]>::try_from(Vec::from_iter(lists)).ok().filter(|_| !is_hand(&json))?;
    let titles = members.iter().filter_map(|(name, value)| match reading.role(name) {
        Role::Target if value.get() != "null" => Some(format!("target: {value}")),
        _ => Some(value.get()).filter(|text| text.starts_with('"') && stated_target(text).is_some()).map(String::from),
    });
    Some((list, titles.collect()))
}

/// Each item as one line, with the number of the line where it starts.
pub fn json_items(mut input: Input, reading: &Reading) -> Result<Lines, FileError> {
    let bytes = input.read_whole()?.ok_or(FileError::ArrayTooLarge)?;
    let encoding = input.encoding.unwrap_or_else(|| detect_encoding(&bytes));
    let text = encoding.decode_without_bom_handling(&bytes).0.into_owned();
    drop(bytes);
    let values = serde_json::Deserializer::from_str(&text).into_iter().map(|value| value.map(RawValue::get));
    let values: Vec<&str> =
        values.collect::<Result<_, _>>().map_err(|error| FileError::BrokenArray { line: error.line() as u64 })?;
    let (list, titles) = match values[..] {
        [list] if list.starts_with('[') => (items(list), Vec::new()),
        [object] => wrapped_list(object, reading).unwrap_or((values, Vec::new())),
        _ => (values, Vec::new()),
    };
    let span = |item: &str| (item.as_ptr().addr() - text.as_ptr().addr(), item.len());
    let (spans, mut number, mut counted) = (Vec::from_iter(list.into_iter().map(span)), 1, 0);
    let items = spans.into_iter().map(move |(start, length)| {
        number += text[std::mem::replace(&mut counted, start)..start].matches('\n').count() as u64;
        let too_long = length > MAX_LINE_BYTES;
        let item = if too_long { "…" } else { &text[start..start + length] };
        let suspect = (encoding != UTF_8 && !item.is_ascii()).then(|| LineError::Encoding(encoding.name()));
        Line { number, text: Vec::from_iter(item.lines().map(str::trim)).join(" "), too_long, suspect }
    });
    Ok(Lines::of(titles.into_iter().map(|text| Line { number: 1, text, ..Line::default() }).chain(items)))
}
