//! Exact numbers, hands, expressions and house rules.

mod cards;
mod expr;
mod few;
mod fraction;
mod hand;
mod hand_text;
mod house_rules;
mod op;
mod parse;
mod plain;
mod print;
mod residues;
mod rules;
mod signed;
mod state;
mod step_text;
mod text_form;
mod value;
mod working;

pub use cards::{Cards, Rank, Suit};
pub use expr::{Expr, Operation, Step, Token};
pub use few::{Few, Ranks, Size, Suits};
pub(crate) use fraction::{Fraction, Needed};
pub use hand::{Hand, HandError, Target, TargetError};
pub use hand_text::{
    HandTextError, MAX_CHECKED, TypedHand, TypedNumbers, as_it_looks, hand_words, read_card, read_target,
};
pub use house_rules::{HouseRules, HouseRulesError, Targets, TargetsError};
pub use op::Op;
pub use parse::{MAX_ANSWER_CHARS, MAX_BRACKET_DEPTH, ParseError, is_too_long, narrow, read_expression};
pub use plain::{each_spelled_step, fold_spelling, read_spelling, write_number};
pub use print::{Printed, Style};
pub use residues::equals_exactly;
pub use rules::{Breach, Faces, Ops, Rules};
pub use signed::{LeadingMinus, Signed};
pub use state::{State, StateError};
pub use step_text::WrittenStep;
pub(crate) use text_form::{joined, serde_as_text};
pub use value::{ArithmeticError, Value};
pub(crate) use working::{Claims, EQUALS, Equation, closing_claims, read_left, read_value, read_workings};
