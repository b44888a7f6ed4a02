//! How to start each browser through its WebDriver, which must be on the PATH.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

const CHROMIUM_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --disable-dev-shm-usage --no-proxy-server";
/// The browser can reach nothing but the test's server. Under the name `classroom.lan`, that is no secure context.
const ONLY_LOOPBACK: &str = "--host-resolver-rules=MAP classroom.lan 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Engine {
    Chromium,
    Firefox,
    /// It needs a display.
    WebKit,
}

impl Engine {
    /// The one that `MATH24_BROWSER` names, or else Chromium.
    pub fn chosen() -> Engine {
        match std::env::var("MATH24_BROWSER").as_deref() {
            Err(_) | Ok("chromium") => Engine::Chromium,
            Ok("firefox") => Engine::Firefox,
            Ok("webkit") => Engine::WebKit,
            Ok(other) => panic!("MATH24_BROWSER is chromium, firefox or webkit, not {other}"),
        }
    }

    pub fn driver(self, port: u16, language: &str) -> Command {
        let mut driver = Command::new(match self {
            Engine::Chromium => "chromedriver",
            Engine::Firefox => "geckodriver",
            Engine::WebKit => "WebKitWebDriver",
        });
        driver.arg(format!("--port={port}"));
        match self {
            Engine::Chromium => &mut driver,
            Engine::Firefox => driver.args(["--websocket-port=0", "--log=fatal"]),
            Engine::WebKit => driver.env("LANGUAGE", language.replace('-', "_")).env("LC_ALL", "C.UTF-8"),
        };
        driver
    }

    pub fn capabilities(self, language: &str, downloads: &Path) -> Value {
        match self {
            Engine::Chromium => {
                let language = format!("--accept-lang={language}");
                let mut flags = Vec::from_iter(CHROMIUM_FLAGS.split_whitespace().chain([ONLY_LOOPBACK, &language]));
                // Chromium's sandbox refuses to run as root.
                if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
                    flags.push("--no-sandbox");
                }
                // DevTools' way to set this folder would also let through the downloads that a user's browser holds back.
                let prefs = json!({ "download.default_directory": downloads });
                json!({ "goog:chromeOptions": { "args": flags, "prefs": prefs }, "goog:loggingPrefs": { "browser": "SEVERE" } })
            }
            Engine::Firefox => json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": {
                "intl.accept_languages": language,
                "browser.download.folderList": 2,
                "browser.download.dir": downloads,
                "network.proxy.type": 0,
                "network.dns.disabled": true,
            } } }),
            Engine::WebKit => json!({}),
        }
    }
}
