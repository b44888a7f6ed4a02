//! Runs the real game with no window: its records are in memory, and a test says when each reply comes.

use std::sync::LazyLock;
use std::time::Duration;

use math24::Library;
use math24_core::app::screens::door;
use math24_core::app::{
    Action, Command, Effect, Game, Input, Job, Options, Page, Reply, ScreenView, Task, View, Worker,
};
use math24_core::i18n::Message;
use math24_core::play::DealRequest;
use math24_core::records::{MemoryStore, Moment, Record, Records, Round};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(crate::folder::with_database);
pub static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::in_folder(FOLDER.path()));

/// Noon on 25 December 2026.
const START_MS: i64 = 1_798_200_000_000;

/// What the door's words say.
pub fn door_digits(view: &door::View) -> Vec<u8> {
    let words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    view.words.iter().map(|word| words.iter().position(|it| *it == word.to_string()).unwrap() as u8 + 1).collect()
}

pub struct Driver {
    pub game: Game,
    pub store: MemoryStore,
    /// For the next start.
    pub options: Options,
    pub now: Moment,
    /// The effects that await a reply. A test answers those of files and the network itself, with [`Driver::finish`].
    pub pending: Vec<Effect>,
    /// The tasks that have no reply.
    pub told: Vec<Task>,
    /// What is dealt in place of what the game asks for.
    pub stock: Box<dyn FnMut(DealRequest) -> DealRequest>,
    /// Sees each action before the game does.
    pub on_action: fn(Action) -> Action,
    pub on_effect: fn(Effect) -> Effect,
    worker: Worker,
}

impl Driver {
    /// At the home screen, with no records.
    pub fn new() -> Driver {
        // The clock doesn't start at zero, as a real one wouldn't.
        let now = Moment { uptime: Duration::from_secs(100), unix_ms: START_MS, today: "2026-12-25".parse().unwrap() };
        let options = Options { has_network: true, ..Options::default() };
        let (game, pending) = Game::new(options.clone(), now);
        let (store, told, worker) = Default::default();
        let (stock, on_action, on_effect) = (Box::new(|request| request), |action| action, |effect| effect);
        let mut driver = Driver { game, store, options, now, pending, told, stock, on_action, on_effect, worker };
        driver.settle();
        driver
    }

    /// As after a crash: whatever hasn't reached the store is lost. The records are still to be loaded.
    pub fn start_again(&mut self) {
        self.options.seed += 1;
        self.options.entropy[..8].copy_from_slice(&self.options.seed.to_le_bytes());
        (self.game, self.pending) = Game::new(self.options.clone(), self.now);
    }

    pub fn close(&mut self) {
        self.send(Action::Close);
        self.settle();
    }

    pub fn restart(&mut self) {
        self.close();
        self.start_again();
        self.settle();
    }

    /// Acts, and leaves the replies for later.
    pub fn send(&mut self, action: Action) {
        for effect in self.game.act((self.on_action)(action), self.now).into_iter().map(self.on_effect) {
            match effect.task {
                Task::Cancel(id) => self.pending.retain(|pending| pending.id != id),
                Task::Log(_)
                | Task::Toast(_)
                | Task::Copy(_)
                | Task::Cheer
                | Task::Play(_)
                | Task::FillScreen(_)
                | Task::Send(_)
                | Task::AllowSync(_) => self.told.push(effect.task),
                _ => self.pending.push(effect),
            }
        }
    }

    pub fn send_input(&mut self, input: impl Into<Input>) {
        self.send(Action::Command(Command::Input(input.into())));
    }

    /// Acts, and gives the view once all replies have come.
    pub fn command(&mut self, command: Command) -> View {
        self.send(Action::Command(command));
        self.settle();
        self.view()
    }

    /// Through the adults' door, if that is in the way.
    pub fn open(&mut self, page: Page) -> View {
        if self.command(Command::Open(page)).page == Page::Door {
            for digit in door_digits(&self.screen()) {
                self.input(door::Input::Digit(digit));
            }
        }
        self.view()
    }

    pub fn input(&mut self, input: impl Into<Input>) -> View {
        self.command(Command::Input(input.into()))
    }

    /// Answers the pending effect at this place.
    pub fn finish(&mut self, place: usize, reply: Reply) {
        let id = self.pending.remove(place).id;
        self.send(Action::Done(id, reply));
    }

    /// Carries out the pending effect at this place, if it is a search or a task of the store. Says whether it did.
    pub fn carry_out(&mut self, place: usize) -> bool {
        let reply = match self.pending[place].task.clone() {
            Task::Work(Job::Deal { request, seed }) => {
                self.worker.run(&*LIBRARY, Job::Deal { request: (self.stock)(request), seed })
            }
            Task::Work(job) => self.worker.run(&*LIBRARY, job),
            Task::Load(cursor) => Reply::Loaded(Ok(Box::new(self.store.load(cursor.as_ref())))),
            Task::Save(change) => {
                self.store.save(&change);
                Reply::Saved(Ok(()))
            }
            Task::History(player, places) => Reply::History(Ok(self.store.history(&player, places))),
            _ => return false,
        };
        self.finish(place, reply);
        true
    }

    /// Makes the pending effect at this place fail, if it is a deal or a task of the store. Says whether it did.
    pub fn fail(&mut self, place: usize) -> bool {
        let cause = Message::plain("it failed");
        let reply = match self.pending[place].task {
            Task::Work(Job::Deal { .. }) => Reply::Dealt(Err(cause)),
            Task::Load(_) => Reply::Loaded(Err(cause)),
            Task::Save(_) => Reply::Saved(Err(cause)),
            Task::History(..) => Reply::History(Err(cause)),
            _ => return false,
        };
        self.finish(place, reply);
        true
    }

    pub fn settle(&mut self) {
        while (0..self.pending.len()).any(|place| self.carry_out(place)) {}
    }

    /// Moves the clock, and doesn't wake the game.
    pub fn pass(&mut self, time: Duration) {
        self.now.uptime += time;
        self.now.unix_ms += time.as_millis() as i64;
    }

    /// Wakes the game at each deadline on the way.
    pub fn wait(&mut self, seconds: f64) -> View {
        let until = self.now.uptime + Duration::from_secs_f64(seconds);
        while let Some(deadline) = self.game.deadline(self.now).filter(|&deadline| deadline <= until) {
            self.pass(deadline.saturating_sub(self.now.uptime));
            self.send(Action::Tick);
            self.settle();
        }
        self.pass(until - self.now.uptime);
        self.view()
    }

    pub fn view(&self) -> View {
        self.game.view(self.now)
    }

    /// The view of the screen that must be open.
    pub fn screen<V: Clone>(&self) -> V
    where
        for<'a> &'a V: TryFrom<&'a ScreenView>,
    {
        let view = self.view();
        <&V>::try_from(&view.screen).unwrap_or_else(|_| panic!("{:?} is open", view.page)).clone()
    }

    /// As another program would read them from the store.
    pub fn records(&self) -> Records {
        self.store.load(None).into()
    }

    /// Closes the game, changes its records, and starts it again.
    pub fn change_records(&mut self, change: impl FnOnce(&mut Records)) {
        self.close();
        let mut records = Records::new(rand::random());
        records.take_in(self.store.load(None));
        change(&mut records);
        for change in records.take_changes() {
            self.store.save(&change);
        }
        self.start_again();
        self.settle();
    }

    /// As played by the current player a week ago.
    pub fn add_rounds(&mut self, rounds: impl IntoIterator<Item = Round>) {
        let first = self.store.rounds().count() as i64;
        self.change_records(|records| {
            for (round, number) in rounds.into_iter().zip(first..) {
                let (finished_ms, player) = (START_MS - 7 * 86_400_000 + number, records.playing().name.clone());
                records.add(Record { id: format!("round-{number}"), finished_ms, player, round });
            }
        });
    }

    /// Those in the store, oldest first.
    pub fn rounds(&self) -> Vec<Round> {
        self.store.rounds().map(|record| record.round.clone()).collect()
    }

    pub fn cheers(&self) -> usize {
        self.told.iter().filter(|task| matches!(task, Task::Cheer)).count()
    }
}
