//! Gives the game for Windows its icon and version, and lists the files that the server has within it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const ICON: &str = "packaging/math24.ico";
const SERVED_FOLDERS: [&str; 2] = ["ui/web", "ui/images"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_FEATURE_GUI").is_some() && env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON).set("ProductName", "Math24").set("FileDescription", "Math24").compile()?;
    }
    let mut entries = String::new();
    if env::var_os("CARGO_FEATURE_NET").is_some() {
        for folder in SERVED_FOLDERS {
            println!("cargo::rerun-if-changed={folder}");
            list_files(&std::path::absolute(folder)?, "", &mut entries)?;
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("served.rs"), format!("&[{entries}]"))
}

fn list_files(folder: &Path, prefix: &str, entries: &mut String) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if path.is_dir() {
            list_files(&path, &format!("{name}/"), entries)?;
        } else {
            entries.push_str(&format!("({name:?}, include_bytes!({path:?})),\n"));
        }
    }
    Ok(())
}
