//! Rounds and facts as the browser keeps them: as JSON text, so that what a later release has added stays.
//!
//! A list of them comes from JavaScript as one text, with a line for each.

use math24_core::records::{Fact, Facts, Key, PlayerId, Record};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct RoundRow {
    pub id: String,
    pub finished_ms: i64,
    pub player_id: Option<PlayerId>,
    #[serde(default, skip_serializing)]
    pub mode: String,
    #[serde(skip_deserializing)]
    pub json: String,
}

impl RoundRow {
    pub fn read(json: &str) -> serde_json::Result<RoundRow> {
        Ok(RoundRow { json: json.into(), ..serde_json::from_str(json)? })
    }
}

#[derive(Serialize)]
pub struct FactRow {
    key: Key,
    json: String,
}

impl FactRow {
    pub fn of(fact: &Fact) -> serde_json::Result<FactRow> {
        Ok(FactRow { key: fact.key.clone(), json: serde_json::to_string(fact)? })
    }
}

pub fn rows(lines: &str) -> Vec<RoundRow> {
    lines.lines().flat_map(RoundRow::read).collect()
}

/// Those that this release can read.
pub fn records(lines: &str) -> Vec<Record> {
    lines.lines().flat_map(serde_json::from_str::<Record>).filter(|it| it.round.has_plausible_predictions()).collect()
}

pub fn facts(lines: &str) -> Facts {
    lines.lines().flat_map(serde_json::from_str::<Fact>).collect()
}
