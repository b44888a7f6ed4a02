//! The judge of answers, for every mode and for `check`.

use std::fmt;

use crate::math::{ArithmeticError, Expr, Hand, ParseError, Target, Token, Value};
use crate::words::{Message, Say, msg};

/// What an answer is worth. It prints as `Correct!`, `Incorrect.` or `Invalid input.`
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It uses exactly the hand's cards and equals the target. Holds the answer as it was read.
    Correct(Expr),
    /// It uses exactly the cards, but doesn't reach the target.
    Incorrect(Incorrect),
    /// It can't be read, or it doesn't use exactly the cards.
    Invalid(Invalid),
}

/// Why an answer with the right cards misses the target.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The names and their messages say what the variants mean.
#[error("{}", self.message())]
pub enum Incorrect {
    OtherValue {
        value: Value,
        target: Target,
    },
    #[error(transparent)]
    NoValue(#[from] ArithmeticError),
}

impl Say for Incorrect {
    fn message(&self) -> Message {
        match self {
            Incorrect::OtherValue { value, target } => {
                msg!("answer-other-value", value = value.to_string(), target = target.get())
            }
            Incorrect::NoValue(cause) => cause.message(),
        }
    }
}

/// Why a text is no answer to a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)] // The names and their messages say what the variants mean.
#[error("{}", self.message())]
pub enum Invalid {
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    NotInHand {
        number: u32,
    },
    Glued {
        number: u32,
    },
    Repeated {
        number: u32,
        used: usize,
        held: usize,
    },
    Unused {
        numbers: Vec<u32>,
    },
}

impl Say for Invalid {
    fn message(&self) -> Message {
        match self {
            Invalid::Unreadable(cause) => cause.message(),
            Invalid::NotInHand { number } => msg!("answer-not-in-hand", number),
            Invalid::Glued { number } => msg!("answer-glued", number),
            Invalid::Repeated { number, used, held } => msg!("answer-repeated", number, used, held),
            Invalid::Unused { numbers } => {
                msg!("answer-unused", numbers = Message::list(numbers), count = numbers.len())
            }
        }
    }
}

/// Judges an answer as a person would type it. Any right expression counts, and the arithmetic is exact.
///
/// ```
/// use math24::{Hand, Target, check};
///
/// let hand = Hand::new(&[3, 3, 8, 8])?;
/// assert!(check(hand, Target::CLASSIC, "8 ÷ (3 − 8/3)").is_correct());
///
/// let verdict = check(hand, Target::CLASSIC, "8+8+3+3");
/// assert_eq!(verdict.to_string(), "Incorrect.");
/// assert_eq!(verdict.reason().unwrap(), "it makes 22, not 24");
/// # Ok::<(), math24::HandError>(())
/// ```
pub fn check(hand: Hand, target: Target, answer: &str) -> Verdict {
    let expr: Expr = match answer.parse() {
        Ok(expr) => expr,
        Err(error) => return Verdict::Invalid(Invalid::Unreadable(error)),
    };
    if let Err(invalid) = match_cards(hand.numbers(), &expr) {
        return Verdict::Invalid(invalid);
    }
    match expr.value() {
        Ok(value) if value.is_whole() && value.numerator() == target.get().into() => Verdict::Correct(expr),
        Ok(value) => Verdict::Incorrect(Incorrect::OtherValue { value, target }),
        Err(error) => Verdict::Incorrect(error.into()),
    }
}

fn match_cards(cards: &[u32], expr: &Expr) -> Result<(), Invalid> {
    let mut taken = [false; Hand::MAX_SIZE];
    let mut stray = None;
    expr.each_token(&mut |token| {
        let Token::Number(number) = token else { return };
        match cards.iter().zip(&mut taken).find(|(card, taken)| **card == number && !**taken) {
            Some((_, taken)) => *taken = true,
            None => stray = stray.or(Some(number)),
        }
    });
    if let Some(number) = stray {
        let count = |numbers: &[u32]| numbers.iter().filter(|&&other| other == number).count();
        return Err(match count(cards) {
            0 if number > 13 && is_glued(number, cards, 0) => Invalid::Glued { number },
            0 => Invalid::NotInHand { number },
            held => Invalid::Repeated { number, used: count(&expr.numbers()), held },
        });
    }
    let numbers: Vec<u32> = cards.iter().zip(taken).filter(|(_, taken)| !taken).map(|(&card, _)| card).collect();
    if numbers.is_empty() { Ok(()) } else { Err(Invalid::Unused { numbers }) }
}

/// Whether `number` is some cards written side by side. `taken` has a bit for each card used so far.
fn is_glued(number: u32, cards: &[u32], taken: u8) -> bool {
    cards.iter().enumerate().filter(|(index, _)| taken & 1 << index == 0).any(|(index, &card)| {
        let shift = 10u32.pow(card.checked_ilog10().unwrap_or(0) + 1);
        number == card || number % shift == card && is_glued(number / shift, cards, taken | 1 << index)
    })
}

impl Verdict {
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
    pub(crate) fn why(&self) -> Option<Message> {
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
            Verdict::Incorrect(Incorrect::OtherValue { value, .. }) => Some(*value),
            _ => None,
        }
    }
}

impl Say for Verdict {
    fn message(&self) -> Message {
        match self {
            Verdict::Correct(_) => msg!("verdict-correct"),
            Verdict::Incorrect(_) => msg!("verdict-incorrect"),
            Verdict::Invalid(_) => msg!("verdict-invalid"),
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
