//! The players of this machine. They are kept as settings, and so outlast a lock or a rescue as those do.
//!
//! Nothing is migrated: whoever has played here and has no such setting is a player all the same, and is written down
//! when they are first chosen or changed.

use std::collections::BTreeMap;

use rusqlite::{Connection, Row};
use uuid::Uuid;

use super::access::Needs;
use super::kept::to_json;
use super::own::text;
use super::results::rows;
use super::{Player, PlayerError, settings};
use crate::records::{Name, PlayerId, Profile, Roster, Signature};

/// Followed by an ID or by `FIRST`, it holds a profile.
const PROFILE: &str = "player:";
const FIRST: &str = "first";
/// Holds what follows `PROFILE` for the player who was chosen last.
const CHOSEN: &str = "chosen-player";
/// All that older releases keep of a player.
const NAME: &str = "name";

pub fn new_player_id() -> PlayerId {
    PlayerId(Uuid::new_v4().simple().to_string())
}

/// The same for every program that reads the file.
fn implied_id(file: &Connection, name: &Name) -> rusqlite::Result<PlayerId> {
    let identity: String = file.query_row("SELECT coalesce(min(id), '') FROM identity", [], |row| row.get(0))?;
    Ok(PlayerId(format!("{identity:.24}{:08x}", crc32fast::hash(String::from_iter(name.folded()).as_bytes()))))
}

impl Player {
    /// Who is playing. This never waits for the digest.
    pub fn chosen(&self) -> Result<Profile, PlayerError> {
        self.read(Needs::Rows, chosen)
    }

    pub fn choose(&self, profile: &Profile) -> Result<(), PlayerError> {
        self.put_profile(profile)?;
        self.set_setting(CHOSEN, slot(profile))
    }

    pub fn put_profile(&self, profile: &Profile) -> Result<(), PlayerError> {
        let json = to_json(profile).map_err(PlayerError::database(&self.path))?;
        self.set_setting(&format!("{PROFILE}{}", slot(profile)), &json)
    }

    pub fn roster(&self) -> Result<Roster, PlayerError> {
        self.read(Needs::Digest, |file| Ok(Signed::read(file, None)?.roster))
    }

    /// The players of this machine, and then one for each other name in the results.
    pub fn everyone(&self) -> Result<Roster, PlayerError> {
        let Signed { roster: mut everyone, signatures, .. } =
            self.read(Needs::Digest, |file| Signed::read(file, None))?;
        for Signature { name, .. } in &signatures {
            if !name.is_nameless() && everyone.named(name).is_none() {
                everyone.put(everyone.newcomer(new_player_id(), name.clone()));
            }
        }
        Ok(everyone)
    }

    /// Renames whoever is playing.
    pub fn set_name(&self, name: &Name) -> Result<(), PlayerError> {
        let mut profile = self.chosen()?;
        profile.rename(name.clone());
        self.put_profile(&profile)
    }
}

fn slot(profile: &Profile) -> &str {
    if profile.is_first() { FIRST } else { &profile.id.0 }
}

/// By their slots. The first player is always among them.
fn written(file: &Connection) -> rusqlite::Result<BTreeMap<String, Profile>> {
    let read = |(slot, json): (String, String)| Some((slot, serde_json::from_str(&json).ok()?));
    let mut profiles = BTreeMap::from_iter(settings::under(file, PROFILE)?.into_iter().filter_map(read));
    if !profiles.contains_key(FIRST) {
        let name = settings::read(file, NAME)?.and_then(|name| name.parse().ok()).unwrap_or_default();
        profiles.insert(FIRST.into(), Profile::first(implied_id(file, &name)?, name));
    }
    Ok(profiles)
}

fn chosen(file: &Connection) -> rusqlite::Result<Profile> {
    let (mut profiles, slot) = (written(file)?, settings::read(file, CHOSEN)?);
    Ok(slot.and_then(|slot| profiles.remove(&slot)).or_else(|| profiles.remove(FIRST)).unwrap_or_default())
}

/// The values of the digest's `owner` columns that mean this player, or else the one who is playing.
pub(super) fn owners(file: &Connection, profile: Option<&Profile>) -> rusqlite::Result<Vec<i64>> {
    let profile = profile.cloned().map_or_else(|| chosen(file), Ok)?;
    let Signed { roster, owners, signatures } = Signed::read(file, Some(&profile))?;
    let is_theirs = |signature| roster.signer(signature, &signatures).is_some_and(|signer| signer.is(&profile));
    Ok(owners.into_iter().zip(&signatures).filter(|(_, it)| is_theirs(it)).map(|(owner, _)| owner).collect())
}

/// The players, and each way in which rounds are signed with its number in the digest.
struct Signed {
    roster: Roster,
    owners: Vec<i64>,
    signatures: Vec<Signature>,
}

impl Signed {
    fn read(file: &Connection, with: Option<&Profile>) -> rusqlite::Result<Signed> {
        let signed = |row: &Row<'_>| {
            let (name, id) = (text(row, 1)?.parse().ok()?, text(row, 2).map(|id| PlayerId(id.into())));
            Some((row.get::<_, i64>(0).ok()?, Signature { name, id, played_here: row.get(3).ok()? }))
        };
        let (owners, signatures): (Vec<_>, Vec<_>) = rows(file, include_str!("sql/owners.sql"), (), signed)?;

        let mut roster = Roster::from_iter(written(file)?.into_values().chain(with.cloned()));
        for signature in signatures.iter().filter(|signature| signature.played_here) {
            if roster.signer(signature, &signatures).is_none() {
                let id = signature.id.clone().map_or_else(|| implied_id(file, &signature.name), Ok)?;
                roster.infer(id, signature.name.clone());
            }
        }
        Ok(Signed { roster, owners, signatures })
    }
}
