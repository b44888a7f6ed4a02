//! The ways to the file. A save waits for nobody for long, and a read sees all that was saved, wherever it lies.

use std::time::Duration;

use rusqlite::Connection;

use super::file::{self, Open, transact};
use super::rescue::{self, Rescue};
use super::spool::{Change, Spool};
use super::{Player, PlayerError, digest, lock};

/// How long each kind of call waits for the write lock. A read and a save have somewhere else to go.
const READ_WAITS: Duration = Duration::from_millis(10);
pub(super) const SAVE_WAITS: Duration = Duration::from_millis(100);
pub(super) const OTHERS_WAIT: Duration = Duration::from_secs(20);
/// A commit is the removal of the journal, and only this level of `synchronous` waits until that is on the disk.
const DURABLY: &str = "EXTRA";

/// What a read needs to be up to date.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Needs {
    Rows,
    Digest,
}

#[derive(Clone, Copy)]
enum Access {
    Glance,
    Read(Needs),
    WriteLightly,
    Write,
}

type Work<'a> = &'a mut dyn FnMut(&Connection) -> rusqlite::Result<()>;

/// A copy in memory that takes in what the file can't just now, since it is locked, full or read-only.
#[derive(Debug)]
pub(super) struct StandIn {
    connection: Connection,
    /// What the file held when it was copied.
    copied_at: (Option<i64>, Option<String>),
}

impl Player {
    /// Makes a change durable, in the file or else in the spool.
    pub(super) fn change(&self, change: &Change) -> Result<(), PlayerError> {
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
    pub(super) fn write<T>(&self, work: impl FnMut(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.value_of(Access::Write, work)
    }

    /// For what can be made again: a power cut may undo the last commit.
    pub(super) fn write_lightly(&self, work: impl Fn(&Connection) -> rusqlite::Result<()>) -> Result<(), PlayerError> {
        self.value_of(Access::WriteLightly, work)
    }

    /// Runs `work` on all that was saved. No save can commit meanwhile, so it must wait for nothing. It runs again
    /// if the file proves damaged on the way.
    pub(super) fn read<T>(
        &self,
        needs: Needs,
        work: impl FnMut(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        self.value_of(Access::Read(needs), work)
    }

    /// Runs `work` on the file as it is, without what waits in the spool or for a rescue.
    pub(super) fn glance<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        self.value_of(Access::Glance, work)
    }

    /// The value goes round by the side, so that all below is compiled once, and not for each query.
    fn value_of<T>(
        &self,
        access: Access,
        mut work: impl FnMut(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, PlayerError> {
        let mut value = None;
        self.mended(access, &mut |file| work(file).map(|made| value = Some(made)))?;
        Ok(value.expect("an access that succeeds has run its work"))
    }

    /// Tries once more, after a rescue, if the file seems damaged.
    fn mended(&self, access: Access, work: Work<'_>) -> Result<(), PlayerError> {
        match self.attempt(access, work) {
            Err(error) if error.suggests_damage() => {
                rescue::set_aside_if_damaged(&self.path, || lock(&self.idle).clear())?;
                self.read_once(Needs::Rows, &mut |_| Ok(()))?;
                self.attempt(access, work)
            }
            outcome => outcome,
        }
    }

    fn attempt(&self, access: Access, work: Work<'_>) -> Result<(), PlayerError> {
        match access {
            Access::Glance => self.look(work),
            Access::Read(needs) => self.read_once(needs, work),
            Access::WriteLightly => self.transaction(OTHERS_WAIT, "FULL", work),
            Access::Write => {
                let rescue = self.look(|file| rescue::due(&self.path, file)).and_then(Rescue::read)?;
                self.write_once(OTHERS_WAIT, |file| {
                    rescue.store(file)?;
                    self.note_rescues(file)?;
                    work(file)
                })
            }
        }
    }

    fn read_once(&self, needs: Needs, work: Work<'_>) -> Result<(), PlayerError> {
        let mut work = |file: &Connection| self.note_rescues(file).and_then(|()| work(file));
        // The spool is read before the file, as an entry leaves the one only after it has reached the other.
        let spool = Spool::read(&self.path);
        let read_or_due = self.look(|file| {
            let due = rescue::due(&self.path, file)?;
            let is_ready = spool.is_empty() && due.is_empty() && (needs == Needs::Rows || digest::is_complete(file)?);
            if is_ready { work(file).map(Ok) } else { Ok(Err(due)) }
        })?;
        let rescue = match read_or_due {
            Ok(()) => return Ok(()),
            Err(due) => Rescue::read(due)?,
        };
        let catch_up = |file: &Connection| {
            rescue.store(file)?;
            if needs == Needs::Digest { digest::complete(file) } else { Ok(()) }
        };
        match self.write_once(READ_WAITS, catch_up) {
            Ok(()) => self.look(work),
            Err(error) if error.suggests_damage() => Err(error),
            Err(_) => {
                if !spool.is_empty() {
                    self.send_courier();
                }
                self.read_stand_in(|copy| {
                    transact(copy, |copy| spool.apply(copy).and_then(|()| catch_up(copy)))?;
                    work(copy)
                })
            }
        }
    }

    fn read_stand_in<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, PlayerError> {
        let mut kept = lock(&self.stand_in);
        let stand_in = self.reading(|file| {
            let copied_at = file.query_row(include_str!("sql/state.sql"), [], |row| row.try_into())?;
            match kept.take().filter(|stand_in| stand_in.copied_at == copied_at) {
                Some(stand_in) => Ok(stand_in),
                None => Ok(StandIn { connection: file::copy_in_memory(file)?, copied_at }),
            }
        })?;
        work(&mut kept.insert(stand_in).connection).map_err(PlayerError::database(&self.path))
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
            spool.apply(file)?;
            digest::follow(file).map(|()| spool)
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
        let value = self.transaction(wait, DURABLY, |file| {
            let value = work(file)?;
            digest::follow(file).map(|()| value)
        })?;
        if let Ok(mut stand_in) = self.stand_in.try_lock() {
            *stand_in = None;
        }
        Ok(value)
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
