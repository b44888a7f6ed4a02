//! Today: a sitting of about five minutes, with the mistakes that are due, a bit of a lesson, and a few new hands.
//!
//! The hands are played on Practice's board and in Learn, which give their own hints and make their own records. A
//! sitting only says which of the two has the table, and counts the hands that end there.

mod plan;
mod standing;
mod syllabus;
mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use plan::Part;
pub use standing::Standing;
pub use view::{Deed, Ending, Strip, View};

use super::board::{self, Board};
use super::learn::{self, Learn, OpenCourse};
use super::{Action, DealRequest, Effect, Opening, Play, Turn};
use crate::records::{Mode, Moment, Outcome, Records};
use plan::{Mark, Plan};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Input {
    /// Another sitting, once one has ended.
    PlayOn,
}

/// An input or a view, of whatever has the table.
#[derive(Clone, Debug)]
pub enum ByStage<OfBoard, OfLesson, Own> {
    Board(OfBoard),
    Lesson(OfLesson),
    Own(Own),
}

#[derive(Default)]
enum Stage {
    /// Until the records have been read again, since they decide what the sitting holds.
    #[default]
    Opening,
    Board(Box<Board>),
    /// With the hands won in it, once it is open.
    Lesson(Box<Learn>, Option<usize>),
    Over(Ending),
}

#[derive(Default)]
pub struct Today {
    stage: Stage,
    /// `None` before the sitting and after it.
    plan: Option<Plan>,
    /// The hand on the table has been counted, and the next waits for the button.
    is_between_hands: bool,
    last_input: Duration,
}

impl Today {
    fn begin(&mut self, turn: &mut Turn) {
        let plan = match Plan::left(turn.records) {
            // One that was only looked at is planned again, since her rules may have been chosen since.
            Some(left) if left.date == turn.today && (left.hand.is_some() || !left.done.is_empty()) => left,
            stale => {
                let (records, now) = (&*turn.records, turn.moment());
                let due = Board::for_sitting(syllabus::hands(records), records, now).mistakes_due();
                let mut plan = Plan::new(records, now.today, due, syllabus::has_lesson(records, now));
                if let Some(hand) = stale.and_then(|stale| stale.hand).filter(|hand| hand.is_begun()) {
                    plan.begin_with(hand);
                }
                plan
            }
        };
        (self.plan, self.last_input) = (Some(plan), turn.now);
        self.go_on(turn);
    }

    /// To the first hand that is still to do, or to the end.
    fn go_on(&mut self, turn: &mut Turn) {
        let Some(plan) = &mut self.plan else { return };
        self.is_between_hands = false;
        match (plan.to_do.first(), &mut self.stage) {
            (Some(Part::Lesson), Stage::Lesson(..)) => self.in_lesson(Action::Input(learn::Input::Next), turn),
            (Some(Part::Lesson), _) => {
                self.stage = Stage::Lesson(Box::new(Learn::new(Mode::Learn, turn.records, turn.moment())), None);
                self.in_lesson(Action::Enter(Opening::Continue), turn);
            }
            (Some(&part), Stage::Board(board)) => {
                if plan.hand.take().is_some_and(|left| board.take_up(left, turn)) {
                    return;
                }
                if part == Part::Mistake && board.mistakes_due() == 0 {
                    // She has put them right elsewhere, or changed her rules.
                    plan.replace(Part::Mistake);
                    return self.go_on(turn);
                }
                board.serve(part == Part::Mistake, turn);
            }
            (Some(_), _) => {
                let board = Board::for_sitting(syllabus::hands(turn.records), turn.records, turn.moment());
                self.stage = Stage::Board(Box::new(board));
                self.go_on(turn);
            }
            (None, _) => {
                self.stage = Stage::Over(Ending::of(plan, turn.records, turn.today));
                turn.effects.extend((plan.hands_won() > 0).then_some(Effect::Cheer));
                turn.records.keep_sitting(None);
                self.plan = None;
            }
        }
    }

    /// The sun comes with the last hand, so it isn't lost by leaving before the celebration.
    fn count(&mut self, mark: Mark, left_in_lesson: usize, turn: &mut Turn) {
        let Some(plan) = &mut self.plan else { return };
        plan.mark(mark, left_in_lesson);
        self.is_between_hands = true;
        if plan.to_do.is_empty() && plan.hands_won() > 0 {
            turn.records.earn_sun(turn.today);
        }
    }

    fn on_board(&mut self, action: Action<board::Input>, turn: &mut Turn) {
        use board::Input::{Level, Next, OpenId};
        let Stage::Board(board) = &mut self.stage else { return };
        let (asked_before, was_dealt) = (turn.effects.len(), matches!(action, Action::Dealt(Ok(_))));
        match action {
            Action::Input(Next) if !turn.is_dealing && board.is_ready_for_next() => return self.go_on(turn),
            // A hand can be given up, but not skipped.
            Action::Input(Next | Level(_) | OpenId(_)) => return,
            action => board.act(action, turn),
        }
        // Another program can have recorded a missed hand that has no solution.
        if was_dealt && board.is_unwinnable() {
            return self.go_on(turn);
        }
        let ended = turn.effects[asked_before..].iter().find_map(|effect| match effect {
            Effect::Save(round) => round.attempts.first().filter(|hand| hand.outcome != Outcome::Abandoned),
            _ => None,
        });
        let mark = ended.map(|hand| match hand.outcome {
            _ if hand.is_unaided_win() => Mark::WonAlone,
            Outcome::Won => Mark::Won,
            _ => Mark::Shown,
        });
        if let Some(mark) = mark {
            self.count(mark, 0, turn);
        }
    }

    fn in_lesson(&mut self, action: Action<learn::Input>, turn: &mut Turn) {
        use learn::Input::{Again, Close, Next, Open};
        let (Stage::Lesson(lesson, counted), Some(plan)) = (&mut self.stage, &mut self.plan) else { return };
        match action {
            Action::Input(Next) if self.is_between_hands => {
                // The last hand looks unfinished until it is saved.
                if lesson.view(turn.now).open.is_some_and(|open| open.phase != learn::Phase::Playing) {
                    self.go_on(turn);
                }
                return;
            }
            Action::Input(Open(_) | Again | Close) => return,
            Action::Input(_) if counted.is_none() => return,
            action => lesson.act(action, turn),
        }
        match lesson.view(turn.now).open {
            Some(OpenCourse { hands_won, hands, .. }) => match counted.replace(hands_won) {
                None => plan.fit_lesson(hands - hands_won),
                Some(before) if before < hands_won => {
                    Board::skip_how_to_play(turn.records);
                    self.count(Mark::Won, hands - hands_won, turn);
                }
                Some(_) => {}
            },
            None if turn.is_dealing => {}
            None => {
                plan.replace(Part::Lesson);
                self.go_on(turn);
            }
        }
    }

    fn keep(&mut self, turn: &mut Turn) {
        let Some(plan) = &mut self.plan else { return };
        plan.date = turn.today;
        plan.hand = if let Stage::Board(board) = &self.stage { board.left_hand(turn.now) } else { None };
        turn.records.keep_sitting(serde_json::to_string(plan).ok());
    }
}

impl Play for Today {
    type Input = ByStage<board::Input, learn::Input, Input>;
    type View = ByStage<board::View, learn::View, View>;

    fn new(_: Mode, _: &Records, _: Moment) -> Today {
        Today::default()
    }

    fn act(&mut self, action: Action<Self::Input>, turn: &mut Turn) {
        if let (Action::Input(_) | Action::Leave, Some(plan)) = (&action, &mut self.plan) {
            plan.spend(turn.now.saturating_sub(std::mem::replace(&mut self.last_input, turn.now)));
        }
        match (&self.stage, action) {
            (_, Action::Enter(_)) => turn.ask(Effect::Reload),
            (Stage::Opening, Action::Refresh) | (Stage::Over(_), Action::Input(ByStage::Own(Input::PlayOn))) => {
                self.begin(turn);
            }
            (Stage::Board(_), action) => {
                if let Some(action) = action.pass_on(|it| if let ByStage::Board(it) = it { Some(it) } else { None }) {
                    self.on_board(action, turn);
                }
            }
            (Stage::Lesson(..), action) => {
                if let Some(action) = action.pass_on(|it| if let ByStage::Lesson(it) = it { Some(it) } else { None }) {
                    self.in_lesson(action, turn);
                }
            }
            (Stage::Opening | Stage::Over(_), _) => {}
        }
        self.keep(turn);
    }

    fn view(&self, now: Duration) -> Self::View {
        match &self.stage {
            Stage::Board(board) => ByStage::Board(board.view(now)),
            Stage::Lesson(lesson, Some(_)) => ByStage::Lesson(lesson.view(now)),
            Stage::Over(ending) => ByStage::Own(View { ending: Some(ending.clone()) }),
            Stage::Opening | Stage::Lesson(_, None) => ByStage::Own(View::default()),
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        match &self.stage {
            Stage::Board(board) => board.deadline(now),
            Stage::Lesson(lesson, _) => lesson.deadline(now),
            Stage::Opening | Stage::Over(_) => None,
        }
    }

    /// How a hand has ended decides the next.
    fn next_deal(&self, records: &Records, now: Moment) -> Option<DealRequest> {
        let part = *self.plan.as_ref().filter(|_| self.is_between_hands)?.to_do.first()?;
        let wants_missed = part == Part::Mistake;
        match (part, &self.stage) {
            (Part::Lesson, Stage::Lesson(..)) => None,
            (Part::Lesson, _) => Learn::new(Mode::Learn, records, now).next_deal(records, now),
            (_, Stage::Board(board)) => Some(board.request_to_serve(wants_missed)),
            _ => Some(Board::for_sitting(syllabus::hands(records), records, now).request_to_serve(wants_missed)),
        }
    }

    fn strip(&self) -> Option<Strip> {
        self.plan.as_ref().map(Strip::of)
    }
}
