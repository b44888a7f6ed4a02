//! The stars that a player's rounds have earned, and what to do next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, Say, msg};
use crate::math::Rank;
use crate::puzzle::Lesson;
use crate::records::{Attempt, Mode, Outcome, Record, Round};

/// A review's note is this, then the lesson of each hand, with commas between.
const REVIEW: &str = "review:";
const HANDS_IN_A_REVIEW: usize = 5;
/// With so many lessons waiting for their last star, the review comes before the next lesson.
const WORTH_A_REVIEW: usize = 3;

/// What is played in one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Course {
    Lesson(Lesson),
    /// Hands of several lessons, with no word of which is which.
    Review,
}

impl Course {
    /// A lesson ends with this many hands that come with no help.
    pub const HANDS_ALONE: usize = 2;

    /// The record, given the lesson of each hand.
    pub fn round(self, lessons: impl Iterator<Item = Lesson>, attempts: Vec<Attempt>) -> Round {
        let (note, max_card) = match self {
            Course::Lesson(lesson) => (lesson.code().to_owned(), lesson.house().max_card),
            Course::Review => (format!("{REVIEW}{}", Vec::from_iter(lessons.map(Lesson::code)).join(",")), Rank::KING),
        };
        Round { note, ..Round::new(Mode::Learn, Outcome::Won, max_card, attempts) }
    }

    /// `None` for another mode's round, or for a lesson that this release lacks.
    pub fn of(round: &Round) -> Option<Course> {
        let course = Lesson::from_code(&round.note).map(Course::Lesson);
        course.or(round.note.starts_with(REVIEW).then_some(Course::Review)).filter(|_| round.mode == Mode::Learn)
    }
}

impl Say for Course {
    fn message(&self) -> Message {
        match self {
            Course::Lesson(lesson) => lesson.message(),
            Course::Review => msg!("learn-review"),
        }
    }
}

/// The stars that a round is worth in each lesson. A third counts only for a lesson that had two by then.
fn worth(round: &Round) -> Vec<(Lesson, u8)> {
    match Course::of(round).filter(|_| round.outcome == Outcome::Won) {
        Some(Course::Lesson(lesson)) => {
            let alone = round.attempts.last_chunk::<{ Course::HANDS_ALONE }>();
            vec![(lesson, if alone.is_some_and(|hands| hands.iter().all(Attempt::is_unaided_win)) { 2 } else { 1 })]
        }
        Some(Course::Review) => {
            let hands = round.note[REVIEW.len()..].split(',').zip(&round.attempts);
            let unaided = hands.filter(|(_, hand)| hand.is_unaided_win());
            unaided.filter_map(|(code, _)| Some((Lesson::from_code(code)?, Stars::MOST))).collect()
        }
        None => Vec::new(),
    }
}

/// When a round was first and last worth one, two and three stars in each lesson. Unlike stars, these merge in any
/// order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Feats(BTreeMap<Lesson, [Option<(i64, i64)>; Stars::MOST as usize]>);

impl Feats {
    pub fn of(Record { round, finished_ms, .. }: &Record) -> Feats {
        let mut feats = Feats::default();
        for (lesson, stars) in worth(round) {
            feats.0.entry(lesson).or_default()[usize::from(stars) - 1] = Some((*finished_ms, *finished_ms));
        }
        feats
    }

    pub fn merge(&mut self, other: Feats) {
        for (lesson, spans) in other.0 {
            for (known, span) in self.0.entry(lesson).or_default().iter_mut().zip(spans) {
                *known = known.iter().copied().chain(span).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            }
        }
    }

    pub fn stars(&self, track: Track) -> Stars {
        let earned = Lesson::ALL.map(|lesson| match self.0.get(&lesson) {
            Some([_, Some((mastered, _)), Some((_, reviewed))]) if mastered <= reviewed => Stars::MOST,
            Some([_, Some(_), _]) => 2,
            Some([Some(_), ..]) => 1,
            _ => 0,
        });
        Stars { earned, track }
    }

    pub fn has_first_sums(&self) -> bool {
        self.0.keys().any(|lesson| lesson.is_first_sums())
    }
}

/// The lessons that a player is led through. Any other can still be picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Track {
    /// For a newcomer, of whom nothing is known.
    #[default]
    Whole,
    /// For rules with only + and −.
    Sums,
    /// For a player who can add and take away already.
    Tricks,
}

impl Track {
    fn has(self, lesson: Lesson) -> bool {
        match self {
            Track::Whole => true,
            Track::Sums => lesson.only_adds(),
            Track::Tricks => !lesson.is_first_sums(),
        }
    }
}

/// One for finishing a lesson, two for its last hands without a hint, three for its hand in a review after that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    earned: [u8; Lesson::ALL.len()],
    track: Track,
}

impl Stars {
    pub const MOST: u8 = 3;

    pub fn of(self, lesson: Lesson) -> u8 {
        self.earned[lesson as usize]
    }

    pub fn total(self) -> u32 {
        self.earned.into_iter().map(u32::from).sum()
    }

    /// In the lessons that this player is led through, and in any others that they have finished.
    pub fn possible(self) -> u32 {
        self.lessons().count() as u32 * u32::from(Stars::MOST)
    }

    /// Whoever began further on is never sent back to the first sums before that.
    fn leads_to(self, lesson: Lesson) -> bool {
        let first = Lesson::ALL.into_iter().find(|&it| self.track.has(it) && self.of(it) > 0);
        self.track.has(lesson) && (!lesson.is_first_sums() || Some(lesson) >= first)
    }

    fn lessons(self) -> impl DoubleEndedIterator<Item = Lesson> {
        Lesson::ALL.into_iter().filter(move |&lesson| self.of(lesson) > 0 || self.leads_to(lesson))
    }

    fn with(self, count: u8) -> impl DoubleEndedIterator<Item = Lesson> {
        self.lessons().filter(move |&lesson| self.of(lesson) == count)
    }

    /// The lessons that wait for their last star, then the latest of the others. One lesson alone makes no mix.
    pub fn to_review(self) -> Vec<Lesson> {
        let others = self.with(1).rev().chain(self.with(Stars::MOST).rev()).filter(|&it| self.track.has(it));
        let lessons = Vec::from_iter(self.with(2).chain(others).take(HANDS_IN_A_REVIEW));
        if lessons.len() > 1 { lessons } else { Vec::new() }
    }

    /// The path goes on from the furthest lesson finished, so whoever has skipped ahead isn't sent back until its end.
    pub fn next(self) -> Course {
        let furthest = Lesson::ALL.into_iter().rfind(|&lesson| self.track.has(lesson) && self.of(lesson) > 0);
        let ahead = self.with(0).find(|&lesson| Some(lesson) > furthest).or(self.with(0).next());
        match (ahead, self.with(2).count()) {
            (Some(lesson), ..WORTH_A_REVIEW) => Course::Lesson(lesson),
            (None, 0) => self.with(1).find(|&it| self.track.has(it)).map_or(Course::Review, Course::Lesson),
            _ => Course::Review,
        }
    }

    /// For a child who is through the sums: the lesson with × that she may take, though she isn't led to it.
    pub fn offer(self) -> Option<Lesson> {
        let beyond = Lesson::ALL.into_iter().find(|&lesson| !lesson.only_adds() && self.of(lesson) == 0);
        beyond.filter(|_| self.track == Track::Sums && self.with(0).next().is_none())
    }
}
