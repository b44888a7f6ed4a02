//! Putting rounds and settings into a `player.db` as the game does, and reading them back.
#![allow(dead_code, reason = "each test program uses a part")]

use math24::store::player_db::{Order, PlayerDb, PlayerError};
use math24_core::records::{Change, Name, Record, Records, Round, Signature};

/// A round that has just ended.
pub fn new_record(player: Name, round: Round) -> Record {
    Record { id: uuid::Uuid::new_v4().to_string(), finished_ms: chrono::Utc::now().timestamp_millis(), player, round }
}

pub trait Playing {
    fn file(&self) -> &PlayerDb;

    /// As a game that starts now has them.
    fn loaded(&self) -> Records {
        self.file().load(None).unwrap().into()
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
        let playing = self.file().load(None).map(Records::from).unwrap_or_default().playing().clone();
        self.keep(new_record(playing.name.clone(), Round { player_id: playing.known_id(), ..round }))
    }

    fn set_name(&self, name: &Name) {
        self.edit(|records| {
            let mut profile = records.playing().clone();
            profile.rename(name.clone());
            records.put_profile(profile);
        });
    }

    fn history_len(&self) -> Result<u32, PlayerError> {
        Ok(self.file().history(0..u32::MAX)?.len() as u32)
    }

    /// Those of whoever is playing in `records`, oldest first.
    fn rounds_of(&self, records: &Records) -> Vec<Record> {
        let all = self.file().rounds(Order::OldestFirst).filter_map(Result::unwrap);
        all.filter(|it| records.is_playing(&Signature::of(&it.record, it.played_here))).map(|it| it.record).collect()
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
