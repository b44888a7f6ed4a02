//! Gives the game for Windows its icon and version.

use std::env;

const ICON: &str = "packaging/math24.ico";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" && env::var_os("CARGO_FEATURE_GUI").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Math24").set("FileDescription", "Math24").compile()?;
    }
    Ok(())
}
