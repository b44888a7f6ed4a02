//! The `listings` table: for each hand a text, with a line of solutions for each target.

use rusqlite::Connection;

use super::{Database, DatabaseError, hand_checksum, hand_id};
use crate::math::{Cards, Rank, Target};
use crate::solver::{Solved, Spelled, StoredAnswers, Tier, Want};

pub fn insert(connection: &Connection, cards: Cards, listing: &str) -> rusqlite::Result<()> {
    let row = (hand_id(cards), hand_checksum(cards, listing.as_bytes()), listing);
    connection.prepare_cached("INSERT INTO listings VALUES (?, ?, ?)")?.execute(row).map(drop)
}

impl Database {
    /// `None` unless the row is there, as it was written. An absent row is damage, never "No solution."
    pub(super) fn listing<T>(&self, cards: Cards, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let query = "SELECT checksum, listing FROM listings WHERE id = ?";
        self.hand_row(query, cards, |bytes| read(str::from_utf8(bytes).ok()?))
    }

    /// The answer for a stored target.
    pub fn solved(&self, cards: Cards, target: Target, want: Want) -> Result<Solved, DatabaseError> {
        let read = |listing: &str| {
            let summary = self.profile(cards)?.summary(target, Tier::Any)?;
            let text = listing.lines().nth(target.get().unsigned_abs() as usize - 1)?;
            let answer = Spelled { text, difficulty: summary.difficulty }.keep(want);
            Some(summary.with(answer.solutions().map(|text| text.parse().ok()).collect::<Option<_>>()?))
        };
        self.listing(cards, read).ok_or_else(|| self.altered(cards))
    }

    pub fn answers(&self) -> Result<StoredAnswers, DatabaseError> {
        let _reading = self.connection.unchecked_transaction().map_err(|cause| self.damaged(cause))?;
        let mut answers = StoredAnswers::default();
        for cards in Cards::all(Rank::KING) {
            let insert = |listing: &str| self.profile(cards).map(|profile| answers.insert(cards, &profile, listing));
            self.listing(cards, insert).ok_or_else(|| self.altered(cards))?;
        }
        Ok(answers)
    }
}
