//! The streak of daily puzzles solved.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::Outcome;

/// How each day's puzzle ended.
#[derive(Clone, Debug, Default)]
pub struct Days(BTreeMap<NaiveDate, Outcome>);

impl Days {
    pub fn outcome(&self, date: NaiveDate) -> Option<Outcome> {
        self.0.get(&date).copied()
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

/// From the dates and outcomes of daily rounds, oldest first. A day is decided by its first win, or by its solution
/// being shown, whichever comes first.
impl FromIterator<(NaiveDate, Outcome)> for Days {
    fn from_iter<Ends: IntoIterator<Item = (NaiveDate, Outcome)>>(ends: Ends) -> Days {
        let mut days = Days::default();
        for (date, outcome) in ends.into_iter().filter(|&(_, outcome)| outcome != Outcome::Abandoned) {
            days.0.entry(date).or_insert(outcome);
        }
        days
    }
}
