//! Judging a model's reply: finding the answer that it gives.

mod arithmetic;
mod checker;
mod extract;
mod latex;
mod markup;

pub use checker::Checker;
pub use extract::{extract_answer, given_answer};
