//! What a class's sittings, in rooms and on paper, add up to for each pupil.

mod findings;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use chrono::{NaiveDate, TimeZone};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use findings::{Score, Trend};
pub use table::Column;

use super::class::spelling;
use super::{Class, ClassMember, MatchReport, Name, Outcome, RoundReport};
use crate::puzzle::Puzzle;
use crate::solver::Technique;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Term {
    pub class: String,
    /// Those with a sitting, earliest first.
    pub days: Vec<NaiveDate>,
    /// In the order of the teacher's list, until they are sorted.
    pub pupils: Vec<PupilTerm>,
    /// The hands that were set, each once.
    pub hands: Vec<SetHand>,
    /// Names in the sittings that fit no pupil.
    pub strangers: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetHand {
    pub puzzle: Puzzle,
    pub solution: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PupilTerm {
    pub pupil: ClassMember,
    /// One for each of the term's days. It has no hands if she was away.
    pub days: Vec<Score>,
    /// One for each of [`Technique::ALL`].
    pub techniques: [Score; Technique::ALL.len()],
    /// The places among the term's hands of those that she missed and has not solved since, the latest last.
    pub missed: Vec<usize>,
    pub needs_help: bool,
}

impl Term {
    /// From the reports of the class's sittings, whose days are those of this time zone.
    pub fn of(class: &Class, reports: &[MatchReport], has_all_terms: bool, zone: &impl TimeZone) -> Term {
        let mut reports = Vec::from_iter(reports.iter().filter(|it| has_all_terms || class.is_in_term(it)));
        reports.sort_by_key(|report| (report.started_ms, &report.id));
        let day_of = |report: &MatchReport| report.day(zone);
        let days = Vec::from_iter(BTreeSet::from_iter(reports.iter().map(|report| day_of(report))));
        let (mut hands, mut places, mut rounds) = (Vec::new(), FxHashMap::default(), Vec::new());
        for report in reports {
            let day = days.partition_point(|&day| day < day_of(report));
            for round in &report.rounds {
                let hand = *places.entry(round.puzzle.in_order()).or_insert_with(|| {
                    hands.push(SetHand { puzzle: round.puzzle, solution: round.solution.clone() });
                    hands.len() - 1
                });
                rounds.push((day, hand, round));
            }
        }
        let techniques: Vec<_> = hands.par_iter().map(|hand| hand.puzzle.technique()).collect();
        let mut pupils = Vec::from_iter(class.pupils.iter().map(|pupil| PupilTerm::new(pupil, days.len())));
        let mut register = Register { class, places: FxHashMap::default(), strangers: BTreeMap::new() };
        for (day, hand, round) in rounds {
            for (pupil, is_solved) in pupils.iter_mut().zip(register.results(round)) {
                if let Some(is_solved) = is_solved {
                    pupil.count(day, hand, techniques[hand], is_solved);
                }
            }
        }
        let of_class = pupils.iter().map(PupilTerm::total).sum();
        for pupil in &mut pupils {
            pupil.needs_help = pupil.total().calls_for_help(of_class);
        }
        let mut strangers = Vec::from_iter(register.strangers.into_values().cloned());
        strangers.sort_by_cached_key(Name::sort_key);
        Term { class: class.name.clone(), days, pupils, hands, strangers }
    }
}

impl Class {
    pub fn is_in_term(&self, report: &MatchReport) -> bool {
        report.started_ms >= self.term_began_ms
    }
}

impl PupilTerm {
    fn new(pupil: &ClassMember, days: usize) -> PupilTerm {
        let (days, techniques) = (vec![Score::default(); days], Default::default());
        PupilTerm { pupil: pupil.clone(), days, techniques, missed: Vec::new(), needs_help: false }
    }

    fn count(&mut self, day: usize, hand: usize, technique: Option<Technique>, is_solved: bool) {
        self.days[day].count(is_solved);
        if let Some(technique) = technique {
            self.techniques[technique as usize].count(is_solved);
        }
        self.missed.retain(|&missed| missed != hand);
        if !is_solved {
            self.missed.push(hand);
        }
    }
}

/// Finds whose each row is. Each name is looked for once, since a term has tens of thousands of rows.
struct Register<'a> {
    class: &'a Class,
    places: FxHashMap<(Option<&'a super::PupilId>, &'a Name), Option<usize>>,
    /// By spelling.
    strangers: BTreeMap<String, &'a Name>,
}

impl<'a> Register<'a> {
    /// Whether each pupil solved it, where the round shows that. Of two rows of one pupil, the better counts.
    fn results(&mut self, round: &'a RoundReport) -> Vec<Option<bool>> {
        let (pupils, shows_misses) = (&self.class.pupils, round.shows_misses());
        let mut results = vec![None; pupils.len()];
        // Whom the host removed may have played under a classmate's name, so that pupil counts as away.
        for row in round.rows.iter().filter(|row| !row.removed) {
            let place = self.places.entry((row.pupil.as_ref(), &row.player)).or_insert_with(|| {
                let found = self.class.pupil_of(row);
                // A pupil who was taken off the list is no stranger.
                if found.is_none() && row.pupil.is_none() {
                    self.strangers.entry(spelling(row.player.as_str())).or_insert(&row.player);
                }
                pupils.iter().position(|pupil| Some(pupil) == found)
            });
            let result = match row.outcome {
                Outcome::Won => Some(true),
                Outcome::Lost if shows_misses => Some(false),
                Outcome::Lost | Outcome::Abandoned => None,
            };
            if let Some(place) = *place {
                results[place] = results[place].max(result);
            }
        }
        results
    }
}
