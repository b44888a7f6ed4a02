//! A room for a class: its list of names, its sittings, and moving to another device.

use math24::net::protocol::{Refusal, Wish};
use math24::net::server::{Config, Limits, Server};
use math24_core::app::RoomRequest;
use math24_core::play::versus::{MatchError, MatchRules, Phase};
use math24_core::records::ClassId;
use serde_json::{Value, json};

use crate::guest::{Guest, Rig};
use crate::player_db::Playing;
use crate::roll::store_class;
use crate::wire::{Wire, get_json};

/// A server as the window runs it, the presenter of its room for 3A, and that room's code.
pub fn class_room() -> (Rig, Guest, String) {
    let mut rig = Rig::start();
    let config = Config { bind: ([127, 0, 0, 1], 0).into(), anyone_opens_rooms: false, limits: Limits::default() };
    rig.server = Server::start(rig.library.clone(), config).unwrap();
    store_class(rig.library.player_db(), "3B", &["Zoe"]);
    let class = store_class(rig.library.player_db(), "3A", &["王小明", "Ann Lee", "张伟", "张伟"]);
    let rules = MatchRules { rounds: 2, seconds: 600, ..MatchRules::default() };
    let wish = rig.server.open_room_for(Some(class), rules, None).unwrap();
    let teacher = Guest::enter(rig.server.local_address(), None, wish).unwrap();
    let room = teacher.welcome.room.clone();
    (rig, teacher, room)
}

/// Answers the request that comes after the one with this ID, and gives the name in it.
pub fn answer_move(teacher: &Guest, after: u32, allow: bool) -> String {
    let request = teacher.state(|state| state.moves.iter().any(|it| it.id > after)).moves.pop().unwrap();
    teacher.client.send(RoomRequest::Consent { id: request.id, allow });
    request.name.to_string()
}

fn ask_for(rig: &Rig, room: &str, name: &str) -> Wire {
    Wire::hello(rig, json!({ "type": "join", "version": 1, "room": room, "name": name, "move": true }))
}

#[test]
fn the_code_shows_that_class_alone_and_who_is_in() {
    let (rig, _teacher, room) = class_room();
    let _ming = Guest::join(rig.server.local_address(), &room, "王 小明").unwrap();
    let listed = |name, number, taken| json!({ "name": name, "number": number, "taken": taken });
    let names = [
        listed("王小明", "01", true),
        listed("Ann Lee", "02", false),
        listed("张伟 03", "03", false),
        listed("张伟 04", "04", false),
    ];
    assert_eq!(get_json(&rig, &format!("/api/names?room={room}")), (200, json!({ "class": "3A", "names": names })));

    let statuses = Vec::from_iter((0..12).map(|_| get_json(&rig, "/api/names?room=1").0));
    assert_eq!((statuses[0], statuses[11]), (404, 429));
    assert_eq!(get_json(&rig, &format!("/api/names?room={room}")).0, 429, "a right guess tells nothing either");
}

#[test]
fn a_room_for_no_class_lists_nobody_and_moves_nobody() {
    let rig = Rig::start();
    store_class(rig.library.player_db(), "3A", &["Ann"]);
    let host = rig.open(1);
    let room = &host.welcome.room;
    assert_eq!(get_json(&rig, &format!("/api/names?room={room}")).1, json!({ "class": null, "names": [] }));
    let _ann = Wire::join(&rig, room, "Ann");
    assert_eq!(ask_for(&rig, room, "Ann").next("closed")["error"], "name_taken");
}

#[test]
fn typed_names_find_their_pupils_and_the_first_saved_round_makes_a_sitting() {
    let (rig, teacher, room) = class_room();
    let join = |name| Guest::join(rig.server.local_address(), &room, name);
    let pupils = ["王 小明", "ANNLEE", "4", "小明"].map(|name| join(name).unwrap());
    for name in ["王小明", "ann lee", "张伟04", "小 明"] {
        assert_eq!(join(name).unwrap_err(), Refusal::from(MatchError::NameTaken).into(), "{name}");
    }
    teacher.start();
    pupils[0].win();
    let id = teacher.phase(Phase::Reveal).match_id.unwrap();

    // The room is still open, so this is what a crash would leave.
    let player_db = rig.library.player_db();
    let sittings = |class: &str| player_db.loaded().class(&ClassId(class.into())).unwrap().sittings;
    assert_eq!((sittings("3A"), sittings("3B")), (vec![id.clone()], vec![]));
    let report = player_db.report(&id).unwrap().unwrap().report;
    let rows = report.rounds[0].rows.iter();
    let mut rows = Vec::from_iter(rows.map(|row| (row.pupil.as_ref().map(|id| id.0.as_str()), row.player.as_str())));
    rows.sort();
    assert_eq!(rows, [(None, "小明"), (Some("01"), "王小明"), (Some("02"), "Ann Lee"), (Some("04"), "张伟 04")]);
}

#[test]
fn a_pupil_moves_with_her_score_only_when_the_teacher_says_yes() {
    let (rig, teacher, room) = class_room();
    let address = rig.server.local_address();
    let (old, mut classmate) = (Guest::join(address.clone(), &room, "Ann Lee").unwrap(), Wire::join(&rig, &room, "1"));
    teacher.start();
    old.win();
    let score = teacher.phase(Phase::Reveal).view.standing(old.welcome.seat.unwrap()).unwrap().score;
    assert!(score > 0);

    let mut refused = ask_for(&rig, &room, "Ann Lee");
    refused.next("asking");
    assert_eq!(ask_for(&rig, &room, "Ann Lee").next("closed")["error"], "move_asked");
    classmate.send(json!({ "type": "consent", "id": 1, "allow": true }));
    assert_eq!(classmate.next("refused")["error"], "host_only");
    assert_eq!(answer_move(&teacher, 0, false), "Ann Lee");
    assert_eq!(refused.next("closed")["error"], "move_refused");

    let mut new = ask_for(&rig, &room, "Ann Lee");
    answer_move(&teacher, 1, true);
    let seat = new.next("welcome")["seat"].take();
    assert_eq!(seat, json!(old.welcome.seat));
    let state = new.next("state");
    let own = state["players"].as_array().unwrap().iter().find(|player| player["seat"] == seat).unwrap();
    assert_eq!((&own["score"], &state["moves"]), (&json!(score), &Value::Null));
    assert_eq!(old.end(), Refusal::Replaced.into());
    let back = Wish::Join { room, token: Some(old.welcome.token.clone()) };
    assert_eq!(Guest::enter(address, Some("Ann Lee"), back).unwrap_err(), Refusal::Replaced.into());
}

#[test]
fn a_request_ends_with_its_device_or_with_the_room() {
    let (rig, teacher, room) = class_room();
    let _ann = Wire::join(&rig, &room, "Ann Lee");
    let gone = ask_for(&rig, &room, "Ann Lee");
    teacher.state(|state| !state.moves.is_empty());
    drop(gone);
    teacher.state(|state| state.moves.is_empty());
    let mut waiting = ask_for(&rig, &room, "Ann Lee");
    waiting.next("asking");
    teacher.client.leave();
    assert_eq!(waiting.next("closed")["error"], "host_left");
}
