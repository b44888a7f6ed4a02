//! The host's report on the page.

use math24_core::play::versus::Phase;

use super::steps::{choose, patient_rig, present, pupil};
use crate::webdriver::Browser;

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn a_race_s_report_says_who_was_slower_or_removed_and_is_reached_after_a_rematch() {
    let (rig, page) = (patient_rig(), Browser::start("en"));
    let room = present(&page, &rig);
    let [ann, _bo, _rude] = ["Ann", "Bo", "Rude"].map(|name| pupil(&rig, &room, name));
    choose(&page, "scoring", "first");
    choose(&page, "source", "list");
    page.fill("#list-text", "2 4 8 10");
    page.see("Hands in the list: 1");
    let play = |button| {
        page.tap(button);
        ann.win();
        ann.phase(Phase::Podium);
        page.see("Rematch");
    };
    play("#start");
    page.tap("#final-scores [aria-label='Remove Rude']");
    page.tap("#question-yes");
    page.until("document.querySelectorAll('#final-scores > li').length === 2");
    play("#rematch");

    page.tap("#open-report");
    page.see("Someone else was quicker");
    assert!(!page.text("#report-table").contains("Rude"));
    page.tap("#report-matches button");
    page.see("Removed");
    let rows = page.text("#report-table tbody");
    assert!(rows.matches("Someone else was quicker").count() == 2 && !rows.contains(['×', '—']), "{rows}");
    page.assert_no_errors();
}
