//! Puzzles and their rules. Time, randomness and candidate puzzles are arguments: nothing here reads a file or a clock.

mod board;
mod board_deal;
mod daily;
mod deal;
mod dealer;
mod judge;
mod lookup;
mod name;
mod practice;
mod preset;
mod progress;
mod puzzle;
mod rewind_tally;
mod round;
mod search;
mod verdict;

pub use board::{
    Board, BoardAction, BoardRefusal, BoardRound, Line, Merge, Move, MoveError, Played, Position, Selection, Slot,
    Slots, Status, Timeline, World,
};
pub use board_deal::{BoardDeal, NoSuchBoard, ParallelDealer, RewindDealer, TableLine};
pub use daily::{Days, daily_cards};
pub use deal::{Deal, deal_suits};
pub use dealer::{Dealer, NoSuchHand, Rated};
pub use judge::{check, check_under};
pub use lookup::{Live, Lookup, rated_cards};
pub use name::{Name, NameError};
pub use practice::{Collection, Discovery, Missed, missed};
pub use preset::Preset;
pub use progress::{Form, Progress, Timing};
pub use puzzle::{IdError, ParallelPuzzle, Puzzle, RewindPuzzle, Rewinds};
pub use rewind_tally::RewindTally;
pub(crate) use round::milliseconds;
pub use round::{Attempt, Mode, Outcome, Round};
pub use search::{CensusRow, RewindCensus, Win};
pub use verdict::{Incorrect, Invalid, Verdict};
