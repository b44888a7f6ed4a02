//! What a mode asks of its driver, and what comes back.

use chrono::NaiveDate;
use serde::Serialize;

use super::board::{Advice, Question};
use super::{Dealt, Order};
use crate::i18n::Message;
use crate::math::Rank;
use crate::puzzle::{Puzzle, Verdict};
use crate::records::{Attempt, Days, Missed, Mode, Name, Round, Skill, Stars};

#[derive(Clone, Debug)]
pub enum Effect {
    /// Reply with what [`Order::fill`] gives.
    Deal(Order),
    /// Reply with what [`Question::advise`] gives.
    Search(Box<Question>),
    /// Read from the player's records, and reply.
    Recall(Query),
    /// Record the round, and reply once it is durable or has failed. After a failure, go on trying.
    Save(Round),
    /// Store the mode's unfinished game, or forget it.
    Keep(Mode, Option<String>),
    /// Store a choice of the player's.
    Remember {
        key: String,
        value: String,
    },
    Log {
        answer: String,
        verdict: Verdict,
    },
    /// Mark a win.
    Cheer,
    /// This puzzle can't be played here: show it where hands are solved.
    Explain(Puzzle),
}

impl Effect {
    pub(super) fn keep(mode: Mode, game: Option<impl Serialize>) -> Effect {
        Effect::Keep(mode, game.and_then(|game| serde_json::to_string(&game).ok()))
    }

    pub(super) fn remember(key: impl Into<String>, value: impl ToString) -> Effect {
        Effect::Remember { key: key.into(), value: value.to_string() }
    }
}

/// Deals and advice repeat what was asked, so that a mode can tell a stale one.
#[derive(Clone, Debug)]
pub enum Reply {
    Dealt(Order, Result<Dealt, Message>),
    Advised(Box<Question>, Advice),
    Recalled(Recalled),
    /// The driver has told the player of any failure.
    Saved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Tally(Mode),
    Skill,
    Practice,
    Daily(NaiveDate),
    Stars,
    Ranking { mode: Mode, max_card: Rank, variant: String },
}

#[derive(Clone, Debug)]
pub enum Recalled {
    Tally {
        won: u32,
        lost: u32,
    },
    Skill(Skill),
    /// With the missed puzzles that are due, the longest waiting first.
    Practice(Skill, Vec<Missed>),
    /// Every day's outcome, and the attempts at the day that was asked for.
    Daily(Days, Vec<Attempt>),
    Stars(Stars),
    /// The best runs, then the one just saved if it is further down.
    Ranking(Query, Vec<Ranked>),
}

impl Query {
    /// The reply for a player with no records, or none that can be read.
    pub fn nothing(self) -> Recalled {
        match self {
            Query::Tally(_) => Recalled::Tally { won: 0, lost: 0 },
            Query::Skill => Recalled::Skill(Skill::default()),
            Query::Practice => Recalled::Practice(Skill::default(), Vec::new()),
            Query::Daily(_) => Recalled::Daily(Days::default(), Vec::new()),
            Query::Stars => Recalled::Stars(Stars::default()),
            Query::Ranking { .. } => Recalled::Ranking(self, Vec::new()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub place: u32,
    pub player: Name,
    pub date: NaiveDate,
    pub round: Round,
    /// Whether it is the run just saved.
    pub is_latest: bool,
}
