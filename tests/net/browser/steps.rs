//! What the tests of the page do again and again.

use std::time::Duration;

use math24::net::server::Limits;
use math24::{Expr, Op};
use math24_core::math::Token;
use serde_json::{Value, json};

use crate::guest::{Guest, Rig};
use crate::webdriver::Browser;
use crate::wire::Wire;

pub const RESET: &str = ".take-back ~ .take-back";

/// A server that doesn't drop a `Wire`, which answers no ping while it isn't read.
pub fn patient_rig() -> Rig {
    Rig::with(Limits { silence: Duration::from_secs(3600), ..Limits::default() })
}

/// A presenter who speaks JSON, and the code of her room.
pub fn teacher(rig: &Rig, rules: Value, hands: &str) -> (Wire, String) {
    let mut wire = Wire::hello(rig, json!({ "type": "open", "version": 1, "rules": rules }));
    let room = wire.next("welcome")["room"].as_str().unwrap().into();
    wire.send(json!({ "type": "list", "text": hands }));
    while wire.next("state")["list"].is_null() {}
    (wire, room)
}

pub fn state_in(wire: &mut Wire, phase: &str) -> Value {
    std::iter::repeat_with(|| wire.next("state")).find(|state| state["phase"] == phase).unwrap()
}

/// As the host: waits for a phase, and ends it.
pub fn end_phase(wire: &mut Wire, phase: &str) {
    let step = state_in(wire, phase)["step"].take();
    wire.send(json!({ "type": "next", "step": step }));
}

pub fn begin(wire: &mut Wire) {
    wire.send(json!({ "type": "start" }));
    end_phase(wire, "countdown");
}

pub fn home(rig: &Rig) -> String {
    format!("http://{}", rig.server.bound())
}

pub fn join_as(page: &Browser, rig: &Rig, room: &str, name: &str) {
    page.open(&format!("{}/?room={room}", home(rig)));
    page.fill("#join-name", name);
    page.tap("#join");
    page.until("document.getElementById('home').hidden");
}

/// Opens a room to present, and gives its code.
pub fn present(page: &Browser, rig: &Rig) -> String {
    page.open(&home(rig));
    page.tap("#host-tab");
    page.tap("#present");
    page.until("!document.getElementById('lobby').hidden");
    page.text("#code").replace(' ', "")
}

pub fn pupil(rig: &Rig, room: &str, name: &str) -> Guest {
    Guest::join(rig.server.local_address(), room, name).unwrap()
}

pub fn choose(page: &Browser, name: &str, value: &str) {
    page.tap(&format!("label:has([name={name}][value='{value}'])"));
}

/// Counted from 0.
pub fn slot(index: usize) -> String {
    format!("[data-slot='{}']", index + 1)
}

pub fn sign(op: Op) -> String {
    format!("[data-sign={}]", json!(op))
}

/// A card that is held already, as a result is, isn't tapped again.
pub fn merge(page: &Browser, first: usize, op: Op, second: usize) {
    cards(page);
    if page.evaluate(&format!("document.querySelector({:?}).ariaPressed", slot(first))) != "true" {
        page.tap(&slot(first));
    }
    [sign(op), slot(second)].iter().for_each(|key| page.tap(key));
}

/// What each slot holds, once the room has answered every tap: `,6,8,10`.
pub fn cards(page: &Browser) -> String {
    page.until("document.querySelector('#felt[data-current=true] [data-slot]')");
    let values = page.evaluate("[...document.querySelectorAll('[data-slot]')].map((it) => it.dataset.value).join()");
    values.as_str().unwrap().into()
}

/// To whatever has the focus.
pub fn type_keys(page: &Browser, keys: &str) {
    let strokes = keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|half| json!({ "type": half, "value": key })));
    page.post("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": Vec::from_iter(strokes) }] }));
}

/// Finds each number by what its card says that it counts.
pub fn tap_answer(page: &Browser, answer: &str) {
    // Sooner, a tap where the last hand ended would be taken for that finger's bounce.
    std::thread::sleep(std::time::Duration::from_millis(400));
    page.until("document.querySelector('[data-slot]:enabled') && !document.querySelector('[data-slot]:disabled')");
    let worths =
        page.evaluate("[...document.querySelectorAll('[data-slot] .worth')].map((it) => Number(it.textContent))");
    let mut unused: Vec<Option<u32>> = serde_json::from_value(worths).unwrap();
    let mut slots = Vec::new();
    for token in answer.parse::<Expr>().unwrap().to_postfix() {
        match token {
            Token::Number(number) => {
                slots.push(unused.iter_mut().position(|card| card.take_if(|card| *card == number).is_some()).unwrap());
            }
            Token::Op(op) => merge(page, slots.remove(slots.len() - 2), op, *slots.last().unwrap()),
        }
    }
}
