//! The window's way to the player's file: what is held of it in memory, reading, and saving until it succeeds.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::iter;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use chrono::Utc;
use slint::{Timer, TimerMode};

use super::view::{Note, Shell, Tone};
use super::wording::IntoPhrase;
use super::{App, show};
use crate::i18n::{Message, Say, msg};
use crate::play::{Query, Ranked, Recalled};
use crate::records::{Mode, Name, Profile};
use crate::store::player::{Own, Player, PlayerError, Ranking, Record, Tally};

const RETRY_AFTER: Duration = Duration::from_secs(5);
const PLACES_SHOWN: u32 = 10;
/// The settings that all players share.
const OF_THE_MACHINE: [&str; 3] = ["theme", "window", "sync-host-token"];

/// Read once, and written through, so that opening a mode never waits for the disk.
#[derive(Default)]
pub struct Stored {
    /// Who is playing.
    pub profile: Profile,
    /// These two hold what all players have, each under their own keys.
    settings: BTreeMap<String, String>,
    unfinished: BTreeMap<String, String>,
}

impl Stored {
    pub fn read(player: &Player) -> Result<Stored, PlayerError> {
        Ok(Stored { profile: player.chosen()?, settings: player.settings()?, unfinished: player.unfinished()? })
    }

    pub fn own_settings(&self) -> BTreeMap<String, String> {
        let own = |(key, value): (&String, &String)| Some((self.profile.plain_key(key)?.into(), value.clone()));
        self.settings.iter().filter_map(own).collect()
    }

    pub fn unfinished(&self, mode: Mode) -> Option<String> {
        self.unfinished.get(&self.profile.key(mode.name())).cloned()
    }

    fn key(&self, setting: &str) -> String {
        if OF_THE_MACHINE.contains(&setting) { setting.into() } else { self.profile.key(setting) }
    }
}

/// The rounds that are durable nowhere yet, each with the notice that says so.
#[derive(Default)]
pub struct Unsaved {
    rounds: RefCell<Vec<(Record, Note)>>,
    retry: Timer,
}

impl App {
    /// Runs after the writes asked for so far, but holds up no later one. After an error the player is told, and
    /// `done` gets `None`.
    pub(super) fn with_player<T: Send + 'static>(
        self: &Rc<App>,
        work: impl FnOnce(&Player) -> Result<T, PlayerError> + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) {
        let app = Rc::clone(self);
        let (work, done) = self.on_player(work, move |outcome| done(app.unless_failed(outcome)));
        self.tasks.spawn_after_queue(work, done);
    }

    /// As [`App::with_player`], for the rounds of whoever is playing.
    pub(super) fn with_own<T: Send + 'static>(
        self: &Rc<App>,
        work: impl FnOnce(&Own<'_>) -> Result<T, PlayerError> + Send + 'static,
        done: impl FnOnce(Option<T>) + 'static,
    ) {
        let profile = self.profile();
        self.with_player(move |player| work(&player.own_of(profile)), done);
    }

    /// Writes run in the order given, and closing the window waits for them.
    pub(super) fn write(self: &Rc<App>, work: impl FnOnce(&Player) -> Result<(), PlayerError> + Send + 'static) {
        let app = Rc::clone(self);
        let (work, done) = self.on_player(work, move |outcome| _ = app.unless_failed(outcome));
        self.tasks.enqueue(work, done);
    }

    pub(super) fn unless_failed<T>(&self, outcome: Result<T, PlayerError>) -> Option<T> {
        outcome.inspect_err(|error| self.notify(show::said(Tone::Warning, error))).ok()
    }

    /// A job for [`super::tasks::Tasks`], after which the player hears of any rescue of the file.
    pub(super) fn on_player<T: Send, Work: FnOnce(&Player) -> T + Send, Done: FnOnce(T)>(
        self: &Rc<App>,
        work: Work,
        done: Done,
    ) -> (impl FnOnce() -> Worked<T> + Send + use<T, Work, Done>, impl FnOnce(Worked<T>) + use<T, Work, Done>) {
        let (app, library) = (Rc::clone(self), Arc::clone(&self.library));
        let work = move || Worked {
            value: work(library.player()),
            rescues: Vec::from_iter(iter::from_fn(|| library.player().take_set_aside()).map(|it| it.message())),
        };
        (work, move |Worked { value, rescues }| {
            rescues.iter().for_each(|rescue| app.notify(show::said(Tone::Warning, rescue)));
            done(value);
        })
    }

    pub(super) fn profile(&self) -> Profile {
        self.stored.borrow().profile.clone()
    }

    pub(super) fn player_name(&self) -> Name {
        self.profile().name
    }

    pub(super) fn setting(&self, key: &str) -> Option<String> {
        let stored = self.stored.borrow();
        stored.settings.get(&stored.key(key)).cloned()
    }

    pub(super) fn remember(self: &Rc<App>, key: impl Into<String>, value: impl Into<String>) {
        let (key, value): (String, String) = (key.into(), value.into());
        let key = self.stored.borrow().key(&key);
        if self.stored.borrow_mut().settings.insert(key.clone(), value.clone()).as_ref() != Some(&value) {
            self.write(move |player| player.set_setting(&key, &value));
        }
    }

    pub(super) fn keep_unfinished(self: &Rc<App>, mode: Mode, game: Option<String>) {
        let key = self.profile().key(mode.name());
        let before = match &game {
            Some(game) => self.stored.borrow_mut().unfinished.insert(key.clone(), game.clone()),
            None => self.stored.borrow_mut().unfinished.remove(&key),
        };
        if before != game {
            self.write(move |player| {
                game.map_or_else(|| player.delete_unfinished(&key), |game| player.put_unfinished(&key, &game))
            });
        }
    }

    /// Calls `done` once the round is durable, or once the player has been told that it isn't.
    pub(super) fn save(self: &Rc<App>, record: Record, done: impl FnOnce() + 'static) {
        let (app, copy) = (Rc::clone(self), record.clone());
        let (work, done) = self.on_player(
            move |player| player.save(&copy),
            move |outcome| {
                app.note_saving(record, outcome.err());
                done();
            },
        );
        self.tasks.enqueue(work, done);
    }

    fn note_saving(self: &Rc<App>, record: Record, failure: Option<PlayerError>) {
        let mut rounds = self.unsaved.rounds.borrow_mut();
        let earlier = rounds.iter().position(|(unsaved, _)| unsaved.id == record.id);
        match (failure, earlier) {
            (Some(error), None) => {
                let notice = show::note(
                    Tone::Bad,
                    msg!("round-not-saved"),
                    msg!("round-not-saved-detail", cause = error.message().sentence()),
                );
                self.notify(notice.clone());
                rounds.push((record, notice));
                self.unsaved.retry.start(TimerMode::Repeated, RETRY_AFTER, call!(self.save_again()));
            }
            (None, Some(earlier)) => {
                let (_, notice) = rounds.remove(earlier);
                if rounds.iter().all(|(_, other)| *other != notice) {
                    self.withdraw(&notice);
                }
                if rounds.is_empty() {
                    self.unsaved.retry.stop();
                    self.view::<Shell>().set_toast(msg!("round-saved-after-all").phrase());
                }
            }
            _ => {}
        }
    }

    /// The last try at all that isn't in the player's file yet.
    pub(super) fn finish_saving(self: &Rc<App>) {
        self.save_again();
        let library = Arc::clone(&self.library);
        self.tasks.enqueue(move || library.player().finish_saving(), drop);
    }

    fn save_again(self: &Rc<App>) {
        let records = Vec::from_iter(self.unsaved.rounds.borrow().iter().map(|(record, _)| record.clone()));
        records.into_iter().for_each(|record| self.save(record, || ()));
    }

    /// `latest` is marked in a ranking, and listed even if it is far down.
    pub(super) fn recall(self: &Rc<App>, query: Query, latest: Option<Record>, done: impl FnOnce(Recalled) + 'static) {
        let (asked, profile) = (query.clone(), self.profile());
        self.with_player(
            move |player| answer(player, &player.own_of(profile), asked, latest),
            |found| done(found.unwrap_or_else(|| query.nothing())),
        );
    }
}

pub(super) struct Worked<T> {
    value: T,
    rescues: Vec<Message>,
}

fn answer(player: &Player, own: &Own<'_>, query: Query, latest: Option<Record>) -> Result<Recalled, PlayerError> {
    Ok(match &query {
        &Query::Tally(mode) => own.tally(mode).map(|Tally { won, lost }| Recalled::Tally { won, lost })?,
        Query::Skill => Recalled::Skill(own.skill()?),
        Query::Practice => Recalled::Practice(own.skill()?, own.due(Utc::now().timestamp_millis())?),
        &Query::Daily(date) => {
            let attempts = own.daily_rounds(date)?.into_iter().flat_map(|record| record.round.attempts);
            Recalled::Daily(own.days()?, attempts.collect())
        }
        Query::Stars => Recalled::Stars(own.stars()?),
        Query::Ranking { mode, max_card, variant } => {
            let ranking = Ranking { mode: *mode, max_card: *max_card, variant: variant.clone() };
            let latest = latest.filter(|latest| Ranking::of(&latest.round) == ranking);
            let mut runs = Vec::from_iter((1..).zip(player.best(&ranking, PLACES_SHOWN)?));
            if let Some(latest) = &latest {
                runs.extend(player.place(latest)?.filter(|&place| place > PLACES_SHOWN).zip(Some(latest.clone())));
            }
            let row = |(place, run): (u32, Record)| Ranked {
                place,
                date: run.finished().date_naive(),
                is_latest: latest.as_ref().is_some_and(|latest| latest.id == run.id),
                player: run.player,
                round: run.round,
            };
            Recalled::Ranking(query, runs.into_iter().map(row).collect())
        }
    })
}
