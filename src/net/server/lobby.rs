//! The open rooms, and who gets into which.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rand::RngExt;
use tokio::time::{Instant, timeout_at};

use super::limits::Guesses;
use super::names::fit_for_a_seat;
use super::room::{Entry, NameList, Room};
use super::{Limits, lock};
use crate::math::narrow;
use crate::net::protocol::Refusal;
use crate::play::versus::MatchRules;
use crate::records::Name;
use crate::store::Library;

/// Long enough to outwait a locked `player.db`.
const LAST_SAVE: Duration = Duration::from_secs(20);

pub(super) struct Lobby {
    library: Arc<Library>,
    limits: Limits,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    guesses: Mutex<Guesses>,
}

impl Lobby {
    pub fn new(library: Arc<Library>, limits: Limits) -> Lobby {
        Lobby { library, limits, rooms: Mutex::default(), guesses: Mutex::new(Guesses::new(limits.guesses)) }
    }

    /// Gives the new room and its host's token.
    pub fn open(self: &Arc<Self>, rules: MatchRules, host: Option<Name>) -> Result<(Arc<Room>, String), Refusal> {
        let mut rooms = lock(&self.rooms);
        if rooms.len() >= self.limits.rooms {
            return Err(Refusal::TooManyRooms);
        }
        let code = loop {
            let code = rand::rng().random_range(100_000..1_000_000).to_string();
            if !rooms.contains_key(&code) {
                break code;
            }
        };
        let (room, token) = Room::open(code.clone(), self.library.clone(), self.limits, rules, host)?;
        rooms.insert(code, room.clone());
        let (lobby, running) = (self.clone(), room.clone());
        tokio::spawn(async move {
            running.keep().await;
            lock(&lobby.rooms).remove(&running.code);
        });
        Ok((room, token))
    }

    /// A token that the room knows gets in even from an address that has guessed too often.
    pub fn join(
        &self,
        from: IpAddr,
        code: &str,
        name: Option<Name>,
        token: Option<&str>,
        may_move: bool,
    ) -> Result<Entry, Refusal> {
        let room = self.room(code);
        if let Some(visit) = room.as_ref().zip(token).and_then(|(room, token)| room.resume(token)) {
            return Ok(Entry::Seated(visit));
        }
        self.judge_guess(from, room)?.enter(fit_for_a_seat(&name.ok_or(Refusal::BadName)?)?, token, may_move)
    }

    pub fn name_list(&self, from: IpAddr, code: &str) -> Result<NameList, Refusal> {
        Ok(self.judge_guess(from, self.room(code))?.name_list())
    }

    fn room(&self, code: &str) -> Option<Arc<Room>> {
        let code: String = code.chars().map(narrow).filter(|c| c.is_alphanumeric()).collect();
        lock(&self.rooms).get(&code).cloned()
    }

    /// `room` is the one that the caller's code has found, if any.
    fn judge_guess(&self, from: IpAddr, room: Option<Arc<Room>>) -> Result<Arc<Room>, Refusal> {
        let mut guesses = lock(&self.guesses);
        if guesses.are_spent(from) {
            return Err(Refusal::TooManyGuesses);
        }
        let Some(room) = room else {
            guesses.count_wrong(from);
            return Err(Refusal::NoSuchRoom);
        };
        Ok(room)
    }

    /// The room with this code, if the token is its host's.
    pub fn hosted_with(&self, code: &str, token: &str) -> Option<Arc<Room>> {
        lock(&self.rooms).get(code).filter(|room| room.is_hosted_with(token)).cloned()
    }

    pub fn is_played_from(&self, address: IpAddr) -> bool {
        lock(&self.rooms).values().any(|room| room.is_played_from(address))
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.rooms).is_empty()
    }

    /// Closes every room at once. The future waits until their results are saved, and then so long for their guests to
    /// be told.
    pub fn close(&self, farewell: Duration) -> impl Future<Output = ()> + use<> {
        let rooms = Vec::from_iter(lock(&self.rooms).drain().map(|(_, room)| room));
        for room in &rooms {
            room.close();
        }
        Lobby::see_off(rooms, farewell)
    }

    async fn see_off(rooms: Vec<Arc<Room>>, farewell: Duration) {
        let deadline = Instant::now() + LAST_SAVE;
        for room in &rooms {
            timeout_at(deadline, room.put_away()).await.ok();
        }
        let deadline = Instant::now() + farewell;
        for room in rooms {
            timeout_at(deadline, room.emptied()).await.ok();
        }
    }
}
