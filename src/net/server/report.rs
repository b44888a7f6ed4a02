//! `/api/report`: a room's matches, for its host.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use tokio::task::spawn_blocking;

use super::api::Failure;
use super::downloads::{File, Handling};
use super::{Shared, lock};
use crate::formats::worksheet::missed_hands_pdf;
use crate::formats::{report_csv, report_lines};
use crate::i18n::{Language, Message, msg};
use crate::math::{Rank, Target};
use crate::play::versus::MatchError;
use crate::puzzle::Puzzle;
use crate::records::MatchReport;

#[derive(Deserialize)]
pub(super) struct Wanted {
    room: String,
    token: String,
    /// One of the room's matches, or else the latest.
    #[serde(rename = "match")]
    match_id: Option<String>,
    #[serde(default)]
    format: Format,
    /// Locales with commas between, the best first.
    #[serde(default)]
    lang: String,
    /// Asks for a link to the file, in place of the file.
    #[serde(default)]
    link: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    #[default]
    Json,
    Csv,
    Worksheet,
}

pub(super) async fn report(
    State(shared): State<Arc<Shared>>,
    query: Result<Query<Wanted>, QueryRejection>,
) -> Result<Response, Failure> {
    let Query(wanted) = query.map_err(|error| Failure::bad("bad_query", Message::plain(error)))?;
    let room = shared.lobby.hosted_with(&wanted.room, &wanted.token);
    let room = room.ok_or_else(|| Failure::new(StatusCode::FORBIDDEN, "host_only", MatchError::HostOnly))?;
    let nothing = || Failure::new(StatusCode::NOT_FOUND, "no_report", msg!("server-no-report"));
    let matches = room.reported_matches();
    let id = matches.iter().rfind(|&id| wanted.match_id.as_ref().is_none_or(|wanted| wanted == id));
    let id = id.ok_or_else(nothing)?.clone();
    let work = move || {
        let saved = shared.library.player_db().report(&id).map_err(Failure::internal)?.ok_or_else(nothing)?;
        present(&saved.report, &matches, &wanted, &shared)
    };
    spawn_blocking(work).await.map_err(Failure::internal)?
}

/// `3 3 8 Q`, or `1 2 3 → 6`
fn heading(puzzle: Puzzle) -> String {
    let Puzzle::Classic { hand, target, .. } = puzzle else { return puzzle.to_string() };
    let face = |&number| Rank::new(number).map_or_else(|| number.to_string(), |rank| rank.face().to_owned());
    let cards = Vec::from_iter(hand.numbers().iter().map(face)).join(" ");
    if target == Target::CLASSIC { cards } else { format!("{cards} → {target}") }
}

fn present(report: &MatchReport, matches: &[String], wanted: &Wanted, shared: &Shared) -> Result<Response, Failure> {
    let (media_type, name, extension, bytes) = match wanted.format {
        Format::Json => {
            let rows = Vec::from_iter(report_lines(report));
            let hardest = Vec::from_iter(report.hardest().into_iter().map(|round| {
                let (solved, tried) = (round.solvers(), round.tried());
                json!({ "round": round.number, "solved": solved, "tried": tried, "solution": round.solution })
            }));
            let raced = report.rounds.iter().filter(|round| !round.shows_misses()).map(|round| round.number);
            let raced = Vec::from_iter(raced);
            let hands = Vec::from_iter(report.rounds.iter().map(|round| (round.number, heading(round.puzzle))));
            let removed =
                BTreeSet::from_iter(report.rows().filter(|(_, row)| row.removed).map(|(_, row)| row.player.as_str()));
            let json = json!({
                "match": report.id, "matches": matches, "rows": rows, "hardest": hardest, "raced": raced,
                "hands": hands, "removed": removed,
            });
            return Ok(Json(json).into_response());
        }
        Format::Csv => ("text/csv; charset=utf-8", "report", "csv", report_csv(report)),
        Format::Worksheet => {
            let language = wanted.lang.split(',').find_map(Language::for_locale).unwrap_or_default();
            let sheet = missed_hands_pdf(report, language, &*shared.library);
            let sheet = sheet.map_err(|error| Failure::new(StatusCode::NOT_FOUND, "no_worksheet", error))?;
            ("application/pdf", "missed-hands", "pdf", sheet)
        }
    };
    let file = |name: &str| File { name: format!("math24-{name}.{extension}"), media_type, bytes: bytes.into() };
    if !wanted.link {
        return Ok(file(name).respond(Handling::default()));
    }
    let link = lock(&shared.downloads).offer(file(&wanted.room), Instant::now());
    Ok(Json(json!({ "link": link })).into_response())
}
