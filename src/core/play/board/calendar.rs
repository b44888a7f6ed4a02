//! The daily puzzles of earlier days, a month at a time. They are played outside the streak.

use chrono::{Datelike, Months, NaiveDate};
use serde::Serialize;

use super::Board;
use super::schedule::Schedule;
use crate::i18n::{Message, msg};
use crate::play::{Note, Turn};
use crate::puzzle::daily_puzzle;
use crate::records::{DailySecret, Mode, Outcome};

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2020, 1, 1).unwrap();

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Calendar {
    pub title: Message,
    /// From Monday.
    pub weekdays: Vec<Message>,
    /// The empty places before the first day.
    pub blanks: u32,
    pub days: Vec<CalendarDay>,
    pub has_earlier: bool,
    pub has_later: bool,
    /// Why the day that was picked hasn't opened.
    pub note: Note,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CalendarDay {
    /// For [`super::Input::Day`].
    pub date: NaiveDate,
    pub number: u32,
    pub mark: DayMark,
    pub is_today: bool,
    /// Its date and its mark, for a screen reader.
    pub label: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum DayMark {
    Unsolved,
    /// On its day.
    Solved,
    SolvedLater,
    /// It can't be played yet.
    Future,
}

pub(super) fn long_date(date: NaiveDate) -> Message {
    let (weekday, day, month, year) = (date.weekday().number_from_monday(), date.day(), date.month(), date.year());
    msg!("long-date", weekday, day, month, year)
}

impl Schedule {
    fn has_day(&self, day: NaiveDate) -> bool {
        self.mode == Mode::Daily && (FIRST_DAY..=self.today).contains(&day)
    }

    /// The first day of the month so many after this day's, if it has any day to play.
    fn month(&self, day: NaiveDate, step: i32) -> Option<NaiveDate> {
        let (first, months) = (day.with_day(1)?, Months::new(step.unsigned_abs()));
        let first = if step < 0 { first.checked_sub_months(months) } else { first.checked_add_months(months) };
        first.filter(|&first| self.has_day(first))
    }

    fn calendar_day(&self, date: NaiveDate) -> CalendarDay {
        let said = long_date(date);
        let (mark, label) = match self.days.outcome(date) {
            _ if date > self.today => (DayMark::Future, said),
            Some(Outcome::Won) => (DayMark::Solved, msg!("calendar-day-solved", date = said)),
            _ if self.solved_later.contains(&date) => {
                (DayMark::SolvedLater, msg!("calendar-day-solved-later", date = said))
            }
            _ => (DayMark::Unsolved, said),
        };
        CalendarDay { date, number: date.day(), mark, is_today: date == self.today, label }
    }
}

impl Board {
    /// Opens the calendar at the month of the day on the table, or closes it. It is no part of the round's time.
    pub(super) fn show_calendar(&mut self, is_shown: bool, turn: &Turn) {
        self.month = self.schedule.month(self.schedule.day, 0).filter(|_| is_shown);
        self.help(self.is_helping, turn.now);
    }

    pub(super) fn turn_month(&mut self, step: i32) {
        self.month = self.month.map(|month| self.schedule.month(month, step).unwrap_or(month));
    }

    pub(super) fn play_day(&mut self, day: NaiveDate, turn: &mut Turn) {
        if !self.schedule.has_day(day) || self.is_saving {
            return;
        }
        if day == self.schedule.day {
            return self.show_calendar(false, turn);
        }
        // The hands come round again, and this would be a rehearsal.
        let puzzle = daily_puzzle(self.schedule.preset, day);
        let secret = DailySecret::of(turn.today, &self.schedule.days).filter(|_| day < self.schedule.today);
        if secret.is_some_and(|secret| secret.covers(puzzle)) {
            return self.remark = Some(Note::plain(msg!("calendar-hand-is-todays")));
        }
        self.keep(turn);
        self.stop_searching(turn);
        turn.deal(None);
        (self.session, self.month, self.schedule.day) = (None, None, day);
        self.schedule.read(turn.records, turn.unix_ms);
        self.left = self.schedule.left(turn.records);
        self.open(None, turn);
    }

    pub(super) fn calendar(&self) -> Option<Calendar> {
        let (first, schedule) = (self.month?, &self.schedule);
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        Some(Calendar {
            title: msg!("calendar-month", month = first.month(), year = first.year()),
            weekdays: (1..=7).map(|weekday: u32| msg!("week-weekday", weekday)).collect(),
            blanks: first.weekday().num_days_from_monday(),
            days: days.map(|date| schedule.calendar_day(date)).collect(),
            has_earlier: schedule.month(first, -1).is_some(),
            has_later: schedule.month(first, 1).is_some(),
            note: self.remark.clone().unwrap_or_default(),
        })
    }
}
