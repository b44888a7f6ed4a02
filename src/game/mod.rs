//! The rules of every mode. Time, randomness and candidate puzzles are arguments: nothing here reads a file or a clock.

mod deal;
mod name;
mod progress;
mod puzzle;
mod round;
mod slot;
mod speed_run;
mod timed;
mod verdict;

pub use deal::{Deal, Dealer, NoSuchHand, deal_suits};
pub use name::{Name, NameError};
pub use progress::{Form, Progress, Timing};
pub use puzzle::{IdError, ParallelPuzzle, Puzzle, RewindPuzzle, Rewinds};
pub use round::{Attempt, Mode, Outcome, Round};
pub use slot::{Slot, Slots};
pub use speed_run::{RunHint, SpeedRun};
pub use timed::{RoundOver, Timed, Urgency, whole_seconds_left};
pub use verdict::{Incorrect, Invalid, Verdict, check};
