//! Just enough WebDriver to use a page in headless Chromium, through the `chromedriver` on the PATH.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::wire::eventually;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server";
/// The browser can reach nothing but the test's server. Under the name `classroom.lan`, that is no secure context.
const ONLY_LOOPBACK: &str = "--host-resolver-rules=MAP classroom.lan 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    session: String,
    downloads: TempDir,
}

impl Browser {
    pub fn start(language: &str) -> Browser {
        let mut driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser = Browser {
            driver,
            agent,
            downloads: tempfile::tempdir().unwrap(),
            session: format!("http://127.0.0.1:{port}/session"),
        };

        let mut flags = Vec::from_iter(FLAGS.split_whitespace().chain([ONLY_LOOPBACK]));
        // Chromium's sandbox refuses to run as root.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            flags.push("--no-sandbox");
        }
        let language = format!("--accept-lang={language}");
        flags.push(&language);
        // DevTools' way to set this folder would also let through the downloads that a user's browser holds back.
        let prefs = json!({ "download.default_directory": browser.downloads.path() });
        let wishes = json!({ "goog:chromeOptions": { "args": flags, "prefs": prefs }, "goog:loggingPrefs": { "browser": "SEVERE" } });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap_or_else(|| panic!("{session}")));
        browser.resize(360, 640);
        browser
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let mut reply = self.agent.post(format!("{}{path}", self.session)).send(body.to_string()).unwrap();
        serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap()["value"].take()
    }

    fn devtools(&self, command: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": command, "params": params }))
    }

    pub fn resize(&self, width: u32, height: u32) {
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
        let mut reply = self.agent.get(format!("{}/window", self.session)).call().unwrap();
        serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap()["value"].take()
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
        self.devtools("Target.closeTarget", json!({ "targetId": old }));
        self.resize(360, 640);
    }

    /// A tab that the page has opened.
    pub fn other_tab(&self) -> Option<Value> {
        let mut reply = self.agent.get(format!("{}/window/handles", self.session)).call().unwrap();
        let tabs = serde_json::from_reader::<_, Value>(reply.body_mut().as_reader()).unwrap();
        tabs["value"].as_array()?.iter().find(|&tab| *tab != self.tab()).cloned()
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
            let id = found["element-6066-11e4-a52e-4f735466cecf"].as_str()?;
            self.post(&format!("/element/{id}/{action}"), body.clone()).is_null().then_some(())
        });
    }

    /// After a click or a change of phase, all but the board is deaf for a moment. That moment can begin while the
    /// pointer is on its way, and the tap is then made again.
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
        self.evaluate("document.getAnimations().forEach((animation) => animation.finish())");
        let shot = self.devtools("Page.captureScreenshot", json!({}));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("browser");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{name}.png")), BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap())
            .unwrap();
        assert_eq!(
            self.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth"),
            true,
            "{name}"
        );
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

    pub fn assert_no_errors(&self) {
        assert_eq!(self.errors(), [] as [Value; 0]);
    }

    /// Script errors, blocked loads and failed requests so far.
    pub fn errors(&self) -> Vec<Value> {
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
