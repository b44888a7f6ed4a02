//! Exact numbers, hands and expressions.

mod cards;
mod expr;
mod hand;
mod hand_text;
mod op;
mod parse;
mod print;
mod value;

pub use cards::{Cards, Rank, Suit};
pub use expr::{Expr, Operation, PostfixError, Step, Token};
pub use hand::{Hand, HandError, Target, TargetError};
pub use hand_text::{HandTextError, TypedHand, as_it_looks, hand_words, read_card, read_target};
pub use op::Op;
pub use parse::{MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH, ParseError, narrow};
pub use print::{Printed, Style};
pub use value::{ArithmeticError, Value};
