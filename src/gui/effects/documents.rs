//! Puts documents on the disk.

use std::path::Path;

use chrono::Local;

use crate::app::Reply;
use crate::app::documents::{Document, SavedDocument};
use crate::formats::DocumentFile;
use crate::i18n::{Message, Say};
use crate::store::Library;
use crate::store::files::{Destination, free_name, typed_path};

pub fn preview(sheet: &math24_core::worksheet::Worksheet, page: usize, library: &Library) -> Reply {
    let preview = crate::formats::worksheet::preview(sheet, page, library);
    Reply::Preview(preview.map(Box::new).map_err(|error| error.message()))
}

/// `usual_folder` stands in for a blank path.
pub fn save(document: &Document, usual_folder: &Path, library: &Library) -> Result<SavedDocument, Message> {
    let DocumentFile { name, bytes, printed } =
        DocumentFile::of(document, &Local, library).map_err(|error| error.message())?;
    let extension = name.rsplit('.').next().unwrap_or_default();
    let resolve = |typed: &str| Some(typed_path(typed)).filter(|path| *path != *"").unwrap_or(usual_folder.into());
    let path = match document {
        Document::Worksheet { path, may_replace, .. } => {
            let path = resolve(path);
            let path = if path.is_dir() { path.join(&name) } else { path };
            if *may_replace { path } else { free_name(&path, extension) }
        }
        Document::Mistakes { .. } => free_name(&usual_folder.join(&name), extension),
        Document::MissedHands { folder, .. }
        | Document::ReportTable { folder, .. }
        | Document::Term { folder, .. }
        | Document::Week { folder, .. } => free_name(&resolve(folder).join(&name), extension),
    };
    Destination::File(path.clone()).save(&bytes).map_err(|error| error.message())?;
    if let Some((worksheet, _)) = &printed {
        log::info!("Wrote the worksheet {}: set {}", path.display(), worksheet.seed);
    }
    let url = url::Url::from_file_path(&path).map(String::from).unwrap_or_default();
    Ok(SavedDocument { path: path.display().to_string(), url, printed })
}
