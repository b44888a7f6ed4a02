//! The backup file, written from the browser's records and added to them.

use std::collections::{BTreeMap, BTreeSet};

use math24_core::app::Reply;
use math24_core::i18n::{Message, Say, msg};
use math24_core::records::backup::{
    Backup, BackupError, Counts, Restored, Writer, additions, described_players, unfinished_game,
};
use math24_core::records::{Fact, Facts, PlayerId};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::rows::{self, FactRow, RoundRow};
use crate::to_json;

#[wasm_bindgen(getter_with_clone)]
pub struct BackupFile {
    pub text: String,
    pub reply: String,
}

#[wasm_bindgen]
pub fn back_up(name: String, rounds: &str, facts: &str) -> Result<BackupFile, JsError> {
    let mut bytes = Vec::new();
    let mut writer = Writer::begin(&mut bytes)?;
    for round in rounds.lines() {
        writer.add_round(serde_json::from_str(round)?)?;
    }
    let holds = writer.finish(&rows::facts(facts))?.message();
    Ok(BackupFile { text: String::from_utf8(bytes)?, reply: to_json(&Reply::BackedUp(Ok((name, holds))))? })
}

fn refusal(name: &str, cause: Message) -> Result<String, JsError> {
    to_json(&Reply::Restored(Err(msg!("backup-cannot-restore", path = name, cause))))
}

/// The reply, if the start of a file shows that it is no backup. A film is then never read whole.
#[wasm_bindgen]
pub fn refuse_by_start(name: &str, start: &str) -> Result<Option<String>, JsError> {
    match Backup::read(start) {
        _ if start.starts_with("SQLite format 3\0") => refusal(name, msg!("browser-database")).map(Some),
        Err(BackupError::Foreign) => refusal(name, msg!("browser-no-backup")).map(Some),
        _ => Ok(None),
    }
}

/// What the store is to add, and then to reply.
#[derive(Default, Serialize)]
struct Restoring<'a> {
    rounds: Vec<&'a RoundRow>,
    /// The IDs of those that take the place of another.
    replaced: Vec<&'a String>,
    facts: Vec<FactRow>,
    reply: String,
}

/// Takes a file, and all the rounds and facts that are here.
#[wasm_bindgen]
pub fn restoring(name: &str, text: &str, rounds_here: &str, facts_here: &str) -> Result<String, JsError> {
    let (rounds, facts) = match read(text) {
        Ok(contents) => contents,
        Err(cause) => return to_json(&Restoring { reply: refusal(name, cause.message())?, ..Restoring::default() }),
    };
    let (rounds_here, facts_here) = (by_id(rows::rows(rounds_here)), rows::facts(facts_here));
    let (players, players_here) = (players(&rounds, &facts), players(&rounds_here, &facts_here));
    let was_finished_since = |fact: &Fact| {
        let Some((player, mode)) = unfinished_game(&fact.key).filter(|_| fact.value.is_some()) else { return false };
        let mut later = rounds_here.values().filter(|it| it.finished_ms > fact.set_ms && !rounds.contains_key(&it.id));
        later.any(|round| round.player_id.as_ref() == Some(&player) && round.mode == mode)
    };
    let new_facts = additions(&facts, &players, &facts_here, &players_here);
    let new_facts = Facts::from_iter(new_facts.into_iter().filter(|fact| !was_finished_since(fact)));
    // A player's own copy of a match takes the place of her host's, which belongs to nobody.
    let is_new = |round: &&RoundRow| {
        rounds_here.get(&round.id).is_none_or(|known| known.player_id.is_none() && round.player_id.is_some())
    };
    let new_rounds = Vec::from_iter(rounds.values().filter(is_new));
    let restored = Restored {
        added: Counts::of(players.difference(&players_here), new_rounds.len(), &new_facts),
        has_changed: !new_rounds.is_empty() || new_facts != Facts::default(),
    };
    to_json(&Restoring {
        replaced: new_rounds.iter().map(|round| &round.id).filter(|id| rounds_here.contains_key(*id)).collect(),
        rounds: new_rounds,
        facts: new_facts.iter().map(FactRow::of).collect::<Result<_, _>>()?,
        reply: to_json(&Reply::Restored(Ok(restored.message())))?,
    })
}

type Rounds = BTreeMap<String, RoundRow>;

fn read(text: &str) -> Result<(Rounds, Facts), BackupError> {
    let Backup { rounds, facts } = Backup::read(text)?;
    let rounds = rounds.into_iter().map(|json| RoundRow::read(json.get())).collect::<Result<_, _>>();
    Ok((by_id(rounds.map_err(|_| BackupError::Altered)?), facts))
}

fn by_id(rows: Vec<RoundRow>) -> Rounds {
    let mut rounds = Rounds::new();
    for row in rows {
        rounds.insert(row.id.clone(), row);
    }
    rounds
}

fn players(rounds: &Rounds, facts: &Facts) -> BTreeSet<PlayerId> {
    let mut players = described_players(facts);
    players.extend(rounds.values().filter_map(|round| round.player_id.clone()));
    players
}
