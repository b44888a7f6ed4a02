//! The page's board takes taps and keys as the window's does.

use math24::Op;
use math24_core::puzzle::{BoardAction, BoardRound, Selection, Slot, World};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::steps::{begin, join_as, merge, patient_rig, teacher};
use crate::webdriver::Browser;

const NOTHING_PICKED: &str = "!document.querySelector('#slots [aria-pressed=true], #keys [aria-pressed=true]')";

fn at_the_board(house: &str, hand: &str, play: impl FnOnce(&Browser)) {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600, "house": house }), hand);
    join_as(&page, &rig, &room, "Ann");
    begin(&mut host);
    page.until("document.querySelector('#slots button:enabled')");
    play(&page);
    page.assert_no_errors();
}

/// The filled slots, the picked slot and the picked sign after each key.
fn press(page: &Browser, keys: &[&str]) -> Value {
    page.run(include_str!("press.js"), json!(keys))
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn after_a_refusal_a_child_can_do_as_it_says() {
    at_the_board("size3:whole", "3 7 6", |page| {
        merge(page, 0, Op::Sub, 1);
        page.see("take the smaller number from the larger");
        assert_eq!(page.evaluate(NOTHING_PICKED), true);
        page.picture("board-refused");
        merge(page, 1, Op::Sub, 0);
        assert_eq!(press(page, &["Escape"]), json!([[[0, 2], null, null]]), "Esc lets go, and keeps the move");

        merge(page, 0, Op::Add, 2);
        page.see("10, not 24");
        page.tap("#slots button:nth-child(3)");
        assert!(page.text("#prompt").contains("10, not 24"));
        press(page, &["Escape", "2", "-", "1", "x", "3"]);
        page.see("You take the round!");
    });
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn any_keys_leave_the_same_cards_and_selection_as_in_the_window() {
    let mut rng = ChaCha8Rng::seed_from_u64(24);
    for house in ["classic", "whole", "no-div"] {
        let id = format!("4-4-6-6:t20:{house}").replace(":classic", "");
        let mut round = BoardRound::new(id.parse().unwrap()).unwrap();
        let cards = Slot::ALL.into_iter().zip(["1", "2", "3", "4"]);
        let cards = cards.map(|(slot, key)| (key, BoardAction::Card(World::First, slot)));
        let signs = [("=", Op::Add), ("-", Op::Sub), ("*", Op::Mul), ("/", Op::Div)];
        let choices = Vec::from_iter(cards.chain(signs.map(|(key, op)| (key, BoardAction::Op(op)))));
        let (mut keys, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..1500 {
            // The last merge would be sent in as an answer.
            let (key, action) = match round.played().len() {
                2 => [("u", BoardAction::Undo), ("R", BoardAction::Reset)][rng.random_range(0..2)],
                _ => choices[rng.random_range(0..choices.len())],
            };
            round.act(action).ok();
            let Selection::Merging { first, op } = round.selection() else { unreachable!() };
            let filled = Vec::from_iter(round.position().boards()[0].filled().map(|(slot, _)| slot.index()));
            keys.push(key);
            expected.push(json!([filled, first.map(Slot::index), op.map(Op::ascii)]));
        }
        at_the_board(house, "4 4 6 6 = 20", |page| {
            let seen = press(page, &keys);
            for (index, expected) in expected.iter().enumerate() {
                assert_eq!(&seen[index], expected, "{house}: {:?}", &keys[index.saturating_sub(8)..=index]);
            }
        });
    }
}
