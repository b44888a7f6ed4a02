//! Keeps the answers to today's puzzle from a player who has yet to play it.

use chrono::NaiveDate;

use super::{Days, Round};
use crate::math::{Hand, Target};
use crate::puzzle::{Puzzle, Verdict, check, daily_cards};

/// The hand of the day, in whatever order and whatever mode it turns up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailySecret(Hand);

impl DailySecret {
    /// `None` once the player has solved today's puzzle, or has been shown its solution.
    pub fn of(today: NaiveDate, days: &Days) -> Option<DailySecret> {
        days.outcome(today).is_none().then(|| DailySecret(Hand::from(daily_cards(today)).sorted()))
    }

    pub fn covers(self, puzzle: Puzzle) -> bool {
        matches!(puzzle, Puzzle::Classic { hand, target: Target::CLASSIC, .. } if hand.sorted() == self.0)
    }

    /// Empties the answers and solutions that would give it away.
    pub fn blank(self, round: &mut Round) {
        for attempt in round.attempts.iter_mut().filter(|attempt| self.covers(attempt.puzzle)) {
            attempt.answer.clear();
            attempt.solution.clear();
        }
    }

    /// If a message of the log would give it away, the start of it that doesn't.
    pub fn harmless_start(self, message: &str) -> Option<&str> {
        if let Some((start, _)) = message.split_once(" answer=\"") {
            let (_, id) = start.rsplit_once(" puzzle=")?;
            return self.covers(id.parse().ok()?).then_some(start);
        }
        if let Some(solution) = message.strip_prefix("Solved: ") {
            return self.is_answered_by(solution).then_some("Solved:");
        }
        let answer = message.strip_suffix(" Correct!").or_else(|| message.strip_suffix(" Incorrect."))?;
        self.is_answered_by(answer).then_some("")
    }

    /// Rightly or not. "No solution" answers any hand, and tells nothing.
    fn is_answered_by(self, text: &str) -> bool {
        text.contains(char::is_numeric) && !matches!(check(self.0, Target::CLASSIC, text), Verdict::Invalid(_))
    }
}
