//! A tablet's WebSocket: it shows its code, and is then joined to its game.

use std::convert::Infallible;
use std::sync::{Arc, mpsc};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::{Message, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout, timeout_at};

use super::session::{Event, LineId};
use super::{Reason, Told};
use crate::app::FromPage;
use crate::i18n::Language;
use crate::net::protocol::to_json;
use crate::net::server::socket::{End, Line, take_line};
use crate::net::server::{Caller, Shared};

#[derive(Deserialize)]
struct Hello {
    code: String,
    /// The browser's, the best first.
    #[serde(default)]
    languages: Vec<String>,
}

pub(in crate::net::server) async fn upgrade(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    take_line(upgrade, &headers, shared.config.limits, move |mut line| async move {
        let Err(end) = converse(&mut line, shared, &caller).await;
        line.linger(end).await;
        drop(caller);
    })
}

async fn tell(line: &mut Line, told: &Told) -> Result<(), End> {
    line.send(Message::text(to_json(told))).await
}

async fn converse(line: &mut Line, shared: Arc<Shared>, caller: &Caller) -> Result<Infallible, End> {
    let text = timeout(shared.config.limits.patience, line.receive()).await.map_err(|_| End::Gone)??;
    let Hello { code, languages } = serde_json::from_str(&text.unwrap_or_default()).map_err(|_| End::Gone)?;
    let (tablets, from) = (shared.tablets.clone(), caller.ip);
    let pairing = match spawn_blocking(move || tablets.pairing_of(&code, from)).await.unwrap_or(Err(Reason::Failed)) {
        Ok(pairing) => pairing,
        Err(reason) => return tell(line, &Told::Closed(reason)).await.and(Err(End::Gone)),
    };
    let _counted = shared.tablets.lines.subscribe();
    tell(line, &Told::Welcome(env!("CARGO_PKG_VERSION"))).await?;
    let language = languages.iter().find_map(|locale| Language::for_locale(locale)).unwrap_or_default();
    let game = shared.tablets.game_of(pairing, language).ok_or(End::Gone)?;
    let (id, (to_page, from_game)) = (LineId::new_v4(), unbounded_channel());
    game.send(Event::Came(id, to_page)).ok();
    let end = relay(line, id, &game, from_game, &shared).await;
    game.send(Event::Left(id)).ok();
    end
}

async fn relay(
    line: &mut Line,
    id: LineId,
    game: &mpsc::Sender<Event>,
    mut from_game: UnboundedReceiver<Told>,
    shared: &Shared,
) -> Result<Infallible, End> {
    let mut heard = Instant::now();
    loop {
        tokio::select! {
            biased;
            told = from_game.recv() => tell(line, &told.ok_or(End::Gone)?).await?,
            text = timeout_at(heard + shared.config.limits.silence, line.receive()) => {
                let Some(text) = text.map_err(|_| End::Gone)?? else { continue };
                heard = Instant::now();
                // `null` is a beat.
                let said: Option<FromPage> = serde_json::from_str(&text).map_err(|_| End::Gone)?;
                if said.is_none() {
                    tell(line, &Told::Beat).await?;
                }
                game.send(Event::Said(id, said)).ok();
            }
        }
    }
}
