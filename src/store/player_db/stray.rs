//! A log or a journal that another file left behind, before `player.db` was replaced by a copy. SQLite knows them by
//! their names alone, and would write their pages over the copy.
//!
//! The formats are those of <https://sqlite.org/fileformat2.html>.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB};

use super::file::{is_sound, read_alone, read_only, read_with_log_unlocked};
use super::folder::{folder_of, suffixed, sync_folder, unless_missing};
use super::salvage::number;

const JOURNAL_MARK: [u8; 8] = [0xD9, 0xD5, 0x05, 0xF9, 0x20, 0xA1, 0x63, 0xD7];
/// Places in the header of a database.
const WRITE_VERSION: usize = 18;
const CHANGE_COUNTER: usize = 24;
/// Places in the header of a journal.
const SECTOR_SIZE: usize = 20;
const PAGE_SIZE: usize = 24;

/// Renames a log or a journal that is not this file's. Nothing is deleted, as a log may hold another file's rounds.
pub(super) fn set_aside(path: &Path, wait: Duration) -> io::Result<()> {
    set_aside_if(path, "-journal", || is_stray_journal(path))?;
    set_aside_if(path, "-wal", || is_stray_log(path, wait))
}

fn set_aside_if(path: &Path, suffix: &str, is_stray: impl Fn() -> bool) -> io::Result<()> {
    if !is_stray() {
        return Ok(());
    }
    let turn = File::create(suffixed(path, ".stray-lock"))?;
    turn.lock()?;
    // Another program may have been quicker, and have a journal of its own there by now.
    if is_stray() {
        let stray = suffixed(path, suffix);
        let kept_as = suffixed(path, &format!(".stray-{}{suffix}", chrono::Local::now().format("%Y%m%d-%H%M%S-%f")));
        unless_missing(fs::rename(&stray, &kept_as))?;
        sync_folder(folder_of(path));
        // Only an index of the log, which SQLite makes again.
        fs::remove_file(suffixed(path, "-shm")).ok();
        log::warn!("{} belongs to a file that was replaced, and is kept as {}", stray.display(), kept_as.display());
    }
    Ok(())
}

/// A file's own log only adds to it. So one is stray if the file is sound alone, and would be the worse for it.
pub(super) fn is_stray_log(path: &Path, wait: Duration) -> bool {
    let is_empty = |path: &Path| !fs::metadata(path).is_ok_and(|file| file.len() > 0);
    if is_empty(&suffixed(path, "-wal")) {
        return false;
    }
    if is_empty(path) {
        return true;
    }
    let Ok(mut alone) = read_alone(path) else { return false };
    let Ok(Some(held_alone)) = contents(&alone) else { return false };
    if alone.serialize(MAIN_DB).is_ok_and(|bytes| bytes.get(WRITE_VERSION) == Some(&1)) {
        // It is a file that keeps no log.
        return true;
    }
    let with_log = read_only(path, "mode=ro")
        .and_then(|file| file.busy_timeout(wait).and_then(|()| contents(&file)))
        .or_else(|error| match error.sqlite_error_code() {
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::SystemIoFailure | ErrorCode::DiskFull) => {
                contents(&read_with_log_unlocked(path)?)
            }
            _ => Err(error),
        });
    match with_log {
        Ok(held) => !held.is_some_and(|held| held.covers(&held_alone)),
        Err(error) => matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)),
    }
}

/// What a file with a log never loses.
struct Contents {
    /// Its own, and those of its results.
    ids: HashSet<String>,
    /// `None` once the upgrade has made facts of them.
    settings: Option<HashSet<String>>,
}

impl Contents {
    fn covers(&self, earlier: &Contents) -> bool {
        let has_settings = |now: &HashSet<_>| earlier.settings.as_ref().is_some_and(|then| now.is_superset(then));
        self.ids.is_superset(&earlier.ids) && self.settings.as_ref().is_none_or(has_settings)
    }
}

/// `None` if the file is unsound.
fn contents(file: &Connection) -> rusqlite::Result<Option<Contents>> {
    if !is_sound(file)? {
        return Ok(None);
    }
    let texts = |sql| file.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>();
    let settings = || texts("SELECT key FROM settings WHERE instr(key, 'untold:') <> 1");
    Ok(Some(Contents {
        ids: texts("SELECT id FROM identity UNION ALL SELECT id FROM results")?,
        settings: file.table_exists(None, "settings")?.then(settings).transpose()?,
    }))
}

/// A journal holds the first page as it was before the commit that was cut short. Its own file still has that page, or
/// else the next count of changes.
fn is_stray_journal(path: &Path) -> bool {
    let read_journal = || fs::read(suffixed(path, "-journal")).unwrap_or_default();
    let journal = read_journal();
    let Some(before) = first_page(&journal) else { return false };
    let Ok(mut alone) = read_alone(path) else { return false };
    let Ok(now) = alone.serialize(MAIN_DB) else { return false };
    let next_count = number(before, CHANGE_COUNTER, 4).map(|count| (count as u32).wrapping_add(1) as usize);
    let fits = now.starts_with(before) || number(&now, CHANGE_COUNTER, 4) == next_count;
    // A journal that has changed meanwhile is that of a program at work.
    !fits && is_sound(&alone) == Ok(true) && read_journal() == journal
}

/// After a sector of header, each entry is a page's number, the page and a checksum.
fn first_page(journal: &[u8]) -> Option<&[u8]> {
    if !journal.starts_with(&JOURNAL_MARK) {
        return None;
    }
    let (sector, page) = (number(journal, SECTOR_SIZE, 4)?, number(journal, PAGE_SIZE, 4)?);
    let mut entries = journal.get(sector..)?.chunks_exact(page.checked_add(8)?);
    entries.find(|entry| number(entry, 0, 4) == Some(1))?.get(4..4 + page)
}
