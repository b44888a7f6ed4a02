//! The board on a pupil's phone, which the room keeps.

use math24::Op;
use serde_json::json;

use super::steps::{begin, cards, join_as, merge, patient_rig, slot, teacher, type_keys};
use crate::guest::Rig;
use crate::webdriver::Browser;

const NOTHING_PICKED: &str = "!document.querySelector('#felt [aria-pressed=true]')";

fn at_the_board(rig: &Rig, house: &str, hand: &str, play: impl FnOnce(&Browser)) {
    let page = Browser::start("en");
    let (mut host, room) = teacher(rig, json!({ "seconds": 600, "house": house }), hand);
    join_as(&page, rig, &room, "Ann");
    begin(&mut host);
    page.until("document.querySelector('[data-slot]:enabled')");
    play(&page);
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn after_a_refusal_a_child_can_do_as_it_says() {
    at_the_board(&patient_rig(), "size3:whole", "3 7 6", |page| {
        merge(page, 0, Op::Sub, 1);
        page.see("take the smaller number from the larger");
        assert_eq!(page.evaluate(NOTHING_PICKED), true);
        page.picture("board-refused");
        merge(page, 1, Op::Sub, 0);
        merge(page, 0, Op::Add, 2);
        page.see("10, not 24");
        page.tap(&slot(2));
        assert_eq!(cards(page), ",,10");
        assert!(page.text("#prompt").contains("10, not 24"));
        type_keys(page, "r7-3x6");
        page.see("You take the round!");
    });
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn typed_numbers_are_values_and_a_reload_keeps_the_board() {
    at_the_board(&patient_rig(), "classic", "4 3 2 A", |page| {
        type_keys(page, "4*3");
        page.until("document.querySelector('[data-value=\"12\"]')");
        page.reload();
        assert_eq!(cards(page), ",12,2,1");
        type_keys(page, "*2*a");
        page.see("You take the round!");
    });
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn taps_that_a_broken_line_swallows_are_sent_again_and_a_dead_host_is_named() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600 }), "2 4 8 10");
    join_as(&page, &rig, &room, "Ann");
    begin(&mut host);
    merge(&page, 0, Op::Add, 1);
    assert_eq!(cards(&page), ",6,8,10");

    // This one socket falls silent, and nothing says so.
    page.evaluate(
        "void (({ send }) => WebSocket.prototype.send = function (text) {
            if (this !== (window.dead ??= this)) send.call(this, text);
        })(WebSocket.prototype)",
    );
    merge(&page, 1, Op::Add, 2);
    assert_eq!(cards(&page), ",,14,10");

    // From now on, as if the server had been killed.
    page.evaluate("void (WebSocket.prototype.send = function () { this.close(); })");
    merge(&page, 2, Op::Add, 3);
    page.see("The connection is lost");
    page.see("The host can't be reached.");
    page.picture("board-no-host");
    page.tap("#leave");
    page.tap("#question-yes");
    page.see("Join the race");
}
