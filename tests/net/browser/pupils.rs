//! The page on a pupil's phone.

use math24::Op;
use serde_json::json;

use super::steps::{begin, end_phase, join_as, merge, patient_rig, pupil, state_in, tap_answer, teacher};
use crate::webdriver::Browser;

const BOARD: &str = "#slots button:not([hidden]), #keys button:not([hidden]), #prompt, #clock";

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_pupil_who_is_done_looks_for_another_way_and_one_who_is_removed_stays_out() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let rules = json!({ "scoring": "accuracy", "seconds": 600, "wait": true });
    let (mut host, room) = teacher(&rig, rules, "2 4 8 10\n3 3 8 8");
    join_as(&page, &rig, &room, "Ann");
    let _slow = pupil(&rig, &room, "Bo");
    page.see("Every right answer scores the same.");
    page.picture("pupil-lobby");
    begin(&mut host);
    tap_answer(&page, "2+4+8+10");
    page.see("Can you find another way?");
    page.picture("pupil-done");
    tap_answer(&page, "10+8+4+2");
    page.see("you have found that way already");
    merge(&page, 0, Op::Mul, 1);
    let position = page.text("#slots");
    host.send(json!({ "type": "pause" }));
    page.see("Paused");
    assert_eq!(page.text("#slots").trim(), "");
    host.send(json!({ "type": "resume" }));
    page.until("!document.getElementById('undo').disabled");
    assert_eq!(page.text("#slots"), position);
    page.tap("#reset");
    tap_answer(&page, "4*10-2*8");
    page.see("A new way! You have found 2.");
    end_phase(&mut host, "race");
    page.see("1 of 2 solved it");
    page.see("You get 1000 points!");
    page.see("The host will start the next round.");
    page.picture("pupil-reveal");

    host.send(json!({ "type": "remove", "seat": 1 }));
    page.see("The host has removed you");
    page.tap("#notice");
    page.fill("#join-name", "Not Ann");
    page.tap("#join");
    page.see("The host has removed you");
    host.send(json!({ "type": "readmit" }));
    while host.next("state")["removed"] != 1 {}
    while host.next("state")["removed"] != 0 {}
    page.tap("#join");
    page.see("Not Ann (you)");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn at_her_own_pace_a_pupil_skips_and_the_board_keeps_the_house_rules() {
    let (rig, page) = (patient_rig(), Browser::start("zh-CN"));
    let rules = json!({ "own_pace": true, "scoring": "speed", "seconds": 1200, "house": "size3:no-div:whole:faces10" });
    let (mut host, room) = teacher(&rig, rules, "K 2 3 = 17\nQ 6 4 = 20");
    join_as(&page, &rig, &room, "王梓涵");
    let _slow = pupil(&rig, &room, "Bo");
    begin(&mut host);
    page.see("算出 17");
    assert_eq!(page.text("#keys").split_whitespace().take(3).collect::<String>(), "+−×");
    assert!(!page.text("#keys").contains('÷'));
    merge(&page, 1, Op::Sub, 0);
    page.until("document.querySelector('#prompt.wrong')?.textContent.includes('2 − 10')");
    page.assert_in_view(BOARD);
    page.picture("own-pace-three-zh");
    page.tap("#skip");
    page.see("算出 20");
    page.resize(844, 340);
    page.assert_in_view(BOARD);
    page.picture("sideways-three-zh");
    page.resize(360, 640);
    tap_answer(&page, "10+6+4");
    page.see("答对了！下一题：算出 17");
    tap_answer(&page, "10*2-3");
    page.see("做完了！答对 2/2 题");
    page.picture("own-pace-done-zh");
    host.send(json!({ "type": "finish" }));
    page.see("10 × 2 − 3 = 17");
    page.picture("own-pace-podium-zh");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_board_fits_a_phone_either_way_up_and_nothing_moves_it() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600, "house": "size5" }), "13 13 13 12 11 = 62");
    join_as(&page, &rig, &room, "Ann");
    begin(&mut host);
    state_in(&mut host, "race");
    page.see("Make 62");
    let places = || {
        [(844, 340), (360, 640)].map(|(width, height)| {
            page.resize(width, height);
            page.assert_in_view(BOARD);
            page.picture(&format!("board-{width}"));
            page.evaluate(&format!("[...document.querySelectorAll('{BOARD}')].map((it) => it.offsetTop)"))
        })
    };
    let before = places();
    drop(host);
    page.see("The host has dropped out");
    tap_answer(&page, "13*13*13*12*11");
    page.see("That makes 290004, not 62.");
    assert_eq!(places(), before);
    page.assert_inside_parents("#slots .value, #slots small");
    let lines_of_each_number =
        "[...document.querySelector('#slots small').childNodes].filter((it) => /\\d/.test(it.data)).map((it) => {
        const range = new Range(); range.selectNode(it); return range.getClientRects().length; })";
    assert_eq!(page.evaluate(lines_of_each_number), json!([1, 1, 1, 1, 1]));
    page.assert_no_errors();
}
