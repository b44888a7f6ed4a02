//! A result as the file keeps it and as sync carries it: whole, whether or not this release understands it.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::records::{Record, Round, StoredRound};

/// The `origin` of what a guest played or a client sent.
pub(super) const FROM_CLIENT: i64 = 0;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// A row of `results`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ResultRow {
    pub id: String,
    pub finished_ms: i64,
    /// Empty for a kind of result that has no name there.
    pub player: String,
    /// A JSON object of all the other fields.
    pub round: String,
    pub mode: String,
    pub outcome: String,
    pub max_card: i64,
    pub time_ms: i64,
    pub origin: Option<i64>,
}

impl ResultRow {
    fn new(id: String, finished_ms: i64, player: String, round: String, origin: Option<i64>) -> ResultRow {
        let fields: Value = serde_json::from_str(&round).unwrap_or_default();
        let text = |key: &str| fields[key].as_str().unwrap_or_default().to_owned();
        let times = fields["attempts"].as_array().into_iter().flatten().filter_map(|hand| hand["time_ms"].as_i64());
        let (max_card, time_ms) = (fields["max_card"].as_i64().unwrap_or(0), times.fold(0, i64::saturating_add));
        ResultRow {
            id,
            finished_ms,
            player,
            mode: text("mode"),
            outcome: text("outcome"),
            round,
            max_card,
            time_ms,
            origin,
        }
    }

    pub fn of(record: &Record, origin: Option<i64>) -> rusqlite::Result<ResultRow> {
        let round = to_json(&record.round)?;
        Ok(ResultRow::new(record.id.clone(), record.finished_ms, record.player.to_string(), round, origin))
    }

    pub fn to_round(&self) -> Option<StoredRound> {
        understand(&self.id, self.finished_ms, &self.player, &self.round, self.origin)
    }

    /// Any JSON object with an `id` and a `finished_ms` is a result.
    pub fn from_wire(json: &RawValue, origin: i64) -> Option<ResultRow> {
        let mut fields: Fields<'_> = serde_json::from_str(json.get()).ok()?;
        let id = serde_json::from_str(fields.remove("id")?.get()).ok()?;
        let finished_ms = serde_json::from_str(fields.remove("finished_ms")?.get()).ok()?;
        let player: String =
            fields.get("player").and_then(|name| serde_json::from_str(name.get()).ok()).unwrap_or_default();
        if !player.is_empty() {
            fields.remove("player");
        }
        Some(ResultRow::new(id, finished_ms, player, to_json(&fields).ok()?, Some(origin)))
    }

    /// From the columns `id, finished_ms, player, round`. `None` if they are damaged.
    pub fn to_wire(row: &Row<'_>) -> Option<Box<RawValue>> {
        let (id, finished_ms, player, round): (String, i64, String, String) = row.try_into().ok()?;
        let (id, finished_ms) = (to_raw_value(&id).ok()?, to_raw_value(&finished_ms).ok()?);
        let name = to_raw_value(&player).ok().filter(|_| !player.is_empty());
        let mut fields: Fields<'_> = serde_json::from_str(&round).ok()?;
        fields.extend([("id".into(), &*id), ("finished_ms".into(), &*finished_ms)]);
        fields.extend(name.as_deref().map(|name| ("player".into(), name)));
        to_raw_value(&fields).ok()
    }

    /// Says whether the file has learnt anything.
    pub fn insert(&self, file: &Connection) -> rusqlite::Result<bool> {
        self.insert_from(file, 0)
    }

    /// Takes the first `seq` that is neither below this one nor below any in the file.
    ///
    /// A copy that has been through the first release has lost the fields which that doesn't know. The whole result
    /// takes its place, as a new row so that sync passes it on.
    pub fn insert_from(&self, file: &Connection, seq: i64) -> rusqlite::Result<bool> {
        let mut find = file.prepare_cached("SELECT round, origin FROM results WHERE id = ?1")?;
        let known: Option<(String, Option<i64>)> = find.query_row([&self.id], |row| row.try_into()).optional()?;
        // Asked before any row goes, so that no number is used twice.
        let last: Option<i64> = file.prepare_cached("SELECT max(seq) FROM results")?.query_row([], |row| row.get(0))?;
        let seq = seq.max(last.unwrap_or(0).saturating_add(1));
        let origin = match known {
            None => self.origin,
            Some((round, origin)) if says_more(&self.round, &round) => {
                file.execute("DELETE FROM results WHERE id = ?1", [&self.id])?;
                origin.and(self.origin)
            }
            Some(_) => return Ok(false),
        };
        let ResultRow { id, finished_ms, player, round, mode, outcome, max_card, time_ms, .. } = self;
        let values = params![seq, id, finished_ms, player, round, mode, outcome, max_card, time_ms, origin];
        file.prepare_cached(
            "INSERT INTO results (seq, id, finished_ms, player, round, mode, outcome, max_card, time_ms, origin) \
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
        )?
        .execute(values)
        .map(|_| true)
    }
}

/// From the columns `id, finished_ms, player, round, origin`. `None` if they make no sense to this release.
pub(super) fn read_round(row: &Row<'_>) -> Option<StoredRound> {
    let text = |column| row.get_ref(column).ok()?.as_str().ok();
    understand(text(0)?, row.get(1).ok()?, text(2)?, text(3)?, row.get(4).ok()?)
}

fn understand(id: &str, finished_ms: i64, player: &str, round: &str, origin: Option<i64>) -> Option<StoredRound> {
    let round = serde_json::from_str(round).ok().filter(Round::has_plausible_predictions)?;
    let record = Record { id: id.into(), finished_ms, player: player.parse().ok()?, round };
    Some(StoredRound { record, played_here: origin.is_none() })
}

pub(super) fn to_json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

/// Whether one JSON text has all that another has, and further fields.
pub(super) fn says_more(more: &str, less: &str) -> bool {
    let read = |json| serde_json::from_str::<Value>(json).ok();
    more != less && read(more).zip(read(less)).is_some_and(|(more, less)| covers(&more, &less) && !covers(&less, &more))
}

fn covers(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (_, Value::Null) => true,
        (Value::Object(_), Value::Object(part)) => part.iter().all(|(key, value)| covers(&whole[key], value)),
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len() && whole.iter().zip(part).all(|(whole, part)| covers(whole, part))
        }
        // Reading and printing may change a fraction's last digit.
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            a.as_f64().zip(b.as_f64()).is_some_and(|(a, b)| (a - b).abs() <= a.abs() * 1e-12)
        }
        _ => whole == part,
    }
}
