//! `app.log`: one line an entry, appended to by any number of processes.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::sync::OnceLock;

use log::{Level, LevelFilter, Log, Metadata, Record};

use super::Home;

static FAILURE: OnceLock<String> = OnceLock::new();

/// Sends this process's log entries to `app.log`. Only the first call has an effect.
pub fn start(home: &Home) {
    if log::set_boxed_logger(Box::new(AppLog(home.clone()))).is_ok() {
        log::set_max_level(LevelFilter::Debug);
    }
}

/// Why an entry could not be written, if one could not.
pub fn failure() -> Option<&'static str> {
    FAILURE.get().map(String::as_str)
}

struct AppLog(Home);

impl AppLog {
    /// Opens the file each time, so that it can be moved or deleted while the game runs.
    fn append(&self, entry: &str) -> io::Result<()> {
        let open = || OpenOptions::new().append(true).create(true).open(self.0.app_log());
        let mut file = open().or_else(|_| fs::create_dir_all(self.0.folder()).and_then(|()| open()))?;
        // A single write, so that entries of different processes don't mix.
        file.write_all(entry.as_bytes())
    }
}

impl Log for AppLog {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        metadata.target().starts_with("math24")
    }

    fn log(&self, record: &Record<'_>) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let level = match record.level() {
            Level::Error => "ERROR",
            Level::Warn => "WARNING",
            Level::Info => "INFO",
            Level::Debug | Level::Trace => "DEBUG",
        };
        let now = chrono::Local::now().format("%Y-%m-%d %H:%M:%S");
        if let Err(cause) = self.append(&format!("{now} [{level}] {}\n", one_line(&record.args().to_string()))) {
            FAILURE.get_or_init(|| format!("cannot write {}: {cause}", self.0.app_log().display()));
        }
    }

    fn flush(&self) {}
}

/// Spells out whatever could break a line, move a terminal's cursor or reverse the text.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}') {
            line.extend(character.escape_default());
        } else {
            line.push(character);
        }
    }
    line
}
