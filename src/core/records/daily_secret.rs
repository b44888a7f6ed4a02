//! Keeps the answers to today's puzzles from a player who has yet to play them.

use chrono::NaiveDate;

use super::{Days, Round};
use crate::math::{Hand, Target};
use crate::puzzle::{Preset, Puzzle, Verdict, check, daily_puzzle};

/// The hands of the day that are still to play, in whatever order and whatever mode they turn up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailySecret([Option<(Hand, Target)>; Preset::ALL.len()]);

fn essence(puzzle: Puzzle) -> Option<(Hand, Target)> {
    if let Puzzle::Classic { hand, target, .. } = puzzle { Some((hand.sorted(), target)) } else { None }
}

impl DailySecret {
    /// A puzzle is no secret once the player has solved it, or has been shown its solution. `None` if none is left.
    pub fn of(today: NaiveDate, days: &Days) -> Option<DailySecret> {
        let secret = |preset| days.outcome_of(today, preset).is_none().then(|| essence(daily_puzzle(preset, today)))?;
        Some(DailySecret(Preset::ALL.map(secret))).filter(|secret| secret.0.iter().any(Option::is_some))
    }

    pub fn covers(self, puzzle: Puzzle) -> bool {
        self.preset_of(puzzle).is_some()
    }

    /// Whose daily puzzle this is, if it is one that is still to play.
    pub fn preset_of(self, puzzle: Puzzle) -> Option<Preset> {
        let essence = essence(puzzle)?;
        Some(Preset::ALL[self.0.iter().position(|&secret| secret == Some(essence))?])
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
        let answers = |(hand, target)| !matches!(check(hand, target, text), Verdict::Invalid(_));
        text.contains(char::is_numeric) && self.0.into_iter().flatten().any(answers)
    }
}
