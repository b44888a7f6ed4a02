//! Plays sounds and speaks, each on a thread that starts when it is first needed.
//!
//! `system` differs with the platform. Whatever fails in it gives silence, and is tried afresh the next time.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "linux/mod.rs")]
mod system;

use std::cell::OnceCell;
use std::sync::{Arc, Weak, mpsc};
use std::thread;
use std::time::Duration;

use crate::app::audio::{Sound, Speech};
use system::Voice;

/// How long a voice may go on after it is cut off.
const BETWEEN_CHECKS: Duration = Duration::from_millis(25);
/// How long closing the window waits for the voice to stop.
const PATIENCE_TO_HUSH: Duration = Duration::from_millis(300);

type VoiceJob = Box<dyn FnOnce(&mut Option<Voice>) + Send>;

#[derive(Default)]
pub struct Audio {
    sounds: OnceCell<mpsc::SyncSender<Sound>>,
    voice: OnceCell<mpsc::Sender<VoiceJob>>,
}

/// The speech is cut off when this is dropped.
pub struct Speaking {
    _is_wanted: Arc<()>,
}

impl Audio {
    pub fn play(&self, sound: Sound) {
        let sounds = self.sounds.get_or_init(|| {
            let (sounds, waiting) = mpsc::sync_channel(8);
            thread::spawn(move || {
                for first in &waiting {
                    // A sound that came late would belong to no tap.
                    system::play(waiting.try_iter().last().unwrap_or(first));
                }
            });
            sounds
        });
        let _ = sounds.try_send(sound);
    }

    /// `done` is told on another thread whether there was a voice for it.
    pub fn speak(&self, speech: Speech, done: impl FnOnce(bool) + Send + 'static) -> Speaking {
        let jobs = self.voice.get_or_init(|| {
            let (jobs, waiting) = mpsc::channel::<VoiceJob>();
            thread::spawn(move || {
                let mut voice = None;
                for job in waiting {
                    job(&mut voice);
                }
            });
            jobs
        });
        let is_wanted = Arc::new(());
        let wanted = Arc::downgrade(&is_wanted);
        let _ = jobs.send(Box::new(move |voice| {
            // The system may have closed a voice that has long been idle.
            let was_open = voice.is_some();
            let mut attempt = || {
                *voice = voice.take().or_else(Voice::open).and_then(|open| say(open, &speech, &wanted));
                voice.is_some()
            };
            done(attempt() || (was_open && attempt()));
        }));
        Speaking { _is_wanted: is_wanted }
    }

    /// The system's voice would go on after the game has ended, so this waits until what was cut off has stopped.
    pub fn finish(&self) {
        let (reached, end) = mpsc::channel::<()>();
        if self.voice.get().is_some_and(|jobs| jobs.send(Box::new(move |_| drop(reached))).is_ok()) {
            let _ = end.recv_timeout(PATIENCE_TO_HUSH);
        }
    }
}

/// Gives the voice back, if it has worked.
fn say(mut voice: Voice, speech: &Speech, wanted: &Weak<()>) -> Option<Voice> {
    let is_wanted = || wanted.strong_count() > 0;
    if is_wanted() {
        voice.start(speech)?;
        while !voice.has_ended_within(BETWEEN_CHECKS)? {
            if !is_wanted() {
                voice.stop()?;
                break;
            }
        }
    }
    Some(voice)
}
