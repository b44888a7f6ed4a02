//! The reports of hosted matches: a fact for each round.
//! A round that the disk refuses stays in memory, and is read back with the others.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use super::spool::Entry;
use super::{PlayerDb, PlayerError, facts, lock};
use crate::records::{Fact, Facts, MatchReport};

/// A match as it was read back.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReport {
    pub report: MatchReport,
    /// Rounds of it that are damaged. They stay where they are.
    pub unreadable: usize,
}

/// The time, but never the same twice, so that a round outranks the earlier report of it.
fn stamp() -> i64 {
    static LAST: AtomicI64 = AtomicI64::new(0);
    LAST.fetch_max(chrono::Utc::now().timestamp_millis(), Relaxed);
    LAST.fetch_add(1, Relaxed)
}

impl PlayerDb {
    /// Keeps these rounds of a match, each in place of any earlier one of its number, and leaves its other rounds.
    /// They are on the disk when this returns, or else in memory until a later call saves them.
    pub fn save_report(&self, report: &MatchReport) -> Result<(), PlayerError> {
        let rounds = Vec::from_iter(report.facts(stamp()));
        let saved = self.change(&Entry::Facts(rounds.clone()));
        let mut unsaved = lock(&self.unsaved_reports);
        match saved {
            Ok(()) => unsaved.retain(|key| rounds.iter().all(|round| round.key != *key)),
            Err(_) => unsaved.extend(rounds),
        }
        saved
    }

    /// How many rounds, of the match with this ID or of all, are in memory alone.
    pub fn unsaved_rounds(&self, id: Option<&str>) -> usize {
        lock(&self.unsaved_reports).iter().filter(|round| id.is_none() || round.key.match_id() == id).count()
    }

    /// The matches, latest first.
    pub fn reports(&self) -> Result<impl Iterator<Item = SavedReport> + use<>, PlayerError> {
        let mut rounds = lock(&self.unsaved_reports).clone();
        let read =
            || self.read(|file, saved| Ok(Facts::from_iter(facts::of_matches(file)?.into_iter().chain(saved.facts))));
        match self.exists().then(read) {
            Some(Ok(stored)) => rounds.extend(stored),
            // Whatever keeps rounds from being saved must not hide them too.
            Some(Err(error)) if rounds == Facts::default() => return Err(error),
            _ => {}
        }
        let mut by_match = BTreeMap::<&str, Vec<&Fact>>::new();
        for round in rounds.iter() {
            if let Some(id) = round.key.match_id() {
                by_match.entry(id).or_default().push(round);
            }
        }
        let mut reports = Vec::from_iter(by_match.into_values().filter_map(|rounds| read_match(&rounds)));
        reports.sort_by_key(|saved| Reverse(saved.report.started_ms));
        Ok(reports.into_iter())
    }

    pub fn report(&self, id: &str) -> Result<Option<MatchReport>, PlayerError> {
        Ok(self.reports()?.map(|saved| saved.report).find(|report| report.id == id))
    }
}

fn read_match(rounds: &[&Fact]) -> Option<SavedReport> {
    let (report, unreadable) = MatchReport::from_facts(rounds)?;
    if unreadable > 0 {
        log::warn!("{unreadable} rounds of match {} can't be read", report.id);
    }
    Some(SavedReport { report, unreadable })
}
