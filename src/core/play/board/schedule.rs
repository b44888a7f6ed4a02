//! Which puzzle comes next in each of the board's modes.

use std::collections::{BTreeSet, HashSet};

use chrono::NaiveDate;

use super::session::{Occasion, Session};
use crate::math::HouseRules;
use crate::play::DealRequest;
use crate::play::turn::{setting, unfinished};
use crate::puzzle::{Preset, Puzzle};
use crate::records::{
    Attempt, Challenge, Days, Missed, Mode, Moment, Outcome, PRACTICE_SECONDS, Records, Round, Skill,
};
use crate::solver::{Level, Technique};

pub(super) struct Schedule {
    pub mode: Mode,
    pub house: HouseRules,
    /// Midnight doesn't change it while the mode is open.
    pub today: NaiveDate,
    /// The day whose daily puzzle is played.
    pub day: NaiveDate,
    /// Whose daily puzzle: the nearest to the player's rules, unless a link has brought another's.
    pub preset: Preset,
    pub level: Challenge,
    /// Only hands that need it are dealt.
    pub technique: Option<Technique>,
    /// Of the puzzles from earlier visits, those that need the technique.
    pub on_topic: Vec<Puzzle>,
    pub playlist: Vec<Puzzle>,
    skill: Skill,
    pub days: Days,
    pub solved_later: BTreeSet<NaiveDate>,
    /// Those that have decided the daily puzzle. An earlier day's can be tried until it is won.
    pub deciding_attempts: Vec<Attempt>,
    /// Those whose time to return has come, whatever their rules and level.
    due: Vec<Missed>,
    /// The puzzles laid out on this visit. None comes back before the next.
    pub met: HashSet<Puzzle>,
}

impl Schedule {
    pub fn new(mode: Mode, records: &Records, now: Moment) -> Schedule {
        let level = match mode {
            Mode::Practice => setting(records, &Schedule::level_key(mode)).unwrap_or(Challenge::Mine),
            _ => Challenge::Fixed(setting(records, &Schedule::level_key(mode)).unwrap_or(Level::Easy)),
        };
        let (technique, on_topic, playlist, skill, days, solved_later, deciding_attempts, due, met) =
            Default::default();
        let (house, today) = (records.house(), now.today);
        let mut schedule = Schedule {
            mode,
            house,
            today,
            day: today,
            preset: Preset::nearest(house),
            level,
            technique,
            on_topic,
            playlist,
            skill,
            days,
            solved_later,
            deciding_attempts,
            due,
            met,
        };
        schedule.read(records, now.unix_ms);
        schedule
    }

    pub fn level_key(mode: Mode) -> String {
        format!("{}-level", mode.name())
    }

    pub fn read(&mut self, records: &Records, unix_ms: i64) {
        let account = records.account();
        match self.mode {
            Mode::Practice => (self.skill, self.due) = (account.skill(), account.due(unix_ms)),
            Mode::Daily => {
                let mut attempts = account.daily_attempts(self.day);
                attempts.retain(|it| self.is_own_daily(it.puzzle) && (!self.is_past() || it.outcome == Outcome::Won));
                (self.days, self.deciding_attempts) = (account.days(), attempts);
                self.solved_later.clone_from(account.solved_later());
            }
            _ => {}
        }
    }

    pub fn is_past(&self) -> bool {
        self.day < self.today
    }

    /// The game that was put away.
    pub fn left(&self, records: &Records) -> Option<Session> {
        if self.is_past() { serde_json::from_str(records.past_daily()?).ok() } else { unfinished(records, self.mode) }
    }

    pub fn keep(&self, game: Option<Session>, records: &mut Records) {
        let game = game.filter(|game| !(self.is_past() && game.is_recorded));
        let game = game.and_then(|game| serde_json::to_string(&game).ok());
        if self.is_past() { records.keep_past_daily(game) } else { records.keep(self.mode, game) }
    }

    fn is_own_daily(&self, puzzle: Puzzle) -> bool {
        Preset::of_daily(puzzle) == self.preset
    }

    /// A child who adds three cards isn't sent a hand that was missed under other rules, or at a higher level.
    pub fn missed(&self) -> impl Iterator<Item = Puzzle> {
        let suits = |missed: &&Missed| self.level.takes_back(**missed, self.house, self.skill.pace);
        self.due.iter().filter(suits).map(|missed| missed.puzzle).filter(|puzzle| self.is_on_topic(puzzle))
    }

    fn is_on_topic(&self, puzzle: &Puzzle) -> bool {
        self.technique.is_none() || self.on_topic.contains(puzzle)
    }

    /// Whether the player's own rules could have dealt it.
    pub fn could_deal(&self, puzzle: Puzzle) -> bool {
        matches!(puzzle, Puzzle::Classic { .. }) && puzzle.keeps_to(self.house)
    }

    fn next_missed(&self) -> Option<Puzzle> {
        self.missed().find(|puzzle| !self.met.contains(puzzle))
    }

    /// Whether a game that was left is still the one to play. One that was never begun gives way to a missed puzzle.
    pub fn resumes(&self, left: &Session) -> bool {
        match self.mode {
            Mode::Daily => left.occasion.date == self.occasion(false).date && self.is_own_daily(left.round.puzzle()),
            Mode::Practice => {
                left.occasion.house == self.house
                    && self.is_on_topic(&left.round.puzzle())
                    && (left.is_touched || left.occasion.was_missed || self.next_missed().is_none())
            }
            _ => true,
        }
    }

    pub fn occasion(&self, was_missed: bool) -> Occasion {
        let date = (self.mode == Mode::Daily).then(|| Round::daily_note(self.day, self.today));
        Occasion { mode: self.mode, house: self.house, date, was_missed }
    }

    /// Its place in the playlist, from 1, and the length of that.
    pub fn place(&self, puzzle: Puzzle) -> Option<(usize, usize)> {
        Some((self.playlist.iter().position(|&listed| listed == puzzle)? + 1, self.playlist.len()))
    }

    /// A playlist comes first. In Practice, missed puzzles then take turns with new ones.
    pub fn after(&self, last: Option<&Session>) -> Source {
        let listed = self.playlist.iter().copied().find(|puzzle| !self.met.contains(puzzle));
        let missed = self.next_missed().filter(|_| !last.is_some_and(|last| last.occasion.was_missed));
        listed.map(Source::Chosen).or(missed.map(Source::Missed)).unwrap_or(Source::Dealer)
    }

    pub fn request(&self, source: Source) -> DealRequest {
        let (house, max_card, technique) = (self.house, self.house.classic_deck(), self.technique);
        match (source, self.mode, self.level) {
            (Source::Chosen(puzzle) | Source::Missed(puzzle), ..) => DealRequest::Board(puzzle),
            (_, Mode::Daily, _) => DealRequest::Daily(self.day, self.preset),
            (_, _, Challenge::Mine) => {
                DealRequest::Suited { house, skill: self.skill.clone(), seconds: PRACTICE_SECONDS, technique }
            }
            (_, Mode::Parallel, Challenge::Fixed(level)) => DealRequest::Parallel { max_card, level },
            (_, Mode::Rewind, Challenge::Fixed(level)) => DealRequest::Rewind { max_card, level },
            (_, _, Challenge::Fixed(level)) => DealRequest::Level { house, level },
        }
    }
}

/// Where a puzzle comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Dealer,
    Chosen(Puzzle),
    Missed(Puzzle),
}
