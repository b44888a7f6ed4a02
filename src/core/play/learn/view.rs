//! All that the Learn screen shows.

use std::ops::Range;

use serde::Serialize;

use super::current::CurrentCourse;
use super::{Learn, Stage, lesson_of, read_left};
use crate::i18n::{Message, Say, msg};
use crate::play::{Note, TableView};
use crate::puzzle::{Lesson, PathStage};
use crate::records::{Course, Stars};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub lessons: Vec<CourseRow>,
    pub stages: Vec<StageRow>,
    pub review: CourseRow,
    pub stars: u32,
    pub possible_stars: u32,
    pub next: UpNext,
    /// The place of the stage to show first.
    pub stage: usize,
    /// A lesson with ×, for a child who is through the sums.
    pub offer: Option<Lesson>,
    pub can_review: bool,
    /// `None` on the path.
    pub open: Option<OpenCourse>,
    pub note: Note,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CourseRow {
    pub course: Course,
    pub name: Message,
    pub badge: &'static str,
    pub stars: u8,
    pub is_under_way: bool,
}

/// The path shows one stage at a time.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StageRow {
    pub name: Message,
    pub badge: &'static str,
    /// Its places among the lessons.
    pub lessons: Range<usize>,
    pub is_finished: bool,
}

impl StageRow {
    fn of(stage: PathStage, stars: Stars) -> StageRow {
        let start = Lesson::ALL.partition_point(|&lesson| PathStage::of(lesson) < stage);
        let end = Lesson::ALL.partition_point(|&lesson| PathStage::of(lesson) <= stage);
        let is_finished = Lesson::ALL[start..end].iter().all(|&lesson| stars.of(lesson) > 0);
        StageRow { name: stage.message(), badge: stage.badge(), lessons: start..end, is_finished }
    }
}

/// The course to continue, or else the one to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct UpNext {
    pub course: Course,
    pub is_under_way: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OpenCourse {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    Example,
    Watched,
    Playing,
    /// A hand is won, and another waits.
    Won,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

    pub(super) fn among(stars: Stars, left: &[CurrentCourse]) -> UpNext {
        UpNext { course: left.last().map_or(stars.next(), |current| current.course), is_under_way: !left.is_empty() }
    }
}

impl Learn {
    pub(super) fn show(&self) -> View {
        let stars = self.stars;
        let (open, note) = match &self.stage {
            Stage::Path => (None, self.problem.clone()),
            Stage::Example(current, example) => {
                let phase = if example.was_watched() { Phase::Watched } else { Phase::Example };
                let table = Some(example.table(self.deals));
                (Some(OpenCourse { table, can_hint: false, ..self.open_course(current, phase) }), example.note())
            }
            Stage::Hands(current) => (
                Some(self.open_course(current, if current.is_won() { Phase::Won } else { Phase::Playing })),
                current.note(),
            ),
            // The end isn't shown before it is saved.
            Stage::Saving(current) => (Some(self.open_course(current, Phase::Playing)), Note::default()),
            Stage::Over(current, before) => {
                let ending = Some(Ending::of(current.course, *before, stars));
                (Some(OpenCourse { ending, ..self.open_course(current, Phase::Over) }), current.note())
            }
        };
        let row = |course: Course| CourseRow {
            course,
            name: course.message(),
            badge: lesson_of(course).map_or("?", Lesson::badge),
            stars: lesson_of(course).map_or(0, |lesson| stars.of(lesson)),
            is_under_way: self.left.iter().any(|left| left.course == course),
        };
        let next = UpNext::among(stars, &self.left);
        let furthest = Lesson::ALL.into_iter().rfind(|&lesson| stars.of(lesson) > 0);
        View {
            lessons: Lesson::ALL.map(Course::Lesson).map(row).into(),
            review: row(Course::Review),
            stars: stars.total(),
            possible_stars: stars.possible(),
            stages: PathStage::ALL.map(|stage| StageRow::of(stage, stars)).into(),
            offer: stars.offer(),
            next,
            stage: lesson_of(next.course).or(furthest).map_or(0, |lesson| PathStage::of(lesson) as usize),
            can_review: !stars.to_review().is_empty(),
            open,
            note,
        }
    }

    fn open_course(&self, current: &CurrentCourse, phase: Phase) -> OpenCourse {
        let lead = match lesson_of(current.course) {
            None => msg!("learn-review-idea"),
            Some(_) if current.is_alone() => msg!("learn-on-your-own"),
            Some(lesson) => lesson.idea(),
        };
        let (course, table, (hands_won, hands)) = (current.course, current.table(self.deals), current.count());
        OpenCourse { course, phase, lead, table, hands_won, hands, can_hint: current.can_hint(), ending: None }
    }
}

impl Ending {
    fn of(course: Course, before: Stars, after: Stars) -> Ending {
        let is_told = |lesson: &Lesson| course == Course::Lesson(*lesson) || after.of(*lesson) > before.of(*lesson);
        let stars = Vec::from_iter(Lesson::ALL.into_iter().filter(is_told).map(|lesson| (lesson, after.of(lesson))));
        let advice = match (course, stars.first()) {
            _ if after.total() == after.possible() => msg!("learn-every-star"),
            (Course::Review, None) => msg!("learn-review-no-star"),
            (Course::Review, Some(_)) => msg!("learn-review-stars"),
            (_, Some((_, 1))) => msg!("learn-for-second-star"),
            (_, Some((_, 2))) => msg!("learn-for-third-star"),
            _ => msg!("learn-has-all-stars"),
        };
        Ending { stars, advice }
    }
}
