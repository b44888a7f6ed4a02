//! Saving files from a page that is plain `http://` and not localhost, as it is in a classroom.

use std::fs;

use math24::play::versus::Phase;

use super::steps::{choose, pupil};
use crate::guest::Rig;
use crate::webdriver::Browser;
use crate::wire::eventually;

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn the_report_s_files_are_saved_on_plain_http() {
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

    let downloads = page.downloads();
    let save = |button, extension| {
        page.tap(button);
        eventually(|| fs::read(downloads.path().join(format!("math24-{room}.{extension}"))).ok())
    };
    assert!(String::from_utf8(save("#save-csv", "csv")).unwrap().contains(",'007,1,"));
    assert!(save("#save-worksheet", "pdf").starts_with(b"%PDF"));
    page.see("The hardest hands");
    page.assert_no_errors();
}
