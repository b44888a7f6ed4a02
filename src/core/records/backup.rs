//! The backup file, in JSON Lines: a header, a line for each round and each fact, and a last line with a checksum.
//!
//! ```text
//! {"math24":"backup","version":1}
//! {"round":{"id":"…","finished_ms":1800000000000,…}}
//! {"fact":{"key":"player/…/name","value":"Ann","set_ms":1800000000000}}
//! {"end":{"crc32":123456789}}
//! ```
//!
//! The checksum is of the lines between the first and the last, without the white space around them.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::class::part;
use super::fact::about;
use super::{Fact, Facts, Key, PlayerId, Reach, unfinished_name};
use crate::i18n::{Message, Say, msg, with_messages};

/// A new kind of line needs a new version. A new field of a round, or a new key, doesn't.
const VERSION: u32 = 1;
const KIND: &str = "backup";

#[derive(Serialize, Deserialize)]
struct Header {
    math24: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Line<'a> {
    Round(#[serde(borrow)] &'a RawValue),
    Fact(Fact),
    End { crc32: u32 },
}

with_messages! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.message())]
    pub enum BackupError {
        Empty => msg!("backup-empty"),
        Foreign => msg!("backup-foreign"),
        Newer => msg!("backup-newer"),
        CutOff => msg!("backup-cut-off"),
        Damaged { line: usize } => msg!("backup-damaged", line),
        Altered => msg!("backup-altered"),
    }
}

/// How much a backup holds, or a restore has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub players: usize,
    pub rounds: usize,
    pub matches: usize,
    pub classes: usize,
}

impl Counts {
    /// Players whom these facts join to others are not counted.
    pub fn of<'a>(players: impl Iterator<Item = &'a PlayerId>, rounds: usize, facts: &Facts) -> Counts {
        let players = players.filter(|id| facts.value(&Key::of(id, about::JOINED)).is_none()).count();
        let reported = facts.iter().filter(|fact| fact.value.is_some()).filter_map(|fact| fact.key.match_id());
        let named = facts.iter().filter(|fact| fact.value.is_some()).filter_map(|fact| fact.key.class());
        let classes = named.filter(|&(_, last)| last == part::NAME).count();
        Counts { players, rounds, matches: rustc_hash::FxHashSet::from_iter(reported).len(), classes }
    }
}

impl Say for Counts {
    fn message(&self) -> Message {
        let Counts { players, rounds, matches, classes } = *self;
        let counts = msg!("backup-counts", players, rounds, matches);
        if classes > 0 { msg!("backup-counts-classes", counts, classes) } else { counts }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: Counts,
    /// A setting or an unfinished game counts too.
    pub has_changed: bool,
}

impl Say for Restored {
    fn message(&self) -> Message {
        if self.has_changed {
            msg!("backup-restored", counts = self.added.message())
        } else {
            msg!("backup-nothing-new")
        }
    }
}

/// Everyone of whom a fact tells that travels by sync.
pub fn described_players(facts: &Facts) -> BTreeSet<PlayerId> {
    let synced = facts.iter().filter(|fact| fact.key.reach() == Reach::Sync);
    synced.filter_map(|fact| Some(fact.key.player()?.0)).collect()
}

pub struct Writer<Out> {
    out: Out,
    checksum: crc32fast::Hasher,
    rounds: usize,
    /// Those of whom no fact tells are players too.
    owners: BTreeSet<PlayerId>,
}

#[derive(Deserialize)]
struct Owned {
    player_id: PlayerId,
}

impl<Out: Write> Writer<Out> {
    pub fn begin(mut out: Out) -> io::Result<Writer<Out>> {
        writeln!(out, "{}", serde_json::to_string(&Header { math24: KIND.into(), version: VERSION })?)?;
        Ok(Writer { out, checksum: crc32fast::Hasher::new(), rounds: 0, owners: BTreeSet::new() })
    }

    /// The JSON of a [`super::Record`], which may be of a later release.
    pub fn add_round(&mut self, round: &RawValue) -> io::Result<()> {
        self.rounds += 1;
        self.owners.extend(serde_json::from_str(round.get()).map(|Owned { player_id }| player_id));
        self.add(&Line::Round(round))
    }

    /// Leaves out the facts of this machine.
    pub fn finish(mut self, facts: &Facts) -> io::Result<Counts> {
        for fact in facts.iter().filter(|fact| fact.key.reach() != Reach::Machine) {
            self.add(&Line::Fact(fact.clone()))?;
        }
        self.add(&Line::End { crc32: self.checksum.clone().finalize() })?;
        self.out.flush().map(|()| Counts::of(described_players(facts).union(&self.owners), self.rounds, facts))
    }

    fn add(&mut self, line: &Line<'_>) -> io::Result<()> {
        // A round is kept as it came, and JSON may have line breaks between its parts.
        let json = serde_json::to_string(line)?.replace(['\n', '\r'], " ");
        self.checksum.update(json.as_bytes());
        writeln!(self.out, "{json}")
    }
}

/// What a whole and unchanged backup holds.
#[derive(Debug, Default)]
pub struct Backup<'a> {
    /// Each is the JSON of a [`super::Record`], which may be of a later release.
    pub rounds: Vec<&'a RawValue>,
    pub facts: Facts,
}

impl Backup<'_> {
    pub fn read(text: &str) -> Result<Backup<'_>, BackupError> {
        let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty()).peekable();
        match serde_json::from_str(lines.next().ok_or(BackupError::Empty)?.0) {
            Ok(Header { math24, version }) if math24 == KIND && version > VERSION => return Err(BackupError::Newer),
            Ok(Header { math24, .. }) if math24 == KIND => {}
            _ => return Err(BackupError::Foreign),
        }
        let (mut backup, mut checksum) = (Backup::default(), crc32fast::Hasher::new());
        while let Some((json, line)) = lines.next() {
            match (serde_json::from_str(json), lines.peek()) {
                (Ok(Line::Round(round)), _) => backup.rounds.push(round),
                (Ok(Line::Fact(fact)), _) => _ = backup.facts.learn(fact),
                (Ok(Line::End { crc32 }), None) if crc32 == checksum.clone().finalize() => return Ok(backup),
                (Ok(Line::End { .. }), _) => return Err(BackupError::Altered),
                (Err(_), Some(_)) => return Err(BackupError::Damaged { line }),
                (Err(_), None) => break,
            }
            checksum.update(json.as_bytes());
        }
        Err(BackupError::CutOff)
    }
}

/// What a restore takes in, given a backup's facts and players, and those that are here. A player who was erased
/// comes back.
pub fn additions(
    facts: &Facts,
    players: &BTreeSet<PlayerId>,
    here: &Facts,
    players_here: &BTreeSet<PlayerId>,
) -> Facts {
    let erased = players.iter().filter_map(|id| here.get(&Key::erased(id))).filter(|it| it.value.is_some());
    let back = erased.map(|it| Fact { key: it.key.clone(), value: None, set_ms: it.set_ms.saturating_add(1) });
    facts.iter().filter(|fact| is_addition(fact, here, players_here)).cloned().chain(back).collect()
}

/// Unlike a sync a restore only adds: it unsets nothing, hides nobody, and replaces neither a later value nor a game
/// that is under way.
fn is_addition(fact: &Fact, here: &Facts, players_here: &BTreeSet<PlayerId>) -> bool {
    let hides_a_player = fact.value.is_some()
        && matches!(fact.key.player(), Some((id, about::REMOVED | about::JOINED)) if players_here.contains(&id));
    let replaces_nothing_newer = here.get(&fact.key).is_none_or(|known| {
        let is_under_way = known.value.is_some() && unfinished_game(&fact.key).is_some();
        fact.value.is_some() && fact.set_ms > known.set_ms && !is_under_way
    });
    fact.key.reach() != Reach::Machine && !hides_a_player && replaces_nothing_newer
}

/// The player and the name of the mode, if this is where an unfinished game is kept.
pub fn unfinished_game(key: &Key) -> Option<(PlayerId, &str)> {
    let (id, name) = key.player()?;
    Some((id, name.strip_prefix(&unfinished_name(""))?))
}
