//! The rules of docs/architecture.md, checked against the sources.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::source_paths::Source;

/// From the bottom up. A module imports only from rows below its own. Every module of both crates must be here.
const LAYERS: &[&[&str]] = &[
    &["words", "disk"],
    &["math"],
    &["solver"],
    &["game"],
    &["play", "study"],
    &["store", "files"],
    &["net"],
    &["cli", "gui"],
];

/// These touch no file, socket, clock, system randomness or window, and import no module that does.
const PURE: &[&str] = &["words", "math", "solver", "game", "play"];

/// The only dependencies that a pure module may name.
const PURE_CRATES: &[&str] = &[
    "arrayvec",
    "chrono",
    "crc32fast",
    "intl_pluralrules",
    "memchr",
    "num_rational",
    "num_traits",
    "rand",
    "rand_chacha",
    "rustc_hash",
    "serde",
    "serde_json",
    "thiserror",
];

/// What reaches outside, in those crates and in `std`. Whatever starts so is meant too.
const OUTSIDE: &[&str] = &[
    "chrono::Local",
    "chrono::offset::Local",
    "chrono::Utc::now",
    "chrono::offset::Utc::now",
    "chrono::prelude",
    "rand::fill",
    "rand::make_rng",
    "rand::random",
    "rand::rng",
    "rand::prelude",
    "std::env",
    "std::fs",
    "std::io",
    "std::net",
    "std::os",
    "std::path",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "std::time::UNIX_EPOCH",
    "dbg!",
    "eprint",
    "print!",
    "println!",
];

/// The catalogue words the system's errors, and lists the languages for `--lang`.
const EXCEPTIONS: &[(&str, &str)] = &[("words", "std::io::Error"), ("words", "std::path::Path"), ("words", "clap")];

fn height(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn is_dependency(name: &str) -> bool {
    let manifests = concat!(include_str!("../../Cargo.toml"), include_str!("../../engine/Cargo.toml"));
    let names = manifests.lines().filter_map(|line| line.split_once(" = "));
    let is_version =
        |value: &str| value.starts_with("{ version") || value.trim_start_matches('"').starts_with(char::is_numeric);
    names.filter(|(_, value)| is_version(value)).any(|(key, _)| key.replace('-', "_") == name)
}

fn is_allowed(layer: &str, path: &str) -> bool {
    let is_pure = PURE.contains(&layer);
    match path.split("::").collect::<Vec<_>>()[..] {
        ["crate", other, ..] if other == layer => true,
        // What lib.rs re-exports has no height, so it must be named by its own module.
        ["crate", other, ..] => {
            height(other).is_some_and(|other| Some(other) < height(layer)) && (!is_pure || PURE.contains(&other))
        }
        // lib.rs gives the engine's modules their names under `crate`.
        ["math24_engine", ..] => false,
        _ if !is_pure => true,
        _ if EXCEPTIONS.iter().any(|&(module, allowed)| {
            module == layer && (path.starts_with(allowed) || allowed.starts_with(&format!("{path}::")))
        }) =>
        {
            true
        }
        [first, ..] if is_dependency(first) && !PURE_CRATES.contains(&first) => false,
        _ => !OUTSIDE.iter().any(|outside| {
            path.starts_with(outside) || path.strip_suffix('*').is_some_and(|all_of| outside.starts_with(all_of))
        }),
    }
}

fn breaches(module: &str, text: &str) -> Vec<String> {
    let layer = module.split("::").nth(1).unwrap();
    Source::read(text, module).paths.into_iter().filter(|path| !is_allowed(layer, path)).collect()
}

/// Each file below a folder, by its module's path.
fn sources(folder: &Path, module: &str) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = paths.flat_map(|path| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_owned() } else { format!("{module}::{name}") };
        let is_rust = path.extension().is_some_and(|extension| extension == "rs");
        if path.is_dir() {
            sources(&path, &inner)
        } else {
            Vec::from_iter(is_rust.then(|| (inner, fs::read_to_string(&path).unwrap())))
        }
    });
    read.collect()
}

fn library() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut all = ["src", "engine/src"].map(|folder| sources(&root.join(folder), "crate")).concat();
    all.retain(|(module, _)| module != "crate::lib" && !module.starts_with("crate::bin::"));
    all
}

/// The parts of `parent` that import each other in a circle, or import such a part.
fn in_circles(parent: &str, sources: &[(String, String)]) -> Vec<String> {
    let part = |path: &str| Some(path.strip_prefix(parent)?.strip_prefix("::")?.split("::").next()?.to_owned());
    let (_, front) = sources.iter().find(|(module, _)| module == parent).unwrap();
    let exported = Source::read(front, parent).imports;
    let origin =
        |name: String| exported.iter().find(|(export, _)| *export == name).map_or(name, |(_, path)| path[0].clone());
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, text) in sources {
        let Some(own) = part(module) else { continue };
        let paths = Source::read(text, module).paths;
        let others =
            Vec::from_iter(paths.iter().filter_map(|path| part(path)).map(origin).filter(|other| *other != own));
        imports.entry(own).or_default().extend(others);
    }
    while let Some((free, _)) =
        imports.iter().find(|(_, others)| others.iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&free.clone());
    }
    imports.into_keys().collect()
}

#[test]
fn imports_run_down_and_the_rules_touch_nothing_outside() {
    let mut found = Vec::new();
    for (module, text) in library() {
        assert!(height(module.split("::").nth(1).unwrap()).is_some(), "{module} is in no layer");
        found.extend(breaches(&module, &text).into_iter().map(|path| format!("{module} names {path}")));
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_parts_of_files_import_in_no_circle() {
    assert_eq!(in_circles("crate::files", &library()), [""; 0]);
}

#[test]
fn the_checker_finds_a_breach_however_it_is_written() {
    for (text, breach) in [
        ("use crate::Library;", "crate::Library"),
        ("fn f(_: &crate::store::Library) {}", "crate::store::Library"),
        ("use crate::{math::Hand, store::{self, Home}};", "crate::store"),
        ("use super::super::Library;", "crate::Library"),
        ("mod inner { use super::super::super::files::Csv; }", "crate::files::Csv"),
        ("use math24_engine::files;", "math24_engine::files"),
        ("use crate::*;", "crate::*"),
        ("use crate as root; type L = root::Library;", "crate::Library"),
        ("use crate::play::Mode;", "crate::play::Mode"),
        ("use crate::disk::Replacement;", "crate::disk::Replacement"),
        ("use std::{fs, io};", "std::fs"),
        ("use std::{fmt, io::Read as _};", "std::io::Read"),
        ("use std::time; fn f() { time::Instant::now(); }", "std::time::Instant::now"),
        ("use std::time::*;", "std::time::*"),
        ("extern crate std as s; fn f() { s::process::exit(0) }", "std::process::exit"),
        ("fn f() { vec![::std :: env :: var(\"A\")]; }", "std::env::var"),
        ("fn f() -> u8 { rand::random() }", "rand::random"),
        ("fn f() { rand::random::<u8>(); }", "rand::random"),
        ("use rand::{RngExt, rngs::SysRng};", "rand::rngs::SysRng"),
        ("use chrono::Utc; fn f() { Utc::now(); }", "chrono::Utc::now"),
        ("fn f() { uuid::Uuid::new_v4(); }", "uuid::Uuid::new_v4"),
        ("use slint::Timer;", "slint::Timer"),
        ("fn f() { log::info!(\"x\"); }", "log::info!"),
        ("fn f() { println!(); }", "println!"),
    ] {
        let found = breaches("crate::game::deal", text);
        assert_eq!(found.first().map(String::as_str), Some(breach), "{text}");
    }
    assert_eq!(breaches("crate::files::batch", "use crate::store::Home; use std::fs;"), ["crate::store::Home"]);
    assert_eq!(breaches("crate::words", "use std::io; fn f(_: io::Error) { io::stdin(); }"), ["std::io::stdin"]);
}

#[test]
fn the_checker_passes_what_is_within_the_rules() {
    let text = r#"
        //! Unlike `crate::Library`, it never calls std::fs.
        use std::{fmt, time::Duration};
        use super::{Puzzle, board::*};
        use crate::{math::Hand, words::msg};
        use rand::{RngExt, SeedableRng};
        pub(crate) fn f(now: Duration) -> &'static str { self::g(); "rand::random()" }
    "#;
    assert_eq!(breaches("crate::game::deal", text), [""; 0]);
}

#[test]
fn the_checker_finds_a_circle_through_a_re_export() {
    let files = [("m", "pub use a::A;"), ("m::a", "use super::b::B;"), ("m::b", "use super::A;"), ("m::c", "")];
    let files = files.map(|(module, text)| (format!("crate::{module}"), text.to_owned()));
    assert_eq!(in_circles("crate::m", &files), ["a", "b"]);
}
