//! Learn: a path of lessons, each an idea, an example, and hands with less and less help.

mod coach;
mod example;
mod going;
mod view;

use std::time::Duration;

pub use view::{Ending, Phase, Sitting, UpNext, View};

use super::{Action, Dealt, Effect, Note, Order, Play, Query, Recalled, Reply, Setup};
use crate::puzzle::{BoardAction, Lesson};
use crate::records::{Course, Mode, Stars};
use example::Example;
use going::{Going, HANDS_IN_A_LESSON};

#[derive(Clone, Debug)]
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

#[derive(Clone, Debug, Default)]
enum Stage {
    #[default]
    Path,
    Example(Going, Example),
    Hands(Going),
    /// With the stars as they were before it.
    Saving(Going, Stars),
    Over(Going, Stars),
}

#[derive(Clone, Debug)]
pub struct Learn {
    /// `None` until the records have been read.
    stars: Option<Stars>,
    /// Home's "continue" comes before they are.
    is_impatient: bool,
    /// Those that were left half done, the latest last.
    left: Vec<Going>,
    ordered: Option<(Course, Order)>,
    stage: Stage,
    deals: usize,
    /// Why nothing was dealt.
    problem: Note,
}

/// Games that can't be read, perhaps another release's, count as none.
fn read_left(unfinished: Option<&str>) -> Vec<Going> {
    let left: Vec<Going> = unfinished.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
    left.into_iter().filter(Going::is_sound).collect()
}

impl Learn {
    pub fn new(setup: &Setup) -> Learn {
        let (stars, is_impatient, ordered, stage, deals, problem) = Default::default();
        Learn { stars, is_impatient, left: read_left(setup.unfinished.as_deref()), ordered, stage, deals, problem }
    }

    pub(super) fn is_under_way(setup: &Setup) -> bool {
        !read_left(setup.unfinished.as_deref()).is_empty()
    }

    fn take(&mut self, input: Input, now: Duration, effects: &mut Vec<Effect>) {
        match (input, &mut self.stage) {
            (_, Stage::Saving(..)) => {}
            (Input::Open(course), _) => self.open(course, now, effects),
            (Input::Close, _) => self.close(now),
            (Input::Next, Stage::Path | Stage::Over(..)) => match self.stars {
                Some(stars) => self.open(UpNext::among(stars, &self.left).course, now, effects),
                None => self.is_impatient = true,
            },
            (Input::Next, Stage::Example(going, _)) => {
                let going = going.clone();
                self.lay_out(going, now);
            }
            (Input::Next, Stage::Hands(going)) => self.deals += usize::from(going.next_hand(now)),
            (Input::Again, Stage::Over(going, _)) => {
                let course = going.course;
                self.open(course, now, effects);
            }
            (Input::Watch, Stage::Example(_, example)) => example.play(now),
            (Input::Hint, Stage::Hands(going)) => going.hint(),
            (Input::Click(action), Stage::Hands(going)) => {
                going.click(action, now);
                if going.is_over() {
                    let (round, before) = (going.round(), self.stars.unwrap_or_default());
                    (self.stars, self.stage) = (Some(before.after(&round)), Stage::Saving(going.clone(), before));
                    effects.push(Effect::Save(round));
                }
            }
            _ => {}
        }
    }

    fn open(&mut self, course: Course, now: Duration, effects: &mut Vec<Effect>) {
        let Some(stars) = self.stars else { return };
        if self.ordered.as_ref().is_some_and(|(awaited, _)| *awaited == course) {
            return;
        }
        // The end of a lesson stays on show until the next one's hands have come.
        if !matches!(self.stage, Stage::Over(..)) {
            self.close(now);
        }
        if let Some(place) = self.left.iter().position(|going| going.course == course) {
            let mut going = self.left.remove(place);
            going.next_hand(now);
            return self.lay_out(going, now);
        }
        let lessons = match course {
            Course::Lesson(lesson) => vec![lesson; HANDS_IN_A_LESSON],
            Course::Review => stars.to_review(),
        };
        if !lessons.is_empty() {
            let order = Order::Lessons(lessons);
            effects.push(Effect::Deal(order.clone()));
            self.ordered = Some((course, order));
        }
    }

    fn lay_out(&mut self, mut going: Going, now: Duration) {
        going.clock.start(now);
        (self.stage, self.ordered) = (Stage::Hands(going), None);
        self.deals += 1;
    }

    fn close(&mut self, now: Duration) {
        self.left = self.unfinished(now);
        (self.stage, self.ordered, self.problem) = Default::default();
    }

    fn unfinished(&self, now: Duration) -> Vec<Going> {
        let mut all = self.left.clone();
        if let Stage::Hands(going) = &self.stage
            && going.is_begun()
        {
            all.push(going.clone());
        }
        all.iter_mut().for_each(|going| going.clock.stop(now));
        all
    }

    fn hear(&mut self, reply: Reply, now: Duration, effects: &mut Vec<Effect>) {
        match reply {
            Reply::Recalled(Recalled::Stars(stars)) => {
                self.stars = Some(stars);
                if std::mem::take(&mut self.is_impatient) {
                    self.take(Input::Next, now, effects);
                }
            }
            Reply::Dealt(order, dealt) => {
                let Some((course, _)) = self.ordered.take_if(|(_, awaited)| *awaited == order) else { return };
                match dealt {
                    Ok(Dealt::Lessons(hands)) => {
                        Going::new(course, hands).into_iter().for_each(|it| self.begin(it, now))
                    }
                    Err(problem) => (self.stage, self.problem) = (Stage::Path, Note::warning(&problem)),
                    Ok(_) => {}
                }
            }
            Reply::Saved => {
                if let Stage::Saving(going, before) = &self.stage {
                    self.stage = Stage::Over(going.clone(), *before);
                    effects.push(Effect::Cheer);
                }
            }
            _ => {}
        }
    }

    fn begin(&mut self, going: Going, now: Duration) {
        match lesson_of(going.course).and_then(Example::new) {
            Some(example) => (self.stage, self.deals) = (Stage::Example(going, example), self.deals + 1),
            None => self.lay_out(going, now),
        }
    }
}

fn lesson_of(course: Course) -> Option<Lesson> {
    if let Course::Lesson(lesson) = course { Some(lesson) } else { None }
}

impl Play for Learn {
    type Input = Input;
    type View = View;

    fn act(&mut self, action: Action<Input>, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        match (action, &mut self.stage) {
            (Action::Enter, _) => effects.push(Effect::Recall(Query::Stars)),
            (Action::Input(input), _) => self.take(input, now, &mut effects),
            (Action::Reply(reply), _) => self.hear(reply, now, &mut effects),
            (Action::Tick, Stage::Example(_, example)) => example.tick(now),
            (Action::Tick | Action::Leave, _) => {}
        }
        // Before any save, so that a game that is killed between the two isn't recorded again.
        effects.insert(0, Effect::keep(Mode::Learn, Some(self.unfinished(now)).filter(|left| !left.is_empty())));
        effects
    }

    fn view(&self, _now: Duration) -> View {
        self.show()
    }

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        if let Stage::Example(_, example) = &self.stage { example.deadline() } else { None }
    }
}
