//! Replacing a damaged file. It is first renamed; then one transaction copies what can be read of it into the new file
//! and notes that this is done. Whoever finds a renamed file without that note does the copying, so a rescue that is
//! cut short at any point is tried again.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::access::Saved;
use super::folder::{files_in, folder_of, name_of, suffixed, sync_folder, unless_missing};
use super::losses::Losses;
use super::result_row::to_json;
use super::salvage::Salvage;
use super::spool::Entry;
use super::{PlayerDb, PlayerError, daily_backups, facts, file, lock, upgrade};
use crate::i18n::{Message, Say, msg};
use crate::records::{Fact, Facts, Key};
use crate::store::disk::when_closed;

const DAMAGED: &str = ".damaged-";
/// Facts of the machine, each followed by the name of a damaged file. They hold what there is to tell of its rescue.
const RESCUED: &str = "rescued:";
const UNTOLD: &str = "untold:";

/// A damaged file was renamed, and a new one took its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct SetAside {
    pub kept_as: PathBuf,
    /// The results that could still be read, and were copied to the new file.
    pub rescued: usize,
    /// `None` if an earlier release did the rescue.
    pub losses: Option<Losses>,
}

impl Say for SetAside {
    fn message(&self) -> Message {
        let rescued = msg!("records-set-aside", path = &self.kept_as, rescued = self.rescued);
        let clauses = self.losses.iter().flat_map(Losses::clauses);
        clauses.fold(rescued, |before, next| msg!("rescue-and", before, next))
    }
}

/// The rescues that this run has learnt of.
#[derive(Debug, Default)]
pub(super) struct Notices {
    seen: HashSet<String>,
    untold: Vec<SetAside>,
}

impl PlayerDb {
    /// Says, once, that a damaged file was replaced, by this run or by one that never told. The player should be told.
    pub fn take_set_aside(&self) -> Option<SetAside> {
        let set_aside = lock(&self.rescues).untold.pop()?;
        // If this fails, the next run tells again.
        self.change(&Entry::Facts(vec![Fact { key: note(UNTOLD, &set_aside.kept_as), value: None, set_ms: 1 }])).ok();
        Some(set_aside)
    }

    pub(super) fn note_rescues(&self, facts: &Facts) {
        let untold = Key::machine(UNTOLD).0;
        for (name, news) in facts.iter().filter_map(|it| Some((it.key.0.strip_prefix(&untold)?, it.value.as_ref()?))) {
            let mut notices = lock(&self.rescues);
            if notices.seen.insert(name.into()) {
                let (rescued, losses) = serde_json::from_str(news).unwrap_or((news.parse().unwrap_or(0), None));
                let set_aside = SetAside { kept_as: self.path.with_file_name(name), rescued, losses };
                // This entry names nobody, since erasing a player would not find it.
                let unnamed = set_aside.losses.clone().map(Losses::without_names);
                log::warn!("{}", SetAside { losses: unnamed, ..set_aside.clone() });
                notices.untold.push(set_aside);
            }
        }
    }
}

/// Such a note may name players.
pub(super) fn is_untold_note(key: &Key) -> bool {
    key.0.starts_with(&Key::machine(UNTOLD).0)
}

fn is_rescued(file: &Connection, damaged: &Path) -> rusqlite::Result<bool> {
    Ok(facts::get(file, &note(RESCUED, damaged))?.is_some())
}

fn note(kind: &str, damaged: &Path) -> Key {
    Key::machine(&format!("{kind}{}", name_of(damaged)))
}

/// Renames the file, unless it is sound or another process has just done so.
pub(super) fn set_aside_if_damaged(path: &Path) -> Result<(), PlayerError> {
    let turn = File::create(suffixed(path, ".lock")).and_then(|turn| turn.lock().map(|()| turn));
    if !(path.exists() && file::is_damaged(path)) {
        return Ok(());
    }
    turn.and_then(|_turn| move_away(path)).map_err(|cause| PlayerError::Damaged { path: path.into(), cause })
}

/// A new file must not be made while the journal of the old one still has its name.
pub(super) fn wait_for_move(path: &Path) {
    File::open(suffixed(path, ".lock")).and_then(|turn| turn.lock_shared()).ok();
}

/// Keeps the file from being renamed until this is dropped. SQLite finds a journal by its name, so a connection to the
/// old file would take the new one's for its own. Windows can't open a folder so, but renames no open file anyway.
pub(super) fn hold_in_place(path: &Path) -> Option<File> {
    File::open(folder_of(path)).ok().filter(|folder| folder.lock_shared().is_ok())
}

fn move_away(path: &Path) -> io::Result<()> {
    let _nobody_holds_it = File::open(folder_of(path)).ok().filter(|folder| folder.lock().is_ok());
    let mut kept_as = suffixed(path, &format!("{DAMAGED}{}", chrono::Local::now().format("%Y%m%d-%H%M%S")));
    while kept_as.exists() || suffixed(&kept_as, "-wal").exists() {
        kept_as = suffixed(&kept_as, "+");
    }
    // An older release's log may hold the latest rounds, so it is beside the file under both names, before and after.
    let (journal, kept_journal) = (suffixed(path, "-wal"), suffixed(&kept_as, "-wal"));
    if fs::metadata(&journal).is_ok_and(|journal| journal.len() > 0) && fs::hard_link(&journal, &kept_journal).is_err()
    {
        fs::copy(&journal, &kept_journal)?;
        File::options().write(true).open(&kept_journal)?.sync_all()?;
    }
    when_closed(|| fs::rename(path, &kept_as)).inspect_err(|_| drop(fs::remove_file(&kept_journal)))?;
    sync_folder(folder_of(path));
    ["-shm", "-wal"].into_iter().try_for_each(|suffix| unless_missing(fs::remove_file(suffixed(path, suffix))))
}

/// Newest first.
pub(super) fn set_aside_files(path: &Path) -> Vec<PathBuf> {
    let start = name_of(path) + DAMAGED;
    let is_stamp = |stamp: &str| stamp.chars().all(|c| matches!(c, '0'..='9' | '-' | '+'));
    let is_set_aside = |file: &PathBuf| name_of(file).strip_prefix(&start).is_some_and(is_stamp) && file.is_file();
    let mut files = Vec::from_iter(files_in(folder_of(path)).filter(is_set_aside));
    files.sort_by(|a, b| b.cmp(a));
    files
}

/// The files that were set aside, and whose rescue `file` has no note of.
pub(super) fn due(path: &Path, file: &Connection) -> rusqlite::Result<Vec<PathBuf>> {
    let mut due = Vec::new();
    for damaged in set_aside_files(path) {
        if !is_rescued(file, &damaged)? {
            due.push(damaged);
        }
    }
    Ok(due)
}

/// What could be read of some damaged files, with the notes of each rescue among its facts.
#[derive(Default)]
pub(super) struct Rescue(Vec<(PathBuf, Salvage)>);

impl Rescue {
    pub fn read(player_db: &Path, due: Vec<PathBuf>) -> Result<Rescue, PlayerError> {
        let backup = if due.is_empty() { None } else { daily_backups::latest(player_db) };
        let read = |damaged: PathBuf| {
            let mut salvage = Salvage::of(&damaged).map_err(PlayerError::io(&damaged))?;
            let rescued = HashSet::<&String>::from_iter(salvage.results.values().map(|result| &result.id)).len();
            let losses = salvage.fill_gaps(backup.as_ref());
            for (kind, value) in [(RESCUED, rescued.to_string()), (UNTOLD, to_json(&(rescued, losses)))] {
                salvage.facts.learn(Fact { key: note(kind, &damaged), value: Some(value), set_ms: 0 });
            }
            Ok((damaged, salvage))
        };
        due.into_iter().map(read).collect::<Result<_, _>>().map(Rescue)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn covers(&self, damaged: &Path) -> bool {
        self.0.iter().any(|(path, _)| path == damaged)
    }

    /// What `file` has already is newer, and stays.
    pub fn store(&self, file: &Connection) -> rusqlite::Result<()> {
        for (damaged, salvage) in &self.0 {
            if is_rescued(file, damaged)? {
                continue;
            }
            for (&seq, result) in &salvage.results {
                result.insert_from(file, seq)?;
            }
            for fact in salvage.facts.iter() {
                facts::learn(file, fact)?;
            }
            upgrade::hand_games_to_first_player(file)?;
        }
        Ok(())
    }

    /// Shows what was found as if the file had it.
    pub fn add_to(&self, saved: &mut Saved) {
        for (_, salvage) in &self.0 {
            saved.waiting.extend(salvage.results.values().cloned());
            saved.facts.extend(salvage.facts.iter().cloned());
        }
    }
}
