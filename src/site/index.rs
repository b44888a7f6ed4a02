//! Turns the page that the family's computer also serves into the site's own.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files::{Files, INDEX};

/// What is said before the game, which has all other words, has loaded.
const EARLY_MESSAGES: [&str; 5] =
    ["page-needs-javascript", "site-too-old", "site-from-file", "site-not-loaded", "site-try-again"];

pub fn complete(files: &mut Files, languages: &Path) -> Result<()> {
    fill(files, INDEX, "  <!-- The static site adds its own here. -->\n", include_str!("head.html"))?;
    for id in EARLY_MESSAGES {
        fill(files, INDEX, &format!("{{{id}}}"), &in_every_language(id, languages)?)?;
    }
    Ok(())
}

pub fn fill(files: &mut Files, path: &str, token: &str, value: &str) -> Result<()> {
    let bytes = files.get_mut(path).with_context(|| format!("the site lacks {path}"))?;
    let text = str::from_utf8(bytes)?;
    ensure!(text.contains(token), "{path} lacks {token}");
    *bytes = text.replace(token, value).into();
    Ok(())
}

/// These messages are a plain line each. Reading them here spares a second build of the core.
fn in_every_language(id: &str, languages: &Path) -> Result<String> {
    let list = fs::read_to_string(languages.join("languages.txt"))?;
    let (file, _) = id.split_once('-').unwrap_or_default();
    let mut spans = Vec::new();
    for tag in list.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_whitespace().nth(1)) {
        let path = languages.join(tag).join(format!("{file}.ftl"));
        let messages = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let text = messages.lines().find_map(|line| line.strip_prefix(&format!("{id} = ")));
        let text = text.with_context(|| format!("{} needs {id} on one line", path.display()))?;
        spans.push(format!("<span lang=\"{tag}\">{text}</span>"));
    }
    Ok(spans.join(" "))
}
