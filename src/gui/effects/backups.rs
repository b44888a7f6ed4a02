//! Writes a backup to the disk, and restores one.

use std::path::Path;

use chrono::NaiveDate;

use crate::i18n::{Message, Say};
use crate::store::Library;
use crate::store::files::{Destination, free_name, typed_path};

const EXTENSION: &str = "jsonl";

/// Gives the file's path, and what it holds. `usual_folder` stands in for a blank path.
pub fn back_up(
    typed: &str,
    usual_folder: &Path,
    today: NaiveDate,
    library: &Library,
) -> Result<(String, Message), Message> {
    let folder = Some(typed_path(typed)).filter(|path| *path != *"").unwrap_or(usual_folder.into());
    let path = free_name(&folder.join(format!("math24-backup-{today}")), EXTENSION);
    let mut bytes = Vec::new();
    let counts = library.player_db().back_up(&mut bytes).map_err(|error| error.message())?;
    Destination::File(path.clone()).save(&bytes).map_err(|error| error.message())?;
    Ok((path.display().to_string(), counts.message()))
}

pub fn restore(typed: &str, library: &Library) -> Result<Message, Message> {
    library.player_db().restore(&typed_path(typed)).map(|added| added.message()).map_err(|error| error.message())
}
