//! Clears a piece of a model's reply of what is around its arithmetic, and tells what form it has.

use std::borrow::Cow;

use super::latex::without_latex;
use crate::math::{Expr, LeadingMinus, Op, Rank, is_too_long, narrow, read_expression, read_value, read_workings};
use crate::puzzle::says_no_solution;

/// Without Markdown, LaTeX, and a remark after the expression.
pub fn plain(text: &str) -> Cow<'_, str> {
    match without_latex(without_markdown(text)) {
        Cow::Borrowed(text) => Cow::Borrowed(without_remark(text)),
        Cow::Owned(text) => Cow::Owned(without_remark(without_markdown(&text)).to_owned()),
    }
}

/// Whether it has the form of an answer: an expression, steps, or "No solution".
pub fn is_answer(text: &str) -> bool {
    is_operation(text) || !is_too_long(text) && (is_working(text) || says_no_solution(text))
}

/// Whether it has numbers and no words, so that the reader can say what is wrong with it.
pub fn is_arithmetic(text: &str) -> bool {
    text.contains(char::is_numeric) && first_word(text).is_none()
}

pub fn before_words(text: &str) -> &str {
    &text[..first_word(text).unwrap_or(text.len())]
}

/// The most numbers that any one expression in the text has.
pub fn longest_expression(text: &str) -> usize {
    let ends_it = |c: char| c.is_alphabetic() && Op::from_char(c).is_none() || "=＝,，;；\n".contains(c);
    let count = |run: &str| {
        let has_sign = run.contains(|c| Op::from_char(c).is_some());
        digit_groups(run).take(if has_sign { usize::MAX } else { 1 }).count()
    };
    text.split(ends_it).map(count).max().unwrap_or(0)
}

fn digit_groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty())
}

fn is_operation(text: &str) -> bool {
    read_expression(text, LeadingMinus::Allowed).is_ok_and(|read| matches!(read.expr, Expr::Operation(_)))
}

/// Whether it is steps that lead from one to the next, and not tries, or notes above the whole expression.
fn is_working(text: &str) -> bool {
    let Some(Ok(workings)) = read_workings(text, LeadingMinus::Allowed) else { return false };
    let Some([before @ .., _]) = workings.last().map(Vec::as_slice) else { return false };
    !before.is_empty() && before.iter().all(|step| step.is_taken) && !restates_first_line(text)
}

/// Whether the last line computes with all the numbers of the first, and is too long for a step such as `8/(1/3)`.
fn restates_first_line(text: &str) -> bool {
    let mut sums = text.lines().map(|line| Vec::from_iter(line.split(['=', '＝']).take(1).flat_map(digit_groups)));
    let (Some(first), Some(mut last)) = (sums.next(), sums.next_back()) else { return false };
    let is_long = last.len() > 3;
    let mut take = |number| last.iter().position(|other| other == number).map(|at| last.swap_remove(at)).is_some();
    is_long && first.iter().all(&mut take)
}

/// Where the first word starts. `K`, `x` and `KxQ` are none.
fn first_word(text: &str) -> Option<usize> {
    let at =
        text.find(|c: char| c.is_alphabetic() && Op::from_char(c).is_none() && Rank::from_letter(narrow(c)).is_none())?;
    Some(text[..at].trim_end_matches(char::is_alphabetic).len())
}

/// A remark that holds another expression as long as the first offers a second answer. It stays, and is refused.
fn without_remark(text: &str) -> &str {
    if is_too_long(text) || is_operation(text) || is_working(text) {
        return text;
    }
    let is_cut = |&(answer, remark): &(&str, &str)| {
        is_operation(answer) && !remark.contains('\n') && longest_expression(remark) < longest_expression(answer)
    };
    let cuts = [after_name(text).map(|rest| (rest, "")), text.split_once('#'), at_value(text), at_punctuation(text)];
    let mut cuts = cuts.into_iter().flatten().map(|(answer, remark)| (without_markdown(answer), remark));
    cuts.find(is_cut).map_or(text, |(answer, _)| answer)
}

/// The right side of `24 = …` or `result = …`.
fn after_name(text: &str) -> Option<&str> {
    let (name, rest) = text.split_once(['=', '＝'])?;
    name.trim().chars().all(|c| c.is_alphanumeric() || c == '_').then_some(rest)
}

/// Cuts after the value in `… = 24 (exact)`, and at the first `=` in `… = 6*4 = 24`.
fn at_value(text: &str) -> Option<(&str, &str)> {
    let (sum, claim) = text.split_once(['=', '＝'])?;
    let goes_on = |remark: &str| {
        let next = remark.trim_start_matches([' ', '*']).trim_start_matches(|c| c == ' ' || Op::from_char(c).is_some());
        is_arithmetic(remark) && next.starts_with(|c: char| c.is_numeric() || c == '(' || c == '^')
    };
    match read_value(claim.trim_start_matches([' ', '*'])).next() {
        Some((_, remark)) if !goes_on(remark) => {
            let stated = &text[..text.len() - remark.len()];
            Some((if is_operation(stated) { stated } else { sum }, remark))
        }
        _ => claim.contains(['=', '＝']).then_some((sum, claim)),
    }
}

/// Cuts `…, which makes 24` and `… (exact)`, but not `… squared`.
fn at_punctuation(text: &str) -> Option<(&str, &str)> {
    let (before, remark) = text.split_at(first_word(text)?);
    Some((before.trim_end().strip_suffix([',', '.', ';', '(', '，', '。', '；', '（'])?, remark))
}

/// Drops quotes, a full stop and the marks of bold, code and headings from the ends.
/// A `**` between numbers stays, and is refused.
fn without_markdown(mut text: &str) -> &str {
    if let Some((language, code)) = text.trim_start().strip_prefix("```").and_then(|rest| rest.split_once('\n'))
        && language.trim().bytes().all(|byte| byte.is_ascii_lowercase())
    {
        text = code;
    }
    loop {
        let shorter = text.trim_matches(|c: char| matches!(c, '`' | '"') || c.is_whitespace());
        let shorter = shorter.trim_start_matches(['#', '>']).trim_end_matches(['.', '。']);
        let shorter = shorter.strip_prefix("**").or(shorter.strip_suffix("**")).unwrap_or(shorter);
        if shorter.len() == text.len() {
            return text;
        }
        text = shorter;
    }
}
