//! Finding the player that a flag names.

use anyhow::bail;

use super::{Context, terminal};
use crate::records::Records;
use crate::store::player::PlayerDb;

/// The records as that player sees them; with no name, as whoever is playing does.
pub fn find(file: &PlayerDb, name: Option<&str>) -> anyhow::Result<Records> {
    let records = file.records()?;
    let Some(typed) = name else { return Ok(records) };
    let everyone = records.everyone();
    let Some(profile) = typed.parse().ok().and_then(|name| everyone.named(&name)) else {
        let names = Vec::from_iter(everyone.listed().map(|profile| format!("{:?}", profile.name.as_str())));
        bail!("no player is called {typed:?}; the players are {}", names.join(", "));
    };
    Ok(records.seen_by(profile.clone()))
}

/// As [`find`], and tells of any rescue on the way.
pub fn read(context: &Context, name: Option<&str>) -> anyhow::Result<Records> {
    let file = PlayerDb::new(context.home.player_db());
    let records = find(&file, name);
    terminal::tell_set_aside(&file);
    records
}
