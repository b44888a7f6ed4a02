//! `check`

use std::io::Write;

use super::{Status, TextOrJson, read_puzzle, terminal};
use crate::game::check;
use crate::math::Target;
use crate::store::player::log_verdict;

const EXAMPLES: &str = "\
Examples:
  math24-gen check 3 3 8 8 --answer \"8/(3-8/3)\"
  math24-gen check 1 2 3 4 --answer \"4(1+2)×3\" --target 36 --format json";

/// Judge an answer: Correct!, Incorrect. or Invalid input., and why
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Two to six numbers from 0 to 1000000, or the cards A T J Q K
    #[arg(required = true, allow_negative_numbers = true)]
    cards: Vec<String>,
    /// The expression to judge
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: String,
    /// The number to make [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<Target>,
    /// Text, or one line of JSON
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJson,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        let (hand, target) = read_puzzle(&self.cards, self.target)?;
        let verdict = check(hand, target, &self.answer);
        log_verdict(&self.answer, &verdict);
        terminal::print(|out| {
            match (self.format, verdict.reason()) {
                (TextOrJson::Json, _) => terminal::json_line(out, &verdict)?,
                (TextOrJson::Text, Some(reason)) => writeln!(out, "{verdict}\n{reason}")?,
                (TextOrJson::Text, None) => writeln!(out, "{verdict}")?,
            }
            Ok(Status::done_if(verdict.is_correct()))
        })
    }
}
