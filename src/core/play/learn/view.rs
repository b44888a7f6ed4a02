//! All that the Learn screen shows.

use super::going::Going;
use super::{Learn, Stage, lesson_of, read_left};
use crate::i18n::{Message, msg};
use crate::play::{Note, TableView};
use crate::puzzle::Lesson;
use crate::records::{Course, Stars};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// `None` until the records have been read.
    pub stars: Option<Stars>,
    pub next: UpNext,
    /// Those that were left half done.
    pub under_way: Vec<Course>,
    pub can_review: bool,
    /// `None` on the path.
    pub sitting: Option<Sitting>,
    pub note: Note,
}

/// The course to continue, or else the one to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpNext {
    pub course: Course,
    pub is_under_way: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub course: Course,
    pub phase: Phase,
    /// The idea, or on the last hands a word that they are the child's own.
    pub lead: Message,
    pub table: Option<TableView>,
    pub hands_won: usize,
    pub hands: usize,
    pub can_hint: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Example,
    Watched,
    Playing,
    /// A hand is won, and another waits.
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The lesson, or each one that a review has brought its last star.
    pub stars: Vec<(Lesson, u8)>,
    /// How to earn the next star.
    pub advice: Message,
}

impl UpNext {
    /// `unfinished` is what Learn has last asked to keep.
    pub fn of(stars: Stars, unfinished: Option<&str>) -> UpNext {
        UpNext::among(stars, &read_left(unfinished))
    }

    pub(super) fn among(stars: Stars, left: &[Going]) -> UpNext {
        UpNext { course: left.last().map_or(stars.next(), |going| going.course), is_under_way: !left.is_empty() }
    }
}

impl Learn {
    pub(super) fn show(&self) -> View {
        let stars = self.stars.unwrap_or_default();
        let (sitting, note) = match &self.stage {
            Stage::Path => (None, self.problem.clone()),
            Stage::Example(going, example) => {
                let phase = if example.was_watched() { Phase::Watched } else { Phase::Example };
                let table = Some(example.table(self.deals));
                (Some(Sitting { table, can_hint: false, ..self.sitting(going, phase) }), example.note())
            }
            Stage::Hands(going) => {
                (Some(self.sitting(going, if going.is_won() { Phase::Won } else { Phase::Playing })), going.note())
            }
            // The end isn't shown before it is saved.
            Stage::Saving(going, _) => (Some(self.sitting(going, Phase::Playing)), Note::default()),
            Stage::Over(going, before) => {
                let ending = Some(Ending::of(going.course, *before, stars));
                (Some(Sitting { ending, ..self.sitting(going, Phase::Over) }), going.note())
            }
        };
        View {
            stars: self.stars,
            next: UpNext::among(stars, &self.left),
            under_way: self.left.iter().map(|going| going.course).collect(),
            can_review: !stars.to_review().is_empty(),
            sitting,
            note,
        }
    }

    fn sitting(&self, going: &Going, phase: Phase) -> Sitting {
        let lead = match lesson_of(going.course) {
            None => msg!("learn-review-idea"),
            Some(_) if going.is_alone() => msg!("learn-on-your-own"),
            Some(lesson) => lesson.idea(),
        };
        let (course, table, (hands_won, hands)) = (going.course, going.table(self.deals), going.count());
        Sitting { course, phase, lead, table, hands_won, hands, can_hint: going.can_hint(), ending: None }
    }
}

impl Ending {
    fn of(course: Course, before: Stars, after: Stars) -> Ending {
        let is_told = |lesson: &Lesson| course == Course::Lesson(*lesson) || after.of(*lesson) > before.of(*lesson);
        let stars = Vec::from_iter(Lesson::ALL.into_iter().filter(is_told).map(|lesson| (lesson, after.of(lesson))));
        let advice = match (course, stars.first()) {
            _ if after.total() == Stars::possible() => msg!("learn-every-star"),
            (Course::Review, None) => msg!("learn-review-no-star"),
            (Course::Review, Some(_)) => msg!("learn-review-stars"),
            (_, Some((_, 1))) => msg!("learn-for-second-star"),
            (_, Some((_, 2))) => msg!("learn-for-third-star"),
            _ => msg!("learn-has-all-stars"),
        };
        Ending { stars, advice }
    }
}
