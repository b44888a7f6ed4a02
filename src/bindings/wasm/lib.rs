//! The game for a browser's workers, which `ui/web/play/alone` drives. All that crosses over is JSON, as text.

mod backup;
mod game;
mod rows;
mod store;

use math24_core::app::Worker;
use math24_core::puzzle::Live;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn error(text: &str);
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

fn to_json(value: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(value)?)
}

/// It remembers what it has dealt, so one is to get all the deals of a game.
#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(Worker);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Searcher {
        Searcher::default()
    }

    /// Gives the `Reply` to a `Job`.
    pub fn run(&self, job: &str) -> Result<String, JsError> {
        to_json(&self.0.run(&Live, serde_json::from_str(job)?))
    }
}
