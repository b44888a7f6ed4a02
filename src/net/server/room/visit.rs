//! One connection's stay in a room.

use std::net::IpAddr;
use std::ops::Not;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use tokio::sync::{oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until};

use super::board::BoardView;
use super::{Room, lock};
use crate::net::protocol::{Denial, Judged, Refusal, Tap, to_json};
use crate::net::server::briefing::Briefing;
use crate::play::DealRequest;
use crate::play::versus::{Action, MatchError, Member, Phase, Response, RoomState, Standing};

/// How long the others' answers are gathered before a member hears of them. Were each told of each, a large class
/// would drown in states.
const HOSTS_PACE: Duration = Duration::from_millis(200);
const GUESTS_PACE: Duration = Duration::from_secs(1);
/// Even one's own answer shows in a state only after this long, so that no classmate's verdict waits behind that.
const OWN_PACE: Duration = Duration::from_millis(50);

/// A `Reply::State` with what the page needs besides.
#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct StateReply {
    #[serde(flatten)]
    state: RoomState,
    players: Vec<Ranked>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    briefing: Option<Briefing>,
}

/// The reply to a tap.
#[derive(Serialize)]
#[serde(tag = "type", rename = "board")]
struct BoardReply {
    #[serde(flatten)]
    board: BoardView,
}

/// Most players have neither honour, so a large room's standings stay short.
#[derive(Serialize)]
struct Ranked {
    #[serde(skip_serializing_if = "Not::not")]
    leads: bool,
    #[serde(skip_serializing_if = "Not::not")]
    on_podium: bool,
    #[serde(flatten)]
    standing: Standing,
}

impl From<Standing> for Ranked {
    fn from(standing: Standing) -> Ranked {
        Ranked { leads: standing.leads(), on_podium: standing.is_on_podium(), standing }
    }
}

/// Dropping it marks the member as away.
pub(in crate::net::server) struct Visit {
    pub room: Arc<Room>,
    pub token: String,
    pub member: Member,
    /// The client has asked for its board with each state.
    pub draws_board: bool,
    changes: watch::Receiver<()>,
    progress: watch::Receiver<()>,
    progress_due: Option<Instant>,
    hung_up: oneshot::Receiver<Refusal>,
}

impl Visit {
    pub(super) fn new(room: Arc<Room>, token: String, member: Member, hung_up: oneshot::Receiver<Refusal>) -> Visit {
        let progress = if member.host { &room.hosts_progress } else { &room.progress };
        let (mut changes, progress) = (room.changes.subscribe(), progress.subscribe());
        changes.mark_changed();
        Visit { room, token, member, draws_board: false, changes, progress, progress_due: None, hung_up }
    }

    /// The next state to send, or why the stay is over. Nothing is lost if this is cancelled.
    pub async fn news(&mut self) -> Result<String, Option<Refusal>> {
        let pace = if self.member.host { HOSTS_PACE } else { GUESTS_PACE };
        loop {
            let Visit { changes, progress, progress_due, hung_up, .. } = self;
            let gathered = async {
                if progress_due.is_none() {
                    progress.changed().await.ok();
                }
                sleep_until(*progress_due.get_or_insert_with(|| Instant::now() + pace)).await;
            };
            tokio::select! {
                // In this order, the last state goes out before the reason for hanging up.
                biased;
                _ = changes.changed() => {}
                reason = hung_up => return Err(reason.ok()),
                () = gathered => {}
            }
            self.changes.mark_unchanged();
            self.progress.mark_unchanged();
            self.progress_due = None;
            if let Some(state) = self.state() {
                return Ok(state);
            }
        }
    }

    /// `None` while a round that has ended is being saved.
    fn state(&self) -> Option<String> {
        let mut room = lock(&self.room.state);
        if room.unsaved.rounds_ended > 0 {
            return None;
        }
        if room.standings.is_none() {
            room.standings = Some(room.game.standings().into());
        }
        let view = room.game.view_without_players(self.member, self.room.opened.elapsed());
        let board = self.draws_board.then(|| room.board_of(&self.token, &view));
        let (state, standings) = (room.around(view, self.member), room.standings.clone()?);
        drop(room);
        let briefing = self.draws_board.then(|| Briefing::of(&state.view));
        let shown =
            if self.member.host { standings.to_vec() } else { state.view.shown_to_guest(&standings, self.member.seat) };
        let players = shown.into_iter().map(Ranked::from).collect();
        Some(to_json(&StateReply { state, players, board, briefing }))
    }

    pub fn note_address(&self, address: IpAddr) {
        let mut room = lock(&self.room.state);
        let former = room.members.get_mut(&self.token).and_then(|pass| pass.address.replace(address));
        room.former_addresses.extend(former.filter(|_| !self.member.host));
    }

    pub fn board(&self) -> String {
        let room = lock(&self.room.state);
        let view = room.game.view_without_players(self.member, self.room.opened.elapsed());
        let board = room.board_of(&self.token, &view);
        drop(room);
        to_json(&BoardReply { board })
    }

    /// The tap that leaves one card is an answer.
    pub async fn tap(&mut self, tap: Tap) -> Result<Option<Judged>, Denial> {
        match self.room.tap(&self.token, self.member, tap)? {
            Some(response) => self.follow(response, true).await,
            None => Ok(None),
        }
    }

    /// Only an answer has a reply of its own; any other action shows in the next state.
    pub async fn act(&mut self, action: Action) -> Result<Option<Judged>, Denial> {
        if let Action::Configure { rules } = action {
            return self.configure(Some(rules), None).await.map(|()| None);
        }
        let is_players = matches!(action, Action::Answer { .. } | Action::Skip { .. });
        let response = self.room.act(&mut lock(&self.room.state), self.member, action)?;
        self.follow(response, is_players).await
    }

    async fn follow(&mut self, response: Response, is_players: bool) -> Result<Option<Judged>, Denial> {
        let judged = match response {
            Response::Done => None,
            Response::NeedsHands(request) => self.deal(request).await.map(|()| None)?,
            Response::Verdict { step, answer, verdict, way } => {
                let (value, reason, why) = (verdict.value().map(|it| it.to_string()), verdict.reason(), verdict.why());
                Some(Judged { step, answer, verdict: verdict.name().into(), reason, why, value, way })
            }
        };
        if is_players {
            // Neither the verdict nor the next hand goes out before then.
            self.room.answers_saved().await;
        }
        if judged.as_ref().is_none_or(|judged| judged.way.is_some()) {
            self.progress_due = Some(Instant::now() + OWN_PACE);
        }
        Ok(judged)
    }

    async fn deal(&self, request: DealRequest) -> Result<(), MatchError> {
        let room = self.room.clone();
        let deal = move || {
            let dealt = request.fill(&*room.library, &mut lock(&room.dealer), rand::random());
            room.change(|state, now| match state.closed {
                true => Err(MatchError::TooLate),
                false => state.game.take_hands(&request, dealt, now),
            })
        };
        spawn_blocking(deal).await.map_err(|_| MatchError::NoHands)?
    }

    pub(super) fn as_host(&self) -> Result<(), MatchError> {
        if self.member.host { Ok(()) } else { Err(MatchError::HostOnly) }
    }

    pub fn readmit(&self) -> Result<(), Denial> {
        self.as_host()?;
        self.room.change(|state, _| state.barred.clear());
        Ok(())
    }

    pub fn leave(&self) {
        match self.member.seat {
            // The last standings stay as they are, with the guest shown as away.
            Some(seat) if !self.member.host => self.room.see_out(self.member, |state, _| {
                state.game.leave(seat).ok();
                if let Some(pass) = state.members.get_mut(&self.token) {
                    pass.has_left = true;
                }
            }),
            _ => self.room.close(),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.hung_up.close();
        let Member { seat, host } = self.member;
        self.room.see_out(self.member, |state, now| {
            // An open line belongs to a newer connection of the same member.
            let pass = state.members.get(&self.token);
            if !pass.and_then(|pass| pass.hang_up.as_ref()).is_some_and(oneshot::Sender::is_closed) {
                return;
            }
            if host {
                state.host_away_since = Some(now);
            }
            match seat {
                // In the lobby there is no score to keep, and the name is free again.
                Some(seat) if !host && state.game.phase() == Phase::Lobby => drop(state.game.leave(seat)),
                Some(seat) => state.game.set_present(seat, false, now),
                None => {}
            }
        });
    }
}
