//! The rules that the browser's store asks for, in the midst of its transactions.

use std::cmp::Reverse;

use math24_core::app::Reply;
use math24_core::records::{Bookmark, Erasure, Fact, Key, Snapshot, Stored};
use serde::{Deserialize, Serialize};
use serde_json::from_str;
use wasm_bindgen::prelude::*;

use crate::rows::{self, RoundRow};
use crate::to_json;

#[wasm_bindgen]
pub fn snapshot_version() -> String {
    Snapshot::VERSION.into()
}

/// The snapshot with these rounds added. Without one, it starts from no round.
#[wasm_bindgen]
pub fn fold(snapshot: Option<String>, rounds: &str) -> Result<String, JsError> {
    let mut snapshot: Snapshot = snapshot.as_deref().map(from_str).transpose()?.unwrap_or_default();
    for record in rows::records(rounds) {
        snapshot.add(&record);
    }
    to_json(&snapshot)
}

#[derive(Deserialize)]
struct Span {
    from: Bookmark,
    to: Bookmark,
    in_snapshot: Vec<String>,
}

/// The reply to a load.
#[wasm_bindgen]
pub fn loaded(span: &str, snapshot: Option<String>, rounds: &str, facts: &str) -> Result<String, JsError> {
    let Span { from, to, in_snapshot } = from_str(span)?;
    let snapshot = snapshot.as_deref().map(from_str).transpose()?;
    let stored = Stored { snapshot, in_snapshot, from, rounds: rows::records(rounds), to, facts: rows::facts(facts) };
    to_json(&Reply::Loaded(Ok(Box::new(stored))))
}

/// The reply that has these places among the rounds, counted from the newest.
#[wasm_bindgen]
pub fn history(rounds: &str, start: usize, end: usize) -> Result<String, JsError> {
    let mut newest = rows::records(rounds);
    newest.sort_by_key(|record| Reverse(record.finished_ms));
    to_json(&Reply::History(Ok(newest.into_iter().take(end).skip(start).collect())))
}

/// Whether a fact takes the place of the one that has its key.
#[wasm_bindgen]
pub fn outranks(fact: &str, known: &str) -> Result<bool, JsError> {
    let fact: Fact = from_str(fact)?;
    Ok(from_str(known).ok().is_none_or(|known| fact.outranks(&known)))
}

#[derive(Serialize)]
struct Covered {
    rounds: Vec<String>,
    facts: Vec<Key>,
}

/// The IDs of the rounds, and the keys of the facts, that an erasure deletes.
#[wasm_bindgen]
pub fn covered(erasure: &str, rounds: &str, facts: &str) -> Result<String, JsError> {
    let erasure: Erasure = from_str(erasure)?;
    let is_covered = |row: &RoundRow| match &erasure {
        // Also a round that this release can't read.
        Erasure::Player(ids) => row.player_id.as_ref().is_some_and(|id| ids.contains(id)),
        Erasure::Match(_) | Erasure::Class(_) => from_str(&row.json).is_ok_and(|record| erasure.covers_round(&record)),
    };
    to_json(&Covered {
        rounds: rows::rows(rounds).into_iter().filter(is_covered).map(|row| row.id).collect(),
        facts: rows::facts(facts).into_iter().map(|fact| fact.key).filter(|key| erasure.covers_fact(key)).collect(),
    })
}
