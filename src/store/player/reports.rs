//! The reports of hosted matches: a folder for each match and a small file for each round.
//! They lie beside `player.db`, so that no lock, rescue or sync has to know of them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::folder::{json_files, suffixed, sync_folder_of, unless_missing, write_json};
use super::{Player, PlayerError};
use crate::game::MatchReport;

/// A match as it was read back.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedReport {
    pub report: MatchReport,
    /// Files of its rounds that are damaged. They stay where they are.
    pub unreadable: usize,
}

impl Player {
    /// Keeps these rounds of a match, each in place of any earlier one of its number, and leaves its other rounds.
    /// They are on the disk when this returns.
    pub fn save_report(&self, report: &MatchReport) -> Result<(), PlayerError> {
        let MatchReport { id, started_ms, rounds } = report;
        let folder = self.reports_folder().join(format!("{started_ms:015}-{}", checksum(id)));
        for round in rounds {
            let path = folder.join(format!("{}.json", round.number));
            let alone = MatchReport { id: id.clone(), started_ms: *started_ms, rounds: vec![round.clone()] };
            write_json(&path, &alone).map_err(PlayerError::io(&path))?;
        }
        sync_folder_of(&self.reports_folder());
        Ok(())
    }

    /// The matches, latest first. Each is read when it is asked for.
    pub fn reports(&self) -> Result<impl Iterator<Item = SavedReport> + use<>, PlayerError> {
        Ok(self.match_folders()?.into_iter().filter_map(|folder| read_match(&folder)))
    }

    pub fn report(&self, id: &str) -> Result<Option<MatchReport>, PlayerError> {
        let (ending, folders) = (checksum(id), self.match_folders()?);
        let likely = folders.iter().filter(|folder| folder.to_string_lossy().ends_with(&ending));
        Ok(likely.filter_map(|folder| read_match(folder)).map(|saved| saved.report).find(|report| report.id == id))
    }

    fn reports_folder(&self) -> PathBuf {
        suffixed(&self.path, ".matches")
    }

    /// Latest first.
    fn match_folders(&self) -> Result<Vec<PathBuf>, PlayerError> {
        let all = self.reports_folder();
        let listed: io::Result<Vec<_>> =
            fs::read_dir(&all).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut folders = unless_missing(listed).map_err(PlayerError::io(&all))?;
        folders.sort_by(|a, b| b.cmp(a));
        Ok(folders)
    }
}

/// Any text is an ID, so a folder's name has its checksum.
fn checksum(id: &str) -> String {
    format!("{:08x}", crc32fast::hash(id.as_bytes()))
}

fn read_match(folder: &Path) -> Option<SavedReport> {
    let files = json_files(folder);
    let read = |path: &PathBuf| serde_json::from_slice::<MatchReport>(&fs::read(path).ok()?).ok();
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
