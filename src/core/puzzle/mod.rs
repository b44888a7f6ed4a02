//! Puzzles and their rules. Time, randomness and candidate puzzles are arguments: nothing here reads a file or a clock.

mod board;
mod board_deal;
mod countdown;
mod daily;
mod deal;
mod dealer;
mod id;
mod judge;
mod lesson;
mod link;
mod lookup;
mod pace;
mod phrases;
mod practice;
mod preset;
mod reply;
mod rewind_tally;
mod search;
mod step;
mod verdict;

pub use board::{
    Board, BoardAction, BoardRefusal, BoardRound, Line, Merge, Move, MoveError, Played, Position, Selection, Slot,
    Slots, Status, Timeline, World,
};
pub use board_deal::{BoardDeal, NoSuchBoard, ParallelDealer, RewindDealer, TableLine};
pub use countdown::{CountdownDeal, LargeTiles, countdown_points};
pub use daily::{daily_cards, daily_puzzle};
pub use deal::{Deal, deal_suits};
pub use dealer::{Dealer, NoSuchHand, Rated, Suited};
pub use id::{IdError, ParallelPuzzle, Puzzle, RewindPuzzle, Rewinds};
pub use judge::{check, check_signed, check_under, says_no_solution};
pub use lesson::{Lesson, PathStage};
pub use lookup::{Live, Lookup, rated_cards};
pub use pace::{A_REAL_TRY, Ending, Pace, Skill, Trial};
pub(crate) use phrases::Phrases;
pub use practice::{Collection, Discovery};
pub use preset::Preset;
pub use reply::{Checker, extract_answer, given_answer};
pub use rewind_tally::RewindTally;
pub use search::{CensusRow, RewindCensus, Win};
pub use step::{IllegalStep, take_step};
pub use verdict::{Incorrect, Invalid, Verdict};
