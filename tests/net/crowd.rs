//! How many bytes the guests of a full room are sent.

use std::time::Duration;

use math24::net::server::Limits;
use math24_core::records::Name;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::browser::steps::{begin, end_phase, patient_rig, teacher};
use crate::guest::Rig;
use crate::wire::Wire;

/// Pages, under the longest Chinese names that a room takes.
fn crowd(rig: &Rig, room: &str, count: usize) -> Vec<Wire> {
    // Both ends of each connection are in this process, beside those of the other tests.
    rlimit::increase_nofile_limit(4096).unwrap();
    let join = |number| {
        let name = format!("{}{number:03}", "王".repeat(Name::MAX_CHARS - 3));
        let mut wire =
            Wire::hello(rig, json!({ "type": "join", "version": 1, "room": room, "name": name, "board": true }));
        wire.next("welcome");
        wire
    };
    (0..count).map(join).collect()
}

/// The first state that is wanted, and the bytes of each message up to it but for the beats.
fn read_until(wire: &mut Wire, is_wanted: impl Fn(&Value) -> bool) -> (Value, Vec<usize>) {
    let mut sizes = Vec::new();
    loop {
        let Message::Text(text) = wire.0.read().unwrap() else { continue };
        let message: Value = serde_json::from_str(&text).unwrap();
        sizes.extend((message["type"] != "beat").then_some(text.len()));
        if message["type"] == "state" && is_wanted(&message) {
            return (message, sizes);
        }
    }
}

#[test]
fn each_of_250_guests_gets_states_under_4_kb_in_a_first_round() {
    let rig = patient_rig();
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600, "scoring": "speed", "wait": true }), "2 4 8 10");
    let mut guests = crowd(&rig, &room, Limits::default().guests);
    let read_phase = |guest: &mut Wire, phase: &str| {
        let (state, sizes) = read_until(guest, |state| state["phase"] == phase);
        assert!(sizes.iter().all(|&bytes| bytes < 4000), "up to the {phase}: {sizes:?}");
        assert_eq!(state["entrants"], 250);
        state
    };
    begin(&mut host);
    for (guest, text) in guests.iter_mut().zip(["2+4+8+10", "4*10-2*8", "(2+10)*8/4"].iter().cycle()) {
        let race = read_phase(guest, "race");
        guest.send(json!({ "type": "answer", "step": race["step"], "text": text }));
    }
    for guest in &mut guests {
        assert_eq!(read_phase(guest, "reveal")["played"][0]["solved"], 250);
    }
    end_phase(&mut host, "reveal");
    for guest in &mut guests {
        read_phase(guest, "podium");
    }
}

#[test]
fn a_guest_who_drops_out_of_a_crowd_or_leaves_it_costs_the_others_no_byte() {
    let rig = patient_rig();
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600, "scoring": "speed" }), "2 4 8 10");
    let mut guests = crowd(&rig, &room, 40);
    begin(&mut host);
    for guest in &mut guests {
        read_until(guest, |state| state["phase"] == "race");
    }
    guests.pop().unwrap().send(json!({ "type": "leave" }));
    drop(guests.pop());
    read_until(&mut host, |state| state["progress"]["players"] == 38);
    // News that is gathered would go out after a second.
    std::thread::sleep(Duration::from_millis(1500));
    host.send(json!({ "type": "pause" }));
    for guest in &mut guests {
        let (_, mut sizes) = read_until(guest, |state| state["paused"] == true);
        sizes.pop();
        assert_eq!(sizes.iter().sum::<usize>(), 0);
    }
}
