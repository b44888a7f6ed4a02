//! Saving. It is durable when it returns, and doesn't wait for other programs.

use std::slice;

use super::result_row::{FROM_CLIENT, ResultRow};
use super::spool::Entry;
use super::{PlayerDb, PlayerError};
use crate::records::{Change, Record};

impl PlayerDb {
    /// After an error the change is kept nowhere: try again with the same one, which is stored only once.
    pub fn save(&self, change: &Change) -> Result<(), PlayerError> {
        match change {
            Change::Round(record) => self.save_rounds(slice::from_ref(record), None),
            Change::Fact(fact) => self.change(&Entry::Facts(vec![fact.clone()])),
            Change::Erase(erasure) => self.erase(slice::from_ref(erasure)),
        }
    }

    /// The results of a match that this machine hosted.
    pub fn keep_for_guests(&self, records: &[Record]) -> Result<(), PlayerError> {
        self.save_rounds(records, Some(FROM_CLIENT))
    }

    fn save_rounds(&self, records: &[Record], origin: Option<i64>) -> Result<(), PlayerError> {
        let rows = records.iter().map(|record| ResultRow::of(record, origin)).collect();
        self.change(&Entry::Results(rows)).inspect_err(|error| log::error!("The round was not saved: {error}"))
    }
}
