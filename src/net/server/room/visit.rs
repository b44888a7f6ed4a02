//! One connection's stay in a room.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until};

use super::{Room, lock};
use crate::net::protocol::{Denial, Judged, Refusal, Reply, to_json};
use crate::play::versus::{Action, MatchError, Member, Phase, Request, Told};
use crate::play::{self, DealRequest, Effect};

/// How long the others' answers are gathered before a member hears of them. Were each told of each, a large class
/// would drown in states.
const HOSTS_PACE: Duration = Duration::from_millis(200);
const GUESTS_PACE: Duration = Duration::from_secs(1);
/// Even one's own answer shows in a state only after this long, so that no classmate's verdict waits behind that.
const OWN_PACE: Duration = Duration::from_millis(50);

/// Dropping it marks the member as away.
pub(in crate::net::server) struct Visit {
    pub room: Arc<Room>,
    pub token: String,
    pub member: Member,
    is_first_release: bool,
    changes: watch::Receiver<()>,
    progress: watch::Receiver<()>,
    progress_due: Option<Instant>,
    hung_up: oneshot::Receiver<Refusal>,
}

impl Visit {
    pub(super) fn new(room: Arc<Room>, token: String, member: Member, hung_up: oneshot::Receiver<Refusal>) -> Visit {
        let (mut changes, progress) = (room.changes.subscribe(), room.progress.subscribe());
        changes.mark_changed();
        Visit { room, token, member, is_first_release: false, changes, progress, progress_due: None, hung_up }
    }

    /// A guest of the first release stays only where it can show the hands.
    pub fn come_as_first_release(&mut self) -> Result<(), Refusal> {
        self.is_first_release = !self.member.host;
        let suits = lock(&self.room.state).game.suits_first_release();
        if suits || self.member.host { Ok(()) } else { Err(self.turn_away()) }
    }

    fn turn_away(&self) -> Refusal {
        self.leave();
        Refusal::TooOld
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
            if let Some(state) = self.state()? {
                return Ok(state);
            }
        }
    }

    /// `None` while a round that has ended is being saved.
    fn state(&self) -> Result<Option<String>, Refusal> {
        let mut guard = lock(&self.room.state);
        let state = &mut *guard;
        if state.unsaved.rounds_ended > 0 {
            return Ok(None);
        }
        let mut view = state.game.view_without_players(self.member, self.room.opened.elapsed());
        if self.is_first_release {
            if view.phase != Phase::Lobby && !state.game.suits_first_release() {
                drop(guard);
                return Err(self.turn_away());
            }
            self.member.seat.and_then(|seat| state.game.player(seat)).inspect(|me| view.retell_for_first_release(me));
        }
        let standings = state.standings.get_or_insert_with(|| to_json(&state.game.standings()).into()).clone();
        let own = Reply::State(Box::new(state.around(view, self.member)));
        drop(guard);
        // Within a JSON string the quotes would be escaped, so only the key itself can match.
        Ok(Some(to_json(&own).replacen(r#""players":[]"#, &format!(r#""players":{standings}"#), 1)))
    }

    /// Only an answer has a reply of its own; any other action shows in the next state.
    pub async fn act(&mut self, action: Action) -> Result<Option<Judged>, Denial> {
        if let Action::Configure { rules } = action {
            return self.configure(Some(rules), None).await.map(|()| None);
        }
        let is_players = matches!(action, Action::Answer { .. } | Action::Skip { .. });
        let mut effects = self.room.act(play::Action::Input(Request { from: self.member, action }));
        let mut judged = None;
        while let Some(effect) = effects.pop() {
            match effect {
                Effect::Deal(order) => effects.extend(self.room.act(play::Action::Reply(self.fill(order).await?))),
                Effect::Tell(Told::Refused(error)) => return Err(error.into()),
                Effect::Tell(Told::Verdict { step, answer, verdict, way }) => {
                    let (value, reason, why) =
                        (verdict.value().map(|it| it.to_string()), verdict.reason(), verdict.why());
                    judged = Some(Judged { step, answer, verdict: verdict.name().into(), reason, why, value, way });
                }
                _ => {}
            }
        }
        if is_players {
            // Neither the verdict nor the next hand goes out before then.
            self.room.answers_saved().await;
        }
        if judged.as_ref().is_none_or(|judged| judged.way.is_some()) {
            self.progress_due = Some(Instant::now() + OWN_PACE);
        }
        Ok(judged)
    }

    async fn fill(&self, order: DealRequest) -> Result<play::Reply, MatchError> {
        let room = self.room.clone();
        let fill = move || {
            let dealt = order.fill(&*room.library, &mut lock(&room.dealer), rand::random());
            play::Reply::Dealt(order, dealt)
        };
        spawn_blocking(fill).await.map_err(|_| MatchError::NoHands)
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
            Some(seat) if !self.member.host => drop(self.room.change(|state, _| state.game.leave(seat))),
            _ => self.room.close(),
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.hung_up.close();
        let Member { seat, host } = self.member;
        self.room.change(|state, now| {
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
