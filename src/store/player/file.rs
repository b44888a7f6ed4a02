//! Opening and migrating the file, and replacing a damaged one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, io, thread};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, OpenFlags, ffi, params_from_iter};

use super::{PlayerError, transact};
use crate::words::{Message, Say, msg};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"M24P");
/// `user_version` counts the ones applied. A released migration is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("sql/001_first.sql")];
const WAIT_FOR_OTHERS: Duration = Duration::from_secs(20);

/// A damaged file was renamed, and a new one took its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetAside {
    pub kept_as: PathBuf,
    /// The results that could still be read, and were copied to the new file.
    pub rescued: usize,
}

impl Say for SetAside {
    fn message(&self) -> Message {
        msg!("records-set-aside", path = &self.kept_as, rescued = self.rescued)
    }
}

impl fmt::Display for SetAside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl PlayerError {
    pub(super) fn is_damage(&self) -> bool {
        matches!(self, PlayerError::Database { cause, .. } if is_damage(cause))
    }
}

fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

pub(super) fn database_error(path: &Path, cause: rusqlite::Error) -> PlayerError {
    PlayerError::Database { path: path.into(), cause }
}

fn io_error(path: &Path, cause: io::Error) -> PlayerError {
    PlayerError::Io { path: path.into(), cause }
}

pub(super) fn open(path: &Path) -> Result<Connection, PlayerError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(|cause| io_error(path, cause))?;
    }
    let prepare = || {
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(WAIT_FOR_OTHERS)?;
        // Closing would otherwise write to a file that turns out to be damaged or newer.
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let mut version = version(&connection)?;
        if version < MIGRATIONS.len() {
            use_write_ahead_log(&connection)?;
            version = migrate(&mut connection)?;
        }
        if version > MIGRATIONS.len() {
            return Ok(None);
        }
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(Some(connection))
    };
    prepare().map_err(|cause| database_error(path, cause))?.ok_or_else(|| PlayerError::Newer { path: path.into() })
}

/// How many migrations the file has had. Another program's database counts as damage.
fn version(connection: &Connection) -> rusqlite::Result<usize> {
    let header: (i32, i32, i64) =
        connection.query_row(include_str!("sql/file_header.sql"), [], |row| row.try_into())?;
    match header {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_NOTADB), None)),
    }
}

/// SQLite does not wait for other processes when it changes the journal, so we do.
fn use_write_ahead_log(connection: &Connection) -> rusqlite::Result<()> {
    let deadline = Instant::now() + WAIT_FOR_OTHERS;
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(5));
            }
            outcome => return outcome,
        }
    }
}

fn migrate(connection: &mut Connection) -> rusqlite::Result<usize> {
    transact(connection, |transaction| {
        // Read again under the lock: another process may have been quicker.
        let found = version(transaction)?;
        for (index, migration) in MIGRATIONS.iter().enumerate().skip(found) {
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", index as i64 + 1)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        Ok(found.max(MIGRATIONS.len()))
    })
}

/// Renames the damaged file and starts a new one, unless another process has just done so.
pub(super) fn set_aside(path: &Path, connection: Option<Connection>) -> Result<Option<SetAside>, PlayerError> {
    if let Some(connection) = connection {
        connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(|e| database_error(path, e))?;
    }
    let lock = File::create(suffixed(path, ".lock")).map_err(|cause| io_error(path, cause))?;
    lock.lock().map_err(|cause| io_error(path, cause))?;
    if !is_still_damaged(path) {
        return Ok(None);
    }
    let kept_as = move_away(path).map_err(|cause| io_error(path, cause))?;
    let rescued = rescue(&kept_as, &mut open(path)?).map_err(|cause| database_error(path, cause))?;
    Ok(Some(SetAside { kept_as, rescued }))
}

fn read_only(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

fn is_still_damaged(path: &Path) -> bool {
    let check = read_only(path).and_then(|connection| {
        version(&connection)?;
        connection.pragma_query_value(None, "integrity_check", |row| row.get::<_, String>(0))
    });
    check.map_or_else(|error| is_damage(&error), |report| report != "ok")
}

fn move_away(path: &Path) -> io::Result<PathBuf> {
    let stamp = chrono::Local::now().format(".damaged-%Y%m%d-%H%M%S").to_string();
    let mut kept_as = suffixed(path, &stamp);
    while kept_as.exists() {
        kept_as = suffixed(&kept_as, "+");
    }
    // The journal goes first, so that no new file can ever meet the old journal.
    for suffix in ["-wal", "-shm", ""] {
        match fs::rename(suffixed(path, suffix), suffixed(&kept_as, suffix)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(kept_as)
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Copies the settings and results that can still be read, and counts the results.
fn rescue(damaged: &Path, fresh: &mut Connection) -> rusqlite::Result<usize> {
    let Ok(damaged) = read_only(damaged) else { return Ok(0) };
    // With this, SQLite reads what it can of a file that was cut short.
    damaged.pragma_update(None, "writable_schema", true).ok();
    if version(&damaged).is_err() {
        return Ok(0);
    }
    transact(fresh, |fresh| {
        // Reading from both ends reaches the rows on either side of a bad page. Each read may end in an error.
        for (table, order) in [("settings", "ASC"), ("results", "ASC"), ("results", "DESC")] {
            copy_rows(&damaged, fresh, table, order).ok();
        }
        fresh.query_row("SELECT count(*) FROM results", [], |row| row.get::<_, u32>(0)).map(|count| count as usize)
    })
}

fn copy_rows(from: &Connection, to: &Connection, table: &str, order: &str) -> rusqlite::Result<()> {
    let mut select = from.prepare(&format!("SELECT * FROM {table} ORDER BY 1 {order}"))?;
    let columns = select.column_count();
    let (names, marks) = (Vec::from_iter(select.column_names()).join(","), vec!["?"; columns].join(","));
    let mut insert = to.prepare(&format!("INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values: rusqlite::Result<Vec<Value>> = (0..columns).map(|column| row.get(column)).collect();
        insert.execute(params_from_iter(values?))?;
    }
    Ok(())
}
