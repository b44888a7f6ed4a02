//! The page as a teacher's projector.

use std::fs;

use math24::net::protocol::Refusal;
use math24_core::play::versus::{Action, Phase};
use serde_json::json;

use super::steps::{choose, present, pupil};
use crate::guest::{Guest, Rig};
use crate::webdriver::Browser;
use crate::wire::eventually;

fn projector(language: &str) -> Browser {
    let page = Browser::start(language);
    page.resize(1280, 720);
    page
}

fn class_of(count: usize, rig: &Rig, room: &str) -> Vec<Guest> {
    let names = ["Bartholomew Maxim", "王梓涵", "Ann", "Oluwaseun A."];
    Vec::from_iter((0..count).map(|index| pupil(rig, room, &format!("{} {index}", names[index % names.len()]))))
}

/// Waits for the next race, or the next hand at one's own pace.
fn answer(pupil: &Guest, texts: &[&str]) {
    let step = pupil.phase(Phase::Race).view.step;
    texts.iter().for_each(|&text| pupil.client.act(Action::Answer { step, text: text.into() }));
}

fn assert_all_in_view(page: &Browser, list: &str, count: usize) {
    page.until(&format!("document.querySelectorAll('{list} > li').length === {count}"));
    page.assert_in_view(&format!("{list} > li, #room-digits"));
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn forty_pupils_play_her_list_on_one_screen_and_she_gets_the_report() {
    let (rig, page) = (Rig::start(), projector("en"));
    let room = present(&page, &rig);
    assert_eq!(page.evaluate("document.querySelector('[name=scoring]:checked').value"), "speed");
    let class = class_of(40, &rig, &room);
    assert_all_in_view(&page, "#players", 40);
    page.assert_whole("#players .name");
    page.picture("projector-lobby");
    choose(&page, "scoring", "accuracy");
    choose(&page, "seconds", "120");
    choose(&page, "wait", "true");
    choose(&page, "source", "list");
    page.fill("#list-text", "2 4 8 10\n1 1 1 1");
    page.until("document.querySelector('#list-note.fault') && /line 2/i.test(document.getElementById('list-remarks').textContent)");
    assert_eq!(page.evaluate("document.getElementById('start').disabled"), true);
    page.picture("projector-bad-list");
    page.fill("#list-text", "2 4 8 10\n3 3 8 8\n1 2 3 4");
    page.see("Hands in the list: 3");
    page.tap("#start");

    let ways =
        ["2+4+8+10", "(10-2)*4-8", "2*10+8-4", "4*8+2-10", "2*8*10/4-16", "(10-4)*8/2", "4*10-2*8", "(2+10)*8/4"];
    for (pupil, way) in class.iter().zip(ways.iter().cycle()).take(32) {
        answer(pupil, &[way]);
    }
    page.see("28 of 40 solved it");
    assert_eq!(page.evaluate("document.getElementById('scores').offsetHeight"), 0);
    page.until("document.querySelector('#play .felt').offsetHeight > 500");
    page.picture("projector-race");
    page.tap("#show-names");
    assert_all_in_view(&page, "#scores", 40);
    page.tap("#pause");
    page.see("Paused");
    page.until("document.querySelectorAll('#felt .card.back').length === 4");
    page.tap("#pause");
    page.see("Make 24");
    page.tap("#next");
    page.see("found by 4");
    assert_all_in_view(&page, "#scores", 40);
    assert_eq!(
        page.evaluate("document.querySelectorAll('#scores b:not(:empty)').length"),
        0,
        "28 scores would point at the rest"
    );
    page.picture("projector-reveal");
    class[0].phase(Phase::Reveal);
    page.tap("#next");

    answer(&class[0], &["3+3+8+8", "8/(3-8/3)"]);
    page.see("1 of 40 solved it");
    page.tap("#scores [aria-label='Remove Oluwaseun A. 39']");
    page.picture("projector-question");
    page.tap("#question-yes");
    assert_eq!(class[39].end(), Refusal::Removed.into());
    page.tap("#finish");
    page.tap("#question-yes");
    page.see("Bartholomew Maxim 0 wins!");
    assert_eq!(page.evaluate("document.querySelectorAll('#steps ul li').length"), 28);
    assert_all_in_view(&page, "#final-scores", 39);
    page.assert_in_view("#steps ul li");
    page.assert_whole("#steps ul li, #final-scores .name");
    page.until("document.documentElement.scrollHeight <= innerHeight");
    page.until("parseFloat(getComputedStyle(document.querySelector('#steps ul li')).fontSize) >= 19");
    page.picture("projector-podium");

    page.tap("#open-report");
    page.see("The hardest hands");
    assert!(page.text("#hardest li").starts_with("2 4 8 10"), "nobody missed the hand that she cut short");
    let first = page
        .evaluate("[...document.querySelectorAll('tbody tr')].find((row) => /Maxim 0/.test(row.innerText)).innerText");
    assert!(["2/2", "1 wrong"].iter().all(|text| first.as_str().unwrap().contains(text)), "{first}");
    assert!(page.text("thead").contains("2 4 8 10"));
    page.picture("projector-report");
    let downloads = page.downloads();
    for (button, extension, start) in [("#save-csv", "csv", "\u{FEFF}match,player"), ("#save-worksheet", "pdf", "%PDF")]
    {
        page.tap(button);
        let file = eventually(|| fs::read(downloads.path().join(format!("math24-{room}.{extension}"))).ok());
        assert!(file.starts_with(start.as_bytes()), "{extension}");
    }
    page.resize(360, 640);
    page.assert_whole("tbody th");
    page.picture("report-phone");

    page.tap("#leave");
    page.tap("#question-no");
    page.tap("#close-report");
    page.see("Rematch");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn at_their_own_pace_the_projector_shows_the_class_and_no_pupil_s_score() {
    let (rig, page) = (Rig::start(), projector("zh-CN"));
    let room = present(&page, &rig);
    let class = class_of(40, &rig, &room);
    page.tap("#full-screen");
    page.until("document.fullscreenElement");
    page.see("退出全屏");
    choose(&page, "own_pace", "true");
    choose(&page, "scoring", "accuracy");
    choose(&page, "source", "list");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hands.txt");
    fs::write(&file, b"PK\x03\x04\0\0").unwrap();
    page.upload("#list-file", &file);
    page.until("document.querySelector('#list-note.fault')?.textContent.includes('hands.txt')");
    fs::write(&file, encoding_rs::GBK.encode("# 第一课\r\n2，4，8，10\r\n３ ３ ８ ８\r\n").0).unwrap();
    page.upload("#list-file", &file);
    page.see("共 2 题");
    choose(&page, "size", "size3");
    page.until("document.querySelector('#list-note.fault') && document.getElementById('start').disabled");
    choose(&page, "size", "size4");
    page.see("共 2 题");
    page.picture("projector-lobby-zh");
    page.tap("#start");

    class[..5].iter().for_each(|pupil| answer(pupil, &["2+4+8+10"]));
    page.see("大家一共答对 5 题");
    page.tap("#show-names");
    assert_all_in_view(&page, "#scores", 40);
    let marks = "[...document.querySelectorAll('main:not([hidden]) .scores :is(.place, b)')].map((it) => it.textContent).join('')";
    assert_eq!(page.evaluate(marks), "");
    page.picture("projector-own-pace-zh");
    page.tap("#finish");
    page.tap("#question-yes");
    page.see("5 人并列第一！");
    let _late = pupil(&rig, &room, "Latecomer");
    class[0].state(|state| state.view.progress.players == 41);
    page.reload();
    page.see("5 人并列第一！");
    assert!(!page.text("#podium").contains("Latecomer"));
    assert_eq!(page.evaluate(marks), "");
    page.picture("projector-podium-zh");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn house_rules_and_a_technique_chosen_on_a_phone_reach_the_room() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    let room = present(&page, &rig);
    let guest = pupil(&rig, &room, "Ann");
    let rule_becomes = |key: &str, value: &str| {
        guest.state(|state| serde_json::to_value(state.view.rules).unwrap()[key] == value);
    };
    page.tap("[name=house] option:first-child");
    rule_becomes("house", "size3:max10:t1-20:add-sub:whole");
    page.tap("[name=house] [value=custom]");
    choose(&page, "ops", "no-div");
    page.fill("[name=targets]", "many\u{E007}");
    page.see("Type a number such as 24");
    assert_eq!(page.evaluate("document.getElementById('start').disabled"), true);
    page.fill("[name=targets]", "１２ - 30\u{E007}");
    rule_becomes("house", "size3:max10:t12-30:no-div:whole");
    choose(&page, "source", "technique");
    page.tap("[name=technique] [value=times-tables]");
    rule_becomes("technique", "times-tables");
    page.picture("lobby-house-rules");
    page.tap("#start");
    page.see("+ − × only");
    page.until("document.querySelectorAll('#felt .worth').length === 3");
    page.picture("presenter-phone");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn no_choice_in_the_lobby_is_lost_to_the_one_before_it() {
    let (rig, page) = (Rig::start(), projector("en"));
    let room = present(&page, &rig);
    let guest = pupil(&rig, &room, "Ann");
    choose(&page, "wait", "true");
    choose(&page, "rounds", "10");
    guest.state(|state| state.view.rules.rounds == 10);

    // A line so slow that the room hears of no choice for three seconds.
    page.evaluate(
        "(({ send }) => WebSocket.prototype.send = function (text) {
            setTimeout(() => send.call(this, text), 3000)
        })(WebSocket.prototype)",
    );
    choose(&page, "rounds", "3");
    page.evaluate("new Promise((done) => setTimeout(done, 2200))");
    choose(&page, "seconds", "120");
    assert_eq!(guest.state(|state| state.view.rules.seconds == 120).view.rules.rounds, 3);
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_double_click_acts_once_and_a_held_key_keeps_the_host_in() {
    let (rig, page) = (Rig::start(), projector("en"));
    let room = present(&page, &rig);
    let class = ["Ann", "Bo", "Cy"].map(|name| pupil(&rig, &room, name));
    page.evaluate(
        "[...Array(201).keys()].forEach((n) => document.getElementsByName('rounds')[n < 200 ? n % 3 : 3].click())",
    );
    choose(&page, "seconds", "120");
    choose(&page, "wait", "true");
    class[0].state(|state| (state.view.rules.rounds, state.view.rules.seconds) == (20, 120));

    page.double_click("[aria-label='Remove Bo']", "Remove Bo from the room?");
    page.double_click("#question-yes", "Players: 2");
    page.tap("#start");
    page.see("Make 24");
    page.double_click("#next", "Nobody got it");
    assert_eq!(page.text("#next"), "Next");
    page.double_click("#next", "Round 2 of 20");
    // The room takes messages in order, so this one shows that no other came before it.
    page.tap("#pause");
    page.see("Paused");
    assert_eq!([page.text("#round"), page.text("#next")], ["Round 2 of 20", "Show the answer"]);
    assert_eq!(page.evaluate("document.querySelectorAll('#scores li').length"), 2);
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_tap_elsewhere_counts_however_soon_it_follows_a_button_or_a_change_of_phase() {
    let (rig, page) = (Rig::start(), projector("en"));
    let ann = pupil(&rig, &present(&page, &rig), "Ann");
    choose(&page, "wait", "true");
    page.tap("#start");
    page.see("Make 24");
    let click = |selector: &str| {
        let spot = page.evaluate(&format!("document.querySelector({selector:?}).getBoundingClientRect()"));
        let [x, y] = ["x", "y"].map(|axis| spot[axis].as_f64().unwrap() + 10.0);
        for half in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": half, "x": x, "y": y, "button": "left", "clickCount": 1 });
            page.devtools("Input.dispatchMouseEvent", event);
        }
    };
    ["#next", "#finish", "#question-yes"].into_iter().for_each(click);
    ann.phase(Phase::Podium);
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_host_whose_server_cannot_save_is_told_until_it_can_and_has_the_report() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    let obstacle = crate::player_db::Obstacle::to_saving(rig.library.player_db().path());
    let ann = pupil(&rig, &present(&page, &rig), "Ann");
    page.see("Ann");
    page.tap("#start");
    ann.win();
    page.see("The results are not saved yet");
    page.tap("#finish");
    page.tap("#question-yes");
    page.tap("#open-report");
    page.until("document.getElementById('report-table').textContent.includes('Ann')");
    page.picture("host-not-saved");
    drop(obstacle);
    page.until("document.getElementById('notice').hidden");
}
