//! The program `math24`: its flags, its real window, and what it says when there can be none.

use std::cell::OnceCell;
use std::panic;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use chrono::Local;
use clap::Parser;
use i_slint_backend_winit::CustomApplicationHandler;
use slint::platform::WindowEvent;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::{EventResult, WinitWindowAccessor, winit};
use slint::{ComponentHandle, PlatformError, Timer};

use super::{App, Options, frame, platform};
use crate::i18n::Language;
use crate::puzzle::Puzzle;
use crate::records::Moment;
use crate::store::{self, Home};

const EXAMPLES: &str = "\
Examples:
  math24                                   Open the home screen
  math24 --lang zh                         Play in Chinese
  math24 --puzzle 3-9-2-10                 Play this hand against the clock
  math24 --puzzle p:7-10-7-5:8-12-4-5      Play this deal of Parallel worlds
  math24 --seed 7                          Get the same deals as everyone else with seed 7

Results and settings are kept in the platform's data folder, or in the folder that MATH24_HOME names.
With MATH24_SILENT=1 the game neither plays sounds nor speaks.
For solving, checking and exporting without a window, see math24-gen --help.";

/// The 24 game: use four cards with + - * / to make 24
#[derive(Parser)]
#[command(name = "math24", version, after_help = EXAMPLES)]
struct Arguments {
    /// Open at this puzzle, as `math24-gen deal` names it, or at the one that a link leads to
    #[arg(long, value_name = "ID", value_parser = Puzzle::from_pasted)]
    puzzle: Option<Puzzle>,
    /// Make the deals repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language for this run, whatever the setting
    #[arg(long, ignore_case = true, value_parser = crate::cli::language_parser())]
    lang: Option<Language>,
    /// The IP address on which a hosted room and paired tablets are served; the default is all of this computer's
    #[cfg(feature = "net")]
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0")]
    bind: std::net::IpAddr,
}

pub fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        let console = platform::console::BorrowedConsole::attach();
        #[cfg(windows)]
        if console.is_none() && error.use_stderr() {
            platform::windows::alert(&error.to_string());
        }
        error.exit()
    });
    let home = Home::locate();
    store::log::start(&home);
    let _interrupts = crate::store::disk::InterruptGuard::start();
    // The window's libraries panic when a part of the system is missing.
    panic::set_hook(Box::new(|panic| complain(&explain(panic.payload_as_str().unwrap_or_default(), panic))));
    match panic::catch_unwind(|| play(arguments, home)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => complain(&explain(&error.to_string(), &error)),
        Err(_) => {}
    }
    ExitCode::from(2)
}

/// The start and the end of the event loop.
struct Lifetime(Rc<OnceCell<Rc<App>>>);

impl CustomApplicationHandler for Lifetime {
    /// The monitors are known from here on, and the window is yet to be made.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        self.0.get().into_iter().for_each(|app| frame::restore(app, monitor.as_ref()));
        EventResult::Propagate
    }

    /// On macOS, Cmd+Q ends the process right after this, and `run` never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        self.0.get().into_iter().for_each(App::close);
        EventResult::Propagate
    }
}

fn play(arguments: Arguments, home: Home) -> Result<(), PlatformError> {
    let running = Rc::default();
    platform::install(Lifetime(Rc::clone(&running)))?;
    slint::set_xdg_app_id("math24")?;
    let started = Instant::now();
    let app = App::new(Options {
        home,
        puzzle: arguments.puzzle,
        seed: arguments.seed.unwrap_or_else(rand::random),
        language: arguments.lang,
        #[cfg(feature = "net")]
        listen_on: (arguments.bind, crate::net::DEFAULT_PORT).into(),
        is_silent: std::env::var_os("MATH24_SILENT").is_some_and(|value| !value.is_empty()),
        clock: Box::new(move || {
            let now = Local::now();
            Moment { uptime: started.elapsed(), unix_ms: now.timestamp_millis(), today: now.date_naive() }
        }),
    })?;
    watch_window(running.get_or_init(|| Rc::clone(&app)));
    app.ui.run().inspect_err(|_| app.close())
}

fn watch_window(app: &Rc<App>) {
    let (shared, resized, mut drawn) = (Rc::clone(app), frame::watch(app), false);
    app.ui.window().on_winit_window_event(move |window, event| {
        if shared.double_clicks.borrow_mut().swallows(event, (shared.options.clock)().uptime) {
            return EventResult::PreventDefault;
        }
        match event {
            winit::event::WindowEvent::DroppedFile(path) => shared.drop_file(path.clone()),
            winit::event::WindowEvent::Resized(size) => {
                resized();
                let native = window.with_winit_window(winit::window::Window::scale_factor).unwrap_or(1.0) as f32;
                let scale_factor = native * zoom(size.width as f32 / native, size.height as f32 / native);
                if scale_factor != window.scale_factor() {
                    window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
                }
            }
            winit::event::WindowEvent::KeyboardInput { .. } if !platform::has_focused_element(window) => {
                shared.release_focus();
            }
            // Once Slint has moved the cursor.
            winit::event::WindowEvent::Ime(winit::event::Ime::Enabled | winit::event::Ime::Preedit(..))
            | winit::event::WindowEvent::KeyboardInput { .. }
            | winit::event::WindowEvent::MouseInput { .. } => {
                let app = Rc::clone(&shared);
                Timer::single_shot(Duration::ZERO, move || platform::place_candidate_box(app.ui.window()));
            }
            // A build takes every core, so it waits until the first frame is out.
            winit::event::WindowEvent::RedrawRequested if !std::mem::replace(&mut drawn, true) => {
                let app = Rc::clone(&shared);
                Timer::single_shot(Duration::ZERO, move || {
                    app.prepare_library();
                    store::keep_backing_up(&app.library);
                });
            }
            _ => {}
        }
        EventResult::Propagate
    });
}

/// How much a window of this size enlarges everything, so that a projector shows larger cards and not more margin.
pub fn zoom(width: f32, height: f32) -> f32 {
    ((width / 1000.0).min(height / 700.0) * 8.0).floor().max(8.0) / 8.0
}

fn explain(message: &str, in_full: &dyn std::fmt::Display) -> String {
    let mentions = |word| message.contains(word);
    if mentions("xkbcommon") {
        "the keyboard library libxkbcommon is missing (on Debian and Ubuntu, install libxkbcommon-x11-0)".into()
    } else if mentions("xlib's shared libraries") {
        "an X11 library is missing (on Debian and Ubuntu, install libx11-xcb1, libxcursor1 and libxi6)".into()
    } else if mentions("NoMatch") {
        "the system has no fonts, and needs at least one (on Debian and Ubuntu, install fonts-dejavu-core)".into()
    } else if mentions("DISPLAY") || mentions("open connection") || mentions("wayland compositor") {
        "there is no display to open a window on".into()
    } else {
        in_full.to_string().replace('\n', " ")
    }
}

fn complain(problem: &str) {
    log::error!("The game cannot run: {problem}");
    #[cfg(windows)]
    let console = platform::console::BorrowedConsole::attach();
    eprintln!("math24: {problem}. math24-gen solves, checks and deals without a window.");
    #[cfg(windows)]
    if console.is_none() {
        platform::windows::alert(problem);
    }
}
