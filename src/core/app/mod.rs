//! The whole game as a value: every screen, who is playing, and their settings.
//!
//! A driver gives a [`Game`] each [`Action`] with the time, draws its [`View`], and carries out the [`Effect`]s that
//! it returns. The driver holds no rule, score or navigation, so every look of the game plays alike.

mod action;
mod address;
pub mod audio;
mod context;
mod deals;
mod device;
pub mod documents;
mod effect;
pub mod lists;
mod navigation;
mod network;
mod paired;
mod remote;
mod requests;
mod route;
mod saving;
mod screen;
pub mod screens;
mod settings;
mod view;
mod worker;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use action::{Action, Command};
pub use address::{Address, AddressError, DEFAULT_PORT};
pub use device::Device;
pub use effect::{Effect, EffectId, Reply, Task};
pub use network::{Farewell, Invitation, QrCode, RoomEvent, RoomRequest, firewall_advice, new_sync_token};
pub use remote::{FromPage, Remote, ToPage};
pub use route::{Brings, Page, Route};
pub use screens::{Input, ScreenView};
pub use settings::Theme;
pub use view::{Badge, PlayerFace, Question, Tile, View};
pub use worker::{Job, Worker};

use crate::i18n::{Language, Say, msg};
use crate::play::{Note, Tone};
use crate::puzzle::Puzzle;
use crate::records::{Mode, Moment, Pairing, Stored};
use audio::{Cause, Narrator};
use context::Context;
use navigation::Navigation;
use screens::name_box::NameBox;

const A_NIGHT_AT_LEAST_MS: i64 = 3_600_000;

/// What a game is started with.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Options {
    /// Opens at this puzzle instead of the home screen.
    pub puzzle: Option<Puzzle>,
    /// The same seed gives the same deals.
    pub seed: u64,
    /// Makes the IDs of rounds and players, so it must differ in every run.
    pub entropy: [u8; 32],
    /// Overrides the setting, for this run.
    pub language: Option<Language>,
    pub system_language: Language,
    /// Where the driver keeps the records, for Settings to show.
    pub data_folder: String,
    /// Where it keeps the automatic backups.
    pub backups_folder: String,
    /// Where saved files go unless the player says otherwise.
    pub documents_folder: String,
    /// Whether the driver can host, join and sync.
    pub has_network: bool,
    /// Whether it wants to be told what to play and say.
    pub has_audio: bool,
    pub device: Device,
}

pub struct Game {
    context: Context,
    navigation: Navigation,
    narrator: Narrator,
    name_box: NameBox,
    last_command: Moment,
    /// `Some` until the records have been read: what the player has asked for meanwhile.
    early_commands: Option<Vec<Command>>,
}

impl Game {
    /// A game at its home screen, and the effect that reads its records.
    pub fn new(options: Options, now: Moment) -> (Game, Vec<Effect>) {
        let mut context = Context::new(options, now);
        let navigation = Navigation::new(&mut context);
        let effects = context.take_effects();
        (
            Game {
                context,
                navigation,
                narrator: Narrator::default(),
                name_box: NameBox::default(),
                last_command: now,
                early_commands: Some(Vec::new()),
            },
            effects,
        )
    }

    /// Any action is safe at any time: one that comes too late or too early changes nothing.
    pub fn act(&mut self, action: Action, now: Moment) -> Vec<Effect> {
        self.context.now = now;
        self.context.records.set_time(now.unix_ms);
        let visit = self.navigation.visit();
        let cause = if matches!(action, Action::Command(_)) { Cause::Player } else { Cause::Game };
        match action {
            Action::Command(command) => match &mut self.early_commands {
                Some(waiting) => waiting.push(command),
                None => self.obey(command),
            },
            Action::Progress(id, reply) => {
                if let Some(asker) = self.context.requests.asker(id) {
                    self.navigation.deliver(asker, reply, &mut self.context);
                }
            }
            Action::Done(id, Reply::Spoken { had_voice }) => self.narrator.speech_ended(id, had_voice),
            Action::Done(id, reply) => self.finish(id, reply),
            Action::Notice(note) => self.context.notify(note),
            Action::WindowShape(shape) => self.context.records.remember(settings::WINDOW, shape),
            Action::Reload if self.early_commands.is_some() => {}
            Action::Reload => {
                self.context.requests.add(None, Task::Load(self.context.records.cursor()));
                self.begin_new_day();
            }
            Action::Tablets(lines) => {
                self.context.tablets = lines;
                if self.navigation.shown().0 == Page::Tablets {
                    self.navigation.refresh(&mut self.context);
                }
            }
            Action::BackFromSleep => self.pause_run(),
            Action::Tick => {
                self.context.retry_saves_if_due();
                self.narrator.tick(&mut self.context);
                if self.narrator.holds_until().is_none() {
                    self.navigation.tick(&mut self.context);
                }
            }
            Action::Close => {
                // To leave would lose the round, and it isn't the child who has stopped the computer.
                if !(self.context.is_paired() && self.navigation.frame(&self.context).clock_runs) {
                    self.navigation.close(&mut self.context);
                }
                self.context.retry_saves();
                self.narrator.hush(&mut self.context);
                return self.context.take_effects();
            }
        }
        if self.navigation.visit() != visit {
            self.remember_place();
        }
        let mut effects = self.context.take_effects();
        // Until the records have been read, nobody knows whether the game is muted.
        if self.context.options.has_audio && self.early_commands.is_none() {
            let view = self.navigation.shown().1.view(&self.context, now);
            let is_cheered = effects.iter().any(|effect| matches!(effect.task, Task::Cheer));
            self.narrator.follow(self.navigation.visit(), &view, cause, is_cheered, &mut self.context);
            effects.extend(self.context.take_effects());
        }
        effects
    }

    /// When the game wants an [`Action::Tick`], on the clock of [`Moment::uptime`].
    pub fn deadline(&self, now: Moment) -> Option<Duration> {
        let screen = self.narrator.holds_until().or_else(|| self.navigation.deadline(now));
        [screen, self.narrator.deadline(), self.context.unsaved.deadline()].into_iter().flatten().min()
    }

    /// What the last [`Action::WindowShape`] gave, in this run or an earlier one.
    pub fn window_shape(&self) -> Option<&str> {
        self.context.records.setting(settings::WINDOW)
    }

    /// `None` until the records have been read.
    pub fn pairings(&self) -> Option<&[Pairing]> {
        self.context.records.is_read().then(|| self.context.records.pairings())
    }

    /// A tablet is left open for days, and must not wake with yesterday's Daily. Midnight alone interrupts nobody.
    fn begin_new_day(&mut self) {
        let (page, now, last) = (self.navigation.shown().0, self.context.now, self.last_command);
        let has_slept = now.today != last.today && now.unix_ms - last.unix_ms > A_NIGHT_AT_LEAST_MS;
        if has_slept && matches!(page, Page::Home | Page::Mode(Mode::Daily)) {
            self.obey(Command::Open(page));
        }
    }

    fn obey(&mut self, command: Command) {
        self.last_command = self.context.now;
        let (navigation, context) = (&mut self.navigation, &mut self.context);
        let visit = navigation.visit();
        match command {
            Command::Open(page) => context.open(page),
            Command::Play(puzzle) => context.open(Route::to_board(puzzle)),
            Command::Link(fragment) if fragment.is_empty() => {}
            Command::Link(fragment) => match Puzzle::from_pasted(&format!("#{fragment}")) {
                Ok(puzzle) => navigation.open_link(puzzle, context),
                Err(error) => {
                    let note = Note::new(Tone::Warning, msg!("link-broken"), error.message().sentence());
                    context.notices.retain(|earlier| earlier.title != note.title);
                    context.notify(note);
                }
            },
            Command::Visit(page) if navigation.may_be_interrupted(context) => context.visit(page),
            Command::Escape if navigation.may_be_interrupted(context) => navigation.back(context),
            Command::DropFile(path) if navigation.may_be_interrupted(context) => navigation.drop_file(path, context),
            Command::Visit(_) | Command::Escape | Command::DropFile(_) => {}
            Command::Back => navigation.back(context),
            Command::Dismiss(place) => context.dismiss(place),
            Command::TypeName(typed) => self.name_box.take(typed, &mut context.records),
            Command::AnswerByMerging(merging) => context.set_merging(merging),
            Command::Mute(is_muted) => context.set_muted(is_muted),
            Command::ReadAloud(reads) => {
                context.set_reading_aloud(reads);
                self.narrator.try_voice();
            }
            Command::Repeat => self.narrator.repeat(),
            Command::Input(input) => navigation.input(input, context),
        }
        navigation.follow(context);
        if navigation.visit() != visit {
            self.name_box = NameBox::default();
        }
    }

    fn finish(&mut self, id: EffectId, reply: Reply) {
        let Some((task, asker)) = self.context.requests.finish(id) else { return };
        match (task, &reply) {
            (Task::Load(_), _) => {
                let Reply::Loaded(stored) = reply else { return };
                return self.take_in(stored.map(|stored| *stored), asker.is_some());
            }
            (Task::Save(change), Reply::Saved(outcome)) => self.context.note_saving(change, outcome.clone().err()),
            _ => {}
        }
        if let Some(asker) = asker {
            self.navigation.deliver(asker, reply, &mut self.context);
        }
    }

    fn take_in(&mut self, stored: Result<Stored, crate::i18n::Message>, is_awaited: bool) {
        let has_news = match stored {
            Ok(stored) => self.context.records.take_in(stored),
            Err(problem) => {
                self.context.notify(Note::warning(&problem));
                false
            }
        };
        let Some(commands) = self.early_commands.take() else {
            if has_news || is_awaited {
                self.navigation.refresh(&mut self.context);
            }
            return;
        };
        let (puzzle, asks_who) = (self.context.options.puzzle, self.context.records.roster().listed().count() > 1);
        self.context.open(match asks_who {
            true => Page::Players.with(puzzle.map_or(Brings::Nothing, Brings::Puzzle)),
            false => puzzle.map(Route::against_the_clock).or(self.context.last_place()).unwrap_or(Page::Home.into()),
        });
        self.navigation.follow(&mut self.context);
        // Nothing is done in the name of a player who may not be the one at the keys. A link waits for the answer.
        for command in commands.into_iter().filter(|command| !asks_who || matches!(command, Command::Link(_))) {
            self.obey(command);
        }
    }
}
