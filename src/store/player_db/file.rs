//! Opening and migrating the file, and telling whether it is sound.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags, TransactionBehavior, ffi};

use super::access::{OTHERS_WAIT, SAVE_WAITS};
use super::folder::suffixed;
use super::upgrade::{self, OldFolders};
use super::{PlayerError, facts, rescue, stray};
use crate::store::memo::Memo;

pub(super) const APPLICATION_ID: i32 = i32::from_be_bytes(*b"M24P");
/// `user_version` counts the ones applied. A released migration is never edited.
pub(super) const MIGRATIONS: [&str; 2] = [include_str!("sql/001_first.sql"), include_str!("sql/002_facts.sql")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// A file that another program keeps from being migrated is read from a migrated copy.
    Read,
    Write,
}

/// Creates or migrates the file if need be, waiting so long for other programs. Closing the connection writes nothing,
/// since the file may have proved damaged or newer.
fn open(path: &Path, wait: Duration, access: Access) -> Result<Connection, PlayerError> {
    if !path.exists() {
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(PlayerError::io(path))?;
        rescue::wait_for_move(path);
    }
    stray::set_aside(path, wait).map_err(PlayerError::io(path))?;
    let prepare = || {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(wait)?;
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        // On macOS a plain flush leaves the data in the drive's cache.
        connection.pragma_update(None, "fullfsync", true)?;
        // Changes wait in memory until the commit, so that a long write shuts out no reader.
        connection.pragma_update(None, "cache_spill", false)?;
        // What is erased must not linger in free pages.
        connection.pragma_update(None, "secure_delete", true)?;
        let version = sound_version(&connection)?;
        // A commit is the removal of the journal, and only this level waits until that is on the disk.
        connection.pragma_update(None, "synchronous", "EXTRA")?;
        if version <= MIGRATIONS.len() {
            leave_write_ahead_log(&connection)?;
        }
        let folders = OldFolders::beside(path);
        if version > MIGRATIONS.len() || (version == MIGRATIONS.len() && folders.is_empty()) {
            return Ok(connection);
        }
        if version == 1 {
            Memo::beside(path).take_over(&connection);
        }
        connection.busy_timeout(if access == Access::Read { SAVE_WAITS } else { wait })?;
        let migrated = migrate(&mut connection, Some((path, &folders)));
        connection.busy_timeout(wait)?;
        match migrated {
            Ok(()) => folders.remove(),
            Err(error) if access == Access::Read && error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                return copy_in_memory(connection, path);
            }
            Err(error) => return Err(error),
        }
        if version == 1 {
            // Gives back the room that the memo took. If this fails, new rounds fill it.
            connection.busy_timeout(Duration::ZERO)?;
            connection.execute_batch("VACUUM").ok();
            connection.busy_timeout(wait)?;
            checkpoint(&connection).ok();
        }
        Ok(connection)
    };
    unless_newer(prepare(), path)
}

/// Also reads a file that needs a write before it can be opened as usual, in a read-only folder or on a full disk.
pub(super) fn open_to_read(path: &Path) -> Result<Connection, PlayerError> {
    match open(path, OTHERS_WAIT, Access::Read) {
        Err(error) if error.is_refusal_to_write() && path.is_file() => unless_newer(open_without_writing(path), path),
        opened => opened,
    }
}

/// Runs `work` in a transaction that is in the file itself, and on the disk, when this returns.
pub(super) fn commit<T>(
    path: &Path,
    wait: Duration,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> Result<T, PlayerError> {
    let _in_place = rescue::hold_in_place(path);
    let before = inode(path);
    let mut connection = open(path, wait, Access::Write)?;
    let opened = before.or_else(|| inode(path));
    let value = transact(&mut connection, work).map_err(PlayerError::database(path))?;
    // An older release that has the file open holds it to its log. If this fails, the next connection tries again.
    checkpoint(&connection).ok();
    // A rescue reads the file after moving it, so it gets all that was written before the move.
    if inode(path) == opened { Ok(value) } else { Err(PlayerError::database(path)(damage())) }
}

/// Leaves nothing of what was ever deleted, such as what older releases left in free pages.
pub(super) fn rewrite(path: &Path) -> Result<(), PlayerError> {
    let _in_place = rescue::hold_in_place(path);
    let file = open(path, OTHERS_WAIT, Access::Write)?;
    let rewrite = || {
        // The copy is not to pass through a temporary file.
        file.execute_batch("PRAGMA temp_store = MEMORY; VACUUM")?;
        let is_log_in_use = file.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
        if is_log_in_use {
            Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None))
        } else {
            Ok(())
        }
    };
    rewrite().map_err(PlayerError::database(path))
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

fn open_without_writing(path: &Path) -> rusqlite::Result<Connection> {
    let connection = read_as_it_lies(path)?;
    let is_current = sound_version(&connection)? >= MIGRATIONS.len() && OldFolders::beside(path).is_empty();
    if is_current { Ok(connection) } else { copy_in_memory(connection, path) }
}

/// A migrated copy in memory.
pub(super) fn copy_without_writing(path: &Path) -> Result<Connection, PlayerError> {
    let original = unless_newer(read_as_it_lies(path), path)?;
    sound_version(&original).and_then(|_| copy_in_memory(original, path)).map_err(PlayerError::database(path))
}

fn read_as_it_lies(path: &Path) -> rusqlite::Result<Connection> {
    let has_own_log = suffixed(path, "-wal").exists() && !stray::is_stray_log(path, Duration::ZERO);
    if has_own_log { read_with_log_unlocked(path) } else { read_alone(path) }
}

/// The file as it is, whatever journal or log lies beside it.
pub(super) fn read_alone(path: &Path) -> rusqlite::Result<Connection> {
    read_only(path, "immutable=1")
}

/// For where SQLite can't make the index of a write-ahead log. That index exists while any program has the file open,
/// so there is nobody to lock out.
pub(super) fn read_with_log_unlocked(path: &Path) -> rusqlite::Result<Connection> {
    let connection = read_only(path, if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" })?;
    // This keeps the index in memory.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE").map(|()| connection)
}

pub(super) fn read_only(path: &Path, how: &str) -> rusqlite::Result<Connection> {
    let name = String::from_iter(path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{name}?{how}"), flags)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map(|_| connection)
}

/// A copy that can be written to, migrated.
fn copy_in_memory(mut original: Connection, path: &Path) -> rusqlite::Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    if version(&original)? > 0 {
        let bytes = original.serialize(MAIN_DB)?;
        // Bytes 18 and 19 would ask for a write-ahead log, which memory can't have.
        let without_log = bytes[..18].chain(&[1, 1][..]).chain(&bytes[20..]);
        copy.deserialize_read_exact(MAIN_DB, without_log, bytes.len(), false)?;
    }
    migrate(&mut copy, Some((path, &OldFolders::beside(path)))).map(|()| copy)
}

fn unless_newer(opened: rusqlite::Result<Connection>, path: &Path) -> Result<Connection, PlayerError> {
    let connection = opened.map_err(PlayerError::database(path))?;
    let is_newer = version(&connection).map_err(PlayerError::database(path))? > MIGRATIONS.len();
    if is_newer { Err(PlayerError::Newer { path: path.into() }) } else { Ok(connection) }
}

fn damage() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), None)
}

/// How many migrations the file has had. Another program's database counts as damage.
fn version(connection: &Connection) -> rusqlite::Result<usize> {
    let mut header = connection.prepare("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version")?;
    match header.query_row([], |row| <(i32, i32, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(damage()),
    }
}

/// The version, if the file also has the tables of that version. What someone has added does no harm.
/// Only a connection that has read nothing yet can tell a header that forbids writing from a read-only file.
fn sound_version(connection: &Connection) -> rusqlite::Result<usize> {
    let was_writable = !connection.is_readonly(MAIN_DB)?;
    let version = version(connection)?;
    let Some(applied) = MIGRATIONS.get(..version) else { return Ok(version) };
    let found = schema(connection)?;
    let has_tables = schema_after(applied)?.iter().all(|(name, sql)| found.get(name) == Some(sql));
    let header_forbids_writing = was_writable && connection.is_readonly(MAIN_DB)?;
    if has_tables && !header_forbids_writing { Ok(version) } else { Err(damage()) }
}

type Schema = BTreeMap<String, String>;

/// Remembered, since every save asks.
fn schema_after(applied: &[&str]) -> rusqlite::Result<&'static Schema> {
    static BY_VERSION: [OnceLock<Schema>; MIGRATIONS.len() + 1] = [const { OnceLock::new() }; _];
    if let Some(known) = BY_VERSION[applied.len()].get() {
        return Ok(known);
    }
    let model = Connection::open_in_memory()?;
    applied.iter().try_for_each(|migration| model.execute_batch(migration))?;
    schema(&model).map(|made| BY_VERSION[applied.len()].get_or_init(|| made))
}

/// The statement that made each table, index, view and trigger, whatever its line endings were.
fn schema(connection: &Connection) -> rusqlite::Result<Schema> {
    let mut statement = connection.prepare("SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL")?;
    let objects = statement.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?.replace('\r', ""))))?;
    objects.collect()
}

/// Takes in the log that older releases keep, and changes to a rollback journal, with which each commit goes into the
/// file itself. Another program that has the file open forbids the change.
fn leave_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    if connection.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? != "wal" {
        return Ok(());
    }
    // A damaged file and its log go to the rescue as they are.
    if !is_sound(connection)? {
        return Err(damage());
    }
    match connection.pragma_update(None, "journal_mode", "DELETE") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => checkpoint(connection),
        outcome => outcome,
    }
}

/// Copies the log into the file, as far as it can without waiting for anyone.
fn checkpoint(connection: &Connection) -> rusqlite::Result<()> {
    let wait: i64 = connection.pragma_query_value(None, "busy_timeout", |row| row.get(0))?;
    connection.busy_timeout(Duration::ZERO)?;
    let outcome = connection.pragma_update(None, "wal_checkpoint", "TRUNCATE");
    connection.pragma_update(None, "busy_timeout", wait).and(outcome)
}

/// Also takes in what lies beside the file at that path.
pub(super) fn migrate(connection: &mut Connection, beside: Option<(&Path, &OldFolders)>) -> rusqlite::Result<()> {
    transact(connection, |file| {
        // Read again under the lock: another process may have been quicker.
        let found = version(file)?;
        for (index, migration) in MIGRATIONS.iter().enumerate().skip(found) {
            let new_facts = if index == 1 { upgrade::prepare(file, beside.map(|(path, _)| path))? } else { Vec::new() };
            file.execute_batch(migration)?;
            for fact in &new_facts {
                facts::learn(file, fact)?;
            }
            file.pragma_update(None, "user_version", index as i64 + 1)?;
            file.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        beside.map_or(Ok(()), |(_, folders)| folders.take_into(file))
    })
}

/// Takes the write lock at the start, where SQLite waits for other processes instead of failing.
fn transact<T>(
    connection: &mut Connection,
    work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let value = work(&transaction)?;
    transaction.commit()?;
    Ok(value)
}

impl PlayerError {
    /// The file may be fine, but this process can't write beside it.
    fn is_refusal_to_write(&self) -> bool {
        use ErrorCode::{CannotOpen, DiskFull, PermissionDenied, ReadOnly, SystemIoFailure};
        matches!(self, PlayerError::Io { .. })
            || matches!(self.code(), Some(CannotOpen | DiskFull | PermissionDenied | ReadOnly | SystemIoFailure))
    }

    /// A lock or a full disk may be gone in a moment. Damage and a newer format stay.
    pub(super) fn may_pass(&self) -> bool {
        !self.suggests_damage() && !matches!(self, PlayerError::Newer { .. })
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
pub(super) fn is_sound(file: &Connection) -> rusqlite::Result<bool> {
    file.pragma_query_value(None, "integrity_check", |row| Ok(row.get::<_, String>(0)? == "ok"))
}

pub(super) fn is_damaged(path: &Path) -> bool {
    let soundness = open_to_read(path).and_then(|file| is_sound(&file).map_err(PlayerError::database(path)));
    soundness.map_or_else(|error| error.suggests_damage(), |is_sound| !is_sound)
}
