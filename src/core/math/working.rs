//! Reads an answer in steps, as schools write it: `7-1=6, 6*4=24, 24*1=24`.

use super::parse::{is_blank, read_step};
use super::{LeadingMinus, Op, ParseError, Signed, Value, narrow};

/// One line of working.
#[derive(Clone, Debug)]
pub struct Equation {
    /// With each earlier result replaced by the expression that gave it, so that only cards are left.
    pub sum: Signed,
    /// What it is said to come to. The last step, and an expression that heads its own steps, may say nothing.
    pub stated: Option<Value>,
    /// Whether a later step takes its result.
    pub is_taken: bool,
}

/// A run of steps that is an answer by itself. The last step gives the answer's value.
pub type Working = Vec<Equation>;

/// A step's place in the text, and what is stated after its `=`.
struct Written<'a> {
    sum: &'a str,
    /// How many characters come before it.
    offset: usize,
    stated: Option<Value>,
    /// It is a line without `=` above other steps, as `solve --steps` prints a solution.
    is_heading: bool,
}

/// The workings of a text that has two steps or more. There are several where expressions head their steps.
pub fn read_workings(text: &str, minus: LeadingMinus) -> Option<Result<Vec<Working>, ParseError>> {
    let steps = split(text).filter(|steps| steps.len() > 1)?;
    let groups = steps.chunk_by(|one, next| !one.is_heading && !next.is_heading);
    Some(groups.map(|steps| read_working(steps, minus)).collect())
}

fn read_working(steps: &[Written<'_>], minus: LeadingMinus) -> Result<Working, ParseError> {
    let mut working = Working::new();
    for step in steps {
        let sum = read_step(step.sum, step.offset, &mut working, minus)?;
        working.push(Equation { sum, stated: step.stated, is_taken: false });
    }
    Ok(working)
}

/// `None` if something else than a number follows an `=`.
fn split(text: &str) -> Option<Vec<Written<'_>>> {
    let ends_a_step = |c: char| is_blank(c) || matches!(narrow(c), ',' | ';' | '、' | '､');
    let mut steps = Vec::new();
    let mut rest = text.trim_end_matches(|c| ends_a_step(c) || matches!(c, '.' | '。'));
    let whole = rest;
    loop {
        rest = rest.trim_start_matches(ends_a_step);
        let offset = whole[..whole.len() - rest.len()].chars().count();
        let Some((sum, after)) = rest.split_once(['=', '＝']) else {
            let has_operator = rest.chars().any(|c| Op::from_char(c).is_some());
            steps.extend(has_operator.then_some(Written { sum: rest, offset, stated: None, is_heading: false }));
            return (has_operator || rest.is_empty()).then_some(steps);
        };
        if let Some((line, below)) = sum.split_once('\n').filter(|(_, below)| !below.chars().all(is_blank)) {
            steps.push(Written { sum: line, offset, stated: None, is_heading: true });
            rest = &rest[sum.len() - below.len()..];
            continue;
        }
        if after.is_empty() {
            steps.push(Written { sum, offset, stated: None, is_heading: false });
            return Some(steps);
        }
        let mut readings = read_value(after.trim_start_matches(is_blank));
        let (stated, next) = readings.find(|(_, next)| next.chars().next().is_none_or(ends_a_step))?;
        steps.push(Written { sum, offset, stated: Some(stated), is_heading: false });
        rest = next;
    }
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
