//! What the screens share: the window, the library, the clock and notices.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use chrono::NaiveDate;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slint::{ComponentHandle, Global, Model, PlatformError, VecModel};

use super::navigation::{Navigation, screen_of};
use super::playing::Players;
use super::records::{Stored, Unsaved};
use super::tasks::{Newest, Tasks};
use super::view::{AboutView, MainWindow, Note, Screen, Shell, Tone};
use super::wording::IntoPhrase;
use super::{SCREENS, platform, settings, show};
use crate::i18n::{Language, Message, msg};
use crate::math::HouseRules;
use crate::play::{Dealt, Order, Setup};
use crate::puzzle::{Dealer, Preset, Puzzle, Rated};
use crate::records::Mode;
use crate::solver::Technique;
use crate::store::{Event, Home, Library};

/// How long closing the window waits for results that are still being saved.
const PATIENCE_TO_SAVE: Duration = Duration::from_secs(30);
/// How long the first frame waits for the settings. Later than that, they are applied when they come.
const PATIENCE_TO_RESTORE: Duration = Duration::from_millis(60);

pub struct Options {
    pub home: Home,
    /// Opens at this puzzle instead of the home screen.
    pub puzzle: Option<Puzzle>,
    pub seed: u64,
    /// Overrides the setting, for this run.
    pub language: Option<Language>,
    /// Where a room that this game hosts listens.
    #[cfg(feature = "net")]
    pub listen_on: std::net::SocketAddr,
    /// A monotonic clock.
    pub clock: Box<dyn Fn() -> Duration>,
    /// Today's local date.
    pub calendar: Box<dyn Fn() -> NaiveDate>,
}

/// The screens' callbacks own it, so it lives until the process ends.
pub struct App {
    pub ui: MainWindow,
    pub tasks: Tasks,
    pub(super) home: Home,
    /// Any call may wait on a disk or a build: make it from [`App::with_library`] or another task.
    pub(super) library: Arc<Library>,
    #[cfg(feature = "net")]
    pub(super) listen_on: std::net::SocketAddr,
    pub(super) stored: RefCell<Stored>,
    pub(super) navigation: Navigation,
    pub(super) players: Players,
    pub(super) unsaved: Unsaved,
    /// That of `--lang`, until the player chooses another.
    pub(super) language_of_this_run: Cell<Option<Language>>,
    /// These two are lists of hands for the screen that opens next: a board, or Worksheets.
    pub(super) playlist: RefCell<Vec<Puzzle>>,
    pub(super) to_print: RefCell<Option<(HouseRules, Vec<Rated>)>>,
    /// For Practice to keep to, when it opens next.
    pub(super) technique: Cell<Option<Technique>>,
    /// The gentler rules that the screen offers.
    pub(super) offered: Cell<Option<Preset>>,
    clock: Box<dyn Fn() -> Duration>,
    calendar: Box<dyn Fn() -> NaiveDate>,
    seeds: RefCell<ChaCha8Rng>,
    dealer: RefCell<Option<Dealer>>,
    notices: Rc<VecModel<Note>>,
}

impl App {
    pub fn new(options: Options) -> Result<Rc<App>, PlatformError> {
        let ui = MainWindow::new()?;
        let window = Mutex::new(ui.as_weak());
        let tasks = Tasks::new(move || {
            let window = window.lock().unwrap_or_else(PoisonError::into_inner);
            // With no event loop, in tests and at the very end, nobody is there to wake.
            let _ = window.upgrade_in_event_loop(|ui| ui.global::<Shell>().invoke_wake());
        });
        let app = Rc::new_cyclic(|app: &std::rc::Weak<App>| {
            let app = app.clone();
            let events = tasks.mailbox(move |event| app.upgrade().into_iter().for_each(|app| app.library_said(&event)));
            App {
                ui,
                tasks,
                library: Arc::new(Library::new(&options.home).on_event(move |event| events.send(event))),
                home: options.home,
                #[cfg(feature = "net")]
                listen_on: options.listen_on,
                stored: RefCell::default(),
                navigation: Navigation::default(),
                players: Players::default(),
                unsaved: Unsaved::default(),
                language_of_this_run: Cell::new(options.language),
                playlist: RefCell::default(),
                to_print: RefCell::default(),
                technique: Cell::default(),
                offered: Cell::default(),
                clock: options.clock,
                calendar: options.calendar,
                seeds: RefCell::new(ChaCha8Rng::seed_from_u64(options.seed)),
                dealer: RefCell::default(),
                notices: Rc::default(),
            }
        });
        app.connect_shell();
        SCREENS.iter().for_each(|connect| connect(&app));
        app.restore(options.puzzle);
        Ok(app)
    }

    /// Reads what is stored, and then opens the puzzle.
    fn restore(self: &Rc<App>, puzzle: Option<Puzzle>) {
        settings::apply(self);
        self.show_name();
        let app = Rc::clone(self);
        let (work, done) = self.on_player(Stored::read, move |stored| {
            app.stored.replace(app.unless_failed(stored).unwrap_or_default());
            settings::apply(&app);
            app.greet();
            match puzzle {
                Some(puzzle) => app.open_with(screen_of(puzzle, Screen::Timed), puzzle),
                None if app.is_at(Screen::Home) => app.open(Screen::Home),
                None => {}
            }
        });
        self.tasks.enqueue(work, done);
        if self.home.player_db().exists() || puzzle.is_some() {
            self.tasks.flush(PATIENCE_TO_RESTORE);
            self.tasks.deliver();
        }
    }

    fn connect_shell(self: &Rc<App>) {
        let shell = self.view::<Shell>();
        shell.set_has_network(cfg!(feature = "net"));
        shell.set_notices(self.notices.clone().into());
        shell.on_dismiss(call!(self.dismiss(index)));
        let app = Rc::clone(self);
        shell.on_wake(move || app.tasks.deliver());
        let app = Rc::clone(self);
        shell.on_copy(move |text| app.copy(&text));
        self.view::<AboutView>().set_version(env!("CARGO_PKG_VERSION").into());
        self.ui.invoke_update_theme();
    }

    /// Opens the solution database in the background, and builds it if need be.
    pub fn prepare_library(self: &Rc<App>) {
        self.with_library(Library::prepare, drop);
    }

    /// A screen's Slint global.
    pub fn view<'a, View: Global<'a, MainWindow>>(&'a self) -> View {
        self.ui.global()
    }

    /// Leaves the mode in play, and waits until all is saved.
    pub fn close(self: &Rc<App>) {
        self.leave();
        self.finish_saving();
        self.tasks.flush(PATIENCE_TO_SAVE);
    }

    pub(super) fn now(&self) -> Duration {
        (self.clock)()
    }

    pub(super) fn today(&self) -> NaiveDate {
        (self.calendar)()
    }

    /// A fresh seed; `--seed` repeats them.
    pub(super) fn seed(&self) -> u64 {
        self.seeds.borrow_mut().next_u64()
    }

    /// What this mode is opened with now.
    pub(super) fn setup(&self, mode: Mode) -> Setup {
        let stored = self.stored.borrow();
        let (settings, unfinished) = (stored.own_settings(), stored.unfinished(mode));
        Setup {
            house: self.house(),
            today: self.today(),
            puzzle: self.take_puzzle(),
            playlist: self.playlist.take(),
            settings,
            unfinished,
        }
    }

    pub(super) fn with_library<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Library) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let library = Arc::clone(&self.library);
        self.tasks.spawn(move || work(&library), done);
    }

    /// Of the jobs that come while one is running, only the newest is done.
    pub(super) fn with_library_in_turn<T: Send + 'static>(
        self: &Rc<App>,
        turns: &Newest,
        work: impl FnOnce(&Library) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let app = Rc::clone(self);
        turns.run(move |turn| {
            app.with_library(work, move |value| {
                done(value);
                drop(turn);
            });
        });
    }

    /// With the one dealer, so that no mode repeats another's hands.
    pub(super) fn fill(self: &Rc<App>, order: Order, done: impl FnOnce(Result<Dealt, Message>) + 'static) {
        let (app, mut dealer, seed) = (Rc::clone(self), self.dealer.take(), self.seed());
        let fill = move |library: &Library| (order.fill(library, &mut dealer, seed), dealer);
        self.with_library(fill, move |(dealt, dealer)| {
            app.dealer.replace(dealer.or(app.dealer.take()));
            done(dealt);
        });
    }

    /// A banner above every screen, until it is dismissed.
    pub(super) fn notify(&self, note: Note) {
        if !self.notices.iter().any(|shown| shown == note) {
            self.notices.push(note);
        }
    }

    pub(super) fn withdraw(&self, note: &Note) {
        self.notices.iter().position(|shown| shown == *note).into_iter().for_each(|index| self.dismiss(index as i32));
    }

    fn dismiss(&self, index: i32) {
        if (index as usize) < self.notices.row_count() {
            self.notices.remove(index as usize);
        }
    }

    /// Shows a file dialog without holding up the window. `chosen` isn't called if the player cancels.
    pub(super) fn ask<Dialog: Future<Output = Option<rfd::FileHandle>>>(
        &self,
        dialog: impl FnOnce(rfd::AsyncFileDialog) -> Dialog + 'static,
        chosen: impl FnOnce(PathBuf) + 'static,
    ) {
        let asked = slint::spawn_local(async move {
            if let Some(file) = dialog(rfd::AsyncFileDialog::new()).await {
                chosen(file.into());
            }
        });
        if let Err(error) = asked {
            log::warn!("There is no file dialog: {error}");
        }
    }

    pub(super) fn celebrate(&self) {
        self.ui.set_celebrating(true);
    }

    pub(super) fn copy(&self, text: &str) {
        self.ui.invoke_copy(text.into());
        self.view::<Shell>().set_toast(msg!("copied").phrase());
    }

    fn library_said(&self, event: &Event) {
        match event {
            Event::Building(progress) => {
                self.view::<Shell>().set_building(progress.done as f32 / progress.total as f32)
            }
            Event::BuildEnded => {
                self.view::<Shell>().set_building(-1.0);
                self.tasks.spawn(platform::return_freed_memory, drop);
            }
            Event::Notice(notice) => self.notify(show::said(Tone::Warning, notice)),
        }
    }
}
