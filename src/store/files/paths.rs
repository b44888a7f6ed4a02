//! The paths that people type, and names for the files that they save.

use std::path::{Path, PathBuf};

/// A path as people type or paste it: perhaps in quotes, or starting with `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = PathBuf::from(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or(path)
}

/// `<name>_result.txt` in the input's folder.
pub fn result_beside(input: &Path) -> PathBuf {
    let mut name = input.file_stem().unwrap_or_default().to_owned();
    name.push("_result.txt");
    input.with_file_name(name)
}

/// `week3.pdf` for `week3`, or else `week3 (2).pdf`: last week's file may still be needed.
pub fn free_name(typed: &Path, extension: &str) -> PathBuf {
    let has_extension = typed.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension));
    let stem = if has_extension { typed.with_extension("") } else { typed.to_owned() };
    let numbered = |number: u32| {
        let mut name = stem.clone().into_os_string();
        name.push(if number == 1 { format!(".{extension}") } else { format!(" ({number}).{extension}") });
        PathBuf::from(name)
    };
    let path = (1..).map(numbered).find(|path| !path.exists()).unwrap_or_default();
    std::path::absolute(&path).unwrap_or(path)
}
