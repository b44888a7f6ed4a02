//! Saves what a room has played. All that comes in during one save goes into the next, so a crowd costs few.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use std::{mem, thread};

use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{Room, lock};
use crate::i18n::{Message, msg};
use crate::net::protocol::Refusal;
use crate::play::versus::MatchResult;
use crate::records::{MatchReport, Record, RoundReport};
use crate::store::Library;
use crate::store::player_db::PlayerError;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// The state that ends a round is large, so the verdicts that wait for the same save get up to this long a start.
const VERDICTS_FIRST: Duration = Duration::from_millis(20);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MatchKey {
    /// Within the room, from 1.
    pub number: u32,
    pub id: String,
    pub started_ms: i64,
}

/// By match and number, so that a later report of a round replaces an earlier one.
type Rounds = BTreeMap<(MatchKey, u32), RoundReport>;

#[derive(Default)]
pub(super) struct Unsaved {
    rounds: Rounds,
    /// Rises whenever rounds are put in line.
    revision: u64,
    /// How many rounds have ended and wait for their first try. While any does, nobody is shown the room.
    pub rounds_ended: usize,
    pub records: Vec<Record>,
    /// Those whose last try failed, and why.
    refused_rounds: Rounds,
    rounds_fault: Option<Message>,
    records_fault: Option<Message>,
}

impl Unsaved {
    pub fn add(&mut self, key: &MatchKey, round: RoundReport) {
        self.rounds.insert((key.clone(), round.number), round);
        self.revision += 1;
    }

    /// What the host is to be told while something can't be saved.
    pub fn warning(&self) -> Option<Message> {
        self.rounds_fault.clone().or_else(|| self.records_fault.clone())
    }
}

impl Room {
    /// Returns once every answer so far is on the disk, or else the host is being told that it is not.
    pub(super) async fn answers_saved(&self) {
        let revision = lock(&self.state).unsaved.revision;
        self.revision_tried.subscribe().wait_for(|&tried| tried >= revision).await.ok();
    }

    /// Saves the reports until the room closes, and then sends its members away.
    pub(super) async fn keep_rounds(&self) {
        let mut chores = self.chores.subscribe();
        loop {
            let (closed, rounds, revision, ended) = {
                let state = &mut *lock(&self.state);
                let mut rounds = mem::take(&mut state.unsaved.refused_rounds);
                rounds.append(&mut state.unsaved.rounds);
                (state.closed, rounds, state.unsaved.revision, state.unsaved.rounds_ended)
            };
            let library = self.library.clone();
            let (refused, error) = match rounds.is_empty() {
                true => (rounds, None),
                false => spawn_blocking(move || save_rounds(&library, rounds)).await.unwrap_or_default(),
            };
            self.revision_tried.send_replace(revision);
            if ended > 0 {
                timeout(VERDICTS_FIRST, self.revision_tried.closed()).await.ok();
            }
            {
                let state = &mut *lock(&self.state);
                state.unsaved.refused_rounds = refused;
                state.unsaved.rounds_ended -= ended;
                if self.note_fault(&mut state.unsaved.rounds_fault, error.as_ref()) || ended > 0 {
                    self.changes.send_replace(());
                }
                if closed {
                    for (_, mut pass) in state.members.drain() {
                        pass.dismiss(Refusal::HostLeft);
                    }
                    return;
                }
            }
            next_try(&mut chores, error.is_some()).await;
        }
    }

    /// Saves the guests' results in `player.db`, until the room closes.
    pub(super) async fn keep_records(&self) {
        let mut chores = self.chores.subscribe();
        loop {
            let (closed, records) = {
                let state = &mut *lock(&self.state);
                (state.closed, mem::take(&mut state.unsaved.records))
            };
            let library = self.library.clone();
            let (refused, error) = match records.is_empty() {
                true => (records, None),
                false => spawn_blocking(move || save_records(&library, records)).await.unwrap_or_default(),
            };
            {
                let unsaved = &mut lock(&self.state).unsaved;
                unsaved.records.extend(refused);
                if self.note_fault(&mut unsaved.records_fault, error.as_ref()) {
                    self.changes.send_replace(());
                }
            }
            if closed {
                return;
            }
            next_try(&mut chores, error.is_some()).await;
        }
    }

    /// Says whether this is news. The warning has no path, since the host may be a browser on another machine.
    fn note_fault(&self, noted: &mut Option<Message>, error: Option<&PlayerError>) -> bool {
        let fault = error.map(|error| match error {
            PlayerError::Io { cause, .. } => msg!("versus-not-saved", cause),
            _ => msg!("versus-not-saved", cause = msg!("versus-records-unusable")),
        });
        let is_news = *noted != fault;
        if let Some(error) = error.filter(|_| is_news) {
            log::error!("The results of room {} are not saved yet: {error}", self.code);
        }
        *noted = fault;
        is_news
    }

    /// What a closed room leaves unsaved is tried for as long as the program runs, which may outlast the server.
    pub(super) fn go_on_saving(&self) {
        let unsaved = &mut lock(&self.state).unsaved;
        let (mut rounds, mut records) = (mem::take(&mut unsaved.refused_rounds), mem::take(&mut unsaved.records));
        if rounds.is_empty() && records.is_empty() {
            return;
        }
        let library = Arc::downgrade(&self.library);
        thread::spawn(move || {
            while !rounds.is_empty() || !records.is_empty() {
                thread::sleep(RETRY_AFTER);
                let Some(library) = library.upgrade() else { return };
                (rounds, records) = (save_rounds(&library, rounds).0, save_records(&library, records).0);
            }
        });
    }
}

async fn next_try(chores: &mut watch::Receiver<()>, has_failed: bool) {
    if has_failed {
        timeout(RETRY_AFTER, chores.changed()).await.ok();
    } else {
        chores.changed().await.ok();
    }
}

/// Gives back those that have to be tried again, and why.
fn save_rounds(library: &Library, rounds: Rounds) -> (Rounds, Option<PlayerError>) {
    let (mut refused, mut fault) = (Rounds::new(), None);
    for of_one_match in Vec::from_iter(rounds).chunk_by(|((a, _), _), ((b, _), _)| a == b) {
        let ((MatchKey { id, started_ms, .. }, _), _) = &of_one_match[0];
        let rounds = of_one_match.iter().map(|(_, round)| round.clone()).collect();
        if let Err(error) =
            library.player_db().save_report(&MatchReport { id: id.clone(), started_ms: *started_ms, rounds })
        {
            refused.extend(of_one_match.iter().cloned());
            fault = Some(error);
        }
    }
    (refused, fault)
}

/// Likewise.
fn save_records(library: &Library, records: Vec<Record>) -> (Vec<Record>, Option<PlayerError>) {
    match (!records.is_empty()).then(|| library.player_db().keep_for_guests(&records)) {
        Some(Err(error)) => (records, Some(error)),
        _ => (Vec::new(), None),
    }
}

/// A match that was left before its end has no ID or time of its own.
pub(super) fn record(MatchResult { player, round, id, finished_ms }: MatchResult) -> Record {
    let id = id.unwrap_or_else(|| uuid::Uuid::new_v4().to_string());
    Record { id, finished_ms: finished_ms.unwrap_or_else(|| chrono::Utc::now().timestamp_millis()), player, round }
}
