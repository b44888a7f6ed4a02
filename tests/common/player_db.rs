//! Putting rounds and settings into a `player.db` as the game does, and reading them back.
#![allow(dead_code, reason = "each test program uses a part")]

use std::fs;
use std::path::{Path, PathBuf};

use math24::store::player_db::{Order, PlayerDb, PlayerError};
use math24_core::records::{Change, Name, PlayerId, Record, Records, Round};

/// A round that has just ended. Unless it says whose it is, one name stands for one person.
pub fn new_record(player: Name, mut round: Round) -> Record {
    round.player_id.get_or_insert_with(|| PlayerId(format!("id of {player}")));
    Record { id: uuid::Uuid::new_v4().to_string(), finished_ms: chrono::Utc::now().timestamp_millis(), player, round }
}

pub trait Playing {
    fn file(&self) -> &PlayerDb;

    /// As a game that starts now has them.
    fn loaded(&self) -> Records {
        let mut records = Records::new(rand::random());
        records.take_in(self.file().load(None).unwrap());
        records
    }

    fn edit(&self, edit: impl FnOnce(&mut Records)) {
        let mut records = self.loaded();
        edit(&mut records);
        for change in records.take_changes() {
            self.file().save(&change).unwrap();
        }
    }

    fn keep(&self, record: Record) -> Result<Record, PlayerError> {
        self.file().save(&Change::Round(record.clone())).map(|()| record)
    }

    /// Saves a round of whoever is playing.
    fn record(&self, round: Round) -> Result<Record, PlayerError> {
        let mut records = Records::new(rand::random());
        self.file().load(None).map(|stored| records.take_in(stored)).ok();
        records.add(new_record(records.playing().name.clone(), round));
        let changes = records.take_changes();
        changes.iter().try_for_each(|change| self.file().save(change))?;
        let Some(Change::Round(record)) = changes.last() else { unreachable!("the round comes after its player") };
        Ok(record.clone())
    }

    fn set_name(&self, name: &Name) {
        self.edit(|records| _ = records.rename(&records.playing().id.clone(), name.clone()).unwrap());
    }

    /// Everyone's rounds at these places, counted from the newest.
    fn latest(&self, places: std::ops::Range<u32>) -> Result<Vec<Record>, PlayerError> {
        let all = self.file().rounds(Order::NewestFirst).filter_map(Result::transpose);
        let newest = all.take(places.end as usize).collect::<Result<Vec<_>, _>>()?;
        Ok(newest.into_iter().skip(places.start as usize).collect())
    }

    fn history_len(&self) -> Result<u32, PlayerError> {
        Ok(self.latest(0..u32::MAX)?.len() as u32)
    }

    /// Those of whoever is playing in `records`, oldest first.
    fn rounds_of(&self, records: &Records) -> Vec<Record> {
        self.file().history(&records.playing().ids, 0..u32::MAX).unwrap().into_iter().rev().collect()
    }

    fn players_rounds(&self) -> Vec<Record> {
        self.rounds_of(&self.loaded())
    }
}

impl Playing for PlayerDb {
    fn file(&self) -> &PlayerDb {
        self
    }
}

/// Stops even an administrator from saving, until it is dropped: the file is locked, and nothing can wait beside it.
pub struct Obstacle {
    _lock: rusqlite::Connection,
    spool: PathBuf,
}

impl Obstacle {
    pub fn to_saving(player_db: &Path) -> Obstacle {
        PlayerDb::new(player_db).load(None).unwrap();
        let (lock, spool) = (rusqlite::Connection::open(player_db).unwrap(), player_db.with_extension("db.waiting"));
        lock.execute_batch("BEGIN IMMEDIATE").unwrap();
        fs::remove_dir(&spool).ok();
        fs::write(&spool, "").unwrap();
        Obstacle { _lock: lock, spool }
    }
}

impl Drop for Obstacle {
    fn drop(&mut self) {
        fs::remove_file(&self.spool).ok();
    }
}
