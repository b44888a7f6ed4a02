//! The `profiles` table, a row for each hand, and the `puzzle_traits` view of it.

use rusqlite::Connection;

use super::entry::hand_id;
use super::{Database, DatabaseError};
use crate::math::{Cards, Rank};
use crate::solver::{Profile, Profiles, Tier, Why};

fn checksum(cards: Cards, bytes: &[u8]) -> i32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(hand_id(cards));
    hasher.update(bytes);
    hasher.finalize() as i32
}

pub fn insert(connection: &Connection, cards: Cards, profile: &Profile) -> rusqlite::Result<()> {
    let row = (hand_id(cards), checksum(cards, profile.as_bytes()), profile.as_bytes());
    connection.prepare_cached("INSERT INTO profiles VALUES (?, ?, ?)")?.execute(row).map(drop)
}

/// Fills in what `sql/schema.sql` leaves open of the layout of a [`Profile`].
pub fn complete_schema(schema: String) -> String {
    let byte = |at: usize| format!("substr(profile, (target - 1) * {} + {}, 1)", Profile::RECORD_BYTES, at + 1);
    let solvable = |tier: Tier| format!("{} <> x'00'", byte(tier as usize));
    let whys = Why::ALL.map(|why| format!("WHEN x'{:02x}' THEN '{}'", why as u8 + 1, why.name()));
    schema
        .replace("{add_sub}", &solvable(Tier::AddSub))
        .replace("{no_div}", &solvable(Tier::NoDiv))
        .replace("{whole}", &solvable(Tier::Whole))
        .replace("{why}", &format!("CASE {} {} END", byte(Profile::WHY_AT), whys.join(" ")))
}

impl Database {
    /// `None` unless the row is there, as it was written.
    pub(super) fn profile(&self, cards: Cards) -> Option<Profile> {
        let mut statement =
            self.connection.prepare_cached("SELECT checksum, profile FROM profiles WHERE id = ?").ok()?;
        let mut rows = statement.query([hand_id(cards)]).ok()?;
        let row = rows.next().ok()??;
        let bytes = row.get_ref(1).ok()?.as_blob().ok()?;
        Profile::from_bytes(bytes).filter(|_| row.get(0) == Ok(checksum(cards, bytes)))
    }

    pub fn profiles(&self) -> Result<Profiles, DatabaseError> {
        let _reading = self.connection.unchecked_transaction().map_err(|cause| self.damaged(cause))?;
        let mut profiles = Profiles::default();
        for cards in Cards::all(Rank::KING) {
            let damaged = || self.damaged(format!("the profile of {cards} is missing or altered"));
            profiles.insert(cards.into(), self.profile(cards).ok_or_else(damaged)?);
        }
        Ok(profiles)
    }
}
