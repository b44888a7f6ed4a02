//! Tapping one's name in a room for a class.

use math24::net::protocol::Refusal;

use super::steps::{home, pupil};
use crate::names::{answer_move, class_room};
use crate::webdriver::Browser;

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_pupil_taps_her_name_and_a_taken_one_asks_the_teacher() {
    let ((rig, teacher, room), page) = (class_room(), Browser::start("en"));
    page.open(&home(&rig));
    page.fill("#join-code", &room);
    page.see("3A: tap your name");
    let old = pupil(&rig, &room, "ann lee");
    page.see("02 · taken");
    page.picture("home-names");
    page.assert_accessible("home-names");

    page.tap("#names .taken");
    page.see("Wait for your teacher");
    answer_move(&teacher, 0, false);
    page.see("Your teacher said no");
    page.tap("#names .taken");
    answer_move(&teacher, 1, true);
    page.until("!document.getElementById('lobby').hidden");
    assert_eq!(old.end(), Refusal::Replaced.into());

    page.new_tab();
    page.open(&format!("{}/?room={room}", home(&rig)));
    page.tap("#names button");
    teacher.state(|state| state.view.players.iter().map(|player| player.name.as_str()).eq(["Ann Lee", "王小明"]));
    page.assert_no_errors();
}
