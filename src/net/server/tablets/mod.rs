//! Paired tablets: their codes, and a game on this computer for each.

mod clock;
mod line;
mod session;

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};

use serde::Serialize;
use sha2::{Digest, Sha256};
use tokio::sync::watch;

pub(super) use line::upgrade;

use super::limits::Guesses;
use super::{Limits, lock};
use crate::app::screens::tablets::NewCode;
use crate::app::{ToPage, new_sync_token};
use crate::i18n::Language;
use crate::net::Invitation;
use crate::net::invitation::{qr_code, reachable_at};
use crate::records::Pairing;
use crate::store::Library;
use session::{Event, Session};

/// What a window on the same records wants to know. It arrives on the thread of a tablet's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabletNews {
    CameOrLeft,
    Saved,
}

/// What a page is sent.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Told {
    /// The program's version. A page of another loads itself again.
    Welcome(&'static str),
    News(Box<ToPage>),
    Beat,
    Closed(Reason),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reason {
    /// The code is wrong, or its pairing was ended.
    NotPaired,
    /// Another tab or device has taken the game over.
    Elsewhere,
    TooManyGuesses,
    Failed,
}

type Watcher = Arc<dyn Fn(TabletNews) + Send + Sync>;

pub(super) struct Tablets {
    library: Arc<Library>,
    guesses: Mutex<Guesses>,
    /// By the ID of the pairing. `None` once the server is stopping.
    games: Mutex<Option<HashMap<String, Running>>>,
    connected: Mutex<Vec<String>>,
    watcher: Mutex<Option<Watcher>>,
    /// Each line that was let in holds a receiver, so that a stopping server can wait for its last words.
    pub lines: watch::Sender<()>,
}

struct Running {
    inbox: mpsc::Sender<Event>,
    thread: JoinHandle<()>,
}

/// The code is long enough that a plain hash hides it.
fn id_of(code: &str) -> String {
    Sha256::digest(code.trim().to_ascii_lowercase()).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The code is in the fragment, which a browser sends with no request.
pub(super) fn new_code(bound: SocketAddr) -> NewCode {
    let code = [(); 2].map(|()| new_sync_token(&mut rand::rng())).join("-");
    let links = reachable_at(bound).into_iter().map(|address| format!("http://{address}/play#pair={code}"));
    let invitations = links.map(|link| Invitation { qr: qr_code(&link), address: link }).collect();
    NewCode { id: id_of(&code), port: bound.port(), invitations }
}

impl Tablets {
    pub fn new(library: Arc<Library>, limits: Limits) -> Tablets {
        Tablets {
            library,
            guesses: Mutex::new(Guesses::new(limits.guesses)),
            games: Mutex::new(Some(HashMap::new())),
            connected: Mutex::default(),
            watcher: Mutex::default(),
            lines: watch::Sender::new(()),
        }
    }

    /// It reads the records, so it may wait on the disk.
    fn pairing_of(&self, code: &str, from: IpAddr) -> Result<Pairing, Reason> {
        // Held throughout, so that guesses made side by side are counted too.
        let mut guesses = lock(&self.guesses);
        if guesses.are_spent(from) {
            return Err(Reason::TooManyGuesses);
        }
        let records = self.library.player_db().records().map_err(|error| {
            log::error!("A tablet could not be let in: {error}");
            Reason::Failed
        })?;
        let id = id_of(code);
        records.pairings().iter().find(|pairing| pairing.id == id).cloned().ok_or_else(|| {
            guesses.count_wrong(from);
            log::warn!("Refused a tablet at {from}: it is not paired");
            Reason::NotPaired
        })
    }

    /// The way to this pairing's game, which is started if need be.
    fn game_of(self: &Arc<Self>, pairing: Pairing, language: Language) -> Option<mpsc::Sender<Event>> {
        let mut games = lock(&self.games);
        let games = games.as_mut()?;
        games.retain(|_, game| !game.thread.is_finished());
        let game = games.entry(pairing.id.clone()).or_insert_with(|| {
            let (inbox, events) = mpsc::channel();
            let (tablets, replies) = (self.clone(), inbox.clone());
            let thread = thread::spawn(move || Session::run(tablets, pairing, language, replies, &events));
            Running { inbox, thread }
        });
        Some(game.inbox.clone())
    }

    pub fn connected(&self) -> Vec<String> {
        lock(&self.connected).clone()
    }

    fn set_connected(&self, id: &str, is_connected: bool) {
        let mut connected = lock(&self.connected);
        connected.retain(|other| other != id);
        connected.extend(is_connected.then(|| id.to_owned()));
        drop(connected);
        self.announce(TabletNews::CameOrLeft);
    }

    pub fn watch(&self, watcher: Watcher) {
        *lock(&self.watcher) = Some(watcher);
    }

    fn announce(&self, news: TabletNews) {
        let watcher = lock(&self.watcher).clone();
        watcher.into_iter().for_each(|watcher| watcher(news));
    }

    pub fn reload(&self) {
        for game in lock(&self.games).iter().flat_map(HashMap::values) {
            game.inbox.send(Event::Reload).ok();
        }
    }

    /// Waits until every game has saved.
    pub fn stop(&self) {
        self.reload();
        let games = lock(&self.games).take();
        for game in games.into_iter().flat_map(HashMap::into_values) {
            game.inbox.send(Event::Stop).ok();
            game.thread.join().ok();
        }
    }
}
