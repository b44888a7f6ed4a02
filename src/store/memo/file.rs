//! Opening `memo.db`, and emptying it when it is of no use.

use std::fs;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_RESET_DATABASE;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use super::{Memo, MemoError};

/// A file of any other version is emptied.
const FORMAT_VERSION: i32 = 1;
const OTHERS_WAIT: Duration = Duration::from_secs(20);

impl Memo {
    pub(super) fn read<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, MemoError> {
        self.mending(TransactionBehavior::Deferred, work)
    }

    pub(super) fn write<T>(&self, work: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, MemoError> {
        self.mending(TransactionBehavior::Immediate, work)
    }

    fn mending<T>(
        &self,
        behavior: TransactionBehavior,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, MemoError> {
        let folder = self.path.parent().map_or(Ok(()), fs::create_dir_all);
        folder.map_err(|cause| MemoError::Io { path: self.path.clone(), cause })?;
        let attempt = || {
            let mut file = self.connect()?;
            // What a power cut damages is made again.
            file.pragma_update(None, "synchronous", "OFF")?;
            if version(&file)? != FORMAT_VERSION {
                create(&mut file)?;
            }
            let transaction = file.transaction_with_behavior(behavior)?;
            let value = work(&transaction)?;
            transaction.commit().map(|()| value)
        };
        let outcome = match attempt() {
            Err(cause) if is_the_files_fault(&cause) => {
                log::warn!("Making {} again: {cause}", self.path.display());
                self.empty().and_then(|()| attempt())
            }
            outcome => outcome,
        };
        outcome.map_err(|cause| MemoError::Database { path: self.path.clone(), cause })
    }

    fn connect(&self) -> rusqlite::Result<Connection> {
        let file = Connection::open(&self.path)?;
        file.busy_timeout(OTHERS_WAIT).map(|()| file)
    }

    /// In place and under SQLite's lock, since another program may have the file open.
    fn empty(&self) -> rusqlite::Result<()> {
        let file = self.connect()?;
        file.set_db_config(SQLITE_DBCONFIG_RESET_DATABASE, true)?;
        file.execute_batch("VACUUM")
    }
}

fn version(file: &Connection) -> rusqlite::Result<i32> {
    file.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Fails on a file that has the tables of another version.
fn create(file: &mut Connection) -> rusqlite::Result<()> {
    let transaction = file.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Read again under the lock: another process may have been quicker.
    if version(&transaction)? != FORMAT_VERSION {
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
    }
    transaction.commit()
}

fn is_the_files_fault(error: &rusqlite::Error) -> bool {
    use ErrorCode::{CannotOpen, DatabaseBusy, DiskFull, OutOfMemory, PermissionDenied, ReadOnly, SystemIoFailure};
    !matches!(
        error.sqlite_error_code(),
        Some(CannotOpen | DatabaseBusy | DiskFull | OutOfMemory | PermissionDenied | ReadOnly | SystemIoFailure)
    )
}
