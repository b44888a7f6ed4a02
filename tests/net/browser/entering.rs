//! The first screen, and getting a seat back.

use math24_core::play::versus::Phase;

use super::steps::{home, join_as, present, pupil};
use crate::guest::Rig;
use crate::webdriver::Browser;

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_presenter_and_a_pupil_who_share_a_browser_each_get_their_own_seat_back() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    let room = present(&page, &rig);
    let other = pupil(&rig, &room, "Bo");
    let presenting = page.new_tab();
    join_as(&page, &rig, &room, "Ann Lee");
    let playing = page.switch_to(&presenting);
    page.tap("#start");
    other.phase(Phase::Race);

    page.replace_tab();
    other.state(|state| !state.host_present);
    page.open(&home(&rig));
    page.see("Back to your room");
    page.picture("home-host-again");
    page.tap("#host-again");
    page.see("Finish now");

    let presenting = page.switch_to(&playing);
    page.replace_tab();
    page.open(&home(&rig));
    page.fill("#join-name", "ann  lee");
    page.fill("#join-code", &format!("{}-{}", &room[..3], &room[3..]));
    page.tap("#join");
    page.until("document.getElementById('home').hidden");
    page.switch_to(&presenting);
    let names = page.evaluate("[...document.querySelectorAll('#scores .name')].map((it) => it.textContent).sort()");
    assert_eq!(names, serde_json::json!(["Ann Lee", "Bo"]));
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn every_fault_of_a_form_is_told_in_the_language_of_the_page_and_in_view() {
    let (rig, page) = (Rig::start(), Browser::start("zh-CN"));
    let host = rig.open(1);
    page.resize(844, 340);
    page.open(&home(&rig));
    let told = |button, place, text| {
        page.tap(button);
        page.see(text);
        page.assert_in_view(place);
    };
    told("#join", "#field-fault", "请先输入名字。");
    page.fill("#join-name", &"长".repeat(21));
    told("#join", "#field-fault", "房间号是 6 位数字。");
    page.picture("sideways-home-zh");
    page.fill("#join-code", &host.welcome.room);
    told("#join", "#notice", "名字需要 1 到 20 个字。");
    page.fill("#join-name", "电脑");
    told("#join", "#notice", "这个名字已经有人用了");
    page.tap("#host-tab");
    told("#host", "#field-fault", "请先输入名字。");
    page.fill("#host-name", "\u{3164}");
    told("#host", "#notice", "名字需要 1 到 20 个字。");
    page.tap("#solver-tab");
    told("#solve", "#field-fault", "请先输入几个数");

    // As a browser does whose policy forbids the socket.
    page.evaluate("void (window.WebSocket = function () { throw new DOMException('', 'SecurityError'); })");
    page.tap("#host-tab");
    page.tap("#present");
    page.until("/Wi-Fi/.test(document.getElementById('notice').textContent)");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_solver_survives_a_reload_and_back_and_gives_up_on_a_silent_host() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    page.open(&home(&rig));
    page.tap("#solver-tab");
    page.fill("#solver-cards", "1000000 999999 123456 8");
    page.fill("#solver-target", "123465");
    page.tap("#solve");
    let is_shown = || {
        page.see("= 123465");
        assert_eq!(page.evaluate("document.querySelector('[name=tab]:checked').value"), "solver");
        assert_eq!(page.evaluate("document.getElementById('join-form').hidden"), true);
    };
    is_shown();
    page.assert_inside_parents("#solved .value");
    page.picture("solver-large");
    page.reload();
    is_shown();
    page.navigate("back");
    page.navigate("forward");
    is_shown();

    // No reply ever comes, and the page's clock runs a hundred times as fast.
    page.evaluate(
        "void (window.fetch = (_, { signal }) => new Promise((_, fail) => signal.onabort = fail),
            window.setTimeout = ((set) => (work, ms) => set(work, ms / 100))(setTimeout))",
    );
    page.tap("#solve");
    page.see("The host can't be reached.");
}
