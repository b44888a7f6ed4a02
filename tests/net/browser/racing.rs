//! Races on the page, against the game's own client.

use math24::Op;
use math24::net::protocol::Refusal;
use math24_core::play::versus::{Phase, RoomState};

use super::steps::{RESET, cards, choose, merge, sign, slot, tap_answer};
use crate::guest::{Guest, Rig, solution};
use crate::matches::join;
use crate::webdriver::Browser;
use crate::wire::Relay;

const MARKUP: &str = "<img src=x>&amp;";

fn tap_solution(page: &Browser, race: &RoomState) {
    tap_answer(page, &solution(race));
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_phone_hosts_a_match_against_a_native_guest() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    page.open(&format!("http://{}", rig.server.bound()));
    page.picture("home");
    page.tap("#host-tab");
    page.fill("#host-name", "Ann");
    page.tap("#host");
    page.see("Ann (you)");
    let room = page.evaluate("document.getElementById('code').textContent");
    let guest = Guest::join(rig.server.local_address(), room.as_str().unwrap(), MARKUP).unwrap();
    page.see(MARKUP);
    choose(&page, "wait", "true");
    choose(&page, "rounds", "3");
    choose(&page, "seconds", "120");
    guest.state(|state| (state.view.rules.rounds, state.view.rules.seconds) == (3, 120));
    page.picture("lobby-host");
    page.tap("#start");

    let race = guest.phase(Phase::Race);
    page.see("Make 24");
    page.picture("race");
    merge(&page, 0, Op::Div, 1);
    // The result stays selected, so the next merge needs only its sign and its second card.
    page.tap(&sign(Op::Div));
    page.picture("race-merging");
    page.tap(&slot(2));
    cards(&page);
    let pressed = "[...document.querySelectorAll('[data-slot]')].map((slot) => slot.ariaPressed).join()";
    assert_eq!(page.evaluate(pressed), "false,false,true,false");
    merge(&page, 2, Op::Div, 3);
    page.see(", not 24.");
    page.picture("race-wrong");
    page.tap(RESET);
    tap_solution(&page, &race);
    page.see("You take the round!");
    page.picture("reveal");
    let go_on = || {
        guest.phase(Phase::Reveal);
        page.tap("#next");
    };
    go_on();

    guest.win();
    page.see(&format!("{MARKUP} takes the round"));
    go_on();
    let race = guest.phase(Phase::Race);
    page.reload();
    page.see("Round 3 of 3");
    page.see("1 pt");
    tap_solution(&page, &race);
    page.see("You take the round!");
    go_on();
    page.see("You win!");
    page.picture("podium");
    let podium = guest.phase(Phase::Podium);
    assert_eq!(Vec::from_iter(podium.view.players.iter().map(|player| player.score)), [2, 1]);

    page.tap("#rematch");
    page.see("Round 1 of 3");
    page.tap("#leave");
    page.tap("#question-yes");
    assert_eq!(guest.end(), Refusal::HostLeft.into());
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_chinese_phone_solves_joins_by_link_and_survives_a_broken_connection() {
    let (rig, page) = (Rig::start(), Browser::start("zh-CN"));
    let (host, relay) = (rig.open(2), Relay::to(rig.server.bound(), u64::MAX));
    page.go_dark();
    page.open(&format!("http://{}/?room={}", relay.address, host.welcome.room));
    page.tap("#solver-tab");
    page.fill("#solver-cards", "3 3 8 8");
    page.tap("#solve");
    page.see("8 ÷ (3 − 8 ÷ 3) = 24");
    page.picture("solver-zh");
    page.fill("#solver-cards", "7749");
    page.tap("#solve");
    page.see("无解。");
    page.fill("#solver-cards", "3 3 8 香蕉");
    page.tap("#solve");
    page.see("请检查这些数：“香蕉”不是牌，请用整数或 A T J Q K。");
    assert!(matches!(&page.errors()[..], [refusal] if refusal.to_string().contains("status of 400")));

    page.tap("label:has([value=join])");
    page.fill("#join-name", " ");
    page.tap("#join");
    page.see("请先输入名字。");
    page.fill("#join-name", "王梓涵");
    page.tap("#join");
    let _others = ["Ann", "Bartholomew Maximili", "小波"].map(|name| join(&rig, &host, name));
    page.see("玩家：4");
    page.picture("lobby-zh");
    host.start();
    tap_solution(&page, &host.phase(Phase::Race));
    page.see("你赢了这一局");
    page.picture("reveal-zh");
    host.skip(Phase::Reveal);

    let race = host.phase(Phase::Race);
    page.see("第 2/2 局");
    relay.cut();
    host.state(|state| !state.view.players[0].present);
    tap_solution(&page, &race);
    assert_eq!(host.skip(Phase::Reveal).view.players[0].score, 2);
    page.see("本场题目");
    page.picture("podium-zh");
    host.client.leave();
    page.see("房主已离开");
    page.tap("#notice");
    page.tap("#language option[value=en]");
    page.see("The hands");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_phone_from_taiwan_gets_traditional_chinese_and_remembers_another_choice() {
    let (rig, page) = (Rig::start(), Browser::start("zh-TW"));
    let host = rig.open(1);
    page.open(&format!("http://{}/?room={}", rig.server.bound(), host.welcome.room));
    page.fill("#join-name", "陳怡君");
    page.fill("#join-code", "1");
    page.tap("#join");
    page.see("房號是 6 位數字");
    page.fill("#join-code", &host.welcome.room);
    page.picture("home-zh-Hant");
    page.tap("#join");
    page.see("怎麼玩");
    host.start();
    host.phase(Phase::Race);
    page.see("復原");
    page.picture("race-zh-Hant");
    page.tap("#language option[value=zh-Hans]");
    page.see("撤销");
    page.reload();
    page.see("撤销");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_projector_presents_without_a_seat() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    page.resize(1920, 1080);
    page.open(&format!("http://{}", rig.server.bound()));
    page.tap("#host-tab");
    page.tap("#present");
    page.see("Waiting for players");
    let room = page.evaluate("document.getElementById('code').textContent");
    let enter =
        |number| Guest::join(rig.server.local_address(), room.as_str().unwrap(), &format!("Pupil {number}")).unwrap();
    let class = Vec::from_iter((1..=12).map(enter));
    page.see("Players: 12");
    page.tap("[aria-label='Remove Pupil 12']");
    page.tap("#question-yes");
    assert_eq!(class[11].end(), Refusal::Removed.into());
    choose(&page, "scoring", "first");
    choose(&page, "wait", "true");
    page.tap("#start");
    class[4].win();
    page.see("Pupil 5 takes the round");
    page.picture("projector-first");
    page.tap("#next");
    page.see("Make 24");
    page.tap("#next");
    page.see("Nobody got it");
    page.assert_no_errors();
}
