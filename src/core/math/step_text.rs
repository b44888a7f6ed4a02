//! Reads one line of working, as search methods write it: `2 + 8 = 10 (left: 8 10 14)`.

use super::state::read_values;
use super::{Op, Step, Value, as_it_looks, is_too_long, read_value};

/// What a line says, whether or not that is so.
pub struct WrittenStep {
    /// At least one. `1/2/3` has two, since either operand may be the fraction.
    pub readings: Vec<Step>,
    /// What is said to be left.
    pub left: Option<Vec<Value>>,
}

impl WrittenStep {
    pub fn read(line: &str) -> Option<WrittenStep> {
        if is_too_long(line) {
            return None;
        }
        let line = as_it_looks(line);
        let (sum, claim) = line.trim().trim_end_matches(['.', '。']).split_once('=')?;
        let (result, rest) = bracketed(claim).or_else(|| read_value(claim.trim_start()).next())?;
        let left = if rest.is_empty() { None } else { Some(read_left(rest)?) };
        let mut readings = Vec::new();
        for (left, rest) in operands(sum) {
            let mut rest = rest.trim_start().chars();
            let Some(op) = rest.next().and_then(Op::from_char) else { continue };
            let rights = operands(rest.as_str()).filter(|(_, rest)| rest.trim().is_empty());
            readings.extend(rights.map(|(right, _)| Step { left, op, right, result }));
        }
        (!readings.is_empty()).then_some(WrittenStep { readings, left })
    }
}

/// The values that the text can start with, each with what follows it. Outside brackets, `8 / 3` and `8/2` are
/// divisions, and only `8/3` may also be a fraction.
fn operands(text: &str) -> impl Iterator<Item = (Value, &str)> {
    let text = text.trim_start();
    let bare = read_value(text).filter(move |(value, rest)| {
        let written = &text[..text.len() - rest.len()];
        let divides = written.contains(|c| Op::from_char(c) == Some(Op::Div));
        !divides || !value.is_whole() && !written.contains(' ')
    });
    bracketed(text).into_iter().chain(bare)
}

fn bracketed(text: &str) -> Option<(Value, &str)> {
    let (value, rest) = read_value(text.trim_start().strip_prefix('(')?.trim_start()).next()?;
    Some((value, rest.trim_start().strip_prefix(')')?))
}

/// `(left: 8 10 14)`, under any label, and with or without the brackets.
fn read_left(text: &str) -> Option<Vec<Value>> {
    let text = text.trim_start_matches([' ', '\t', ',', ';']);
    let (label, values) =
        text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text).split_once(':')?;
    label.chars().all(|c| c.is_alphabetic() || c == ' ').then(|| read_values(values).ok())?
}
