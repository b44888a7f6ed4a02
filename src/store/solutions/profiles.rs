//! The `profiles` table, a row for each hand, and the `puzzle_traits` view of it.

use rusqlite::Connection;

use super::{Database, DatabaseError, hand_checksum, hand_id};
use crate::math::{Cards, Rank};
use crate::solver::{Profile, Profiles, Tier, Why};

pub fn insert(connection: &Connection, cards: Cards, profile: &Profile) -> rusqlite::Result<()> {
    let row = (hand_id(cards), hand_checksum(cards, profile.as_bytes()), profile.as_bytes());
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
        self.hand_row("SELECT checksum, profile FROM profiles WHERE id = ?", cards, Profile::from_bytes)
    }

    pub fn profiles(&self) -> Result<Profiles, DatabaseError> {
        let _reading = self.connection.unchecked_transaction().map_err(|cause| self.damaged(cause))?;
        let mut profiles = Profiles::default();
        for cards in Cards::all(Rank::KING) {
            profiles.insert(cards.into(), self.profile(cards).ok_or_else(|| self.altered(cards))?);
        }
        Ok(profiles)
    }
}
