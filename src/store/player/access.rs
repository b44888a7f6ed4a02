//! The ways to the file. A save waits for nobody for long, and a read sees all that was saved, wherever it lies.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use rusqlite::Connection;

use super::file::{self, Open, transact};
use super::rescue::{self, Rescue};
use super::result_row::ResultRow;
use super::spool::{Entry, Spool};
use super::{PlayerDb, PlayerError, lock};

/// How long each kind of call waits for the write lock. A read and a save have somewhere else to go.
pub(super) const READ_WAITS: Duration = Duration::from_millis(10);
pub(super) const SAVE_WAITS: Duration = Duration::from_millis(100);
pub(super) const OTHERS_WAIT: Duration = Duration::from_secs(20);
/// A commit is the removal of the journal, and only this level of `synchronous` waits until that is on the disk.
const DURABLY: &str = "EXTRA";

#[derive(Clone, Copy)]
enum Access {
    Glance,
    Read,
    WriteLightly(Duration),
    Write,
}

type Work<'a> = &'a mut dyn FnMut(&Connection, Saved) -> rusqlite::Result<()>;

/// What a read gets beside the file, which may be locked, full or read-only and so lack some of what was saved.
#[derive(Default)]
pub(super) struct Saved {
    /// All of them, with those that wait.
    pub settings: BTreeMap<String, String>,
    /// The rounds that the file lacks.
    pub waiting: Vec<ResultRow>,
}

impl Saved {
    fn read(file: &Connection, rescue: &Rescue, spool: &Spool) -> rusqlite::Result<Saved> {
        let mut settings = file.prepare_cached("SELECT key, value FROM settings")?;
        let settings = settings.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let mut saved = Saved { settings, waiting: Vec::new() };
        rescue.add_to(&mut saved);
        spool.add_to(&mut saved);
        let (mut in_file, mut ids) = (file.prepare_cached("SELECT 1 FROM results WHERE id = ?1")?, HashSet::new());
        for result in std::mem::take(&mut saved.waiting) {
            if !in_file.exists([&result.id])? && ids.insert(result.id.clone()) {
                saved.waiting.push(result);
            }
        }
        Ok(saved)
    }
}

impl PlayerDb {
    /// Makes a change durable, in the file or else in the spool.
    pub(super) fn change(&self, change: &Entry) -> Result<(), PlayerError> {
        self.write_once(SAVE_WAITS, |file| change.apply(file)).or_else(|refusal| {
            let spooled = Spool::add(&self.path, change)?;
            log::warn!("Kept in {} for now: {refusal}", spooled.display());
            if refusal.may_pass() {
                self.send_courier();
            }
            Ok(())
        })
    }

    /// Runs `work` in a transaction that is on the disk when this returns, and waits for its turn.
    pub(super) fn write<T>(&self, mut work: impl FnMut(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.value_of(Access::Write, |file, _| work(file))
    }

    /// For what can be made again: a power cut may undo the last commit.
    pub(super) fn write_lightly(
        &self,
        wait: Duration,
        work: impl Fn(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), PlayerError> {
        self.value_of(Access::WriteLightly(wait), |file, _| work(file))
    }

    /// Runs `work` on all that was saved. No save can commit meanwhile, so it must wait for nothing. It runs again
    /// if the file proves damaged on the way.
    pub(super) fn read<T>(
        &self,
        work: impl FnMut(&Connection, Saved) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        self.value_of(Access::Read, work)
    }

    /// Runs `work` on the file as it is, without what waits in the spool or for a rescue.
    pub(super) fn glance<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.value_of(Access::Glance, |file, _| work(file))
    }

    /// The value goes round by the side, so that all below is compiled once, and not for each query.
    fn value_of<T>(
        &self,
        access: Access,
        mut work: impl FnMut(&Connection, Saved) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        let mut value = None;
        self.mended(access, &mut |file, saved| work(file, saved).map(|made| value = Some(made)))?;
        Ok(value.expect("an access that succeeds has run its work"))
    }

    /// Tries once more, after a rescue, if the file seems damaged.
    fn mended(&self, access: Access, work: Work<'_>) -> Result<(), PlayerError> {
        match self.attempt(access, work) {
            Err(error) if error.suggests_damage() => {
                rescue::set_aside_if_damaged(&self.path, || lock(&self.idle).clear())?;
                self.read_once(&mut |_, _| Ok(()))?;
                self.attempt(access, work)
            }
            outcome => outcome,
        }
    }

    fn attempt(&self, access: Access, work: Work<'_>) -> Result<(), PlayerError> {
        match access {
            Access::Glance => self.look(|file| work(file, Saved::default())),
            Access::Read => self.read_once(work),
            Access::WriteLightly(wait) => self.transaction(wait, "FULL", |file| work(file, Saved::default())),
            Access::Write => {
                let rescue = self.look(|file| rescue::due(&self.path, file)).and_then(Rescue::read)?;
                self.write_once(OTHERS_WAIT, |file| {
                    rescue.store(file)?;
                    work(file, self.saved(file, &Rescue::default(), &Spool::default())?)
                })
            }
        }
    }

    fn read_once(&self, work: Work<'_>) -> Result<(), PlayerError> {
        // The spool is read before the file, as an entry leaves the one only after it has reached the other.
        let mut spool = Spool::read(&self.path);
        let due = self.look(|file| rescue::due(&self.path, file))?;
        let is_behind = !(spool.is_empty() && due.is_empty());
        let mut rescue = Rescue::read(due)?;
        if is_behind {
            match self.write_once(READ_WAITS, |file| rescue.store(file)) {
                Ok(()) => (spool, rescue) = Default::default(),
                Err(error) if error.suggests_damage() => return Err(error),
                Err(_) if spool.is_empty() => {}
                Err(_) => self.send_courier(),
            }
        }
        let has_read = self.look(|file| {
            // Another program may have set the file aside since the first look.
            if !rescue::due(&self.path, file)?.iter().all(|damaged| rescue.covers(damaged)) {
                return Ok(false);
            }
            work(file, self.saved(file, &rescue, &spool)?).map(|()| true)
        })?;
        if has_read { Ok(()) } else { self.read_once(work) }
    }

    fn saved(&self, file: &Connection, rescue: &Rescue, spool: &Spool) -> rusqlite::Result<Saved> {
        Saved::read(file, rescue, spool).inspect(|saved| self.note_rescues(&saved.settings))
    }

    /// Runs `work` on one state of the file.
    fn look<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.reading(|file| work(&*file.transaction()?))
    }

    fn reading<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        let look = |file: &mut Connection| {
            file::refuse_newer(file, &self.path)?;
            work(file).map_err(PlayerError::database(&self.path))
        };
        let _in_place = rescue::hold_in_place(&self.path);
        match self.open(OTHERS_WAIT) {
            Err(error) if error.is_refusal_to_write() && self.path.is_file() => {
                look(&mut file::open_without_writing(&self.path)?)
            }
            open => self.lend(open?, |open| look(&mut open.connection)),
        }
    }

    /// Moves what waits into the file.
    pub(super) fn take_in_spool(&self, wait: Duration) -> Result<(), PlayerError> {
        if Spool::read(&self.path).is_empty() {
            return Ok(());
        }
        // Read again under the lock: another may have taken it in meanwhile, and changed the same setting since.
        let take_in = |file: &Connection| {
            let spool = Spool::read(&self.path);
            spool.apply(file).map(|()| spool)
        };
        self.transaction(wait, DURABLY, take_in).map(Spool::clear)
    }

    /// The spool is emptied first, so that changes keep their order.
    fn write_once<T>(
        &self,
        wait: Duration,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        self.take_in_spool(wait)?;
        self.transaction(wait, DURABLY, work)
    }

    fn transaction<T>(
        &self,
        wait: Duration,
        synchronous: &str,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        let failed = PlayerError::database(&self.path);
        let _in_place = rescue::hold_in_place(&self.path);
        self.lend(self.open(wait)?, |open| {
            file::refuse_newer(&open.connection, &self.path)?;
            open.connection.pragma_update(None, "synchronous", synchronous).map_err(&failed)?;
            let value = transact(&mut open.connection, |file| work(file)).map_err(&failed)?;
            open.empty_log();
            // A rescue reads the file after moving it, so it gets all that was written before the move.
            if open.is_in_place(&self.path) { Ok(value) } else { Err(failed(file::damage())) }
        })
    }

    fn open(&self, wait: Duration) -> Result<Open, PlayerError> {
        let idle = lock(&self.idle).pop();
        match idle.filter(|open| open.is_as_left(&self.path)) {
            Some(open) => open.connection.busy_timeout(wait).map(|()| open).map_err(PlayerError::database(&self.path)),
            None => Open::new(&self.path, wait),
        }
    }

    /// Keeps the connection for the next call, unless the file is no longer one to write to.
    fn lend<T>(
        &self,
        mut open: Open,
        work: impl FnOnce(&mut Open) -> Result<T, PlayerError>,
    ) -> Result<T, PlayerError> {
        let outcome = work(&mut open);
        if outcome.as_ref().err().is_none_or(PlayerError::may_pass) {
            lock(&self.idle).extend(open.put_by(&self.path));
        }
        outcome
    }
}
