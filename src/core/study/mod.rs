//! Questions about all the hands that some rules deal: which of them fit ([`Query`]), what they add up to
//! ([`Statistics`]), and what one hand can make ([`HandStudy`]). The answers are plain data, for any driver.

pub mod dataset;
mod hand;
mod query;
mod rewind;
mod row;
mod split;
mod statistics;
mod survey;

pub use hand::HandStudy;
pub use query::{Found, Need, Query, Solvability, Sort};
pub use rewind::{RewindFound, RewindStatistics};
pub use row::Row;
pub use split::{Side, Split};
pub use statistics::{CardShare, HandsWithCount, RichHand, RuleCount, Statistics, TargetCount, WideHand};
