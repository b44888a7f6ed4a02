//! The host's own list on the page.

use std::fs;
use std::path::Path;

use super::steps::{choose, present, pupil};
use crate::guest::Rig;
use crate::lists::TOTALS;
use crate::webdriver::Browser;

const CAN_START: &str = "!document.getElementById('start').disabled";

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn her_file_is_read_by_the_server_and_nothing_is_dropped_without_a_word() {
    let (rig, page, folder) = (Rig::start(), Browser::start("en"), tempfile::tempdir().unwrap());
    page.resize(1280, 720);
    let _ann = pupil(&rig, &present(&page, &rig), "Ann");
    choose(&page, "source", "list");
    let file = folder.path().join("monday.csv");
    fs::write(&file, "2007/9/8\n3 3 8 8\n3 3 8 8\n1 1 1 1\n2 3 4\n").unwrap();
    page.upload("#list-file", &file);
    page.see("Hands in the list: 2");
    let remarks = page.text("#list-remarks").to_lowercase();
    assert!(["monday.csv", "line 1", "line 4", "line 5"].iter().all(|part| remarks.contains(part)), "{remarks}");
    page.picture("list-remarks");
    choose(&page, "size", "size3");
    page.see("Hands in the list: 1");
    choose(&page, "size", "size4");
    page.see("Hands in the list: 2");

    page.upload("#list-file", &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/hands.xlsx"));
    page.see("Hands in the list: 1");
    page.until(CAN_START);
    fs::write(&file, "3 3 8 8\n".repeat(140_000)).unwrap();
    page.upload("#list-file", &file);
    page.see("larger than 1 MB");
    page.assert_no_errors();
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn no_match_starts_until_she_has_said_which_numbers_are_targets() {
    for (language, found, ready) in
        [("en", "Make the numbers in “Total”", "list: 6"), ("zh-CN", "算出“Total”里的数", "共 6 题")]
    {
        let (rig, page) = (Rig::start(), Browser::start(language));
        page.resize(360, 640);
        let _ann = pupil(&rig, &present(&page, &rig), "Ann");
        choose(&page, "source", "list");
        page.fill("#list-text", TOTALS);
        page.see(found);
        page.assert_in_view("#list-doubt button");
        page.picture(&format!("list-doubt-{language}"));
        assert_eq!(page.evaluate(CAN_START), false);
        page.tap("#list-usual");
        page.until("document.getElementById('list-remarks').textContent.includes('24')");
        assert_eq!(page.evaluate(CAN_START), false);

        page.fill("#list-text", TOTALS);
        page.see(found);
        page.tap("#list-found");
        page.see(ready);
        page.until(CAN_START);
        page.assert_no_errors();
    }
}

#[test]
#[ignore = "needs Chromium: run .ci/browser-test"]
fn her_list_is_covered_and_outlives_the_tab_and_the_room_as_her_choices_do() {
    const IS_COVERED: &str = "document.getElementById('list-cover').offsetHeight > 0";
    let (rig, page) = (Rig::start(), Browser::start("en"));
    page.resize(1280, 720);
    let room = present(&page, &rig);
    page.see("You can start once a player has joined");
    let ann = pupil(&rig, &room, "Ann");
    choose(&page, "source", "list");
    page.see("To start, type your hands");
    page.fill("#list-text", "3 3 8 8\n1 2 3 4");
    page.see("Hands in the list: 2");
    assert_eq!(page.evaluate(IS_COVERED), false);
    choose(&page, "seconds", "120");
    ann.state(|state| state.view.rules.seconds == 120);
    page.until(IS_COVERED);

    // A new tab has only what the browser keeps.
    page.evaluate("sessionStorage.removeItem('list')");
    page.reload();
    page.see("Hands in the list: 2");
    page.until(IS_COVERED);
    choose(&page, "size", "size3");
    page.see("To start, mend your list");
    choose(&page, "size", "size4");
    page.until(CAN_START);
    assert_eq!(page.evaluate("document.getElementById('list-text').value"), "3 3 8 8\n1 2 3 4");

    page.tap("#leave");
    page.tap("#question-yes");
    page.until("!document.getElementById('home').hidden");
    let bo = pupil(&rig, &present(&page, &rig), "Bo");
    bo.state(|state| (state.view.rules.seconds, state.view.rules.rounds) == (120, 2));
    page.until(IS_COVERED);
    page.assert_no_errors();
}
