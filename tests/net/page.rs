use std::fs;
use std::path::Path;

use serde_json::json;

use crate::guest::Rig;
use crate::wire::{get_json, http};

#[test]
fn solve_answers_through_the_lookup_path() {
    let rig = Rig::start();
    let (status, answer) = get_json(&rig, "/api/solve?cards=3+3+8+8&target=24");
    assert_eq!((status, &answer["solutions"], &answer["source"]), (200, &json!(["8/(3-8/3)"]), &json!("database")));
    assert_eq!(get_json(&rig, "/api/solve?cards=7,7,4,9").1["solvable"], false);
    assert_eq!(get_json(&rig, "/api/solve?cards=2+4+8+10&all=true").1["solutions"].as_array().unwrap().len(), 11);
    let source = || get_json(&rig, "/api/solve?cards=50+20+3&target=-10").1["source"].clone();
    assert_eq!([source(), source()], ["live", "memo"]);
}

#[test]
fn bad_input_is_a_400_with_the_reason() {
    let rig = Rig::start();
    for (query, reason) in [
        ("", "no numbers"),
        ("cards=1+2+3+banana", "banana"),
        ("cards=1+2+3+4+5+6+7", "not 7"),
        ("cards=3388&target=2.5", "whole number"),
        ("cards=3388%3D9&target=24", "another target"),
        ("cards=3388&cards=1234", "duplicate"),
    ] {
        let (status, body) = get_json(&rig, &format!("/api/solve?{query}"));
        assert!(status == 400 && body["message"].as_str().unwrap().contains(reason), "{query}: {body}");
    }
}

#[test]
fn a_reason_comes_with_its_id_which_the_catalogue_of_the_wanted_language_has() {
    let rig = Rig::start();
    let (_, refusal) = get_json(&rig, "/api/solve?cards=1+2+3+4+5+6+7");
    assert_eq!(refusal["why"], json!({"id": "hand-size", "args": {"size": 7}}));
    let (_, words) = get_json(&rig, "/words.json?lang=tlh,zh-CN,en");
    assert_eq!(words["patterns"]["hand-size"], json!(["一手牌应有 2 到 6 个数，这里有 ", {"argument": "size"}, " 个"]));
    assert_eq!(get_json(&rig, "/words.json?lang=tlh").1["tag"], "en");
}

#[test]
fn every_file_of_the_page_is_served_and_may_load_nothing_from_elsewhere() {
    let rig = Rig::start();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("ui/web")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if !name.contains('.') {
            continue;
        }
        let (status, head, body) = http(&rig, &format!("GET /{}", name.replace("index.html", "")), "", "");
        assert!(status == 200 && head.contains("content-security-policy: default-src 'self';"), "{name}: {head}");
        assert!(!body.contains("innerHTML"), "{name} could turn a name into markup");
    }
}

#[test]
fn the_games_page_and_the_pictures_are_served_and_nothing_beside_them() {
    let rig = Rig::start();
    let (_, _, page) = http(&rig, "GET /play", "", "");
    assert!(
        page.contains(r#"data-line="socket""#) && page.contains("too old") && !page.contains("{site-not-loaded}"),
        "{page}"
    );
    for (name, kind) in [("play/screens/all.js", "javascript"), ("play/kit.css", "css"), ("player-fox.svg", "svg")] {
        let (status, head, _) = http(&rig, &format!("GET /{name}"), "", "");
        assert!(status == 200 && head.contains(kind) && head.contains("nosniff"), "{name}: {head}");
    }
    for name in ["missing.js", "../images/icon.svg", "play/../base.css", "play/index.html", "/base.css", "play/"] {
        assert_eq!(http(&rig, &format!("GET /{name}"), "", "").0, 404, "{name}");
    }
}
