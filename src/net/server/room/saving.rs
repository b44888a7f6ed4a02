//! Saves what a room has played. All that comes in during one save goes into the next, so a crowd costs few.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use std::{mem, thread};

use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::{Room, State, lock};
use crate::i18n::{Message, msg};
use crate::net::protocol::Refusal;
use crate::play::versus::MatchResult;
use crate::records::{MatchReport, Record, RoundReport};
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
    /// What the host is told while the last try has failed. The store holds on to what it could not save.
    pub warning: Option<Message>,
}

impl Unsaved {
    pub fn add(&mut self, key: &MatchKey, round: RoundReport) {
        self.rounds.insert((key.clone(), round.number), round);
        self.revision += 1;
    }
}

impl Room {
    /// Returns once every answer so far is on the disk, or else the host is being told that it is not.
    pub(super) async fn answers_saved(&self) {
        let revision = lock(&self.state).unsaved.revision;
        self.revision_tried.subscribe().wait_for(|&tried| tried >= revision).await.ok();
    }

    /// Saves the reports and the guests' results until the room closes, and then sends its members away.
    pub(super) async fn keep_saving(&self) {
        let mut chores = self.chores.subscribe();
        let mut has_failed = false;
        loop {
            let (closed, rounds, records, revision, ended) = {
                let State { closed, unsaved, .. } = &mut *lock(&self.state);
                let (rounds, records) = (mem::take(&mut unsaved.rounds), mem::take(&mut unsaved.records));
                (*closed, rounds, records, unsaved.revision, unsaved.rounds_ended)
            };
            let mut error = None;
            if has_failed || !rounds.is_empty() || !records.is_empty() {
                let (library, roll, mut reports) = (self.library.clone(), self.roll.get().cloned(), reports_of(rounds));
                let save = move || {
                    if let Some(roll) = roll {
                        roll.claim(&mut reports, library.player_db());
                    }
                    library.player_db().save_hosted(&reports, &records).err()
                };
                error = spawn_blocking(save).await.unwrap_or_default();
            }
            has_failed = error.is_some();
            self.revision_tried.send_replace(revision);
            if ended > 0 {
                timeout(VERDICTS_FIRST, self.revision_tried.closed()).await.ok();
            }
            {
                let state = &mut *lock(&self.state);
                state.unsaved.rounds_ended -= ended;
                if self.note_fault(&mut state.unsaved.warning, error.as_ref()) || ended > 0 {
                    self.changes.send_replace(());
                }
                if closed {
                    for (_, mut pass) in state.members.drain() {
                        pass.dismiss(Refusal::HostLeft);
                    }
                    break;
                }
            }
            if has_failed {
                timeout(RETRY_AFTER, chores.changed()).await.ok();
            } else {
                chores.changed().await.ok();
            }
        }
        if has_failed {
            self.go_on_saving();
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
    fn go_on_saving(&self) {
        let library = Arc::downgrade(&self.library);
        thread::spawn(move || {
            thread::sleep(RETRY_AFTER);
            while library.upgrade().is_some_and(|library| library.player_db().save_hosted(&[], &[]).is_err()) {
                thread::sleep(RETRY_AFTER);
            }
        });
    }
}

fn reports_of(rounds: Rounds) -> Vec<MatchReport> {
    let report = |((MatchKey { id, started_ms, .. }, _), round)| MatchReport {
        id,
        started_ms,
        rounds: vec![round],
        paper: None,
    };
    rounds.into_iter().map(report).collect()
}

/// A match that was left before its end has no ID or time of its own.
pub(super) fn record(MatchResult { player, round, id, finished_ms }: MatchResult) -> Record {
    let id = id.unwrap_or_else(|| uuid::Uuid::new_v4().to_string());
    Record { id, finished_ms: finished_ms.unwrap_or_else(|| chrono::Utc::now().timestamp_millis()), player, round }
}
