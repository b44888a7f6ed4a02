//! Puzzles and their rules. Time, randomness and candidate puzzles are arguments: nothing here reads a file or a clock.

mod acquaintance;
mod board;
mod board_deal;
mod challenge;
mod daily;
mod daily_secret;
mod deal;
mod dealer;
mod judge;
mod lesson;
mod lookup;
mod name;
mod pace;
mod phrases;
mod practice;
mod preset;
mod profile;
mod progress;
mod puzzle;
mod ratings;
mod report;
mod rewind_tally;
mod roster;
mod round;
mod search;
mod step;
mod verdict;

pub use acquaintance::{A_REAL_TRY, Acquaintance, CLASSIC_HANDS, Missed};
pub use board::{
    Board, BoardAction, BoardRefusal, BoardRound, Line, Merge, Move, MoveError, Position, Selection, Slot, Status,
    Timeline, World,
};
pub use board::{Played, Slots};
pub use board_deal::{BoardDeal, NoSuchBoard, ParallelDealer, RewindDealer, TableLine};
pub use challenge::{Challenge, PRACTICE_SECONDS, Skill};
pub use daily::{Days, daily_cards};
pub use daily_secret::DailySecret;
pub use deal::{Deal, deal_suits};
pub use dealer::{Dealer, NoSuchHand, Rated, Suited};
pub use judge::{check, check_under};
pub(crate) use judge::{check_signed, says_no_solution};
pub use lesson::{Course, Lesson, Stars};
pub use lookup::{Live, Lookup, rated_cards};
pub use name::{Name, NameError};
pub use pace::{Pace, Trial};
pub(crate) use phrases::Phrases;
pub use practice::{Collection, Discovery};
pub use preset::Preset;
pub use profile::{Picture, PlayerId, Profile};
pub use progress::{Form, Progress};
pub use puzzle::{IdError, ParallelPuzzle, Puzzle, RewindPuzzle, Rewinds};
pub use ratings::{RatingAt, Ratings};
pub use report::{MatchReport, Pupil, ReportRow, RoundReport};
pub use rewind_tally::RewindTally;
pub use roster::{NameRefusal, Roster, Signature};
pub use round::{Attempt, Mode, Outcome, Round, milliseconds};
pub(crate) use search::Win;
pub use search::{CensusRow, RewindCensus};
pub use step::{IllegalStep, take_step};
pub use verdict::{Incorrect, Invalid, Verdict};
