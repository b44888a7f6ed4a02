//! A player's browser with the site open. She knows each control by its name.

use std::ops::Deref;

use math24_core::math::Op;
use math24_core::puzzle::{BoardAction, BoardRound, Move, Slot, World};
use serde_json::{Value, from_value, json};

use crate::host::Host;
use crate::webdriver::{Browser, Engine, eventually};

/// The page's main module. Outside the page's own `eval`, Firefox would start a second game.
pub const GAME: &str = r#"window.eval("import('./play/main.js')")"#;

pub struct Tablet {
    browser: Browser,
    pub host: Host,
}

impl Deref for Tablet {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl Tablet {
    /// After a first visit, in English, at 360×640.
    pub fn start() -> Tablet {
        let tablet = Tablet::unopened("en");
        tablet.visit("");
        tablet
    }

    pub fn unopened(language: &str) -> Tablet {
        Tablet { host: Host::start(), browser: Browser::start(language) }
    }

    /// Goes to the site's address with this after it, such as a link's `#…`.
    pub fn visit(&self, rest: &str) {
        self.open(&format!("{}{rest}", self.host.url()));
        self.settle();
    }

    /// Firefox's WebDriver would reload past the service worker, as Shift does.
    pub fn reload(&self) {
        self.evaluate("window.isLeaving = true, setTimeout(() => location.reload())");
        self.until("!window.isLeaving");
        self.settle();
    }

    /// Waits until the service worker has the whole site.
    pub fn wait_until_kept(&self) {
        self.until("navigator.serviceWorker.controller?.state === 'activated'");
    }

    /// Waits until the view has taken in every tap.
    pub fn settle(&self) {
        eventually(|| (self.evaluate("document.getElementById('game')?.dataset.current") == "true").then_some(()));
    }

    /// The core's `View` that is drawn.
    pub fn view(&self) -> Value {
        self.settle();
        let text = self.evaluate(&format!("{GAME}.then(({{ game }}) => JSON.stringify(game.view))"));
        serde_json::from_str(text.as_str().unwrap_or_else(|| panic!("{text}"))).unwrap()
    }

    fn search(&self, name: &str) -> Value {
        self.run(include_str!("control.js"), json!(name))
    }

    /// Whether a control whose name is or starts with this can be used now.
    pub fn offers(&self, name: &str) -> bool {
        self.settle();
        self.search(name)["found"].is_object()
    }

    /// Waits until the control can take the action.
    fn on_control(&self, name: &str, action: &str, body: Value) {
        println!("{action} {name}");
        let mut seen = Value::Null;
        eventually(|| {
            self.until("!document.body.matches('.settling')");
            let mut search = self.search(name);
            // WebDriver would be content with a sliver of it, which a pressed button moves away from.
            let script = "arguments[0]?.scrollIntoView({ block: 'nearest' })";
            self.post("/execute/sync", json!({ "script": script, "args": [search["found"]] }));
            let done = self.try_on(&search["found"], action, body.clone());
            if done.is_none() && search["names"] != seen {
                seen = search["names"].take();
                println!("  waiting, among {seen}");
            }
            done
        });
        self.settle();
    }

    pub fn press(&self, name: &str) {
        self.on_control(name, "click", json!({}));
    }

    pub fn press_if_there(&self, name: &str) {
        self.try_on(&self.search(name)["found"], "click", json!({}));
    }

    /// Replaces the text of a box. `\u{E007}` is Enter.
    pub fn write(&self, name: &str, text: &str) {
        // Control and A, and then Delete.
        self.on_control(name, "value", json!({ "text": "\u{E009}a\u{E000}\u{E003}" }));
        self.on_control(name, "value", json!({ "text": text }));
    }

    /// The `TableView` of whichever screen is open, once it takes taps.
    pub fn table(&self) -> Value {
        eventually(|| self.table_in_play())
    }

    pub fn table_in_play(&self) -> Option<Value> {
        live_table(&self.view()["screen"]).cloned()
    }

    /// Wins the hand on the table by taps, from wherever it stands. No card may be selected.
    pub fn win(&self) {
        // Sooner, a tap where the last hand ended would be taken for that finger's bounce.
        std::thread::sleep(std::time::Duration::from_millis(400));
        for made in self.winning_moves() {
            self.make(made);
        }
    }

    pub fn winning_moves(&self) -> Vec<Move> {
        let table = self.table();
        let mut board = BoardRound::new(from_value(table["puzzle"].clone()).unwrap()).unwrap();
        for row in table["moves"].as_array().unwrap() {
            board.act(BoardAction::Play(from_value(row["made"].clone()).unwrap())).unwrap();
        }
        board.position().best_win().expect("this hand can't be won from here").line.moves().collect()
    }

    pub fn make(&self, made: Move) {
        match made {
            Move::Merge(merge) => {
                self.tap_card(World::First, merge.left);
                self.tap_sign(merge.op);
                self.tap_card(World::First, merge.right);
            }
            Move::Swap(world, one, other) => {
                self.press("Swap");
                self.tap_card(world, one);
                self.tap_card(world, other);
            }
            Move::Rewind(step) => self.tap(&format!("button[data-step='{step}']")),
        }
        self.settle();
    }

    pub fn tap_card(&self, world: World, slot: Slot) {
        self.tap(&format!("button[data-world={}][data-slot='{slot}']", json!(world)));
    }

    pub fn tap_sign(&self, sign: Op) {
        self.tap(&format!("button[data-sign={}]", json!(sign)));
    }

    /// Saves a screenshot, and checks what is shown against WCAG 2.2 AA, with its reflow at 320 px.
    pub fn picture(&self, name: &str) {
        self.browser.picture(name);
        self.assert_accessible(name);
        if self.engine == Engine::Chromium {
            let [width, height] = from_value(self.evaluate("[innerWidth, innerHeight]")).unwrap();
            self.resize(320, 568);
            self.browser.picture(&format!("{name}-320"));
            self.resize(width, height);
        }
    }
}

fn live_table(view: &Value) -> Option<&Value> {
    match view {
        Value::Object(fields) if fields.contains_key("worlds") => (view["is_live"] == true).then_some(view),
        Value::Object(fields) => fields.values().find_map(live_table),
        _ => None,
    }
}
