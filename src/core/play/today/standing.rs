//! What Home says of Today and of the book of mistakes.

use serde::Serialize;

use super::plan::Plan;
use crate::i18n::{Message, msg};
use crate::records::{Moment, Records};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// A sitting was finished on the player's own day.
    pub is_done: bool,
    /// Opening Today would go on with a sitting.
    pub is_under_way: bool,
    /// The suns in a row, one for each day with a sitting.
    pub streak: usize,
    /// The hands in the book of mistakes, and those of them whose time to return has come.
    pub mistakes: usize,
    pub mistakes_due: usize,
}

impl Standing {
    pub fn of(records: &Records, now: Moment) -> Standing {
        let mistakes = records.account().mistakes();
        Standing {
            is_done: records.has_sun(now.today),
            is_under_way: Plan::left(records).is_some_and(|plan| plan.is_under_way(now.today)),
            streak: records.suns_in_a_row(now.today),
            mistakes: mistakes.len(),
            mistakes_due: mistakes.iter().filter(|mistake| mistake.due_ms <= now.unix_ms).count(),
        }
    }

    /// The streak in words, unless there is none.
    pub fn suns(self) -> Option<Message> {
        (self.streak > 0).then(|| msg!("today-suns", count = self.streak))
    }
}
