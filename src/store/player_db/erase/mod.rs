//! Deleting a player or a match for good, from every file in the data folder.
//!
//! The wish is written down first and struck off last, and each step may be repeated, so the next run finishes an
//! erasure that was cut short. The rows go after their copies, since they tell which names to look for.

mod leftovers;
mod log_entries;
mod traces;

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use rusqlite::Connection;

use super::access::OTHERS_WAIT;
use super::folder::{folder_of, json_files, suffixed, sync_folder, unless_missing, write_json};
use super::result_row::ResultRow;
use super::{PlayerDb, PlayerError, facts, file, lock, rescue};
use crate::records::{Erasure, Fact, Key, Record};
use crate::store::Home;
pub(super) use traces::Traces;

impl PlayerDb {
    /// After an error, the next run tries again.
    pub fn erase(&self, erasures: &[Erasure]) -> Result<(), PlayerError> {
        let wish = self.erasing_folder().join(format!("{}.json", uuid::Uuid::new_v4()));
        write_json(&wish, &erasures).map_err(PlayerError::io(&wish))?;
        self.has_resumed_erasing.store(true, Relaxed);
        self.finish_erasing()
    }

    /// The matches of which guests' rounds are left, but no report. Each round of the first release counts as one.
    pub fn unreported_matches(&self) -> Result<Vec<Erasure>, PlayerError> {
        if !self.exists() {
            return Ok(Vec::new());
        }
        self.write(|file| {
            let reported = facts::match_ids(file)?;
            let mut select = file.prepare("SELECT id FROM results WHERE owner IS NULL AND mode = 'versus'")?;
            let rounds = select.query_map([], |row| row.get(0))?.collect::<Result<Vec<String>, _>>()?;
            let played = BTreeSet::from_iter(rounds.iter().filter_map(|id| Some(id.rsplit_once('-')?.0.to_owned())));
            Ok(played.difference(&reported).cloned().map(Erasure::Match).collect())
        })
    }

    fn erasing_folder(&self) -> PathBuf {
        suffixed(&self.path, ".erasing")
    }

    /// Once in a run, before its first use of the file.
    pub(super) fn resume_erasing(&self) {
        if !self.has_resumed_erasing.swap(true, Relaxed)
            && let Err(error) = self.finish_erasing()
        {
            log::error!("An erasure is not finished yet: {error}");
        }
    }

    fn finish_erasing(&self) -> Result<(), PlayerError> {
        let read = |path: PathBuf| Some((serde_json::from_slice::<Vec<Erasure>>(&fs::read(&path).ok()?).ok()?, path));
        for (erasures, wish) in json_files(&self.erasing_folder()).into_iter().filter_map(read) {
            self.carry_out(&erasures)?;
            unless_missing(fs::remove_file(&wish)).map_err(PlayerError::io(&wish))?;
            fs::remove_dir(self.erasing_folder()).ok();
        }
        Ok(())
    }

    fn carry_out(&self, erasures: &[Erasure]) -> Result<(), PlayerError> {
        let _no_backup_meanwhile = self.hold_backups()?;
        // Damage anywhere would stop the last step, and its rescue would leave a copy of everything.
        self.mend_if_damaged()?;
        let traces = self.write(|file| {
            bar_return(file, erasures)?;
            let facts = facts::all_but_matches(file)?.into_iter().chain(facts::of_matches(file)?);
            Ok(Traces::find(erasures, &rounds_of(file, erasures)?, &facts.collect()))
        })?;
        for erasure in erasures {
            lock(&self.unsaved).forget(erasure);
        }

        let app_log = Home::at(folder_of(&self.path)).app_log();
        let of_namesakes = self.write(|file| rounds_of_namesakes(file, &traces))?;
        log_entries::take_out(&app_log, &traces, &of_namesakes).map_err(PlayerError::io(&app_log))?;
        self.take_out_of_backups(erasures)?;
        leftovers::remove(&self.path, &traces)?;
        sync_folder(folder_of(&self.path));

        self.commit(OTHERS_WAIT, |file| delete(file, erasures, &traces))?;
        file::rewrite(&self.path)
    }
}

/// So that no room that is still open, and no other window, saves more of it.
fn bar_return(file: &Connection, erasures: &[Erasure]) -> rusqlite::Result<()> {
    for erasure in erasures {
        let marks = match erasure {
            Erasure::Player(ids) => ids.iter().filter(|id| !id.is_provisional()).map(Key::erased).collect(),
            Erasure::Match(id) => vec![forgotten(id)],
            Erasure::Class(_) => Vec::new(),
        };
        for key in marks {
            let set_ms = match facts::get(file, &key)? {
                Some(mark) if mark.value.is_some() => continue,
                lifted => lifted.map_or(0, |mark| mark.set_ms.saturating_add(1)),
            };
            facts::learn(file, &Fact { key, value: Some("yes".into()), set_ms })?;
        }
    }
    Ok(())
}

fn forgotten(match_id: &str) -> Key {
    Key::machine(&format!("forgotten/{match_id}"))
}

fn is_marked(file: &Connection, mark: Option<Key>) -> rusqlite::Result<bool> {
    mark.map_or(Ok(false), |key| Ok(facts::get(file, &key)?.is_some_and(|mark| mark.value.is_some())))
}

/// Whether it belongs to a player or a match that was erased.
pub(super) fn bars_round(file: &Connection, round: &ResultRow) -> rusqlite::Result<bool> {
    let of_match = || Some(forgotten(round.id.rsplit_once('-')?.0));
    is_marked(file, round.owner().map(|id| Key::erased(&id)).or_else(of_match))
}

pub(super) fn bars_fact(file: &Connection, key: &Key) -> rusqlite::Result<bool> {
    is_marked(file, key.match_id().map(forgotten).or_else(|| Some(Key::erased(&key.player()?.0))))
}

fn rounds_of(file: &Connection, erasures: &[Erasure]) -> rusqlite::Result<Vec<ResultRow>> {
    let mut of_player = file.prepare(&format!("{} WHERE owner = ?", ResultRow::SELECT))?;
    // `.` comes after `-`.
    let mut of_match = file.prepare(&format!("{} WHERE id > ?1 || '-' AND id < ?1 || '.'", ResultRow::SELECT))?;
    let mut rounds = Vec::new();
    for erasure in erasures {
        let (select, ids) = match erasure {
            Erasure::Player(ids) => (&mut of_player, Vec::from_iter(ids.iter().map(|id| &id.0))),
            Erasure::Match(id) => (&mut of_match, vec![id]),
            Erasure::Class(_) => continue,
        };
        for id in ids {
            for round in select.query_map([id], |row| Ok(ResultRow::read(row)))? {
                rounds.extend(round?.filter(|round| traces::covers(erasure, round)));
            }
        }
    }
    Ok(rounds)
}

fn rounds_of_namesakes(file: &Connection, traces: &Traces) -> rusqlite::Result<Vec<Record>> {
    let mut select = file.prepare(&format!("{} WHERE player = ?", ResultRow::SELECT))?;
    let mut rounds = Vec::new();
    for name in &traces.players {
        for round in select.query_map([name], |row| Ok(ResultRow::read(row)))? {
            rounds.extend(round?.filter(|round| !traces.has_round(round)).and_then(ResultRow::into_round));
        }
    }
    Ok(rounds)
}

fn delete(file: &Connection, erasures: &[Erasure], traces: &Traces) -> rusqlite::Result<()> {
    for round in rounds_of(file, erasures)? {
        file.prepare_cached("DELETE FROM results WHERE id = ?")?.execute([&round.id])?;
    }
    for fact in facts::all_but_matches(file)?.into_iter().chain(facts::of_matches(file)?) {
        let names_them = || fact.value.as_ref().is_some_and(|news| traces.show_in(news.as_bytes()));
        match traces.left_of(&fact).filter(|fact| !(rescue::is_untold_note(&fact.key) && names_them())) {
            None => _ = file.execute("DELETE FROM facts WHERE key = ?", [&fact.key.0])?,
            Some(left) if left != fact => _ = facts::learn(file, &left)?,
            Some(_) => {}
        }
    }
    // Both speak of rows that are gone.
    file.execute_batch("DROP TABLE IF EXISTS snapshot; DELETE FROM peers")
}
