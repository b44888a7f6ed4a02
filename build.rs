//! Gives the game for Windows its icon and version, and makes the game for Linux take less memory.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const ICON: &str = "packaging/math24.ico";
/// Packed, the 4 MB of relocations that every start reads become a few KB. And much of the window's code is identical.
const COMPACT_LINKING: [&str; 2] = ["-Wl,-z,pack-relative-relocs", "-Wl,--icf=all"];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_FEATURE_GUI").is_none() {
        return Ok(());
    }
    // A package must also run on systems that are older than the one that built it.
    let is_for_this_system = env::var("PROFILE")? == "release" && env::var("HOST")? == env::var("TARGET")?;
    match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "windows" => {
            let mut resource = winresource::WindowsResource::new();
            resource.set_icon(ICON).set("ProductName", "Math24").set("FileDescription", "Math24").compile()?;
        }
        "linux" if is_for_this_system => {
            for flag in COMPACT_LINKING {
                if links_and_runs(flag)? {
                    println!("cargo::rustc-link-arg-bins={flag}");
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// Not every linker knows these flags, and packed relocations need glibc 2.36.
fn links_and_runs(flag: &str) -> Result<bool> {
    let program = PathBuf::from(env::var("OUT_DIR")?).join("trial");
    let source = program.with_extension("rs");
    fs::write(&source, "fn main() {}")?;
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS")?.split_terminator('\x1F'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.arg(format!("-Clink-arg={flag}")).arg("-o").args([&program, &source]);
    let succeeds = |command: &mut Command| command.output().is_ok_and(|ran| ran.status.success());
    Ok(succeeds(&mut rustc) && succeeds(&mut Command::new(program)))
}
