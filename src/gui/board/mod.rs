//! The screen that Practice, Daily puzzle, Parallel worlds and Time rewind share.

mod dealing;
mod draw;
mod notes;
mod session;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use slint::{Timer, TimerMode};

use super::App;
use super::tasks::Latest;
use super::view::{BoardView, Screen, Tone};
use crate::game::{BoardAction, BoardRefusal, Mode, Move, Outcome, Selection, Slot, Status, World};
use crate::math::Op;
use dealing::Dealing;
use session::{Advice, Session};

use crate::gui::show;

/// The time between the clicks of a solution that is being shown.
const PACE: Duration = Duration::from_millis(600);

struct BoardScreen {
    app: Rc<App>,
    session: RefCell<Option<Session>>,
    dealing: Dealing,
    searching: Latest,
    playback: Timer,
}

pub fn connect(app: &Rc<App>) {
    let (session, dealing, searching, playback) = Default::default();
    let screen = Rc::new(BoardScreen { app: Rc::clone(app), session, dealing, searching, playback });
    let view = screen.view();
    view.on_card(call!(screen.pick_card(index)));
    view.on_choose_operator(call!(screen.pick_operator(index)));
    view.on_rewind(call!(screen.rewind(step)));
    let acting = |action| {
        let screen = Rc::clone(&screen);
        move || screen.act(action)
    };
    view.on_swap(acting(BoardAction::Swap));
    view.on_undo(acting(BoardAction::Undo));
    view.on_reset(acting(BoardAction::Reset));
    view.on_cancel(call!(screen.cancel()));
    view.on_hint(call!(screen.hint()));
    view.on_show_solution(call!(screen.show_solution()));
    view.on_next(call!(screen.next()));
    view.on_level_chosen(call!(screen.change_level()));
    view.on_close_help(call!(screen.close_help()));
    view.on_open_id(call!(screen.open_id()));
    for (shown, mode) in [
        (Screen::Daily, Mode::Daily),
        (Screen::Parallel, Mode::Parallel),
        (Screen::Practice, Mode::Practice),
        (Screen::Rewind, Mode::Rewind),
    ] {
        let opened = Rc::clone(&screen);
        app.on_open(shown, move || opened.open(mode));
        app.on_leave(shown, call!(screen.leave()));
    }
}

impl BoardScreen {
    fn view(&self) -> BoardView<'_> {
        self.app.view()
    }

    /// Does something to the session, if there is one, and draws it afresh.
    fn update<T>(&self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        let mut session = self.session.borrow_mut();
        let session = session.as_mut()?;
        let result = change(session);
        draw::session(&self.view(), session);
        Some(result)
    }

    fn pick_card(self: &Rc<Self>, index: i32) {
        let index = index as usize;
        if let Some(&world) = World::BOTH.get(index / 4) {
            self.act(BoardAction::Card(world, Slot::FOUR[index % 4]));
        }
    }

    fn pick_operator(self: &Rc<Self>, index: i32) {
        Op::ALL.get(index as usize).into_iter().for_each(|&op| self.act(BoardAction::Op(op)));
    }

    fn rewind(self: &Rc<Self>, step: i32) {
        self.act(BoardAction::Play(Move::Rewind(step as u8)));
    }

    fn cancel(self: &Rc<Self>) -> bool {
        let undoing = self.session.borrow().as_ref().and_then(|session| match session.round.selection() {
            _ if session.upcoming().is_some() => Some(BoardAction::Reset),
            Selection::NOTHING => None,
            _ => Some(BoardAction::Deselect),
        });
        undoing.map(|action| self.act(action)).is_some()
    }

    /// While a solution is being shown, the player can only stop it.
    fn act(self: &Rc<Self>, action: BoardAction) {
        if action == BoardAction::Reset {
            self.playback.stop();
        }
        if !self.playback.running() {
            self.apply(action);
        }
    }

    fn apply(self: &Rc<Self>, action: BoardAction) {
        let view = self.view();
        let acted = self.update(|session| {
            let before = session.round.clone();
            session.act(action, self.app.now())?;
            if session.round.played() != before.played() {
                self.searching.cancel();
                draw::take_off(&view, session, &before);
            }
            Ok(session.round.position().status() == Status::Won && !session.was_shown)
        });
        match acted {
            Some(Ok(true)) => {
                self.record(Outcome::Won);
                self.app.celebrate();
            }
            Some(Ok(false) | Err(BoardRefusal::AlreadyWon)) | None => {}
            Some(Err(refusal)) => view.set_note(show::said(Tone::Warning, &refusal)),
        }
    }

    fn record(self: &Rc<Self>, outcome: Outcome) {
        let round = self.session.borrow_mut().as_mut().and_then(|session| session.finish(outcome, self.app.now()));
        if let Some(round) = round {
            self.app.record(round);
            self.load_history();
        }
    }

    fn hint(self: &Rc<Self>) {
        if !self.playback.running() && self.update(Session::deepen_hint) == Some(false) {
            self.search(|screen, advice| {
                screen.update(|session| session.take_hint(advice));
            });
        }
    }

    fn show_solution(self: &Rc<Self>) {
        self.record(Outcome::Lost);
        self.act(BoardAction::Reset);
        self.search(|screen, advice| {
            if screen.update(|session| session.start_showing(advice)) == Some(true) {
                screen.playback.start(TimerMode::Repeated, PACE, call!(screen.show_next_click()));
            }
        });
    }

    fn show_next_click(self: &Rc<Self>) {
        match self.update(Session::next_click).flatten() {
            Some(click) => self.apply(click),
            None => self.playback.stop(),
        }
    }

    /// Looks for a way on from the current position. A move made meanwhile cancels it.
    fn search(self: &Rc<Self>, found: impl FnOnce(&Rc<Self>, Advice) + 'static) {
        let Some(session) = self.session.borrow().clone() else { return };
        if session.may_search_long() {
            self.view().set_note(notes::thinking());
        }
        let screen = Rc::clone(self);
        self.app.tasks.spawn(move || session.advise(), self.searching.only(move |advice| found(&screen, advice)));
    }

    /// Ends whatever is on the table.
    fn put_away(self: &Rc<Self>) {
        self.playback.stop();
        self.searching.cancel();
        self.record(Outcome::Abandoned);
        self.session.take();
    }
}
