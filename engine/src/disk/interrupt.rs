//! Ctrl+C removes the drafts that are being written, and then ends the program as it would have.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The drafts that exist. While this is held, an interruption waits.
pub(super) fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_drafts_and(end: impl FnOnce()) {
    // Held to the end, so that no new draft is begun.
    let drafts = drafts();
    drafts.iter().for_each(|draft| drop(std::fs::remove_file(draft)));
    end();
}

/// While this lives, an interruption leaves no draft. It is for programs: a library must leave signals alone.
/// If it can't be set up, the next run removes the draft, as it does after a kill.
pub struct InterruptGuard {
    #[cfg(unix)]
    signals: Option<signal_hook::iterator::Handle>,
}

#[cfg(unix)]
impl InterruptGuard {
    pub fn start() -> InterruptGuard {
        let watched = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        let signals = signal_hook::iterator::Signals::new(watched).ok().map(|mut signals| {
            let handle = signals.handle();
            std::thread::spawn(move || {
                // Only an end by the signal itself stops the shell loop that runs us.
                let end = |signal| drop(signal_hook::low_level::emulate_default_handler(signal));
                signals.forever().for_each(|signal| remove_drafts_and(|| end(signal)));
            });
            handle
        });
        InterruptGuard { signals }
    }
}

#[cfg(unix)]
impl Drop for InterruptGuard {
    fn drop(&mut self) {
        self.signals.iter().for_each(|signals| signals.close());
    }
}

/// As under `nohup`.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
impl InterruptGuard {
    /// It stays for good, but a handler that is set later comes first.
    pub fn start() -> InterruptGuard {
        ctrlc::set_handler(|| remove_drafts_and(|| std::process::exit(130))).ok();
        InterruptGuard {}
    }
}
