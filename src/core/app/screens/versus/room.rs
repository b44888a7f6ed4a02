//! Hosting a room or joining one, and what is heard from it.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::Versus;
use super::contender::warning;
use crate::app::{Address, Context, Farewell, Invitation, RoomEvent, Task, new_sync_token};
use crate::i18n::msg;
use crate::play::Note;
use crate::records::{Class, ClassId, Name};

const ROOM: &str = "room";
const LAST_SEAT: &str = "versus-seat";
const HOST_TOKEN: &str = "sync-host-token";

pub enum Room {
    Hosted(Hosting),
    /// It becomes the last seat only once it is granted, so that a mistyped code loses nothing.
    Joined(LastSeat),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Hosting {
    /// `123 456`
    pub code: String,
    /// One for each of this machine's addresses. The first is shown.
    pub invitations: Vec<Invitation>,
    /// While other games may sync with this one.
    pub sync_token: Option<String>,
    pub fills_screen: bool,
    /// With its name.
    #[serde(skip)]
    pub class: Option<(ClassId, String)>,
}

/// Stored in the settings, so that a game that was closed in mid-match gets its score back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LastSeat {
    address: String,
    name: Name,
    room: String,
    token: String,
    /// Then the token is sent under any name, and keeps this game out.
    #[serde(default)]
    was_removed: bool,
}

impl LastSeat {
    fn recall(context: &Context) -> LastSeat {
        context.records.setting(LAST_SEAT).and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    fn remember(&self, context: &mut Context) {
        context.records.remember(LAST_SEAT, serde_json::json!(self).to_string());
    }
}

/// Those that a room can be opened for.
pub(super) fn classes(context: &Context) -> Vec<Class> {
    let can_host = cfg!(not(target_family = "wasm")) && context.options.has_network;
    if can_host { context.records.classes() } else { Vec::new() }
}

impl Versus {
    pub(super) fn offer_last_room(&mut self, context: &Context) {
        let seat = LastSeat::recall(context);
        (self.address, self.code) = (seat.address, seat.room);
    }

    pub(super) fn hosting(&self) -> Option<&Hosting> {
        if let Some(Room::Hosted(hosting)) = &self.room { Some(hosting) } else { None }
    }

    /// Others must be able to tell the players apart, so a room needs a real name.
    fn real_name(&mut self, context: &Context) -> Option<Name> {
        let name = Some(context.records.playing().name.clone()).filter(|name| !name.is_nameless());
        if name.is_none() {
            self.contender.note = warning(msg!("versus-first-type-name"));
        }
        name
    }

    pub(super) fn host(&mut self, plays: bool, class: Option<Class>, context: &mut Context) {
        let name = match plays.then(|| self.real_name(context)) {
            Some(None) => return,
            name => name.flatten(),
        };
        let rules = super::last_choices::recall(plays, context);
        self.hands.recall_list(context);
        let hosting =
            Hosting { class: class.as_ref().map(|class| (class.id.clone(), class.name.clone())), ..Hosting::default() };
        self.connect(Room::Hosted(hosting), Task::Host { rules, name, class }, context);
    }

    pub(super) fn join(&mut self, context: &mut Context) {
        let Some(name) = self.real_name(context) else { return };
        let address: Address = match self.address.parse() {
            Ok(address) => address,
            Err(error) => return self.contender.note = Note::warning(&error),
        };
        // A link is taken apart, or its code would go on overriding whatever is typed later.
        if let Some(code) = &address.room {
            (self.address, self.code) = (address.to_string(), code.clone());
        }
        let (code, last) = (String::from_iter(self.code.split_whitespace()), LastSeat::recall(context));
        let seat =
            LastSeat { address: address.to_string(), name: name.clone(), room: code.clone(), ..LastSeat::default() };
        let is_same_room = (&last.room, &last.address) == (&seat.room, &seat.address);
        let token = (is_same_room && (last.name == name || last.was_removed)).then_some(last.token);
        self.connect(Room::Joined(seat), Task::Join { address, code, name, token }, context);
    }

    fn connect(&mut self, room: Room, task: Task, context: &mut Context) {
        if context.options.has_network {
            self.hang_up(context);
            (self.room, self.contender.note) = (Some(room), Note::plain(msg!("versus-connecting")));
            context.ask(ROOM, task);
        }
    }

    /// A guest's seat waits for them; a host's room closes.
    pub(super) fn hang_up(&mut self, context: &mut Context) {
        self.fill_screen(false, context);
        self.room = None;
        self.hands.close(context);
        context.cancel(ROOM);
    }

    pub(super) fn hear_room(&mut self, event: RoomEvent, context: &mut Context) {
        match event {
            RoomEvent::Seated { member, code, token, invitations } => {
                (self.contender.me, self.contender.note) = (member, Note::default());
                match &mut self.room {
                    Some(Room::Hosted(hosting)) => {
                        hosting.code = code.split_at_checked(3).map(|(a, b)| format!("{a} {b}")).unwrap_or_default();
                        hosting.invitations = invitations;
                    }
                    Some(Room::Joined(seat)) => LastSeat { token, ..seat.clone() }.remember(context),
                    None => {}
                }
            }
            RoomEvent::State(state) => {
                if self.hosting().is_some() && (!state.view.played.is_empty() || state.view.progress.solved > 0) {
                    self.note_report(state.match_id.as_deref(), context);
                }
                if self.hosting().is_some() {
                    super::last_choices::remember(&state.view, self.contender.me.seat.is_some(), context);
                }
                self.contender.update(*state, context);
            }
            RoomEvent::Judged(answer, way) => self.contender.judge(&answer, way, context),
            RoomEvent::Refused(why) => self.contender.refused(Note::warning(&why)),
            RoomEvent::Reconnecting => self.contender.note = warning(msg!("versus-connection-lost")),
            RoomEvent::Ended(farewell, reason) => {
                if farewell == Farewell::Removed {
                    LastSeat { was_removed: true, ..LastSeat::recall(context) }.remember(context);
                }
                self.contender.ended(farewell, reason, context);
                self.hang_up(context);
            }
        }
    }

    /// The room saves the sitting with its first round. This tells the records in memory.
    fn note_report(&mut self, id: Option<&str>, context: &mut Context) {
        if let Some(((class, _), id)) = self.hosting().and_then(|hosting| hosting.class.as_ref()).zip(id)
            && self.reported.as_deref() != Some(id)
        {
            context.records.add_sitting(class, id);
        }
        self.reported = id.map(String::from);
    }

    pub(super) fn show_other_address(&mut self) {
        if let Some(Room::Hosted(Hosting { invitations, .. })) = &mut self.room
            && !invitations.is_empty()
        {
            invitations.rotate_left(1);
        }
    }

    /// The token is the same each time, so that the other games need it only once.
    pub(super) fn switch_sync(&mut self, context: &mut Context) {
        let Some(Room::Hosted(hosting)) = &mut self.room else { return };
        if hosting.sync_token.take().is_none() {
            // The game's own seed can be repeated, so it must not make a secret.
            let mut rng = ChaCha8Rng::seed_from_u64(context.new_id().as_u64_pair().1);
            let token = context.records.setting(HOST_TOKEN).map_or_else(|| new_sync_token(&mut rng), String::from);
            context.records.remember(HOST_TOKEN, &token);
            hosting.sync_token = Some(token);
        }
        context.tell(Task::AllowSync(hosting.sync_token.clone()));
    }

    pub(super) fn fill_screen(&mut self, fills: bool, context: &mut Context) {
        if let Some(Room::Hosted(hosting)) = &mut self.room
            && hosting.fills_screen != fills
        {
            hosting.fills_screen = fills;
            context.tell(Task::FillScreen(fills));
        }
    }
}
