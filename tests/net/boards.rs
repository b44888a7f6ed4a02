//! The board that a room keeps for a client that only draws.

use math24_core::i18n::Message;
use serde_json::{Value, json};

use crate::browser::steps::{begin, end_phase, state_in, teacher};
use crate::guest::Rig;
use crate::wire::Wire;

struct Tapper {
    wire: Wire,
    token: Value,
    taps: u32,
}

impl Tapper {
    fn join(rig: &Rig, room: &str, token: Value) -> Tapper {
        let hello = json!({ "type": "join", "version": 1, "room": room, "name": "Ann", "token": token, "board": true });
        let mut wire = Wire::hello(rig, hello);
        Tapper { token: wire.next("welcome")["token"].take(), wire, taps: 0 }
    }

    /// A digit is a slot, `u` is Undo and `r` is Reset. It doesn't wait for replies.
    fn send(&mut self, step: &Value, keys: &str) {
        for key in keys.chars() {
            let action = match "+-*/".find(key) {
                Some(sign) => json!({ "Op": (["add", "sub", "mul", "div"][sign]) }),
                None if key.is_ascii_digit() => json!({ "Card": ["first", key.to_digit(10)] }),
                None => json!(if key == 'u' { "Undo" } else { "Reset" }),
            };
            self.taps += 1;
            self.wire.send(json!({ "type": "tap", "step": step, "number": self.taps, "action": action }));
        }
    }

    fn tap(&mut self, step: &Value, keys: &str) -> Value {
        self.send(step, keys);
        std::iter::repeat_with(|| self.wire.next("board")).find(|board| board["heard"] == self.taps).unwrap()
    }
}

fn cards(board: &Value) -> String {
    let slots = board["table"]["worlds"][0].as_array().unwrap();
    Vec::from_iter(slots.iter().map(|slot| slot["content"]["face"]["text"].as_str().unwrap())).join(",")
}

fn english(message: &Value) -> String {
    serde_json::from_value::<Message>(message.clone()).unwrap().to_string()
}

#[test]
fn taps_keep_the_house_rules_and_the_last_one_is_judged() {
    let rig = Rig::start();
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600, "house": "size3:whole:faces10" }), "K 7 8");
    let mut ann = Tapper::join(&rig, &room, Value::Null);
    begin(&mut host);
    let race = state_in(&mut ann.wire, "race");
    assert_eq!(cards(&race["board"]), "10,7,8");
    assert!(english(&race["board"]["note"]["detail"]).contains("10"));
    let refused = ann.tap(&race["step"], "2-1");
    assert_eq!(cards(&refused), "10,7,8");
    assert!(english(&refused["note"]["detail"]).contains("take the smaller number from the larger"));
    assert_eq!(english(&ann.tap(&race["step"], "1-2+3")["note"]["detail"]), "That makes 11, not 24.");

    ann.send(&race["step"], "u2*3");
    let verdict = ann.wire.next("verdict");
    assert_eq!((&verdict["verdict"], &verdict["answer"]), (&json!("correct"), &json!("(10-7)*8")));
    assert_eq!(state_in(&mut host, "reveal")["players"][0]["leads"], true);
}

#[test]
fn a_board_outlasts_its_connection_and_no_tap_counts_twice_or_on_another_hand() {
    let rig = Rig::start();
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600 }), "2 4 8 10\n1 2 3 4");
    let mut ann = Tapper::join(&rig, &room, Value::Null);
    begin(&mut host);
    let step = state_in(&mut ann.wire, "race")["step"].take();
    ann.tap(&step, "1+2+3u");

    let mut ann = Tapper::join(&rig, &room, ann.token);
    let board = ann.wire.next("state")["board"].take();
    assert_eq!((cards(&board).as_str(), &board["heard"]), (",6,8,10", &json!(6)));
    ann.taps = 5;
    assert_eq!(cards(&ann.tap(&step, "u")), ",6,8,10", "the Undo was heard before");

    host.send(json!({ "type": "pause" }));
    while ann.wire.next("state")["paused"] != true {}
    assert_eq!(ann.tap(&step, "r")["table"], Value::Null);
    host.send(json!({ "type": "resume" }));
    assert_eq!(cards(&ann.wire.next("state")["board"]), ",6,8,10");

    end_phase(&mut host, "race");
    end_phase(&mut host, "reveal");
    state_in(&mut ann.wire, "race");
    assert_eq!(cards(&ann.tap(&step, "1+2")), "1,2,3,4");
}

#[test]
fn a_flurry_of_taps_is_allowed_and_is_news_to_nobody_else() {
    let rig = Rig::start();
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600 }), "2 4 8 10");
    let (mut ann, mut bo) = (Tapper::join(&rig, &room, Value::Null), Wire::join(&rig, &room, "Bo"));
    begin(&mut host);
    let step = state_in(&mut ann.wire, "race")["step"].take();
    assert_eq!(state_in(&mut bo, "race").get("board"), None, "a client that types is sent no board");
    ann.tap(&step, &"1*2+3+4r".repeat(8));
    host.send(json!({ "type": "pause" }));
    assert_eq!(bo.next("state")["paused"], true);
}
