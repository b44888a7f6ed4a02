//! The reports of hosted matches: a fact for each round.
//! What the disk refuses stays in memory, is read back with the rest, and goes into the next save.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use rayon::prelude::*;
use rusqlite::Connection;
use serde::Deserialize;

use super::result_row::{FROM_CLIENT, ResultRow};
use super::spool::Entry;
use super::{PlayerDb, PlayerError, facts, lock};
use crate::app::screens::term::FoundTerm;
use crate::records::term::Term;
use crate::records::{Class, Erasure, Fact, Facts, MatchReport, Record};

/// A match as it was read back.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReport {
    pub report: MatchReport,
    /// Rounds of it that are damaged. They stay where they are.
    pub unreadable: usize,
}

/// What rooms have played, and is not on the disk yet.
#[derive(Debug, Default)]
pub(super) struct Unsaved {
    rounds: Facts,
    guests: Vec<Record>,
}

impl Unsaved {
    pub fn forget(&mut self, erasure: &Erasure) {
        self.rounds.retain(|key| !erasure.covers_fact(key));
        self.guests.retain(|record| !erasure.covers_round(record));
    }
}

/// The time, but never the same twice, so that a round outranks the earlier report of it.
fn stamp() -> i64 {
    static LAST: AtomicI64 = AtomicI64::new(0);
    LAST.fetch_max(chrono::Utc::now().timestamp_millis(), Relaxed);
    LAST.fetch_add(1, Relaxed)
}

impl PlayerDb {
    /// Keeps these rounds of matches, each in place of any earlier one of its number, and these guests' results.
    /// They are on the disk when this returns, or else in memory until a later call saves them.
    pub fn save_hosted(&self, reports: &[MatchReport], guests: &[Record]) -> Result<(), PlayerError> {
        let mut unsaved = lock(&self.unsaved);
        unsaved.rounds.extend(reports.iter().flat_map(|report| report.facts(stamp())));
        unsaved.guests.extend_from_slice(guests);
        let facts = Vec::from_iter(unsaved.rounds.iter().cloned());
        let results = Vec::from_iter(unsaved.guests.iter().map(|record| ResultRow::of(record, Some(FROM_CLIENT))));
        if !(facts.is_empty() && results.is_empty()) {
            self.change(&Entry::Hosted { facts, results })?;
        }
        *unsaved = Unsaved::default();
        Ok(())
    }

    /// The next [`PlayerDb::save_hosted`] saves it, so that a crash keeps both or neither.
    pub fn save_with_next_rounds(&self, fact: Fact) {
        lock(&self.unsaved).rounds.learn(fact);
    }

    pub fn save_report(&self, report: &MatchReport) -> Result<(), PlayerError> {
        self.save_hosted(std::slice::from_ref(report), &[])
    }

    /// How many rounds, of the match with this ID or of all, are in memory alone.
    pub fn unsaved_rounds(&self, id: Option<&str>) -> usize {
        let is_wanted = |round: &&Fact| round.key.match_id().is_some_and(|of| id.is_none_or(|id| id == of));
        lock(&self.unsaved).rounds.iter().filter(is_wanted).count()
    }

    /// The matches, latest first.
    pub fn reports(&self) -> Result<impl Iterator<Item = SavedReport> + use<>, PlayerError> {
        self.reports_at(0..usize::MAX).map(Vec::into_iter)
    }

    /// The matches at these places, counted from the latest. Of the others it reads a round each.
    pub fn reports_at(&self, places: Range<usize>) -> Result<Vec<SavedReport>, PlayerError> {
        self.read_reports(|file, waiting| {
            let mut ids = file.map(facts::match_ids).transpose()?.unwrap_or_default();
            ids.extend(waiting.iter().filter_map(|round| round.key.match_id()).map(String::from));
            let mut latest_first = BTreeSet::new();
            for id in ids {
                let stored = file.map(|file| facts::find_in_match(file, &id, start_of)).transpose()?.flatten();
                let start = stored.or_else(|| rounds_in(waiting, &id).find_map(start_of));
                latest_first.extend(start.map(|start| (Reverse(start), id)));
            }
            Ok(latest_first.into_iter().skip(places.start).take(places.len()).map(|(_, id)| id).collect())
        })
    }

    pub fn report(&self, id: &str) -> Result<Option<SavedReport>, PlayerError> {
        Ok(self.read_reports(|_, _| Ok(vec![id.into()]))?.pop())
    }

    /// It reads no other class's reports. The days are those of this computer.
    pub fn term(&self, class: &Class, has_all_terms: bool) -> Result<FoundTerm, PlayerError> {
        let saved = self.read_reports(|file, _| {
            let mut ids = Vec::new();
            for id in &class.sittings {
                let start = file.map(|file| facts::find_in_match(file, id, start_of)).transpose()?.flatten();
                if has_all_terms || start.is_none_or(|start| start >= class.term_began_ms) {
                    ids.push(id.clone());
                }
            }
            Ok(ids)
        })?;
        let damaged_rounds = saved.iter().map(|saved| saved.unreadable).sum();
        let reports = Vec::from_iter(saved.into_iter().map(|saved| saved.report));
        Ok(FoundTerm { term: Term::of(class, &reports, has_all_terms, &chrono::Local), damaged_rounds })
    }

    /// `choose` gives IDs, from the file if there is one and from the facts that aren't in it yet.
    fn read_reports(
        &self,
        choose: impl Fn(Option<&Connection>, &Facts) -> rusqlite::Result<Vec<String>>,
    ) -> Result<Vec<SavedReport>, PlayerError> {
        let fetch = |file: Option<&Connection>, waiting: &Facts| {
            let rounds_of = |id: &String| {
                let mut rounds = file.map(|file| facts::of_match(file, id)).transpose()?.unwrap_or_default();
                rounds.extend(rounds_in(waiting, id).cloned());
                Ok(rounds)
            };
            choose(file, waiting)?.iter().map(rounds_of).collect::<rusqlite::Result<Vec<Facts>>>()
        };
        let unsaved = lock(&self.unsaved).rounds.clone();
        let read =
            || self.read(|file, saved| fetch(Some(file), &saved.facts.into_iter().chain(unsaved.clone()).collect()));
        let matches = match self.exists().then(read) {
            Some(Ok(matches)) => matches,
            Some(Err(error)) if unsaved == Facts::default() => return Err(error),
            // Whatever keeps rounds from being saved must not hide them too.
            _ => fetch(None, &unsaved).map_err(PlayerError::database(&self.path))?,
        };
        Ok(matches.par_iter().filter_map(read_match).collect())
    }
}

fn rounds_in<'a>(facts: &'a Facts, id: &'a str) -> impl Iterator<Item = &'a Fact> {
    facts.iter().filter(move |round| round.key.match_id() == Some(id))
}

fn start_of(round: &Fact) -> Option<i64> {
    #[derive(Deserialize)]
    struct Started {
        started_ms: i64,
    }
    serde_json::from_str::<Started>(round.value.as_ref()?).ok().map(|report| report.started_ms)
}

fn read_match(rounds: &Facts) -> Option<SavedReport> {
    let (report, unreadable) = MatchReport::from_facts(&Vec::from_iter(rounds.iter()))?;
    if unreadable > 0 {
        log::warn!("{unreadable} rounds of match {} can't be read", report.id);
    }
    Some(SavedReport { report, unreadable })
}
