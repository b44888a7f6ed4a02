//! Standard output for results; standard error for notices and progress.
//!
//! `println!` and `eprintln!` panic on a closed pipe, so commands write through these.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::formats::{self};
use crate::store::files::Destination;
use crate::store::log::one_line;
use crate::store::player::PlayerDb;
use crate::store::solutions::Progress;

/// Writes results, and flushes them so that a failure to write is an error.
pub fn print<T>(write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> anyhow::Result<T>) -> anyhow::Result<T> {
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

/// Progress through all the hands. It shows only on a terminal, and clears itself when dropped.
pub struct HandsBar(ProgressBar);

impl HandsBar {
    pub fn new(doing: &'static str) -> HandsBar {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} hands");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        HandsBar(ProgressBar::no_length().with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear))
    }

    pub fn show(&self, progress: Progress) {
        self.0.set_length(progress.total as u64);
        self.0.set_position(progress.done as u64);
    }
}

/// Progress through a file. It shows only on a terminal, and clears itself when dropped.
pub struct LinesBar(ProgressBar);

impl LinesBar {
    const STEPS: f64 = 1000.0;

    pub fn new(doing: &'static str, results: &Destination) -> LinesBar {
        // Results that scroll by on the same terminal would tear it.
        if *results == Destination::StandardOutput && io::stdout().is_terminal() {
            return LinesBar(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg} lines");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        LinesBar(
            ProgressBar::new(Self::STEPS as u64)
                .with_style(style)
                .with_prefix(doing)
                .with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn show(&self, progress: formats::Progress) {
        self.0.set_position((progress.share.unwrap_or(0.0) * Self::STEPS) as u64);
        self.0.set_message(progress.lines.to_string());
    }
}
