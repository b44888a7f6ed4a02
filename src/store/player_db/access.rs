//! The ways to the file. A save waits for nobody for long, and a read sees all that was saved, wherever it lies.
//!
//! Each call opens the file anew, so it may be replaced by a copy, or by a rescue, at any time between two calls.

use std::collections::HashSet;
use std::time::Duration;

use rusqlite::Connection;

use super::rescue::{self, Rescue};
use super::result_row::ResultRow;
use super::spool::{Entry, Spool};
use super::{PlayerDb, PlayerError, facts, file};
use crate::records::Facts;

/// How long each kind of call waits for the write lock. A read and a save have somewhere else to go.
pub(super) const READ_WAITS: Duration = Duration::from_millis(10);
pub(super) const SAVE_WAITS: Duration = Duration::from_millis(100);
pub(super) const OTHERS_WAIT: Duration = Duration::from_secs(20);

/// What a read gets beside the file, which may be locked, full or read-only and so lack some of what was saved.
pub(super) struct Saved {
    /// All but the file's reports of matches, and all that wait.
    pub facts: Facts,
    /// The rounds that the file lacks.
    pub waiting: Vec<ResultRow>,
}

impl PlayerDb {
    /// Makes a change durable, in the file or else in the spool.
    pub(super) fn change(&self, change: &Entry) -> Result<(), PlayerError> {
        self.commit(SAVE_WAITS, |file| change.apply(file)).or_else(|refusal| {
            let spooled = Spool::add(&self.path, change)?;
            log::warn!("Kept in {} for now: {refusal}", spooled.display());
            if refusal.may_pass() {
                self.keep_trying();
            }
            Ok(())
        })
    }

    /// Runs `work` on all that was saved, in a transaction that is on the disk when this returns.
    pub(super) fn write<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.mending(|| {
            let rescue =
                self.look(|file| rescue::due(&self.path, file)).and_then(|due| Rescue::read(&self.path, due))?;
            self.commit(OTHERS_WAIT, |file| {
                rescue.store(file)?;
                self.note_rescues(&facts::all_but_matches(file)?);
                work(file)
            })
        })
    }

    /// Runs `work` on all that was saved. No save can commit meanwhile, so it must wait for nothing.
    pub(super) fn read<T>(&self, work: impl Fn(&Connection, Saved) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.mending(|| self.read_once(&work))
    }

    /// Tries once more, after a rescue, if the file seems damaged.
    pub(super) fn mending<T>(&self, attempt: impl Fn() -> Result<T, PlayerError>) -> Result<T, PlayerError> {
        self.resume_erasing();
        match attempt() {
            Err(error) if error.suggests_damage() => self.mend_if_damaged().and_then(|()| attempt()),
            outcome => outcome,
        }
    }

    /// Reads the whole file.
    pub(super) fn mend_if_damaged(&self) -> Result<(), PlayerError> {
        rescue::set_aside_if_damaged(&self.path)?;
        self.read_once(&|_, _| Ok(()))
    }

    fn read_once<T>(&self, work: &dyn Fn(&Connection, Saved) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        // The spool is read before the file, as an entry leaves the one only after it has reached the other.
        let mut spool = Spool::read(&self.path);
        let mut rescue =
            self.look(|file| rescue::due(&self.path, file)).and_then(|due| Rescue::read(&self.path, due))?;
        if !(spool.is_empty() && rescue.is_empty()) {
            match self.commit(READ_WAITS, |file| rescue.store(file)) {
                Ok(()) => (spool, rescue) = Default::default(),
                Err(error) if error.suggests_damage() => return Err(error),
                Err(_) => self.keep_trying(),
            }
        }
        let value = self.look(|file| {
            // Another program may have set the file aside since the first look.
            let is_all_seen = rescue::due(&self.path, file)?.iter().all(|damaged| rescue.covers(damaged));
            is_all_seen.then(|| work(file, self.saved(file, &rescue, &spool)?)).transpose()
        })?;
        value.map_or_else(|| self.read_once(work), Ok)
    }

    fn saved(&self, file: &Connection, rescue: &Rescue, spool: &Spool) -> rusqlite::Result<Saved> {
        let mut saved = Saved { facts: facts::all_but_matches(file)?, waiting: Vec::new() };
        rescue.add_to(&mut saved);
        spool.add_to(&mut saved);
        self.note_rescues(&saved.facts);
        let (mut in_file, mut ids) = (file.prepare("SELECT 1 FROM results WHERE id = ?1")?, HashSet::new());
        for result in std::mem::take(&mut saved.waiting) {
            if !in_file.exists([&result.id])? && ids.insert(result.id.clone()) {
                saved.waiting.push(result);
            }
        }
        Ok(saved)
    }

    /// Runs `work` on one state of the file alone, without what waits in the spool or for a rescue.
    pub(super) fn look<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        let _in_place = rescue::hold_in_place(&self.path);
        let mut file = file::open_to_read(&self.path)?;
        file.transaction().and_then(|state| work(&state)).map_err(PlayerError::database(&self.path))
    }

    /// The spool is emptied first, so that changes keep their order.
    pub(super) fn commit<T>(
        &self,
        wait: Duration,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        Spool::take_in(&self.path, wait)?;
        file::commit(&self.path, wait, work)
    }
}
