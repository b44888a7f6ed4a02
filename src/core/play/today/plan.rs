//! The hands of one sitting.

use chrono::NaiveDate;
use serde::Deserialize;

use crate::records::Records;

#[derive(Deserialize)]
pub(super) struct Plan {
    date: NaiveDate,
}

impl Plan {
    pub fn left(records: &Records) -> Option<Plan> {
        serde_json::from_str(records.sitting()?).ok()
    }

    pub fn is_under_way(&self, today: NaiveDate) -> bool {
        self.date == today
    }
}
