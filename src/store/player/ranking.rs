//! Everyone's best runs. Equal runs stand in the order in which they were played, so every machine ranks alike.

use super::access::Needs;
use super::{Player, PlayerError, Record};
use crate::math::Rank;
use crate::records::{Mode, Outcome, Round};

/// The runs that are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    pub mode: Mode,
    pub max_card: Rank,
    pub variant: String,
}

impl Ranking {
    /// That of the classic rules, with no other choice.
    pub fn usual(mode: Mode, max_card: Rank) -> Ranking {
        Ranking { mode, max_card, variant: String::new() }
    }

    pub fn of(round: &Round) -> Ranking {
        Ranking { mode: round.mode, max_card: round.max_card, variant: round.variant.clone() }
    }

    pub(super) fn key(&self) -> String {
        format!("{} {} {}", self.mode.name(), self.max_card.get(), self.variant)
    }

    /// Lower is better; `None` if the round isn't ranked.
    pub(super) fn score(round: &Round) -> Option<i64> {
        let attempts = round.attempts.iter();
        match (round.mode, round.outcome) {
            _ if round.resumed || round.attempts.is_empty() => None,
            (Mode::SpeedRun, Outcome::Won) => Some(round.time().as_millis() as i64),
            (Mode::Rush, Outcome::Won | Outcome::Lost) => {
                Some(-(attempts.filter(|attempt| attempt.outcome == Outcome::Won).count() as i64))
            }
            _ => None,
        }
    }
}

impl Player {
    /// The first places of a ranking: the shortest speed runs, or the rushes with most hands solved.
    pub fn best(&self, ranking: &Ranking, limit: u32) -> Result<Vec<Record>, PlayerError> {
        self.records(include_str!("sql/ranking.sql"), (&ranking.key(), limit))
    }

    /// Where a run stands in its ranking, from 1; `None` if it isn't ranked.
    pub fn place(&self, run: &Record) -> Result<Option<u32>, PlayerError> {
        let sql = include_str!("sql/place.sql");
        let place = self.read(Needs::Digest, |file| file.query_row(sql, [&run.id], |row| row.get(0)))?;
        Ok((place > 0).then_some(place))
    }
}
