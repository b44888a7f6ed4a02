//! Tests of the library, without a window or a process.

#[path = "../common/seeded.rs"]
mod seeded;

mod expressions;
mod player_file;
mod puzzle_ids;
mod typed_hands;
mod verdicts;
