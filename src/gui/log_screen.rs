//! The Log screen.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use slint::ToSharedString;

use super::tasks::Latest;
use super::view::{Lang, LogRow, LogView, Note, Screen, Tone};
use super::wording::IntoPhrase;
use super::{App, show};
use crate::i18n::{Message, msg};
use crate::records::{DailySecret, Days};
use crate::store;
use crate::store::log_page::{self, Entry, LEVELS, Page};

const ENTRIES_ON_A_PAGE: usize = 40;

struct LogScreen {
    app: Rc<App>,
    /// Where each page after the first ends, up to the one shown.
    trail: RefCell<Vec<u64>>,
    older: Cell<Option<u64>>,
    secret: Cell<Option<DailySecret>>,
    reading: Latest,
}

pub fn connect(app: &Rc<App>) {
    let (trail, older, secret, reading) = Default::default();
    let screen = Rc::new(LogScreen { app: Rc::clone(app), trail, older, secret, reading });
    screen.view().set_path(app.home.app_log().display().to_shared_string());
    screen.view().on_filtered(call!(screen.newest()));
    screen.view().on_turn(call!(screen.turn(older)));
    app.on_open(Screen::Log, call!(screen.open()));
}

impl LogScreen {
    fn view(&self) -> LogView<'_> {
        self.app.view()
    }

    fn open(self: &Rc<Self>) {
        // What is still there may have been another player's to see.
        self.view().set_rows(show::model([]));
        self.view().set_loaded(false);
        // Until the records have said otherwise, and if they can't be read.
        let (screen, today) = (Rc::clone(self), self.app.today());
        self.secret.set(DailySecret::of(today, &Days::default()));
        self.app.with_own(
            move |own| own.days(),
            move |days| {
                if days.is_some_and(|days| days.outcome(today).is_some()) {
                    screen.secret.take();
                }
                screen.newest();
            },
        );
    }

    fn newest(self: &Rc<Self>) {
        self.trail.borrow_mut().clear();
        self.load();
    }

    fn turn(self: &Rc<Self>, older: bool) {
        if older {
            self.trail.borrow_mut().extend(self.older.take());
        } else {
            self.trail.borrow_mut().pop();
        }
        self.load();
    }

    fn load(self: &Rc<Self>) {
        let levels = LEVELS.get(self.view().get_least() as usize..).unwrap_or_default();
        let (path, end) = (self.app.home.app_log(), self.trail.borrow().last().copied().unwrap_or(u64::MAX));
        let read = move || log_page::read(&path, levels, end, ENTRIES_ON_A_PAGE);
        // Behind the entries that are still being written.
        self.app.tasks.enqueue(read, self.reading.only(call!(self.show(page))));
    }

    fn show(&self, page: io::Result<Page>) {
        let view = self.view();
        view.set_problem(match (&page, store::log::failure()) {
            (Err(error), _) => show::said(Tone::Warning, error),
            (_, Some(failure)) => {
                show::note(Tone::Warning, msg!("log-some-entries-are-missing"), Message::plain(failure))
            }
            _ => Note::default(),
        });
        let Page { entries, older } = page.unwrap_or_default();
        self.older.set(older);
        view.set_loaded(true);
        view.set_has_older(older.is_some());
        view.set_has_newer(!self.trail.borrow().is_empty());
        let hidden = self.app.view::<Lang>().invoke_say(msg!("players-daily-secret").phrase());
        let row = |Entry { time, level, message }| {
            let start = self.secret.get().and_then(|secret| secret.harmless_start(&message));
            let message = start.map_or(message.clone(), |start| format!("{start} [{hidden}]"));
            LogRow { time: time.into(), level: level.into(), message: message.trim_start().into() }
        };
        view.set_rows(show::model(entries.into_iter().map(row)));
    }
}
