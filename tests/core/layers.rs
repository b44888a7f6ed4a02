//! The rules of docs/architecture.md, checked against the sources.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 7] =
    [&["words"], &["math"], &["solver"], &["game", "disk"], &["store", "files"], &["net"], &["cli", "gui"]];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect()
}

fn assert_never_mentions(module: &str, forbidden: &[String]) {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    assert!(!files.is_empty(), "{module}");
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        for name in forbidden {
            assert!(!text.contains(name), "{} mentions {name}", file.display());
        }
    }
}

#[test]
fn imports_run_one_way() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let others = LAYERS[height..].concat().into_iter().filter(|other| other != module);
            // A braced import could hide a module's name from this test.
            let forbidden: Vec<String> = others.chain(["{"]).map(|other| format!("crate::{other}")).collect();
            assert_never_mentions(module, &forbidden);
        }
    }
}

#[test]
fn the_rules_touch_no_file_socket_clock_or_window() {
    let outside = ["std::fs", "std::net", "Instant", "SystemTime", "::now()", "rand::rng()", "slint", "rusqlite"];
    for module in ["words", "math", "solver", "game"] {
        assert_never_mentions(module, &outside.map(String::from));
    }
}
