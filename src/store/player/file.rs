//! Opening and migrating the file, and telling whether it is sound.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, Transaction, TransactionBehavior, ffi};

use super::folder::suffixed;
use super::{PlayerError, digest, rescue};

pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"M24P");
/// `user_version` counts the ones applied. A released migration is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("sql/001_first.sql")];

/// A connection to the file. Dropped, it writes nothing, since the file may have proved damaged or newer.
#[derive(Debug)]
pub(super) struct Open {
    pub connection: Connection,
    inode: Option<u64>,
}

impl Open {
    /// Creates or migrates the file if need be, waiting so long for other programs.
    pub fn new(path: &Path, wait: Duration) -> Result<Open, PlayerError> {
        if !path.exists() {
            path.parent().map_or(Ok(()), fs::create_dir_all).map_err(PlayerError::io(path))?;
            rescue::wait_for_move(path);
        }
        let prepare = || {
            let before = inode(path);
            let mut connection = Connection::open(path)?;
            let inode = before.or_else(|| inode(path));
            connection.busy_timeout(wait)?;
            // On macOS a plain flush leaves the data in the drive's cache.
            connection.pragma_update(None, "fullfsync", true)?;
            connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            if sound_version(&connection)? < MIGRATIONS.len() {
                use_write_ahead_log(&connection, wait)?;
                migrate(&mut connection)?;
            }
            Ok(Open { connection, inode })
        };
        let open = prepare().map_err(PlayerError::database(path))?;
        refuse_newer(&open.connection, path).map(|()| open)
    }

    /// False once a rescue has moved the file away.
    pub fn is_in_place(&self, path: &Path) -> bool {
        inode(path) == self.inode
    }

    /// If this is the last connection, the journal goes into the file, which can then be copied alone.
    pub fn close(self) {
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).ok();
    }
}

#[cfg(unix)]
fn inode(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().as_ref().map(std::os::unix::fs::MetadataExt::ino)
}

/// Here a file can't be renamed while it is open.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}

/// Reads where SQLite can't make the index of its journal: in a read-only folder, or on a full disk.
/// That index exists while any program has the file open, so there is nobody to lock out.
pub(super) fn open_without_writing(path: &Path) -> Result<Connection, PlayerError> {
    const NO_LOCKS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };
    let open = || {
        let name = String::from_iter(path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")));
        let how = if suffixed(path, "-wal").exists() { NO_LOCKS } else { "immutable=1" };
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut connection = Connection::open_with_flags(format!("file:{name}?{how}"), flags)?;
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // This keeps the journal's index in memory.
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        if sound_version(&connection)? < MIGRATIONS.len() { copy_in_memory(&mut connection) } else { Ok(connection) }
    };
    let connection = open().map_err(PlayerError::database(path))?;
    refuse_newer(&connection, path).map(|()| connection)
}

/// A copy that can be written to, migrated.
pub(super) fn copy_in_memory(original: &mut Connection) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    if version(original)? > 0 {
        let bytes = original.serialize(MAIN_DB)?;
        // Bytes 18 and 19 would ask for a write-ahead log, which memory can't have.
        let without_log = bytes[..18].chain(&[1, 1][..]).chain(&bytes[20..]);
        copy.deserialize_read_exact(MAIN_DB, without_log, bytes.len(), false)?;
    }
    migrate(&mut copy).map(|()| copy)
}

pub(super) fn refuse_newer(connection: &Connection, path: &Path) -> Result<(), PlayerError> {
    let is_newer = version(connection).map_err(PlayerError::database(path))? > MIGRATIONS.len();
    if is_newer { Err(PlayerError::Newer { path: path.into() }) } else { Ok(()) }
}

pub(super) fn damage() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None)
}

/// How many migrations the file has had. Another program's database counts as damage.
fn version(connection: &Connection) -> rusqlite::Result<usize> {
    let mut header = connection.prepare_cached(include_str!("sql/file_header.sql"))?;
    match header.query_row([], |row| <(i32, i32, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(damage()),
    }
}

/// The version, if the file also has the tables of that version. What someone has added does no harm.
fn sound_version(connection: &Connection) -> rusqlite::Result<usize> {
    let was_writable = !connection.is_readonly(MAIN_DB)?;
    let version = version(connection)?;
    let Some(applied) = MIGRATIONS.get(..version) else { return Ok(version) };
    let model = Connection::open_in_memory()?;
    applied.iter().try_for_each(|migration| model.execute_batch(migration))?;
    let found = schema(connection)?;
    let has_tables = schema(&model)?.iter().all(|(name, sql)| found.get(name) == Some(sql));
    let header_forbids_writing = was_writable && connection.is_readonly(MAIN_DB)?;
    if has_tables && !header_forbids_writing { Ok(version) } else { Err(damage()) }
}

/// The statement that made each table, index, view and trigger, whatever its line endings were.
pub(super) fn schema(connection: &Connection) -> rusqlite::Result<BTreeMap<String, String>> {
    let mut statement = connection.prepare_cached("SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL")?;
    let objects = statement.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?.replace('\r', ""))))?;
    objects.collect()
}

/// SQLite does not wait for other processes when it changes the journal, so we do.
fn use_write_ahead_log(connection: &Connection, wait: Duration) -> rusqlite::Result<()> {
    let deadline = Instant::now() + wait;
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
}

fn migrate(connection: &mut Connection) -> rusqlite::Result<()> {
    transact(connection, |transaction| {
        // Read again under the lock: another process may have been quicker.
        let found = version(transaction)?;
        for (index, migration) in MIGRATIONS.iter().enumerate().skip(found) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", index as i64 + 1)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        if found == 0 { digest::complete(transaction) } else { Ok(()) }
    })
}

/// Takes the write lock at the start, where SQLite waits for other processes instead of failing.
pub(super) fn transact<T>(
    connection: &mut Connection,
    work: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = work(&transaction)?;
    transaction.commit()?;
    Ok(value)
}

impl PlayerError {
    /// The file may be fine, but this process can't write beside it.
    pub(super) fn is_refusal_to_write(&self) -> bool {
        use ErrorCode::{CannotOpen, DiskFull, PermissionDenied, ReadOnly, SystemIoFailure};
        matches!(self.code(), Some(CannotOpen | DiskFull | PermissionDenied | ReadOnly | SystemIoFailure))
    }

    /// Damage shows as all sorts of errors, so any is suspect that has no cause outside the file.
    pub(super) fn suggests_damage(&self) -> bool {
        use ErrorCode::{DatabaseBusy, DatabaseLocked, FileLockingProtocolFailed, OutOfMemory};
        matches!(self, PlayerError::Database { .. })
            && !self.is_refusal_to_write()
            && !matches!(self.code(), Some(DatabaseBusy | DatabaseLocked | FileLockingProtocolFailed | OutOfMemory))
    }

    fn code(&self) -> Option<ErrorCode> {
        if let PlayerError::Database { cause, .. } = self { cause.sqlite_error_code() } else { None }
    }
}

/// Reads the whole file.
pub(super) fn is_damaged(path: &Path, wait: Duration) -> bool {
    let check = |connection: &Connection| {
        let report = connection.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0));
        report.map_err(PlayerError::database(path))
    };
    let report = match Open::new(path, wait) {
        Err(error) if error.is_refusal_to_write() => open_without_writing(path).and_then(|file| check(&file)),
        open => open.and_then(|open| check(&open.connection)),
    };
    report.map_or_else(|error| error.suggests_damage(), |report| report != "ok")
}
