//! Compiles the game to WebAssembly, with the script that loads it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::files::Files;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn core(project: &Path, target_folder: &Path, profile: &str) -> Result<Files> {
    add_target()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--package", "math24-wasm", "--target", TARGET, "--profile", profile, "--target-dir"]);
    let status = cargo.arg(target_folder).current_dir(project).status().context("cannot run cargo")?;
    ensure!(status.success(), "the game did not compile for {TARGET}");

    let built = target_folder.join(TARGET).join(profile);
    let mut bindgen = Bindgen::new();
    // A classic script, since Firefox before 114 has no modules in workers.
    bindgen.input_path(built.join("math24_wasm.wasm")).out_name("core").no_modules(true)?.typescript(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(built.join("bound"))?;
    let read = |name| Ok((format!("play/alone/{name}"), fs::read(built.join("bound").join(name))?));
    ["core.js", "core_bg.wasm"].into_iter().map(read).collect()
}

fn add_target() -> Result<()> {
    let rustc = Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    if Path::new(String::from_utf8(rustc.context("cannot run rustc")?.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    let is_added = Command::new("rustup").args(["target", "add", TARGET]).status().is_ok_and(|it| it.success());
    ensure!(is_added, "Rust lacks the target {TARGET}, and rustup could not add it; install it as you did Rust");
    Ok(())
}
