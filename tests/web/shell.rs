//! What surrounds every screen: the browser's Back, links, the focus, the theme and the language.

use crate::tablet::Tablet;
use crate::webdriver::{Engine, eventually};

const ESCAPE: &str = "\u{E00C}";
const TAB: &str = "\u{E004}";

impl Tablet {
    /// At Home with every game in sight, under the classic rules.
    pub fn with_everything() -> Tablet {
        let tablet = Tablet::start();
        tablet.press("Show me everything");
        if tablet.offers("More games") {
            tablet.press("More games");
        }
        tablet
    }

    /// Waits until the page is shown, and the browser's history has followed.
    pub fn arrive_at(&self, page: &str) {
        println!("arrive at {page}");
        eventually(|| (self.view()["page"] == page).then_some(()));
        self.until(&format!("(history.state?.depth === 0) === {}", page == "home"));
    }

    /// To whatever has the focus.
    pub fn press_keys(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|half| (half, key)));
        let actions = Vec::from_iter(strokes.map(|(half, key)| serde_json::json!({ "type": half, "value": key })));
        self.post("/actions", serde_json::json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }));
        self.settle();
    }

    fn focused_text(&self) -> String {
        self.text(":focus")
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn back_goes_a_screen_at_a_time_and_leaves_the_site_only_from_home() {
    let tablet = Tablet::with_everything();
    tablet.press("Settings");
    tablet.press("Change player");
    tablet.press("New player");
    tablet.navigate("back");
    eventually(|| tablet.offers("New player").then_some(()));
    tablet.arrive_at("players");
    for page in ["settings", "home"] {
        tablet.navigate("back");
        tablet.arrive_at(page);
    }
    tablet.navigate("forward");
    tablet.arrive_at("home");

    // Neither the page's own way home nor a reload leaves an entry that Back would be spent on.
    tablet.press("About");
    tablet.press("Home");
    tablet.arrive_at("home");
    tablet.press("About");
    tablet.arrive_at("about");
    tablet.reload();
    tablet.arrive_at("home");
    tablet.assert_no_errors();
    if tablet.engine == Engine::Chromium {
        tablet.navigate("back");
        tablet.until("!document.getElementById('game')");
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn back_asks_while_a_clock_runs() {
    let tablet = Tablet::with_everything();
    tablet.press("Timed");
    tablet.press("Start");
    eventually(|| (tablet.view()["clock_runs"] == true).then_some(()));
    tablet.navigate("back");
    tablet.see("Leave this game?");
    tablet.arrive_at("timed");
    tablet.picture("shell-leaving");
    for stop in ["Keep playing", "Leave", "Keep playing"] {
        assert_eq!(tablet.focused_text(), stop);
        tablet.press_keys(TAB);
    }

    tablet.navigate("back");
    tablet.until("!document.querySelector('[aria-modal]')");
    tablet.arrive_at("timed");
    tablet.press_keys(ESCAPE);
    assert_eq!(tablet.view()["clock_runs"], true);

    tablet.navigate("back");
    tablet.press("Leave");
    tablet.arrive_at("home");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_link_opens_its_puzzle_once() {
    let tablet = Tablet::unopened("en");
    tablet.visit("#3-9-2-10");
    assert_eq!(tablet.table()["puzzle"], "3-9-2-10");
    assert_eq!(tablet.evaluate("location.href"), tablet.host.url());

    tablet.visit("#3-3-8-8");
    eventually(|| (tablet.table()["puzzle"] == "3-3-8-8").then_some(()));
    // A newcomer has "How to play" open, and the first Back closes that.
    assert!(tablet.offers("Let's play"));
    tablet.navigate("back");
    eventually(|| tablet.offers("Hint").then_some(()));
    tablet.arrive_at("practice");
    tablet.navigate("back");
    tablet.arrive_at("home");
    tablet.reload();
    tablet.arrive_at("home");

    tablet.visit("#nonsense");
    tablet.until("document.querySelector('.notices .banner p')");
    tablet.arrive_at("home");
    tablet.picture("shell-bad-link");
    tablet.press("Dismiss");
    assert_eq!(tablet.view()["notices"], serde_json::json!([]));
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_focus_goes_to_each_heading_and_is_never_lost() {
    let tablet = Tablet::start();
    for vanishing in ["I'm just starting", "More games"] {
        tablet.press(vanishing);
        tablet.until("document.activeElement.closest('main')");
    }
    tablet.press("Settings");
    assert_eq!(tablet.focused_text(), "Settings");
    tablet.press_keys(ESCAPE);
    tablet.arrive_at("home");
    assert_eq!(tablet.focused_text(), "Math24");
    tablet.assert_no_errors();
}

#[test]
#[ignore = "needs a browser and the built site"]
fn the_theme_the_language_and_the_sound_are_kept() {
    let tablet = Tablet::with_everything();
    let background = || tablet.evaluate("getComputedStyle(document.body).backgroundColor");
    tablet.press("Turn sound off");
    tablet.press("Settings");
    tablet.picture("shell-settings");
    if tablet.engine == Engine::Chromium {
        tablet.go_dark();
        assert_eq!(background(), "rgb(17, 28, 36)");
    }
    tablet.press("Light");
    assert_eq!(background(), "rgb(251, 244, 228)");
    tablet.press("Dark");
    for (name, tag, title) in [("简体中文", "zh-Hans", "设置"), ("繁體中文", "zh-Hant", "設定")] {
        tablet.press(name);
        assert_eq!((tablet.text("h1").as_str(), tablet.evaluate("document.documentElement.lang")), (title, tag.into()));
        tablet.picture(&format!("shell-settings-{tag}"));
    }

    tablet.reload();
    assert_eq!(background(), "rgb(17, 28, 36)");
    tablet.picture("shell-home-zh-Hant");
    tablet.press("設定");
    tablet.press("English");
    assert!(tablet.offers("Turn sound on"));
    tablet.assert_no_errors();
}
