//! Reads working as schools write it: in steps, `7-1=6, 6*4=24`, or chained, `6*4*(3-2)=24*1=24`.

use super::parse::{is_blank, read_step};
use super::state::read_values;
use super::{LeadingMinus, Op, ParseError, Signed, Value, as_it_looks, narrow};
use crate::i18n::spellings;

pub const EQUALS: [char; 2] = ['=', '＝'];

/// One step of working.
#[derive(Clone, Debug)]
pub struct Equation {
    /// With each earlier result replaced by the expression that gave it, so that only cards are left.
    pub sum: Signed,
    pub claims: Claims,
    /// The index of the later step that takes its result.
    pub taken_by: Option<usize>,
}

/// What is said of a sum, whether or not that is so.
#[derive(Clone, Debug, Default)]
pub struct Claims {
    /// The expressions that it is said to equal on the way, as written and with their values.
    pub links: Vec<(String, Value)>,
    /// What it is said to come to. The last step, and an expression that heads its own steps, may say nothing.
    pub stated: Option<Value>,
    /// What is said to be left after it.
    pub left: Option<Vec<Value>>,
}

/// A run of steps that is an answer by itself. The last step gives the answer's value.
pub type Working = Vec<Equation>;

/// A step's place in the text, and what follows its first `=`.
struct Written<'a> {
    sum: &'a str,
    /// How many characters come before it.
    offset: usize,
    claims: Claims,
    /// It is a line without `=` above other steps, as `solve --steps` prints a solution.
    is_heading: bool,
}

/// The workings of a text that has an `=`. There are several where expressions head their steps.
pub fn read_workings(text: &str, minus: LeadingMinus) -> Option<Result<Vec<Working>, ParseError>> {
    let steps = split(text).filter(|_| text.contains(EQUALS))?;
    let groups = steps.chunk_by(|one, next| !one.is_heading && !next.is_heading);
    Some(groups.map(|steps| read_working(steps, minus)).collect())
}

/// What follows the `=` of a text that reads as one expression.
#[inline]
pub fn closing_claims(text: &str) -> Result<Claims, ParseError> {
    let Some((sum, after)) = text.split_once(EQUALS) else { return Ok(Claims::default()) };
    let claims = read_claims(after, false).map(|(claims, _)| claims);
    claims.ok_or_else(|| ParseError::AfterEquals { at: sum.chars().count() + 1 })
}

fn read_working(steps: &[Written<'_>], minus: LeadingMinus) -> Result<Working, ParseError> {
    let mut working = Working::new();
    for step in steps {
        let sum = read_step(step.sum, step.offset, &mut working, minus)?;
        working.push(Equation { sum, claims: step.claims.clone(), taken_by: None });
    }
    Ok(working)
}

fn ends_a_step(typed: char) -> bool {
    is_blank(typed) || matches!(narrow(typed), ',' | ';' | '、' | '､')
}

fn has_operator(text: &str) -> bool {
    text.contains(|c| Op::from_char(c).is_some())
}

/// `None` if something else than arithmetic follows an `=`.
fn split(text: &str) -> Option<Vec<Written<'_>>> {
    let mut steps = Vec::new();
    let mut rest = text.trim_end_matches(|c| ends_a_step(c) || matches!(c, '.' | '。'));
    let whole = rest;
    loop {
        rest = rest.trim_start_matches(ends_a_step);
        let offset = whole[..whole.len() - rest.len()].chars().count();
        let bare = |sum, is_heading| Written { sum, offset, claims: Claims::default(), is_heading };
        let Some((sum, after)) = rest.split_once(EQUALS) else {
            steps.extend(has_operator(rest).then(|| bare(rest, false)));
            return (has_operator(rest) || rest.is_empty()).then_some(steps);
        };
        if let Some((line, below)) = sum.split_once('\n').filter(|(_, below)| !below.chars().all(is_blank)) {
            steps.push(bare(line, true));
            rest = &rest[sum.len() - below.len()..];
            continue;
        }
        let has_negative = steps.iter().filter_map(|step| step.claims.stated).any(|value| value.numerator() < 0);
        let (claims, next) = read_claims(after, has_negative)?;
        steps.push(Written { claims, ..bare(sum, false) });
        rest = next;
    }
}

/// Reads from after a step's first `=` to the step's end, and returns what follows.
fn read_claims(mut text: &str, has_negative: bool) -> Option<(Claims, &str)> {
    let mut claims = Claims::default();
    loop {
        text = text.trim_start_matches(is_blank);
        if text.is_empty() {
            return Some((claims, text));
        }
        let result = read_value(text).find(|(value, rest)| ends_a_result(rest, has_negative || value.numerator() < 0));
        let rest = result.map_or_else(|| after_link(text), |(_, rest)| rest);
        let written = text[..text.len() - rest.len()].trim_end_matches(is_blank);
        let value = result.map(|(value, _)| value).or_else(|| link_value(written))?;
        let Some(next) = rest.trim_start_matches(is_blank).strip_prefix(EQUALS) else {
            claims.links.extend(result.is_none().then(|| (written.to_owned(), value)));
            let (left, rest) = read_left(rest).map_or((None, rest), |(left, rest)| (Some(left), rest));
            return Some((Claims { stated: Some(value), left, ..claims }, rest));
        };
        claims.links.push((written.to_owned(), value));
        text = next;
    }
}

/// Whether the number before this text stands alone, and doesn't start an expression.
fn ends_a_result(rest: &str, has_negative: bool) -> bool {
    let next = rest.trim_start_matches(|c| c != '\n' && is_blank(c));
    let is_spaced = next.len() < rest.len();
    let mut after = next.chars();
    let Some(first) = after.next() else { return true };
    let starts_a_step = after.as_str().split(EQUALS).next().is_some_and(has_operator);
    match Op::from_char(first) {
        // It sets steps apart in `=6、6*4=24`, and divides in `=48、2=24`.
        Some(_) if ends_a_step(first) => starts_a_step,
        // The next step starts with a negative result in `=-3 -3+13=10`.
        Some(Op::Sub) => has_negative && is_spaced && !after.as_str().starts_with(is_blank) && starts_a_step,
        Some(_) => false,
        None => is_spaced || ends_a_step(first) || EQUALS.contains(&first) || read_left(next).is_some(),
    }
}

fn after_link(text: &str) -> &str {
    let ends_it = |&(at, c): &(usize, char)| match narrow(c) {
        '(' => read_left(&text[at..]).is_some(),
        other => matches!(other, '=' | ',' | ';' | '\n'),
    };
    text.char_indices().find(ends_it).map_or("", |(at, _)| &text[at..])
}

/// The value of a later part of chained working. It holds results, which may be negative, fractions or decimals.
fn link_value(link: &str) -> Option<Value> {
    let (mut rest, mut spelled) = (link, String::new());
    while let Some(at) = rest.find(|c| narrow(c).is_ascii_digit()) {
        spelled.push_str(&rest[..at]);
        // As in a school book, `8÷1/3` divides by a third.
        let is_divisor = spelled.trim_end().ends_with('÷');
        let from = &rest[at..];
        let mut readings = read_value(from);
        let is_one_number = |(_, after): &(Value, &str)| !from[..from.len() - after.len()].contains(['÷', ' ']);
        let (value, after) = if is_divisor { readings.find(is_one_number) } else { readings.last() }?;
        spelled += &if value.is_whole() { format!("{value} ") } else { format!("({value})") };
        rest = after;
    }
    let mut read = read_step(&(spelled + rest), 0, &mut [], LeadingMinus::Allowed).ok()?;
    read.write_sign_out();
    read.expr.value().ok()
}

/// The values of a list such as `(left: 8 10 14)` at the start of the text, and what follows it.
pub fn read_left(text: &str) -> Option<(Vec<Value>, &str)> {
    let inside = text.trim_start_matches([' ', '\t', '\u{3000}']).strip_prefix(['(', '（'])?;
    let (list, rest) = inside.split_at(inside.find(['(', '（', ')', '）'])?);
    let list = as_it_looks(list).to_lowercase();
    let (label, values) = list.split_once(':').or_else(|| Some(list.split_at(list.find(char::is_numeric)?)))?;
    let is_left = spellings!("input-left").iter().any(|word| label.contains(word));
    Some((read_values(values).ok().filter(|_| is_left)?, rest.strip_prefix([')', '）'])?))
}

/// The values that the text can start with, the longest first, each with the text after it: `-8/3`, `4.8`, `24`.
pub fn read_value(text: &str) -> impl Iterator<Item = (Value, &str)> {
    let unsigned = text.strip_prefix(|c| Op::from_char(c) == Some(Op::Sub));
    let whole = read_digits(unsigned.unwrap_or(text));
    let decimal = whole.and_then(|(whole, _, rest)| {
        let (decimals, scale, rest) = read_digits(rest.strip_prefix(['.', '．'])?)?;
        Some((whole.apply(Op::Add, decimals.apply(Op::Div, scale).ok()?).ok()?, rest))
    });
    let fraction = whole.and_then(|(above, _, rest)| {
        let rest = rest.trim_start_matches(' ').strip_prefix(|c| Op::from_char(c) == Some(Op::Div))?;
        let (below, _, rest) = read_digits(rest.trim_start_matches(' '))?;
        Some((above.apply(Op::Div, below).ok()?, rest))
    });
    let sign = Value::from(if unsigned.is_some() { -1i64 } else { 1 });
    // The whole part of a decimal is no number of its own.
    let readings = [fraction, decimal.or(whole.map(|(whole, _, rest)| (whole, rest)))];
    readings.into_iter().flatten().filter_map(move |(value, rest)| Some((value.apply(Op::Mul, sign).ok()?, rest)))
}

/// The number, ten to the power of its length, and the text after it.
fn read_digits(text: &str) -> Option<(Value, Value, &str)> {
    let rest = text.trim_start_matches(|c| narrow(c).is_ascii_digit());
    let (ten, mut number, mut scale) = (Value::from(10u32), Value::from(0u32), Value::from(1u32));
    for digit in text[..text.len() - rest.len()].chars() {
        number = number.apply(Op::Mul, ten).ok()?.apply(Op::Add, narrow(digit).to_digit(10)?.into()).ok()?;
        scale = scale.apply(Op::Mul, ten).ok()?;
    }
    (rest.len() < text.len()).then_some((number, scale, rest))
}
