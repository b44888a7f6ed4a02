//! `backup`

use std::path::PathBuf;

use super::{Context, Status, terminal};
use crate::i18n::Say;
use crate::store::files::Destination;

const EXAMPLES: &str = "\
Example:
  math24-gen backup --out math24-backup.jsonl";

/// Write the players, their rounds, the classes and the reports of matches to one file, which holds no token
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where to write; - is standard output
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let mut output = Destination::named(&self.out).open()?;
        let mut backup = Vec::new();
        let counts = context.player_db.back_up(&mut backup)?;
        output.write(&backup)?;
        output.finish()?;
        terminal::notice(format_args!("Backed up. {}", counts.message()));
        Ok(Status::Done)
    }
}
