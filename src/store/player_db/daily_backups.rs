//! The backups that the game makes by itself: a file for each day on which it found something new.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use chrono::{Datelike, NaiveDate};

use super::erase::Traces;
use super::folder::{files_in, folder_of, name_of, suffixed, sync_folder};
use super::result_row::{FROM_CLIENT, ResultRow};
use super::{PlayerDb, PlayerError};
use crate::records::backup::{Backup, Counts, Writer};
use crate::records::{Erasure, Facts};
use crate::store::disk::Replacement;

const FILE_NAME: &str = "math24-%Y-%m-%d.jsonl";
const LATEST_KEPT: usize = 3;
/// The first backup of each of so many months stays too.
const MONTHS_KEPT: usize = 3;

/// What one of them holds.
pub(super) struct DailyBackup {
    pub day: NaiveDate,
    pub rounds: Vec<ResultRow>,
    pub facts: Facts,
}

impl PlayerDb {
    pub fn backups_folder(&self) -> PathBuf {
        folder(&self.path)
    }

    /// Makes today's backup, unless there is one or it would be the same as the last.
    pub fn back_up_daily(&self, today: NaiveDate) -> Result<(), PlayerError> {
        let path = self.backups_folder().join(today.format(FILE_NAME).to_string());
        if path.exists() || !self.exists() {
            return Ok(());
        }
        self.resume_erasing();
        let _no_erasure_meanwhile = self.hold_backups()?;
        let mut bytes = Vec::new();
        let counts = self.back_up(&mut bytes)?;
        // One from a day when the clock was ahead must not count as the latest for ever.
        let mut backups = Vec::from_iter(dated(&self.path).into_iter().filter(|(day, _)| *day < today));
        let is_same = |(_, last): &(NaiveDate, PathBuf)| fs::read(last).is_ok_and(|last| last == bytes);
        if counts == Counts::default() || path.exists() || backups.last().is_some_and(is_same) {
            return Ok(());
        }
        fs::create_dir_all(self.backups_folder())
            .and_then(|()| replace(&path, |mut file| file.write_all(&bytes)))
            .map_err(PlayerError::io(&path))?;
        backups.push((today, path));
        thin_out(&backups);
        Ok(())
    }

    /// Until this is dropped, no other program writes a daily backup.
    pub(super) fn hold_backups(&self) -> Result<File, PlayerError> {
        let turn = File::create(suffixed(&self.path, ".backups-lock")).map_err(PlayerError::io(&self.path))?;
        // Some network drives have no locks, and erasing must work there too.
        turn.lock().ok();
        Ok(turn)
    }

    pub(super) fn take_out_of_backups(&self, erasures: &[Erasure]) -> Result<(), PlayerError> {
        for path in files_in(&self.backups_folder()) {
            let Some((rounds, facts)) = read(&path) else { continue };
            let traces = Traces::find(erasures, &rounds, &facts);
            let left = Facts::from_iter(facts.iter().filter_map(|fact| traces.left_of(fact)));
            if left == facts && !rounds.iter().any(|round| traces.has_round(round)) {
                continue;
            }
            let write = |file: &File| {
                let mut writer = Writer::begin(BufWriter::new(file))?;
                for round in rounds.iter().filter(|round| !traces.has_round(round)).filter_map(ResultRow::to_wire) {
                    writer.add_round(&round)?;
                }
                writer.finish(&left).map(drop)
            };
            replace(&path, write).map_err(PlayerError::io(&path))?;
        }
        Ok(())
    }
}

/// The latest that can be read.
pub(super) fn latest(player_db: &Path) -> Option<DailyBackup> {
    let today = chrono::Local::now().date_naive();
    let mut backups = dated(player_db);
    backups.sort_by_key(|&(day, _)| day <= today);
    backups
        .into_iter()
        .rev()
        .find_map(|(day, path)| read(&path).map(|(rounds, facts)| DailyBackup { day, rounds, facts }))
}

fn folder(player_db: &Path) -> PathBuf {
    suffixed(player_db, ".backups")
}

/// Oldest first.
fn dated(player_db: &Path) -> Vec<(NaiveDate, PathBuf)> {
    let with_day = |path: PathBuf| Some((NaiveDate::parse_from_str(&name_of(&path), FILE_NAME).ok()?, path));
    BTreeSet::from_iter(files_in(&folder(player_db)).filter_map(with_day)).into_iter().collect()
}

fn read(path: &Path) -> Option<(Vec<ResultRow>, Facts)> {
    let text = fs::read_to_string(path).ok()?;
    let Backup { rounds, facts } = Backup::read(&text).ok()?;
    Some((rounds.into_iter().filter_map(|round| ResultRow::from_wire(round, Some(FROM_CLIENT))).collect(), facts))
}

fn replace(path: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let draft = Replacement::begin(path)?;
    write(draft.file())?;
    draft.finish().map(|()| sync_folder(folder_of(path)))
}

/// The largest stays as well, so that a loss which nobody notices never pushes out the last backup from before it.
fn thin_out(oldest_first: &[(NaiveDate, PathBuf)]) {
    let months = oldest_first.chunk_by(|(a, _), (b, _)| a.with_day(1) == b.with_day(1));
    let largest = oldest_first.iter().max_by_key(|(_, path)| fs::metadata(path).map_or(0, |file| file.len()));
    let mut kept = Vec::from_iter(oldest_first.iter().rev().take(LATEST_KEPT).chain(largest));
    kept.extend(months.rev().take(MONTHS_KEPT).map(|month| &month[0]));
    for (_, path) in oldest_first.iter().filter(|backup| !kept.contains(backup)) {
        fs::remove_file(path).ok();
    }
}
