//! The game itself. Each `now` is a `Moment`.

use std::mem;
use std::ops::Range;

use math24_core::app::{Action, Device, Effect, EffectId, Job, Options, Remote, Task};
use math24_core::i18n::Language;
use math24_core::records::{Change, Cursor, Key, PlayerId, Reach};
use serde::{Deserialize, Serialize};
use serde_json::from_str;
use wasm_bindgen::prelude::*;

use crate::rows::{FactRow, RoundRow};
use crate::to_json;

#[derive(Deserialize)]
struct Start {
    seed: u64,
    entropy: [u8; 32],
    /// The browser's, the best first.
    locales: Vec<String>,
}

/// What the worker is to do. A job stays text, since JavaScript would round its seed.
///
/// `erased_mark` is the key of the fact that says whether the owner of a round or a fact was erased.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Errand {
    Deal { id: EffectId, job: String },
    Search { id: EffectId, job: String },
    Load { id: EffectId, cursor: Option<Cursor> },
    AddRound { id: EffectId, round: RoundRow, erased_mark: Option<Key> },
    Learn { id: EffectId, fact: FactRow, is_news_elsewhere: bool, erased_mark: Option<Key> },
    Erase { id: EffectId, erasure: String },
    History { id: EffectId, players: Vec<PlayerId>, places: Range<u32> },
    BackUp { id: EffectId },
    Restore { id: EffectId },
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

    pub fn reload(&mut self, now: &str) -> Result<(), JsError> {
        self.act(Action::Reload, now)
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
                Task::Load(cursor) => Errand::Load { id, cursor },
                Task::Save(Change::Round(record)) => {
                    let round = RoundRow::read(&to_json(&record)?)?;
                    let erased_mark = round.player_id.as_ref().map(Key::erased);
                    Errand::AddRound { id, round, erased_mark }
                }
                Task::Save(Change::Fact(fact)) => {
                    // A tab that has news saves its unfinished game again, so two would tell each other for ever.
                    let is_news_elsewhere = fact.key.reach() == Reach::Sync;
                    let erased_mark = fact.key.player().map(|(owner, _)| Key::erased(&owner));
                    Errand::Learn { id, fact: FactRow::of(&fact)?, is_news_elsewhere, erased_mark }
                }
                Task::Save(Change::Erase(erasure)) => Errand::Erase { id, erasure: to_json(&erasure)? },
                Task::History(players, places) => Errand::History { id, players, places },
                Task::BackUp { .. } => Errand::BackUp { id },
                Task::Restore { .. } => Errand::Restore { id },
                // A browser has no log, nothing to cancel, and no page that asks for more.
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
