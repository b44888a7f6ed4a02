//! Moves what waits in the spool into the file as soon as that is free, without anyone asking.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::access::SAVE_WAITS;
use super::spool::Spool;
use super::{PlayerDb, lock};

/// Between two tries. Readers get their turn in it.
const PAUSE: Duration = Duration::from_millis(400);
/// How long a program that is ending waits for the lock.
const LAST_TRY_WAITS: Duration = Duration::from_secs(1);

/// A thread that runs until the sender is dropped.
pub(super) type Retrying = (mpsc::Sender<()>, JoinHandle<()>);

impl PlayerDb {
    pub(super) fn keep_trying(&self) {
        let mut retrying = lock(&self.retrying);
        if retrying.is_some() {
            return;
        }
        let ((sender, ended), path) = (mpsc::channel(), self.path.clone());
        let thread = thread::Builder::new().spawn(move || {
            while ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                Spool::take_in(&path, SAVE_WAITS).ok();
            }
            Spool::take_in(&path, LAST_TRY_WAITS).ok();
        });
        // Without a thread, the next write takes the spool in.
        *retrying = thread.ok().map(|thread| (sender, thread));
    }

    /// Gives what still waits for the file a last chance to get in. Dropping this value does so too.
    pub fn finish_saving(&self) {
        let Some((sender, thread)) = lock(&self.retrying).take() else { return };
        drop(sender);
        thread.join().ok();
    }
}
