//! The values that are left on the way to a target.

use std::fmt;
use std::str::FromStr;

use super::{Hand, Rules, Step, Value, as_it_looks, hand_words, joined, read_card, read_value};
use crate::i18n::escaped;

/// One to six values, which may be fractions or negative. It reads and prints as `8 -2 1/3`.
///
/// Call `|n| + d` the weight of `n/d`. The weights multiply to less than 2^120, as those of any [`Hand`] do.
/// No step raises that product, so nothing that is made of a state overflows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Vec<Value>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("a state has 1 to {most} values, not {0}", most = Hand::MAX_SIZE)]
    Size(usize),
    #[error("\"{}\" is not a value such as 8, -2, 1/3 or 2.5, or has too many digits", escaped(.0))]
    NotAValue(String),
    #[error("the values are too large: no hand of six numbers up to {} leads to them", Hand::MAX_NUMBER)]
    TooLarge,
}

impl State {
    pub fn new(values: Vec<Value>) -> Result<State, StateError> {
        if !(1..=Hand::MAX_SIZE).contains(&values.len()) {
            return Err(StateError::Size(values.len()));
        }
        let weights = values.iter().map(|value| value.numerator().unsigned_abs() + value.denominator().unsigned_abs());
        if weights.fold(1, u128::saturating_mul) >> 120 != 0 {
            return Err(StateError::TooLarge);
        }
        Ok(State(values))
    }

    pub fn values(&self) -> &[Value] {
        &self.0
    }

    /// For a hand as it was dealt: 11, 12 and 13 are taken for cards, and count what the rules say.
    pub fn counted(mut self, rules: Rules) -> State {
        for value in self.0.iter_mut().filter(|value| value.is_whole()) {
            *value = u32::try_from(value.numerator()).map_or(*value, |number| rules.value_of(number).into());
        }
        self
    }

    /// What a step leaves, in ascending order; or the operand that is missing.
    pub(crate) fn after(&self, step: Step) -> Result<State, Value> {
        let mut values = self.0.clone();
        for operand in [step.left, step.right] {
            values.remove(values.iter().position(|&value| value == operand).ok_or(operand)?);
        }
        values.push(step.result);
        values.sort_unstable();
        Ok(State(values))
    }
}

/// The values of a list such as `8, -2, 1/3` or `[K 4]`.
pub(super) fn read_values(text: &str) -> Result<Vec<Value>, StateError> {
    let read = |word: &str| {
        let value = read_value(word).find(|(_, rest)| rest.is_empty()).map(|(value, _)| value);
        let card = || read_card(word).ok().map(Value::from);
        value.or_else(card).ok_or_else(|| StateError::NotAValue(word.chars().take(48).collect()))
    };
    hand_words(as_it_looks(text).trim().trim_start_matches('[').trim_end_matches(']')).map(read).collect()
}

impl FromStr for State {
    type Err = StateError;

    fn from_str(text: &str) -> Result<State, StateError> {
        State::new(read_values(text)?)
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}
