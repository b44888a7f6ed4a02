//! The window's one server, which listens while a room is hosted or a tablet is paired.

use std::cell::RefCell;
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::{Arc, Weak};
use std::time::Duration;

use slint::{Timer, TimerMode};

use crate::app::screens::tablets::Lines;
use crate::app::{Action, EffectId, Reply};
use crate::gui::App;
use crate::i18n::{Message, Say, msg};
use crate::net::server::{Config, Limits, Server, TabletNews};
use crate::records::Pairing;

/// The program that has the port may let it go.
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Listening {
    server: RefCell<Weak<Server>>,
    for_tablets: RefCell<Option<Arc<Server>>>,
    pairings: RefCell<Vec<Pairing>>,
    retry: Timer,
}

fn cannot_listen(port: Option<u16>, error: &io::Error) -> Message {
    port.map_or_else(|| error.message(), |port| msg!("tablets-cannot-listen", port = port.to_string(), cause = error))
}

impl App {
    /// With no port given: on the usual one, or on any if that one is taken.
    pub(super) fn listen(self: &Rc<App>, port: Option<u16>) -> io::Result<Arc<Server>> {
        let running = self.listening.server.borrow().upgrade();
        if let Some(server) = running.filter(|server| port.is_none_or(|port| port == server.bound().port())) {
            return Ok(server);
        }
        let usual = self.options.listen_on;
        let start = |port| {
            let bind = SocketAddr::new(usual.ip(), port);
            Server::start(
                Arc::clone(&self.library),
                Config { bind, anyone_opens_rooms: false, limits: Limits::default() },
            )
        };
        let server = Arc::new(port.map_or_else(|| start(usual.port()).or_else(|_| start(0)), start)?);
        let app = Rc::clone(self);
        let news = self.tasks.mailbox(move |news| match news {
            TabletNews::CameOrLeft => app.tell_of_lines(None),
            TabletNews::Saved => app.act(Action::Reload),
        });
        server.watch_tablets(move |it| news.send(it));
        self.listening.server.replace(Arc::downgrade(&server));
        Ok(server)
    }

    pub(super) fn make_code(self: &Rc<App>, id: EffectId, port: Option<u16>) {
        let server = self.listen(port);
        self.finish(id, Reply::Code(server.as_ref().map(|it| it.new_code()).map_err(|it| cannot_listen(port, it))));
    }

    /// Call it after each action.
    pub(in crate::gui) fn follow_pairings(self: &Rc<App>) {
        let pairings = self.game.borrow().pairings().unwrap_or_default().to_vec();
        if self.listening.pairings.replace(pairings.clone()) != pairings {
            self.listen_for_tablets();
        }
    }

    fn listen_for_tablets(self: &Rc<App>) {
        let port = self.listening.pairings.borrow().first().map(|pairing| pairing.port);
        let (server, problem) = match port.map(|port| self.listen(Some(port))).transpose() {
            Ok(server) => (server, None),
            Err(error) => (None, Some(cannot_listen(port, &error))),
        };
        if let Some(before) = self.listening.for_tablets.replace(server) {
            // After the save, so that a line is cut as soon as its pairing has ended.
            self.tasks.enqueue(move || before.reload_tablets(), drop);
        }
        if problem.is_some() {
            let app = Rc::clone(self);
            self.listening.retry.start(TimerMode::SingleShot, RETRY_AFTER, move || app.listen_for_tablets());
        }
        self.tell_of_lines(problem);
    }

    fn tell_of_lines(self: &Rc<App>, problem: Option<Message>) {
        let connected = self.listening.for_tablets.borrow().as_ref().map(|server| server.connected_tablets());
        self.act(Action::Tablets(Lines { connected: connected.unwrap_or_default(), problem }));
    }

    /// The tablets' games save in the window's queue, which closing waits for.
    pub(in crate::gui) fn stop_listening(&self) {
        self.listening.retry.stop();
        let server = self.listening.for_tablets.take();
        self.tasks.enqueue(move || drop(server), drop);
    }
}
