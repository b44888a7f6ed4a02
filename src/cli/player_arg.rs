//! Finding the player that a flag names.

use anyhow::bail;

use super::{Context, terminal};
use crate::records::{Profile, Roster};
use crate::store::player::Player;

/// With no name, whoever is playing. Asking creates no file.
pub fn find(file: &Player, name: Option<&str>) -> anyhow::Result<Profile> {
    let Some(typed) = name else { return Ok(if file.exists() { file.chosen()? } else { Profile::default() }) };
    let everyone = if file.exists() { file.everyone()? } else { Roster::from_iter([Profile::default()]) };
    let Some(profile) = typed.parse().ok().and_then(|name| everyone.named(&name)) else {
        let names = Vec::from_iter(everyone.listed().map(|profile| format!("{:?}", profile.name.as_str())));
        bail!("no player is called {typed:?}; the players are {}", names.join(", "));
    };
    Ok(profile.clone())
}

/// Reads something of that player, with no file if nothing was ever kept, and tells of any rescue on the way.
pub fn read<T>(
    context: &Context,
    name: Option<&str>,
    read: impl FnOnce(Option<&Player>, Profile) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let file = Player::new(context.home.player_db());
    let outcome = find(&file, name).and_then(|profile| read(file.exists().then_some(&file), profile));
    terminal::tell_set_aside(&file);
    outcome
}
