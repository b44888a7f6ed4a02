//! Sync between releases: a later one may know more, and one that is too far off is refused.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use math24::store::player_db::PAGE_ROWS;
use serde_json::{Value, json};

use crate::guest::Rig;
use crate::player_db::Playing;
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

fn readable() -> Vec<Value> {
    let ids = ["0-1000000:t-5", "1-2-3-4-5-6", "p:7-10-7-5:8-12-4-5", "r:7-12-8-10:t95:p2,3:x2"];
    ids.map(|id| result(id, json!({ "hand": { "puzzle": id } }))).into()
}

fn with_new_fields() -> Value {
    result("fields", json!({ "player_id": "a1", "hand": { "wrong": [1, { "at": 18446744073709551615u64 }] } }))
}

/// Some are of this release, and some of none so far.
fn unusual() -> Vec<Value> {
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
    by_id([readable(), vec![with_new_fields()], unusual()].concat())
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
    by_id(post(rig, json!({ "version": 2 }))["results"].as_array().unwrap().clone())
}

fn holding(results: Vec<Value>) -> Rig {
    let (rig, count) = (server(), results.len());
    let taken = &post(&rig, json!({ "version": 2, "results": results }))["taken"];
    assert_eq!(taken, &json!({ "results": count, "solutions": 0, "rejected": 0 }));
    rig
}

#[test]
fn what_is_not_understood_is_kept_and_passed_on_whole() {
    let (first, machine, second) = (holding(everything()), Machine::with("Bo", 0), server());
    assert_eq!(machine.sync(&first).received.results as usize, everything().len());
    assert_eq!(machine.sync(&first).travelled, 0);
    machine.sync(&second);
    assert_eq!(held_by(&second), everything());

    let player = machine.library.player_db();
    let shown = Vec::from_iter(player.latest(0..99).unwrap().into_iter().map(|record| record.id));
    assert!(shown.contains(&"fields".into()) && !shown.contains(&"mode".into()));
    assert_eq!(player.history_len().unwrap() as usize, shown.len());
}

#[test]
fn one_senseless_entry_costs_no_other() {
    let absurd = result("absurd", json!({ "attempts": [] }));
    let results = json!([7, { "mode": "timed" }, absurd, result("fine", json!({}))]);
    let solutions = json!([{ "hand": "?" }, { "cards": [1, 1], "target": 24, "solution": "No solution" }]);
    let receipt = post(&server(), json!({ "version": 2, "results": results, "solutions": solutions }));
    assert_eq!(receipt["taken"], json!({ "results": 1, "solutions": 0, "rejected": 5 }));
}

fn fact(key: &str, value: &str, set_ms: i64) -> Value {
    json!({ "key": key, "value": value, "set_ms": set_ms })
}

#[test]
fn no_guests_round_is_taken_and_no_fact_but_a_small_one_about_a_player() {
    let (rig, unknown) = (server(), fact("player/a1/motto", "Never give up", 5));
    let facts = json!([
        fact("machine/sync-host-token", "mine", 5),
        fact("machine/erased/a1", "yes", 5),
        fact("own/a1/language", "zh", 5),
        fact("match/m/1", "{}", 5),
        fact("player//name", "Nobody", 5),
        fact("player/a1/name", &"A".repeat(3000), 5),
        fact("player/a1/removed", "yes", i64::MAX),
        unknown,
    ]);
    let results = json!([result("m-1", json!({ "mode": "versus" }))]);
    let receipt = post(&rig, json!({ "version": 2, "results": results, "facts": facts }));
    assert_eq!(receipt["taken"], json!({ "results": 0, "solutions": 0, "rejected": 8 }));

    rig.library.player_db().edit(|records| {
        records.remember("language", "en");
        records.remember("sync-token", "mine");
    });
    assert_eq!(post(&rig, json!({ "version": 2 }))["facts"], json!([unknown]));
}

#[test]
fn more_facts_than_fit_a_page_all_travel() {
    let (first, machine, second) = (server(), Machine::with("Bo", 0), server());
    let facts = Vec::from_iter((0..=PAGE_ROWS).map(|id| fact(&format!("player/{id}/name"), "Ann", 5)));
    post(&first, json!({ "version": 2, "facts": facts }));
    machine.sync(&first);
    machine.sync(&second);
    assert_eq!(second.library.player_db().loaded().roster().all().count(), PAGE_ROWS + 1);
}

#[test]
fn a_whole_result_takes_the_place_of_one_that_lost_fields_on_its_way() {
    let (stripped, whole) = (holding(vec![result("fields", json!({}))]), holding(vec![with_new_fields()]));
    let machine = Machine::with("Bo", 0);
    for rig in [&stripped, &whole, &stripped] {
        machine.sync(rig);
    }
    assert_eq!([held_by(&stripped), held_by(&whole)], [[with_new_fields()], [with_new_fields()]]);
}

#[test]
fn a_client_or_a_server_outside_the_range_is_told_to_update() {
    for version in [json!({ "version": 1, "server": "a", "carries_all": true }), json!({ "version": 3, "server": "a" })]
    {
        let (status, _, body) = http(&server(), "POST /api/sync", AUTHORIZATION, &version.to_string());
        assert!(status == 400 && body.contains("update Math24"), "{body}");

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().into();
        thread::spawn(move || {
            let mut stream = listener.accept().unwrap().0;
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(stream, "HTTP/1.1 200 \r\nConnection: close\r\n\r\n{version}").unwrap();
        });
        assert!(Machine::with("Bo", 0).try_sync(&address, TOKEN).unwrap_err().to_string().contains("update Math24"));
    }
}

#[test]
fn the_greeting_has_the_version_where_every_release_looks_for_it() {
    let rig = server();
    let greeting: Value = serde_json::from_str(&http(&rig, "GET /api/sync", AUTHORIZATION, "").2).unwrap();
    let server = rig.library.player_db().identity().unwrap();
    assert_eq!(greeting, json!({ "version": 2, "server": server }));
}
