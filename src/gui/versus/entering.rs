//! Hosting a room or joining one, and hearing from it.

use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use slint::ToSharedString;

use super::{Opponents, VersusScreen, draw};
use crate::game::Name;
use crate::game::versus::{Phase, Rules};
use crate::gui::show;
use crate::gui::view::{Note, SettingsView, Tone};
use crate::net::Address;
use crate::net::client::{Client, ClientError, Event};
use crate::net::protocol::{Refusal, Welcome, Wish};
use crate::net::server::{Config, Limits, Server};
use crate::net::sync::Token;
use crate::store::player::Player;
use crate::words::{Message, Say, msg};

const LAST_SEAT: &str = "versus-seat";
const HOST_TOKEN: &str = "sync-host-token";

/// Kept in the settings, so that a game that was closed in mid-match gets its score back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LastSeat {
    address: String,
    name: Name,
    room: String,
    token: String,
}

impl VersusScreen {
    pub(super) fn recall_seat(self: &Rc<Self>) {
        let screen = Rc::clone(self);
        self.app.with_player(
            |player| player.setting(LAST_SEAT),
            move |saved| {
                let Some(seat) = saved.flatten().and_then(|json| serde_json::from_str::<LastSeat>(&json).ok()) else {
                    return;
                };
                if screen.view().get_join_address().is_empty() {
                    screen.view().set_join_address(seat.address.as_str().into());
                    screen.view().set_join_code(seat.room.as_str().into());
                }
                screen.last_seat.replace(seat);
            },
        );
    }

    /// Others must be able to tell the players apart, so a room needs a real name.
    fn typed_name(&self) -> Option<Name> {
        let name = self.app.view::<SettingsView>().get_name().parse().ok();
        if name.is_none() {
            let advice = msg!("versus-first-type-name");
            self.view().set_note(show::note(Tone::Warning, Message::default(), advice));
        }
        name
    }

    pub(super) fn join(self: &Rc<Self>) {
        let Some(name) = self.typed_name() else { return };
        let address: Address = match self.view().get_join_address().parse() {
            Ok(address) => address,
            Err(error) => return self.warn(&error),
        };
        // A link is taken apart, or its code would go on overriding whatever is typed later.
        if let Some(code) = &address.room {
            self.view().set_join_address(address.to_shared_string());
            self.view().set_join_code(code.as_str().into());
        }
        let room: String = self.view().get_join_code().split_whitespace().collect();
        let last = self.last_seat.borrow().clone();
        let token =
            (last.room == room && last.name == name && last.address == address.to_string()).then_some(last.token);
        let seat =
            LastSeat { address: address.to_string(), name: name.clone(), room: room.clone(), token: String::new() };
        self.wanted_seat.replace(seat);
        self.enter(address, Some(&name), Wish::Join { room, token }, None);
    }

    pub(super) fn host(self: &Rc<Self>, playing: bool) {
        let name = playing.then(|| self.typed_name()).flatten();
        if playing && name.is_none() {
            return;
        }
        let server = match self.listen() {
            Ok(server) => server,
            Err(error) => {
                let title = msg!("versus-room-cant-opened");
                return self.view().set_note(show::note(Tone::Warning, title, error.message().sentence()));
            }
        };
        match server.open_room(Rules { max_card: self.app.max_card(), ..Rules::default() }, name.clone()) {
            Ok(wish) => self.enter(server.local_address(), name.as_ref(), wish, Some(server)),
            Err(refusal) => self.warn(&refusal),
        }
    }

    /// On the usual port, or on any if that one is taken.
    fn listen(&self) -> io::Result<Server> {
        let start = |bind| {
            Server::start(
                Arc::clone(&self.app.library),
                Config { bind, anyone_opens_rooms: false, limits: Limits::default() },
            )
        };
        start(self.app.listen_on).or_else(|_| start(SocketAddr::new(self.app.listen_on.ip(), 0)))
    }

    fn enter(self: &Rc<Self>, address: Address, name: Option<&Name>, wish: Wish, server: Option<Server>) {
        self.hang_up();
        let (screen, visit) = (Rc::clone(self), self.visit.get());
        let mailbox = self.app.tasks.mailbox(move |event| {
            if screen.visit.get() == visit {
                screen.hear(event);
            }
        });
        let view = self.view();
        view.set_connecting(true);
        view.set_listening(server.is_some());
        self.app.hold_screen(server.is_some().then(|| msg!("versus-close-room-first")));
        view.set_note(show::note(Tone::Info, Message::default(), msg!("versus-connecting")));
        let client = Client::connect(address, name, wish, move |event| mailbox.send(event));
        self.opponents.replace(Some(Opponents::Room(client, server)));
    }

    fn hear(self: &Rc<Self>, event: Event) {
        match event {
            Event::Joined(welcome) => self.sit(welcome),
            Event::State(state) => self.update(state),
            Event::Verdict(judged) => self.show_verdict(&judged.answer),
            Event::Refused(refusal) => self.warn(&refusal),
            Event::Reconnecting => {
                let detail = msg!("versus-connection-lost");
                self.view().set_note(show::note(Tone::Warning, Message::default(), detail));
            }
            Event::Ended(error) => {
                // The podium stays up when the host goes, for whoever is still looking at it.
                let at_podium =
                    self.shown.borrow().as_ref().is_some_and(|(state, _)| state.view.phase == Phase::Podium);
                if !(at_podium && error == ClientError::Refused(Refusal::HostLeft)) {
                    if matches!(error, ClientError::Refused(Refusal::HostLeft | Refusal::Removed)) {
                        self.abandon();
                    }
                    self.hang_up();
                }
                self.warn(&error);
            }
        }
    }

    fn sit(self: &Rc<Self>, Welcome { room, token, seat, host, invitations, .. }: Welcome) {
        let view = self.view();
        view.set_note(Note::default());
        view.set_is_host(host);
        view.set_has_seat(seat.is_some());
        view.set_code(
            room.split_at_checked(3).map(|(first, last)| slint::format!("{first} {last}")).unwrap_or_default(),
        );
        view.set_has_other_address(invitations.len() > 1);
        self.seat.set(seat);
        self.invitations.replace(invitations.into());
        self.next_invitation();
        if !host {
            self.last_seat.replace(LastSeat { token, ..self.wanted_seat.borrow().clone() });
            let json = serde_json::to_string(&*self.last_seat.borrow()).unwrap_or_default();
            self.app.with_player(move |player| player.set_setting(LAST_SEAT, &json), drop);
        }
    }

    pub(super) fn next_invitation(&self) {
        let mut invitations = self.invitations.borrow_mut();
        let Some(invitation) = invitations.pop_front() else { return };
        self.view().set_address(invitation.address.to_shared_string());
        self.view().set_qr(draw::qr_image(&invitation.qr));
        invitations.push_back(invitation);
    }

    /// The token is the same each time, so that the other games need it only once.
    pub(super) fn switch_sync(self: &Rc<Self>) {
        if !self.view().get_sync_token().is_empty() {
            return self.set_sync_token(None);
        }
        let own_token = |player: &Player| {
            let token = player.setting(HOST_TOKEN)?.and_then(|text| text.parse().ok()).unwrap_or_else(Token::random);
            player.set_setting(HOST_TOKEN, token.as_str()).map(|()| token)
        };
        self.app.with_player(own_token, call!(self.set_sync_token(token)));
    }

    fn set_sync_token(&self, token: Option<Token>) {
        if let Some(Opponents::Room(_, Some(server))) = &*self.opponents.borrow() {
            self.view().set_sync_token(token.as_ref().map_or("", Token::as_str).into());
            server.set_sync_token(token);
        }
    }
}
