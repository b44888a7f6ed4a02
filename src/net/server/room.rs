//! One room: a match, its members and its clock.
//!
//! Every change happens under one lock, so of two answers exactly one is first. No guest is waited for under it:
//! a change replaces the room's snapshot, and each connection sends the latest one when it can.

use std::collections::HashMap;
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};
use uuid::Uuid;

use super::{Limits, lock};
use crate::game::{Dealer, Name};
use crate::math::Cards;
use crate::net::protocol::{Judged, Refusal, Reply, to_json};
use crate::play::versus::{self, Action, Finished, Match, MatchError, Phase, Request, RoomState, Rules, Seat, Told};
use crate::play::{self, Effect, Order, Play};
use crate::store::Library;
use crate::store::player::Record;

const RETRY_SAVING_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Room {
    pub code: String,
    library: Arc<Library>,
    limits: Limits,
    opened: Instant,
    state: Mutex<State>,
    snapshot: watch::Sender<Utf8Bytes>,
    /// Lasts through rematches, so that they bring new hands.
    dealer: Mutex<Option<Dealer>>,
}

struct State {
    game: Match,
    /// By token.
    members: HashMap<String, Member>,
    host_away_since: Option<Duration>,
    rounds_logged: usize,
    finished: Option<Finished>,
    unsaved: Vec<Record>,
    closed: bool,
}

struct Member {
    seat: Option<Seat>,
    host: bool,
    /// Ends the member's connection, with the reason.
    hang_up: Option<oneshot::Sender<Refusal>>,
}

/// One connection's stay in a room. Dropping it marks the member as away.
pub(super) struct Visit {
    pub room: Arc<Room>,
    pub token: String,
    pub seat: Option<Seat>,
    pub host: bool,
    pub snapshots: watch::Receiver<Utf8Bytes>,
    pub hung_up: oneshot::Receiver<Refusal>,
}

impl Member {
    fn dismiss(&mut self, reason: Refusal) {
        self.hang_up.take().and_then(|hang_up| hang_up.send(reason).ok());
    }
}

impl State {
    fn enrol(&mut self, name: Option<Name>, host: bool) -> Result<String, Refusal> {
        let seat = name.map(|name| self.game.join(name)).transpose()?;
        let token = Uuid::new_v4().simple().to_string();
        self.members.insert(token.clone(), Member { seat, host, hang_up: None });
        Ok(token)
    }

    fn close(&mut self) {
        self.closed = true;
        self.members.drain().for_each(|(_, mut member)| member.dismiss(Refusal::HostLeft));
    }
}

impl Room {
    pub fn open(
        code: String,
        library: Arc<Library>,
        limits: Limits,
        rules: Rules,
        host: Option<Name>,
    ) -> Result<(Arc<Room>, String), Refusal> {
        let mut state = State {
            game: Match::new(rules, rand::random())?,
            members: HashMap::new(),
            host_away_since: Some(Duration::ZERO),
            rounds_logged: 0,
            finished: None,
            unsaved: Vec::new(),
            closed: false,
        };
        let token = state.enrol(host, true)?;
        log::info!("Room {code} opened");
        let (opened, state, snapshot) = (Instant::now(), Mutex::new(state), watch::Sender::default());
        Ok((Arc::new(Room { code, library, limits, opened, state, snapshot, dealer: Mutex::default() }), token))
    }

    /// Runs `work` under the lock, and tells everyone how things stand after it.
    fn change<T>(&self, work: impl FnOnce(&mut State, Duration) -> T) -> T {
        let mut state = lock(&self.state);
        let value = work(&mut state, self.opened.elapsed());
        self.publish(&mut state);
        value
    }

    fn publish(&self, state: &mut State) {
        let State { game, members, .. } = state;
        members.retain(|_, member| {
            let seated = member.seat.is_none_or(|seat| game.player(seat).is_some());
            if !seated {
                member.dismiss(Refusal::Removed);
            }
            seated
        });
        let view = game.view(self.opened.elapsed());
        let over = view.is_over();
        let just_over = over && state.finished.is_none();
        state.finished = state.finished.take().filter(|_| over);
        if just_over {
            state.finished =
                Some(Finished { id: Uuid::new_v4().to_string(), at_ms: chrono::Utc::now().timestamp_millis() });
        }
        let room = RoomState { view, host_present: state.host_away_since.is_none(), finished: state.finished.clone() };
        if just_over {
            let people = room.view.players.iter().filter(|player| !player.computer);
            state.unsaved.extend(people.filter_map(|player| room.result_of(player.seat)).map(Record::from));
        }
        self.snapshot.send_replace(to_json(&Reply::State(room)).into());

        for (played, number) in state.game.played().iter().zip(1..).skip(state.rounds_logged) {
            log::info!("Room {} round {number}: mode=versus {played}", self.code);
        }
        state.rounds_logged = state.game.played().len();
    }

    pub fn admit(self: &Arc<Self>, name: Name) -> Result<Visit, Refusal> {
        let token = match &mut *lock(&self.state) {
            state if state.closed => return Err(Refusal::NoSuchRoom),
            state if state.members.len() > self.limits.guests => return Err(Refusal::RoomFull),
            state => state.enrol(Some(name), false)?,
        };
        self.resume(&token).ok_or(Refusal::NoSuchRoom)
    }

    /// Connects the member who has this token, in place of any earlier connection.
    pub fn resume(self: &Arc<Self>, token: &str) -> Option<Visit> {
        let mut state = lock(&self.state);
        let member = state.members.get_mut(token)?;
        member.dismiss(Refusal::Replaced);
        let (hang_up, hung_up) = oneshot::channel();
        member.hang_up = Some(hang_up);
        let Member { seat, host, .. } = *member;
        seat.inspect(|&seat| state.game.set_present(seat, true));
        state.host_away_since.take_if(|_| host);
        let snapshots = self.snapshot.subscribe();
        self.publish(&mut state);
        Some(Visit { room: self.clone(), token: token.into(), seat, host, snapshots, hung_up })
    }

    pub fn is_racing_for(&self, cards: Cards) -> bool {
        lock(&self.state).game.racing_for().map(Cards::sorted) == Some(cards.sorted())
    }

    pub fn close(&self) {
        self.change(|state, _| state.close());
    }

    /// Returns once no connection and no clock is left.
    pub async fn emptied(&self) {
        self.snapshot.closed().await;
    }

    /// Moves the match on at each deadline and saves its results, until the room closes.
    pub async fn keep_time(&self) {
        let mut changes = self.snapshot.subscribe();
        loop {
            let (unsaved, closed, deadline) = {
                let mut state = lock(&self.state);
                let deadline =
                    state.game.deadline(self.opened.elapsed()).into_iter().chain(self.host_overdue_at(&state)).min();
                (mem::take(&mut state.unsaved), state.closed, deadline)
            };
            let retry = self.save(unsaved).await.then(|| self.opened.elapsed() + RETRY_SAVING_AFTER);
            if closed {
                return log::info!("Room {} closed", self.code);
            }
            let Some(deadline) = deadline.into_iter().chain(retry).min() else {
                changes.changed().await.ok();
                continue;
            };
            if timeout_at(self.opened + deadline, changes.changed()).await.is_err() {
                self.change(|state, now| {
                    state.game.act(play::Action::Tick, now);
                    if self.host_overdue_at(state).is_some_and(|overdue| overdue <= now) {
                        state.close();
                    }
                });
            }
        }
    }

    /// Says whether the results are still unsaved. The store has logged why.
    async fn save(&self, records: Vec<Record>) -> bool {
        if records.is_empty() {
            return false;
        }
        let library = self.library.clone();
        let failed = spawn_blocking(move || library.player().keep_for_guests(&records).err().map(|_| records)).await;
        failed.ok().flatten().map(|records| lock(&self.state).unsaved.extend(records)).is_some()
    }

    fn host_overdue_at(&self, state: &State) -> Option<Duration> {
        state.host_away_since.map(|since| since + self.limits.host_absence)
    }

    /// An answer that changes nothing is no news to the others.
    fn act(&self, action: play::Action<Request>) -> Vec<Effect> {
        let is_answer = matches!(action, play::Action::Input(Request { action: Action::Answer { .. }, .. }));
        let mut state = lock(&self.state);
        let step = state.game.step();
        let effects = state.game.act(action, self.opened.elapsed());
        if !is_answer || state.game.step() != step {
            self.publish(&mut state);
        }
        effects
    }

    async fn fill(self: &Arc<Self>, order: Order) -> Result<play::Reply, MatchError> {
        let room = self.clone();
        let fill = move || {
            let dealt = order.fill(&*room.library, &mut lock(&room.dealer), rand::random());
            play::Reply::Dealt(order, dealt)
        };
        spawn_blocking(fill).await.map_err(|_| MatchError::NoHands)
    }
}

impl Visit {
    /// Only an answer has a reply of its own; any other action shows in the next snapshot.
    pub async fn act(&self, action: Action) -> Result<Option<Judged>, Refusal> {
        let from = versus::Member { seat: self.seat, host: self.host };
        let mut effects = self.room.act(play::Action::Input(Request { from, action }));
        while let Some(effect) = effects.pop() {
            match effect {
                Effect::Deal(order) => effects.extend(self.room.act(play::Action::Reply(self.room.fill(order).await?))),
                Effect::Tell(Told::Refused(error)) => return Err(error.into()),
                Effect::Tell(Told::Verdict { step, answer, verdict }) => {
                    let (value, reason, why) =
                        (verdict.value().map(|it| it.to_string()), verdict.reason(), verdict.why());
                    return Ok(Some(Judged { step, answer, verdict: verdict.name().into(), reason, why, value }));
                }
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn leave(&self) {
        match self.seat {
            // The last standings stay as they are, with the guest shown as away.
            Some(seat) if !self.host => drop(self.room.change(|state, _| state.game.remove(seat))),
            _ => self.room.close(),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.hung_up.close();
        self.room.change(|state, now| {
            // An open line belongs to a newer connection of the same member.
            let member = state.members.get(&self.token);
            if !member.and_then(|member| member.hang_up.as_ref()).is_some_and(oneshot::Sender::is_closed) {
                return;
            }
            if self.host {
                state.host_away_since = Some(now);
            }
            match self.seat {
                // In the lobby there is no score to keep, and the name is free again.
                Some(seat) if !self.host && state.game.phase() == Phase::Lobby => drop(state.game.remove(seat)),
                Some(seat) => state.game.set_present(seat, false),
                None => {}
            }
        });
    }
}
