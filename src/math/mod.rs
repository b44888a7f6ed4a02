//! Exact numbers, hands, expressions and house rules.

mod cards;
mod expr;
mod few;
mod hand;
mod hand_text;
mod house_rules;
mod op;
mod parse;
mod print;
mod residues;
mod rules;
mod value;
mod working;

pub use cards::{Cards, Rank, Suit};
pub use expr::{Expr, Operation, PostfixError, Step, Token};
pub(crate) use few::Suits;
pub use few::{Few, Ranks, Size};
pub use hand::{Hand, HandError, Target, TargetError};
pub use hand_text::{HandTextError, TypedHand};
pub(crate) use hand_text::{MAX_CHECKED, TypedNumbers, as_it_looks, hand_words, read_card, read_target};
pub(crate) use house_rules::Targets;
pub use house_rules::{HouseRules, HouseRulesError, TargetsError};
pub use op::Op;
pub use parse::ParseError;
pub(crate) use parse::{MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH, narrow};
pub use print::{Printed, Style};
pub(crate) use residues::equals_exactly;
pub use rules::{Breach, Faces, Ops, Rules};
pub use value::{ArithmeticError, Value};
pub(crate) use working::{Equation, read_workings};
