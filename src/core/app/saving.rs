//! Handing changes to the store, and trying a round again until it is durable.

use std::time::Duration;

use super::{Context, Task};
use crate::i18n::{Message, msg};
use crate::play::{Note, Tone};
use crate::records::{Change, Record, Round};

const SAVE: &str = "save";
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// The rounds that are durable nowhere yet, each with the notice that says so.
#[derive(Default)]
pub struct Unsaved {
    rounds: Vec<(Record, Note)>,
    next_try: Duration,
}

impl Unsaved {
    pub fn deadline(&self) -> Option<Duration> {
        (!self.rounds.is_empty()).then_some(self.next_try)
    }
}

impl Context {
    /// A round that whoever is playing has just ended.
    pub fn record_of(&mut self, mut round: Round) -> Record {
        let (id, playing) = (self.new_id().to_string(), self.records.playing());
        round.local_date = Some(self.now.today);
        self.records.mark_looked_up(&mut round, self.now.unix_ms);
        Record { id, finished_ms: self.now.unix_ms, player: playing.name.clone(), round }
    }

    /// The screen hears `Reply::Saved` once the round is durable, or the player has been told that it isn't.
    pub fn save(&mut self, record: Record) {
        for entry in record.log_entries() {
            self.tell(Task::Log(entry));
        }
        self.keep_way_of_answering();
        self.records.add(record);
        self.save_changes();
    }

    /// Whether the screen has yet to hear of one of its rounds.
    pub fn is_saving(&self) -> bool {
        self.is_waiting(SAVE)
    }

    pub(super) fn save_changes(&mut self) {
        for change in self.records.take_changes() {
            let asked_by = matches!(change, Change::Round(_)).then_some((self.page, SAVE));
            self.requests.add(asked_by, Task::Save(change));
        }
    }

    pub(super) fn note_saving(&mut self, change: Change, failure: Option<Message>) {
        let Change::Round(record) = change else {
            if let Some(failure) = failure {
                self.notify(Note::warning(&failure));
            }
            return;
        };
        let earlier = self.unsaved.rounds.iter().position(|(unsaved, _)| unsaved.id == record.id);
        match (failure, earlier) {
            (Some(cause), None) => {
                let detail = msg!("round-not-saved-detail", cause = cause.sentence());
                let notice = Note::new(Tone::Bad, msg!("round-not-saved"), detail);
                self.notify(notice.clone());
                self.unsaved.rounds.push((record, notice));
                self.unsaved.next_try = self.now.uptime + RETRY_AFTER;
            }
            (None, Some(earlier)) => {
                let (_, notice) = self.unsaved.rounds.remove(earlier);
                if self.unsaved.rounds.iter().all(|(_, other)| *other != notice) {
                    self.notices.retain(|shown| *shown != notice);
                }
                if self.unsaved.rounds.is_empty() {
                    self.tell(Task::Toast(msg!("round-saved-after-all")));
                }
            }
            _ => {}
        }
    }

    pub(super) fn retry_saves_if_due(&mut self) {
        if self.unsaved.deadline().is_some_and(|due| due <= self.now.uptime) {
            self.retry_saves();
        }
    }

    pub(super) fn retry_saves(&mut self) {
        self.unsaved.next_try = self.now.uptime + RETRY_AFTER;
        for (record, _) in &self.unsaved.rounds {
            self.requests.add(None, Task::Save(Change::Round(record.clone())));
        }
    }
}
