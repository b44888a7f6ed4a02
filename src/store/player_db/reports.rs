//! The reports of hosted matches: a folder for each match and a small file for each round.
//! They lie beside `player.db`, so that no lock, rescue or sync has to know of them.
//! A round that the disk refuses stays in memory, and is read back with the others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use super::folder::{checksum, folder_of, json_files, suffixed, sync_folder, unless_missing, write_json};
use super::{PlayerDb, PlayerError, lock};
use crate::records::{MatchReport, RoundReport};

/// What each of these files should hold.
pub(super) type Unsaved = BTreeMap<PathBuf, MatchReport>;

/// A match as it was read back.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReport {
    pub report: MatchReport,
    /// Files of its rounds that are damaged. They stay where they are.
    pub unreadable: usize,
}

impl PlayerDb {
    /// Keeps these rounds of a match, each in place of any earlier one of its number, and leaves its other rounds.
    /// They are on the disk when this returns, or else in memory until a later call saves them.
    pub fn save_report(&self, report: &MatchReport) -> Result<(), PlayerError> {
        let MatchReport { id, started_ms, rounds } = report;
        let folder = self.reports_folder().join(format!("{started_ms:015}-{}", checksum(id)));
        let is_new = !folder.exists();
        let save = |round: &RoundReport| {
            let alone = MatchReport { id: id.clone(), started_ms: *started_ms, rounds: vec![round.clone()] };
            self.save_round(folder.join(format!("{}.json", round.number)), alone)
        };
        // Side by side, so that the disk can flush them in one go: pupils are waiting for their verdicts.
        let outcomes = thread::scope(|scope| {
            let threads = Vec::from_iter(rounds.iter().map(|round| scope.spawn(move || save(round))));
            Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic))))
        });
        if is_new {
            sync_folder(folder_of(&self.path));
        }
        outcomes.into_iter().collect()
    }

    fn save_round(&self, path: PathBuf, alone: MatchReport) -> Result<(), PlayerError> {
        let saved = write_json(&path, &alone).map_err(PlayerError::io(&path));
        let mut unsaved = lock(&self.unsaved_reports);
        match saved {
            Ok(()) => unsaved.remove(&path),
            Err(_) => unsaved.insert(path, alone),
        };
        saved
    }

    /// How many rounds, of the match with this ID or of all, are in memory alone.
    pub fn unsaved_rounds(&self, id: Option<&str>) -> usize {
        lock(&self.unsaved_reports).values().filter(|alone| id.is_none_or(|id| id == alone.id)).count()
    }

    /// The matches, latest first. Each is read when it is asked for.
    pub fn reports(&self) -> Result<impl Iterator<Item = SavedReport> + use<>, PlayerError> {
        let unsaved = lock(&self.unsaved_reports).clone();
        Ok(self.match_folders(&unsaved)?.into_iter().filter_map(move |folder| read_match(&folder, &unsaved)))
    }

    pub fn report(&self, id: &str) -> Result<Option<MatchReport>, PlayerError> {
        let unsaved = lock(&self.unsaved_reports).clone();
        let (ending, folders) = (checksum(id), self.match_folders(&unsaved)?);
        let likely = folders.iter().filter(|folder| folder.to_string_lossy().ends_with(&ending));
        let mut reports = likely.filter_map(|folder| read_match(folder, &unsaved)).map(|saved| saved.report);
        Ok(reports.find(|report| report.id == id))
    }

    fn reports_folder(&self) -> PathBuf {
        suffixed(&self.path, ".matches")
    }

    /// Latest first.
    fn match_folders(&self, unsaved: &Unsaved) -> Result<Vec<PathBuf>, PlayerError> {
        let all = self.reports_folder();
        let listed: io::Result<Vec<_>> =
            fs::read_dir(&all).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut folders = match unless_missing(listed) {
            // Whatever keeps rounds from being saved must not hide them too.
            Err(_) if !unsaved.is_empty() => Vec::new(),
            listed => listed.map_err(PlayerError::io(&all))?,
        };
        folders.extend(unsaved.keys().filter_map(|file| file.parent()).map(PathBuf::from));
        folders.sort_by(|a, b| b.cmp(a));
        folders.dedup();
        Ok(folders)
    }
}

fn read_match(folder: &Path, unsaved: &Unsaved) -> Option<SavedReport> {
    let mut files = BTreeSet::from_iter(json_files(folder));
    files.extend(unsaved.keys().filter(|file| file.parent() == Some(folder)).cloned());
    let read =
        |path: &PathBuf| unsaved.get(path).cloned().or_else(|| serde_json::from_slice(&fs::read(path).ok()?).ok());
    let parts = Vec::from_iter(files.iter().filter_map(read));
    let unreadable = files.len() - parts.len();
    if unreadable > 0 {
        log::warn!("{unreadable} rounds in {} can't be read", folder.display());
    }
    let mut report = parts.into_iter().reduce(|mut whole, part| {
        whole.rounds.extend(part.rounds);
        whole
    })?;
    report.rounds.sort_by_key(|round| round.number);
    Some(SavedReport { report, unreadable })
}
