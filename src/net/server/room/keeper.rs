//! The task that keeps a room's time, and has its results saved.

use std::time::Duration;

use tokio::time::timeout_at;

use super::{Room, State, lock};

impl Room {
    /// Runs until the room closes. The clock never waits for `player.db`.
    pub async fn keep(&self) {
        let _counted = self.changes.subscribe();
        tokio::join!(self.keep_time(), self.keep_saving());
        self.is_put_away.send_replace(true);
        log::info!("Room {} closed", self.code);
    }

    /// Returns once the room has closed, and its results have had their try.
    pub async fn put_away(&self) {
        self.is_put_away.subscribe().wait_for(|&is_put_away| is_put_away).await.ok();
    }

    /// Moves the match on at each deadline.
    async fn keep_time(&self) {
        let mut chores = self.chores.subscribe();
        loop {
            let deadline = match &*lock(&self.state) {
                state if state.closed => return,
                state => {
                    state.game.deadline(self.opened.elapsed()).into_iter().chain(self.host_overdue_at(state)).min()
                }
            };
            let Some(deadline) = deadline else {
                chores.changed().await.ok();
                continue;
            };
            if timeout_at(self.opened + deadline, chores.changed()).await.is_err() {
                self.change(|state, now| {
                    state.game.tick(now);
                    if self.host_overdue_at(state).is_some_and(|overdue| overdue <= now) {
                        state.close(now);
                    }
                });
            }
        }
    }

    /// A match that is running to its end by itself is not cut short for want of a host.
    fn host_overdue_at(&self, state: &State) -> Option<Duration> {
        let is_running = state.game.deadline(self.opened.elapsed()).is_some();
        state.host_away_since.filter(|_| !is_running).map(|since| since + self.limits.host_absence)
    }
}
