//! What the judge says of an answer.

use std::fmt;

use crate::i18n::{Message, Say, escaped, msg, with_messages};
use crate::math::{ArithmeticError, Breach, Expr, Hand, Op, ParseError, Target, Value, joined};

with_messages! {
    /// What an answer is worth. It prints as `Correct!`, `Incorrect.` or `Invalid input.`
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Verdict {
        /// It uses exactly the hand's cards and equals the target. Holds the answer as it was read, with steps joined
        /// into one expression. A right "No solution" holds `0/0`, which has no value: see [`Verdict::solution`].
        Correct(_answer: Expr) => msg!("verdict-correct"),
        /// It uses exactly the cards, but doesn't reach the target.
        Incorrect(_cause: Incorrect) => msg!("verdict-incorrect"),
        /// It can't be read, doesn't use exactly the cards, or breaks a house rule.
        Invalid(_cause: Invalid) => msg!("verdict-invalid"),
    }
}

with_messages! {
    /// Why an answer with the right cards misses the target.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[allow(missing_docs)] // The names and their messages say what the variants mean.
    #[error("{}", self.message())]
    pub enum Incorrect {
        OtherValue { value: Value, target: Target } => msg!("answer-other-value", value, target = target.get()),
        #[error(transparent)]
        NoValue(#[from] cause: ArithmeticError) => cause.message(),
        WrongStep { step: usize, value: Value, stated: Value } => msg!("answer-wrong-step", step, value, stated),
        WrongResult { value: Value, stated: Value } => msg!("answer-wrong-result", value, stated),
        WrongLink { value: Value, written: String, stated: Value } => {
            msg!("answer-wrong-link", value, written = escaped(written), stated)
        },
        WrongLeft { step: usize, left: Vec<Value> } => msg!("answer-wrong-left", step, left = joined(left, " ")),
        HasSolution => msg!("answer-has-solution"),
    }
}

with_messages! {
    /// Why a text is no answer to a hand.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[non_exhaustive]
    #[allow(missing_docs)] // The names and their messages say what the variants mean.
    #[error("{}", self.message())]
    pub enum Invalid {
        #[error(transparent)]
        Unreadable(#[from] cause: ParseError) => cause.message(),
        NotInHand { number: u32 } => msg!("answer-not-in-hand", number),
        Glued { number: u32 } => msg!("answer-glued", number),
        Repeated { number: u32, used: usize, held: usize } => msg!("answer-repeated", number, used, held),
        Unused { numbers: Vec<u32> } => msg!("answer-unused", numbers = Message::list(numbers), count = numbers.len()),
        UnusedResult { step: usize } => msg!("answer-unused-result", step),
        RepeatedResult { step: usize } => msg!("answer-repeated-result", step),
        #[error(transparent)]
        Rule(breach: Breach) => breach.message(),
        TooManyNumbers { most: usize } => msg!("answer-too-many-numbers", most),
        TooManyToSearch => msg!("answer-too-many-to-search", most = Hand::MAX_SIZE),
        NoAnswerFound => msg!("reply-no-answer"),
    }
}

impl Verdict {
    pub(super) fn rightly_no_solution() -> Verdict {
        Verdict::Correct(Expr::join(Expr::Number(0), Op::Div, Expr::Number(0)))
    }

    /// The expression of a correct answer, unless that answer was "No solution".
    pub fn solution(&self) -> Option<&Expr> {
        match self {
            Verdict::Correct(expr) if expr.value() != Err(ArithmeticError::DivisionByZero) => Some(expr),
            _ => None,
        }
    }

    /// Whether the answer was "No solution", rightly or wrongly.
    #[doc(hidden)]
    pub fn claims_no_solution(&self) -> bool {
        self.is_correct() && self.solution().is_none() || matches!(self, Verdict::Incorrect(Incorrect::HasSolution))
    }

    /// Whether the answer wins.
    pub fn is_correct(&self) -> bool {
        matches!(self, Verdict::Correct(_))
    }

    /// `correct`, `incorrect` or `invalid`, as in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Correct(_) => "correct",
            Verdict::Incorrect(_) => "incorrect",
            Verdict::Invalid(_) => "invalid",
        }
    }

    /// Why the answer was refused, in English.
    pub fn reason(&self) -> Option<String> {
        self.why().map(|why| why.to_string())
    }

    /// Why the answer was refused, for any language.
    #[doc(hidden)]
    pub fn why(&self) -> Option<Message> {
        match self {
            Verdict::Correct(_) => None,
            Verdict::Incorrect(reason) => Some(reason.message()),
            Verdict::Invalid(reason) => Some(reason.message()),
        }
    }

    /// The value of an answer that has the right cards and doesn't divide by zero.
    pub fn value(&self) -> Option<Value> {
        match self {
            Verdict::Correct(expr) => expr.value().ok(),
            Verdict::Incorrect(Incorrect::OtherValue { value, .. } | Incorrect::WrongResult { value, .. }) => {
                Some(*value)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// `{"verdict":"incorrect","reason":"…","value":"49/2"}`, with null for what doesn't apply.
impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Verdict", 3)?;
        fields.serialize_field("verdict", self.name())?;
        fields.serialize_field("reason", &self.why().map(AsText))?;
        fields.serialize_field("value", &self.value().map(AsText))?;
        fields.end()
    }
}

/// Serializes as a string without building one.
struct AsText<T>(T);

impl<T: fmt::Display> serde::Serialize for AsText<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}
