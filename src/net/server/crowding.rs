//! Makes room for a class's connections, and tells the log when there is none left.

use std::fmt::Display;
use std::time::{Duration, Instant};

/// For the databases, the log and the window.
const OTHER_FILES: usize = 128;
const QUIET_FOR: Duration = Duration::from_secs(60);

/// Each connection is an open file. macOS allows 256 unless asked for more, and a phone opens six.
/// Gives how many connections fit: with no file left, neither a result could be saved nor the log written.
pub(super) fn make_room_for(connections: usize) -> usize {
    let wanted = connections.saturating_add(OTHER_FILES);
    match rlimit::increase_nofile_limit(wanted as u64).map(|allowed| allowed.min(wanted as u64) as usize) {
        Ok(allowed) if allowed < wanted => {
            let fitting = connections.min(allowed - OTHER_FILES.min(allowed / 2));
            log::warn!("The system allows {allowed} open files, which leaves room for {fitting} connections");
            return fitting;
        }
        Ok(_) => {}
        Err(error) => log::warn!("The limit on open files can't be raised: {error}"),
    }
    connections
}

/// Logs that guests are kept out, at most once a minute.
#[derive(Default)]
pub(super) struct Alarm {
    raised_at: Option<Instant>,
}

impl Alarm {
    pub fn raise(&mut self, cause: impl Display) {
        if self.raised_at.is_none_or(|at| at.elapsed() >= QUIET_FOR) {
            self.raised_at = Some(Instant::now());
            log::warn!("No more guests can connect for now: {cause}");
        }
    }
}
