//! What the player has chosen, as texts under keys.

use rusqlite::OptionalExtension;

use super::{Player, PlayerError};
use crate::game::Name;

const NAME: &str = "name";

impl Player {
    pub fn setting(&self, key: &str) -> Result<Option<String>, PlayerError> {
        self.with(|connection| {
            connection.query_row(include_str!("sql/setting.sql"), [key], |row| row.get(0)).optional()
        })
    }

    pub fn set_setting(&self, key: &str, value: &str) -> Result<(), PlayerError> {
        self.save(|transaction| transaction.execute(include_str!("sql/set_setting.sql"), [key, value]).map(drop))
    }

    /// The name that rounds are recorded under: the default one if none is set, or the file can't be read.
    pub fn name(&self) -> Name {
        self.setting(NAME).ok().flatten().and_then(|name| name.parse().ok()).unwrap_or_default()
    }

    pub fn set_name(&self, name: &Name) -> Result<(), PlayerError> {
        self.set_setting(NAME, name.as_str())
    }
}
