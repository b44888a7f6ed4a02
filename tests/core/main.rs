//! Tests of the library, without a window or a process.

#[path = "../common/seeded.rs"]
mod seeded;

mod any_text;
mod census;
mod difficulty;
mod expressions;
mod extraction;
mod hand_files;
mod player_file;
mod puzzle_ids;
mod solving;
mod typed_hands;
mod verdicts;
