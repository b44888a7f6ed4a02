//! What the screens share: the window, the library, the clock, navigation and notices.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slint::{ComponentHandle, Global, Model, PlatformError, VecModel};

use super::tasks::Tasks;
use super::view::{AboutView, MainWindow, Note, Screen, SettingsView, Shell, Tone};
use super::{SCREENS, platform, settings, show};
use crate::game::{Dealer, Puzzle, Round, Verdict};
use crate::math::{Cards, HouseRules, Rank};
use crate::store::player::{Player, PlayerError, log_verdict};
use crate::store::{Event, Home, Library};
use crate::words::{Language, Message, msg};

/// How long closing the window waits for results that are still being saved.
const PATIENCE_TO_SAVE: Duration = Duration::from_secs(30);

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
    clock: Box<dyn Fn() -> Duration>,
    seeds: RefCell<ChaCha8Rng>,
    dealer: Arc<Mutex<Option<Dealer>>>,
    puzzle: Cell<Option<Puzzle>>,
    listeners: RefCell<Vec<Listener>>,
    notices: Rc<VecModel<Note>>,
    /// Why the screen can't be left just now.
    hold: RefCell<Option<Message>>,
}

type Listener = Rc<dyn Fn(&Happening)>;

#[derive(PartialEq)]
enum Happening {
    Opened(Screen),
    Left(Screen),
    Dropped(PathBuf),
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
                clock: options.clock,
                seeds: RefCell::new(ChaCha8Rng::seed_from_u64(options.seed)),
                dealer: Arc::default(),
                puzzle: Cell::new(options.puzzle),
                listeners: RefCell::default(),
                notices: Rc::default(),
                hold: RefCell::default(),
            }
        });
        app.connect_shell();
        SCREENS.iter().for_each(|connect| connect(&app));
        settings::restore(&app, options.language);
        app.open(options.puzzle.map_or(Screen::Home, screen_of));
        Ok(app)
    }

    fn connect_shell(self: &Rc<App>) {
        let shell = self.view::<Shell>();
        shell.set_has_network(cfg!(feature = "net"));
        shell.set_notices(self.notices.clone().into());
        shell.on_open(call!(self.open(screen)));
        shell.on_dismiss(call!(self.dismiss(index)));
        let app = Rc::clone(self);
        shell.on_wake(move || app.tasks.deliver());
        let app = Rc::clone(self);
        shell.on_copy(move |text| app.copy(&text));
        self.view::<AboutView>().set_version(env!("CARGO_PKG_VERSION").into());
        self.ui.invoke_update_theme();
    }

    /// Opens the solution database in the background, and builds it if need be.
    pub fn prepare_library(&self) {
        self.with_library(Library::prepare, drop);
    }

    /// A screen's Slint global.
    pub fn view<'a, View: Global<'a, MainWindow>>(&'a self) -> View {
        self.ui.global()
    }

    /// While there is a reason, Escape, Home and a dropped file show it instead of leaving the screen.
    #[cfg(feature = "net")]
    pub(super) fn hold_screen(&self, reason: Option<Message>) {
        self.hold.replace(reason);
    }

    fn refuses_to_leave(&self) -> bool {
        let reason = self.hold.borrow().clone();
        reason.map(|reason| self.view::<Shell>().set_toast(reason.into())).is_some()
    }

    pub fn open(&self, screen: Screen) {
        if self.refuses_to_leave() {
            return;
        }
        let shell = self.view::<Shell>();
        let before = shell.get_screen();
        if before != screen {
            self.announce(&Happening::Left(before));
            self.release_focus();
            shell.set_screen(screen);
        }
        self.announce(&Happening::Opened(screen));
    }

    /// Ends the round in play, and waits until all is saved.
    pub fn close(&self) {
        self.announce(&Happening::Left(self.view::<Shell>().get_screen()));
        self.tasks.flush(PATIENCE_TO_SAVE);
    }

    pub fn drop_file(&self, path: PathBuf) {
        if !self.refuses_to_leave() {
            self.announce(&Happening::Dropped(path));
        }
    }

    pub(super) fn on_open(&self, screen: Screen, opened: impl Fn() + 'static) {
        self.on(Happening::Opened(screen), opened);
    }

    /// Also called when the window closes on this screen. Stop timers and abandon rounds here.
    pub(super) fn on_leave(&self, screen: Screen, left: impl Fn() + 'static) {
        self.on(Happening::Left(screen), left);
    }

    pub(super) fn on_dropped_file(&self, dropped: impl Fn(PathBuf) + 'static) {
        self.listeners.borrow_mut().push(Rc::new(move |happening| {
            if let Happening::Dropped(path) = happening {
                dropped(path.clone());
            }
        }));
    }

    fn on(&self, awaited: Happening, react: impl Fn() + 'static) {
        self.listeners.borrow_mut().push(Rc::new(move |happening| {
            if *happening == awaited {
                react();
            }
        }));
    }

    fn announce(&self, happening: &Happening) {
        let listeners = self.listeners.borrow().clone();
        listeners.iter().for_each(|listener| listener(happening));
    }

    /// The puzzle of `--puzzle`, once, for the screen that is opened for it.
    pub(super) fn take_puzzle(&self) -> Option<Puzzle> {
        self.puzzle.take()
    }

    /// Opens a screen, which finds the puzzle by [`App::take_puzzle`].
    pub(super) fn open_with(&self, screen: Screen, puzzle: Puzzle) {
        self.puzzle.set(Some(puzzle));
        self.open(screen);
    }

    pub(super) fn now(&self) -> Duration {
        (self.clock)()
    }

    /// A fresh seed; `--seed` repeats them.
    pub(super) fn seed(&self) -> u64 {
        self.seeds.borrow_mut().next_u64()
    }

    /// The highest card that the player has chosen to play with.
    pub(super) fn max_card(&self) -> Rank {
        settings::highest_card(self.view::<SettingsView>().get_deck())
    }

    pub(super) fn with_library<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Library) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let library = Arc::clone(&self.library);
        self.tasks.spawn(move || work(&library), done);
    }

    /// With the one dealer of hands that make 24, so that no mode repeats another's.
    pub(super) fn with_dealer<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Library, &mut Dealer) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) {
        let (dealer, max_card, seed) = (Arc::clone(&self.dealer), self.max_card(), self.seed());
        let deal = move |library: &Library| {
            let mut dealer = dealer.lock().unwrap_or_else(PoisonError::into_inner);
            dealer.take_if(|dealer| dealer.house() != HouseRules::up_to(max_card));
            work(library, dealer.get_or_insert_with(|| Dealer::new(HouseRules::up_to(max_card), seed)))
        };
        self.with_library(deal, done);
    }

    /// Jobs on `player.db` run in the order given. After an error the player is told, and `done` gets `None`.
    pub(super) fn with_player<T: Send + 'static>(
        self: &Rc<App>,
        work: impl FnOnce(&Player) -> Result<T, PlayerError> + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) {
        let (app, library) = (Rc::clone(self), Arc::clone(&self.library));
        let work = move || (work(library.player()), library.player().take_set_aside());
        self.tasks.enqueue(work, move |(outcome, set_aside)| {
            set_aside.iter().for_each(|set_aside| app.notify(show::said(Tone::Warning, set_aside)));
            done(outcome.inspect_err(|error| app.notify(show::said(Tone::Warning, error))).ok());
        });
    }

    /// Logs and saves a finished round.
    pub(super) fn record(self: &Rc<App>, round: Round) {
        self.with_player(move |player| player.record(round), drop);
    }

    /// Logs an answer, and gives the note that tells the player its verdict.
    pub(super) fn judged(&self, answer: &str, verdict: Verdict) -> Note {
        let (answer, note) = (answer.to_owned(), show::verdict(&verdict));
        self.tasks.enqueue(move || log_verdict(&answer, &verdict), drop);
        note
    }

    /// A banner above every screen, until it is dismissed.
    pub(super) fn notify(&self, note: Note) {
        if !self.notices.iter().any(|shown| shown == note) {
            self.notices.push(note);
        }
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
        self.view::<Shell>().set_toast(msg!("copied").into());
    }

    /// Call it before the focused element goes away, so that Escape and Tab keep working.
    pub(super) fn release_focus(&self) {
        self.ui.invoke_take_focus();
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

fn screen_of(puzzle: Puzzle) -> Screen {
    match puzzle {
        Puzzle::Classic { hand, .. } if Cards::from_hand(hand).is_some() => Screen::Timed,
        Puzzle::Classic { .. } => Screen::Solve,
        Puzzle::Parallel(_) => Screen::Parallel,
        Puzzle::Rewind(_) => Screen::Rewind,
    }
}
