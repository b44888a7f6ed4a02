//! A pupil's move to another device, which needs the teacher's consent.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::oneshot;
use uuid::Uuid;

use super::{Room, Visit, lock};
use crate::net::protocol::{Denial, Refusal};
use crate::play::versus::{MatchError, MoveRequest};
use crate::records::Name;

#[derive(Default)]
pub(super) struct Moves {
    /// The oldest first, and at most one for a name.
    waiting: Vec<(MoveRequest, oneshot::Sender<bool>)>,
    asked: u32,
    /// Of the devices that were moved from, which may have been asleep at the time.
    old_tokens: HashSet<String>,
}

impl Moves {
    pub fn requests(&self) -> Vec<MoveRequest> {
        self.waiting.iter().map(|(request, _)| request.clone()).collect()
    }
}

pub(in crate::net::server) enum Entry {
    Seated(Visit),
    Asking(Asking),
}

/// Dropping it withdraws the request.
pub(in crate::net::server) struct Asking {
    room: Arc<Room>,
    request: MoveRequest,
    answer: oneshot::Receiver<bool>,
}

impl Room {
    /// Seats a guest. In a class, one who `may_move` asks for a seat that is taken.
    pub fn enter(self: &Arc<Self>, typed: Name, token: Option<&str>, may_move: bool) -> Result<Entry, Refusal> {
        let name = self.seat_name(typed);
        match self.admit(name.clone(), token) {
            Err(Refusal::Match(MatchError::NameTaken)) if may_move && self.roll.get().is_some() => {
                self.ask_to_move(name).map(Entry::Asking)
            }
            Err(Refusal::Match(MatchError::NameTaken)) if token.is_some_and(|token| self.has_moved_from(token)) => {
                Err(Refusal::Replaced)
            }
            admitted => admitted.map(Entry::Seated),
        }
    }

    fn has_moved_from(&self, token: &str) -> bool {
        lock(&self.state).moves.old_tokens.contains(token)
    }

    fn ask_to_move(self: &Arc<Self>, name: Name) -> Result<Asking, Refusal> {
        let (reply, answer) = oneshot::channel();
        let mut state = lock(&self.state);
        if !state.seat_holders().any(|(_, seated)| *seated == name) {
            return Err(MatchError::NameTaken.into());
        }
        // The teacher could not tell two devices apart.
        if state.moves.waiting.iter().any(|(request, _)| request.name == name) {
            return Err(Refusal::MoveAsked);
        }
        state.moves.asked += 1;
        let request = MoveRequest { id: state.moves.asked, name };
        state.moves.waiting.push((request.clone(), reply));
        self.hosts_progress.send_replace(());
        Ok(Asking { room: self.clone(), request, answer })
    }

    /// Takes the request off the host's screen.
    fn take_request(&self, id: u32) -> Option<oneshot::Sender<bool>> {
        let mut state = lock(&self.state);
        let place = state.moves.waiting.iter().position(|(request, _)| request.id == id)?;
        self.hosts_progress.send_replace(());
        Some(state.moves.waiting.remove(place).1)
    }

    /// The seat gets a new token, so that the old device can't take it back unasked.
    fn hand_over(self: &Arc<Self>, name: &Name) -> Result<Visit, Refusal> {
        let (mut state, token) = (lock(&self.state), Uuid::new_v4().simple().to_string());
        let old = state.seat_holders().find(|(_, seated)| *seated == name).map(|(old, _)| old.clone());
        if let Some((old, pass)) = old.and_then(|old| state.members.remove_entry(&old)) {
            state.members.insert(token.clone(), pass);
            state.moves.old_tokens.insert(old);
        }
        drop(state);
        // The seat may have been given up meanwhile.
        self.resume(&token).map_or_else(|| self.admit(name.clone(), None), Ok)
    }
}

impl Asking {
    /// Nothing is lost if this is cancelled.
    pub async fn outcome(&mut self) -> Result<Visit, Refusal> {
        tokio::select! {
            answer = &mut self.answer => match answer {
                Ok(true) => self.room.hand_over(&self.request.name),
                _ => Err(Refusal::MoveRefused),
            },
            () = self.room.put_away() => Err(Refusal::HostLeft),
        }
    }
}

impl Drop for Asking {
    fn drop(&mut self) {
        self.room.take_request(self.request.id);
    }
}

impl Visit {
    /// A request that was withdrawn needs no answer.
    pub fn consent(&self, id: u32, allow: bool) -> Result<(), Denial> {
        self.as_host()?;
        if let Some(reply) = self.room.take_request(id) {
            reply.send(allow).ok();
        }
        Ok(())
    }
}
