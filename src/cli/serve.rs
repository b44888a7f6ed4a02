//! `serve`

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use anyhow::Context as _;

use super::sync::token_from_environment;
use super::{Context, Status, terminal};
use crate::net::server::{Config, Limits, Server};
use crate::net::{DEFAULT_PORT, firewall_advice};
use crate::store::disk::InterruptGuard;

const EXAMPLES: &str = "\
Examples:
  math24-gen serve
  math24-gen serve --bind 0.0.0.0

Sync is on only if MATH24_SYNC_TOKEN is set. There is no TLS: serve only a network that you trust.";

/// Serve the page for phones, versus rooms, paired tablets and sync, until Ctrl+C or the terminal closes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The IP address to listen on; 0.0.0.0 lets in the local network
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = parse_ip)]
    bind: IpAddr,
    /// 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

fn parse_ip(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text };
    text.parse().map_err(|_| "give an IP address without a port, such as 0.0.0.0; the port goes in --port")
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let token = token_from_environment()?;
        let library = Arc::new(context.library()?);
        let bind = SocketAddr::new(self.bind, self.port);
        let config = Config { bind, anyone_opens_rooms: true, limits: Limits::default() };
        let server = Server::start(library.clone(), config).with_context(|| format!("cannot listen on {bind}"))?;
        let sync = if token.is_some() { "Sync is on." } else { "Sync is off; set MATH24_SYNC_TOKEN to turn it on." };
        server.set_sync_token(token);
        library.prepare();
        crate::store::keep_backing_up(&library);

        let (bound, addresses) = (server.bound(), server.addresses());
        let mut orderly_end = None;
        server.run_until_interrupted(|| {
            orderly_end = Some(InterruptGuard::start().allow_orderly_end());
            writeln!(io::stdout(), "Listening on http://{bound}")?;
            if bound.ip().is_loopback() {
                terminal::notice("Only this computer can connect; --bind 0.0.0.0 lets in the local network.");
            } else {
                addresses.iter().for_each(|address| terminal::notice(format_args!("Others open http://{address}")));
                terminal::notice(firewall_advice());
            }
            terminal::notice(sync);
            Ok(())
        })?;
        terminal::tell_set_aside(library.player_db());
        let lost = library.player_db().unsaved_rounds(None);
        anyhow::ensure!(lost == 0, "rounds that could not be saved, and are missing from the reports: {lost}");
        Ok(Status::Done)
    }
}
