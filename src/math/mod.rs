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
mod signed;
mod state;
mod step_text;
mod value;
mod working;

pub use cards::{Cards, Rank, Suit};
pub use expr::{Expr, Operation, PostfixError, Step, Token};
pub(crate) use few::Suits;
pub use few::{Few, Ranks, Size};
pub use hand::{Hand, HandError, Target, TargetError};
pub use hand_text::{HandTextError, MAX_CHECKED, TypedHand, TypedNumbers, read_card, read_target};
pub(crate) use hand_text::{as_it_looks, hand_words};
pub use house_rules::{HouseRules, HouseRulesError, Targets, TargetsError};
pub use op::Op;
pub use parse::ParseError;
pub(crate) use parse::{MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH, is_too_long, narrow, read_expression};
pub use print::{Printed, Style};
pub(crate) use residues::equals_exactly;
pub use rules::{Breach, Faces, Ops, Rules};
pub use signed::LeadingMinus;
pub(crate) use signed::Signed;
pub use state::{State, StateError};
pub(crate) use step_text::WrittenStep;
pub use value::{ArithmeticError, Value};
pub(crate) use working::{Equation, read_value, read_workings};
