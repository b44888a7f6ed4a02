use std::io::Read;
use std::net::TcpListener;
use std::time::Duration;

use math24::net::client::ClientError;
use math24::net::protocol::{Refusal, Wish};
use math24::net::server::{Config, Limits, Rate, Server};
use math24::net::{Address, AddressError};
use math24_core::play::versus::{MatchRules, Phase};
use serde_json::json;
use tokio_tungstenite::tungstenite::{self, Message};

use crate::guest::{Guest, Rig};
use crate::matches::join;
use crate::wire::{Wire, dial, eventually, get_json, http};

const HOUR: Duration = Duration::from_secs(3600);

#[test]
fn a_websocket_from_a_foreign_origin_is_refused() {
    let rig = Rig::start();
    let own = format!("http://{}", rig.server.bound());
    assert!(Wire::from_origin(&rig, Some(&own)).is_some());
    for foreign in ["http://other.example", "null", "http://127.0.0.1", &format!("{own}.other.example")] {
        assert!(Wire::from_origin(&rig, Some(foreign)).is_none(), "{foreign}");
    }
}

#[test]
fn a_public_name_pointed_at_the_server_is_refused() {
    let rig = Rig::start();
    let status = |host| http(&rig, "GET /", &format!("Host: {host}\r\n"), "").0;
    assert_eq!(["other.example:2424", "study.local:2424", "localhost", "[::1]:2424"].map(status), [403, 200, 200, 200]);
}

#[test]
fn a_first_message_that_is_wrong_is_explained() {
    let rig = Rig::start();
    for (hello, error) in [
        (json!({ "type": "something new", "version": 2 }), "version"),
        (json!([]), "bad_message"),
        (json!({ "type": "open", "version": 1, "name": "x".repeat(21) }), "bad_name"),
        (json!({ "type": "open", "version": 1, "rules": { "rounds": 0 } }), "bad_rules"),
        (json!({ "type": "open", "version": 1, "name": "x".repeat(9000) }), "too_large"),
    ] {
        let closed = Wire::hello(&rig, hello).next("closed");
        assert_eq!((&closed["error"], &closed["version"]), (&json!(error), &json!(1)));
    }
}

#[test]
fn the_client_explains_a_host_of_another_version() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().into();
    std::thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        socket.read().unwrap();
        socket.send(Message::text(r#"{"type":"farewell","version":7}"#)).unwrap();
    });
    let error = Guest::join(address, "123456", "Ann").unwrap_err();
    assert_eq!(error, ClientError::Version { host: 7 });
    assert!(error.to_string().contains("update Math24"));
}

#[test]
fn a_guest_outside_the_range_of_versions_is_told_to_update() {
    let rig = Rig::start();
    for version in [0, 2] {
        let closed = Wire::hello(&rig, json!({ "type": "open", "version": version })).next("closed");
        assert!(closed["message"].as_str().unwrap().contains("update Math24"), "{closed}");
    }
}

#[test]
fn a_host_whose_states_cannot_be_read_is_not_waited_for() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().into();
    let host = std::thread::spawn(move || {
        let mut socket = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        socket.read().unwrap();
        let welcome = r#"{"type":"welcome","version":1,"room":"1","token":"t","seat":1,"host":false,"invitations":[]}"#;
        socket.send(Message::text(welcome)).unwrap();
        socket.send(Message::text(r#"{"type":"state","phase":"lobby"}"#)).unwrap();
        socket
    });
    assert_eq!(Guest::join(address, "1", "Ann").unwrap().end(), Refusal::Version.into());
    drop(host.join());
}

#[test]
fn too_many_messages_end_a_connection() {
    let rig = Rig::with(Limits { messages: Rate { burst: 5, every: HOUR }, silence: HOUR, ..Limits::default() });
    let mut wire = Wire::hello(&rig, json!({ "type": "open", "version": 1 }));
    wire.send(json!("nonsense"));
    assert_eq!(wire.next("refused")["error"], "bad_message");
    (0..4).for_each(|_| wire.send(json!("nonsense")));
    assert_eq!(wire.next("closed")["error"], "too_fast");
}

#[test]
fn rooms_and_guests_are_limited_and_their_places_come_free() {
    let rig = Rig::with(Limits { rooms: 1, guests: 2, ..Limits::default() });
    let (host, address) = (rig.open(1), rig.server.local_address());
    let open = || Guest::enter(address.clone(), None, Wish::Open { rules: MatchRules::default() });
    assert_eq!(open().unwrap_err(), Refusal::TooManyRooms.into());

    let [ann, _bo] = ["Ann", "Bo"].map(|name| join(&rig, &host, name));
    assert_eq!(Guest::join(address.clone(), &host.welcome.room, "Cy").unwrap_err(), Refusal::RoomFull.into());
    ann.client.leave();
    host.state(|state| state.view.players.first().is_some_and(|player| player.name.as_str() == "Bo"));
    join(&rig, &host, "Cy");

    host.client.leave();
    eventually(|| open().ok());
}

#[test]
fn a_hosting_game_lets_nobody_open_another_room() {
    let rig = Rig::start();
    let config = Config { bind: ([127, 0, 0, 1], 0).into(), anyone_opens_rooms: false, limits: Limits::default() };
    let server = Server::start(rig.library.clone(), config).unwrap();
    let opened = Guest::enter(server.local_address(), None, Wish::Open { rules: MatchRules::default() });
    assert_eq!(opened.unwrap_err(), Refusal::OpeningOff.into());
}

#[test]
fn guessing_at_codes_locks_out_all_but_those_with_a_seat() {
    let rig = Rig::with(Limits { guesses: Rate { burst: 3, every: HOUR }, ..Limits::default() });
    let (host, address) = (rig.open(1), rig.server.local_address());
    let (room, seated) = (host.welcome.room.clone(), join(&rig, &host, "Ann"));
    for _ in 0..3 {
        assert_eq!(Guest::join(address.clone(), "000000", "Bo").unwrap_err(), Refusal::NoSuchRoom.into());
    }
    assert_eq!(Guest::join(address.clone(), &room, "Bo").unwrap_err(), Refusal::TooManyGuesses.into());
    Guest::enter(address, None, Wish::Join { room, token: Some(seated.welcome.token.clone()) }).unwrap();
}

#[test]
fn live_solves_are_limited_but_lookups_are_not() {
    let none = Rig::with(Limits { live_solves: 0, ..Limits::default() });
    assert_eq!(
        ["1+2+3+4+5", "1+2+3+4"].map(|cards| get_json(&none, &format!("/api/solve?cards={cards}")).0),
        [503, 200]
    );
    let one = Rig::with(Limits { live_solves: 1, ..Limits::default() });
    assert_eq!(["20+4", "21+3"].map(|cards| get_json(&one, &format!("/api/solve?cards={cards}")).0), [200, 200]);

    // While the memo is locked, the solve that got the turn can't finish.
    let memo = rusqlite::Connection::open(one.library.player_db().path().with_file_name("memo.db")).unwrap();
    memo.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (sender, statuses) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for cards in ["22+2", "23+1"] {
            let (one, sender) = (&one, sender.clone());
            scope.spawn(move || sender.send(get_json(one, &format!("/api/solve?cards={cards}")).0));
        }
        assert_eq!(statuses.recv(), Ok(503));
        drop(memo);
        assert_eq!(statuses.recv(), Ok(200));
    });
}

#[test]
fn the_solver_keeps_quiet_about_a_hand_in_any_disguise_until_its_match_ends() {
    let rig = Rig::start();
    let host = rig.open(1);
    let guest = join(&rig, &host, "Ann");
    host.start();
    let [a, b, c, d] = guest.phase(Phase::Race).view.table.unwrap().cards.four().unwrap().numbers();
    let hand = format!("{d}+{a}+{c}+{b}");
    let disguises = [format!("{hand}&target=-24"), format!("{hand}+1"), format!("{}+{c}+{d}", a + b), hand];
    let ask = || disguises.each_ref().map(|cards| get_json(&rig, &format!("/api/solve?cards={cards}")).0);
    assert_eq!(ask(), [409; 4]);
    host.skip(Phase::Race);
    host.phase(Phase::Reveal);
    assert_eq!(ask(), [200; 4]);
}

#[test]
fn connections_are_limited_even_after_they_become_websockets() {
    let rig = Rig::with(Limits { connections: 1, ..Limits::default() });
    let host = rig.open(1);
    assert_eq!(Guest::join(rig.server.local_address(), &host.welcome.room, "Late").err(), Some(ClientError::HungUp));
    drop(host);
    eventually(|| Wire::from_origin(&rig, None));
}

#[test]
fn a_connection_that_says_nothing_is_dropped() {
    let rig = Rig::with(Limits { patience: Duration::from_secs(3), ..Limits::default() });
    let (mut mute, mut nameless) = (dial(&rig), Wire::from_origin(&rig, None).unwrap());
    mute.read_to_end(&mut Vec::new()).unwrap();
    assert!(nameless.0.read().unwrap().is_close());
}

#[test]
fn a_guest_who_answers_no_ping_loses_the_connection() {
    let rig = Rig::with(Limits { silence: Duration::from_secs(3), ..Limits::default() });
    let host = rig.open(1);
    let _asleep = Wire::join(&rig, &host.welcome.room, "Asleep");
    host.state(|state| state.view.players.len() == 1);
    host.state(|state| state.view.players.is_empty());
}

#[test]
fn a_guest_who_never_reads_holds_up_nobody() {
    let messages = Rate { burst: 1_000_000, every: Duration::from_millis(1) };
    let rig = Rig::with(Limits { messages, patience: HOUR, silence: HOUR, ..Limits::default() });
    let host = rig.open(1);
    let (ann, mut deaf) = (join(&rig, &host, "Ann"), Wire::join(&rig, &host.welcome.room, "Deaf"));
    host.start();
    // Each verdict repeats the long answer, until the buffers between them are full and both sides wait.
    let answer = json!({ "type": "answer", "step": host.phase(Phase::Race).view.step, "text": "1".repeat(8000) });
    deaf.0.get_ref().set_write_timeout(Some(Duration::from_millis(500))).unwrap();
    while deaf.0.send(Message::text(answer.to_string())).is_ok() {}

    ann.win();
    host.skip(Phase::Reveal);
    assert_eq!(ann.phase(Phase::Podium).view.players[0].score, 1);
}

#[test]
fn addresses_are_read_as_people_type_them() {
    let read = |typed: &str| typed.parse::<Address>().map(|address| (address.to_string(), address.room));
    assert_eq!(read(" 127.0.0.1 "), Ok(("127.0.0.1:2424".into(), None)));
    assert_eq!(read("１２７。０。０。１：８０"), Ok(("127.0.0.1:80".into(), None)));
    assert_eq!(read("http://[::1]:9/?room=123456"), Ok(("[::1]:9".into(), Some("123456".into()))));
    assert_eq!(read("https://localhost"), Err(AddressError::Scheme));
    for bad in ["", ":80", "a b", "localhost:99999", "me@localhost"] {
        assert_eq!(read(bad), Err(AddressError::Form), "{bad}");
    }
}
