//! Just enough WebDriver to use a page in headless Chromium, through the `chromedriver` on the PATH.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::wire::eventually;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server";
/// No name resolves, so the browser can reach nothing but the test's server.
const ONLY_LOOPBACK: &str = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

pub struct Browser {
    driver: Child,
    agent: ureq::Agent,
    session: String,
}

impl Browser {
    pub fn start(language: &str) -> Browser {
        let mut driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser = Browser { driver, agent, session: format!("http://127.0.0.1:{port}/session") };

        let mut flags = Vec::from_iter(FLAGS.split_whitespace().chain([ONLY_LOOPBACK]));
        // Chromium's sandbox refuses to run as root.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            flags.push("--no-sandbox");
        }
        let language = format!("--accept-lang={language}");
        flags.push(&language);
        let wishes = json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "SEVERE" } });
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

    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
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

    pub fn tap(&self, selector: &str) {
        self.act(&format!("{selector}:not(:disabled)"), "click", json!({}));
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

    /// Script errors, blocked loads and failed requests so far.
    pub fn errors(&self) -> Vec<Value> {
        serde_json::from_value(self.post("/se/log", json!({ "type": "browser" }))).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.agent.delete(&self.session).call().ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}
