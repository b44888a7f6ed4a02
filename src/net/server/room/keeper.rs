//! The task that keeps a room's time and saves its rounds.

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::timeout_at;

use super::{Room, State, lock};
use crate::game::{MatchReport, RoundReport};
use crate::net::protocol::Refusal;
use crate::play::{self, Play};
use crate::store::Library;
use crate::store::player::Record;

const RETRY_SAVING_AFTER: Duration = Duration::from_secs(5);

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
    pub rounds: Rounds,
    /// How many rounds have ended and wait for their first try. While any does, nobody is shown the room.
    pub rounds_ended: usize,
    pub records: Vec<Record>,
}

impl Room {
    /// Moves the match on at each deadline and saves its results, until the room closes.
    pub async fn keep_time(&self) {
        let _counted = self.changes.subscribe();
        loop {
            let closed = lock(&self.state).closed;
            let is_saved = self.save(closed).await;
            if closed {
                return log::info!("Room {} closed", self.code);
            }
            let now = self.opened.elapsed();
            let deadline = {
                let state = lock(&self.state);
                state.game.deadline(now).into_iter().chain(self.host_overdue_at(&state)).min()
            };
            let Some(deadline) = deadline.into_iter().chain((!is_saved).then_some(now + RETRY_SAVING_AFTER)).min()
            else {
                self.chores.notified().await;
                continue;
            };
            if timeout_at(self.opened + deadline, self.chores.notified()).await.is_err() {
                self.change(|state, now| {
                    state.game.act(play::Action::Tick, now);
                    if self.host_overdue_at(state).is_some_and(|overdue| overdue <= now) {
                        state.close(now);
                    }
                });
            }
        }
    }

    fn host_overdue_at(&self, state: &State) -> Option<Duration> {
        state.host_away_since.map(|since| since + self.limits.host_absence)
    }

    /// Says whether all is saved. The members wait for the rounds, but not for `player.db`, which may be locked.
    async fn save(&self, then_dismiss: bool) -> bool {
        let (rounds, ended, records) = {
            let unsaved = &mut lock(&self.state).unsaved;
            (mem::take(&mut unsaved.rounds), unsaved.rounds_ended, mem::take(&mut unsaved.records))
        };
        let (library, reports) = (self.library.clone(), self.library.clone());
        let keeping = (!records.is_empty())
            .then(|| spawn_blocking(move || library.player().keep_for_guests(&records).err().map(|_| records)));
        let failed = match rounds.is_empty() {
            true => rounds,
            false => spawn_blocking(move || save_rounds(&reports, rounds)).await.unwrap_or_default(),
        };
        let are_rounds_saved = failed.is_empty();
        {
            let mut state = lock(&self.state);
            let newer = mem::replace(&mut state.unsaved.rounds, failed);
            state.unsaved.rounds.extend(newer);
            state.unsaved.rounds_ended -= ended;
            if ended > 0 {
                self.changes.send_replace(());
            }
            if then_dismiss {
                state.members.drain().for_each(|(_, mut pass)| pass.dismiss(Refusal::HostLeft));
            }
        }
        let Some(keeping) = keeping else { return are_rounds_saved };
        let Ok(Some(records)) = keeping.await else { return are_rounds_saved };
        lock(&self.state).unsaved.records.extend(records);
        false
    }
}

/// Gives back those that could not be saved.
fn save_rounds(library: &Library, mut rounds: Rounds) -> Rounds {
    rounds.retain(|(MatchKey { id, started_ms, .. }, number), round| {
        let report = MatchReport { id: id.clone(), started_ms: *started_ms, rounds: vec![round.clone()] };
        let saved = library.player().save_report(&report);
        saved.inspect_err(|error| log::error!("Round {number} of match {id} is not saved yet: {error}")).is_err()
    });
    rounds
}
