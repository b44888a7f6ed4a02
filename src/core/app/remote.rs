//! A game whose look is a page, at the far end of a line: a worker's port, or a socket.

use std::mem;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::audio::{Sound, Tune};
use super::{Action, Command, Effect, EffectId, Game, Options, Reply, Task, View};
use crate::i18n::catalogue::Words;
use crate::records::{Moment, Pairing};

/// What a page sends. It can say only what a player does, never what a store or a search has found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FromPage {
    Command {
        /// Rises by one with each command of this line.
        number: u32,
        /// Of the view that the player had before her. `None` for what holds on any page, such as a link.
        visit: Option<u32>,
        command: Command,
    },
    Spoken {
        id: EffectId,
        had_voice: bool,
    },
}

#[derive(Serialize)]
pub struct ToPage {
    /// The number of the last command that the view has taken in.
    pub heard: u32,
    /// These two come only when they have changed.
    pub view: Option<View>,
    pub words: Option<Words>,
    /// Only with a line's first news.
    pub tunes: Vec<(Sound, Tune)>,
    /// Those that only the device in the player's hands can carry out.
    pub effects: Vec<Effect>,
}

pub struct Remote {
    game: Game,
    heard: u32,
    /// What the page has been sent, with the `heard` of that time.
    sent: Option<(View, u32)>,
    for_page: Vec<Effect>,
    speaking: Option<EffectId>,
}

impl Remote {
    /// Like each other method that gives effects, it gives only those that are the driver's.
    pub fn new(options: Options, now: Moment) -> (Remote, Vec<Effect>) {
        let (game, effects) = Game::new(options, now);
        let mut remote = Remote { game, heard: 0, sent: None, for_page: Vec::new(), speaking: None };
        let effects = remote.keep_those_for_page(effects);
        (remote, effects)
    }

    pub fn hear(&mut self, said: FromPage, now: Moment) -> Vec<Effect> {
        match said {
            FromPage::Command { number, visit, command } => {
                self.heard = number;
                // It was meant for a page that has gone meanwhile.
                if visit.is_some_and(|visit| visit != self.game.navigation.visit()) {
                    return Vec::new();
                }
                self.act(Action::Command(command), now)
            }
            FromPage::Spoken { id, had_voice } => self.act(Action::Done(id, Reply::Spoken { had_voice }), now),
        }
    }

    pub fn act(&mut self, action: Action, now: Moment) -> Vec<Effect> {
        let effects = self.game.act(action, now);
        self.keep_those_for_page(effects)
    }

    pub fn deadline(&self, now: Moment) -> Option<Duration> {
        self.game.deadline(now)
    }

    pub fn pairings(&self) -> Option<&[Pairing]> {
        self.game.pairings()
    }

    /// A new line begins, whose page knows nothing yet.
    pub fn meet_page(&mut self) {
        (self.heard, self.sent) = (0, None);
        self.for_page.clear();
    }

    /// What the page has yet to be told. It is told nothing until the records have been read.
    pub fn take_news(&mut self, now: Moment) -> Option<ToPage> {
        if self.game.early_commands.is_some() {
            return None;
        }
        let (view, before) = (self.game.view(now), self.sent.take());
        let is_new = before.as_ref().is_none_or(|(sent, _)| *sent != view);
        let has_new_language = before.as_ref().is_none_or(|(sent, _)| sent.language != view.language);
        let news = ToPage {
            heard: self.heard,
            view: is_new.then(|| view.clone()),
            words: has_new_language.then(|| Words::of(view.language)),
            tunes: Sound::ALL.iter().filter(|_| before.is_none()).map(|&sound| (sound, sound.tune())).collect(),
            effects: mem::take(&mut self.for_page),
        };
        self.sent = Some((view, self.heard));
        (is_new || !news.effects.is_empty() || before.is_some_and(|(_, heard)| heard != self.heard)).then_some(news)
    }

    fn keep_those_for_page(&mut self, effects: Vec<Effect>) -> Vec<Effect> {
        let mut for_driver = Vec::new();
        for effect in effects {
            let is_for_page = match effect.task {
                Task::Toast(_) | Task::Copy(_) | Task::Cheer | Task::Play(_) | Task::FillScreen(_) => true,
                Task::Speak(_) => {
                    self.speaking = Some(effect.id);
                    true
                }
                Task::Cancel(id) => self.speaking == Some(id),
                _ => false,
            };
            if is_for_page { &mut self.for_page } else { &mut for_driver }.push(effect);
        }
        for_driver
    }
}
