//! Everyone's best runs, those without help first.
//!
//! Equal runs stand in the order in which they were played, so every machine ranks alike.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Mode, Outcome, PlayerId, Record, Round, milliseconds};
use crate::math::Rank;

/// The runs that are compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ranking {
    pub mode: Mode,
    pub max_card: Rank,
    pub variant: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedRun {
    /// From 1.
    pub place: u32,
    pub id: String,
    pub player: PlayerId,
    pub finished_ms: i64,
    pub time: Duration,
    pub solved: usize,
    pub hints: u32,
}

impl Ranking {
    /// That of the classic rules, with no other choice.
    pub fn usual(mode: Mode, max_card: Rank) -> Ranking {
        Ranking { mode, max_card, variant: String::new() }
    }

    pub fn of(round: &Round) -> Ranking {
        Ranking { mode: round.mode, max_card: round.max_card, variant: round.variant.clone() }
    }

    fn key(&self) -> String {
        format!("{} {} {}", self.mode.name(), self.max_card.get(), self.variant)
    }
}

/// Lower is better; `None` if the round isn't ranked.
fn score(round: &Round) -> Option<i64> {
    match (round.mode, round.outcome) {
        _ if round.resumed || round.attempts.is_empty() => None,
        (Mode::SpeedRun, Outcome::Won) => Some(round.time().as_millis() as i64),
        (Mode::Rush, Outcome::Won | Outcome::Lost) => Some(-(round.solved() as i64)),
        _ => None,
    }
}

/// The order of the fields is the order of a ranking.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Run {
    is_aided: bool,
    score: i64,
    finished_ms: i64,
    id: String,
    player: PlayerId,
    #[serde(with = "milliseconds")]
    time: Duration,
    solved: usize,
    hints: u32,
}

impl Run {
    fn at(&self, index: usize) -> RankedRun {
        let Run { finished_ms, id, player, time, solved, hints, .. } = self.clone();
        RankedRun { place: index as u32 + 1, id, player, finished_ms, time, solved, hints }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rankings(BTreeMap<String, BTreeSet<Run>>);

impl Rankings {
    pub fn add(&mut self, player: &PlayerId, Record { id, finished_ms, round, .. }: &Record) {
        let Some(score) = score(round) else { return };
        let (time, solved, hints) = (round.time(), round.solved(), round.hints());
        let run = Run {
            is_aided: hints > 0,
            score,
            finished_ms: *finished_ms,
            id: id.clone(),
            player: player.clone(),
            time,
            solved,
            hints,
        };
        self.0.entry(Ranking::of(round).key()).or_default().insert(run);
    }

    pub fn best(&self, ranking: &Ranking, limit: usize, is_counted: impl Fn(&PlayerId) -> bool) -> Vec<RankedRun> {
        let runs = self.0.get(&ranking.key()).into_iter().flatten().filter(|run| is_counted(&run.player));
        runs.take(limit).enumerate().map(|(index, run)| run.at(index)).collect()
    }

    pub fn place_of(&self, id: &str, is_counted: impl Fn(&PlayerId) -> bool) -> Option<RankedRun> {
        let mut runs = self.0.values().flat_map(|runs| runs.iter().filter(|run| is_counted(&run.player)).enumerate());
        runs.find(|(_, run)| run.id == id).map(|(index, run)| run.at(index))
    }
}
