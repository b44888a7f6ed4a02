//! One script of actions gives the same views natively and in the built site's WebAssembly, under Node.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;
use std::{env, fs, process};

use math24_core::app::{Action, Command, Device, Effect, FromPage, Options, Page, Remote, Reply, Task, View, Worker};
use math24_core::puzzle::Live;
use math24_core::records::{MemoryStore, Mode, Moment};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::any_input::{any_command, any_input};

const SEED: u64 = 24;
const ENTROPY: [u8; 32] = [7; 32];

/// Plays natively, and notes each step with the news that followed it.
struct Recorder {
    remote: Remote,
    store: MemoryStore,
    worker: Worker,
    now: Moment,
    pending: VecDeque<Effect>,
    view: Option<View>,
    steps: Vec<Value>,
    news: Vec<Value>,
}

impl Recorder {
    fn new() -> Recorder {
        let now = Moment { uptime: Duration::ZERO, unix_ms: 1_798_200_000_000, today: "2026-12-25".parse().unwrap() };
        let options =
            Options { seed: SEED, entropy: ENTROPY, has_audio: true, device: Device::Browser, ..Options::default() };
        let (remote, effects) = Remote::new(options, now);
        let (store, worker, pending, view, steps, news) = Default::default();
        let mut recorder = Recorder { remote, store, worker, now, pending, view, steps, news };
        recorder.note(json!({ "start": { "seed": SEED, "entropy": ENTROPY, "locales": ["en"] } }), effects);
        recorder.settle();
        recorder
    }

    fn note(&mut self, mut step: Value, effects: Vec<Effect>) {
        step["now"] = json!(self.now);
        self.steps.push(step);
        self.pending.extend(effects);
        let news = self.remote.take_news(self.now);
        // By way of text, as the other side's.
        self.news.push(serde_json::from_str(&serde_json::to_string(&news).unwrap()).unwrap());
        self.view = news.and_then(|news| news.view).or(self.view.take());
    }

    /// Each side does its own dealing and searching. Only the store's replies are in the script.
    fn settle(&mut self) {
        while let Some(Effect { id, task }) = self.pending.pop_front() {
            let is_work = matches!(task, Task::Work(_));
            let reply = match task {
                Task::Work(job) => self.worker.run(&Live, job),
                Task::Load(cursor) => Reply::Loaded(Ok(Box::new(self.store.load(cursor.as_ref())))),
                Task::Save(change) => {
                    self.store.save(&change);
                    Reply::Saved(Ok(()))
                }
                Task::History(players, places) => Reply::History(Ok(self.store.history(&players, places))),
                _ => continue,
            };
            let step = json!({ "finish": id, "reply": (!is_work).then(|| serde_json::to_string(&reply).unwrap()) });
            let effects = self.remote.act(Action::Done(id, reply), self.now);
            self.note(step, effects);
        }
    }

    fn command(&mut self, command: Command) {
        let said = FromPage::Command { number: self.steps.len() as u32, visit: None, command };
        // A browser's `usize` has 32 bits.
        let said = serde_json::to_string(&said).unwrap().replace(&usize::MAX.to_string(), &u32::MAX.to_string());
        let effects = self.remote.hear(serde_json::from_str(&said).unwrap(), self.now);
        self.note(json!({ "said": said }), effects);
        self.settle();
    }

    fn wait(&mut self, milliseconds: u32) {
        self.now.uptime += Duration::from_millis(milliseconds.into());
        self.now.unix_ms += i64::from(milliseconds);
        let effects = self.remote.act(Action::Tick, self.now);
        self.note(json!({}), effects);
        self.settle();
    }

    fn play(&mut self, page: Page, inputs: usize, rng: &mut ChaCha8Rng) {
        self.command(Command::Open(page));
        for _ in 0..inputs {
            let input = any_input(&self.view.as_ref().unwrap().screen, rng);
            self.command(input.map_or(Command::Open(page), Command::Input));
            self.wait(rng.random_range(0..3000));
        }
    }
}

/// Where two values first differ, and how.
fn difference(native: &Value, wasm: &Value) -> Option<String> {
    let within = |key: &dyn ToString, one, other| Some(format!("/{}{}", key.to_string(), difference(one, other)?));
    let inner = match native {
        _ if native == wasm => return None,
        Value::Object(fields) => fields.iter().find_map(|(key, field)| within(key, field, &wasm[key])),
        Value::Array(items) => items.iter().enumerate().find_map(|(place, item)| within(&place, item, &wasm[place])),
        _ => None,
    };
    inner.or_else(|| Some(format!(" is {native} natively, but {wasm} in wasm")))
}

/// The first message in it that has one of these IDs.
fn first_named<'a>(value: &'a Value, ids: &BTreeSet<&str>) -> Option<&'a str> {
    match value {
        Value::Object(fields) => {
            let own = value["id"].as_str().filter(|id| ids.contains(id));
            own.or_else(|| fields.values().find_map(|field| first_named(field, ids)))
        }
        Value::Array(items) => items.iter().find_map(|item| first_named(item, ids)),
        _ => None,
    }
}

#[test]
#[ignore = "needs Node and the built site"]
fn one_script_gives_the_same_views_natively_and_in_wasm() {
    let (mut game, rng) = (Recorder::new(), &mut ChaCha8Rng::seed_from_u64(SEED));
    let has_round = |game: &Recorder, mode| game.store.rounds().any(|record| record.round.mode == mode);
    for mode in Mode::ALL {
        for _ in 0..10 {
            game.play(Page::Mode(mode), 80, rng);
            game.command(Command::Open(Page::Home));
            if has_round(&game, mode) {
                break;
            }
        }
        assert!(has_round(&game, mode), "the script ends no round of {mode:?}");
    }
    for page in [Page::Today, Page::Mistakes, Page::Solve, Page::Progress, Page::History, Page::Rules, Page::Settings] {
        game.play(page, 20, rng);
    }
    for _ in 0..60 {
        game.command(any_command(rng));
        game.play(game.view.as_ref().unwrap().page, 5, rng);
    }

    let script = tempfile::NamedTempFile::new().unwrap();
    fs::write(&script, json!(game.steps).to_string()).unwrap();
    let site = env::var("MATH24_SITE").unwrap_or("target/web".into());
    let node = process::Command::new("node").args(["tests/core/play/in_wasm.cjs", &site]).arg(script.path()).output();
    let node = node.expect("Node is not installed");
    let news = Vec::from_iter(serde_json::Deserializer::from_slice(&node.stdout).into_iter::<Value>().flatten());
    let mut left_out = BTreeSet::new();
    for (place, (native, wasm)) in game.news.iter_mut().zip(&news).enumerate() {
        // A browser gets no text for the window's own messages, so none of those may be shown.
        for (id, pattern) in wasm["words"]["patterns"].as_object().into_iter().flatten() {
            if *pattern == json!([]) {
                native["words"]["patterns"][id] = json!([]);
                left_out.insert(id.as_str());
            }
        }
        assert_eq!(first_named(wasm, &left_out), None, "after step {place}");
        assert_eq!(difference(native, wasm), None, "after step {place}, {}", game.steps[place]);
    }
    assert_eq!(news.len(), game.news.len(), "{}", String::from_utf8_lossy(&node.stderr));
    let pages = BTreeSet::from_iter(news.iter().map(|news| news["view"]["page"].to_string()));
    println!("{} steps agree, on {pages:?}", news.len());
}
