//! One room: a match and its members.
//!
//! Every change happens under one lock, so of two answers exactly one is first. No guest is waited for under it:
//! a change only says that there is news, and each connection fetches its member's latest state when it can.

mod board;
mod keeper;
mod list;
mod moving;
mod roll;
mod saving;
mod visit;

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use tokio::sync::{oneshot, watch};
use tokio::time::Instant;
use uuid::Uuid;

pub(super) use moving::{Asking, Entry};
pub(super) use roll::NameList;
pub(super) use visit::Visit;

use super::{Limits, lock};
use crate::net::protocol::{Refusal, Tap};
use crate::play::versus::{
    Action, Finished, Match, MatchError, MatchRules, MatchView, Member, Phase, Response, RoomState, Seat, Standing,
};
use crate::puzzle::Dealer;
use crate::records::Name;
use crate::store::Library;
use board::{Board, BoardView};
use saving::{MatchKey, Unsaved};

/// Past so many members, the arrivals are gathered like the answers.
const CROWD: usize = 12;

pub(super) struct Room {
    pub code: String,
    library: Arc<Library>,
    limits: Limits,
    opened: Instant,
    state: Mutex<State>,
    /// What everyone is told at once.
    changes: watch::Sender<()>,
    /// A right answer or an arrival in a crowd, which the others may hear of later.
    progress: watch::Sender<()>,
    /// All that and more: what concerns the host alone, such as a guest who drops out of a crowd.
    hosts_progress: watch::Sender<()>,
    /// Wakes the room's keeper.
    chores: watch::Sender<()>,
    /// The latest revision of the unsaved rounds that has had its try.
    revision_tried: watch::Sender<u64>,
    is_put_away: watch::Sender<bool>,
    /// Lasts through rematches, so that they bring new hands.
    dealer: Mutex<Option<Dealer>>,
    /// In a room for a class.
    roll: OnceLock<Arc<roll::Roll>>,
}

struct State {
    game: Match,
    /// The host's own hands, as she wrote them.
    list: String,
    moves: moving::Moves,
    /// By token.
    members: HashMap<String, Pass>,
    /// Whom the host has removed, by token.
    barred: HashMap<String, Standing>,
    /// Where guests of this match have played from and gone. They may come back to their points.
    former_addresses: HashSet<IpAddr>,
    host_away_since: Option<Duration>,
    /// The seat of the game that runs this server, which records its own result.
    own_seat: Option<Seat>,
    latest: Option<MatchKey>,
    /// The matches that have a round to report, the oldest first.
    reported: Vec<String>,
    rounds_logged: usize,
    finished: Option<Finished>,
    /// Once someone has asked for them.
    standings: Option<Arc<[Standing]>>,
    unsaved: Unsaved,
    closed: bool,
}

struct Pass {
    member: Member,
    /// Ends the member's connection, with the reason.
    hang_up: Option<oneshot::Sender<Refusal>>,
    board: Board,
    /// The seat was given up, and only stays in the last standings.
    has_left: bool,
    /// That of the latest connection.
    address: Option<IpAddr>,
}

impl Pass {
    fn dismiss(&mut self, reason: Refusal) {
        self.hang_up.take().and_then(|hang_up| hang_up.send(reason).ok());
    }
}

impl State {
    fn enrol(&mut self, name: Option<Name>, host: bool, now: Duration) -> Result<String, Refusal> {
        let seat = name.map(|name| self.take_over(&name).map_or_else(|| self.game.join(name, now), Ok)).transpose()?;
        let token = Uuid::new_v4().simple().to_string();
        let pass = Pass {
            member: Member { seat, host },
            hang_up: None,
            board: Board::default(),
            has_left: false,
            address: None,
        };
        self.members.insert(token.clone(), pass);
        Ok(token)
    }

    /// Whoever comes with the name of a guest who has left gets that place in the standings.
    fn take_over(&mut self, name: &Name) -> Option<Seat> {
        let has_name = |seat| self.game.player(seat).is_some_and(|player| player.name.is_like(name));
        let (token, _) =
            self.members.iter().find(|(_, pass)| pass.has_left && pass.member.seat.is_some_and(has_name))?;
        self.members.remove(&token.clone())?.member.seat
    }

    /// What was played is kept, as if the host had finished the match.
    fn close(&mut self, now: Duration) {
        let from = Member { seat: None, host: true };
        if !self.game.played().is_empty() || self.game.has_solvers() {
            self.game.act(from, Action::Finish, now).ok();
        }
        self.closed = true;
    }

    /// With their token.
    fn guest_at(&self, seat: Seat) -> Option<(String, Standing)> {
        let (token, _) = self.members.iter().find(|(_, pass)| pass.member.seat == Some(seat))?;
        Some((token.clone(), self.game.player(seat)?.clone()))
    }

    /// Someone who is no longer a member still gets a last state.
    fn board_of(&self, token: &str, view: &MatchView) -> BoardView {
        self.members.get(token).map_or(&Board::default(), |pass| &pass.board).view(view)
    }

    fn around(&self, view: MatchView, member: Member) -> RoomState {
        RoomState {
            view,
            // A host who has closed the room is not to be waited for.
            host_present: self.closed || self.host_away_since.is_none(),
            finished: self.finished.clone(),
            match_id: self.latest.as_ref().map(|latest| latest.id.clone()),
            removed: self.barred.len(),
            unsaved: self.unsaved.warning.clone().filter(|_| member.host),
            moves: if member.host { self.moves.requests() } else { Vec::new() },
        }
    }

    /// Puts what there is to save in line for the keeper.
    fn take_stock(&mut self, now: Duration) {
        let number = self.game.matches_started();
        if number > self.latest.as_ref().map_or(0, |latest| latest.number) {
            let (id, started_ms) = (Uuid::new_v4().simple().to_string(), chrono::Utc::now().timestamp_millis());
            self.latest = Some(MatchKey { number, id, started_ms });
            self.former_addresses.clear();
        }
        let Some(latest) = self.latest.clone() else { return };
        for round in self.game.take_reports() {
            if self.reported.last() != Some(&latest.id) {
                self.reported.push(latest.id.clone());
            }
            self.unsaved.add(&latest, round);
        }
        if !self.game.is_over() {
            self.finished = None;
        } else if self.finished.is_none() {
            self.finished = Some(Finished { id: latest.id, at_ms: chrono::Utc::now().timestamp_millis() });
            let is_guest = |player: &Standing| !player.computer && Some(player.seat) != self.own_seat;
            for player in self.game.standings().into_iter().filter(is_guest) {
                let (seat, member) = (player.seat, Member { seat: Some(player.seat), host: false });
                let view = self.game.view_without_players(member, now).with_players(vec![player]);
                self.unsaved.records.extend(self.around(view, member).result_of(seat).map(saving::record));
            }
        }
    }
}

impl Room {
    pub fn open(
        code: String,
        library: Arc<Library>,
        limits: Limits,
        rules: MatchRules,
        host: Option<Name>,
    ) -> Result<(Arc<Room>, String), Refusal> {
        let mut state = State {
            game: Match::new(rules, rand::random())?,
            list: String::new(),
            moves: moving::Moves::default(),
            members: HashMap::new(),
            barred: HashMap::new(),
            former_addresses: HashSet::new(),
            host_away_since: Some(Duration::ZERO),
            own_seat: None,
            latest: None,
            reported: Vec::new(),
            rounds_logged: 0,
            finished: None,
            standings: None,
            unsaved: Unsaved::default(),
            closed: false,
        };
        let token = state.enrol(host, true, Duration::ZERO)?;
        log::info!("Room {code} opened");
        let room = Room {
            code,
            library,
            limits,
            opened: Instant::now(),
            state: Mutex::new(state),
            changes: watch::Sender::default(),
            progress: watch::Sender::default(),
            hosts_progress: watch::Sender::default(),
            chores: watch::Sender::default(),
            revision_tried: watch::Sender::default(),
            is_put_away: watch::Sender::default(),
            dealer: Mutex::default(),
            roll: OnceLock::new(),
        };
        Ok((Arc::new(room), token))
    }

    /// Runs `work` under the lock, and tells everyone how things stand after it.
    fn change<T>(&self, work: impl FnOnce(&mut State, Duration) -> T) -> T {
        let mut state = lock(&self.state);
        let value = work(&mut state, self.opened.elapsed());
        self.publish(&mut state);
        value
    }

    /// As [`Room::change`], for a member who goes. Of a guest in a crowd, only the host is told.
    fn see_out(&self, member: Member, work: impl FnOnce(&mut State, Duration)) {
        let mut state = lock(&self.state);
        let is_one_of_many = !member.host && state.members.len() > CROWD;
        work(&mut state, self.opened.elapsed());
        self.publish_on(&mut state, if is_one_of_many { &self.hosts_progress } else { &self.changes });
    }

    fn publish(&self, state: &mut State) {
        self.publish_on(state, &self.changes);
    }

    fn publish_on(&self, state: &mut State, news: &watch::Sender<()>) {
        let State { game, members, former_addresses, .. } = state;
        members.retain(|_, pass| {
            let seated = pass.member.seat.is_none_or(|seat| game.player(seat).is_some());
            if !seated {
                pass.dismiss(Refusal::Removed);
                former_addresses.extend(pass.address);
            }
            seated
        });
        for (played, number) in state.game.played().iter().zip(1..).skip(state.rounds_logged) {
            log::info!("Room {} round {number}: mode=versus {played}", self.code);
            state.unsaved.rounds_ended += 1;
        }
        state.rounds_logged = state.game.played().len();
        self.announce(state, news);
    }

    fn announce(&self, state: &mut State, news: &watch::Sender<()>) {
        state.standings = None;
        state.take_stock(self.opened.elapsed());
        self.hosts_progress.send_replace(());
        news.send_replace(());
        self.chores.send_replace(());
    }

    /// Whoever was removed stays out, under their name or with their token.
    pub fn admit(self: &Arc<Self>, name: Name, old_token: Option<&str>) -> Result<Visit, Refusal> {
        let is_caller = |(token, player): (&String, &Standing)| old_token == Some(token) || player.name.is_like(&name);
        let token = match &mut *lock(&self.state) {
            state if state.closed => return Err(Refusal::NoSuchRoom),
            state if state.barred.iter().any(is_caller) => return Err(Refusal::Removed),
            state if state.members.len() > self.limits.guests => return Err(Refusal::RoomFull),
            state => state.enrol(Some(name), false, self.opened.elapsed())?,
        };
        self.resume(&token).ok_or(Refusal::NoSuchRoom)
    }

    /// Connects the member who has this token, in place of any earlier connection.
    pub fn resume(self: &Arc<Self>, token: &str) -> Option<Visit> {
        let mut state = lock(&self.state);
        let pass = state.members.get_mut(token)?;
        pass.dismiss(Refusal::Replaced);
        let (hang_up, hung_up) = oneshot::channel();
        (pass.hang_up, pass.has_left) = (Some(hang_up), false);
        let member = pass.member;
        member.seat.inspect(|&seat| state.game.set_present(seat, true, self.opened.elapsed()));
        state.host_away_since.take_if(|_| member.host);
        let visit = Visit::new(self.clone(), token.into(), member, hung_up);
        let is_one_of_many = !member.host && state.members.len() > CROWD;
        self.announce(&mut state, if is_one_of_many { &self.progress } else { &self.changes });
        Some(visit)
    }

    /// Says that the member with this token is the game that runs the server.
    pub fn set_own_player(&self, token: &str) {
        let mut state = lock(&self.state);
        state.own_seat = state.members.get(token).and_then(|pass| pass.member.seat);
    }

    pub fn is_hosted_with(&self, token: &str) -> bool {
        lock(&self.state).members.get(token).is_some_and(|pass| pass.member.host)
    }

    pub fn reported_matches(&self) -> Vec<String> {
        lock(&self.state).reported.clone()
    }

    /// Whether a guest plays or has played from this address, between the countdown and the end of the last round.
    pub fn is_played_from(&self, address: IpAddr) -> bool {
        let state = lock(&self.state);
        !state.closed
            && state.game.phase() != Phase::Lobby
            && !state.game.is_over()
            && (state.former_addresses.contains(&address)
                || state.members.values().any(|pass| !pass.member.host && pass.address == Some(address)))
    }

    pub fn close(&self) {
        self.change(State::close);
    }

    /// Returns once no connection and no keeper is left.
    pub async fn emptied(&self) {
        self.changes.closed().await;
    }

    /// Tells nobody else, unless it finishes an answer, which is judged under the same lock.
    fn tap(&self, token: &str, from: Member, tap: Tap) -> Result<Option<Response>, MatchError> {
        let mut state = lock(&self.state);
        let view = state.game.view_without_players(from, self.opened.elapsed());
        let Some(text) = state.members.get_mut(token).and_then(|pass| pass.board.tap(tap, &view)) else {
            return Ok(None);
        };
        let response = self.act(&mut state, from, Action::Answer { step: tap.step, text })?;
        if let (Response::Verdict { way: Some(way), .. }, Some(pass)) = (&response, state.members.get_mut(token)) {
            pass.board.succeed(tap.step, *way);
        }
        Ok(Some(response))
    }

    fn act(&self, state: &mut State, from: Member, action: Action) -> Result<Response, MatchError> {
        if state.closed {
            // Nothing more would be saved.
            return Err(MatchError::TooLate);
        }
        let is_players = matches!(action, Action::Answer { .. } | Action::Skip { .. });
        let unwanted = if let Action::Remove { seat } = action { state.guest_at(seat) } else { None };
        let step = state.game.step();
        let response = state.game.act(from, action, self.opened.elapsed());
        let removed = unwanted.filter(|(_, player)| state.game.player(player.seat).is_none());
        state.barred.extend(removed);
        match response {
            _ if !is_players || state.game.step() != step => self.publish(state),
            Err(_) => {}
            // A wrong answer is news to the report alone.
            Ok(Response::Verdict { way: None, .. }) => {
                state.take_stock(self.opened.elapsed());
                self.chores.send_replace(());
            }
            Ok(_) => self.announce(state, &self.progress),
        }
        response
    }
}
