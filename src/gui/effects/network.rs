//! Rooms and sync, carried out with `net`.

use std::rc::Rc;
use std::sync::Arc;

use crate::app::{Address, EffectId, Farewell, Reply, RoomEvent, RoomRequest};
use crate::gui::App;
use crate::i18n::Say;
use crate::net::client::{Client, ClientError, Event};
use crate::net::protocol::{Refusal, Welcome, Wish};
use crate::net::server::Server;
use crate::net::sync::{self, Token};
use crate::play::versus::{MatchRules, Member};
use crate::records::{Class, Name};

/// Dropping it hangs up, and closes a room that this game hosts.
struct Connection {
    app: Rc<App>,
    client: Client,
    server: Option<Arc<Server>>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        // A server takes a moment to save and to say goodbye, and closing the window waits for that.
        if let Some(server) = self.server.take() {
            self.app.tasks.enqueue(server.stop_hosting(), drop);
        }
    }
}

impl App {
    pub(super) fn host(self: &Rc<App>, id: EffectId, rules: MatchRules, name: Option<Name>, class: Option<Class>) {
        let server = self.listen(None).map_err(|error| error.message());
        let opened =
            server.and_then(|it| Ok((it.open_room_for(class, rules, name.clone()).map_err(|why| why.message())?, it)));
        match opened {
            Ok((wish, server)) => self.connect(id, server.local_address(), name.as_ref(), wish, Some(server)),
            Err(cause) => self.progress_of(id).send(Reply::Room(RoomEvent::Ended(Farewell::CannotListen, cause))),
        }
    }

    pub(super) fn join(
        self: &Rc<App>,
        id: EffectId,
        address: Address,
        room: String,
        name: &Name,
        token: Option<String>,
    ) {
        self.connect(id, address, Some(name), Wish::Join { room, token }, None);
    }

    fn connect(
        self: &Rc<App>,
        id: EffectId,
        address: Address,
        name: Option<&Name>,
        wish: Wish,
        server: Option<Arc<Server>>,
    ) {
        let events = self.progress_of(id);
        let client = Client::connect(address, name, wish, move |event| events.send(Reply::Room(room_event(event))));
        self.keep_running(id, Connection { app: Rc::clone(self), client, server });
    }

    fn with_connection(&self, work: impl FnOnce(&Connection)) {
        if let Some(connection) = self.running.0.borrow().values().find_map(|guard| guard.downcast_ref()) {
            work(connection);
        }
    }

    pub(super) fn send(&self, request: RoomRequest) {
        self.with_connection(|connection| connection.client.send(request));
    }

    pub(super) fn allow_sync(&self, token: Option<String>) {
        self.with_connection(|connection| {
            if let Some(server) = &connection.server {
                server.set_sync_token(token.and_then(|token| token.parse().ok()));
            }
        });
    }

    pub(super) fn sync(self: &Rc<App>, id: EffectId, address: Address, token: &str) {
        let (token, progress) = (token.parse::<Token>().map_err(|error| error.message()), self.progress_of(id));
        self.spawn(id, move |library| {
            let tell = |so_far: sync::Report| progress.send(Reply::Syncing(so_far.message()));
            let sync = |token| sync::sync(library.player_db(), &address, &token, tell).map_err(|error| error.message());
            Reply::Synced(token.and_then(sync).map(|report| report.message()))
        });
    }
}

fn room_event(event: Event) -> RoomEvent {
    match event {
        Event::Joined(Welcome { room, token, seat, host, invitations, .. }) => {
            RoomEvent::Seated { member: Member { seat, host }, code: room, token, invitations }
        }
        Event::State(state) => RoomEvent::State(state),
        Event::Verdict(judged) => RoomEvent::Judged(judged.answer, judged.way),
        Event::Refused(refusal) => RoomEvent::Refused(refusal.message()),
        Event::BadHands(why) => RoomEvent::Refused(why),
        Event::Reconnecting => RoomEvent::Reconnecting,
        Event::Ended(error) => {
            let farewell = match error {
                ClientError::Refused(Refusal::HostLeft) => Farewell::HostLeft,
                ClientError::Refused(Refusal::Removed) => Farewell::Removed,
                _ => Farewell::Disconnected,
            };
            RoomEvent::Ended(farewell, error.message())
        }
    }
}
