//! One tablet's game, on a thread of its own. It outlives a line, so the next finds it as it was.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::mpsc::UnboundedSender;

use super::clock::Clock;
use super::{Reason, TabletNews, Tablets, Told};
use crate::app::{Action, Device, Effect, EffectId, FromPage, Job, Options, Remote, Reply, Task, Worker};
use crate::i18n::{Language, msg};
use crate::records::{Change, Pairing, Reach};
use crate::store::replies;

/// Another program may end the pairing, or add rounds.
const RELOAD_EVERY: Duration = Duration::from_secs(2);
/// A search can't be stopped, so quick taps must not start one each.
const SEARCHES_AT_ONCE: usize = 3;

pub(super) type LineId = uuid::Uuid;

pub(super) enum Event {
    Came(LineId, UnboundedSender<Told>),
    /// `None` is a beat.
    Said(LineId, Option<FromPage>),
    Left(LineId),
    Searched(EffectId, Reply),
    Tick,
    Reload,
    Stop,
}

pub(super) struct Session {
    tablets: Arc<Tablets>,
    pairing: Pairing,
    game: Remote,
    clock: Clock,
    line: Option<(LineId, UnboundedSender<Told>)>,
    reloaded_at: Instant,
    worker: Arc<Worker>,
    inbox: Sender<Event>,
    searching: usize,
    waiting_searches: VecDeque<(EffectId, Job)>,
}

impl Session {
    /// Until the pairing ends or the server stops.
    pub fn run(
        tablets: Arc<Tablets>,
        pairing: Pairing,
        language: Language,
        inbox: Sender<Event>,
        events: &Receiver<Event>,
    ) {
        let options = Options {
            seed: rand::random(),
            entropy: rand::random(),
            system_language: language,
            has_audio: true,
            device: Device::Paired(pairing.player.clone()),
            ..Options::default()
        };
        let clock = Clock::start();
        let (game, effects) = Remote::new(options, clock.now());
        let mut session = Session {
            tablets,
            pairing,
            game,
            clock,
            line: None,
            reloaded_at: Instant::now(),
            worker: Arc::default(),
            inbox,
            searching: 0,
            waiting_searches: VecDeque::new(),
        };
        session.carry_out(effects);
        while session.is_paired() && session.take(session.next_event(events)) {}
        if !session.is_paired() {
            session.tell(Told::Closed(Reason::NotPaired));
        }
        session.hang_up();
        session.act(Action::Close);
    }

    fn is_paired(&self) -> bool {
        self.game.pairings().is_none_or(|all| all.iter().any(|pairing| pairing.id == self.pairing.id))
    }

    fn next_event(&self, events: &Receiver<Event>) -> Event {
        match self.game.deadline(self.clock.now()).and_then(|deadline| self.clock.until(deadline)) {
            Some(wait) => events.recv_timeout(wait).unwrap_or(Event::Tick),
            None => events.recv().unwrap_or(Event::Stop),
        }
    }

    /// Says whether the game goes on.
    fn take(&mut self, event: Event) -> bool {
        let is_current = |id| self.line.as_ref().is_some_and(|(current, _)| *current == id);
        match event {
            Event::Came(id, to_page) => {
                self.tell(Told::Closed(Reason::Elsewhere));
                self.line = None;
                self.hear_tablet();
                self.game.meet_page();
                self.line = Some((id, to_page));
                self.tablets.set_connected(&self.pairing.id, true);
                self.send_news();
            }
            Event::Said(id, said) if is_current(id) => {
                self.hear_tablet();
                if let Some(said) = said {
                    let effects = self.game.hear(said, self.clock.now());
                    self.carry_out(effects);
                }
            }
            Event::Left(id) if is_current(id) => self.hang_up(),
            Event::Said(..) | Event::Left(_) => {}
            Event::Searched(id, reply) => {
                self.searching -= 1;
                self.act(Action::Done(id, reply));
            }
            Event::Tick => self.act(Action::Tick),
            Event::Reload => self.reload(),
            Event::Stop => return false,
        }
        true
    }

    fn hear_tablet(&mut self) {
        if self.clock.hear_tablet() {
            self.act(Action::BackFromSleep);
        }
        if self.reloaded_at.elapsed() >= RELOAD_EVERY {
            self.reload();
        }
    }

    fn reload(&mut self) {
        self.reloaded_at = Instant::now();
        self.act(Action::Reload);
    }

    fn hang_up(&mut self) {
        if self.line.take().is_some() {
            self.tablets.set_connected(&self.pairing.id, false);
        }
    }

    fn tell(&self, told: Told) {
        if let Some((_, to_page)) = &self.line {
            to_page.send(told).ok();
        }
    }

    fn send_news(&mut self) {
        if self.line.is_some()
            && self.is_paired()
            && let Some(news) = self.game.take_news(self.clock.now())
        {
            self.tell(Told::News(Box::new(news)));
        }
    }

    fn act(&mut self, action: Action) {
        let effects = self.game.act(action, self.clock.now());
        self.carry_out(effects);
    }

    /// The page is told before each wait for the disk, so that a tap shows at once.
    fn carry_out(&mut self, effects: Vec<Effect>) {
        let mut effects = VecDeque::from(effects);
        self.send_news();
        while let Some(Effect { id, task }) = effects.pop_front() {
            if let Some(reply) = self.reply_to(id, task) {
                effects.extend(self.game.act(Action::Done(id, without_paths(reply)), self.clock.now()));
                self.send_news();
            }
        }
        self.start_searches();
    }

    /// All that a tablet can have done on this computer.
    fn reply_to(&mut self, id: EffectId, task: Task) -> Option<Reply> {
        let library = &self.tablets.library;
        match task {
            Task::Load(cursor) => return Some(replies::load(cursor, library)),
            Task::History(player, places) => return Some(replies::history(&player, places, library)),
            Task::Save(change @ (Change::Round(_) | Change::Fact(_))) => {
                let reply = replies::save(&change, library);
                // Not for each move of an unfinished game.
                if !matches!(&change, Change::Fact(fact) if fact.key.reach() < Reach::Sync) {
                    self.tablets.announce(TabletNews::Saved);
                }
                return Some(reply);
            }
            Task::Work(job) => self.waiting_searches.push_back((id, job)),
            Task::Log(entry) => log::info!("{entry}"),
            Task::Cancel(_) => {}
            _ => log::warn!("A tablet's game asked for something that it may not do"),
        }
        None
    }

    fn start_searches(&mut self) {
        while self.searching < SEARCHES_AT_ONCE
            && let Some((id, job)) = self.waiting_searches.pop_front()
        {
            self.searching += 1;
            let (worker, library, inbox) = (self.worker.clone(), self.tablets.library.clone(), self.inbox.clone());
            thread::spawn(move || inbox.send(Event::Searched(id, worker.run(&*library, job))).ok());
        }
    }
}

/// The store's errors name the computer's files, so they go to its log alone.
fn without_paths(mut reply: Reply) -> Reply {
    if let Reply::Loaded(Err(cause)) | Reply::Saved(Err(cause)) | Reply::History(Err(cause)) = &mut reply {
        log::error!("For a tablet: {cause}");
        *cause = msg!("tablet-records-failed");
    }
    reply
}
