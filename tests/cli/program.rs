//! Runs the built `math24-gen` in a data folder of its own.

use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_math24-gen");

/// The data folder, which is also the working directory.
pub struct Home(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn empty() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub fn with_database() -> Home {
        Home(crate::folder::with_database())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The names in the folder, sorted.
    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Any program, set up to work in this folder.
    pub fn launch(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("MATH24_HOME", self.0.path()).current_dir(self.0.path());
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.launch(PROGRAM);
        command.args(args);
        command
    }

    /// Runs a command line whose arguments are set apart by spaces.
    pub fn run(&self, line: &str) -> Run {
        self.run_args(&line.split_whitespace().collect::<Vec<_>>())
    }

    pub fn run_args(&self, args: &[&str]) -> Run {
        self.command(args).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { status: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// Standard output as one JSON value on one line.
    pub fn json(&self) -> serde_json::Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Asserts a refusal that names its cause, with nothing on standard output.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.stdout.is_empty() && self.stderr.contains(cause), "{cause}: {self:?}");
    }
}

/// For commands that read files and write JSON Lines.
impl Home {
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a shell script in which `"$0"` is the program.
    #[cfg(unix)]
    pub fn run_script(&self, script: &str) -> Run {
        self.launch("sh").args(["-c", script, PROGRAM]).output().unwrap().into()
    }
}

impl Run {
    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
