//! A server on loopback, and the game's own client as someone in its room.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use math24::net::Address;
use math24::net::client::{Client, ClientError, Event};
use math24::net::protocol::{Welcome, Wish};
use math24::net::server::{Config, Limits, Server};
use math24::{Library, Target, Want};
use math24_core::play::versus::{Action, MatchRules, Phase, RoomState};
use tempfile::TempDir;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Rig {
    pub server: Server,
    pub library: Arc<Library>,
    _folder: TempDir,
}

impl Rig {
    pub fn start() -> Rig {
        Rig::with(Limits::default())
    }

    pub fn with(limits: Limits) -> Rig {
        let folder = crate::folder::with_database();
        let library = Arc::new(Library::in_folder(folder.path()));
        let config = Config { bind: ([127, 0, 0, 1], 0).into(), anyone_opens_rooms: true, limits };
        Rig { server: Server::start(library.clone(), config).unwrap(), library, _folder: folder }
    }

    /// Opens a room whose host only presents. No round of it runs out of time by itself.
    pub fn open(&self, rounds: u32) -> Guest {
        let rules = MatchRules { rounds, seconds: 600, ..MatchRules::default() };
        Guest::enter(self.server.local_address(), None, Wish::Open { rules }).unwrap()
    }
}

#[derive(Debug)]
pub struct Guest {
    pub client: Client,
    pub welcome: Welcome,
    events: mpsc::Receiver<Event>,
}

impl Guest {
    pub fn enter(address: Address, name: Option<&str>, wish: Wish) -> Result<Guest, ClientError> {
        let (sender, events) = mpsc::channel();
        let name = name.map(|name| name.parse().unwrap());
        let client = Client::connect(address, name.as_ref(), wish, move |event| drop(sender.send(event)));
        match events.recv_timeout(PATIENCE).unwrap() {
            Event::Joined(welcome) => Ok(Guest { client, welcome, events }),
            Event::Ended(error) => Err(error),
            other => panic!("{other:?} came before the welcome"),
        }
    }

    pub fn join(address: Address, room: &str, name: &str) -> Result<Guest, ClientError> {
        Guest::enter(address, Some(name), Wish::Join { room: room.into(), token: None })
    }

    /// Passes over events until `pick` takes one.
    pub fn until<T>(&self, mut pick: impl FnMut(Event) -> Option<T>) -> T {
        std::iter::repeat_with(|| self.events.recv_timeout(PATIENCE).unwrap()).find_map(&mut pick).unwrap()
    }

    pub fn state(&self, wanted: impl Fn(&RoomState) -> bool) -> RoomState {
        self.until(|event| match event {
            Event::State(state) if wanted(&state) => Some(*state),
            _ => None,
        })
    }

    pub fn phase(&self, phase: Phase) -> RoomState {
        self.state(|state| state.view.phase == phase)
    }

    pub fn end(&self) -> ClientError {
        self.until(|event| if let Event::Ended(error) = event { Some(error) } else { None })
    }

    /// As the host: starts a match, and cuts its countdown short.
    pub fn start(&self) {
        self.client.act(Action::Start);
        self.skip(Phase::Countdown);
    }

    /// As the host: waits for a phase, and ends it.
    pub fn skip(&self, phase: Phase) -> RoomState {
        let state = self.phase(phase);
        self.client.act(Action::Next { step: state.view.step });
        state
    }

    /// Waits for the next race, and answers it correctly.
    pub fn win(&self) {
        let race = self.phase(Phase::Race);
        self.client.act(Action::Answer { step: race.view.step, text: solution(&race) });
    }
}

pub fn solution(race: &RoomState) -> String {
    math24::solve(race.view.table.unwrap().cards.into(), Target::CLASSIC, Want::One).solutions[0].to_string()
}
