//! Takes the final answer out of what a language model wrote.
//!
//! The choice looks only at the form of the text, never at the hand or at a value, so it can't favour a right answer.

use std::borrow::Cow;

use super::reply_line::{before_words, is_answer, is_arithmetic, longest_expression, plain};
use super::reply_marks::{
    after_label, after_last_tag, after_phrases, json_texts, last_block, last_boxed, tags, without_end_tokens,
};
use crate::i18n::spellings;

/// The one text that is to be judged; empty if the reply has no final answer.
pub fn extract_answer(reply: &str) -> Cow<'_, str> {
    let reply = without_end_tokens(reply);
    if let Some(part) = tagged(reply) {
        return final_answer(part).unwrap_or_else(|| plain(part));
    }
    let said = after_last_tag(reply, "</think>").filter(|said| !said.is_empty()).unwrap_or(reply);
    final_answer(said).unwrap_or_default()
}

fn tagged(reply: &str) -> Option<&str> {
    let rest = after_last_tag(reply, "<answer>")?;
    if let Some(end) = tags(rest, "</answer>").last() {
        return Some(&rest[..end]);
    }
    // Generation often stops at the closing tag, but an open tag may also be a mere mention of it.
    let closed = tags(reply, "</answer>").next().and_then(|end| after_last_tag(&reply[..end], "<answer>"));
    closed.filter(|_| !is_answer(&plain(rest))).or(Some(rest))
}

fn final_answer(part: &str) -> Option<Cow<'_, str>> {
    if let Some(whole) = as_answer(part) {
        return Some(whole);
    }
    let mut in_json = json_texts(part).map(|text| unlabelled(&text).into_owned());
    if let Some(text) = in_json.find(|text| computes(text)) {
        return Some(text.into());
    }
    let labelled = after_label(part, spellings!("reply-label"));
    let part = labelled.unwrap_or(part);
    let mut marked = after_phrases(part, spellings!("reply-phrase"));
    // Below `Answer:`, a lower-case one is prose: "to verify the answer: …".
    marked.extend(labelled.is_none().then(|| after_label(part, &["answer"])).flatten());
    marked.retain(|rest| starts_with_answer(rest));
    if marked.is_empty() && labelled.is_none() && boxed(part).is_none() {
        marked = after_phrases(part, spellings!("reply-weak-phrase"));
        marked.retain(|rest| starts_with_answer(rest));
    }
    let last_box = |text| last_boxed(text).map(plain);
    match marked.into_iter().min_by_key(|rest| rest.len()) {
        Some(rest) => after_mark(rest).or_else(|| {
            let below = rest.trim_start().split_once('\n').and_then(|(_, below)| closing(below));
            later_unless_shorter(first_line(rest), below)
        }),
        None if labelled.is_some() => {
            after_mark(part).or_else(|| first_line(part)).or_else(|| last_box(part)).or_else(|| Some(plain(part)))
        }
        None => boxed(part).or_else(|| closing(part)).or_else(|| last_box(part)),
    }
}

fn as_answer(text: &str) -> Option<Cow<'_, str>> {
    Some(plain(text)).filter(|text| is_answer(text))
}

fn computes(text: &str) -> bool {
    is_answer(text) || longest_expression(text) > 1
}

/// The last box, unless it is around the value alone, as in `… = \boxed{24}`.
fn boxed(part: &str) -> Option<Cow<'_, str>> {
    last_boxed(part).map(plain).filter(|text| computes(text))
}

/// All that follows a label, if that is an answer, or else its last box.
fn after_mark(rest: &str) -> Option<Cow<'_, str>> {
    as_answer(rest).or_else(|| boxed(rest))
}

/// Not so in "the answer is 24", or in "the answer is right because 6*4 = 24".
fn starts_with_answer(rest: &str) -> bool {
    let line = rest.lines().find(|line| has_content(line)).map(unlabelled);
    line.is_some_and(|line| is_answer(&line) || computes(before_words(&line)))
}

/// It is more than a fence, a rule or the brackets of displayed mathematics.
fn has_content(line: &str) -> bool {
    line.contains(char::is_alphanumeric) && line.trim().strip_prefix("```").is_none_or(|rest| rest.contains('`'))
}

/// The first line that has a number or says "No solution".
fn first_line(text: &str) -> Option<Cow<'_, str>> {
    let mut lines = text.lines().filter(|line| has_content(line)).peekable();
    let first = lines.peek().and_then(|line| as_answer(line));
    first.or_else(|| lines.find(|line| line.contains(char::is_numeric)).map(unlabelled))
}

/// The last code block or the last line, unless the reply breaks off while the model is thinking.
fn closing(part: &str) -> Option<Cow<'_, str>> {
    if after_last_tag(part, "<think>").is_some_and(|thought| tags(thought, "</think>").next().is_none()) {
        return None;
    }
    match last_block(part) {
        Some((code, after)) => later_unless_shorter(as_answer(code).or_else(|| last_line(code)), last_line(after)),
        None => last_line(part),
    }
}

fn last_line(text: &str) -> Option<Cow<'_, str>> {
    text.lines().rfind(|line| has_content(line)).map(unlabelled).filter(|line| is_answer(line) || is_arithmetic(line))
}

/// Drops a label of any kind from before the arithmetic: `expression: …`, `Therefore, …`.
fn unlabelled(line: &str) -> Cow<'_, str> {
    let is_label = |label: &str| label.contains(char::is_alphabetic) && longest_expression(label) < 2;
    let after = |marks: [char; 2]| line.split_once(marks).filter(|(label, _)| is_label(label)).map(|(_, rest)| rest);
    let mut readings = [Some(line), after([':', '：']), after([',', '，'])].into_iter().flatten().map(plain);
    readings.find(|text| is_answer(text) || is_arithmetic(text)).unwrap_or_else(|| plain(line))
}

/// A shorter expression below an answer checks it; any other takes its place.
fn later_unless_shorter<'a>(earlier: Option<Cow<'a, str>>, later: Option<Cow<'a, str>>) -> Option<Cow<'a, str>> {
    let length =
        |text: &Cow<'_, str>| if text.contains(char::is_numeric) { longest_expression(text) } else { usize::MAX };
    [earlier, later].into_iter().flatten().max_by_key(length)
}
