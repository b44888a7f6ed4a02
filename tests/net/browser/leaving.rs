//! Back, Leave, and a room that closes.

use math24_core::play::versus::Phase;
use serde_json::json;

use super::steps::{
    begin, choose, end_phase, home, join_as, patient_rig, present, pupil, state_in, tap_answer, teacher,
};
use crate::tablets::restart;
use crate::webdriver::Browser;

const NO_QUESTION: &str = "document.getElementById('question').hidden";

fn back(page: &Browser) {
    page.until("history.state?.inRoom");
    page.navigate("back");
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn back_asks_in_a_match_closes_a_question_and_leaves_a_lobby() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600 }), "2 4 8 10");
    join_as(&page, &rig, &room, "Ann");
    back(&page);
    page.see("Join the race");
    page.tap("#join");
    page.see("Ann (you)");
    begin(&mut host);
    page.see("Make 24");
    page.reload();
    page.see("Make 24");
    back(&page);
    page.see("Leave the match and lose your points?");
    back(&page);
    page.until(NO_QUESTION);
    back(&page);
    page.tap("#question-yes");
    page.see("Join the race");
    page.until("!history.state?.inRoom");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn back_closes_the_report_and_the_end_of_a_match_withdraws_the_host_s_question() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let ann = pupil(&rig, &present(&page, &rig), "Ann");
    choose(&page, "source", "list");
    page.fill("#list-text", "2 4 8 10");
    page.see("Hands in the list: 1");
    page.tap("#start");
    ann.phase(Phase::Race);
    page.tap("#finish");
    page.until(&format!("!{NO_QUESTION}"));
    page.evaluate("document.getElementById('next').click()");
    page.see("Rematch");
    assert_eq!(page.evaluate(NO_QUESTION), true);
    page.tap("#open-report");
    page.until("!document.getElementById('report').hidden");
    back(&page);
    page.see("Rematch");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_pupil_leaves_the_podium_comes_back_and_learns_after_a_reload_that_the_room_has_closed() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600, "wait": true }), "2 4 8 10");
    join_as(&page, &rig, &room, "Ann");
    begin(&mut host);
    tap_answer(&page, "2+4+8+10");
    page.tap("#leave");
    page.see("Leave the match");
    end_phase(&mut host, "reveal");
    page.see("You win!");
    assert_eq!(page.evaluate(NO_QUESTION), true);
    page.tap("#leave");
    page.tap("#join");
    page.see("You win!");

    host.send(json!({ "type": "leave" }));
    page.see("the room is closed");
    page.reload();
    page.see("Join the race");
    page.see("the room is closed");
    page.until("location.search + document.getElementById('join-code').value === ''");
    page.reload();
    page.see("Join the race");
    assert_eq!(page.evaluate("document.getElementById('join-code').value"), "");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_solver_is_not_offered_during_a_match_and_keeps_no_old_answer() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let (mut host, room) = teacher(&rig, json!({ "seconds": 600 }), "2 4 8 10");
    let _ann = pupil(&rig, &room, "Ann");
    page.open(&home(&rig));
    page.tap("#solver-tab");
    page.see("2 to 6 numbers");
    page.fill("#solver-cards", "3 8");
    page.tap("#solve");
    page.see("= 24");
    page.fill("#solver-cards", " ");
    page.tap("#solve");
    page.until("document.getElementById('field-fault')");
    assert_eq!(page.text("#solved"), "");

    begin(&mut host);
    state_in(&mut host, "race");
    page.see("Join the race");
    assert!(!page.text("#home").contains("Solver"));
    host.send(json!({ "type": "finish" }));
    page.see("Solver");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn after_a_restart_of_the_server_the_host_is_told_where_her_reports_are() {
    let page = Browser::start("en");
    for is_watching in [true, false] {
        let rig = patient_rig();
        present(&page, &rig);
        if !is_watching {
            page.open("about:blank");
        }
        let rig = restart(rig, || ());
        if !is_watching {
            page.open(&home(&rig));
        }
        page.see("its server was stopped or restarted");
        assert!(!page.text("body").contains("The host has left"));
    }
}
