//! The page on a pupil's phone.

use math24::Op;
use math24_core::play::versus::{Action, Phase};
use serde_json::json;

use super::steps::{RESET, begin, cards, end_phase, join_as, merge, patient_rig, pupil, state_in, tap_answer, teacher};
use crate::webdriver::Browser;

const BOARD: &str = "#felt button, #prompt, #clock, #leave";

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
    let position = cards(&page);
    host.send(json!({ "type": "pause" }));
    page.see("Paused");
    page.until("document.querySelector('.worlds').innerText.trim() === ''");
    host.send(json!({ "type": "resume" }));
    assert_eq!(cards(&page), position);
    page.tap(RESET);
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
    assert_eq!(page.text(".signs").split_whitespace().collect::<String>(), "+−×");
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
            page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
            page.assert_in_view(BOARD);
            page.assert_uncovered(BOARD);
            page.picture(&format!("board-{width}"));
            page.evaluate(&format!(
                "[...document.querySelectorAll('{BOARD}')].map((it) => it.getBoundingClientRect().top)"
            ))
        })
    };
    let before = places();
    drop(host);
    page.see("The host has dropped out");
    tap_answer(&page, "13*13*13*12*11");
    page.see("That makes 290004, not 62.");
    assert_eq!(places(), before);
    page.assert_inside_parents("#felt .value");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_longest_notes_stay_on_the_table_and_names_are_whole_on_the_podium() {
    for (language, width, height) in [("en", 360, 640), ("zh-TW", 360, 640), ("en", 1280, 720), ("zh-TW", 1280, 720)] {
        let (rig, page) = (patient_rig(), Browser::start(language));
        page.resize(width, height);
        let rules = json!({ "own_pace": true, "seconds": 600, "house": "no-div:whole:faces10" });
        let (mut host, room) = teacher(&rig, rules, "2 4 8 10\nK Q 3 A");
        join_as(&page, &rig, &room, "Christopher Lee");
        let rivals = ["Christopher Li", "Bartholomew Maximili"].map(|name| pupil(&rig, &room, name));
        let look = |name: &str, texts: &str| {
            page.assert_whole(texts);
            page.assert_in_view(texts);
            page.picture(&format!("{name}-{language}-{width}"));
        };
        page.until("document.querySelectorAll('#players li').length === 3");
        look("names-lobby", "#players .name");
        begin(&mut host);
        for rival in &rivals {
            let step = rival.phase(Phase::Race).view.step;
            rival.client.act(Action::Answer { step, text: "2+4+8+10".into() });
            rival.state(|state| state.view.round() == 2);
        }
        tap_answer(&page, "2+4+8+10");
        page.until("document.querySelector('[data-value=\"3\"]')");
        let assert_on_felt = || {
            let foot = |selector| {
                page.evaluate(&format!("document.querySelector('{selector}').getBoundingClientRect().bottom"))
            };
            assert!(foot("#prompt").as_f64() < foot(".table").as_f64());
            page.assert_in_view(BOARD);
        };
        assert_on_felt();
        look("longest-rules", "#prompt");
        merge(&page, 2, Op::Sub, 0);
        page.until("document.querySelector('#prompt.wrong')");
        assert_on_felt();
        look("longest-refusal", "#prompt");
        tap_answer(&page, "10+10+3+1");
        page.until("document.getElementById('progress')");
        host.send(json!({ "type": "finish" }));
        page.until("!document.getElementById('podium').hidden");
        look("names-podium", "#steps ul li");
        page.assert_no_errors();
    }
}
