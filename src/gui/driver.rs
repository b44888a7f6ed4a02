//! Runs a mode of `play` in the window: actions in, views drawn, effects carried out.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use slint::{Timer, TimerMode};

use super::App;
use super::view::Screen;
use crate::play::{Action, Effect, Play, Reply, versus};
use crate::store::player::{Record, log_verdict};

/// Draws a view, given the one that it drew last.
pub type Draw<V> = fn(&App, &V, Option<&V>);

pub struct Driver<P: Play> {
    app: Rc<App>,
    /// `None` once the player has left.
    mode: RefCell<Option<P>>,
    draw: Draw<P::View>,
    drawn: RefCell<Option<P::View>>,
    alarm: Timer,
    /// The way to a room.
    outlet: OnceCell<Box<dyn Fn(versus::Action)>>,
    /// For a ranking to mark.
    last_saved: RefCell<Option<Record>>,
}

impl<P: Play + 'static> Driver<P> {
    /// The mode is in play until another screen opens.
    pub fn enter(app: &Rc<App>, mode: P, draw: Draw<P::View>) -> Rc<Driver<P>> {
        let (mode, (drawn, alarm, outlet, last_saved)) = (RefCell::new(Some(mode)), Default::default());
        let driver = Rc::new(Driver { app: Rc::clone(app), mode, draw, drawn, alarm, outlet, last_saved });
        app.when_leaving(call!(driver.leave()));
        driver.act(Action::Enter);
        driver
    }

    /// A callback that always sends the same input.
    pub fn sends(self: &Rc<Self>, input: P::Input) -> impl Fn() + use<P>
    where
        P::Input: Clone,
    {
        let driver = Rc::clone(self);
        move || driver.act(Action::Input(input.clone()))
    }

    /// A callback that makes an input of its argument.
    pub fn takes<T, F: Fn(T) -> P::Input>(self: &Rc<Self>, input: F) -> impl Fn(T) + use<P, T, F> {
        let driver = Rc::clone(self);
        move |value| driver.act(Action::Input(input(value)))
    }

    #[cfg(feature = "net")]
    pub fn send_through(&self, outlet: impl Fn(versus::Action) + 'static) {
        self.outlet.get_or_init(|| Box::new(outlet));
    }

    fn leave(self: &Rc<Self>) {
        self.act(Action::Leave);
        self.mode.take();
        self.alarm.stop();
    }

    fn tick(self: &Rc<Self>) {
        self.act(Action::Tick);
    }

    fn reply(self: &Rc<Self>, reply: Reply) {
        self.act(Action::Reply(reply));
    }

    fn act(self: &Rc<Self>, action: Action<P::Input>) {
        let now = self.app.now();
        let acted =
            self.mode.borrow_mut().as_mut().map(|mode| (mode.act(action, now), mode.view(now), mode.deadline(now)));
        let Some((effects, view, deadline)) = acted else { return };
        (self.draw)(&self.app, &view, self.drawn.take().as_ref());
        self.drawn.replace(Some(view));
        match deadline {
            Some(deadline) => {
                // Slint counts whole milliseconds, and to wake early would be to wake twice.
                let wait = Duration::from_millis(deadline.saturating_sub(now).as_micros().div_ceil(1000) as u64);
                self.alarm.start(TimerMode::SingleShot, wait, call!(self.tick()));
            }
            None => self.alarm.stop(),
        }
        effects.into_iter().for_each(|effect| self.carry_out(effect));
    }

    fn save(self: &Rc<Self>, record: Record) {
        let driver = Rc::clone(self);
        self.last_saved.replace(Some(record.clone()));
        self.app.save(record, move || driver.reply(Reply::Saved));
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        let (app, driver) = (&self.app, Rc::clone(self));
        match effect {
            Effect::Deal(order) => app.fill(order.clone(), move |dealt| driver.reply(Reply::Dealt(order, dealt))),
            Effect::Search(question) => {
                let search = move || {
                    let advice = question.advise();
                    Reply::Advised(question, advice)
                };
                app.tasks.spawn(search, call!(self.reply(reply)));
            }
            Effect::Recall(query) => {
                app.recall(query, self.last_saved.borrow().clone(), move |found| driver.reply(Reply::Recalled(found)));
            }
            Effect::Save(round) => self.save(Record::by(&app.profile(), round)),
            Effect::SaveMatch(result) => self.save(Record::from(result).signed(&app.profile())),
            Effect::Send(action) => self.outlet.get().into_iter().for_each(|outlet| outlet(action.clone())),
            // Only a match has several players to tell, and here a contender stands before it.
            Effect::Tell(_) => {}
            Effect::Keep(mode, game) => app.keep_unfinished(mode, game),
            Effect::Remember { key, value } => app.remember(key, value),
            Effect::Log { answer, verdict } => app.tasks.enqueue(move || log_verdict(&answer, &verdict), drop),
            Effect::Cheer => app.celebrate(),
            Effect::Explain(puzzle) => app.open_with(Screen::Solve, puzzle),
        }
    }
}

/// The part of a view, if it isn't as it was drawn last. A list that is set again loses its focus and its hover.
pub fn changed<'a, V, T: PartialEq + ?Sized>(view: &'a V, drawn: Option<&V>, part: impl Fn(&V) -> &T) -> Option<&'a T> {
    drawn.is_none_or(|drawn| part(drawn) != part(view)).then(|| part(view))
}
