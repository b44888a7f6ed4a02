//! Getting files from a page that is plain `http://` and not localhost, as it is in a classroom.

use std::fs;

use math24_core::play::versus::Phase;

use super::steps::{choose, pupil};
use crate::guest::Rig;
use crate::webdriver::Browser;
use crate::wire::eventually;

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_report_s_files_reach_the_teacher_on_plain_http() {
    let (rig, page) = (Rig::start(), Browser::start("en"));
    page.resize(1280, 720);
    page.open(&format!("http://classroom.lan:{}", rig.server.bound().port()));
    assert_eq!(page.evaluate("isSecureContext"), false);
    page.tap("#host-tab");
    page.tap("#present");
    page.until("!document.getElementById('lobby').hidden");
    let room = page.text("#code").replace(' ', "");
    let bond = pupil(&rig, &room, "007");
    choose(&page, "scoring", "accuracy");
    page.tap("#start");
    bond.phase(Phase::Race);
    page.tap("#next");
    bond.phase(Phase::Reveal);
    page.tap("#finish");
    page.tap("#question-yes");
    page.tap("#open-report");

    page.tap("#save-csv");
    let csv = eventually(|| fs::read_to_string(page.downloads().path().join(format!("math24-{room}.csv"))).ok());
    assert!(csv.contains(",'007,1,"), "{csv}");

    page.tap("#save-worksheet");
    let report = page.switch_to(&eventually(|| page.other_tab()));
    page.until("document.contentType === 'application/pdf'");
    assert!(!page.evaluate("location.href").as_str().unwrap().contains("token"));
    page.switch_to(&report);
    page.see("The hardest hands");
    // Chromium itself logs a remark on each file that comes without HTTPS.
    assert!(page.errors().iter().all(|error| error["source"] != "javascript"));
}
