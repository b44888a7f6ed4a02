//! Carries what waits in the spool into the file as soon as that is free, without anyone asking.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::access::SAVE_WAITS;
use super::{PlayerDb, lock};

/// The pause between tries doubles from the one to the other. Readers get their turn in it.
const FIRST_PAUSE: Duration = Duration::from_millis(50);
const LONGEST_PAUSE: Duration = Duration::from_secs(1);
/// How long a program that is ending waits for the lock.
const LAST_TRY_WAITS: Duration = Duration::from_secs(1);

/// A thread that runs until its bell is dropped.
#[derive(Debug)]
pub(super) struct Courier {
    bell: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl PlayerDb {
    pub(super) fn send_courier(&self) {
        let mut courier = lock(&self.courier);
        if courier.is_none() {
            let ((bell, rings), player) = (mpsc::channel(), PlayerDb::new(&self.path));
            // Without a thread, the next write takes the spool in.
            let thread = thread::Builder::new().spawn(move || carry(&player, &rings));
            *courier = thread.ok().map(|thread| Courier { bell, thread });
        }
        if let Some(courier) = &*courier {
            courier.bell.send(()).ok();
        }
    }

    /// Gives what still waits for the file a last chance to get in. Dropping the player does this too.
    pub fn finish_saving(&self) {
        let courier = lock(&self.courier).take();
        if let Some(Courier { bell, thread }) = courier {
            drop(bell);
            thread.join().ok();
        }
    }
}

fn carry(player: &PlayerDb, rings: &mpsc::Receiver<()>) {
    while rings.recv().is_ok() {
        let mut pause = FIRST_PAUSE;
        loop {
            if rings.recv_timeout(pause) == Err(RecvTimeoutError::Disconnected) {
                player.take_in_spool(LAST_TRY_WAITS).ok();
                return;
            }
            // One try answers all the rings so far.
            rings.try_iter().count();
            match player.take_in_spool(SAVE_WAITS) {
                Err(refusal) if refusal.may_pass() => pause = (pause * 2).min(LONGEST_PAUSE),
                _ => break,
            }
        }
    }
}
