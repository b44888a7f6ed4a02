//! What the screens share, and their way to ask for anything.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::requests::{Purpose, Requests};
use super::saving::Unsaved;
use super::screens::tablets::Lines;
use super::{Device, Effect, Options, Page, Route, Task};
use crate::play::Note;
use crate::records::{Moment, Records};

pub struct Context {
    /// Whatever is changed here is saved.
    pub records: Records,
    /// Of the latest action.
    pub now: Moment,
    pub options: Options,
    /// The page that is acting, or else the one that is shown.
    pub(super) page: Page,
    pub(super) requests: Requests,
    pub(super) unsaved: Unsaved,
    pub(super) notices: Vec<Note>,
    /// Where the screen has asked to go.
    pub(super) next_move: Option<Move>,
    pub(super) is_door_open: bool,
    /// Set aside for the next deal that is asked for.
    pub(super) deal_seed: Option<u64>,
    pub(super) tablets: Lines,
    seeds: ChaCha8Rng,
    ids: ChaCha8Rng,
}

pub(super) enum Move {
    Open(Route),
    Visit(Route),
    Aside(Route),
    Back,
    /// From the adults' door to the page that was asked for.
    ThroughDoor,
}

impl Context {
    pub(super) fn new(mut options: Options, now: Moment) -> Context {
        options.has_network &= options.device == Device::Window;
        let mut ids = ChaCha8Rng::from_seed(options.entropy);
        let mut records = Records::new(ids.random());
        if let Device::Paired(player) = &options.device {
            records.keep_to(player.clone());
        }
        Context {
            records,
            now,
            page: Page::Home,
            requests: Requests::default(),
            unsaved: Unsaved::default(),
            notices: Vec::new(),
            next_move: None,
            is_door_open: false,
            deal_seed: None,
            tablets: Lines::default(),
            seeds: ChaCha8Rng::seed_from_u64(options.seed),
            ids,
            options,
        }
    }

    /// Leaves for a page from which Back leads home.
    pub fn open(&mut self, route: impl Into<Route>) {
        self.next_move = Some(Move::Open(route.into()));
    }

    /// Leaves for a page from which Back opens this one again.
    pub fn visit(&mut self, route: impl Into<Route>) {
        self.next_move = Some(Move::Visit(route.into()));
    }

    /// Shows another page while this one goes on behind it. The adults' door neither asks nor opens for this.
    pub fn look_aside_at(&mut self, route: impl Into<Route>) {
        self.next_move = Some(Move::Aside(route.into()));
    }

    /// To the page that led here, or else home.
    pub fn go_back(&mut self) {
        self.next_move = Some(Move::Back);
    }

    pub(super) fn pass_door(&mut self) {
        self.next_move = Some(Move::ThroughDoor);
    }

    /// The screen hears the reply, unless it has asked for this purpose again, cancelled, or been forgotten.
    pub fn ask(&mut self, purpose: Purpose, task: Task) {
        self.save_changes();
        if self.options.device.can_do(&task) {
            self.requests.replace(self.page, purpose, task);
        }
    }

    pub fn cancel(&mut self, purpose: Purpose) {
        self.requests.cancel(self.page, purpose);
    }

    pub fn is_waiting(&self, purpose: Purpose) -> bool {
        self.requests.is_waiting(self.page, purpose)
    }

    /// For a task that has no reply.
    pub fn tell(&mut self, task: Task) {
        if self.options.device.can_do(&task) {
            self.requests.tell(task);
        }
    }

    /// A banner above every screen, until it is dismissed.
    pub fn notify(&mut self, note: Note) {
        if !self.notices.contains(&note) {
            self.notices.push(note);
        }
    }

    pub(super) fn dismiss(&mut self, place: usize) {
        if place < self.notices.len() {
            self.notices.remove(place);
        }
    }

    /// The game's own seed repeats these.
    pub fn seed(&mut self) -> u64 {
        self.seeds.next_u64()
    }

    /// Unique across machines.
    pub fn new_id(&mut self) -> uuid::Uuid {
        uuid::Builder::from_random_bytes(self.ids.random()).into_uuid()
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        self.save_changes();
        self.requests.take_effects()
    }
}
