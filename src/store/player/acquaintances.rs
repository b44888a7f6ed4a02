//! What the player has done with each puzzle, and what follows from it: their pace, and the puzzles that are due.

use std::collections::hash_map::Entry;

use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use rustc_hash::FxHashMap;

use super::own::text;
use super::{Own, PlayerError};
use crate::math::HouseRules;
use crate::puzzle::Puzzle;
use crate::records::PRACTICE_LEVEL;
use crate::records::{Acquaintance, Challenge, Missed, Skill, Trial};

/// The pace is judged on so many first attempts, the latest. Earlier ones would leave no trace in it.
const RECENT_TRIALS: u32 = 2000;

/// By puzzle, with its cards in order.
#[derive(Default)]
pub(super) struct Acquaintances(FxHashMap<Puzzle, Acquaintance>);

impl Extend<(Puzzle, Acquaintance)> for Acquaintances {
    fn extend<All: IntoIterator<Item = (Puzzle, Acquaintance)>>(&mut self, all: All) {
        for (puzzle, acquaintance) in all {
            match self.0.entry(puzzle) {
                Entry::Occupied(known) => known.into_mut().merge(acquaintance),
                Entry::Vacant(unknown) => _ = unknown.insert(acquaintance),
            }
        }
    }
}

impl Acquaintances {
    /// Merges them into the digest.
    pub(super) fn store(self, file: &Connection, owner: i64) -> rusqlite::Result<()> {
        let mut read = file.prepare_cached(include_str!("sql/digested_puzzle.sql"))?;
        let mut write = file.prepare_cached(include_str!("sql/digest_puzzle.sql"))?;
        for (puzzle, mut acquaintance) in self.0 {
            let id = puzzle.to_string();
            if let Some((_, known)) = read.query_row((owner, &id), |row| Ok(from_row(row))).optional()?.flatten() {
                acquaintance.merge(known);
            }
            let json = serde_json::to_string(&acquaintance)
                .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
            let rated_ms = acquaintance.trial().map(|(when, _)| when.ms());
            let due_ms = acquaintance.review().map(|(due_ms, _)| due_ms);
            let solved = acquaintance.solved_classic(puzzle).map(|hand| hand.to_string());
            write.execute(params![owner, id, json, rated_ms, due_ms, solved])?;
        }
        Ok(())
    }
}

fn from_row(row: &Row<'_>) -> Option<(Puzzle, Acquaintance)> {
    Some((text(row, 0)?.parse().ok()?, serde_json::from_str(text(row, 1)?).ok()?))
}

impl Own<'_> {
    /// The latest first attempts that can be rated, oldest first.
    pub fn trials(&self) -> Result<Vec<(Puzzle, Trial)>, PlayerError> {
        let known = self.acquaintances(include_str!("sql/trials.sql"), [RECENT_TRIALS])?;
        let mut trials = Vec::from_iter(known.filter_map(|(puzzle, it)| Some((puzzle, it.trial()?))));
        trials.sort_by_key(|&(_, (when, _))| when);
        Ok(trials.into_iter().map(|(puzzle, (_, trial))| (puzzle, trial)).collect())
    }

    pub fn skill(&self) -> Result<Skill, PlayerError> {
        Ok(Skill::of(&self.trials()?))
    }

    /// The missed puzzles whose time to return has come, under any rules, the longest waiting first.
    pub fn due(&self, now_ms: i64) -> Result<Vec<Missed>, PlayerError> {
        let known = self.acquaintances(include_str!("sql/due.sql"), [now_ms])?;
        let mut due = Vec::from_iter(known.filter_map(|(_, it)| it.review()).filter(|&(due_ms, _)| due_ms <= now_ms));
        due.sort_by_cached_key(|&(due_ms, missed)| (due_ms, missed.puzzle.to_string()));
        Ok(due.into_iter().map(|(_, missed)| missed).collect())
    }

    /// How many missed puzzles Practice would bring back now, under these rules and the level that is chosen there.
    pub fn hands_due(&self, house: HouseRules, now_ms: i64) -> Result<usize, PlayerError> {
        let (challenge, pace) = (Challenge::in_practice(self.setting(PRACTICE_LEVEL)?.as_ref()), self.skill()?.pace);
        Ok(self.due(now_ms)?.into_iter().filter(|&missed| challenge.takes_back(missed, house, pace)).count())
    }

    /// How many of the [`crate::records::CLASSIC_HANDS`] the player has solved.
    pub fn hands_solved(&self) -> Result<u32, PlayerError> {
        self.row(include_str!("sql/hands_solved.sql"), (), |row| row.get(0))
    }

    /// A player may own results under several names, each with a row of its own for a puzzle.
    fn acquaintances(
        &self,
        sql: &str,
        values: impl Params + Copy,
    ) -> Result<impl Iterator<Item = (Puzzle, Acquaintance)>, PlayerError> {
        let mut merged = Acquaintances::default();
        merged.extend(self.rows::<_, Vec<_>>(sql, values, from_row)?);
        Ok(merged.0.into_iter())
    }
}
