//! `restore`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Context, Status, terminal};
use crate::i18n::Say;
use crate::store::files::Source;

const EXAMPLES: &str = "\
Examples:
  math24-gen restore math24-backup.jsonl
  math24-gen restore old-computer/player.db";

/// Add what a backup or another player.db holds; nothing is removed
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A backup, or a player.db of any release or its folder; - is a backup on standard input
    file: PathBuf,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let restored = match Source::named(&self.file) {
            Source::File(path) => context.player_db.restore(&path)?,
            Source::StandardInput => context.player_db.restore_backup(io::stdin(), Path::new("standard input"))?,
        };
        terminal::print(|out| Ok(writeln!(out, "{}", restored.message())?))?;
        Ok(Status::Done)
    }
}
