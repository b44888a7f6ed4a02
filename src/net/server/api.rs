//! `/api/solve` and `/api/sync`.

use std::fmt::Display;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::json;
use tokio::task::spawn_blocking;

use super::{Caller, Shared, lock};
use crate::i18n::{Message, Say, msg};
use crate::math::{Cards, Hand, Target, TypedHand};
use crate::net::protocol::{Refusal, VERSION};
use crate::net::sync::{Greeting, MAX_BODY_BYTES, Offer, Receipt, SyncError, Version};
use crate::solver::printer::Printer;
use crate::solver::{Spelled, Want};
use crate::store::player_db::{News, Page, PlayerDb, PlayerError, Taken};

/// A status with a word for programs and a message for people.
pub(super) struct Failure(StatusCode, &'static str, Message);

impl Failure {
    pub fn new(status: StatusCode, error: &'static str, message: impl Say) -> Failure {
        Failure(status, error, message.message())
    }

    pub fn bad(error: &'static str, message: impl Say) -> Failure {
        Failure::new(StatusCode::BAD_REQUEST, error, message)
    }

    pub fn internal(cause: impl Display) -> Failure {
        log::error!("A request failed: {cause}");
        Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "failed", msg!("server-failed"))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let Failure(status, error, why) = self;
        (status, Json(json!({ "version": VERSION, "error": error, "message": why.to_string(), "why": why })))
            .into_response()
    }
}

#[derive(Deserialize)]
pub(super) struct Question {
    #[serde(default)]
    cards: String,
    target: Option<String>,
    all: Option<String>,
}

impl Question {
    fn read(self) -> Result<(Hand, Target, Want), Failure> {
        let TypedHand { hand, target: typed } = self.cards.parse().map_err(|error| Failure::bad("bad_cards", error))?;
        let given = self.target.filter(|text| !text.is_empty()).map(|text| text.parse::<Target>());
        let given = given.transpose().map_err(|error| Failure::bad("bad_target", error))?;
        if typed.zip(given).is_some_and(|(typed, given)| typed != given) {
            return Err(Failure::bad("bad_target", msg!("server-two-targets")));
        }
        let want = match self.all.as_deref() {
            None | Some("false" | "0") => Want::One,
            Some("true" | "1" | "") => Want::All,
            Some(_) => return Err(Failure::bad("bad_query", msg!("server-bad-all"))),
        };
        Ok((hand, typed.or(given).unwrap_or_default(), want))
    }
}

pub(super) async fn solve(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    query: Result<Query<Question>, QueryRejection>,
) -> Result<Response, Failure> {
    let (hand, target, want) = query.map_err(|error| Failure::bad("bad_query", Message::plain(error)))?.0.read()?;
    let cards = Cards::from_hand(hand);
    // Any puzzle can be a hand in disguise: with another target, an extra card, or two cards joined already.
    if shared.lobby.is_played_from(caller.ip) {
        return Err(Failure::new(StatusCode::CONFLICT, "in_play", msg!("server-in-play")));
    }
    let is_stored = cards.is_some() && target.is_stored();
    let turn = (!is_stored).then(|| shared.live_solves.clone().try_acquire_owned()).transpose();
    let turn = turn.map_err(|_| Failure::new(StatusCode::SERVICE_UNAVAILABLE, "busy", msg!("server-busy")))?;
    let solving = spawn_blocking(move || {
        // The turn lasts as long as the work, even if the caller hangs up.
        let _turn = turn;
        let answer = shared.library.solve(hand, target, want);
        let (mut out, solutions) = (Printer::default(), Spelled::from(&answer.solved));
        out.text("{").json_answer(answer.json(hand, target), solutions.as_deref().as_bytes()).text("}");
        ([(axum::http::header::CONTENT_TYPE, "application/json")], out.bytes).into_response()
    });
    solving.await.map_err(Failure::internal)
}

/// Lets the page leave out a solver that would refuse.
pub(super) async fn solver(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
) -> Json<serde_json::Value> {
    Json(json!({ "open": !shared.lobby.is_played_from(caller.ip) }))
}

fn authorize(shared: &Shared, caller: &Caller, headers: &HeaderMap) -> Result<(), Failure> {
    let token = lock(&shared.sync_token)
        .clone()
        .ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, "sync_off", SyncError::Off))?;
    let mut guesses = lock(&shared.token_guesses);
    if guesses.are_spent(caller.ip) {
        return Err(Failure::new(StatusCode::TOO_MANY_REQUESTS, "too_many_guesses", SyncError::TooManyGuesses));
    }
    if !headers.get(header::AUTHORIZATION).is_some_and(|given| token.matches(given.as_bytes())) {
        guesses.count_wrong(caller.ip);
        log::warn!("Refused a sync from {}: wrong token", caller.ip);
        return Err(Failure::new(StatusCode::UNAUTHORIZED, "wrong_token", SyncError::WrongToken));
    }
    Ok(())
}

async fn with_player<T: Send + 'static>(
    shared: Arc<Shared>,
    work: impl FnOnce(&PlayerDb) -> Result<T, PlayerError> + Send + 'static,
) -> Result<T, Failure> {
    spawn_blocking(move || work(shared.library.player_db()))
        .await
        .map_err(Failure::internal)?
        .map_err(Failure::internal)
}

pub(super) async fn greet(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
) -> Result<Json<Greeting>, Failure> {
    authorize(&shared, &caller, &headers)?;
    let server = with_player(shared, PlayerDb::identity).await?;
    Ok(Json(Greeting { version: Version::OURS, server }))
}

pub(super) async fn exchange(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Receipt>, Failure> {
    authorize(&shared, &caller, &headers)?;
    let body = axum::body::to_bytes(body, MAX_BODY_BYTES).await;
    let body = body.map_err(|_| Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", Refusal::TooLarge))?;
    let unreadable = |error| Failure::bad("bad_message", Message::plain(error));
    if !serde_json::from_slice::<Version>(&body).map_err(unreadable)?.is_spoken() {
        return Err(Failure::bad("version", SyncError::Version));
    }
    let Offer { after, results, facts, solutions, .. } = serde_json::from_slice(&body).map_err(unreadable)?;
    let exchange = move |player: &PlayerDb| player.exchange(&after, &Page { results, facts, solutions });
    let (news, taken) = with_player(shared, exchange)
        .await?
        .ok_or_else(|| Failure::new(StatusCode::CONFLICT, "unknown_position", msg!("server-unknown-position")))?;
    if taken != Taken::default() {
        let Taken { results, solutions, rejected } = taken;
        log::info!("Sync from {}: results={results} solutions={solutions} rejected={rejected}", caller.ip);
    }
    let News { page: Page { results, facts, solutions }, end, more } = news;
    Ok(Json(Receipt { version: Version::OURS.version, results, facts, solutions, end, more, taken }))
}
