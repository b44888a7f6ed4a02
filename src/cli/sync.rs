//! `sync`

use std::env;
use std::io::Write;

use anyhow::Context as _;

use super::{Context, Status, terminal};
use crate::net::Address;
use crate::net::sync::{Token, sync};

const TOKEN_VARIABLE: &str = "MATH24_SYNC_TOKEN";
const EXAMPLES: &str = "\
Example:
  MATH24_SYNC_TOKEN=our-secret math24-gen sync http://192.168.1.5:2424";

/// Merge players and results with a server's, in both directions; the token comes from MATH24_SYNC_TOKEN
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The address of `math24-gen serve`, or of a game that is hosting
    url: Address,
}

/// An empty variable counts as none.
pub fn token_from_environment() -> anyhow::Result<Option<Token>> {
    let text = env::var_os(TOKEN_VARIABLE).unwrap_or_default();
    let text = text.to_str().with_context(|| format!("{TOKEN_VARIABLE} is not valid Unicode"))?;
    (!text.trim().is_empty()).then(|| text.parse().with_context(|| format!("cannot use {TOKEN_VARIABLE}"))).transpose()
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let token = token_from_environment()?.with_context(|| format!("set {TOKEN_VARIABLE} to the server's token"))?;
        let report = sync(&context.player_db, &self.url, &token, drop)
            .with_context(|| format!("cannot sync with {}", self.url))?;
        terminal::print(|out| Ok(writeln!(out, "{report}")?))?;
        Ok(Status::Done)
    }
}
