//! A row of the `entries` table: one hand and one target.

use rusqlite::Row;

use crate::math::Cards;
use crate::solver::{Difficulty, Solved, Spelled, Summary, Want};

/// The sorted cards as four hexadecimal digits.
pub fn hand_id(cards: Cards) -> u32 {
    cards.sorted().numbers().iter().fold(0, |id, number| id << 4 | number)
}

pub fn id(cards: Cards, target: u32) -> u32 {
    hand_id(cards) * 128 + target
}

pub struct Entry<'a> {
    pub id: u32,
    pub summary: Summary,
    pub expressions: &'a str,
}

impl<'a> Entry<'a> {
    /// `None` unless the row is as it was written. SQLite itself notices only damage to its own structure.
    pub fn from_row(row: &'a Row<'_>) -> Option<Entry<'a>> {
        let summary = Summary {
            solution_count: row.get(1).ok()?,
            needs_fractions: row.get(2).ok()?,
            difficulty: row.get::<_, Option<u32>>(3).ok()?.map(Difficulty::from_hundredths),
        };
        let entry = Entry { id: row.get(0).ok()?, summary, expressions: row.get_ref(5).ok()?.as_str().ok()? };
        (row.get(4) == Ok(entry.checksum())).then_some(entry)
    }

    /// Signed, because SQLite then stores it in four bytes.
    pub fn checksum(&self) -> i32 {
        let Summary { solution_count, needs_fractions, difficulty } = self.summary;
        let numbers = [self.id, solution_count, needs_fractions.into(), difficulty.map_or(0, Difficulty::hundredths)];
        let seed =
            numbers.iter().fold(0u32, |mixed, number| (mixed ^ number).wrapping_mul(0x9E37_79B1).rotate_left(15));
        let mut hasher = crc32fast::Hasher::new_with_initial(seed);
        hasher.update(self.expressions.as_bytes());
        hasher.finalize() as i32
    }

    pub fn spelled(&self, want: Want) -> Spelled {
        let easiest = self.expressions.split_once(' ').filter(|_| want == Want::One);
        Spelled {
            text: easiest.map_or(self.expressions, |(first, _)| first).into(),
            difficulty: self.summary.difficulty,
        }
    }

    pub fn solved(&self, want: Want) -> Option<Solved> {
        let count = if want == Want::One { 1 } else { usize::MAX };
        let solutions = self.expressions.split_terminator(' ').take(count).map(|text| text.parse().ok());
        Some(self.summary.with(solutions.collect::<Option<_>>()?))
    }
}
