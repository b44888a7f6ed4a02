//! Learn: a path of lessons, each an idea, an example, and hands with less and less help.

mod coach;
mod current;
mod example;
mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use view::{CourseRow, Ending, OpenCourse, Phase, StageRow, UpNext, View};

use super::{Action, DealRequest, Dealt, Effect, Note, Opening, Play, Turn};
use crate::i18n::Message;
use crate::puzzle::{BoardAction, Lesson};
use crate::records::{Course, Mode, Moment, Records, Stars};
use current::{CurrentCourse, HANDS_IN_A_LESSON};
use example::Example;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    Open(Course),
    /// The obvious next thing: the next lesson, the hands after the example, or the next hand.
    Next,
    /// The course that has just ended, with new hands.
    Again,
    /// Plays the example.
    Watch,
    Click(BoardAction),
    Hint,
    /// Back to the path. A lesson that is left can be continued.
    Close,
}

#[derive(Default)]
enum Stage {
    #[default]
    Path,
    Example(CurrentCourse, Example),
    Hands(CurrentCourse),
    Saving(CurrentCourse),
    /// With the stars as they were before it.
    Over(CurrentCourse, Stars),
}

#[derive(Default)]
pub struct Learn {
    stars: Stars,
    /// Those that were left half done, the latest last.
    left: Vec<CurrentCourse>,
    /// The one whose hands are being dealt.
    awaited: Option<Course>,
    stage: Stage,
    deals: usize,
    /// Why nothing was dealt.
    problem: Note,
}

/// Games that can't be read, perhaps another release's, count as none.
fn read_left(unfinished: Option<&str>) -> Vec<CurrentCourse> {
    let left: Vec<CurrentCourse> = unfinished.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
    left.into_iter().filter(CurrentCourse::is_sound).collect()
}

impl Learn {
    fn take(&mut self, input: Input, turn: &mut Turn) {
        match (input, &mut self.stage) {
            (_, Stage::Saving(_)) => {}
            (Input::Open(course), _) => self.open(course, turn),
            (Input::Close, _) => self.close(turn.now),
            (Input::Next, Stage::Path | Stage::Over(..)) => {
                self.open(UpNext::among(self.stars, &self.left).course, turn)
            }
            (Input::Next, Stage::Example(current, _)) => {
                let current = current.clone();
                self.lay_out(current, turn.now);
            }
            (Input::Next, Stage::Hands(current)) => self.deals += usize::from(current.next_hand(turn.now)),
            (Input::Again, &mut Stage::Over(CurrentCourse { course, .. }, _)) => self.open(course, turn),
            (Input::Watch, Stage::Example(_, example)) => example.play(turn.now),
            (Input::Hint, Stage::Hands(current)) => current.hint(),
            (Input::Click(action), Stage::Hands(current)) => {
                current.click(action, turn.now);
                if current.is_over() {
                    turn.ask(Effect::Save(current.round()));
                    self.stage = Stage::Saving(current.clone());
                }
            }
            _ => {}
        }
    }

    fn open(&mut self, course: Course, turn: &mut Turn) {
        if self.awaited == Some(course) {
            return;
        }
        // The end of a lesson stays on show until the next one's hands have come.
        if !matches!(self.stage, Stage::Over(..)) {
            self.close(turn.now);
        }
        if let Some(place) = self.left.iter().position(|left| left.course == course) {
            let mut current = self.left.remove(place);
            current.next_hand(turn.now);
            return self.lay_out(current, turn.now);
        }
        if let Some(request) = self.request(course) {
            turn.deal(request);
            self.awaited = Some(course);
        }
    }

    fn request(&self, course: Course) -> Option<DealRequest> {
        let lessons = match course {
            Course::Lesson(lesson) => vec![lesson; HANDS_IN_A_LESSON],
            Course::Review => self.stars.to_review(),
        };
        (!lessons.is_empty()).then_some(DealRequest::Lessons(lessons))
    }

    fn begin(&mut self, dealt: Result<Dealt, Message>, now: Duration) {
        let current = match (self.awaited.take(), dealt) {
            (Some(course), Ok(Dealt::Lessons(hands))) => CurrentCourse::new(course, hands),
            (Some(_), Err(problem)) => {
                (self.stage, self.problem) = (Stage::Path, Note::warning(&problem));
                None
            }
            _ => None,
        };
        let Some(current) = current else { return };
        match lesson_of(current.course).and_then(Example::new) {
            Some(example) => (self.stage, self.deals) = (Stage::Example(current, example), self.deals + 1),
            None => self.lay_out(current, now),
        }
    }

    fn lay_out(&mut self, mut current: CurrentCourse, now: Duration) {
        current.clock.start(now);
        (self.stage, self.awaited) = (Stage::Hands(current), None);
        self.deals += 1;
    }

    fn close(&mut self, now: Duration) {
        self.left = self.unfinished(now);
        (self.stage, self.awaited, self.problem) = Default::default();
    }

    fn unfinished(&self, now: Duration) -> Vec<CurrentCourse> {
        let mut all = self.left.clone();
        if let Stage::Hands(current) = &self.stage
            && current.is_begun()
        {
            all.push_mut(current.clone()).clock.stop(now);
        }
        all
    }
}

fn lesson_of(course: Course) -> Option<Lesson> {
    if let Course::Lesson(lesson) = course { Some(lesson) } else { None }
}

impl Play for Learn {
    type Input = Input;
    type View = View;

    fn new(mode: Mode, records: &Records, _: Moment) -> Learn {
        Learn { stars: records.stars(), left: read_left(records.unfinished(mode)), ..Learn::default() }
    }

    fn is_under_way(mode: Mode, records: &Records, _: Moment) -> bool {
        !read_left(records.unfinished(mode)).is_empty()
    }

    fn act(&mut self, action: Action<Input>, turn: &mut Turn) {
        match (action, &mut self.stage) {
            (Action::Enter(Opening::Continue), _) => self.take(Input::Next, turn),
            (Action::Back, _) => self.take(Input::Close, turn),
            (Action::Input(input), _) => self.take(input, turn),
            (Action::Dealt(dealt), _) => self.begin(dealt, turn.now),
            (Action::Advised(advice), Stage::Hands(current)) => current.advice = Some(advice),
            (Action::Saved(_), Stage::Saving(current)) => {
                self.stage = Stage::Over(current.clone(), self.stars);
                self.stars = turn.records.stars();
                turn.ask(Effect::Cheer);
            }
            (Action::Refresh, Stage::Path) => self.stars = turn.records.stars(),
            (Action::Tick, Stage::Example(_, example)) => example.tick(turn.now),
            _ => {}
        }
        let question = if let Stage::Hands(current) = &self.stage { current.question() } else { None };
        turn.ask(Effect::Advise(question.map(Box::new)));
        turn.keep(Mode::Learn, Some(self.unfinished(turn.now)).filter(|left| !left.is_empty()));
    }

    fn view(&self, _now: Duration) -> View {
        self.show()
    }

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        if let Stage::Example(_, example) = &self.stage { example.deadline() } else { None }
    }

    /// A lesson has all its hands from the start, and its stars decide which comes next.
    fn next_deal(&self, _: &Records, _: Moment) -> Option<DealRequest> {
        let UpNext { course, is_under_way } = UpNext::among(self.stars, &self.left);
        self.request(course).filter(|_| !is_under_way && matches!(self.stage, Stage::Path | Stage::Over(..)))
    }

    fn has_back(&self) -> bool {
        !matches!(self.stage, Stage::Path)
    }
}
