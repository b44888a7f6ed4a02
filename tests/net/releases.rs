//! Sync between releases: with the first, which reads only what it knows, and with later ones, which know more.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::thread;

use math24::net::Address;
use math24::store::player::Record;
use math24_core::records::{Mode, Name, Outcome, Round};
use serde_json::{Value, json};

use crate::deals::round;
use crate::guest::Rig;
use crate::sync::{AUTHORIZATION, Machine, TOKEN, server};
use crate::wire::http;

/// A result in the first release's form, with some fields changed. Those under `hand` are its attempt's.
fn result(id: &str, changes: Value) -> Value {
    let mut result = json!({
        "id": id, "finished_ms": 1000, "player": "Ann", "mode": "timed", "outcome": "won", "max_card": 13, "note": "",
        "attempts": [{ "puzzle": "3-9-2-10", "outcome": "won", "level": "easy", "answer": "3+9+2+10",
                       "solution": "3+9+2+10", "time_ms": 4000, "predicted_seconds": 4.5, "hints": 0 }],
    });
    for (key, value) in changes.as_object().unwrap() {
        match value.as_object().filter(|_| key == "hand") {
            Some(hand) => result["attempts"][0].as_object_mut().unwrap().extend(hand.clone()),
            None => result[key] = value.clone(),
        }
    }
    result
}

/// What the first release reads as it is.
fn readable() -> Vec<Value> {
    let ids = ["0-1000000:t-5", "1-2-3-4-5-6", "p:7-10-7-5:8-12-4-5", "r:7-12-8-10:t95:p2,3:x2"];
    ids.map(|id| result(id, json!({ "hand": { "puzzle": id } }))).into()
}

fn with_new_fields() -> Value {
    result("fields", json!({ "player_id": "a1", "hand": { "wrong": [1, { "at": 18446744073709551615u64 }] } }))
}

/// What it would refuse, or rank wrongly.
fn unreadable() -> Vec<Value> {
    vec![
        result("rush", json!({ "mode": "rush" })),
        result("mode", json!({ "mode": "lesson", "stars": 3 })),
        result("outcome", json!({ "hand": { "outcome": "skipped" } })),
        result("level", json!({ "hand": { "level": "gentle" } })),
        result("rules", json!({ "hand": { "puzzle": "3-9-2:t14:add-sub:whole" } })),
        result("seven", json!({ "hand": { "puzzle": "1-2-3-4-5-6-7" } })),
        result("rewinds", json!({ "hand": { "puzzle": "r:7-12-8-10:t95:p2:x3" } })),
        result("joker", json!({ "max_card": 14 })),
        result("name", json!({ "player": "A name of more than twenty letters" })),
        result("variant", json!({ "mode": "speed-run", "variant": "whole" })),
        result("resumed", json!({ "mode": "speed-run", "resumed": true })),
        json!({ "id": "no round at all", "finished_ms": 5, "renamed": { "from": "Ann", "to": "Anne" } }),
    ]
}

fn everything() -> Vec<Value> {
    by_id([readable(), vec![with_new_fields()], unreadable()].concat())
}

fn for_the_first_release() -> Vec<Value> {
    by_id([readable(), vec![result("fields", json!({}))]].concat())
}

fn by_id(mut results: Vec<Value>) -> Vec<Value> {
    results.sort_by_key(|result| result["id"].to_string());
    results
}

fn post(rig: &Rig, offer: Value) -> Value {
    let (status, _, body) = http(rig, "POST /api/sync", AUTHORIZATION, &offer.to_string());
    assert_eq!(status, 200, "{body}");
    serde_json::from_str(&body).unwrap()
}

fn held_by(rig: &Rig) -> Vec<Value> {
    by_id(post(rig, json!({ "version": 1, "carries_all": true }))["results"].as_array().unwrap().clone())
}

fn holding(results: Vec<Value>) -> Rig {
    let (rig, count) = (server(), results.len());
    let taken = &post(&rig, json!({ "version": 1, "carries_all": true, "results": results }))["taken"];
    assert_eq!(taken, &json!({ "results": count, "solutions": 0, "rejected": 0 }));
    rig
}

/// A server before its upgrade: it says nothing of carrying all, hears nothing of it, and refuses a page with
/// any result but those that the first release was seen to read.
fn as_first_release(rig: Arc<Rig>) -> Address {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().into();
    let answer = move |stream: &mut BufReader<_>| {
        let head = Vec::from_iter(stream.lines().map(Result::unwrap).take_while(|line| !line.is_empty()));
        let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
        let Ok(mut offer) = serde_json::from_reader::<_, Value>(stream.take(length.unwrap_or(0))) else {
            return (200, json!({ "version": 1, "server": rig.library.player().identity().unwrap() }));
        };
        offer.as_object_mut().unwrap().remove("carries_all");
        if offer["results"].as_array().unwrap().iter().all(|result| for_the_first_release().contains(result)) {
            (200, post(&rig, offer))
        } else {
            (400, json!({ "version": 1, "error": "bad_message" }))
        }
    };
    thread::spawn(move || {
        for mut stream in listener.incoming().map(|stream| BufReader::new(stream.unwrap())) {
            let (status, body) = answer(&mut stream);
            write!(stream.get_mut(), "HTTP/1.1 {status} \r\nConnection: close\r\n\r\n{body}").unwrap();
        }
    });
    address
}

#[test]
fn what_is_not_understood_is_kept_and_passed_on_whole() {
    let (first, machine, second) = (holding(everything()), Machine::with("Bo", 0), server());
    assert_eq!(machine.sync(&first).received.results as usize, everything().len());
    assert_eq!(machine.sync(&first).travelled, 0);
    machine.sync(&second);
    assert_eq!(held_by(&second), everything());

    let player = machine.library.player();
    let shown = Vec::from_iter(player.history(None, 0..99).unwrap().into_iter().map(|record| record.id));
    assert!(shown.contains(&"fields".into()) && !shown.contains(&"mode".into()));
    assert_eq!(player.history_len(None).unwrap() as usize, shown.len());
}

#[test]
fn one_senseless_entry_costs_no_other() {
    let absurd = result("absurd", json!({ "attempts": [] }));
    let results = json!([7, { "mode": "timed" }, absurd, result("fine", json!({}))]);
    let solutions = json!([{ "hand": "?" }, { "cards": [1, 1], "target": 24, "solution": "No solution" }]);
    let receipt = post(&server(), json!({ "version": 1, "results": results, "solutions": solutions }));
    assert_eq!(receipt["taken"], json!({ "results": 1, "solutions": 0, "rejected": 5 }));
}

#[test]
fn a_client_of_the_first_release_gets_what_it_can_read_and_moves_on() {
    let rig = holding(everything());
    let receipt = post(&rig, json!({ "version": 1 }));
    assert_eq!(by_id(receipt["results"].as_array().unwrap().clone()), for_the_first_release());

    let rush = Record::new(Name::default(), Round { mode: Mode::Rush, ..round(Mode::Timed, Outcome::Won, 3.0) });
    rig.library.player().save(&rush).unwrap();
    let next = post(&rig, json!({ "version": 1, "after": receipt["end"], "results": receipt["results"] }));
    assert_eq!((&next["results"], &next["end"]["result_id"]), (&json!([]), &json!(rush.id)));
    assert!(held_by(&rig).contains(&with_new_fields()), "the stripped copy that came back changes nothing");
}

#[test]
fn a_server_of_the_first_release_gets_the_rest_once_it_is_upgraded() {
    let (machine, rig) = (Machine::with("Bo", 0), Arc::new(server()));
    machine.sync(&holding(everything()));
    let old = as_first_release(rig.clone());
    let report = machine.try_sync(&old, TOKEN).unwrap();
    assert!(report.to_string().ends_with("Kept back until the server has a newer release: 12."), "{report}");
    assert_eq!(held_by(&rig), for_the_first_release());
    assert_eq!(machine.try_sync(&old, TOKEN).unwrap().travelled, 0);

    machine.sync(&rig);
    assert_eq!(held_by(&rig), everything());
    assert_eq!(machine.sync(&rig).travelled, 0);
}

#[test]
fn an_upgraded_client_gets_the_rest_and_passes_it_on() {
    let (machine, rig, other) = (Machine::with("Bo", 0), Arc::new(holding(everything())), server());
    // This leaves the file as the first release would, with its place at the end of the server's.
    machine.try_sync(&as_first_release(rig.clone()), TOKEN).unwrap();
    machine.sync(&other);
    assert_eq!(held_by(&other), for_the_first_release());

    machine.sync(&rig);
    machine.sync(&other);
    assert_eq!(held_by(&other), everything());
    assert_eq!(other.library.player().history_len(None).unwrap(), rig.library.player().history_len(None).unwrap());
}
