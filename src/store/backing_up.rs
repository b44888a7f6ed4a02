//! Has the daily backup made, for as long as a program runs.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::Library;

/// A classroom's server, or a game that is never closed, also gets one each day.
const LOOK_EVERY: Duration = Duration::from_secs(3600);

/// Returns at once. The first look is now, on another thread.
pub fn keep_backing_up(library: &Arc<Library>) {
    let library = Arc::downgrade(library);
    thread::spawn(move || {
        while let Some(library) = library.upgrade() {
            back_up_today(&library);
            drop(library);
            thread::sleep(LOOK_EVERY);
        }
    });
}

/// Also for when the game closes, so that a first day's play doesn't wait for the second.
pub fn back_up_today(library: &Library) {
    if let Err(error) = library.player_db().back_up_daily(chrono::Local::now().date_naive()) {
        log::warn!("Today's backup is not made yet: {error}");
    }
}
