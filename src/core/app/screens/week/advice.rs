//! The weakest technique, and one thing that a parent can do about it.

use serde::{Deserialize, Serialize};

use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::puzzle::Lesson;
use crate::records::{Course, Mastery, SolveRate, Stars};
use crate::solver::Technique;

/// A technique goes well when more than this share of its hands are solved alone.
const GOING_WELL: f64 = 0.6;
/// With so many stars, a lesson has nothing more to teach.
const LEARNT: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// What the latest hands show, or that they are too few.
    pub finding: Message,
    /// Where to go in the game.
    pub action: Message,
    pub example: Example,
}

/// A hand to try together, away from the screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Example {
    pub numbers: Vec<u32>,
    pub task: Message,
    pub idea: Message,
    pub answer: Message,
}

impl Advice {
    pub(super) fn of(mastery: &Mastery, stars: Stars, house: HouseRules) -> Advice {
        let allowed = || mastery.techniques().filter(|(technique, _)| technique.is_allowed_by(house.rules));
        let judged = allowed().filter_map(|(technique, rate)| Some((technique, rate, rate.share()?)));
        let Some((weakest, SolveRate { played, solved }, share)) = judged.min_by(|a, b| a.2.total_cmp(&b.2)) else {
            return Advice::along_the_path(stars);
        };
        let (technique, finding) = if share <= GOING_WELL {
            (weakest, msg!("week-weakest", technique = &weakest, solved, played))
        } else if let Some((new, _)) = allowed().find(|&(it, rate)| it > weakest && rate.share().is_none()) {
            (new, msg!("week-going-well-something-new", technique = &new))
        } else {
            (weakest, msg!("week-going-well", technique = &weakest, solved, played))
        };
        let lesson = match stars.next() {
            Course::Lesson(next) if next.technique() == technique && next.is_first_sums() => next,
            _ => lesson_for(technique, house),
        };
        let action =
            if stars.of(lesson) < LEARNT { take(lesson) } else { msg!("week-practise", technique = &technique) };
        Advice { finding, action, example: Example::of(lesson) }
    }

    fn along_the_path(stars: Stars) -> Advice {
        let (action, lesson) = match stars.next() {
            Course::Lesson(lesson) => (take(lesson), lesson),
            Course::Review => (msg!("week-review"), stars.to_review().first().copied().unwrap_or(Lesson::MakeTen)),
        };
        Advice { finding: msg!("week-too-few"), action, example: Example::of(lesson) }
    }
}

/// Some techniques have two lessons, of which the first is for those who play with three cards.
fn lesson_for(technique: Technique, house: HouseRules) -> Lesson {
    let lessons = Lesson::ALL.into_iter().filter(|lesson| lesson.technique() == technique && !lesson.is_first_sums());
    lessons.max_by_key(|lesson| lesson.house().size == house.size).expect("every technique has a lesson")
}

fn take(lesson: Lesson) -> Message {
    msg!("week-take-lesson", number = lesson as usize + 1, name = &lesson)
}

impl Example {
    fn of(lesson: Lesson) -> Example {
        let Some((puzzle, solution)) = lesson.example() else { return Example::default() };
        let mut numbers = solution.numbers().to_vec();
        numbers.sort_unstable();
        let steps = solution.steps().unwrap_or_default();
        let steps = steps.iter().map(|step| Message::plain(format!("{step:#}")));
        let steps = steps.reduce(|before, next| msg!("learn-then", before, next)).unwrap_or_default();
        Example {
            task: msg!("week-example", target = puzzle.target().get(), numbers = Message::list(&numbers)),
            numbers,
            idea: lesson.idea(),
            answer: msg!("week-example-answer", steps),
        }
    }
}
