//! The rating as a line over dates.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::page::date;
use crate::i18n::Message;
use crate::records::Week;

const MOST_WEEKS: u32 = 12;
/// The scale is in steps of this, and spans at least two, so that a few points don't look like a leap.
const SCALE_STEP: u32 = 100;

/// Places go from 0 to 1, from the left and from the bottom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingChart {
    /// The rating at the end of each day that has one, oldest first, and the latest again at the right edge.
    pub line: Vec<[f32; 2]>,
    /// Where the week that is shown begins. It ends at the right edge.
    pub week_from: f32,
    /// The ratings at the bottom, in the middle and at the top.
    pub scale: [u32; 3],
    /// The dates at the left and at the right edge.
    pub dates: [Message; 2],
}

const SHORTEST_LINE: f32 = 0.08;

impl RatingChart {
    pub(super) fn of(ratings: &[(NaiveDate, u32)], week: Week) -> Option<RatingChart> {
        let so_far = &ratings[..ratings.partition_point(|&(day, _)| day <= week.last)];
        let (&(first_rated, _), &(_, latest)) = so_far.first().zip(so_far.last())?;
        let start = first_rated.clamp(week.earlier(MOST_WEEKS).last, week.first());
        let (earlier, within) = so_far.split_at(so_far.partition_point(|&(day, _)| day <= start));
        let mut points = Vec::from_iter(earlier.last().map(|&(_, rating)| (start, rating)));
        points.extend(within);
        points.push((week.last, latest));

        let shown = || points.iter().map(|&(_, rating)| rating);
        let bottom = shown().min()?.saturating_sub(SCALE_STEP / 2) / SCALE_STEP * SCALE_STEP;
        let span = (shown().max()? + 1 - bottom).next_multiple_of(2 * SCALE_STEP);
        let across = |day: NaiveDate| (day - start).num_days() as f32 / (week.last - start).num_days().max(1) as f32;
        let mut line =
            Vec::from_iter(points.iter().map(|&(day, it)| [across(day), (it - bottom) as f32 / span as f32]));
        // A rating that is only a day old would have no length to show.
        line[0][0] = line[0][0].min(1.0 - SHORTEST_LINE);
        Some(RatingChart {
            line,
            week_from: across(week.first()),
            scale: [bottom, bottom + span / 2, bottom + span],
            dates: [date(start), date(week.last)],
        })
    }
}
