//! The streak of daily puzzles solved.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Outcome;
use crate::puzzle::Preset;

/// How each day's puzzles ended.
#[derive(Clone, Debug, Default)]
pub struct Days(BTreeMap<NaiveDate, BTreeMap<Preset, Outcome>>);

impl Days {
    /// Any puzzle that is won wins the day.
    pub fn outcome(&self, date: NaiveDate) -> Option<Outcome> {
        self.0.get(&date)?.values().copied().max_by_key(|&outcome| outcome == Outcome::Won)
    }

    pub fn outcome_of(&self, date: NaiveDate, preset: Preset) -> Option<Outcome> {
        self.0.get(&date)?.get(&preset).copied()
    }

    /// The days solved in a row. Today doesn't break the row until it is lost.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let last = if self.outcome(today).is_some() { Some(today) } else { today.pred_opt() };
        last.map_or(0, |last| self.row_until(last))
    }

    pub fn best_streak(&self) -> usize {
        let is_end = |date: &NaiveDate| date.succ_opt().and_then(|next| self.outcome(next)) != Some(Outcome::Won);
        self.0.keys().copied().filter(is_end).map(|date| self.row_until(date)).max().unwrap_or(0)
    }

    fn row_until(&self, last: NaiveDate) -> usize {
        let back = std::iter::successors(Some(last), NaiveDate::pred_opt);
        back.take_while(|&date| self.outcome(date) == Some(Outcome::Won)).count()
    }
}

/// From the dates, presets and outcomes of daily rounds, oldest first. A puzzle is decided by its first win, or by its
/// solution being shown, whichever comes first.
impl FromIterator<(NaiveDate, Preset, Outcome)> for Days {
    fn from_iter<Ends: IntoIterator<Item = (NaiveDate, Preset, Outcome)>>(ends: Ends) -> Days {
        let mut days = Days::default();
        for (date, preset, outcome) in ends.into_iter().filter(|&(.., outcome)| outcome != Outcome::Abandoned) {
            days.0.entry(date).or_default().entry(preset).or_insert(outcome);
        }
        days
    }
}
