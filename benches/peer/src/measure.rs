//! Timing of whole processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;

/// Runs the contenders in turn, `rounds` times after a warm-up, and gives each one's median.
pub fn in_turn<const N: usize>(rounds: usize, mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    round()?;
    let mut samples = (0..rounds).map(|_| round()).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|contender| {
        samples.sort_by(|a, b| a[contender].total_cmp(&b[contender]));
        samples[rounds / 2][contender]
    }))
}

/// Times are in milliseconds.
pub struct Ran {
    /// In the program and in the system, on all threads.
    pub cpu: f64,
    pub wall: f64,
    pub peak_megabytes: f64,
    pub succeeded: bool,
}

pub struct Bench {
    pub program: PathBuf,
    /// The data folder, which also holds the input, and the last process's `stdout` and `stderr`.
    pub folder: PathBuf,
}

impl Bench {
    /// Runs `math24-gen` to a successful end.
    pub fn ours(&self, args: &str) -> Result<Ran> {
        self.succeeding(&self.program, args)
    }

    /// Runs `math24-gen`, which may refuse.
    pub fn attempt(&self, args: &str) -> Result<Ran> {
        self.run(&self.program, args)
    }

    pub fn peer(&self, args: &str) -> Result<Ran> {
        self.succeeding(&std::env::current_exe()?, args)
    }

    fn succeeding(&self, program: &Path, args: &str) -> Result<Ran> {
        let ran = self.run(program, args)?;
        ensure!(ran.succeeded, "{args}: {}", self.read("stderr")?);
        Ok(ran)
    }

    fn run(&self, program: &Path, args: &str) -> Result<Ran> {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(&self.folder).env("MATH24_HOME", &self.folder);
        // Emptying the last run's output is no part of this run, nor is the flush that emptying a file sets off.
        let _ = fs::remove_file(self.folder.join("stdout"));
        command.stdout(File::create(self.folder.join("stdout"))?).stderr(File::create(self.folder.join("stderr"))?);
        let start = Instant::now();
        let ended = command.stdin(Stdio::null()).spawn()?.wait4()?;
        Ok(Ran {
            wall: start.elapsed().as_secs_f64() * 1e3,
            cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1e3,
            peak_megabytes: ended.rusage.maxrss as f64 / 1e6,
            succeeded: ended.status.success(),
        })
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) -> Result<()> {
        Ok(fs::write(self.folder.join(name), text)?)
    }

    pub fn read(&self, name: &str) -> Result<String> {
        Ok(fs::read_to_string(self.folder.join(name))?)
    }

    /// For each line of the last process's output, whether it holds this text.
    pub fn lines_holding(&self, text: &str) -> Result<Vec<bool>> {
        Ok(self.read("stdout")?.lines().map(|line| line.contains(text)).collect())
    }

    pub fn count(&self, text: &str) -> Result<usize> {
        Ok(self.lines_holding(text)?.into_iter().filter(|&holds| holds).count())
    }
}

pub fn report(work: &str, figures: String, goal: &str, holds: bool) {
    println!("{work:44} {figures:56} goal {goal:12} {}", if holds { "holds" } else { "MISSED" });
}
