//! `completions`

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Status, terminal};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  math24-gen completions bash > ~/.local/share/bash-completion/completions/math24-gen"
)]
pub struct Args {
    /// The shell to complete for
    shell: Shell,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Status> {
        // Into memory first: the generator panics when a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "math24-gen", &mut script);
        terminal::print(|out| Ok(out.write_all(&script)?))?;
        Ok(Status::Done)
    }
}
