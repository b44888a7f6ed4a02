//! Which files the site has, and where.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::index::fill;

/// By their paths from the site's root, with `/` between the parts.
pub type Files = BTreeMap<String, Vec<u8>>;

pub const INDEX: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
const PAGES_OF_THE_WINDOW: [&str; 6] = ["log", "reports", "statistics", "sync", "tablets", "worksheets"];
/// What stands before the quoted name of a file that a script or a page needs.
const BEFORE_A_NAME: [&str; 4] = [" from ", "import ", " href=", " src="];

/// The game's own folder, what that takes from the room's page, and the pictures.
pub fn of_page(ui: &Path) -> Result<Files> {
    let web = ui.join("web");
    let mut files = Files::new();
    add_folder(&mut files, &web.join("play"), "play/")?;
    add_folder(&mut files, &ui.join("images"), "")?;
    // Only the family's computer has a use for these.
    files.retain(|path, _| !path.starts_with("play/paired/") && !path.ends_with(".d.ts"));
    for page in PAGES_OF_THE_WINDOW {
        files.remove(&format!("adults-{page}.svg"));
    }
    for name in [INDEX, SERVICE_WORKER] {
        let moved = files.remove(&format!("play/{name}"));
        files.extend(moved.map(|bytes| (name.into(), bytes)));
    }
    let mut unread = Vec::from_iter(files.keys().cloned());
    while let Some(path) = unread.pop() {
        for needed in needs(&path, &files[&path]) {
            if !files.contains_key(&needed) {
                let bytes = fs::read(web.join(&needed)).with_context(|| format!("{path} needs {needed}"))?;
                files.insert(needed.clone(), bytes);
                unread.push(needed);
            }
        }
    }
    Ok(files)
}

fn add_folder(files: &mut Files, folder: &Path, prefix: &str) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            add_folder(files, &entry.path(), &format!("{prefix}{name}/"))?;
        } else if !name.starts_with('.') {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

pub fn needs(path: &str, bytes: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let pieces = Vec::from_iter(text.split('"'));
    let named = pieces.windows(2).filter(|pair| BEFORE_A_NAME.iter().any(|before| pair[0].ends_with(before)));
    let names = named.map(|pair| pair[1]).filter(|name| name.ends_with(".js") || name.ends_with(".css"));
    names.map(|name| beside(path, name)).collect()
}

pub fn beside(path: &str, relative: &str) -> String {
    let mut parts = Vec::from_iter(path.split('/'));
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// Tells it the other files, and a version that changes whenever any file does. The index names that version too.
pub fn inform_service_worker(files: &mut Files) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    fill(files, INDEX, "<html ", &format!("<html data-version=\"{version}\" "))?;
    let digest = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let others = files.iter().filter(|(path, _)| *path != SERVICE_WORKER);
    let digests = BTreeMap::from_iter(others.map(|(path, bytes)| (path.clone(), digest(bytes))));
    fill(files, SERVICE_WORKER, r#"JSON.parse("{files}")"#, &format!("{digests:#?}"))?;
    fill(files, SERVICE_WORKER, "{version}", &version)
}

/// In place of all that the folder held.
pub fn write(files: &Files, folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
