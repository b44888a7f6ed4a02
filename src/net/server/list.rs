//! `/api/list`: reads a host's list of hands, typed or in a file, for a page that has no reader of its own.

use std::io::Cursor;
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tokio::task::spawn_blocking;

use super::Shared;
use super::api::Failure;
use crate::app::lists::{List, TargetChoice, TargetQuestion, Unread};
use crate::formats::{HandList, Input};
use crate::i18n::{Message, msg};
use crate::math::HouseRules;
use crate::play::versus::{MatchError, MatchRules};
use crate::store::Library;

const MOST_MEGABYTES: usize = 1;

#[derive(Deserialize)]
pub(super) struct Wanted {
    room: String,
    token: String,
    house: Option<HouseRules>,
    /// The file's.
    name: Option<String>,
    targets: Option<TargetChoice>,
}

#[derive(Default, Serialize)]
pub(super) struct Read {
    /// The hands that can be played, for a `list` message.
    text: String,
    count: usize,
    left_out: usize,
    remarks: Vec<Message>,
    /// Why no match can be made of them.
    fault: Option<Message>,
    doubt: Option<Box<TargetQuestion>>,
}

pub(super) async fn read(
    State(shared): State<Arc<Shared>>,
    query: Result<Query<Wanted>, QueryRejection>,
    body: Body,
) -> Result<Json<Read>, Failure> {
    let Query(wanted) = query.map_err(|error| Failure::bad("bad_query", Message::plain(error)))?;
    if shared.lobby.hosted_with(&wanted.room, &wanted.token).is_none() {
        return Err(Failure::new(StatusCode::FORBIDDEN, "host_only", MatchError::HostOnly));
    }
    let bytes = to_bytes(body, MOST_MEGABYTES << 20).await.map_err(|_| {
        Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", msg!("hand-list-too-large", most = MOST_MEGABYTES))
    })?;
    // Each hand is solved, so a list waits its turn among the live solves.
    let turn = shared.live_solves.clone().acquire_owned().await.map_err(Failure::internal)?;
    let work = move || {
        let _turn = turn;
        Json(read_bytes(&bytes, &wanted, &shared.library))
    };
    spawn_blocking(work).await.map_err(Failure::internal)
}

fn read_bytes(bytes: &Bytes, wanted: &Wanted, library: &Library) -> Read {
    let (house, name) = (wanted.house.unwrap_or(HouseRules::CLASSIC), wanted.name.as_deref().unwrap_or("…"));
    let open = || Input::new(Box::new(Cursor::new(bytes.clone())), Some(bytes.len() as u64), name.into());
    let List { hands, text, left_out, remarks } = match HandList::for_screen(open, house, wanted.targets, library) {
        Ok(list) => list,
        Err(Unread::Asks(question)) => return Read { doubt: Some(question), ..Read::default() },
        Err(Unread::Failed(error)) => return Read { fault: Some(error.sentence()), ..Read::default() },
    };
    let (count, most) = (hands.len(), MatchRules::MAX_ROUNDS);
    let fault = (!(1..=most as usize).contains(&count)).then(|| msg!("refusal-list-length", most, count).sentence());
    Read { text, count, left_out, remarks, fault, doubt: None }
}
