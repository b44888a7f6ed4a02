//! Gives the game for Windows its icon and version.

use std::{env, io};

const ICON: &str = "packaging/math24.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_FEATURE_GUI").is_some() && env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Math24").set("FileDescription", "Math24").compile()?;
    }
    Ok(())
}
