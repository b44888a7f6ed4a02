//! `players`

use std::io::Write;

use chrono::{DateTime, Local};
use serde::Serialize;

use super::{Context, Status, TextOrJsonl, terminal};
use crate::records::{PlayerId, Profile};
use crate::store::log::one_line;

const EXAMPLES: &str = "\
Examples:
  math24-gen players
  math24-gen players --format jsonl";

/// List the players, with the IDs that --player takes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A table, or JSON Lines
    #[arg(long, value_enum, default_value_t)]
    format: TextOrJsonl,
}

#[derive(Serialize)]
struct Json<'a> {
    id: &'a PlayerId,
    name: &'a str,
    rounds: u32,
    removed: bool,
    picture: String,
    /// The IDs of those who were joined to this player.
    joined: Vec<&'a PlayerId>,
}

impl Args {
    pub fn run(self, context: &Context) -> anyhow::Result<Status> {
        let records = context.records(None)?;
        let players = Vec::from_iter(records.roster().all().filter(|player| !player.id.is_provisional()));
        terminal::print(|out| {
            for player in &players {
                match self.format {
                    TextOrJsonl::Text => writeln!(out, "{}", text(player))?,
                    TextOrJsonl::Jsonl => terminal::json_line(out, &json(player))?,
                }
            }
            Ok(())
        })?;
        if players.is_empty() && matches!(self.format, TextOrJsonl::Text) {
            terminal::notice("There are no players yet.");
        }
        Ok(Status::Done)
    }
}

fn json(player: &Profile) -> Json<'_> {
    Json {
        id: &player.id,
        name: player.name.as_str(),
        rounds: player.rounds,
        removed: player.is_removed,
        picture: player.picture.name(),
        joined: player.ids.iter().filter(|&id| *id != player.id).collect(),
    }
}

/// The name comes last, as no width suits every script.
fn text(player: &Profile) -> String {
    let last = player.last_played_ms.and_then(DateTime::from_timestamp_millis);
    let last = last.map(|time| time.with_timezone(&Local).format("last on %Y-%m-%d").to_string()).unwrap_or_default();
    let (id, rounds, removed) = (&player.id.0, player.rounds, if player.is_removed { "  (removed)" } else { "" });
    let unit = if rounds == 1 { "round" } else { "rounds" };
    one_line(&format!("{id:32}  {rounds:6} {unit:6}  {last:18}  {}{removed}", player.label()))
}
