//! What a player has done with one puzzle: when they have met it, and how far they have got since missing it.
//!
//! Acquaintances merge to the same value in any order, so results may arrive by sync at any time.

use std::cmp::Reverse;

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};

use super::record::When;
use super::spell::{FirstTry, Spell};
use super::{A_REAL_TRY, Attempt, Mode, Outcome, Record, Round};
use crate::math::{Faces, Size, Target};
use crate::puzzle::Puzzle;
use crate::solver::Level;
use crate::sorting::Arrange;

/// The hands of four cards that make 24.
pub const CLASSIC_HANDS: u32 = 1362;

/// A missed puzzle returns after the first of these. Each day on which it is then solved unaided moves it on by one.
/// The days are a little short, so that it is there at about the same hour.
const INTERVALS: [TimeDelta; 4] =
    [TimeDelta::minutes(10), TimeDelta::hours(24 - 4), TimeDelta::hours(3 * 24 - 4), TimeDelta::hours(7 * 24 - 4)];

/// A speed run's second hint is the solution itself.
const HINTS_TO_SOLUTION: u32 = 2;

/// A puzzle that the player didn't solve, as it was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Missed {
    pub puzzle: Puzzle,
    pub level: Option<Level>,
    pub predicted: Option<f64>,
}

/// A missed puzzle that is still to be learnt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub missed: Missed,
    /// When it is to return, in milliseconds since 1970.
    pub due_ms: i64,
    /// The days on which it has since been solved unaided.
    pub wins: usize,
}

impl Mistake {
    pub const WINS_TO_LEARN: usize = INTERVALS.len();
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Acquaintance {
    /// Oldest first.
    spells: Vec<Spell>,
    last_miss: Option<(When, Missed)>,
    /// The last unaided win of each of the latest days that had one, newest first.
    wins: Vec<(NaiveDate, When)>,
    is_solved: bool,
}

impl Acquaintance {
    pub fn merge(&mut self, other: Acquaintance) {
        self.spells.extend(other.spells);
        Spell::join(&mut self.spells);
        self.last_miss = self.last_miss.into_iter().chain(other.last_miss).max_by_key(|&(when, _)| when);
        self.wins.extend(other.wins);
        self.wins.arrange_by(|&win| Reverse(win));
        self.wins.dedup_by_key(|&mut (date, _)| date);
        self.wins.truncate(INTERVALS.len());
        self.is_solved |= other.is_solved;
    }

    pub(super) fn spells(&self) -> &[Spell] {
        &self.spells
    }

    /// `None` if it was never missed, or has been learnt since.
    pub fn mistake(&self) -> Option<Mistake> {
        let (missed_at, missed) = self.last_miss?;
        let wins = self.wins.iter().filter(|&&(_, won_at)| won_at > missed_at).count();
        let due_ms = self.spells.last()?.last_ms.saturating_add(INTERVALS.get(wins)?.num_milliseconds());
        Some(Mistake { missed, due_ms, wins })
    }

    /// Which of the [`CLASSIC_HANDS`] this solves. Stricter signs, or whole numbers only, make it no other hand.
    pub fn solved_classic(&self, puzzle: Puzzle) -> Option<Puzzle> {
        let Puzzle::Classic { hand, target: Target::CLASSIC, rules } = puzzle else { return None };
        let is_as_ranked = rules.faces == Faces::AsRanked || rules.values_of(hand) == hand;
        let is_cards = hand.numbers().len() == Size::Four.get() && hand.numbers().iter().all(|n| (1..=13).contains(n));
        (self.is_solved && is_cards && is_as_ranked && !rules.some).then(|| Puzzle::classic(hand, Target::CLASSIC))
    }
}

fn is_miss(round: &Round, attempt: &Attempt) -> bool {
    let mode = round.mode;
    match attempt.outcome {
        // This leaves out lessons too, which have their own way of coming back to a hand.
        _ if !round.is_telling(attempt) => false,
        // A hand that fell from the deck may have no solution to practise.
        _ if is_unsolvable(mode, attempt) => false,
        Outcome::Lost => true,
        Outcome::Won => mode == Mode::SpeedRun && attempt.hints >= HINTS_TO_SOLUTION,
        // Leaving at once says nothing about the hand.
        Outcome::Abandoned => attempt.time >= A_REAL_TRY,
    }
}

fn is_unsolvable(mode: Mode, attempt: &Attempt) -> bool {
    mode == Mode::Rush && attempt.solution.is_empty()
}

impl Record {
    /// What the round alone says of each of its puzzles, whose cards are put in order.
    pub(super) fn acquaintances(&self) -> impl Iterator<Item = (Puzzle, Acquaintance)> {
        let (When(finished_ms, checksum, _), mode, date) = (self.when(), self.round.mode, self.local_date());
        self.round.attempts.iter().zip(0..).map(move |(attempt, place)| {
            let (when, is_miss) = (When(finished_ms, checksum, place), is_miss(&self.round, attempt));
            let missed = Missed { puzzle: attempt.puzzle, level: attempt.level, predicted: attempt.predicted_seconds };
            let acquaintance = Acquaintance {
                spells: vec![Spell {
                    began: when,
                    last_ms: finished_ms,
                    first: FirstTry::of(attempt, &self.round, date),
                }],
                last_miss: is_miss.then_some((when, missed)),
                wins: Vec::from_iter(attempt.is_unaided_win().then_some((date, when))),
                is_solved: attempt.outcome == Outcome::Won && !is_miss && !is_unsolvable(mode, attempt),
            };
            (attempt.puzzle.in_order(), acquaintance)
        })
    }
}

impl Attempt {
    pub fn is_unaided_win(&self) -> bool {
        self.outcome == Outcome::Won && self.help() == 0
    }

    /// The hints taken. A solution that was looked up is at least one.
    pub fn help(&self) -> u32 {
        self.hints.max(self.looked_up.into())
    }
}
