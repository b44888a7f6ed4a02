//! The game itself. Each `now` is a `Moment`.

use std::mem;

use math24_core::app::{Action, Device, Effect, EffectId, Job, Options, Remote, Task};
use math24_core::i18n::Language;
use serde::{Deserialize, Serialize};
use serde_json::from_str;
use wasm_bindgen::prelude::*;

use crate::to_json;

#[derive(Deserialize)]
struct Start {
    seed: u64,
    entropy: [u8; 32],
    /// The browser's, the best first.
    locales: Vec<String>,
}

/// What the worker is to do. A job stays text, since JavaScript would round its seed.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Errand {
    Deal { id: EffectId, job: String },
    Search { id: EffectId, job: String },
    Cancel { id: EffectId },
    Store { id: EffectId, task: String },
}

#[wasm_bindgen]
pub struct Game {
    remote: Remote,
    effects: Vec<Effect>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(start: &str, now: &str) -> Result<Game, JsError> {
        let Start { seed, entropy, locales } = from_str(start)?;
        let system_language = locales.iter().find_map(|locale| Language::for_locale(locale)).unwrap_or_default();
        let options =
            Options { seed, entropy, system_language, has_audio: true, device: Device::Browser, ..Options::default() };
        let (remote, effects) = Remote::new(options, from_str(now)?);
        Ok(Game { remote, effects })
    }

    /// Takes a `FromPage`.
    pub fn hear(&mut self, said: &str, now: &str) -> Result<(), JsError> {
        self.effects.extend(self.remote.hear(from_str(said)?, from_str(now)?));
        Ok(())
    }

    /// Takes the `Reply` to an errand.
    pub fn finish(&mut self, id: u32, reply: &str, now: &str) -> Result<(), JsError> {
        self.act(Action::Done(EffectId(id), from_str(reply)?), now)
    }

    pub fn tick(&mut self, now: &str) -> Result<(), JsError> {
        self.act(Action::Tick, now)
    }

    /// The uptime at which it wants a tick, in milliseconds.
    pub fn deadline(&self, now: &str) -> Result<Option<f64>, JsError> {
        Ok(self.remote.deadline(from_str(now)?).map(|uptime| uptime.as_secs_f64() * 1000.0))
    }

    /// Gives a `ToPage`, if there is anything to tell.
    pub fn take_news(&mut self, now: &str) -> Result<Option<String>, JsError> {
        self.remote.take_news(from_str(now)?).map(|news| to_json(&news)).transpose()
    }

    pub fn take_errands(&mut self) -> Result<String, JsError> {
        let mut errands = Vec::new();
        for Effect { id, task } in mem::take(&mut self.effects) {
            errands.push(match task {
                Task::Work(job @ Job::Deal { .. }) => Errand::Deal { id, job: to_json(&job)? },
                Task::Work(job) => Errand::Search { id, job: to_json(&job)? },
                Task::Cancel(id) => Errand::Cancel { id },
                Task::Load(_) | Task::Save(_) | Task::History(..) => Errand::Store { id, task: to_json(&task)? },
                // A browser has no log, and no page that asks for files or the network.
                _ => continue,
            });
        }
        to_json(&errands)
    }

    fn act(&mut self, action: Action, now: &str) -> Result<(), JsError> {
        self.effects.extend(self.remote.act(action, from_str(now)?));
        Ok(())
    }
}
