//! What a player did on each day, and what that comes to in any seven.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::stars::Feats;
use super::{A_REAL_TRY, Attempt, Course, Mode, Outcome, Record, Round, SOLUTION_PENALTY, Stars, Track, milliseconds};
use crate::puzzle::Lesson;

/// A hand counts for no longer than this, since its clock runs on when the child walks away.
pub const LONGEST_HAND: Duration = Duration::from_secs(5 * 60);

/// Seven days in a row, which may end on any day: a week from Monday would be empty on a Monday morning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    pub last: NaiveDate,
}

impl Week {
    pub const DAYS: usize = 7;

    pub fn first(self) -> NaiveDate {
        self.earlier(1).last.succ_opt().unwrap_or(self.last)
    }

    pub fn earlier(self, weeks: u32) -> Week {
        let days = Days::new(u64::from(weeks) * Week::DAYS as u64);
        Week { last: self.last.checked_sub_days(days).unwrap_or(NaiveDate::MIN) }
    }

    pub fn days(self) -> impl Iterator<Item = NaiveDate> {
        self.first().iter_days().take(Week::DAYS)
    }
}

/// How some hands ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandCounts {
    pub alone: u32,
    pub helped: u32,
    pub missed: u32,
}

impl HandCounts {
    fn of(round: &Round) -> HandCounts {
        // A lesson tells nothing of her skill, but it is part of what she did. Its coaching counts as a hint.
        let in_lessons = round.attempts.iter().filter(|_| round.mode == Mode::Learn);
        let mut counts = HandCounts::default();
        for hand in round.telling_attempts().chain(in_lessons) {
            match hand.outcome {
                Outcome::Won if hand.is_unaided_win() => counts.alone += 1,
                Outcome::Won => counts.helped += 1,
                Outcome::Abandoned if hand.time < A_REAL_TRY => {}
                Outcome::Lost | Outcome::Abandoned => counts.missed += 1,
            }
        }
        counts
    }

    fn add(&mut self, other: HandCounts) {
        self.alone += other.alone;
        self.helped += other.helped;
        self.missed += other.missed;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Day {
    #[serde(with = "milliseconds")]
    time: Duration,
    hands: HandCounts,
    lessons: BTreeSet<Lesson>,
    feats: Feats,
}

impl Day {
    /// To the nearest, but a day with any play has one.
    fn minutes(&self) -> u32 {
        ((self.time.as_secs() + 30) / 60).max(1) as u32
    }
}

/// What some days come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub days_played: u32,
    pub minutes: u32,
    pub hands: HandCounts,
    /// Those that were played to their end, for the first time or again.
    pub lessons: BTreeSet<Lesson>,
}

/// The days on which a player finished any round, where they were. Diaries merge to the same value in any order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diary(BTreeMap<NaiveDate, Day>);

impl Diary {
    pub(super) fn of(record: &Record) -> Diary {
        let round = &record.round;
        let lesson = match Course::of(round) {
            Some(Course::Lesson(lesson)) if round.outcome == Outcome::Won => Some(lesson),
            _ => None,
        };
        let day = Day {
            time: round.attempts.iter().map(|hand| time_in_play(round, hand)).sum(),
            hands: HandCounts::of(round),
            lessons: lesson.into_iter().collect(),
            feats: Feats::of(record),
        };
        Diary(BTreeMap::from([(record.local_date(), day)]))
    }

    pub(super) fn merge(&mut self, other: Diary) {
        for (date, Day { time, hands, lessons, feats }) in other.0 {
            let day = self.0.entry(date).or_default();
            day.time += time;
            day.hands.add(hands);
            day.lessons.extend(lessons);
            day.feats.merge(feats);
        }
    }

    pub fn totals(&self, dates: impl IntoIterator<Item = NaiveDate>) -> Totals {
        let mut totals = Totals::default();
        for day in dates.into_iter().filter_map(|date| self.0.get(&date)) {
            totals.days_played += 1;
            totals.minutes += day.minutes();
            totals.hands.add(day.hands);
            totals.lessons.extend(&day.lessons);
        }
        totals
    }

    /// As they stood at the end of that day.
    pub fn stars_on(&self, date: NaiveDate, track: Track) -> Stars {
        let mut feats = Feats::default();
        for (_, day) in self.0.range(..=date) {
            feats.merge(day.feats.clone());
        }
        feats.stars(track)
    }

    pub fn last_played_before(&self, date: NaiveDate) -> Option<NaiveDate> {
        self.0.range(..date).next_back().map(|(&played, _)| played)
    }
}

fn time_in_play(round: &Round, hand: &Attempt) -> Duration {
    let penalty = if round.mode == Mode::SpeedRun && hand.hints > 1 { SOLUTION_PENALTY } else { Duration::ZERO };
    hand.time.saturating_sub(penalty).min(LONGEST_HAND)
}
