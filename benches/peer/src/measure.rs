//! Timing of functions and of whole processes.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let value = work();
    (start.elapsed().as_secs_f64() * 1e3, value)
}

/// Runs the contenders in turn, `rounds` times after a warm-up, and gives each one's median.
pub fn in_turn<const N: usize>(rounds: usize, mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    round()?;
    let mut samples = (0..rounds).map(|_| round()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|contender| {
        samples.sort_by(|a, b| a[contender].total_cmp(&b[contender]));
        samples[rounds / 2][contender]
    }))
}

pub struct Ran {
    pub milliseconds: f64,
    pub peak_megabytes: f64,
}

/// Runs a program in `folder` to a successful end, with its output in the file `stdout` there.
pub fn process(program: &Path, args: &str, folder: &Path) -> Result<Ran> {
    let mut command = Command::new(program);
    command.args(args.split(' ')).current_dir(folder).env("MATH24_HOME", folder);
    // Emptying the last run's output is no part of this run, nor is the flush that emptying a file sets off.
    let _ = fs::remove_file(folder.join("stdout"));
    command.stdout(File::create(folder.join("stdout"))?).stderr(Stdio::null());
    let (milliseconds, ended) = milliseconds(|| command.spawn()?.wait4());
    let ended = ended?;
    ensure!(ended.status.success(), "{args}: {}", ended.status);
    Ok(Ran { milliseconds, peak_megabytes: ended.rusage.maxrss as f64 / 1e6 })
}

/// How many lines of the last process's output hold this text.
pub fn lines_with(text: &str, folder: &Path) -> Result<usize> {
    Ok(fs::read_to_string(folder.join("stdout"))?.lines().filter(|line| line.contains(text)).count())
}
