//! The modes with no clock: Practice, Daily puzzle, Parallel worlds and Time rewind.

mod advice;
mod calendar;
mod notes;
mod schedule;
mod session;
mod sitting;
mod view;

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use advice::{Advice, Question};
pub use calendar::{Calendar, CalendarDay, DayMark};
pub use notes::{prompt_to_merge, sum, told};
pub(super) use sitting::LeftHand;
pub use view::{FoundSolution, Kind, Phase, Share, Streak, View};

use super::coach::{Depth, Possessions};
use super::turn::unfinished;
use super::{Action, DealRequest, Dealt, Effect, Note, Opening, Play, Turn};
use crate::i18n::{Message, Say};
use crate::math::HouseRules;
use crate::puzzle::{BoardAction, BoardRefusal, Preset, Puzzle, Status};
use crate::records::{A_GLANCE, Challenge, Mode, Moment, Outcome, Records};
use schedule::{Schedule, Source};
use session::Session;

/// The time between the clicks of a solution that is being shown.
const PACE: Duration = Duration::from_millis(600);

#[derive(Clone, Debug, Serialize, Deserialize)]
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
    /// Changes to the rules of [`View::gentler`].
    TakeGentler,
    /// Leaves for the puzzle whose ID or link was typed.
    OpenId(String),
    /// Opens or closes the calendar of daily puzzles.
    Calendar(bool),
    EarlierMonth,
    LaterMonth,
    /// Plays the daily puzzle of today, or of an earlier day.
    Day(NaiveDate),
}

#[derive(Clone, Copy, Debug)]
enum Purpose {
    Hint,
    Solution,
    /// One card is left, and it is the wrong one. Saying where that began is no hint.
    WayBack,
}

pub struct Board {
    schedule: Schedule,
    /// Until the records have been read again, since they decide which puzzle comes first.
    opening: Option<Opening>,
    /// The game of an earlier visit, until it is taken up or put away.
    left: Option<Session>,
    /// Of the puzzle that was asked for last.
    source: Option<Source>,
    session: Option<Session>,
    deals: usize,
    search: Option<Purpose>,
    next_click: Duration,
    /// Whether the last puzzle was put aside for another, unplayed.
    has_skipped: bool,
    is_saving: bool,
    /// While a win is being saved.
    had: Option<Possessions>,
    owes_cheer: bool,
    is_helping: bool,
    is_asking: bool,
    /// The first day of the month that the calendar shows, while that is open.
    month: Option<NaiveDate>,
    /// Why the last thing asked for wasn't done.
    remark: Option<Note>,
    id_problem: Message,
    gentler: Option<Preset>,
    is_in_sitting: bool,
}

impl Board {
    fn enter(&mut self, opening: Opening, turn: &mut Turn) {
        match opening {
            Opening::Plain | Opening::Continue => self.open(None, turn),
            Opening::Puzzle(puzzle) if self.schedule.mode == Mode::Daily => {
                self.schedule.preset = Preset::of_daily(puzzle);
                self.schedule.read(turn.records, turn.unix_ms);
                self.open(None, turn);
            }
            Opening::Puzzle(puzzle) => self.open(Some(puzzle), turn),
            Opening::Playlist(puzzles) => {
                self.schedule.playlist = puzzles;
                self.open(self.schedule.playlist.first().copied(), turn);
            }
            Opening::Technique(technique) => {
                self.schedule.level = Challenge::Mine;
                let earlier = self.schedule.missed().chain(self.left.as_ref().map(|left| left.round.puzzle()));
                turn.deal(DealRequest::Needing(technique, earlier.collect()));
                self.schedule.technique = Some(technique);
            }
        }
    }

    fn open(&mut self, chosen: Option<Puzzle>, turn: &mut Turn) {
        match self.left.take() {
            Some(mut left) if chosen.map_or_else(|| self.schedule.resumes(&left), |chosen| left.is_at(chosen)) => {
                left.is_resumed = true;
                self.lay_out(left, turn);
            }
            left => {
                self.schedule.keep(None, turn.records);
                let round = left.and_then(|mut left| left.finish(Outcome::Abandoned, turn.now));
                turn.effects.extend(round.map(Effect::Save));
                self.deal(chosen.map_or_else(|| self.schedule.after(None), Source::Chosen), turn);
            }
        }
    }

    fn deal(&mut self, source: Source, turn: &mut Turn) {
        self.source = Some(source);
        turn.deal(self.schedule.request(source));
    }

    fn receive(&mut self, dealt: Result<Dealt, Message>, turn: &mut Turn) {
        let was_missed = matches!(self.source, Some(Source::Missed(_)));
        match dealt {
            Ok(Dealt::Puzzles(on_topic)) => {
                self.schedule.on_topic = on_topic;
                self.open(None, turn);
            }
            Ok(Dealt::Board(dealt)) => {
                if self.source == Some(Source::Dealer) {
                    self.gentler = dealt.gentler;
                }
                let Some(mut session) = Session::new(self.schedule.occasion(was_missed), *dealt) else { return };
                // Whoever chose the hand may have just read its solution, so it isn't rated.
                session.predicted_seconds.take_if(|_| matches!(self.source, Some(Source::Chosen(_))));
                let stand_in = Note::stand_in(self.schedule.level, session.level);
                self.lay_out(session, turn);
                self.remark =
                    stand_in.filter(|_| self.source == Some(Source::Dealer) && self.schedule.mode == Mode::Practice);
            }
            // Another program can have recorded a missed hand that isn't cards.
            _ if was_missed => self.deal(Source::Dealer, turn),
            other => self.remark = other.err().as_ref().map(Note::warning),
        }
    }

    /// Behind "How to play" if the player has never read that, which is no part of the round's time.
    fn lay_out(&mut self, mut session: Session, turn: &mut Turn) {
        self.record(Outcome::Abandoned, turn);
        self.stop_searching(turn);
        session.recall(&self.schedule.deciding_attempts);
        session.is_looked_up |= !session.is_recorded && turn.records.is_looked_up(session.round.puzzle(), turn.unix_ms);
        // It was dealt with its solution known, so nothing that she does with it is rated.
        session.predicted_seconds.take_if(|_| session.is_looked_up && !session.is_resumed);
        self.schedule.met.insert(session.round.puzzle());
        self.session = Some(session);
        self.deals += 1;
        (self.remark, self.id_problem, self.is_asking, self.owes_cheer) = Default::default();
        self.help(turn.records.setting(self.kind().taught_key()).is_none(), turn.now);
    }

    fn help(&mut self, is_helping: bool, now: Duration) {
        self.is_helping = is_helping;
        if let Some(Session { clock, .. }) = &mut self.session {
            if is_helping || self.month.is_some() { clock.stop(now) } else { clock.start(now) }
        }
    }

    fn record(&mut self, outcome: Outcome, turn: &mut Turn) {
        if let Some(round) = self.session.as_mut().and_then(|session| session.finish(outcome, turn.now)) {
            self.is_saving = true;
            self.had = (outcome == Outcome::Won).then(|| Possessions::now(round.attempts[0].puzzle, turn));
            turn.ask(Effect::Save(round));
        }
    }

    fn keep(&self, turn: &mut Turn) {
        if let Some(session) = self.session.as_ref().filter(|_| !self.is_in_sitting) {
            self.schedule.keep(session.unfinished(turn.now), turn.records);
        }
    }

    /// One quick skip may be a slip, and leaves no record. Any other is a way of giving up.
    fn skip(&mut self, now: Duration) {
        let Some(session) = &mut self.session else { return };
        let follows_skip = std::mem::replace(&mut self.has_skipped, !session.is_recorded);
        session.is_skipped =
            session.predicted_seconds.is_some() && (follows_skip || session.clock.read(now) >= A_GLANCE);
    }

    fn is_showing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.upcoming().is_some())
    }

    fn take(&mut self, input: Input, turn: &mut Turn) {
        let (was_asking, mode) = (std::mem::take(&mut self.is_asking), self.schedule.mode);
        let is_daily = mode == Mode::Daily;
        let risks_streak = is_daily && !self.schedule.is_past();
        self.remark = None;
        match input {
            Input::Cancel if was_asking => {}
            Input::Cancel if self.month.is_some() => self.show_calendar(false, turn),
            Input::Cancel if self.is_showing() => self.click(BoardAction::Reset, turn),
            Input::Cancel => self.click(BoardAction::Deselect, turn),
            // While a solution is being shown, the player can only stop it.
            Input::Click(action) if action == BoardAction::Reset || !self.is_showing() => self.click(action, turn),
            Input::Hint if self.search.is_none() && !self.is_showing() => {
                if self.session.as_mut().is_some_and(|session| !session.deepen_hint()) {
                    self.search_for(Purpose::Hint, turn);
                }
            }
            Input::ShowSolution
                if risks_streak && self.session.as_ref().is_some_and(|session| !session.is_recorded) =>
            {
                self.is_asking = true;
            }
            Input::ShowSolution => self.show_solution(turn),
            Input::Confirm if was_asking => self.show_solution(turn),
            Input::Next if !is_daily && !turn.is_dealing => {
                self.skip(turn.now);
                self.deal(self.schedule.after(self.session.as_ref()), turn);
            }
            Input::Level(_) if self.schedule.technique.is_some() => {}
            Input::Level(Challenge::Mine) if mode != Mode::Practice => {}
            Input::Level(level) if !is_daily => {
                if level == self.schedule.level {
                    self.skip(turn.now);
                }
                (self.schedule.level, self.gentler) = (level, None);
                turn.records.remember(Schedule::level_key(mode), level.to_string());
                self.deal(Source::Dealer, turn);
            }
            Input::Help(is_helping) => {
                if !is_helping {
                    turn.records.remember(self.kind().taught_key(), "yes");
                }
                self.help(is_helping, turn.now);
            }
            Input::TakeGentler => turn.effects.extend(self.gentler.map(Effect::ChangeRules)),
            Input::OpenId(typed) => match Puzzle::from_pasted(&typed) {
                Ok(puzzle) => turn.ask(Effect::Play(puzzle)),
                Err(error) => self.id_problem = error.message().sentence(),
            },
            Input::Calendar(is_shown) => self.show_calendar(is_shown, turn),
            Input::EarlierMonth => self.turn_month(-1),
            Input::LaterMonth => self.turn_month(1),
            Input::Day(day) => self.play_day(day, turn),
            Input::Click(_) | Input::Hint | Input::Confirm | Input::Next | Input::Level(_) => {}
        }
    }

    fn click(&mut self, action: BoardAction, turn: &mut Turn) {
        let Some(session) = &mut self.session else { return };
        let moves_before = session.round.played().len();
        match session.act(action, turn.now) {
            Ok(()) => {
                let has_moved = session.round.played().len() != moves_before;
                if session.is_won() && !session.was_shown {
                    self.owes_cheer = true;
                    self.record(Outcome::Won, turn);
                }
                if has_moved {
                    self.stop_searching(turn);
                }
            }
            Err(BoardRefusal::AlreadyWon) => {}
            Err(refusal) => self.remark = Some(Note::warning(&refusal)),
        }
    }

    fn show_solution(&mut self, turn: &mut Turn) {
        self.record(Outcome::Lost, turn);
        self.click(BoardAction::Reset, turn);
        self.search_for(Purpose::Solution, turn);
    }

    fn search_for(&mut self, purpose: Purpose, turn: &mut Turn) {
        if let Some(session) = &self.session {
            if self.schedule.mode != Mode::Daily && !matches!(purpose, Purpose::WayBack) {
                turn.give_away_if_daily(session.round.puzzle());
            }
            self.search = Some(purpose);
            turn.ask(Effect::Advise(Some(Box::new(session.question(matches!(purpose, Purpose::Solution))))));
        }
    }

    fn stop_searching(&mut self, turn: &mut Turn) {
        self.search = None;
        turn.ask(Effect::Advise(None));
    }

    fn show_next_click(&mut self, turn: &mut Turn) {
        if self.deadline(turn.now).is_some_and(|deadline| deadline <= turn.now)
            && let Some(click) = self.session.as_mut().and_then(Session::next_click)
        {
            self.next_click = turn.now + PACE;
            self.click(click, turn);
        }
    }
}

impl Play for Board {
    type Input = Input;
    type View = View;

    /// Any mode but Daily puzzle, Parallel worlds and Time rewind deals as Practice does.
    fn new(mode: Mode, records: &Records, now: Moment) -> Board {
        Board {
            schedule: Schedule::new(mode, records, now),
            opening: None,
            left: unfinished(records, mode),
            source: None,
            session: None,
            deals: 0,
            search: None,
            next_click: Duration::ZERO,
            has_skipped: false,
            is_saving: false,
            had: None,
            owes_cheer: false,
            is_helping: false,
            is_asking: false,
            month: None,
            remark: None,
            id_problem: Message::default(),
            gentler: None,
            is_in_sitting: false,
        }
    }

    fn is_under_way(mode: Mode, records: &Records, now: Moment) -> bool {
        let left = unfinished::<Session>(records, mode).filter(|left| left.is_touched && !left.is_recorded);
        left.is_some_and(|left| Schedule::new(mode, records, now).resumes(&left))
    }

    fn act(&mut self, action: Action<Input>, turn: &mut Turn) {
        match action {
            Action::Enter(opening) => {
                self.opening = Some(opening);
                turn.ask(Effect::Reload);
            }
            Action::Input(_) if self.opening.is_some() => {}
            Action::Input(input) => self.take(input, turn),
            Action::Dealt(dealt) => self.receive(dealt, turn),
            Action::Advised(advice) => match (self.search.take(), &mut self.session) {
                (Some(Purpose::Hint), Some(session)) => session.take_hint(advice),
                (Some(Purpose::WayBack), Some(session)) => session.hint = Some((advice, Depth::Thought)),
                (Some(Purpose::Solution), Some(session)) => {
                    session.start_showing(advice);
                    self.next_click = turn.now + PACE;
                }
                _ => {}
            },
            Action::Saved(_) => {
                self.is_saving = false;
                if let Some((had, session)) = self.had.take().zip(self.session.as_mut().filter(|it| it.is_won())) {
                    let is_unaided = session.hints == 0 && !session.is_looked_up;
                    session.earned = had.earned_by(Possessions::now(session.round.puzzle(), turn), is_unaided);
                }
                self.schedule.read(turn.records, turn.unix_ms);
            }
            Action::Refresh => {
                self.schedule.read(turn.records, turn.unix_ms);
                if let Some(opening) = self.opening.take() {
                    self.enter(opening, turn);
                }
                // A sync may have brought today's puzzle, played elsewhere.
                if let Some(session) = &mut self.session {
                    session.recall(&self.schedule.deciding_attempts);
                }
            }
            Action::Tick => self.show_next_click(turn),
            Action::Back => self.take(Input::Calendar(false), turn),
            Action::Leave => {}
        }
        let is_stuck = |it: &Session| it.round.position().status() == Status::Lost && it.hint.is_none();
        if self.search.is_none() && self.session.as_ref().is_some_and(is_stuck) {
            self.search_for(Purpose::WayBack, turn);
        }
        if !self.is_saving && std::mem::take(&mut self.owes_cheer) {
            turn.ask(Effect::Cheer);
        }
        self.keep(turn);
    }

    fn view(&self, _now: Duration) -> View {
        self.show()
    }

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        (self.is_showing() && !self.is_saving).then_some(self.next_click)
    }

    fn next_deal(&self, _: &Records, _: Moment) -> Option<DealRequest> {
        let last = self.session.as_ref().filter(|_| self.schedule.mode != Mode::Daily)?;
        Some(self.schedule.request(self.schedule.after(Some(last))))
    }

    fn has_back(&self) -> bool {
        self.month.is_some()
    }

    fn house(&self) -> Option<HouseRules> {
        if self.schedule.mode == Mode::Daily {
            return Some(self.schedule.preset.house());
        }
        let foreign = self.session.as_ref().filter(|session| !self.schedule.could_deal(session.round.puzzle()));
        (self.schedule.mode == Mode::Practice).then(|| foreign.map_or(self.schedule.house, |session| session.house))
    }
}
