//! The service worker: play with no network, and updates.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use crate::host::{SUBFOLDER, site};
use crate::tablet::Tablet;
use crate::webdriver::{Engine, eventually};

const NEXT: &str = "next-version";
const WAITING: &str = "navigator.serviceWorker.getRegistration().then((it) => it.waiting !== null)";

fn read(file: &str) -> String {
    fs::read_to_string(site().join(file)).unwrap()
}

fn after_one_visit() -> Tablet {
    let tablet = Tablet::start();
    tablet.press("Show me everything");
    tablet.wait_until_kept();
    tablet
}

fn practise(tablet: &Tablet) {
    tablet.press("Practice");
    tablet.press("Let's play");
}

/// The version of the page, and whether the pictures that it would load are the next version's.
fn running(tablet: &Tablet) -> (String, bool) {
    let version = tablet.evaluate("document.documentElement.dataset.version").as_str().unwrap().into();
    (version, tablet.evaluate("fetch('sun.svg').then((it) => it.text())").as_str().unwrap().contains(NEXT))
}

/// Uploads a version with another sun, all but that picture, which it returns.
fn start_upload(tablet: &Tablet) -> Vec<u8> {
    let digest = |text: &str| {
        let bytes = format!("crypto.subtle.digest('SHA-256', new TextEncoder().encode({}))", json!(text));
        let digest =
            tablet.evaluate(&format!("{bytes}.then((it) => btoa(String.fromCharCode(...new Uint8Array(it))))"));
        digest.as_str().unwrap().to_owned()
    };
    let (version, sun) = (running(tablet).0, read("sun.svg"));
    let next_sun = format!("{sun}<!-- {NEXT} -->");
    for file in ["index.html", "service-worker.js"] {
        let next = read(file).replace(&version, NEXT).replace(&digest(&sun), &digest(&next_sun));
        tablet.host.replace(file, Some(next.into()));
    }
    next_sun.into()
}

/// As when the player comes back to the page.
fn publish(tablet: &Tablet, sun: Vec<u8>) {
    tablet.host.replace("sun.svg", Some(sun));
    eventually(|| {
        tablet.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        (tablet.evaluate(WAITING) == true).then_some(())
    });
}

/// Long enough for a page at rest to have asked for the update more than once.
fn let_time_pass(tablet: &Tablet) {
    tablet.evaluate("new Promise((resolve) => setTimeout(resolve, 4000))");
}

fn await_update(tablet: &Tablet) {
    tablet.until(&format!("document.documentElement.dataset.version === '{NEXT}'"));
    tablet.settle();
    assert_eq!(running(tablet), (NEXT.into(), true));
}

#[test]
#[ignore = "needs a browser and the built site"]
fn one_visit_takes_each_file_once_from_the_sites_own_folder() {
    let tablet = after_one_visit();
    let requests = tablet.host.take_requests();
    let mut seen = BTreeSet::new();
    for path in &requests {
        assert!(path.starts_with(SUBFOLDER), "{path}");
        // A picture may be asked for by the page and by the tab's icon at once.
        assert!(seen.insert(path) || path.ends_with(".svg"), "{path} came twice");
    }
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_game_starts_from_the_core_that_the_page_has_preloaded() {
    let requests = after_one_visit().host.take_requests();
    let of_the_page = requests.iter().take_while(|path| !path.ends_with("service-worker.js"));
    assert_eq!(of_the_page.filter(|path| path.ends_with(".wasm")).count(), 1);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_second_visit_needs_no_host() {
    let tablet = after_one_visit();
    tablet.host.set_down(true);
    tablet.replace_tab();
    tablet.visit("index.html?from=chat");
    practise(&tablet);
    tablet.win();
    tablet.until("[...document.images].every((image) => image.naturalWidth > 0)");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_page_can_ask_nobody_else() {
    let (tablet, other) = (Tablet::start(), crate::host::Host::start());
    let url = json!(other.url() + "icon.svg");
    assert_eq!(tablet.evaluate(&format!("fetch({url}, {{ mode: 'no-cors' }}).then(() => true, () => false)")), false);
    tablet.evaluate(&format!("Object.assign(new Image(), {{ src: {url} }}).decode().catch(() => null)"));
    assert_eq!(other.take_requests(), [] as [String; 0]);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn an_update_waits_for_the_game_in_every_tab_and_then_comes_whole() {
    let tablet = after_one_visit();
    let first = running(&tablet);
    practise(&tablet);
    tablet.make(tablet.winning_moves()[0]);
    publish(&tablet, start_upload(&tablet));

    let playing = tablet.new_tab();
    tablet.visit("");
    let_time_pass(&tablet);
    assert_eq!(running(&tablet), first);
    let resting = tablet.switch_to(&playing);
    assert_eq!(running(&tablet), first);
    assert_eq!(tablet.table()["moves"].as_array().unwrap().len(), 1);
    tablet.win();

    tablet.host.set_down(true);
    tablet.press("Home");
    await_update(&tablet);
    tablet.switch_to(&resting);
    await_update(&tablet);
    assert_eq!(tablet.evaluate("caches.keys().then((names) => names.length)"), 1);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_version_that_is_half_uploaded_is_not_taken() {
    let tablet = after_one_visit();
    let (first, sun) = (running(&tablet), start_upload(&tablet));
    let attempt = "navigator.serviceWorker.getRegistration().then(async (it) => { await it.update(); \
        const next = it.installing; return new Promise((resolve) => next.onstatechange = () => resolve(next.state)) })";
    assert_eq!(tablet.evaluate(attempt), "redundant");
    tablet.reload();
    assert_eq!(running(&tablet), first);

    practise(&tablet);
    publish(&tablet, sun);
    tablet.press("Home");
    await_update(&tablet);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_copy_in_another_folder_leaves_this_one_whole() {
    let tablet = after_one_visit();
    let sun = start_upload(&tablet);
    tablet.host.replace("sun.svg", Some(sun));
    tablet.open(&tablet.host.url().replace("/24/", "/other/"));
    tablet.wait_until_kept();

    tablet.host.set_down(true);
    tablet.visit("");
    assert!(!running(&tablet).1);
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_home_screen_is_offered_at_home_until_that_is_turned_down() {
    let tablet = Tablet::unopened("en");
    if tablet.engine == Engine::Chromium {
        // Its own offer comes at no set time.
        let source = "addEventListener('beforeinstallprompt', (it) => it.isTrusted && it.stopImmediatePropagation())";
        tablet.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }
    tablet.visit("");
    tablet.press("Show me everything");
    tablet.wait_until_kept();
    if tablet.engine == Engine::Chromium {
        assert_eq!(tablet.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
    }
    let offer = "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt() {} }))";
    let is_offered = || tablet.text("body").contains("Put the game on your Home Screen");
    let come_home_again = || {
        tablet.press("Settings");
        assert!(!is_offered());
        tablet.press("Home");
    };
    tablet.evaluate(offer);
    assert!(!is_offered(), "nothing may move under a finger");
    come_home_again();
    assert!(is_offered() && tablet.offers("Add"));
    tablet.picture("home-screen");

    tablet.tap(".home-screen button.quiet");
    tablet.reload();
    tablet.evaluate(offer);
    come_home_again();
    assert!(!is_offered());
}
