//! Which puzzle comes next in each of the board's modes.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::session::{Occasion, Session};
use crate::math::{HouseRules, Rank, Target};
use crate::play::{Order, Query, Recalled, Setup};
use crate::puzzle::{Puzzle, daily_cards};
use crate::records::{Attempt, Challenge, Days, Missed, Mode, PRACTICE_SECONDS, Skill};
use crate::solver::{Level, Technique};

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    pub mode: Mode,
    pub house: HouseRules,
    pub today: NaiveDate,
    pub level: Challenge,
    /// Only hands that need it are dealt.
    pub technique: Option<Technique>,
    skill: Skill,
    pub days: Days,
    /// The attempts at today's daily puzzle.
    pub todays: Vec<Attempt>,
    /// Those whose time to return has come, whatever their rules and level.
    missed: Vec<Missed>,
    playlist: Vec<Puzzle>,
    /// The puzzles laid out on this visit. None comes back before the next.
    met: HashSet<Puzzle>,
}

/// The setting that [`Schedule::level_key`] names for Practice.
pub const PRACTICE_LEVEL: &str = "practice-level";

impl Schedule {
    pub fn new(mode: Mode, setup: &Setup) -> Schedule {
        let level = match mode {
            Mode::Practice => Challenge::in_practice(setup.settings.get(PRACTICE_LEVEL)),
            _ => Challenge::Fixed(setup.setting(&Schedule::level_key(mode)).unwrap_or(Level::Easy)),
        };
        let (skill, days, todays, missed, met) = Default::default();
        Schedule {
            mode,
            house: setup.house,
            today: setup.today,
            level,
            technique: None,
            skill,
            days,
            todays,
            missed,
            playlist: setup.playlist.clone(),
            met,
        }
    }

    pub fn level_key(mode: Mode) -> String {
        format!("{}-level", mode.name())
    }

    /// What it must know of the player's records.
    pub fn query(&self) -> Option<Query> {
        match self.mode {
            Mode::Practice => Some(Query::Practice),
            Mode::Daily => Some(Query::Daily(self.today)),
            _ => None,
        }
    }

    pub fn learn(&mut self, recalled: Recalled) {
        match recalled {
            Recalled::Practice(skill, missed) => (self.skill, self.missed) = (skill, missed),
            Recalled::Daily(days, todays) => (self.days, self.todays) = (days, todays),
            _ => {}
        }
    }

    /// A child who adds three cards isn't sent a hand that was missed under other rules, or at a higher level.
    pub fn missed(&self) -> impl Iterator<Item = Puzzle> {
        self.missed
            .iter()
            .filter(|&&missed| self.level.takes_back(missed, self.house, self.skill.pace))
            .map(|it| it.puzzle)
            .filter(|&puzzle| self.is_on_topic(puzzle))
    }

    fn is_on_topic(&self, puzzle: Puzzle) -> bool {
        self.technique.is_none() || puzzle.technique() == self.technique
    }

    /// Whether the player's own rules could have dealt it.
    pub fn could_deal(&self, puzzle: Puzzle) -> bool {
        matches!(puzzle, Puzzle::Classic { .. }) && puzzle.keeps_to(self.house)
    }

    pub fn meet(&mut self, puzzle: Puzzle) {
        self.met.insert(puzzle);
    }

    fn due(&self) -> Option<Puzzle> {
        self.missed().find(|puzzle| !self.met.contains(puzzle))
    }

    /// Whether a game that was left is still the one to play. One that was never begun gives way to a missed puzzle.
    pub fn resumes(&self, left: &Session) -> bool {
        match self.mode {
            Mode::Daily => left.occasion.date == self.occasion().date,
            Mode::Practice => {
                left.occasion.house == self.house
                    && self.is_on_topic(left.round.puzzle())
                    && (left.is_touched || left.occasion.was_missed || self.due().is_none())
            }
            _ => true,
        }
    }

    fn occasion(&self) -> Occasion {
        let date = (self.mode == Mode::Daily).then(|| self.today.to_string());
        Occasion { mode: self.mode, house: self.house, date, was_missed: false }
    }

    pub fn this(&self, puzzle: Puzzle) -> (Order, Occasion) {
        (Order::Board(puzzle), self.occasion())
    }

    /// Its place in the playlist, from 1, and the length of that.
    pub fn place(&self, puzzle: Puzzle) -> Option<(usize, usize)> {
        Some((self.playlist.iter().position(|&listed| listed == puzzle)? + 1, self.playlist.len()))
    }

    /// A playlist comes first. In Practice, missed puzzles then take turns with new ones.
    pub fn after(&self, last: Option<&Session>) -> (Order, Occasion) {
        if let Some(&listed) = self.playlist.iter().find(|puzzle| !self.met.contains(puzzle)) {
            return self.this(listed);
        }
        match self.due().filter(|_| !last.is_some_and(|last| last.occasion.was_missed)) {
            Some(puzzle) => (Order::Board(puzzle), Occasion { was_missed: true, ..self.occasion() }),
            None => self.fresh(),
        }
    }

    pub fn fresh(&self) -> (Order, Occasion) {
        let (house, max_card) = (self.house, self.house.classic_deck());
        let order = match (self.mode, self.level) {
            (Mode::Daily, _) => Order::Board(Puzzle::classic(daily_cards(self.today), Target::CLASSIC)),
            (_, Challenge::Mine) => {
                Order::Suited { house, skill: self.skill.clone(), seconds: PRACTICE_SECONDS, technique: self.technique }
            }
            (Mode::Parallel, Challenge::Fixed(level)) => Order::Parallel { max_card, level },
            (Mode::Rewind, Challenge::Fixed(level)) => Order::Rewind { max_card, level },
            (_, Challenge::Fixed(level)) => Order::Practice { house, level },
        };
        (order, self.occasion())
    }

    /// The rules to record a puzzle under, where it wasn't dealt under the player's own.
    pub fn dealt_under(&self, order: &Order) -> Option<HouseRules> {
        match *order {
            _ if self.mode == Mode::Daily => Some(HouseRules::up_to(Rank::TEN)),
            Order::Parallel { max_card, .. } | Order::Rewind { max_card, .. } => Some(HouseRules::up_to(max_card)),
            _ => None,
        }
    }
}
