//! Takes the answer out of what a language model wrote.
//!
//! The choice looks only at the form of the text, never at the hand, so it can't favour a right answer.

use std::borrow::Cow;

use super::latex::{group, without_latex};
use crate::math::Expr;
use crate::words::spellings;

/// Narrows the reply to its last `<answer>` tag, and then to what follows the last `Answer:`, where it has them.
pub fn extract_answer(reply: &str) -> Cow<'_, str> {
    let part = tagged(reply).unwrap_or(reply);
    match after_label(part) {
        Some(rest) => first_expression(rest, first_line(rest)),
        None => first_expression(part, None),
    }
}

/// Reads the whole part if that is an expression, else its last `\boxed{…}`, else its first line.
fn first_expression<'a>(part: &'a str, first_line: Option<&'a str>) -> Cow<'a, str> {
    let whole = plain(part);
    let mut narrower = [last_boxed(part), first_line].into_iter().flatten().map(plain).peekable();
    let Some(fallback) = narrower.peek().cloned() else { return whole };
    [whole].into_iter().chain(narrower).find(|text| is_operation(text)).unwrap_or(fallback)
}

fn is_operation(text: &str) -> bool {
    matches!(text.parse(), Ok(Expr::Operation(_)))
}

/// Where each of these tags starts, from the last to the first, in either case.
fn tags<'a>(text: &'a str, tag: &'a str) -> impl Iterator<Item = usize> {
    let is_tag = |&at: &usize| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag));
    memchr::memrchr_iter(b'<', text.as_bytes()).filter(is_tag)
}

fn tagged(reply: &str) -> Option<&str> {
    let after_opening = |text| tags(text, "<answer>").next().map(|at| &text[at + "<answer>".len()..]);
    let rest = after_opening(reply)?;
    if let Some(end) = tags(rest, "</answer>").last() {
        return Some(&rest[..end]);
    }
    // Generation often stops at the closing tag, but an open tag may also be a mere mention of it.
    let closed = tags(reply, "</answer>").next().and_then(|end| after_opening(&reply[..end]));
    closed.filter(|_| !is_operation(&plain(rest))).or(Some(rest))
}

/// What follows the last `Answer:` or `**Answer**:`, in any language.
/// A lower-case `answer:` counts only without those, as it may be prose: "to verify the answer: …".
fn after_label(reply: &str) -> Option<&str> {
    let after = |labels: &[&str]| {
        reply.rmatch_indices([':', '：']).find_map(|(at, colon)| {
            let before = reply[..at].trim_end_matches('*');
            labels.iter().any(|label| before.ends_with(label)).then(|| &reply[at + colon.len()..])
        })
    };
    after(spellings!("reply-label")).or_else(|| after(&["answer"]))
}

fn last_boxed(part: &str) -> Option<&str> {
    let mut commands = memchr::memrchr_iter(b'\\', part.as_bytes());
    let rest = commands.find_map(|at| part[at..].strip_prefix("\\boxed"))?;
    group(rest.trim_start()).map(|(inside, _)| inside)
}

/// The first line with a number in it, if there are other lines.
fn first_line(part: &str) -> Option<&str> {
    part.contains('\n').then(|| part.lines().find(|line| line.chars().any(char::is_numeric))).flatten()
}

fn plain(text: &str) -> Cow<'_, str> {
    match without_latex(without_markdown(text)) {
        Cow::Borrowed(text) => Cow::Borrowed(text),
        Cow::Owned(text) if without_markdown(&text).len() == text.len() => Cow::Owned(text),
        Cow::Owned(text) => Cow::Owned(without_markdown(&text).to_owned()),
    }
}

/// Drops bold marks, code marks and a full stop from the ends. A `**` between numbers stays, and is refused.
fn without_markdown(mut text: &str) -> &str {
    if let Some((language, code)) = text.trim_start().strip_prefix("```").and_then(|rest| rest.split_once('\n'))
        && language.trim().bytes().all(|byte| byte.is_ascii_lowercase())
    {
        text = code;
    }
    loop {
        let shorter = text.trim_matches(|c: char| c == '`' || c.is_whitespace()).trim_end_matches(['.', '。']);
        let shorter = shorter.strip_prefix("**").or(shorter.strip_suffix("**")).unwrap_or(shorter);
        if shorter.len() == text.len() {
            return text;
        }
        text = shorter;
    }
}
