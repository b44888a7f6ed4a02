//! The term as one table, for the screen, the terminal and the workbook.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{PupilTerm, Score, Term};
use crate::i18n::{Message, Say, msg};
use crate::records::name_order::sort_key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    Number,
    Name,
    Share,
    Trend,
    Weakest,
    Help,
    /// Its place among the term's days.
    Day(usize),
}

impl Column {
    /// Those before the days.
    pub const FIRST: [Column; 6] =
        [Column::Number, Column::Name, Column::Share, Column::Trend, Column::Weakest, Column::Help];
}

impl Term {
    pub fn heading(&self, column: Column) -> Message {
        match column {
            Column::Number => msg!("term-number"),
            Column::Name => msg!("term-name"),
            Column::Share => msg!("term-share"),
            Column::Trend => msg!("term-trend"),
            Column::Weakest => msg!("term-weakest"),
            Column::Help => msg!("term-help"),
            Column::Day(day) => self.days.get(day).map(|day| Message::plain(day.format("%m-%d"))).unwrap_or_default(),
        }
    }

    /// From the first day to the last.
    pub fn dates(&self) -> Message {
        match self.days.as_slice() {
            [] => Message::default(),
            [only] => Message::plain(only),
            [first, .., last] => Message::plain(format!("{first} – {last}")),
        }
    }

    /// Empty cells come last either way.
    pub fn sort(&mut self, column: Column, is_reversed: bool) {
        self.pupils.sort_by_cached_key(|pupil| {
            let rank = pupil.rank(column);
            let (reversed, upright) = if is_reversed { (rank, None) } else { (None, rank) };
            (reversed.is_none() && upright.is_none(), Reverse(reversed), upright, pupil.pupil.place)
        });
    }
}

impl PupilTerm {
    pub fn cell(&self, column: Column) -> Message {
        let cell = match column {
            Column::Number => Some(Message::plain(&self.pupil.number)),
            Column::Name => Some(Message::plain(&self.pupil.name)),
            Column::Share => self.total().percent().map(|percent| Message::plain(format!("{percent}%"))),
            Column::Trend => self.trend().map(|trend| trend.message()),
            Column::Weakest => self.weakest().map(|(technique, _)| technique.message()),
            Column::Help => self.needs_help.then(|| msg!("term-help-yes")),
            Column::Day(day) => {
                let score = self.days.get(day).filter(|score| score.hands > 0);
                score.map(|score| Message::plain(format!("{}/{}", score.solved, score.hands)))
            }
        };
        cell.unwrap_or_default()
    }

    fn rank(&self, column: Column) -> Option<(i64, String)> {
        let by_share = |score: Score| Some(((score.share()? * 1e9) as i64, String::new()));
        match column {
            Column::Number => (!self.pupil.number.is_empty()).then(|| (0, sort_key(&self.pupil.number))),
            Column::Name => Some((0, self.pupil.name.sort_key())),
            Column::Share => by_share(self.total()),
            Column::Trend => Some((self.trend()?.change(), String::new())),
            Column::Weakest => Some((self.weakest()?.0 as i64, String::new())),
            Column::Help => by_share(self.total()).filter(|_| self.needs_help),
            Column::Day(day) => by_share(*self.days.get(day)?),
        }
    }
}
