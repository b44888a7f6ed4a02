//! The rules of every mode. Time, randomness and candidate puzzles are arguments: nothing here reads a file or a clock.

mod puzzle;
mod slot;
mod verdict;

pub use puzzle::{IdError, ParallelPuzzle, Puzzle, RewindPuzzle, Rewinds};
pub use slot::{Slot, Slots};
pub use verdict::{Incorrect, Invalid, Verdict, check};
