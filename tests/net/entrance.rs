//! Getting into a room: names, codes, old browsers, and a whole class at once.

use math24::net::protocol::{Refusal, Wish};
use math24_core::play::versus::MatchError;
use serde_json::json;

use crate::browser::steps::{begin, end_phase, state_in, teacher};
use crate::guest::{Guest, Rig};
use crate::wire::{Wire, http};

#[test]
fn a_name_must_show_and_cannot_pass_for_the_computer() {
    let rig = Rig::start();
    let host = rig.open(1);
    let join = |name| Guest::join(rig.server.local_address(), &host.welcome.room, name);
    for blank in ["\u{3164}", "\u{2800} \u{2800}", "\u{AD}", "\u{200D}", "\u{FE0F}", "\u{115F}\u{1160}", "\u{E0041}"] {
        assert_eq!(join(blank).unwrap_err(), Refusal::BadName.into(), "{blank:?}");
    }
    let _ann = join("Ann").unwrap();
    for taken in ["Computer", "com\u{200D}puter", "ＣＯＭＰＵＴＥＲ", "电脑", "電 腦", "Ann\u{3164}"] {
        assert_eq!(join(taken).unwrap_err(), Refusal::Match(MatchError::NameTaken).into(), "{taken:?}");
    }
    let opened = Guest::enter(rig.server.local_address(), Some("computer"), Wish::Open { rules: Default::default() });
    assert_eq!(opened.unwrap_err(), Refusal::Match(MatchError::NameTaken).into());
    let pilot = "👩\u{200D}✈\u{FE0F}";
    join(pilot).unwrap().state(|state| state.view.players.iter().any(|player| player.name.as_str() == pilot));
}

#[test]
fn a_code_may_be_written_with_anything_between_its_digits() {
    let rig = Rig::start();
    let host = rig.open(1);
    let (first, last) = host.welcome.room.split_at(3);
    for between in ["-", " – ", ".", "－", "，"] {
        let code = format!("{first}{between}{last}");
        assert_eq!(Guest::join(rig.server.local_address(), &code, &code).unwrap().welcome.room, host.welcome.room);
    }
}

#[test]
fn the_policy_names_the_socket_for_older_safaris() {
    let rig = Rig::start();
    for (host, socket) in [("192.168.1.5:2424", "ws://192.168.1.5:2424"), ("[::1]:2424", "ws:"), ("a;b", "ws:")] {
        let (_, head, _) = http(&rig, "GET /", &format!("Host: {host}\r\n"), "");
        assert!(head.contains(&format!("; connect-src 'self' {socket}\r\n")), "{head}");
    }
}

#[cfg(unix)]
mod open_files {
    use std::fs;
    use std::io::{BufRead, BufReader, Read, Write};
    use std::net::TcpStream;
    use std::process::{Child, Command, Stdio};

    use tempfile::TempDir;

    use crate::guest::PATIENCE;
    use crate::wire::eventually;

    /// `serve`, started under a limit.
    struct Served {
        process: Child,
        address: String,
        home: TempDir,
    }

    impl Served {
        fn under(limit: &str) -> Served {
            let (home, script) =
                (crate::folder::with_database(), format!("ulimit {limit}; exec \"$0\" serve --port 0"));
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_math24-gen")]).env("MATH24_HOME", home.path());
            let mut process = shell.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            let mut line = String::new();
            BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
            let address = line.split_once("http://").unwrap().1.trim().trim_end_matches('/').into();
            Served { process, address, home }
        }

        fn dial(&self) -> TcpStream {
            TcpStream::connect(&self.address).unwrap()
        }

        fn log(&self) -> String {
            fs::read_to_string(self.home.path().join("app.log")).unwrap()
        }
    }

    impl Drop for Served {
        fn drop(&mut self) {
            self.process.kill().ok();
            self.process.wait().ok();
        }
    }

    #[test]
    fn a_low_limit_is_raised() {
        let served = Served::under("-Sn 48");
        let _held = Vec::from_iter((0..90).map(|_| served.dial()));
        let (mut last, mut reply) = (served.dial(), String::new());
        last.set_read_timeout(Some(PATIENCE)).unwrap();
        last.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
        last.read_to_string(&mut reply).unwrap();
        assert!(reply.contains("200 OK") && !served.log().contains("No more guests"), "{}", served.log());
    }

    #[test]
    fn a_limit_that_cannot_be_raised_is_logged_and_again_when_it_is_reached() {
        let served = Served::under("-n 96");
        assert!(served.log().contains("allows 96 open files"), "{}", served.log());
        let _held = Vec::from_iter((0..90).map(|_| served.dial()));
        eventually(|| {
            served.log().contains("No more guests can connect for now: all 48 connections are in use").then_some(())
        });
    }
}

#[test]
fn a_guest_who_has_left_the_podium_can_join_under_her_name_with_no_token() {
    let rig = Rig::start();
    let (mut host, room) = teacher(&rig, json!({}), "2 4 8 10");
    let mut ann = Wire::join(&rig, &room, "Ann");
    begin(&mut host);
    let step = state_in(&mut ann, "race")["step"].take();
    ann.send(json!({ "type": "answer", "step": step, "text": "2+4+8+10" }));
    end_phase(&mut host, "reveal");
    state_in(&mut ann, "podium");
    ann.send(json!({ "type": "leave" }));
    while host.next("state")["players"][0]["present"] == true {}

    let players = Wire::join(&rig, &room, "Ann").next("state")["players"].take();
    assert_eq!((players.as_array().unwrap().len(), &players[0]["score"]), (1, &json!(1)));
}
