//! How `check` and the Python package judge a text.

use std::borrow::Cow;

use super::extract::extract_answer;
use crate::math::{LeadingMinus, MAX_ANSWER_CHARS, Rules, Target};
use crate::puzzle::{Invalid, Verdict, check_signed};

#[derive(Clone, Copy, Debug)]
pub struct Checker {
    pub rules: Rules,
    /// Whether the answer is first taken out of a model's reply.
    pub extract: bool,
    pub leading_minus: bool,
}

impl Checker {
    /// The verdict and, with `extract`, the text that was judged, cut short if it is too long for an answer.
    pub fn judge<'a>(self, numbers: &[u32], target: Target, text: &'a str) -> (Verdict, Option<Cow<'a, str>>) {
        let minus = if self.leading_minus { LeadingMinus::Allowed } else { LeadingMinus::Refused };
        let mut extracted = self.extract.then(|| Cow::from(extract_answer(text)));
        let verdict = match extracted.as_deref() {
            Some("") => Verdict::Invalid(Invalid::NoAnswerFound),
            answer => check_signed(numbers, target, self.rules, minus, answer.unwrap_or(text)),
        };
        if let Some(long) = extracted.as_mut().filter(|answer| answer.len() > MAX_ANSWER_CHARS) {
            *long = long[..long.floor_char_boundary(MAX_ANSWER_CHARS)].to_owned().into();
        }
        (verdict, extracted)
    }
}
