//! Going from screen to screen: opening one, leaving it, the way back, and what holds the player there.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use super::App;
use super::view::{Screen, Shell};
use super::wording::IntoPhrase;
use crate::i18n::{Message, msg};
use crate::math::Ranks;
use crate::puzzle::Puzzle;

#[derive(Default)]
pub struct Navigation {
    /// While it does, Escape and a dropped file don't leave the screen.
    pub(super) clock_runs: Cell<bool>,
    way_back: RefCell<Option<Rc<dyn Fn()>>>,
    puzzle: Cell<Option<Puzzle>>,
    listeners: RefCell<Vec<Listener>>,
    /// What ends with this screen: its mode, and any connection.
    endings: RefCell<Vec<Box<dyn FnOnce()>>>,
    /// Why the screen can't be left just now.
    hold: RefCell<Option<Message>>,
}

type Listener = Rc<dyn Fn(&Happening)>;

#[derive(PartialEq)]
enum Happening {
    Opened(Screen),
    Dropped(PathBuf),
}

pub fn connect(app: &Rc<App>) {
    let shell = app.view::<Shell>();
    shell.on_open(call!(app.open(screen)));
    shell.on_back(call!(app.go_back()));
    shell.on_escape(call!(app.escape()));
    let app = Rc::clone(app);
    shell.on_play(move |id| id.parse().into_iter().for_each(|puzzle| app.play(puzzle)));
}

impl App {
    /// While there is a reason, Escape, Home and a dropped file show it instead of leaving the screen.
    #[cfg(feature = "net")]
    pub(super) fn hold_screen(&self, reason: Option<Message>) {
        self.navigation.hold.replace(reason);
    }

    fn refuses_to_leave(&self) -> bool {
        let reason = self.navigation.hold.borrow().clone();
        reason.map(|reason| self.view::<Shell>().set_toast(reason.phrase())).is_some()
    }

    /// Whether a stray key or a dropped file must not take the player from the screen. If so they are told.
    pub(super) fn is_against_the_clock(&self) -> bool {
        self.navigation
            .clock_runs
            .get()
            .then(|| self.view::<Shell>().set_toast(msg!("play-clock-runs").phrase()))
            .is_some()
    }

    fn escape(&self) {
        if !self.is_against_the_clock() {
            self.go_back();
        }
    }

    fn go_back(&self) {
        let way = self.navigation.way_back.borrow().clone();
        way.map_or_else(|| self.open(Screen::Home), |way| way());
    }

    /// What Escape and the header's button do in place of going home, until the screen is left.
    pub(super) fn lead_back(&self, way: Option<Rc<dyn Fn()>>) {
        self.view::<Shell>().set_has_back(way.is_some());
        self.navigation.way_back.replace(way);
    }

    pub(super) fn lead_back_to(self: &Rc<App>, screen: Screen) {
        let app = Rc::clone(self);
        self.lead_back(Some(Rc::new(move || app.open(screen))));
    }

    pub(super) fn is_at(&self, screen: Screen) -> bool {
        self.view::<Shell>().get_screen() == screen
    }

    pub(super) fn when_leaving(&self, leave: impl FnOnce() + 'static) {
        self.navigation.endings.borrow_mut().push(Box::new(leave));
    }

    pub(super) fn leave(&self) {
        self.navigation.endings.take().into_iter().for_each(|leave| leave());
        self.navigation.clock_runs.set(false);
        self.lead_back(None);
        self.show_badge(Message::default(), Message::default());
    }

    pub fn open(&self, screen: Screen) {
        if self.refuses_to_leave() {
            return;
        }
        self.leave();
        let shell = self.view::<Shell>();
        if shell.get_screen() != screen {
            self.release_focus();
            shell.set_screen(screen);
        }
        self.announce(&Happening::Opened(screen));
    }

    /// Shows another screen while the mode in play goes on, with a way back to it.
    pub(super) fn look_aside_at(self: &Rc<App>, screen: Screen) {
        let (app, origin) = (Rc::clone(self), self.view::<Shell>().get_screen());
        let earlier_way = self.navigation.way_back.take();
        self.release_focus();
        self.view::<Shell>().set_screen(screen);
        self.announce(&Happening::Opened(screen));
        self.lead_back(Some(Rc::new(move || {
            app.lead_back(earlier_way.clone());
            app.show_badge(Message::default(), Message::default());
            app.release_focus();
            app.view::<Shell>().set_screen(origin);
        })));
    }

    pub fn drop_file(&self, path: PathBuf) {
        if !self.refuses_to_leave() && !self.is_against_the_clock() {
            self.announce(&Happening::Dropped(path));
        }
    }

    pub(super) fn on_open(&self, screen: Screen, opened: impl Fn() + 'static) {
        self.navigation.listeners.borrow_mut().push(Rc::new(move |happening| {
            if *happening == Happening::Opened(screen) {
                opened();
            }
        }));
    }

    pub(super) fn on_dropped_file(&self, dropped: impl Fn(PathBuf) + 'static) {
        self.navigation.listeners.borrow_mut().push(Rc::new(move |happening| {
            if let Happening::Dropped(path) = happening {
                dropped(path.clone());
            }
        }));
    }

    fn announce(&self, happening: &Happening) {
        let listeners = self.navigation.listeners.borrow().clone();
        listeners.iter().for_each(|listener| listener(happening));
    }

    /// The puzzle of [`App::open_with`], once, for the screen that is opened for it.
    pub(super) fn take_puzzle(&self) -> Option<Puzzle> {
        self.navigation.puzzle.take()
    }

    /// Opens a screen, which finds the puzzle by [`App::take_puzzle`].
    pub(super) fn open_with(&self, screen: Screen, puzzle: Puzzle) {
        self.navigation.puzzle.set(Some(puzzle));
        self.open(screen);
    }

    /// Opens a puzzle on the board of its mode.
    pub(super) fn play(&self, puzzle: Puzzle) {
        self.open_with(screen_of(puzzle, Screen::Practice), puzzle);
    }

    /// Call it before the focused element goes away, so that Escape and Tab keep working.
    pub(super) fn release_focus(&self) {
        self.ui.invoke_take_focus();
    }
}

/// `ordinary` is the screen for an ordinary hand of cards. Other numbers can only be solved.
pub fn screen_of(puzzle: Puzzle, ordinary: Screen) -> Screen {
    match puzzle {
        Puzzle::Classic { hand, .. } if Ranks::from_hand(hand).is_some() => ordinary,
        Puzzle::Classic { .. } => Screen::Solve,
        Puzzle::Parallel(_) => Screen::Parallel,
        Puzzle::Rewind(_) => Screen::Rewind,
    }
}
