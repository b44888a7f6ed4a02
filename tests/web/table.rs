//! The cards under fingers and keys, and what is heard.

use math24_core::app::audio::Sound;
use math24_core::math::Op;
use math24_core::puzzle::{Slot, World};
use serde_json::{Value, json};

use crate::tablet::Tablet;
use crate::webdriver::{Engine, eventually};

/// On the board, past "How to play".
pub fn dealt(fragment: &str) -> Tablet {
    let tablet = Tablet::unopened("en");
    tablet.visit(&format!("#{fragment}"));
    tablet.press("Let's play");
    tablet.table();
    tablet
}

/// Of each slot that matches.
pub fn values(tablet: &Tablet, selector: &str) -> String {
    tablet.settle();
    let slots = format!("[...document.querySelectorAll({:?})]", format!("button.slot{selector}"));
    tablet.evaluate(&format!("{slots}.map((slot) => slot.dataset.value || '.').join(' ')")).as_str().unwrap().into()
}

fn held(tablet: &Tablet) -> String {
    values(tablet, "[aria-pressed=true]")
}

/// To whatever has the focus, with no pause.
fn type_keys(tablet: &Tablet, text: &str) {
    let keys = text.chars().flat_map(|key| ["keyDown", "keyUp"].map(|half| json!({ "type": half, "value": key })));
    tablet.post("/actions", json!({ "actions": [{ "type": "key", "id": "keys", "actions": Vec::from_iter(keys) }] }));
}

/// Touches each, so many milliseconds after the first, however busy the machine is. Chromium alone can.
fn touch(tablet: &Tablet, taps: &[(&str, u32)]) {
    let start = tablet.evaluate("Date.now()").as_f64().unwrap();
    for (selector, after) in taps {
        let spot = tablet.evaluate(&format!("document.querySelector({selector:?}).getBoundingClientRect().toJSON()"));
        let [x, y] = ["x", "y"].map(|axis| spot[axis].as_f64().unwrap() + 20.0);
        let timestamp = (start + f64::from(*after)) / 1000.0;
        for half in ["mousePressed", "mouseReleased"] {
            let event =
                json!({ "type": half, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": timestamp });
            tablet.devtools("Input.dispatchMouseEvent", event);
        }
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn typed_numbers_are_values_and_only_the_board_hears_them() {
    let tablet = dealt("4-3-2-1");
    type_keys(&tablet, "4*5");
    tablet.see("5?");
    assert_eq!(held(&tablet), "");
    type_keys(&tablet, "4*3");
    eventually(|| (values(&tablet, "") == ". 12 2 1").then_some(()));
    // Beside a 12, a 1 waits for what comes next.
    type_keys(&tablet, "2*1");
    tablet.see("1…");
    type_keys(&tablet, "2");
    eventually(|| (values(&tablet, "") == ". 24 . 1").then_some(()));
    tablet.evaluate("document.querySelector('header button').focus()");
    type_keys(&tablet, "r");
    assert_eq!(values(&tablet, ""), ". 24 . 1");
    tablet.evaluate("document.querySelector('.table').focus()");
    type_keys(&tablet, "*a");
    tablet.see("Next puzzle");

    tablet.visit("#12-12-1-1");
    eventually(|| (values(&tablet, "") == "12 12 1 1").then_some(()));
    type_keys(&tablet, "1*1*q+12");
    tablet.see("Correct!");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_bouncing_finger_taps_once_and_a_quick_one_loses_no_tap() {
    let tablet = dealt("3-9-2-10");
    if tablet.engine != Engine::Chromium {
        return;
    }
    let [three, nine, two, ten] = ["[data-slot='1']", "[data-slot='2']", "[data-slot='3']", "[data-slot='4']"];
    let plus = "[data-sign=add]";
    touch(&tablet, &[(three, 0), (three, 120)]);
    assert_eq!(held(&tablet), "3");
    touch(&tablet, &[(nine, 0), (nine, 600)]);
    assert_eq!(held(&tablet), "");
    touch(&tablet, &[(three, 0), (plus, 20), (nine, 40), (nine, 60), (plus, 80), (two, 100), (plus, 120), (ten, 140)]);
    tablet.see("Correct!");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_tap_shows_before_the_game_has_answered() {
    let tablet = dealt("3-9-2-10");
    tablet.evaluate(
        "import(new URL('play/main.js', location)).then(({ game }) => {
            const [{ line }, held] = [game, []];
            game.line = { send: (said) => held.push(said) };
            window.release = () => held.forEach((said) => (game.line = line).send(said));
        })",
    );
    tablet.tap_card(World::First, Slot::ALL[1]);
    tablet.tap_sign(Op::Sub);
    tablet.until("document.querySelector('[data-value=\"9\"][aria-pressed=true]')");
    tablet.until("document.querySelector('[data-sign=sub][aria-pressed=true]')");
    tablet.tap_card(World::First, Slot::ALL[0]);
    tablet.evaluate("window.release()");
    assert_eq!((values(&tablet, ""), held(&tablet)), ("6 . 2 10".into(), "6".into()));
}

fn voice(name: &str, lang: &str, is_local: bool) -> Value {
    json!({ "name": name, "lang": lang, "localService": is_local })
}

/// In the first lesson, with these voices.
fn listening(voices: &[Value]) -> Tablet {
    let tablet = Tablet::with_everything();
    tablet.run(include_str!("voices.js"), json!(voices));
    tablet.evaluate("import(new URL('play/main.js', location)).then(({ game }) => game.command({ ReadAloud: true }))");
    tablet.press("Learn");
    tablet.press("Start");
    tablet
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_best_voice_on_the_device_reads_and_is_cut_off_by_mute() {
    let tablet =
        listening(&[voice("cloud", "en-US", false), voice("indian", "en-IN", true), voice("british", "en_GB", true)]);
    tablet.until("window.speaking?.text.includes('Use all three cards to make 10')");
    assert_eq!(tablet.evaluate("[...new Set(window.said.map(([name]) => name))]"), json!(["british"]));
    // The example waits for the voice to end.
    tablet.press("Show me");
    eventually(|| {
        tablet.evaluate("window.speaking?.onend()");
        tablet.offers("Watch again").then_some(())
    });
    tablet.press("My turn");
    tablet.until("window.speaking");
    tablet.tap(".sound-buttons > :last-child");
    tablet.until("window.speaking === null");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_voice_elsewhere_is_told_nothing_and_the_sounds_are_the_games() {
    let tablet = listening(&[voice("cloud", "en-US", false), voice("french", "fr-FR", true)]);
    eventually(|| (tablet.view()["audio"]["lacks_voice"] == true).then_some(()));
    assert_eq!(tablet.evaluate("window.said"), json!([]));
    if tablet.engine == Engine::Chromium {
        tablet.press("My turn");
        tablet.win();
        tablet.until(&format!("{:?}.every((pitch) => window.pitches.includes(pitch))", Sound::Win.tune().pitches));
    }
    tablet.assert_no_errors();
}
