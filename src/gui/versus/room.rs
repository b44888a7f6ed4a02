//! The connection to a room: hosting one or joining one, and passing on what is heard from it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::net::SocketAddr;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use slint::{ComponentHandle, Image, Rgb8Pixel, SharedPixelBuffer, ToSharedString};

use crate::gui::App;
use crate::gui::driver::Driver;
use crate::gui::view::{ReportView, Screen, VersusView};
use crate::i18n::{Message, Say, msg};
use crate::math::HouseRules;
use crate::net::client::{Client, ClientError, Event};
use crate::net::protocol::{Refusal, Welcome, Wish};
use crate::net::server::{Config, Limits, Server};
use crate::net::sync::Token;
use crate::net::{Address, Invitation, QrCode};
use crate::play::versus::contender::{Contender, Farewell, Heard, Input};
use crate::play::versus::{Member, RoomState, Rules};
use crate::play::{Note, Tone};
use crate::records::Name;

const LAST_SEAT: &str = "versus-seat";
const HOST_TOKEN: &str = "sync-host-token";
/// Scanners need this many light modules round a QR code.
const QR_MARGIN: usize = 4;

/// Kept in the settings, so that a game that was closed in mid-match gets its score back.
#[derive(Clone, Default, Serialize, Deserialize)]
struct LastSeat {
    address: String,
    name: Name,
    room: String,
    token: String,
    /// Then the token is shown under any name, and keeps this game out.
    #[serde(default)]
    was_removed: bool,
}

pub struct Link {
    pub app: Rc<App>,
    pub send: Box<dyn Fn(Input)>,
    /// With the server, if this game is the host.
    line: RefCell<Option<(Client, Option<Server>)>>,
    /// Rises on hanging up, so that what still arrives for the last match is dropped.
    visit: Cell<u64>,
    invitations: RefCell<VecDeque<Invitation>>,
    /// Becomes the last seat only once it is granted, so that a mistyped code loses nothing.
    wanted_seat: RefCell<LastSeat>,
    is_syncing: Cell<bool>,
    /// The room's, under which a file of hands is read.
    pub house: Cell<HouseRules>,
    /// The latest match of this game's own room that has a report.
    reported: RefCell<Option<String>>,
}

pub fn connect(app: &Rc<App>, driver: &Rc<Driver<Contender>>) {
    let (line, visit, invitations, wanted_seat, is_syncing, house, reported) = Default::default();
    let send = Box::new(driver.takes(|input| input));
    let link =
        Rc::new(Link { app: Rc::clone(app), send, line, visit, invitations, wanted_seat, is_syncing, house, reported });
    let (view, seat) = (link.view(), link.last_seat());
    if view.get_join_address().is_empty() {
        view.set_join_address(seat.address.into());
        view.set_join_code(seat.room.into());
    }
    view.on_host(call!(link.host(playing)));
    view.on_join(call!(link.join(address, code)));
    view.on_leave(call!(link.quit()));
    view.on_other_address(call!(link.next_invitation()));
    view.on_switch_sync(call!(link.switch_sync()));
    view.on_readmit(call!(link.readmit()));
    view.on_fill_screen(call!(link.fill_screen(full)));
    view.on_open_report(call!(link.open_report()));
    view.set_has_report(false);
    super::list::connect(&link);
    app.when_leaving(call!(link.hang_up()));
    let link = Rc::downgrade(&link);
    driver.send_through(move |action| {
        if let Some(link) = link.upgrade() {
            link.with_client(|client| client.act(action));
        }
    });
}

impl Link {
    fn view(&self) -> VersusView<'_> {
        self.app.view()
    }

    fn tell(&self, heard: Heard) {
        (self.send)(Input::Heard(heard));
    }

    fn remark(&self, tone: Tone, title: Message, detail: Message) {
        self.tell(Heard::Remark(Note::new(tone, title, detail)));
    }

    pub fn with_client(&self, work: impl FnOnce(&Client)) {
        if let Some((client, _)) = &*self.line.borrow() {
            work(client);
        }
    }

    pub fn warn(&self, what: &impl Say) {
        self.tell(Heard::Remark(Note::warning(what)));
    }

    fn last_seat(&self) -> LastSeat {
        self.app.setting(LAST_SEAT).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    /// Others must be able to tell the players apart, so a room needs a real name.
    fn real_name(&self) -> Option<Name> {
        let name = Some(self.app.player_name()).filter(|name| !name.is_nameless());
        if name.is_none() {
            self.remark(Tone::Warning, Message::default(), msg!("versus-first-type-name"));
        }
        name
    }

    fn join(self: &Rc<Self>, address: impl AsRef<str>, code: impl AsRef<str>) {
        let Some(name) = self.real_name() else { return };
        let address: Address = match address.as_ref().parse() {
            Ok(address) => address,
            Err(error) => return self.warn(&error),
        };
        // A link is taken apart, or its code would go on overriding whatever is typed later.
        if let Some(code) = &address.room {
            self.view().set_join_address(address.to_shared_string());
            self.view().set_join_code(code.as_str().into());
        }
        let room: String = address.room.as_deref().unwrap_or(code.as_ref()).split_whitespace().collect();
        let last = self.last_seat();
        let is_same_room = last.room == room && last.address == address.to_string();
        let token = (is_same_room && (last.name == name || last.was_removed)).then_some(last.token);
        let seat =
            LastSeat { address: address.to_string(), name: name.clone(), room: room.clone(), ..LastSeat::default() };
        self.wanted_seat.replace(seat);
        self.enter(address, Some(&name), Wish::Join { room, token }, None);
    }

    fn host(self: &Rc<Self>, playing: bool) {
        let name = playing.then(|| self.real_name()).flatten();
        if playing && name.is_none() {
            return;
        }
        let server = match self.listen() {
            Ok(server) => server,
            Err(error) => {
                return self.remark(Tone::Warning, msg!("versus-room-cant-opened"), error.message().sentence());
            }
        };
        let rules = if playing { Rules::default() } else { Rules::for_a_class() };
        match server.open_room(Rules { max_card: self.app.house().classic_deck(), ..rules }, name.clone()) {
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
        let (link, visit) = (Rc::clone(self), self.visit.get());
        let mailbox = self.app.tasks.mailbox(move |event| {
            if link.visit.get() == visit {
                link.hear(event);
            }
        });
        self.view().set_connecting(true);
        self.view().set_listening(server.is_some());
        self.app.hold_screen(server.is_some().then(|| msg!("versus-close-room-first")));
        self.remark(Tone::Info, Message::default(), msg!("versus-connecting"));
        self.line.replace(Some((Client::connect(address, name, wish, move |event| mailbox.send(event)), server)));
    }

    fn hear(&self, event: Event) {
        match event {
            Event::Joined(welcome) => self.sit(welcome),
            Event::State(state) => self.follow(state),
            Event::Verdict(judged) => self.tell(Heard::Judged(judged.answer, judged.way)),
            Event::Refused(refusal) => self.tell(Heard::Refused(refusal.message())),
            Event::BadHands(why) => self.tell(Heard::Refused(why)),
            Event::Reconnecting => self.remark(Tone::Warning, Message::default(), msg!("versus-connection-lost")),
            Event::Ended(error) => {
                let farewell = match error {
                    ClientError::Refused(Refusal::HostLeft) => Farewell::HostLeft,
                    ClientError::Refused(Refusal::Removed) => Farewell::Removed,
                    _ => Farewell::Disconnected,
                };
                if farewell == Farewell::Removed {
                    self.keep_seat(LastSeat { was_removed: true, ..self.last_seat() });
                }
                self.hang_up();
                self.tell(Heard::Ended(farewell, error.message()));
            }
        }
    }

    fn sit(&self, Welcome { room, token, seat, host, invitations, .. }: Welcome) {
        let view = self.view();
        view.set_code(
            room.split_at_checked(3).map(|(first, last)| slint::format!("{first} {last}")).unwrap_or_default(),
        );
        view.set_has_other_address(invitations.len() > 1);
        self.invitations.replace(invitations.into());
        self.next_invitation();
        self.tell(Heard::Seated(Member { seat, host }));
        if !host {
            self.keep_seat(LastSeat { token, ..self.wanted_seat.borrow().clone() });
        }
    }

    fn keep_seat(&self, seat: LastSeat) {
        self.app.remember(LAST_SEAT, serde_json::json!(seat).to_string());
    }

    fn follow(&self, state: Box<RoomState>) {
        self.house.set(state.view.rules.house());
        let is_hosting = matches!(&*self.line.borrow(), Some((_, Some(_))));
        if is_hosting && (!state.view.played.is_empty() || state.view.progress.solved > 0) {
            self.reported.replace(state.match_id.clone());
            self.view().set_has_report(true);
        }
        self.tell(Heard::State(state));
    }

    fn readmit(&self) {
        self.with_client(Client::readmit);
    }

    fn fill_screen(&self, full: bool) {
        self.app.ui.window().set_fullscreen(full);
        self.view().set_full_screen(full);
    }

    /// An open room stays open behind it.
    fn open_report(&self) {
        let id = self.reported.borrow().clone();
        self.app.look_aside_at(Screen::Report);
        id.into_iter().for_each(|id| self.app.view::<ReportView>().invoke_choose(id.into()));
    }

    fn next_invitation(&self) {
        let mut invitations = self.invitations.borrow_mut();
        let Some(invitation) = invitations.pop_front() else { return };
        self.view().set_address(invitation.address.to_shared_string());
        self.view().set_qr(qr_image(&invitation.qr));
        invitations.push_back(invitation);
    }

    /// The token is the same each time, so that the other games need it only once.
    fn switch_sync(&self) {
        let Some((_, Some(server))) = &*self.line.borrow() else { return };
        let own = || self.app.setting(HOST_TOKEN).and_then(|text| text.parse().ok()).unwrap_or_else(Token::random);
        let token = (!self.is_syncing.get()).then(own);
        self.is_syncing.set(token.is_some());
        token.iter().for_each(|token| self.app.remember(HOST_TOKEN, token.as_str()));
        self.view().set_sync_token(token.as_ref().map_or("", Token::as_str).into());
        server.set_sync_token(token);
    }

    fn quit(&self) {
        self.line.borrow().iter().for_each(|(client, _)| client.leave());
        (self.send)(Input::Quit);
        self.hang_up();
    }

    /// A guest's seat waits for them; a host's room closes.
    fn hang_up(&self) {
        self.visit.set(self.visit.get() + 1);
        self.is_syncing.set(false);
        self.app.hold_screen(None);
        if let Some(line) = self.line.take() {
            // A server takes a moment to say goodbye, and closing the window waits for that.
            self.app.tasks.enqueue(move || drop(line), drop);
        }
        let view = self.view();
        view.set_sync_token("".into());
        if view.get_full_screen() {
            self.fill_screen(false);
        }
        view.set_connecting(false);
        view.set_listening(false);
    }
}

fn qr_image(QrCode(rows): &QrCode) -> Image {
    let side = rows.len() + 2 * QR_MARGIN;
    let mut pixels = SharedPixelBuffer::<Rgb8Pixel>::new(side as u32, side as u32);
    for (index, pixel) in pixels.make_mut_slice().iter_mut().enumerate() {
        let [y, x] = [index / side, index % side].map(|place| place.wrapping_sub(QR_MARGIN));
        let shade = if rows.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#') { 0 } else { 255 };
        *pixel = Rgb8Pixel::new(shade, shade, shade);
    }
    Image::from_rgb8(pixels)
}
