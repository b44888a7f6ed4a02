//! What a sitting shows of its own: the strip above the table, and its end.

use chrono::{Datelike, Days, NaiveDate};
use serde::Serialize;

use super::plan::{Mark, Part, Plan};
use crate::i18n::{Message, msg};
use crate::records::Records;

/// A bead for each hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Strip {
    pub parts: Vec<Part>,
    pub done: usize,
    /// On the one button that leads on.
    pub next: Message,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct View {
    /// `None` for the moment in which a part is got ready.
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ending {
    pub title: Message,
    pub has_sun: bool,
    /// The row of suns, or how to earn one.
    pub suns: Message,
    /// Days of the month with today last, and whether each has its sun.
    pub week: Vec<(u32, bool)>,
    pub deeds: Vec<(Deed, Message)>,
}

/// What the sitting has brought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Deed {
    Hands,
    Mistakes,
    Stars,
    Rating,
}

impl Strip {
    pub(super) fn of(plan: &Plan) -> Strip {
        let parts = plan.done.iter().map(|&(part, _)| part).chain(plan.to_do.iter().copied()).collect();
        let next = if plan.to_do.is_empty() { msg!("today-finish") } else { msg!("timed-next-hand") };
        Strip { parts, done: plan.done.len(), next }
    }
}

impl Ending {
    pub(super) fn of(plan: &Plan, records: &Records, today: NaiveDate) -> Ending {
        let (account, hands) = (records.account(), plan.hands_won());
        let mended = plan.done.iter().filter(|&&hand| hand == (Part::Mistake, Mark::WonAlone)).count();
        let stars = records.stars().total().saturating_sub(plan.stars_before);
        let rating = account.skill().pace.rating().unwrap_or(0);
        let gain = plan.rating_before.map_or(0, |before| rating.saturating_sub(before));
        let deeds = [
            (hands > 0).then(|| (Deed::Hands, msg!("today-hands", count = hands))),
            (mended > 0).then(|| (Deed::Mistakes, msg!("today-mended", count = mended))),
            (stars > 0).then(|| (Deed::Stars, msg!("today-stars", count = stars))),
            (gain > 0).then(|| (Deed::Rating, msg!("today-rating", gain, rating))),
        ];
        let week = (0..7).rev().filter_map(|back| today.checked_sub_days(Days::new(back)));
        let has_sun = records.has_sun(today);
        Ending {
            title: if hands > 0 { msg!("today-done") } else { msg!("today-good-try") },
            has_sun,
            suns: if has_sun { msg!("today-suns", count = records.suns_in_a_row(today)) } else { msg!("today-no-sun") },
            week: week.map(|date| (date.day(), records.has_sun(date))).collect(),
            deeds: deeds.into_iter().flatten().collect(),
        }
    }
}
