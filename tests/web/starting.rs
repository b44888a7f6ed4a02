//! What a player reads when the game can't start.

use std::fs;

use serde_json::json;

use crate::host::site;
use crate::tablet::Tablet;

fn assert_told(tablet: &Tablet, in_each_language: [&str; 3]) {
    for words in in_each_language {
        tablet.see(words);
    }
    assert_eq!(tablet.text("body").lines().filter(|line| line.contains(". ")).count(), 1, "one cause is told");
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_browser_that_is_too_old_is_told_so() {
    let start = fs::read_to_string(site().join("play/start.js")).unwrap();
    for ageing in ["WebAssembly.validate = function () { return false; }", "delete Element.prototype.replaceChildren"] {
        let tablet = Tablet::unopened("en");
        tablet.host.replace("play/start.js", Some(format!("{ageing};\n{start}").into()));
        tablet.host.replace("play/main.js", Some("syntax of the future".into()));
        tablet.open(&tablet.host.url());
        assert_told(&tablet, ["This browser is too old", "这个浏览器太旧", "這個瀏覽器太舊"]);
        tablet.picture("too-old");
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_load_that_fails_can_be_tried_again() {
    for file in ["play/main.js", "play/alone/core_bg.wasm"] {
        let tablet = Tablet::unopened("en");
        tablet.host.replace(file, None);
        tablet.open(&tablet.host.url());
        assert_told(&tablet, ["The game has not loaded", "游戏还没有加载好", "遊戲還沒有載入完成"]);
        tablet.picture("not-loaded");
        tablet.host.replace(file, fs::read(site().join(file)).ok());
        tablet.press("Try again");
        assert!(tablet.offers("Show me everything"));
    }
}

#[test]
#[ignore = "needs a browser and the built site"]
fn a_page_opened_from_a_file_says_what_to_do() {
    let tablet = Tablet::unopened("en");
    tablet.open(&format!("file://{}/index.html", site().display()));
    assert_told(&tablet, ["can't start from a file", "直接打开文件", "直接開啟檔案"]);
}

#[test]
#[ignore = "needs Chromium and the built site"]
fn a_browser_without_javascript_is_told_so() {
    let tablet = Tablet::unopened("en");
    tablet.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    tablet.open(&tablet.host.url());
    tablet.see("This page needs JavaScript");
    tablet.see("本頁面需要啟用 JavaScript");
}
