//! One WebSocket, from its first message to its last.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use tokio::time::{Instant, Interval, interval_at, sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::limits::Allowance;
use super::names::fit_for_a_seat;
use super::room::{Asking, Entry, Visit};
use super::{Caller, Limits, Shared};
use crate::i18n::Say;
use crate::net::invitation::{invitation, reachable_at};
use crate::net::protocol::{
    Denial, Extras, Hello, Refusal, Reply, Request, Said, VERSION, VERSIONS, Versioned, Welcome, Wish, to_json,
};
use crate::play::versus::Member;

const BEAT: Duration = Duration::from_secs(5);
/// Closing with unread data resets the connection, which could lose the reason. So the other side gets this long.
const LINGER: Duration = Duration::from_millis(500);

pub(super) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    take_line(upgrade, &headers, shared.config.limits, move |mut line| async move {
        match line.enter(&shared, &caller).await {
            Ok(mut visit) => {
                let Err(end) = line.stay(&mut visit, &shared).await;
                line.say_why(end).await;
                drop(visit);
                line.linger(end).await;
            }
            Err(end) => {
                line.say_why(end).await;
                line.linger(end).await;
            }
        }
        drop(caller);
    })
}

pub(super) fn take_line<Talk: Future<Output = ()> + Send + 'static>(
    upgrade: WebSocketUpgrade,
    headers: &HeaderMap,
    limits: Limits,
    talk: impl FnOnce(Line) -> Talk + Send + 'static,
) -> Response {
    if !is_own_origin(headers) {
        return (StatusCode::FORBIDDEN, "Only the page of this server may connect to it.\n").into_response();
    }
    let upgrade = upgrade.max_message_size(limits.message_bytes).max_frame_size(limits.message_bytes);
    let line = move |socket| Line { socket, limits, messages: Allowance::new(limits.messages) };
    upgrade.read_buffer_size(limits.message_bytes).on_upgrade(move |socket| talk(line(socket)))
}

/// A browser always names the page that connects; the game names none.
fn is_own_origin(headers: &HeaderMap) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.as_bytes().strip_prefix(b"http://");
    origin.zip(headers.get(header::HOST)).is_some_and(|(origin, host)| origin.eq_ignore_ascii_case(host.as_bytes()))
}

#[derive(Clone, Copy)]
pub(super) enum End {
    /// The other side left, or doesn't listen.
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> End {
        End::Refused(refusal)
    }
}

pub(super) struct Line {
    socket: WebSocket,
    limits: Limits,
    messages: Allowance,
}

impl Line {
    pub async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(self.limits.patience, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn reply(&mut self, reply: &Reply) -> Result<(), End> {
        self.send(Message::text(to_json(reply))).await
    }

    /// The text of the next message; `None` for a ping or a pong.
    pub async fn receive(&mut self) -> Result<Option<Utf8Bytes>, End> {
        let message =
            self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| match error.into_inner().downcast_ref() {
                Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
                _ => End::Gone,
            })?;
        if self.messages.is_spent() {
            return Err(Refusal::TooFast.into());
        }
        self.messages.spend();
        match message {
            Message::Text(text) => Ok(Some(text)),
            Message::Ping(_) | Message::Pong(_) => Ok(None),
            Message::Binary(_) => Err(Refusal::BadMessage.into()),
            Message::Close(_) => Err(End::Gone),
        }
    }

    async fn enter(&mut self, shared: &Shared, caller: &Caller) -> Result<Visit, End> {
        let text = timeout(self.limits.patience, self.receive()).await.unwrap_or(Err(End::Gone))?;
        let hello = text.unwrap_or_default();
        let Extras { board, may_move } = serde_json::from_str(&hello).unwrap_or_default();
        let mut visit = match admit(shared, caller, &hello, may_move)? {
            Entry::Seated(visit) => visit,
            Entry::Asking(asking) => self.wait_for_consent(asking).await?,
        };
        visit.draws_board = board;
        visit.note_address(caller.ip);
        Ok(visit)
    }

    async fn wait_for_consent(&mut self, mut asking: Asking) -> Result<Visit, End> {
        self.reply(&Reply::Asking).await?;
        let (mut beats, mut heard) = (self.beats(), Instant::now());
        loop {
            tokio::select! {
                biased;
                text = self.receive() => heard = text.map(|_| Instant::now())?,
                outcome = asking.outcome() => return Ok(outcome?),
                _ = beats.tick() => self.beat(heard).await?,
            }
        }
    }

    fn beats(&self) -> Interval {
        let period = BEAT.min(self.limits.silence / 3);
        let mut beats = interval_at(Instant::now() + period, period);
        beats.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        beats
    }

    async fn beat(&mut self, heard: Instant) -> Result<(), End> {
        if heard.elapsed() > self.limits.silence {
            return Err(End::Gone);
        }
        self.send(Message::Ping(Default::default())).await?;
        self.reply(&Reply::Beat).await
    }

    async fn stay(&mut self, visit: &mut Visit, shared: &Shared) -> Result<std::convert::Infallible, End> {
        self.reply(&Reply::Welcome(welcome(visit, shared))).await?;
        let (mut beats, mut heard) = (self.beats(), Instant::now());
        loop {
            tokio::select! {
                biased;
                news = visit.news() => {
                    let state = news.map_err(|reason| reason.map_or(End::Gone, End::Refused))?;
                    self.send(Message::text(state)).await?;
                }
                text = self.receive() => {
                    heard = Instant::now();
                    if let Some(text) = text? {
                        self.obey(visit, &text).await?;
                    }
                }
                _ = beats.tick() => self.beat(heard).await?,
            }
        }
    }

    async fn obey(&mut self, visit: &mut Visit, text: &str) -> Result<(), End> {
        let said = serde_json::from_str(text);
        let is_tap = matches!(said, Ok(Said::Tap(_)));
        let outcome = match said {
            Ok(Said::Tap(tap)) => visit.tap(tap).await,
            Ok(Said::Request(Request::Act(action))) => visit.act(action).await,
            Ok(Said::Request(Request::List { text })) => visit.configure(None, Some(text)).await.map(|()| None),
            Ok(Said::Request(Request::Readmit)) => visit.readmit().map(|()| None),
            Ok(Said::Request(Request::Consent { id, allow })) => visit.consent(id, allow).map(|()| None),
            Ok(Said::Request(Request::Leave)) => {
                visit.leave();
                return Err(End::Gone);
            }
            Err(_) => Err(Refusal::BadMessage.into()),
        };
        match outcome {
            Ok(None) => {}
            Ok(Some(judged)) => self.reply(&Reply::Verdict(judged)).await?,
            Err(Denial { error, why }) => self.reply(&Reply::Refused { error, message: why.to_string(), why }).await?,
        }
        if is_tap {
            self.send(Message::text(visit.board())).await?;
        }
        Ok(())
    }

    async fn say_why(&mut self, end: End) {
        if let End::Refused(error) = end {
            self.reply(&Reply::Closed { version: VERSION, error, message: error.to_string(), why: error.message() })
                .await
                .ok();
        }
    }

    pub async fn linger(mut self, end: End) {
        let close = async {
            self.socket.send(Message::Close(None)).await.ok();
            self.socket.by_ref().count().await;
            if matches!(end, End::Refused(Refusal::TooLarge)) {
                sleep(LINGER).await;
            }
        };
        timeout(LINGER, close).await.ok();
    }
}

fn admit(shared: &Shared, caller: &Caller, hello: &str, may_move: bool) -> Result<Entry, Refusal> {
    let Versioned { version } = serde_json::from_str(hello).map_err(|_| Refusal::BadMessage)?;
    if !VERSIONS.contains(&version) {
        return Err(Refusal::Version);
    }
    let Hello { name, wish, .. } = serde_json::from_str(hello).map_err(|_| Refusal::BadMessage)?;
    let name = name.map(|name| name.parse()).transpose()?;
    match wish {
        Wish::Join { room, token } => shared.lobby.join(caller.ip, &room, name, token.as_deref(), may_move),
        Wish::Open { .. } if !shared.config.anyone_opens_rooms => Err(Refusal::OpeningOff),
        Wish::Open { rules } => {
            let (room, token) = shared.lobby.open(rules, name.as_ref().map(fit_for_a_seat).transpose()?)?;
            room.resume(&token).map(Entry::Seated).ok_or(Refusal::NoSuchRoom)
        }
    }
}

fn welcome(visit: &Visit, shared: &Shared) -> Welcome {
    let (room, Member { seat, host }) = (visit.room.code.clone(), visit.member);
    let addresses = if host { reachable_at(shared.config.bind) } else { Vec::new() };
    let invitations = addresses.into_iter().map(|address| invitation(address, &room)).collect();
    Welcome { version: VERSION, room, token: visit.token.clone(), seat, host, invitations }
}
