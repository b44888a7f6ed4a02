//! The files beside `player.db` that the game has done with or can't read: what was set aside, what an upgrade or the
//! spool passed over, and drafts. They can't be cleaned, so one that shows anything of what is erased goes whole.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Traces;
use crate::records::backup::Backup;
use crate::store::player_db::PlayerError;
use crate::store::player_db::folder::{files_in, folder_of, name_of, unless_missing};
use crate::store::player_db::spool::Entry;

/// What follows the name of `player.db` in theirs.
const KINDS: [&str; 6] = [".damaged-", ".stray-", ".matches", ".unfinished", ".waiting", ".backups"];

pub(super) fn remove(player_db: &Path, traces: &Traces) -> Result<(), PlayerError> {
    let is_leftover = |path: &PathBuf| KINDS.iter().any(|kind| name_of(path).starts_with(&(name_of(player_db) + kind)));
    let mut paths = Vec::from_iter(files_in(folder_of(player_db)).filter(is_leftover));
    while let Some(path) = paths.pop() {
        match fs::symlink_metadata(&path) {
            Ok(kind) if kind.is_dir() => paths.extend(files_in(&path)),
            Ok(kind) if kind.is_file() => {
                unless_missing(remove_if_showing(&path, traces)).map_err(PlayerError::io(&path))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn remove_if_showing(path: &Path, traces: &Traces) -> io::Result<()> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    // A draft is locked while it is being written.
    if matches!(file.try_lock_shared(), Err(fs::TryLockError::WouldBlock)) {
        return Ok(());
    }
    file.read_to_end(&mut bytes)?;
    drop(file);
    // These are cleaned, and may well show a namesake.
    let is_in_use = || {
        let is_backup = str::from_utf8(&bytes).is_ok_and(|text| Backup::read(text).is_ok());
        is_backup || (name_of(path).ends_with(".json") && serde_json::from_slice::<Entry>(&bytes).is_ok())
    };
    if traces.show_in(&bytes) && !is_in_use() { fs::remove_file(path) } else { Ok(()) }
}
