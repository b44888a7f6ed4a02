//! Ctrl+C removes the drafts that are being written, and then ends the program as it would have.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static ORDERLY_ENDS: AtomicUsize = AtomicUsize::new(0);

/// The drafts that exist. While this is held, an interruption waits.
pub(super) fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_drafts_and(end: impl FnOnce()) {
    if ORDERLY_ENDS.load(Ordering::SeqCst) > 0 {
        return;
    }
    // Held to the end, so that no new draft is begun.
    let drafts = drafts();
    drafts.iter().for_each(|draft| drop(std::fs::remove_file(draft)));
    end();
}

/// Once one is started, an interruption leaves no draft. It is for programs: a library must leave signals alone.
/// If it can't be set up, the next run removes the draft, as it does after a kill.
pub struct InterruptGuard(());

impl InterruptGuard {
    /// The watch outlasts the guard: a signal's handler can't be taken back, and unwatched it would swallow the signal.
    pub fn start() -> InterruptGuard {
        static WATCHING: Once = Once::new();
        WATCHING.call_once(watch);
        InterruptGuard(())
    }

    /// For a program that has begun to listen for interruptions itself.
    pub fn allow_orderly_end(&self) -> OrderlyEnd {
        ORDERLY_ENDS.fetch_add(1, Ordering::SeqCst);
        OrderlyEnd(())
    }
}

/// While this lives, it is up to the program to end when it is interrupted.
#[must_use]
pub struct OrderlyEnd(());

impl Drop for OrderlyEnd {
    fn drop(&mut self) {
        ORDERLY_ENDS.fetch_sub(1, Ordering::SeqCst);
    }
}

#[cfg(unix)]
fn watch() {
    let watched = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(watched) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            // Only an end by the signal itself stops the shell loop that runs us.
            remove_drafts_and(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    });
}

/// As under `nohup`.
#[cfg(unix)]
pub fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn watch() {
    ctrlc::set_handler(|| remove_drafts_and(|| std::process::exit(130))).ok();
}

#[cfg(not(any(unix, windows)))]
fn watch() {}
