//! What the player has chosen, as texts under keys.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};

use super::access::Needs;
use super::spool::Change;
use super::{Player, PlayerError};
use crate::math::{HouseRules, Rank};

pub(crate) const HOUSE_RULES: &str = "house-rules";
/// All that the first release had of the house rules.
pub(crate) const MAX_CARD: &str = "max-card";

/// The rules that a player has chosen, given their settings.
pub(crate) fn chosen_house(setting: impl Fn(&str) -> Option<String>) -> HouseRules {
    let older = || setting(MAX_CARD)?.parse().ok().and_then(Rank::new).map(HouseRules::up_to);
    setting(HOUSE_RULES).and_then(|text| text.parse().ok()).or_else(older).unwrap_or(HouseRules::CLASSIC)
}

impl Player {
    pub fn setting(&self, key: &str) -> Result<Option<String>, PlayerError> {
        self.read(Needs::Rows, |file| read(file, key))
    }

    pub fn settings(&self) -> Result<BTreeMap<String, String>, PlayerError> {
        self.read(Needs::Rows, |file| under(file, ""))
    }

    /// As quick and as durable as [`Player::save`].
    pub fn set_setting(&self, key: &str, value: &str) -> Result<(), PlayerError> {
        self.change(&Change::Setting { key: key.into(), value: Some(value.into()) })
    }
}

pub(super) fn read(file: &Connection, key: &str) -> rusqlite::Result<Option<String>> {
    file.prepare_cached(include_str!("sql/setting.sql"))?.query_row([key], |row| row.get(0)).optional()
}

/// The settings whose keys start so, by the rest of their keys.
pub(super) fn under(file: &Connection, start: &str) -> rusqlite::Result<BTreeMap<String, String>> {
    file.prepare_cached(include_str!("sql/settings_under.sql"))?.query_map([start], |row| row.try_into())?.collect()
}
