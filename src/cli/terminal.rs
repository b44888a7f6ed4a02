//! Standard output for results; standard error for notices and progress.
//!
//! `println!` and `eprintln!` panic on a closed pipe, so commands write through these.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::formats::{self};
use crate::store::files::Destination;
use crate::store::log::one_line;
use crate::store::player_db::PlayerDb;
use crate::store::solutions::Progress;

pub type Stdout = BufWriter<StdoutLock<'static>>;

/// Writes results, and flushes them so that a failure to write is an error.
pub fn print<T>(write: impl FnOnce(&mut Stdout) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let value = write(&mut out)?;
    out.flush()?;
    Ok(value)
}

pub fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// One line on standard error, in which users' text can't pass for terminal commands.
pub fn notice(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = io::stderr().write_all((one_line(&message.to_string()) + "\n").as_bytes());
}

pub fn tell_set_aside(player: &PlayerDb) {
    while let Some(set_aside) = player.take_set_aside() {
        notice(format_args!("warning: {set_aside}"));
    }
}

/// It shows only on a terminal, and clears itself when dropped.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn of_hands(doing: &'static str) -> Bar {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg}").expect("the template is well formed");
        Bar(ProgressBar::no_length().with_style(style).with_prefix(doing).with_finish(ProgressFinish::AndClear))
    }

    pub fn of_lines(doing: &'static str, results: &Destination) -> Bar {
        // Results that scroll by on the same terminal would tear it.
        let is_shared = *results == Destination::StandardOutput && io::stdout().is_terminal();
        if is_shared { Bar(ProgressBar::hidden()) } else { Bar::of_hands(doing) }
    }

    pub fn show_hands(&self, Progress { done, total }: Progress) {
        self.show(done as f64 / total as f64, format!("{done}/{total} hands"));
    }

    pub fn show_lines(&self, progress: formats::Progress) {
        self.show(progress.share.unwrap_or(0.0), format!("{} lines", progress.lines));
    }

    fn show(&self, share: f64, count: String) {
        const STEPS: u64 = 1000;
        self.0.set_message(count);
        self.0.set_length(STEPS);
        self.0.set_position((share * STEPS as f64) as u64);
    }
}
