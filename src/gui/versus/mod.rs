//! The Versus screen. A room and a match against the computer alone take the same actions and give the same views.

mod draw;
mod entering;
mod rules;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use slint::{Timer, TimerMode};

use super::App;
use super::view::{Note, Screen, SettingsView, Tone, VersusStage, VersusView};
use crate::game::versus::{Action, Match, MatchError, Phase, Rules, Seat, Skill};
use crate::game::{Deal, NoSuchHand, check};
use crate::math::{MAX_ANSWER_CHARS, Target};
use crate::net::Invitation;
use crate::net::client::Client;
use crate::net::protocol::RoomState;
use crate::net::server::Server;
use entering::LastSeat;

use crate::gui::show;
use crate::words::{Message, Say, msg};

const GLANCE: Duration = Duration::from_millis(100);

enum Opponents {
    /// No socket is opened.
    Computer(Match),
    /// With the server, if this game is the host.
    Room(Client, Option<Server>),
}

struct VersusScreen {
    app: Rc<App>,
    opponents: RefCell<Option<Opponents>>,
    /// Rises on hanging up, so that what still arrives for the last match is dropped.
    visit: Cell<u64>,
    seat: Cell<Option<Seat>>,
    /// With the time at which it came.
    shown: RefCell<Option<(RoomState, Duration)>>,
    invitations: RefCell<VecDeque<Invitation>>,
    last_seat: RefCell<LastSeat>,
    /// Becomes the last seat only once it is granted, so that a mistyped code loses nothing.
    wanted_seat: RefCell<LastSeat>,
    timer: Timer,
}

pub fn connect(app: &Rc<App>) {
    let (opponents, visit, seat, shown, invitations, last_seat, wanted_seat, timer) = Default::default();
    let screen = Rc::new(VersusScreen {
        app: Rc::clone(app),
        opponents,
        visit,
        seat,
        shown,
        invitations,
        last_seat,
        wanted_seat,
        timer,
    });
    let view = screen.view();
    view.on_play_alone(call!(screen.play_alone()));
    view.on_host(call!(screen.host(playing)));
    view.on_join(call!(screen.join()));
    view.on_leave(call!(screen.leave()));
    view.on_other_address(call!(screen.next_invitation()));
    view.on_switch_sync(call!(screen.switch_sync()));
    view.on_configure(call!(screen.configure()));
    view.on_remove(call!(screen.remove(seat)));
    view.on_start(call!(screen.start()));
    view.on_check(call!(screen.check()));
    view.on_next(call!(screen.next()));
    app.on_open(Screen::Versus, call!(screen.recall_seat()));
    app.on_leave(Screen::Versus, call!(screen.hang_up()));
}

impl VersusScreen {
    fn view(&self) -> VersusView<'_> {
        self.app.view()
    }

    fn warn(&self, what: &impl Say) {
        self.view().set_note(show::said(Tone::Warning, what));
    }

    fn step(&self) -> u32 {
        self.shown.borrow().as_ref().map_or(0, |(state, _)| state.view.step)
    }

    fn play_alone(self: &Rc<Self>) {
        self.hang_up();
        let rules = Rules { computer: Some(Skill::Gentle), max_card: self.app.max_card(), ..Rules::default() };
        let Ok(mut game) = Match::new(rules) else { return };
        self.seat.set(game.join(self.app.view::<SettingsView>().get_name().parse().unwrap_or_default()).ok());
        self.opponents.replace(Some(Opponents::Computer(game)));
        let view = self.view();
        view.set_alone(true);
        view.set_is_host(true);
        view.set_has_seat(true);
        self.change_alone(|_, _| Ok(()));
    }

    fn configure(self: &Rc<Self>) {
        self.act(Action::Configure { rules: rules::chosen(&self.view(), self.app.max_card()) });
    }

    fn remove(self: &Rc<Self>, seat: i32) {
        self.act(Action::Remove { seat: Seat(seat as u32) });
    }

    fn start(self: &Rc<Self>) {
        self.act(Action::Start);
    }

    fn next(self: &Rc<Self>) {
        self.act(Action::Next { step: self.step() });
    }

    fn check(self: &Rc<Self>) {
        // One character past the limit is enough for the verdict, and keeps the message small.
        let text = self.view().get_answer().chars().take(MAX_ANSWER_CHARS + 1).collect();
        self.act(Action::Answer { step: self.step(), text });
    }

    fn act(self: &Rc<Self>, action: Action) {
        if let Some(Opponents::Room(client, _)) = &*self.opponents.borrow() {
            return client.act(action);
        }
        match action {
            Action::Start => self.deal_alone(),
            Action::Configure { rules } => self.change_alone(|game, _| game.configure(rules)),
            Action::Remove { seat } => self.change_alone(|game, _| game.remove(seat)),
            Action::Next { step } => self.change_alone(|game, now| {
                game.skip(step, now);
                Ok(())
            }),
            Action::Answer { step, text } => self.change_alone(|game, now| {
                game.answer(self.seat.get().ok_or(MatchError::NotPlaying)?, step, &text, now)?;
                self.show_verdict(&text);
                Ok(())
            }),
        }
    }

    fn deal_alone(self: &Rc<Self>) {
        let Rules { rounds, level, .. } = rules::chosen(&self.view(), self.app.max_card());
        let (screen, visit) = (Rc::clone(self), self.visit.get());
        let dealt = move |deals: Result<Vec<Deal>, NoSuchHand>| match deals {
            _ if screen.visit.get() != visit => {}
            Ok(deals) => {
                let mut luck = ChaCha8Rng::seed_from_u64(screen.app.seed());
                screen.change_alone(|game, now| game.start(deals, &mut luck, now));
            }
            Err(error) => screen.warn(&error),
        };
        self.app.with_dealer(move |library, dealer| (0..rounds).map(|_| dealer.deal(library, level)).collect(), dealt);
    }

    /// Does something to the match against the computer, and shows what came of it.
    fn change_alone(self: &Rc<Self>, change: impl FnOnce(&mut Match, Duration) -> Result<(), MatchError>) {
        let now = self.app.now();
        let (outcome, view) = match &mut *self.opponents.borrow_mut() {
            Some(Opponents::Computer(game)) => (change(game, now), game.view(now)),
            _ => return,
        };
        self.update(RoomState { view, host_present: true, finished: None });
        outcome.unwrap_or_else(|error| self.warn(&error));
    }

    /// The host has decided. The same checker runs here, to give the reason in the player's language.
    fn show_verdict(&self, answer: &str) {
        let Some(table) = self.shown.borrow().as_ref().and_then(|(state, _)| state.view.table) else { return };
        let verdict = check(table.cards.into(), Target::CLASSIC, answer);
        let refused = !verdict.is_correct();
        let note = self.app.judged(answer, verdict);
        self.view().set_note(if refused { note } else { Note::default() });
    }

    fn update(self: &Rc<Self>, state: RoomState) {
        let (view, me) = (self.view(), self.seat.get());
        let before = self.shown.replace(Some((state.clone(), self.app.now()))).map(|(before, _)| before);
        let moved_on = before.as_ref().is_none_or(|before| before.view.step != state.view.step);
        draw::players(&view, &state.view, me);
        if moved_on {
            draw::phase(&view, &state.view, me);
            if draw::is_worth_cheering(&state.view, me) {
                self.app.celebrate();
            }
        }
        if !state.host_present {
            let detail = msg!("versus-host-dropped-out");
            view.set_note(show::note(Tone::Warning, Message::default(), detail));
        } else if moved_on || before.as_ref().is_some_and(|before| !before.host_present) {
            view.set_note(Note::default());
        }
        if state.view.is_over() && !before.is_some_and(|before| before.view.is_over()) {
            self.record(&state);
        }
        draw::clock(&view, state.view.phase, state.view.left);
        if matches!(state.view.phase, Phase::Lobby | Phase::Podium) {
            self.timer.stop();
        } else if !self.timer.running() {
            self.timer.start(TimerMode::Repeated, GLANCE, call!(self.tick()));
        }
    }

    fn tick(self: &Rc<Self>) {
        let now = self.app.now();
        if let Some((state, came)) = &*self.shown.borrow() {
            draw::clock(&self.view(), state.view.phase, state.view.left.saturating_sub(now.saturating_sub(*came)));
        }
        let moved_on = match &mut *self.opponents.borrow_mut() {
            Some(Opponents::Computer(game)) => game.tick(now),
            _ => false,
        };
        if moved_on {
            self.change_alone(|_, _| Ok(()));
        }
    }

    fn record(&self, state: &RoomState) {
        if let Some(record) = self.seat.get().and_then(|seat| state.record_of(seat)) {
            self.app.with_player(move |player| player.keep(record), drop);
        }
    }

    fn leave(self: &Rc<Self>) {
        if let Some(Opponents::Room(client, _)) = &*self.opponents.borrow() {
            client.leave();
        }
        self.abandon();
        self.hang_up();
    }

    /// Records a match that the player can't come back to.
    fn abandon(&self) {
        if let Some((state, _)) = self.shown.take().filter(|(state, _)| !state.view.is_over()) {
            self.record(&state);
        }
    }

    /// Back to the menu. A guest's seat waits for them; a host's room closes.
    fn hang_up(&self) {
        self.visit.set(self.visit.get() + 1);
        self.timer.stop();
        self.app.hold_screen(None);
        if self.view().get_is_host() {
            self.abandon();
        }
        self.shown.take();
        if let Some(room @ Opponents::Room(..)) = self.opponents.take() {
            // A server takes a moment to say goodbye, and closing the window waits for that.
            self.app.tasks.enqueue(move || drop(room), drop);
        }
        let view = self.view();
        view.set_stage(VersusStage::Menu);
        view.set_note(Note::default());
        view.set_sync_token("".into());
        view.set_connecting(false);
        view.set_listening(false);
        view.set_alone(false);
    }
}
