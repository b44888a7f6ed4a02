//! `/api/list`, and lists that reach a room without it.

use serde_json::{Value, json};

use crate::guest::Rig;
use crate::wire::{Wire, http};

/// No hand makes 24, and each makes its total.
pub const TOTALS: &str =
    "Hand,Total\n13 13 13 13,52\n11 11 11 11,44\n10 10 10 10,40\n9 9 9 9,36\n8 8 8 8,32\n9 9 9 9,36\n";

/// A host, and the query that shows her to be one.
fn host(rig: &Rig) -> (Wire, String) {
    let mut wire = Wire::hello(rig, json!({ "type": "open", "version": 1, "rules": {} }));
    let welcome = wire.next("welcome");
    (wire, format!("room={}&token={}", welcome["room"].as_str().unwrap(), welcome["token"].as_str().unwrap()))
}

fn read(rig: &Rig, query: &str, list: &str) -> (u16, Value) {
    let (status, _, body) = http(rig, &format!("POST /api/list?{query}"), "", list);
    (status, serde_json::from_str(&body).unwrap())
}

#[test]
fn a_list_is_read_for_the_host_alone_under_her_rules_and_within_a_size() {
    let rig = Rig::start();
    let (_wire, pass) = host(&rig);
    let (status, list) = read(&rig, &format!("{pass}&house=size3"), "Monday\n2 3 4\n1 1 1\n2 3 4\n");
    assert_eq!((status, &list["text"], &list["left_out"]), (200, &json!("2 3 4\n2 3 4\n"), &json!(1)));
    assert_eq!((list["remarks"].as_array().unwrap().len(), &list["fault"]), (2, &Value::Null));
    assert!(read(&rig, &pass, &"3 3 8 8\n".repeat(51)).1["fault"].is_object());
    assert_eq!(read(&rig, &format!("{pass}0"), "3 3 8 8").0, 403);
    assert_eq!(read(&rig, &pass, &" ".repeat((1 << 20) + 1)).0, 413);
}

#[test]
fn numbers_that_look_like_targets_are_played_only_once_the_host_has_chosen() {
    let rig = Rig::start();
    let (mut wire, pass) = host(&rig);
    wire.send(json!({ "type": "list", "text": TOTALS }));
    let refusal = wire.next("refused");
    let message = refusal["message"].as_str().unwrap();
    assert!(refusal["error"] == "bad_hands" && message.contains("Total") && !message.contains("--"), "{refusal}");

    let (_, asked) = read(&rig, &pass, TOTALS);
    assert!(asked["doubt"].is_object() && asked["text"] == "");
    assert_eq!(read(&rig, &format!("{pass}&targets=usual"), TOTALS).1["left_out"], 6);
    wire.send(json!({ "type": "list", "text": read(&rig, &format!("{pass}&targets=found"), TOTALS).1["text"] }));
    let state = std::iter::repeat_with(|| wire.next("state")).find(|state| state["list"].is_object()).unwrap();
    assert_eq!((&state["list"]["count"], &state["list"]["hands"][0]), (&json!(6), &json!("13-13-13-13:t52")));
}
