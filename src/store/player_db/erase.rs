//! Deleting a player or a match for good.

use super::{PlayerDb, PlayerError, facts};
use crate::records::Erasure;

impl PlayerDb {
    pub(super) fn erase(&self, erasure: &Erasure) -> Result<(), PlayerError> {
        self.write(|file| {
            match erasure {
                Erasure::Player(ids) => {
                    for id in ids {
                        file.execute("DELETE FROM results WHERE owner = ?", [&id.0])?;
                    }
                }
                Erasure::Match(id) => {
                    file.execute("DELETE FROM results WHERE owner IS NULL AND instr(id, ? || '-') = 1", [id])?;
                }
            }
            for fact in facts::all_but_matches(file)?.into_iter().chain(facts::of_matches(file)?) {
                if erasure.covers_fact(&fact.key) {
                    file.execute("DELETE FROM facts WHERE key = ?", [&fact.key.0])?;
                }
            }
            // Both speak of rows that are gone.
            file.execute_batch("DROP TABLE IF EXISTS snapshot; DELETE FROM peers")
        })
    }
}
