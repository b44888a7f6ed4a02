//! Which puzzle comes next in each of the board's modes.

use std::collections::HashSet;

use chrono::NaiveDate;

use super::session::{Occasion, Session};
use crate::game::{Attempt, Days, Missed, Mode, Puzzle, daily_cards};
use crate::math::{HouseRules, Rank, Target};
use crate::play::{Order, Query, Recalled, Setup};
use crate::solver::Level;

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    pub mode: Mode,
    pub house: HouseRules,
    pub today: NaiveDate,
    pub level: Level,
    pub days: Days,
    /// The attempts at today's daily puzzle.
    pub todays: Vec<Attempt>,
    /// Those that fit the rules.
    pub missed: Vec<Missed>,
    playlist: Vec<Puzzle>,
    /// The puzzles laid out on this visit. None comes back before the next.
    met: HashSet<Puzzle>,
}

impl Schedule {
    pub fn new(mode: Mode, setup: &Setup) -> Schedule {
        let level = setup.setting(&Schedule::level_key(mode)).unwrap_or(Level::Easy);
        let (days, todays, missed, met) = Default::default();
        Schedule {
            mode,
            house: setup.house,
            today: setup.today,
            level,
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
            Mode::Practice => Some(Query::Missed),
            Mode::Daily => Some(Query::Daily(self.today)),
            _ => None,
        }
    }

    pub fn learn(&mut self, recalled: Recalled) {
        match recalled {
            Recalled::Missed(missed) => self.missed = missed.into_iter().filter(|it| self.fits(it.puzzle)).collect(),
            Recalled::Daily(days, todays) => (self.days, self.todays) = (days, todays),
            _ => {}
        }
    }

    /// A child who adds three cards isn't sent a hand that was missed under other rules.
    fn fits(&self, puzzle: Puzzle) -> bool {
        let cards = if let Puzzle::Classic { hand, .. } = puzzle { hand.numbers().len() } else { 4 };
        puzzle.rules() == self.house.rules && cards == self.house.size.get()
    }

    /// Whether the player's own rules could have dealt it.
    pub fn could_deal(&self, puzzle: Puzzle) -> bool {
        let Puzzle::Classic { hand, target, .. } = puzzle else { return false };
        let is_low = |&number: &u32| number <= self.house.max_card.get();
        self.fits(puzzle) && self.house.targets.contains(target) && hand.numbers().iter().all(is_low)
    }

    pub fn meet(&mut self, puzzle: Puzzle) {
        self.met.insert(puzzle);
    }

    fn due(&self) -> Option<Puzzle> {
        self.missed.iter().map(|missed| missed.puzzle).find(|puzzle| !self.met.contains(puzzle))
    }

    /// Whether a game that was left is still the one to play. One that was never begun gives way to a missed puzzle.
    pub fn resumes(&self, left: &Session) -> bool {
        match self.mode {
            Mode::Daily => left.occasion.date == self.occasion().date,
            Mode::Practice => {
                left.occasion.house == self.house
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
        let (level, max_card) = (self.level, self.house.classic_deck());
        let order = match self.mode {
            Mode::Daily => Order::Board(Puzzle::classic(daily_cards(self.today), Target::CLASSIC)),
            Mode::Parallel => Order::Parallel { max_card, level },
            Mode::Rewind => Order::Rewind { max_card, level },
            _ => Order::Practice { house: self.house, level },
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
