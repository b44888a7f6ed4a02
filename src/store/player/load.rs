//! What the game asks of its store.

use std::ops::{Deref, Range};
use std::path::PathBuf;

use rusqlite::Row;

use super::access::Needs;
use super::results::rows;
use super::{Player, PlayerError, settings};
use crate::records::{Bookmark, Change, Cursor, Record, Stored, StoredRound};

#[derive(Debug)]
pub struct PlayerDb(Player);

impl Deref for PlayerDb {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.0
    }
}

fn record(super::Record { id, finished_ms, player, round }: super::Record) -> Record {
    Record { id, finished_ms, player, round }
}

impl PlayerDb {
    pub fn new(path: impl Into<PathBuf>) -> PlayerDb {
        PlayerDb(Player::new(path))
    }

    pub fn load(&self, _: Option<&Cursor>) -> Result<Stored, PlayerError> {
        let unfinished = self.unfinished()?;
        let round = |row: &Row<'_>| {
            Some(StoredRound { record: record(super::Record::read(row)?), played_here: row.get(4).ok()? })
        };
        self.read(Needs::Rows, |file| {
            let sql = "SELECT id, finished_ms, player, round, origin IS NULL FROM results ORDER BY seq";
            Ok(Stored {
                identity: file.query_row("SELECT coalesce(min(id), '') FROM identity", [], |row| row.get(0))?,
                rounds: rows(file, sql, (), round)?,
                to: Bookmark::default(),
                settings: settings::under(file, "")?,
                unfinished: unfinished.clone(),
                ..Stored::default()
            })
        })
    }

    pub fn save(&self, change: &Change) -> Result<(), PlayerError> {
        match change.clone() {
            Change::Round(Record { id, finished_ms, player, round }) => {
                self.save_all(&[super::Record { id, finished_ms, player, round }], None)
            }
            Change::Setting { key, value } => self.set_setting(&key, &value),
            Change::Unfinished { key, game: Some(game) } => self.put_unfinished(&key, &game),
            Change::Unfinished { key, game: None } => self.delete_unfinished(&key),
        }
    }

    pub fn history(&self, places: Range<u32>) -> Result<Vec<Record>, PlayerError> {
        Ok(self.0.history(None, places)?.into_iter().map(record).collect())
    }
}
