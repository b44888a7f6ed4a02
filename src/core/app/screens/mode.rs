//! Makes a screen of any mode of `play`, and of Today.

use std::time::Duration;

use super::home::LAST_MODE;
use super::versus::Versus;
use crate::app::deals::Deals;
use crate::app::screen::{AnyScreen, Frame, Screen};
use crate::app::{Badge, Brings, Context, Input, Job, Page, Reply, Route, ScreenView, Task};
use crate::play::board::Board;
use crate::play::countdown::Countdown;
use crate::play::learn::Learn;
use crate::play::run::Run;
use crate::play::rush::Rush;
use crate::play::speed_run::SpeedRun;
use crate::play::timed::Timed;
use crate::play::today::{self, ByStage, Today};
use crate::play::{Action, Effect, Opening, Play, Turn, board, learn};
use crate::records::{Mode, Moment, Records};

const ADVICE: &str = "advice";

/// How to open a mode, and whether a game waits in it.
pub(super) struct Entry {
    pub open: fn(Mode, &Context) -> Box<dyn AnyScreen>,
    pub is_under_way: fn(Mode, &Records, Moment) -> bool,
}

/// The list of modes.
pub(super) fn entry(mode: Mode) -> Entry {
    match mode {
        Mode::Timed => Entry::of::<Timed>(),
        Mode::SpeedRun => Entry::of::<Run<SpeedRun>>(),
        Mode::Rush => Entry::of::<Run<Rush>>(),
        Mode::Countdown => Entry::of::<Countdown>(),
        Mode::Practice | Mode::Daily | Mode::Parallel | Mode::Rewind => Entry::of::<Board>(),
        Mode::Learn => Entry::of::<Learn>(),
        Mode::Versus => Entry { open: |_, _| Box::<Versus>::default(), is_under_way: |_, _, _| false },
    }
}

pub(in crate::app) fn is_under_way(mode: Mode, records: &Records, now: Moment) -> bool {
    (entry(mode).is_under_way)(mode, records, now)
}

impl Entry {
    fn of<P: Play<Input: TryFrom<Input>, View: Into<ScreenView>>>() -> Entry {
        let open = |mode, context: &Context| -> Box<dyn AnyScreen> {
            Box::new(ModeScreen::new(Page::Mode(mode), P::new(mode, &context.records, context.now)))
        };
        Entry { open, is_under_way: P::is_under_way }
    }
}

pub(super) fn today() -> Box<dyn AnyScreen> {
    Box::new(ModeScreen::new(Page::Today, Today::default()))
}

impl TryFrom<Input> for ByStage<board::Input, learn::Input, today::Input> {
    type Error = ();

    fn try_from(input: Input) -> Result<Self, ()> {
        match input {
            Input::Board(input) => Ok(ByStage::Board(input)),
            Input::Learn(input) => Ok(ByStage::Lesson(input)),
            other => other.try_into().map(ByStage::Own),
        }
    }
}

impl From<ByStage<board::View, learn::View, today::View>> for ScreenView {
    fn from(view: ByStage<board::View, learn::View, today::View>) -> ScreenView {
        match view {
            ByStage::Board(view) => view.into(),
            ByStage::Lesson(view) => view.into(),
            ByStage::Own(view) => view.into(),
        }
    }
}

struct ModeScreen<P> {
    page: Page,
    play: P,
    deals: Deals,
    /// The ID of a record.
    last_saved: String,
}

impl<P: Play> ModeScreen<P> {
    fn new(page: Page, play: P) -> ModeScreen<P> {
        ModeScreen { page, play, deals: Deals::default(), last_saved: String::new() }
    }

    fn take_turn(&mut self, action: Action<P::Input>, context: &mut Context) {
        let (Moment { uptime, unix_ms, today }, is_dealing) = (context.now, self.deals.is_awaited());
        let (is_leaving, mut ready) = (matches!(action, Action::Leave), None);
        let mut turn =
            Turn { records: &mut context.records, now: uptime, unix_ms, today, is_dealing, effects: Vec::new() };
        self.play.act(action, &mut turn);
        for effect in turn.effects {
            match effect {
                Effect::Deal(Some(request)) => ready = self.deals.ask(request, context),
                Effect::Deal(None) => {
                    self.deals.cancel(context);
                    ready = None;
                }
                Effect::Advise(Some(question)) => context.ask(ADVICE, Task::Work(Job::Advise(question))),
                Effect::Advise(None) => context.cancel(ADVICE),
                Effect::Save(round) => {
                    let record = context.record_of(round);
                    self.last_saved.clone_from(&record.id);
                    context.save(record);
                }
                Effect::Reload => context.ask("load", Task::Load(context.records.cursor())),
                Effect::Log(entry) => context.tell(Task::Log(entry)),
                Effect::Cheer => context.tell(Task::Cheer),
                Effect::ChangeRules(preset) => {
                    context.records.set_house(preset.house());
                    context.open(self.page);
                }
                Effect::Play(puzzle) => context.open(Route::of_link(puzzle, context)),
                Effect::Explain(puzzle) => context.open(Page::Solve.with(Brings::Puzzle(puzzle))),
            }
        }
        match ready {
            _ if is_leaving => {}
            Some(dealt) => self.take_turn(Action::Dealt(dealt), context),
            None => self.deals.expect(self.play.next_deal(&context.records, context.now), context),
        }
    }
}

impl<P: Play<Input: TryFrom<Input>, View: Into<ScreenView>>> Screen for ModeScreen<P> {
    type Input = P::Input;
    type View = P::View;

    fn enter(&mut self, brings: Brings, context: &mut Context) {
        if let Page::Mode(mode) = self.page {
            context.records.remember(LAST_MODE, mode.name());
        }
        let opening = match brings {
            Brings::Continue => Opening::Continue,
            Brings::Puzzle(puzzle) => Opening::Puzzle(puzzle),
            Brings::Playlist(puzzles) => Opening::Playlist(puzzles),
            Brings::Technique(technique) => Opening::Technique(technique),
            _ => Opening::Plain,
        };
        self.take_turn(Action::Enter(opening), context);
    }

    fn act(&mut self, input: P::Input, context: &mut Context) {
        self.take_turn(Action::Input(input), context);
    }

    fn hear(&mut self, reply: Reply, context: &mut Context) {
        let action = match reply {
            Reply::Dealt(dealt) => match self.deals.hear(dealt) {
                Some(dealt) => Action::Dealt(dealt),
                None => return,
            },
            Reply::Advised(advice) => Action::Advised(advice),
            Reply::Saved(_) if !context.is_saving() => Action::Saved(self.last_saved.clone()),
            _ => return,
        };
        self.take_turn(action, context);
    }

    fn refresh(&mut self, context: &mut Context) {
        self.take_turn(Action::Refresh, context);
    }

    fn back(&mut self, context: &mut Context) {
        self.take_turn(Action::Back, context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.take_turn(Action::Tick, context);
    }

    fn deadline(&self, now: Moment) -> Option<Duration> {
        self.play.deadline(now.uptime)
    }

    fn leave(&mut self, context: &mut Context) {
        self.take_turn(Action::Leave, context);
    }

    fn view(&self, _: &Context, now: Moment) -> P::View {
        self.play.view(now.uptime)
    }

    fn frame(&self, _: &Context) -> Frame {
        let play = &self.play;
        Frame {
            subject: None,
            badge: play.house().map(Badge::from),
            strip: play.strip(),
            has_back: play.has_back(),
            clock_runs: play.clock_runs(),
            hold: None,
        }
    }
}
