//! The names that a room gives a seat to. A name that is already in someone's records stays readable as it is.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use serde::Deserialize;

use super::api::Failure;
use super::room::NameList;
use super::{Caller, Shared};
use crate::i18n::{Language, msg};
use crate::math::narrow;
use crate::net::protocol::Refusal;
use crate::play::versus::MatchError;
use crate::records::Name;

#[derive(Deserialize)]
pub(super) struct Asked {
    #[serde(default)]
    room: String,
}

/// The names of the class that a room is for, to whoever has its code.
pub(super) async fn list(
    State(shared): State<Arc<Shared>>,
    Extension(caller): Extension<Caller>,
    Query(asked): Query<Asked>,
) -> Result<Json<NameList>, Failure> {
    shared.lobby.name_list(caller.ip, &asked.room).map(Json).map_err(|refusal| match refusal {
        Refusal::TooManyGuesses => Failure::new(StatusCode::TOO_MANY_REQUESTS, "too_many_guesses", refusal),
        _ => Failure::new(StatusCode::NOT_FOUND, "no_such_room", refusal),
    })
}

/// Takes room or not, but draws nothing: fillers, the empty Braille cell, the soft hyphen and their like.
fn is_blank(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180E}')
        || matches!(c, '\u{206A}'..='\u{206F}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}' | '\u{FFF0}'..='\u{FFFC}')
        || matches!(c, '\u{1BCA0}'..='\u{1BCA3}' | '\u{1D159}' | '\u{1D173}'..='\u{1D17A}')
}

/// Draws nothing by itself, but shapes its neighbour, as in an emoji or in Persian.
fn only_shapes(c: char) -> bool {
    matches!(c, '\u{180B}'..='\u{180F}' | '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0000}'..='\u{E0FFF}')
}

/// What a reader makes of a name.
fn as_read(name: &str) -> String {
    name.chars().filter(|&c| !only_shapes(c) && !c.is_whitespace()).map(narrow).flat_map(char::to_lowercase).collect()
}

/// The name without its blank characters, unless nothing is left to see or it passes for the computer's.
pub(super) fn fit_for_a_seat(name: &Name) -> Result<Name, Refusal> {
    let name: Name = name.as_str().replace(is_blank, "").parse()?;
    let read = as_read(name.as_str());
    if read.is_empty() {
        return Err(Refusal::BadName);
    }
    if Language::ALL.into_iter().any(|language| as_read(&msg!("computer").text(language)) == read) {
        return Err(MatchError::NameTaken.into());
    }
    Ok(name)
}
