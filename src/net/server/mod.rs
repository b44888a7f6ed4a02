//! The server: rooms over WebSockets, the pages, paired tablets, `/api/solve` and sync.
//! It runs on threads of its own.

mod api;
mod briefing;
mod crowding;
mod downloads;
mod files;
mod limits;
mod list;
mod lobby;
mod names;
mod page;
mod report;
mod room;
mod socket;
mod tablets;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

pub use limits::{Limits, Rate};
pub use tablets::TabletNews;

use super::Address;
use super::protocol::{Refusal, Wish};
use super::sync::Token;
use crate::app::screens::tablets::NewCode;
use crate::play::versus::MatchRules;
use crate::records::{Class, Name};
use crate::store::Library;
use api::Failure;
use limits::Guesses;
use lobby::Lobby;
use tablets::Tablets;

/// A plain HTTP connection is asked to end after this long, and ended after twice as long.
const HTTP_LIFETIME: Duration = Duration::from_secs(60);
/// How long a stopping server waits for its last messages to go out.
const FAREWELL: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Config {
    pub bind: SocketAddr,
    /// Whether a browser or another game may open a room.
    pub anyone_opens_rooms: bool,
    pub limits: Limits,
}

/// Listens until it is dropped, and then tells every guest that the host has left.
pub struct Server {
    shared: Arc<Shared>,
    accepting: JoinHandle<()>,
    runtime: Option<Runtime>,
}

struct Shared {
    library: Arc<Library>,
    /// With the port that was actually bound.
    config: Config,
    lobby: Arc<Lobby>,
    tablets: Arc<Tablets>,
    sync_token: Mutex<Option<Token>>,
    token_guesses: Mutex<Guesses>,
    live_solves: Arc<Semaphore>,
    downloads: Mutex<downloads::Downloads>,
}

/// The other end of a connection, which counts against the limit for as long as this lives.
#[derive(Clone)]
struct Caller {
    ip: IpAddr,
    _counted: Arc<OwnedSemaphorePermit>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server {
    pub fn start(library: Arc<Library>, mut config: Config) -> io::Result<Server> {
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        let listener = runtime.block_on(TcpListener::bind(config.bind))?;
        config.bind = listener.local_addr()?;
        log::info!("Listening on {}", config.bind);
        config.limits.connections = crowding::make_room_for(config.limits.connections);
        let shared = Arc::new(Shared {
            lobby: Arc::new(Lobby::new(library.clone(), config.limits)),
            tablets: Arc::new(Tablets::new(library.clone(), config.limits)),
            sync_token: Mutex::default(),
            downloads: Mutex::default(),
            token_guesses: Mutex::new(Guesses::new(config.limits.guesses)),
            live_solves: Arc::new(Semaphore::new(config.limits.live_solves)),
            library,
            config,
        });
        Ok(Server { accepting: runtime.spawn(accept(listener, shared.clone())), shared, runtime: Some(runtime) })
    }

    pub fn bound(&self) -> SocketAddr {
        self.shared.config.bind
    }

    /// Where this machine itself reaches the server.
    pub fn local_address(&self) -> Address {
        let ip = match self.bound().ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.bound().port()).into()
    }

    /// Where others reach it, the likeliest first.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        super::invitation::reachable_at(self.bound())
    }

    /// Turns sync on with this token, or off.
    pub fn set_sync_token(&self, token: Option<Token>) {
        *lock(&self.shared.sync_token) = token;
    }

    /// Opens a room, and gives the wish with which its host enters.
    pub fn open_room(&self, rules: MatchRules, host: Option<Name>) -> Result<Wish, Refusal> {
        self.open_room_for(None, rules, host)
    }

    /// In a room for a class, pupils tap their names, and each match is a sitting of that class.
    pub fn open_room_for(&self, class: Option<Class>, rules: MatchRules, host: Option<Name>) -> Result<Wish, Refusal> {
        let _inside = self.runtime.as_ref().map(Runtime::enter);
        let (room, token) = self.shared.lobby.open(rules, host)?;
        room.set_own_player(&token);
        if let Some(class) = class {
            room.set_class(class);
        }
        Ok(Wish::Join { room: room.code.clone(), token: Some(token) })
    }

    /// Closes the rooms and turns sync off, while tablets play on. What it gives waits for the rooms' last saves.
    pub fn stop_hosting(self: Arc<Self>) -> impl FnOnce() + Send {
        self.set_sync_token(None);
        let seeing_off = self.shared.lobby.close(FAREWELL);
        move || self.runtime.as_ref().map_or((), |runtime| runtime.block_on(seeing_off))
    }

    /// It lets a tablet in once the records have a pairing with its ID.
    pub fn new_code(&self) -> NewCode {
        tablets::new_code(self.bound())
    }

    /// The IDs of their pairings.
    pub fn connected_tablets(&self) -> Vec<String> {
        self.shared.tablets.connected()
    }

    pub fn watch_tablets(&self, watcher: impl Fn(TabletNews) + Send + Sync + 'static) {
        self.shared.tablets.watch(Arc::new(watcher));
    }

    /// Has their games read the records now, and so cuts off any whose pairing has ended.
    pub fn reload_tablets(&self) {
        self.shared.tablets.reload();
    }

    /// Calls `ready`, and serves until Ctrl+C, a request to terminate, or the closing of the terminal.
    pub fn run_until_interrupted(self, ready: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        self.runtime.as_ref().map_or(Ok(()), |runtime| runtime.block_on(interrupted(ready)))
    }
}

#[cfg(unix)]
async fn interrupted(ready: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // Listening for it would undo `nohup`.
    let mut hangup =
        (!crate::store::disk::is_ignored(libc::SIGHUP)).then(|| signal(SignalKind::hangup())).transpose()?;
    ready()?;
    tokio::select! {
        Some(()) = async { hangup.as_mut()?.recv().await } => Ok(()),
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
    }
}

#[cfg(windows)]
async fn interrupted(ready: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let (mut interrupt, mut terminate, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    ready()?;
    tokio::select! {
        _ = interrupt.recv() => Ok(()),
        _ = terminate.recv() => Ok(()),
        _ = close.recv() => Ok(()),
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some(runtime) = self.runtime.take() else { return };
        self.accepting.abort();
        runtime.block_on(async {
            (&mut self.accepting).await.ok();
            self.shared.lobby.close(FAREWELL).await;
        });
        self.shared.tablets.stop();
        runtime.block_on(async { timeout(FAREWELL, self.shared.tablets.lines.closed()).await.ok() });
        // A live solve can't be interrupted, and nobody is left to hear its answer.
        runtime.shutdown_timeout(FAREWELL);
        log::info!("Stopped listening on {}", self.bound());
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    let limits = shared.config.limits;
    let routes = Router::new()
        .route("/api/solve", get(api::solve))
        .route("/api/solver", get(api::solver))
        .route("/api/names", get(names::list))
        .route("/api/list", post(list::read))
        .route("/api/report", get(report::report))
        .route("/api/download/{ticket}", get(downloads::download))
        .route_layer(middleware::from_fn_with_state(shared.clone(), only_while_hosting))
        .merge(page::routes())
        .route("/ws", get(socket::upgrade))
        .route("/play/ws", get(tablets::upgrade))
        .layer(middleware::from_fn(page::guard))
        .route("/api/sync", get(api::greet).post(api::exchange))
        .with_state(shared);
    let connections = Arc::new(Semaphore::new(limits.connections));
    let mut alarm = crowding::Alarm::default();
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                // Past the limit, the connection is closed at once.
                let Ok(permit) = connections.clone().try_acquire_owned() else {
                    alarm.raise(format_args!("all {} connections are in use", limits.connections));
                    continue;
                };
                let caller = Caller { ip: from.ip(), _counted: Arc::new(permit) };
                tokio::spawn(converse(stream, routes.clone().layer(Extension(caller)), limits));
            }
            // Out of file handles, most likely, which passes.
            Err(error) => {
                alarm.raise(error);
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// A game that listens for its tablets alone does nothing for anyone else.
async fn only_while_hosting(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    if !shared.config.anyone_opens_rooms && shared.lobby.is_empty() {
        return Failure::new(StatusCode::NOT_FOUND, "no_such_room", Refusal::NoSuchRoom).into_response();
    }
    next.run(request).await
}

async fn converse(stream: TcpStream, routes: Router, limits: Limits) {
    stream.set_nodelay(true).ok();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits.patience).max_buf_size(16 << 10);
    let mut connection =
        pin!(http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)).with_upgrades());
    if timeout(HTTP_LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        timeout(HTTP_LIFETIME, connection).await.ok();
    }
}
