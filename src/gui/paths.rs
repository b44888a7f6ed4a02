//! The paths that people type, and where the files that they save go.

use std::path::{Path, PathBuf};

use super::App;

impl App {
    pub(super) fn documents_folder(&self) -> PathBuf {
        let user = directories::UserDirs::new();
        let folder = user.as_ref().map(|user| user.document_dir().unwrap_or(user.home_dir()));
        folder.unwrap_or(self.home.folder()).to_owned()
    }
}

/// A path as people type or paste it: perhaps in quotes, or starting with `~`.
pub fn typed_path(text: &str) -> Option<PathBuf> {
    let path = PathBuf::from(text.trim().trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.or((!path.as_os_str().is_empty()).then_some(path))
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

pub fn file_url(path: &Path) -> String {
    url::Url::from_file_path(path).map(String::from).unwrap_or_default()
}
