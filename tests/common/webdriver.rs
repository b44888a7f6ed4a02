//! Just enough WebDriver to use a page in a real browser.

// Each test program uses a part of it.
#![allow(dead_code)]

#[path = "engine.rs"]
mod engine;

use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine as _};
pub use engine::Engine;
use serde_json::{Value, json};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
const FINISH_ANIMATIONS: &str = "document.getAnimations().forEach((animation) => \
    animation.effect.getComputedTiming().endTime < Infinity && animation.finish())";
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        match attempt() {
            Some(value) => return value,
            None => assert!(started.elapsed() < PATIENCE, "it never happened"),
        }
        thread::sleep(Duration::from_millis(20));
    }
}

pub struct Browser {
    pub engine: Engine,
    driver: Child,
    agent: ureq::Agent,
    session: String,
    downloads: TempDir,
}

impl Browser {
    pub fn start(language: &str) -> Browser {
        let engine = Engine::chosen();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let driver = engine.driver(address.port(), language).stdout(Stdio::null()).spawn();
        let mut browser = Browser {
            engine,
            driver: driver.unwrap_or_else(|error| panic!("{engine:?} has no WebDriver: {error}")),
            agent: ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into(),
            downloads: tempfile::tempdir().unwrap(),
            session: format!("http://{address}/session"),
        };
        eventually(|| TcpStream::connect(address).ok());

        let wishes = engine.capabilities(language, browser.downloads.path());
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap_or_else(|| panic!("{session}")));
        browser.post("/timeouts", json!({ "script": 2 * PATIENCE.as_millis() }));
        browser.resize(360, 640);
        browser
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let request = self.agent.post(format!("{}{path}", self.session)).content_type("application/json");
        let mut reply = request.send(body.to_string()).unwrap();
        serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap()["value"].take()
    }

    fn get(&self, path: &str) -> Value {
        let mut reply = self.agent.get(format!("{}{path}", self.session)).call().unwrap();
        serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap()["value"].take()
    }

    /// Chromium alone has these.
    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": params }))
    }

    /// Only Chromium gives the page exactly this size.
    pub fn resize(&self, width: u32, height: u32) {
        if self.engine != Engine::Chromium {
            self.post("/window/rect", json!({ "width": width, "height": height + 100 }));
            return;
        }
        let phone = width < height;
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": if phone { 2 } else { 1 }, "mobile": phone });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn go_dark(&self) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] }),
        );
    }

    pub fn open(&self, url: &str) {
        self.post("/url", json!({ "url": url }));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// `back` or `forward`
    pub fn navigate(&self, way: &str) {
        self.post(&format!("/{way}"), json!({}));
    }

    fn tab(&self) -> Value {
        self.get("/window")
    }

    /// Gives the tab that it leaves.
    pub fn switch_to(&self, tab: &Value) -> Value {
        let left = self.tab();
        self.post("/window", json!({ "handle": tab }));
        left
    }

    /// Gives the tab that it leaves.
    pub fn new_tab(&self) -> Value {
        self.switch_to(&self.post("/window/new", json!({ "type": "tab" }))["handle"])
    }

    /// Closes the tab, and goes on in a new one.
    pub fn replace_tab(&self) {
        let old = self.new_tab();
        let new = self.switch_to(&old);
        self.agent.delete(format!("{}/window", self.session)).call().unwrap();
        self.post("/window", json!({ "handle": new }));
        self.resize(360, 640);
    }

    /// A tab that the page has opened.
    pub fn other_tab(&self) -> Option<Value> {
        self.get("/window/handles").as_array()?.iter().find(|&tab| *tab != self.tab()).cloned()
    }

    /// The folder where downloads go.
    pub fn downloads(&self) -> &TempDir {
        &self.downloads
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// Calls the function that is a module's default export.
    pub fn run(&self, module: &str, argument: Value) -> Value {
        let script = format!("return ({})(arguments[0])", module.split_once("export default").unwrap().1);
        self.post("/execute/sync", json!({ "script": script, "args": [argument] }))
    }

    pub fn until(&self, condition: &str) {
        println!("until {condition}");
        eventually(|| (self.evaluate(&format!("Boolean({condition})")) == true).then_some(()));
    }

    pub fn text(&self, selector: &str) -> String {
        self.evaluate(&format!("document.querySelector({selector:?}).innerText")).as_str().unwrap().into()
    }

    /// Waits until the element can take the action.
    fn act(&self, selector: &str, action: &str, body: Value) {
        println!("{action} {selector}");
        eventually(|| {
            let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
            self.try_on(&found, action, body.clone())
        });
    }

    /// `None` if that is no element, or it can't take the action yet.
    pub fn try_on(&self, element: &Value, action: &str, body: Value) -> Option<()> {
        let id = element[ELEMENT].as_str()?;
        self.post(&format!("/element/{id}/{action}"), body).is_null().then_some(())
    }

    /// A tap that the page takes for the second half of a double one is made again.
    pub fn tap(&self, selector: &str) {
        const LISTEN: &str = "addEventListener('click', (click) => window.unheard = click.defaultPrevented, \
            { capture: true, once: true }), window.unheard = false";
        eventually(|| {
            self.evaluate(LISTEN);
            self.act(&format!("{selector}:is(.quick, body:not(.settling) *):not(:disabled)"), "click", json!({}));
            (self.evaluate("window.unheard") != true).then_some(())
        });
    }

    /// The second click comes to the same spot once the first has brought up this text, which is the worst moment.
    pub fn double_click(&self, selector: &str, between: &str) {
        self.until(&format!("document.querySelector({selector:?}) && !document.body.matches('.settling')"));
        let spot = self.evaluate(&format!("document.querySelector({selector:?}).getBoundingClientRect()"));
        let [x, y] = ["x", "y"].map(|axis| spot[axis].as_f64().unwrap() + 10.0);
        for count in [1, 2] {
            for half in ["mousePressed", "mouseReleased"] {
                let event = json!({ "type": half, "x": x, "y": y, "button": "left", "clickCount": count });
                self.devtools("Input.dispatchMouseEvent", event);
            }
            self.see(between);
        }
    }

    pub fn upload(&self, selector: &str, file: &Path) {
        self.act(selector, "value", json!({ "text": file }));
    }

    pub fn fill(&self, selector: &str, text: &str) {
        self.act(selector, "clear", json!({}));
        self.act(selector, "value", json!({ "text": text }));
    }

    /// Waits until the text is visible.
    pub fn see(&self, text: &str) {
        println!("see {text}");
        eventually(|| self.evaluate("document.body.innerText").as_str()?.contains(text).then_some(()));
    }

    /// Saves a screenshot in `target/tmp/browser`, and checks that nothing sticks out sideways.
    pub fn picture(&self, name: &str) {
        self.evaluate(FINISH_ANIMATIONS);
        let shot = self.get("/screenshot");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("browser");
        let folder = if self.engine == Engine::Chromium { folder } else { folder.join(format!("{:?}", self.engine)) };
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{name}.png")), BASE64_STANDARD.decode(shot.as_str().unwrap()).unwrap()).unwrap();
        assert_eq!(
            self.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth"),
            true,
            "{name}"
        );
    }

    /// Runs axe-core on what is shown, for WCAG 2.2 AA.
    pub fn assert_accessible(&self, name: &str) {
        if self.evaluate("'axe' in window") != true {
            let axe = fs::read_to_string(".ci/page/node_modules/axe-core/axe.min.js");
            let script = axe.expect("run `npm ci --prefix .ci/page` first");
            self.post("/execute/sync", json!({ "script": script, "args": [] }));
        }
        self.evaluate(FINISH_ANIMATIONS);
        let faults = self.run(include_str!("accessible.js"), Value::Null);
        assert!(faults == json!([]), "{name} falls short of WCAG 2.2 AA: {faults:#}");
    }

    /// `fits` is JavaScript about an element `it` and its `box`.
    fn assert_each(&self, selector: &str, fits: &str) {
        let all = format!("[...document.querySelectorAll({selector:?})]");
        assert_ne!(self.evaluate(&format!("{all}.length")), 0, "{selector}");
        let misfit = format!("(it, _, __, box = it.getBoundingClientRect()) => !(box.height > 0 && {fits})");
        assert_eq!(self.evaluate(&format!("{all}.filter({misfit}).map((it) => it.outerHTML)")), json!([]));
    }

    pub fn assert_in_view(&self, selector: &str) {
        self.assert_each(
            selector,
            "box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth",
        );
    }

    pub fn assert_inside_parents(&self, selector: &str) {
        self.assert_each(selector, "Math.max(it.scrollWidth, it.offsetWidth) <= it.parentElement.clientWidth");
    }

    /// None of their text is cut off, or spills out.
    pub fn assert_whole(&self, selector: &str) {
        self.assert_each(selector, "it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight + 2");
    }

    pub fn assert_uncovered(&self, selector: &str) {
        let on_top = "document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)";
        self.assert_each(selector, &format!("it.contains({on_top})"));
    }

    pub fn assert_no_errors(&self) {
        assert_eq!(self.errors(), [] as [Value; 0]);
    }

    /// Script errors, blocked loads and failed requests so far. Only Chromium tells of them.
    pub fn errors(&self) -> Vec<Value> {
        if self.engine != Engine::Chromium {
            return Vec::new();
        }
        serde_json::from_value(self.post("/se/log", json!({ "type": "browser" }))).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("The page showed {}, and logged {:?}", self.evaluate("document.body.innerText"), self.errors());
        }
        self.agent.delete(&self.session).call().ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
