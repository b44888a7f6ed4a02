//! The game's end of a room. A thread keeps the connection, and gets the seat back if it breaks.

use std::io;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message as Frame};

use super::Address;
use super::protocol::{Hello, Judged, Refusal, Reply, Request, VERSION, VERSIONS, Versioned, Welcome, Wish, to_json};
use crate::i18n::{Message, Say, msg, with_messages};
use crate::play::versus::{Action, RoomState};
use crate::records::Name;

const CONNECT_TIME: Duration = Duration::from_secs(8);
/// The server sends a beat every five seconds.
const SILENCE: Duration = Duration::from_secs(15);
const RETRY_EVERY: Duration = Duration::from_millis(500);
const RETRY_FOR: Duration = Duration::from_secs(120);
const MAX_REPLY_BYTES: usize = 1 << 20;

type Socket = WebSocketStream<TcpStream>;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Joined(Welcome),
    State(Box<RoomState>),
    Verdict(Judged),
    Refused(Refusal),
    /// The host's own hands are refused, for this reason.
    BadHands(Message),
    Reconnecting,
    /// The last event.
    Ended(ClientError),
}

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum ClientError {
        Unreachable(cause: io::ErrorKind) => msg!("host-unreachable", cause = &io::Error::from(*cause)),
        NotMath24 => msg!("not-math24"),
        HungUp => msg!("host-hung-up"),
        Version { host: u32 } => msg!("host-version", theirs = host, ours = VERSION),
        Lost => msg!("host-lost"),
        #[error(transparent)]
        Refused(#[from] cause: Refusal) => cause.message(),
    }
}

/// Dropping it hangs up but keeps the seat; [`Client::leave`] gives the seat up.
#[derive(Debug)]
pub struct Client {
    requests: UnboundedSender<Request>,
}

impl Client {
    /// Returns at once: `hear` is told how it goes, on the connection's thread.
    pub fn connect(address: Address, name: Option<&Name>, wish: Wish, hear: impl Fn(Event) + Send + 'static) -> Client {
        let (requests, outbox) = unbounded_channel();
        let hello = Hello { version: VERSION, name: name.map(Name::to_string), wish };
        let mut line = Line { address, hello, outbox, listener: Box::new(hear) };
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Err(error) = runtime.map_err(unreachable).and_then(|runtime| runtime.block_on(line.run())) {
                line.tell(Event::Ended(error));
            }
        });
        Client { requests }
    }

    pub fn send(&self, request: Request) {
        self.requests.send(request).ok();
    }

    pub fn act(&self, action: Action) {
        self.send(Request::Act(action));
    }

    pub fn leave(&self) {
        self.send(Request::Leave);
    }
}

fn unreachable(error: io::Error) -> ClientError {
    ClientError::Unreachable(error.kind())
}

fn failed_handshake(error: tungstenite::Error) -> ClientError {
    match error {
        tungstenite::Error::Io(_) | tungstenite::Error::Protocol(ProtocolError::HandshakeIncomplete) => {
            ClientError::HungUp
        }
        _ => ClientError::NotMath24,
    }
}

struct Line {
    address: Address,
    hello: Hello,
    outbox: UnboundedReceiver<Request>,
    listener: Box<dyn Fn(Event) + Send>,
}

impl Line {
    fn tell(&self, event: Event) {
        (self.listener)(event);
    }

    /// `Ok` when this side hung up.
    async fn run(&mut self) -> Result<(), ClientError> {
        let mut socket = self.enter().await?;
        loop {
            match self.talk(socket).await {
                Err(ClientError::Lost) => self.tell(Event::Reconnecting),
                ended => return ended,
            }
            socket = self.reenter().await?;
        }
    }

    async fn enter(&mut self) -> Result<Socket, ClientError> {
        let greeted = timeout(CONNECT_TIME, self.greet()).await;
        let (socket, welcome) = greeted.unwrap_or(Err(ClientError::Unreachable(io::ErrorKind::TimedOut)))?;
        self.hello.wish = Wish::Join { room: welcome.room.clone(), token: Some(welcome.token.clone()) };
        self.tell(Event::Joined(welcome));
        Ok(socket)
    }

    async fn greet(&self) -> Result<(Socket, Welcome), ClientError> {
        let stream = TcpStream::connect(self.address.to_string()).await.map_err(unreachable)?;
        stream.set_nodelay(true).map_err(unreachable)?;
        let config = WebSocketConfig::default().max_message_size(Some(MAX_REPLY_BYTES));
        let opened =
            tokio_tungstenite::client_async_with_config(format!("ws://{}/ws", self.address), stream, Some(config));
        let (mut socket, _) = opened.await.map_err(failed_handshake)?;
        socket.send(Frame::text(to_json(&self.hello))).await.map_err(|_| ClientError::Lost)?;
        let Some(Ok(Frame::Text(text))) = socket.next().await else { return Err(ClientError::Lost) };
        match (serde_json::from_str(&text), serde_json::from_str(&text)) {
            (Ok(Versioned { version: host }), _) if !VERSIONS.contains(&host) => Err(ClientError::Version { host }),
            (_, Ok(Reply::Welcome(welcome))) => Ok((socket, welcome)),
            (_, Ok(Reply::Closed { error, .. })) => Err(error.into()),
            _ => Err(ClientError::NotMath24),
        }
    }

    async fn reenter(&mut self) -> Result<Socket, ClientError> {
        let lost_at = Instant::now();
        while lost_at.elapsed() < RETRY_FOR && !self.outbox.is_closed() {
            sleep(RETRY_EVERY).await;
            match self.enter().await {
                // The machine answers, but the room is gone.
                Err(
                    ClientError::Unreachable(io::ErrorKind::ConnectionRefused)
                    | ClientError::Refused(Refusal::NoSuchRoom),
                ) => {
                    return Err(Refusal::HostLeft.into());
                }
                Err(ClientError::Unreachable(_) | ClientError::NotMath24 | ClientError::HungUp | ClientError::Lost) => {
                }
                entered => return entered,
            }
        }
        Err(ClientError::Lost)
    }

    async fn talk(&mut self, mut socket: Socket) -> Result<(), ClientError> {
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                request = self.outbox.recv() => {
                    let message = request.as_ref().map_or(Frame::Close(None), |request| Frame::text(to_json(request)));
                    let sent = timeout(SILENCE, socket.send(message)).await;
                    if matches!(request, None | Some(Request::Leave)) {
                        // Closing with unread data would reset the connection, and could lose the message.
                        timeout(CONNECT_TIME, socket.count()).await.ok();
                        return Ok(());
                    }
                    sent.ok().and_then(Result::ok).ok_or(ClientError::Lost)?;
                }
                message = timeout_at((heard + SILENCE).into(), socket.next()) => {
                    let Ok(Some(Ok(message))) = message else { return Err(ClientError::Lost) };
                    heard = Instant::now();
                    if let Frame::Text(text) = message {
                        self.hear(&text)?;
                    }
                }
            }
        }
    }

    fn hear(&self, text: &str) -> Result<(), ClientError> {
        match serde_json::from_str(text) {
            Ok(Reply::State(state)) => self.tell(Event::State(state)),
            Ok(Reply::Verdict(judged)) => self.tell(Event::Verdict(judged)),
            Ok(Reply::Refused { error: Refusal::BadHands, why, .. }) => self.tell(Event::BadHands(why)),
            Ok(Reply::Refused { error, .. }) => self.tell(Event::Refused(error)),
            Ok(Reply::Closed { error, .. }) => return Err(error.into()),
            // To pass over a state would leave the player waiting for ever.
            Err(_) if serde_json::from_str::<Value>(text).is_ok_and(|reply| reply["type"] == "state") => {
                return Err(Refusal::Version.into());
            }
            // A later release may add messages that this one can do without.
            Ok(Reply::Asking | Reply::Beat | Reply::Welcome(_)) | Err(_) => {}
        }
        Ok(())
    }
}
