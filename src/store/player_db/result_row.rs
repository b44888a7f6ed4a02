//! A result as the file keeps it and as sync carries it: whole, whether or not this release understands it.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Row};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use crate::records::{Mode, PlayerId, Record, Round};

/// The `origin` of what a guest played or a client sent.
pub(super) const FROM_CLIENT: i64 = 0;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// A row of `results`, without the columns that repeat parts of `round`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct ResultRow {
    pub id: String,
    pub finished_ms: i64,
    /// Empty for a kind of result that has no name there.
    pub player: String,
    /// A JSON object of all the other fields.
    pub round: String,
    pub origin: Option<i64>,
}

impl ResultRow {
    /// A query for [`ResultRow::read`] starts so.
    pub const SELECT: &str = "SELECT id, finished_ms, player, round, origin, seq FROM results";

    /// `None` if the row is damaged.
    pub fn read(row: &Row<'_>) -> Option<ResultRow> {
        let (id, finished_ms, player, round, origin) = row.try_into().ok()?;
        Some(ResultRow { id, finished_ms, player, round, origin })
    }

    pub fn of(Record { id, finished_ms, player, round }: &Record, origin: Option<i64>) -> ResultRow {
        ResultRow {
            id: id.clone(),
            finished_ms: *finished_ms,
            player: player.to_string(),
            round: to_json(round),
            origin,
        }
    }

    /// `None` if it makes no sense to this release.
    pub fn into_round(self) -> Option<Record> {
        let round = serde_json::from_str(&self.round).ok().filter(Round::has_plausible_predictions)?;
        Some(Record { id: self.id, finished_ms: self.finished_ms, player: self.player.parse().ok()?, round })
    }

    /// Any JSON object with an `id` and a `finished_ms` is a result.
    pub fn from_wire(json: &RawValue, origin: Option<i64>) -> Option<ResultRow> {
        let mut fields: Fields<'_> = serde_json::from_str(json.get()).ok()?;
        let id = serde_json::from_str(fields.remove("id")?.get()).ok()?;
        let finished_ms = serde_json::from_str(fields.remove("finished_ms")?.get()).ok()?;
        let player: String =
            fields.get("player").and_then(|name| serde_json::from_str(name.get()).ok()).unwrap_or_default();
        if !player.is_empty() {
            fields.remove("player");
        }
        Some(ResultRow { id, finished_ms, player, round: to_json(&fields), origin })
    }

    pub fn to_wire(&self) -> Option<Box<RawValue>> {
        let (id, finished_ms) = (to_raw_value(&self.id).ok()?, to_raw_value(&self.finished_ms).ok()?);
        let name = to_raw_value(&self.player).ok().filter(|_| !self.player.is_empty());
        let mut fields: Fields<'_> = serde_json::from_str(&self.round).ok()?;
        fields.extend([("id".into(), &*id), ("finished_ms".into(), &*finished_ms)]);
        fields.extend(name.as_deref().map(|name| ("player".into(), name)));
        to_raw_value(&fields).ok()
    }

    pub fn owner(&self) -> Option<PlayerId> {
        Whose::of(&self.round).player_id
    }

    /// As [`Record::is_guests`], also for a round that this release can't read.
    pub fn is_guests(&self) -> bool {
        Whose::of(&self.round).is_guests()
    }

    /// Says whether the file has learnt anything.
    pub fn insert(&self, file: &Connection) -> rusqlite::Result<bool> {
        self.insert_from(file, 0)
    }

    /// Takes the first `seq` that is neither below this one nor below any in the file.
    ///
    /// A copy that has been through the first release has lost the fields which that doesn't know. The whole result
    /// takes its place, as a new row so that sync passes it on. So does a guest's own copy, in place of her host's.
    pub fn insert_from(&self, file: &Connection, seq: i64) -> rusqlite::Result<bool> {
        let mut find = file.prepare_cached("SELECT round, origin FROM results WHERE id = ?1")?;
        let known: Option<(String, Option<i64>)> = find.query_row([&self.id], |row| row.try_into()).optional()?;
        // Asked before any row goes, so that no number is used twice.
        let last: Option<i64> = file.prepare_cached("SELECT max(seq) FROM results")?.query_row([], |row| row.get(0))?;
        let seq = seq.max(last.unwrap_or(0).saturating_add(1));
        let origin = match known {
            None => self.origin,
            Some((round, origin)) if self.replaces(&round) => {
                file.execute("DELETE FROM results WHERE id = ?1", [&self.id])?;
                origin.and(self.origin)
            }
            Some(_) => return Ok(false),
        };
        // The last four columns are for older releases, and for anyone's own queries.
        let fields: Value = serde_json::from_str(&self.round).unwrap_or_default();
        let [mode, outcome] = ["mode", "outcome"].map(|key| fields[key].as_str().unwrap_or_default());
        let times = fields["attempts"].as_array().into_iter().flatten().filter_map(|hand| hand["time_ms"].as_i64());
        let (max_card, time_ms) = (fields["max_card"].as_i64().unwrap_or(0), times.fold(0, i64::saturating_add));
        let sql = "INSERT INTO results (seq, id, finished_ms, player, round, origin, mode, outcome, max_card, time_ms)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let ResultRow { id, finished_ms, player, round, .. } = self;
        let values = (seq, id, finished_ms, player, round, origin, mode, outcome, max_card, time_ms);
        file.prepare_cached(sql)?.execute(values).map(|_| true)
    }

    fn replaces(&self, known: &str) -> bool {
        self.round != known && (says_more(&self.round, known) || Whose::of(known).is_guests() && !self.is_guests())
    }
}

#[derive(Default, Deserialize)]
struct Whose {
    mode: Option<String>,
    player_id: Option<PlayerId>,
}

impl Whose {
    fn of(round: &str) -> Whose {
        serde_json::from_str(round).unwrap_or_default()
    }

    fn is_guests(&self) -> bool {
        self.mode.as_deref() == Some(Mode::Versus.name()) && self.player_id.is_none()
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what the file keeps is plain data")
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
