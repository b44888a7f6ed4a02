//! The time, as the driver tells it to the game.

use std::time::Duration;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// Since the program began. It never runs backwards, so stopwatches use it.
    pub uptime: Duration,
    /// Since 1970, UTC.
    pub unix_ms: i64,
    /// Where the player is.
    pub today: NaiveDate,
}
