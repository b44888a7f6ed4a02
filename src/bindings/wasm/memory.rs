//! Records for a browser that keeps nothing.

use math24_core::app::{Reply, Task};
use math24_core::records::MemoryStore;
use wasm_bindgen::prelude::*;

use crate::to_json;

#[wasm_bindgen]
#[derive(Default)]
pub struct Memory(MemoryStore);

#[wasm_bindgen]
impl Memory {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Memory {
        Memory::default()
    }

    /// Gives the `Reply` to a `Task` of the store.
    pub fn carry_out(&mut self, task: &str) -> Result<String, JsError> {
        to_json(&match serde_json::from_str(task)? {
            Task::Load(cursor) => Reply::Loaded(Ok(Box::new(self.0.load(cursor.as_ref())))),
            Task::Save(change) => {
                self.0.save(&change);
                Reply::Saved(Ok(()))
            }
            Task::History(player, places) => Reply::History(Ok(self.0.history(&player, places))),
            _ => return Err(JsError::new("that is no task of the store")),
        })
    }
}
