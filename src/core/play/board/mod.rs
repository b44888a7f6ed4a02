//! The modes with no clock: Practice, Daily puzzle, Parallel worlds and Time rewind.

mod advice;
mod notes;
mod schedule;
mod session;
mod view;

use std::time::Duration;

pub use advice::{Advice, Depth, Question};
pub(super) use notes::{hinted, missed_target, prompt_to_merge};
pub use notes::{sum, told};
pub use schedule::PRACTICE_LEVEL;
pub use view::Kind;
pub use view::{Phase, Streak, View};

use super::{Action, Dealt, Effect, Note, Order, Play, Reply, Setup};
use crate::puzzle::{BoardAction, BoardRefusal, Preset, Puzzle};
use crate::records::{Challenge, Mode, Outcome, Round};
use crate::solver::Technique;
use schedule::Schedule;
use session::{Occasion, Session};

/// The time between the clicks of a solution that is being shown.
const PACE: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub enum Input {
    Click(BoardAction),
    /// Takes back a question, stops a solution being shown, or lets go of what is picked.
    Cancel,
    Hint,
    ShowSolution,
    /// Yes, show the daily puzzle's solution and lose the day.
    Confirm,
    Next,
    /// Only Practice has "My level".
    Level(Challenge),
    /// Opens or closes "How to play".
    Help(bool),
}

#[derive(Clone, Copy, Debug)]
enum Purpose {
    Hint,
    Solution,
}

#[derive(Clone, Debug)]
pub struct Board {
    schedule: Schedule,
    /// Until the records have been read: the game that was left, and the puzzle that was asked for.
    opening: Option<(Option<Session>, Option<Puzzle>)>,
    ordered: Option<(Order, Occasion)>,
    session: Option<Session>,
    deals: usize,
    search: Option<(Purpose, Box<Question>)>,
    next_click: Duration,
    /// The saves that have had no reply.
    saving: usize,
    owes_cheer: bool,
    taught: Vec<Kind>,
    is_helping: bool,
    is_asking: bool,
    /// Why the last thing asked for wasn't done.
    remark: Option<Note>,
    gentler: Option<Preset>,
}

impl Board {
    /// Any mode but Daily puzzle, Parallel worlds and Time rewind deals as Practice does.
    pub fn new(mode: Mode, setup: &Setup) -> Board {
        Board {
            schedule: Schedule::new(mode, setup),
            opening: Some((setup.resume(), setup.puzzle.or(setup.playlist.first().copied()))),
            ordered: None,
            session: None,
            deals: 0,
            search: None,
            next_click: Duration::ZERO,
            saving: 0,
            owes_cheer: false,
            taught: Kind::ALL.into_iter().filter(|kind| setup.settings.contains_key(kind.taught_key())).collect(),
            is_helping: false,
            is_asking: false,
            remark: None,
            gentler: None,
        }
    }

    pub(super) fn is_under_way(mode: Mode, setup: &Setup) -> bool {
        let left = setup.resume::<Session>().filter(|left| left.is_touched && !left.is_recorded);
        left.is_some_and(|left| Schedule::new(mode, setup).resumes(&left))
    }

    /// Keeps to the hands that need a technique, at the player's level.
    #[must_use]
    pub fn needing(mut self, technique: Technique) -> Board {
        (self.schedule.technique, self.schedule.level) = (Some(technique), Challenge::Mine);
        self
    }

    fn open(&mut self, now: Duration, effects: &mut Vec<Effect>) {
        let Some((left, asked)) = self.opening.take() else { return };
        match left {
            Some(mut left) if asked.map_or_else(|| self.schedule.resumes(&left), |asked| left.is_at(asked)) => {
                left.is_resumed = true;
                self.lay_out(left, now, effects);
            }
            left => {
                effects.push(Effect::Keep(self.schedule.mode, None));
                self.save(left.and_then(|mut left| left.finish(Outcome::Abandoned, now)), effects);
                self.order(asked.map_or_else(|| self.schedule.after(None), |asked| self.schedule.this(asked)), effects);
            }
        }
    }

    fn order(&mut self, (order, occasion): (Order, Occasion), effects: &mut Vec<Effect>) {
        if self.opening.is_none() && self.ordered.as_ref().is_none_or(|(awaited, _)| *awaited != order) {
            effects.push(Effect::Deal(order.clone()));
            self.ordered = Some((order, occasion));
        }
    }

    /// Behind "How to play" if the player has never read that, which is no part of the round's time.
    fn lay_out(&mut self, mut session: Session, now: Duration, effects: &mut Vec<Effect>) {
        self.record(Outcome::Abandoned, now, effects);
        session.recall(&self.schedule.todays);
        self.schedule.meet(session.round.puzzle());
        self.session = Some(session);
        self.deals += 1;
        (self.search, self.remark, self.is_asking, self.owes_cheer) = (None, None, false, false);
        self.help(!self.taught.contains(&self.kind()), now);
    }

    fn help(&mut self, is_helping: bool, now: Duration) {
        self.is_helping = is_helping;
        if let Some(Session { clock, .. }) = &mut self.session {
            if is_helping { clock.stop(now) } else { clock.start(now) }
        }
    }

    fn record(&mut self, outcome: Outcome, now: Duration, effects: &mut Vec<Effect>) {
        let round = self.session.as_mut().and_then(|session| session.finish(outcome, now));
        self.save(round, effects);
    }

    fn save(&mut self, round: Option<Round>, effects: &mut Vec<Effect>) {
        self.saving += round.iter().count();
        effects.extend(round.map(Effect::Save));
    }

    fn is_saving_the_end(&self) -> bool {
        self.saving > 0 && self.session.as_ref().is_some_and(|session| session.is_won() || session.was_shown)
    }

    fn is_showing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.upcoming().is_some())
    }

    fn take(&mut self, input: Input, now: Duration, effects: &mut Vec<Effect>) {
        let (was_asking, is_daily) = (std::mem::take(&mut self.is_asking), self.schedule.mode == Mode::Daily);
        self.remark = None;
        match input {
            Input::Cancel if was_asking => {}
            Input::Cancel if self.is_showing() => self.click(BoardAction::Reset, now, effects),
            Input::Cancel => self.click(BoardAction::Deselect, now, effects),
            // While a solution is being shown, the player can only stop it.
            Input::Click(action) if action == BoardAction::Reset || !self.is_showing() => {
                self.click(action, now, effects)
            }
            Input::Hint if self.search.is_none() && !self.is_showing() => {
                if self.session.as_mut().is_some_and(|session| !session.deepen_hint()) {
                    self.ask(Purpose::Hint, effects);
                }
            }
            Input::ShowSolution if is_daily && self.session.as_ref().is_some_and(|session| !session.is_recorded) => {
                self.is_asking = true;
            }
            Input::ShowSolution => self.show_solution(now, effects),
            Input::Confirm if was_asking => self.show_solution(now, effects),
            Input::Next if !is_daily => self.order(self.schedule.after(self.session.as_ref()), effects),
            Input::Level(_) if self.schedule.technique.is_some() => {}
            Input::Level(Challenge::Mine) if self.schedule.mode != Mode::Practice => {}
            Input::Level(level) if !is_daily => {
                (self.schedule.level, self.gentler) = (level, None);
                effects.push(Effect::remember(Schedule::level_key(self.schedule.mode), level));
                self.order(self.schedule.fresh(), effects);
            }
            Input::Help(is_helping) => {
                if !is_helping && !self.taught.contains(&self.kind()) {
                    self.taught.push(self.kind());
                    effects.push(Effect::remember(self.kind().taught_key(), "yes"));
                }
                self.help(is_helping, now);
            }
            Input::Click(_) | Input::Hint | Input::Confirm | Input::Next | Input::Level(_) => {}
        }
    }

    fn click(&mut self, action: BoardAction, now: Duration, effects: &mut Vec<Effect>) {
        let Some(session) = &mut self.session else { return };
        match session.act(action, now) {
            Ok(()) => {
                self.search.take_if(|(_, question)| question.round.played() != session.round.played());
                if session.is_won() && !session.was_shown {
                    self.owes_cheer = true;
                    self.record(Outcome::Won, now, effects);
                }
            }
            Err(BoardRefusal::AlreadyWon) => {}
            Err(refusal) => self.remark = Some(Note::warning(&refusal)),
        }
    }

    fn show_solution(&mut self, now: Duration, effects: &mut Vec<Effect>) {
        self.record(Outcome::Lost, now, effects);
        self.click(BoardAction::Reset, now, effects);
        self.ask(Purpose::Solution, effects);
    }

    fn ask(&mut self, purpose: Purpose, effects: &mut Vec<Effect>) {
        self.search = self.session.as_ref().map(|session| (purpose, Box::new(session.question())));
        effects.extend(self.search.as_ref().map(|(_, question)| Effect::Search(question.clone())));
    }

    fn hear(&mut self, reply: Reply, now: Duration, effects: &mut Vec<Effect>) {
        match reply {
            Reply::Recalled(recalled) => {
                self.schedule.learn(recalled);
                self.open(now, effects);
            }
            Reply::Dealt(order, dealt) => {
                let Some((_, occasion)) = self.ordered.take_if(|(awaited, _)| *awaited == order) else { return };
                match dealt {
                    Ok(Dealt::Board { deal, suits, hand }) => {
                        let Some(mut session) = Session::new(occasion, deal, suits, hand) else { return };
                        session.house = self.schedule.dealt_under(&order).unwrap_or(session.house);
                        // Whoever chose the hand may have just read its solution.
                        if self.schedule.mode == Mode::Practice && matches!(order, Order::Board(_)) {
                            session.predicted_seconds.take_if(|_| !session.occasion.was_missed);
                        }
                        self.lay_out(session, now, effects);
                    }
                    Ok(Dealt::Suited { deal, hand, gentler }) => {
                        let Some(session) = Session::new(occasion, deal, vec![hand.suits], Some(hand)) else { return };
                        self.gentler = gentler;
                        self.lay_out(session, now, effects);
                    }
                    // Another program can have recorded a missed hand that isn't cards.
                    _ if occasion.was_missed => self.order(self.schedule.fresh(), effects),
                    Err(problem) => self.remark = Some(Note::warning(&problem)),
                    Ok(_) => {}
                }
            }
            Reply::Advised(question, advice) => {
                match (self.search.take_if(|(_, asked)| *asked == question), &mut self.session) {
                    (Some((Purpose::Hint, _)), Some(session)) => session.take_hint(advice),
                    (Some((Purpose::Solution, _)), Some(session)) => {
                        session.start_showing(advice);
                        self.next_click = now + PACE;
                    }
                    _ => {}
                }
            }
            Reply::Saved => {
                self.saving = self.saving.saturating_sub(1);
                effects.extend(self.schedule.query().map(Effect::Recall));
            }
        }
    }

    fn show_next_click(&mut self, now: Duration, effects: &mut Vec<Effect>) {
        if self.deadline(now).is_some_and(|deadline| deadline <= now)
            && let Some(click) = self.session.as_mut().and_then(Session::next_click)
        {
            self.next_click = now + PACE;
            self.click(click, now, effects);
        }
    }
}

impl Play for Board {
    type Input = Input;
    type View = View;

    fn act(&mut self, action: Action<Input>, now: Duration) -> Vec<Effect> {
        let mut effects = Vec::new();
        match action {
            Action::Enter => match self.schedule.query() {
                Some(query) => effects.push(Effect::Recall(query)),
                None => self.open(now, &mut effects),
            },
            Action::Input(input) => self.take(input, now, &mut effects),
            Action::Reply(reply) => self.hear(reply, now, &mut effects),
            Action::Tick => self.show_next_click(now, &mut effects),
            Action::Leave => {}
        }
        if self.saving == 0 && std::mem::take(&mut self.owes_cheer) {
            effects.push(Effect::Cheer);
        }
        // Before any save, so that a game that is killed between the two isn't recorded again.
        if let Some(session) = &self.session {
            effects.insert(0, Effect::keep(self.schedule.mode, session.unfinished(now)));
        }
        effects
    }

    fn view(&self, _now: Duration) -> View {
        self.show()
    }

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        (self.is_showing() && self.saving == 0).then_some(self.next_click)
    }
}
