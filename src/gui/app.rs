//! Runs the game in the window: callbacks become actions, views are drawn, and effects are carried out.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use slint::{ComponentHandle, Global, PlatformError, Timer, TimerMode};

use super::audio::Audio;
use super::double_click::DoubleClicks;
use super::effects::Running;
use super::tasks::Tasks;
use super::view::{MainWindow, Shell};
use super::{screens, shell};
use crate::app::{self, Action, Command, Effect, Game, Input, View, Worker};
use crate::i18n::Language;
use crate::play::Note;
use crate::puzzle::Puzzle;
use crate::records::Moment;
use crate::store::player_db::PlayerDb;
use crate::store::{Event, Home, Library};

/// How long closing the window waits for results that are still being saved.
const PATIENCE_TO_SAVE: Duration = Duration::from_secs(30);
/// How long the first frame waits for the records. Later than that, they are shown when they come.
const PATIENCE_TO_LOAD: Duration = Duration::from_millis(60);

pub struct Options {
    pub home: Home,
    /// Opens at this puzzle instead of the home screen.
    pub puzzle: Option<Puzzle>,
    pub seed: u64,
    /// Overrides the setting, for this run.
    pub language: Option<Language>,
    /// Where a room that this game hosts listens, and a first tablet is paired.
    #[cfg(feature = "net")]
    pub listen_on: std::net::SocketAddr,
    /// Neither plays nor speaks, whatever the settings.
    pub is_silent: bool,
    pub clock: Box<dyn Fn() -> Moment>,
}

impl Options {
    pub(super) fn documents_folder(&self) -> PathBuf {
        let user = directories::UserDirs::new();
        let documents = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
        documents.unwrap_or(self.home.folder()).into()
    }
}

/// The callbacks own it, so it lives until the process ends.
pub struct App {
    pub ui: MainWindow,
    pub tasks: Tasks,
    pub(super) options: Options,
    /// Any call may wait on a disk or a build, so make it from a task.
    pub(super) library: Arc<Library>,
    pub(super) worker: Arc<Worker>,
    pub(super) running: Running,
    #[cfg(feature = "net")]
    pub(super) listening: super::effects::Listening,
    pub(super) audio: Audio,
    pub(super) game: RefCell<Game>,
    pub(super) double_clicks: RefCell<DoubleClicks>,
    drawn: RefCell<Option<View>>,
    alarm: Timer,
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
        let (game, effects) = Game::new(game_options(&options), (options.clock)());
        let app = Rc::new_cyclic(|app: &Weak<App>| {
            let app = app.clone();
            let events = tasks.mailbox(move |event| app.upgrade().into_iter().for_each(|app| app.library_said(&event)));
            App {
                ui,
                tasks,
                library: Arc::new(Library::new(&options.home).on_event(move |event| events.send(event))),
                audio: Audio::default(),
                options,
                worker: Arc::default(),
                running: Running::default(),
                #[cfg(feature = "net")]
                listening: Default::default(),
                game: RefCell::new(game),
                double_clicks: RefCell::default(),
                drawn: RefCell::default(),
                alarm: Timer::default(),
            }
        });
        app.global::<Shell>().set_has_network(cfg!(feature = "net"));
        shell::connect(&app);
        super::cards::connect(&app);
        screens::connect(&app);
        app.follow(effects);
        app.tasks.flush(PATIENCE_TO_LOAD);
        app.tasks.deliver();
        Ok(app)
    }

    /// Opens the solution database in the background, and builds it if need be.
    pub fn prepare_library(&self) {
        let library = Arc::clone(&self.library);
        self.tasks.spawn(move || library.prepare(), drop);
    }

    /// A screen's Slint global.
    pub fn global<'a, G: Global<'a, MainWindow>>(&'a self) -> G {
        self.ui.global()
    }

    pub fn drop_file(self: &Rc<App>, path: PathBuf) {
        self.command(Command::DropFile(path.display().to_string()));
    }

    /// Leaves the mode in play, and waits until all is saved.
    pub fn close(self: &Rc<App>) {
        self.act(Action::Close);
        #[cfg(feature = "net")]
        self.stop_listening();
        let library = Arc::clone(&self.library);
        let finish = move || {
            library.player_db().finish_saving();
            crate::store::back_up_today(&library);
        };
        self.tasks.enqueue(finish, drop);
        self.tasks.flush(PATIENCE_TO_SAVE);
        self.audio.finish();
    }

    pub(super) fn act(self: &Rc<App>, action: Action) {
        let effects = self.game.borrow_mut().act(action, (self.options.clock)());
        self.follow(effects);
    }

    pub(super) fn command(self: &Rc<App>, command: Command) {
        self.double_clicks.borrow_mut().set_on_button(true);
        self.act(Action::Command(command));
    }

    pub(super) fn input(self: &Rc<App>, input: impl Into<Input>) {
        self.command(Command::Input(input.into()));
    }

    /// Call it after an input that a player may well repeat at once, such as Undo.
    pub(super) fn allow_quick_click(&self) {
        self.double_clicks.borrow_mut().set_on_button(false);
    }

    /// A callback that always sends the same input.
    pub(super) fn sends<I: Into<Input>>(self: &Rc<App>, input: I) -> impl Fn() + use<I> {
        let (app, input) = (Rc::clone(self), input.into());
        move || app.input(input.clone())
    }

    /// A callback that makes an input of its argument.
    pub(super) fn takes<T, I: Into<Input>, F: Fn(T) -> I>(self: &Rc<App>, input: F) -> impl Fn(T) + use<T, I, F> {
        let app = Rc::clone(self);
        move |value| app.input(input(value))
    }

    /// A callback that sends what the player has just changed in a form.
    pub(super) fn reads<I: Into<Input>, F: Fn(&App) -> I>(self: &Rc<App>, input: F) -> impl Fn() + use<I, F> {
        let app = Rc::clone(self);
        move || {
            app.input(input(&app));
            app.allow_quick_click();
        }
    }

    /// Call it before the focused element goes away, so that Escape and Tab keep working.
    pub(super) fn release_focus(&self) {
        self.ui.invoke_take_focus();
    }

    fn follow(self: &Rc<App>, effects: Vec<Effect>) {
        let now = (self.options.clock)();
        let (view, deadline) = (self.game.borrow().view(now), self.game.borrow().deadline(now));
        let drawn = self.drawn.take();
        shell::draw(self, &view, drawn.as_ref());
        let drawn = drawn.filter(|drawn| drawn.visit == view.visit).map(|drawn| drawn.screen);
        if drawn.as_ref() != Some(&view.screen) {
            screens::draw(self, &view.screen, drawn.as_ref());
        }
        self.drawn.replace(Some(view));
        match deadline {
            Some(deadline) => {
                // Slint counts whole milliseconds, and to wake early would be to wake twice.
                let wait = Duration::from_millis(deadline.saturating_sub(now.uptime).as_micros().div_ceil(1000) as u64);
                let app = Rc::clone(self);
                self.alarm.start(TimerMode::SingleShot, wait, move || app.act(Action::Tick));
            }
            None => self.alarm.stop(),
        }
        for effect in effects {
            self.carry_out(effect);
        }
        #[cfg(feature = "net")]
        self.follow_pairings();
    }

    fn library_said(self: &Rc<App>, event: &Event) {
        match event {
            Event::Building(progress) => {
                self.global::<Shell>().set_building(progress.done as f32 / progress.total as f32)
            }
            Event::BuildEnded => self.global::<Shell>().set_building(-1.0),
            Event::Notice(notice) => self.act(Action::Notice(Note::warning(notice))),
        }
    }
}

fn game_options(options: &Options) -> app::Options {
    app::Options {
        puzzle: options.puzzle,
        seed: options.seed,
        entropy: rand::random(),
        language: options.language,
        system_language: sys_locale::get_locales().find_map(|it| Language::for_locale(&it)).unwrap_or_default(),
        data_folder: options.home.folder().display().to_string(),
        backups_folder: PlayerDb::new(options.home.player_db()).backups_folder().display().to_string(),
        documents_folder: options.documents_folder().display().to_string(),
        has_network: cfg!(feature = "net"),
        has_audio: !options.is_silent,
        device: app::Device::Window,
    }
}
