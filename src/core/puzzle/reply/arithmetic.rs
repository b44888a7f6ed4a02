//! Tells the arithmetic of a reply from its prose, and joins the steps that lead from one to the next.

use super::latex::BOX;
use crate::i18n::spellings;
use crate::math::{EQUALS, Expr, Op, Rank, as_it_looks, narrow, read_left, read_value};

fn is_sign(c: char) -> bool {
    c != '、' && Op::from_char(c).is_some() || c == '^'
}

/// How many bytes at the start of `rest` go on with the arithmetic in `before`. What the rules forbid, such as a power
/// or a function, is arithmetic too, so that the judge refuses it.
fn arithmetic(before: &str, rest: &str) -> Option<usize> {
    let first = rest.chars().next()?;
    let word = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
    let after = &rest[word.len().max(first.len_utf8())..];
    let is_in = match narrow(first) {
        _ if first.is_alphabetic() && first.len_utf8() > 1 || word.len() > 2 && !word.contains('x') => {
            let operation = spellings!("reply-operation").iter().find(|name| rest.starts_with(**name));
            let function = (!word.is_empty() && after.starts_with(['(', '{'])).then_some(word.len());
            return operation.map(|name| name.len()).filter(|_| !before.is_empty()).or(function);
        }
        'a' | 'A' if word.len() == 1 => !after.trim_start().starts_with(|c: char| c.is_alphabetic() && !is_sign(c)),
        'a'..='z' | 'A'..='Z' => {
            word.split(['x', 'X']).all(|card| card.len() < 2 && card.chars().all(|c| Rank::from_letter(c).is_some()))
        }
        '(' => return Some(read_left(rest).map_or(first.len_utf8(), |(_, after)| rest.len() - after.len())),
        '.' => after.starts_with(char::is_numeric) && before.ends_with(char::is_numeric),
        '!' => after.trim_start_matches(' ').starts_with(|c| is_sign(c) || c == ')' || c == '='),
        '\n' => !before.is_empty() && after.starts_with(['=', '＝', '+', '×', '÷']),
        BOX | ' ' | '\t' | '\u{A0}' | '\u{202F}' => true,
        other => other.is_numeric() || is_sign(other) || "=)[]{}【】%√\\".contains(other),
    };
    is_in.then_some(rest.len() - after.len())
}

/// The prose before the first expression, that expression with what it is said to equal, and the rest.
pub fn next_sum(text: &str) -> Option<(&str, &str, &str)> {
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let mut end = start;
        while let Some(length) = arithmetic(&text[start..end], &text[end..]) {
            end += length;
        }
        let sum = trimmed(&text[start..end]);
        if sum.contains(is_sign) && operands(sum).len() > 1 {
            let at = start + text[start..end].find(sum)?;
            return Some((&text[..at], sum, &text[at + sum.len()..]));
        }
        let word = text[start..].bytes().take_while(u8::is_ascii_alphabetic).count();
        start = end.max(start + word.max(first.len_utf8()));
    }
    None
}

/// Without a name before it, as in `24 = …`, and without the start of a remark after it.
fn trimmed(run: &str) -> &str {
    let run = run.split_once(EQUALS).filter(|(name, _)| !name.contains(is_sign)).map_or(run, |(_, sum)| sum);
    let run =
        run.trim_start_matches([' ', '*', ')', '）']).trim_end_matches([' ', '*', '(', '（', '[', '-', '–', '\\']);
    let remark = run.rsplit_once(EQUALS).and_then(|(_, claim)| read_value(claim.trim_start()).next());
    let is_remark = |rest: &&str| rest.trim_start().starts_with(['(', '（', ')', '）']) && !rest.contains(is_sign);
    let remark = remark.map(|(_, rest)| rest).filter(|rest| is_remark(rest) && read_left(rest).is_none());
    &run[..run.len() - remark.map_or(0, str::len)]
}

/// The numbers and cards as they are written, but `3` for `3.0`.
fn numbers(text: &str) -> Vec<String> {
    let text = as_it_looks(text);
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' || is_sign(c));
    words.filter(|word| !word.is_empty()).map(|word| word.trim_end_matches(".0").to_owned()).collect()
}

/// The numbers before the first `=`.
pub fn operands(sum: &str) -> Vec<String> {
    numbers(sum.split(EQUALS).next().unwrap_or_default())
}

/// `whole` without `part`, if it has all of that.
fn without(whole: &[String], part: &[String]) -> Option<Vec<String>> {
    let mut rest = whole.to_vec();
    for number in part {
        rest.swap_remove(rest.iter().position(|other| other == number)?);
    }
    Some(rest)
}

/// An expression, below the steps whose results it takes.
#[derive(Clone, Default)]
pub struct Sum {
    pub text: String,
    /// The numbers that no step gave.
    pub cards: Vec<String>,
    pub result: Vec<String>,
    pub steps: usize,
    /// Whether the reply gives it, or its first steps, as the answer.
    pub is_given: bool,
}

impl Sum {
    pub fn of_words(text: &str, is_given: bool) -> Sum {
        Sum { text: text.trim().to_owned(), steps: 1, is_given, ..Sum::default() }
    }

    pub fn restates(&self, other: &Sum) -> bool {
        let read = |sum: &Sum| sum.text.split(EQUALS).next()?.parse::<Expr>().ok();
        read(self).is_some() && read(self) == read(other)
    }

    /// Takes the steps that lead to `text` out of `earlier`, and leaves itself there.
    pub fn after(earlier: &mut Vec<Sum>, text: &str, is_given: bool) -> Sum {
        const MOST_REMEMBERED: usize = 12;
        let mut sum = Sum::of_words(&text.replace(BOX, " "), is_given);
        let claim = sum.text.rsplit_once(EQUALS).map_or("", |(_, claim)| claim.trim_start());
        sum.result = numbers(read_value(claim).next().map_or("", |(_, rest)| &claim[..claim.len() - rest.len()]));
        let (written, mut open) = (operands(&sum.text), operands(&sum.text));
        for index in (0..earlier.len()).rev() {
            // An expression that has a step's own numbers says it again, and doesn't go on from it.
            let is_restated = written.len() > 2 && without(&written, &earlier[index].cards).is_some();
            if let Some(rest) = without(&open, &earlier[index].result).filter(|_| !is_restated) {
                let step = earlier.remove(index);
                (open, sum.text) = (rest, format!("{}\n{}", step.text, sum.text));
                (sum.steps, sum.is_given) = (sum.steps + step.steps, sum.is_given || step.is_given);
                sum.cards.extend(step.cards);
            }
        }
        sum.cards.extend(open);
        earlier.extend((!sum.result.is_empty() && sum.cards.len() <= MOST_REMEMBERED).then(|| sum.clone()));
        earlier.drain(..earlier.len().saturating_sub(MOST_REMEMBERED));
        sum
    }
}
