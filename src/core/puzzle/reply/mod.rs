//! Judging a model's reply: finding the answer that it gives.

mod checker;
mod extract;
mod latex;
mod reply_line;
mod reply_marks;

pub use checker::Checker;
pub use extract::{extract_answer, given_answer};
