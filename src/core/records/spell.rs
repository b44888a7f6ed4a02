//! Which attempts are rated: the first at a hand, and the first after a long time without it.

use std::time::Duration;

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::record::When;
use super::{A_REAL_TRY, Attempt, Ending, Mode, Outcome, Round, Trial};
use crate::puzzle::Puzzle;
use crate::sorting::Arrange;

/// A hand that hasn't been met for so long is taken to be forgotten.
pub const LONG_AGO: TimeDelta = TimeDelta::days(60);
/// Leaving a hand sooner than this may be a slip of the finger.
pub const A_GLANCE: Duration = Duration::from_secs(5);

/// Meetings with one puzzle, none of them [`LONG_AGO`] after the one before. Only the first is rated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spell {
    pub began: When,
    pub last_ms: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<FirstTry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FirstTry {
    pub date: NaiveDate,
    pub trial: Trial,
    /// The hand was left at once. That is forgiven, unless the hand before was too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_glance: bool,
}

impl Spell {
    pub fn lasts_until(&self, unix_ms: i64) -> bool {
        unix_ms.saturating_sub(self.last_ms) < LONG_AGO.num_milliseconds()
    }

    /// Joins those that touch, and leaves them oldest first. In whatever order they came, the result is the same.
    pub fn join(spells: &mut Vec<Spell>) {
        spells.arrange_by(|spell| spell.began);
        spells.dedup_by(|later, earlier| {
            let touches = earlier.lasts_until(later.began.0);
            if touches {
                earlier.last_ms = earlier.last_ms.max(later.last_ms);
            }
            touches
        });
    }
}

impl FirstTry {
    /// `None` unless it is an ordinary hand with a predicted time, and says something of the player.
    pub fn of(attempt: &Attempt, round: &Round, date: NaiveDate) -> Option<FirstTry> {
        let is_ordinary = matches!(attempt.puzzle, Puzzle::Classic { .. }) && round.is_telling(attempt);
        let predicted = attempt.predicted_seconds.filter(|&seconds| is_ordinary && seconds > 0.0)?;
        let has_rush_ended = round.mode == Mode::Rush && round.outcome != Outcome::Abandoned;
        let ending = match attempt.outcome {
            Outcome::Won if attempt.is_unaided_win() => Ending::Solved,
            // Perhaps someone else looked it up. But to put a hand away and look it up is to take a hint.
            Outcome::Won if attempt.hints == 0 && !round.resumed => return None,
            Outcome::Won => Ending::Helped,
            // The last hand of a rush had only the seconds that were left.
            Outcome::Abandoned if has_rush_ended && attempt.time < A_REAL_TRY => return None,
            Outcome::Lost | Outcome::Abandoned => Ending::Missed,
        };
        let is_glance = attempt.outcome == Outcome::Abandoned && attempt.time < A_GLANCE && attempt.hints == 0;
        Some(FirstTry { date, trial: Trial { predicted, seconds: attempt.time.as_secs_f64(), ending }, is_glance })
    }
}
