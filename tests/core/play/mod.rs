//! The modes, played with no window.

mod any_actions;
mod any_class;
mod board;
mod class;
mod hints;
mod learn;
mod my_level;
mod runs;
mod timed;
mod versus;

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Duration;

use math24::Library;
use math24_core::math::HouseRules;
use math24_core::play::{Action, Effect, Order, Play, Query, Recalled, Reply, Setup, TableView};
use math24_core::puzzle::Dealer;
use math24_core::records::{Days, Missed, Outcome, Round, Skill, Stars};
use tempfile::TempDir;

static LIBRARY: LazyLock<(TempDir, Library)> = LazyLock::new(|| {
    let folder = crate::folder::with_database();
    let library = Library::in_folder(folder.path());
    (folder, library)
});

/// A driver that keeps everything in memory.
pub struct Sitting<P: Play> {
    pub mode: P,
    pub setup: Setup,
    open: Box<dyn Fn(&Setup) -> P>,
    /// It doesn't start at zero, as a real clock wouldn't.
    pub now: Duration,
    /// The effects that await a reply.
    pub pending: Vec<Effect>,
    pub saved: Vec<Round>,
    pub missed: Vec<Missed>,
    pub skill: Skill,
    pub cheers: usize,
    /// What is dealt for an order.
    pub stock: Box<dyn FnMut(&Order) -> Order>,
    dealer: Option<Dealer>,
    seed: u64,
}

impl<P: Play> Sitting<P> {
    pub fn new(open: impl Fn(&Setup) -> P + 'static) -> Sitting<P> {
        let (house, today) = (HouseRules::CLASSIC, "2026-12-25".parse().unwrap());
        let setup =
            Setup { house, today, puzzle: None, playlist: Vec::new(), settings: BTreeMap::new(), unfinished: None };
        let (pending, saved, missed, skill, cheers, dealer, seed) = Default::default();
        let (mode, open, stock) = (open(&setup), Box::new(open), Box::new(Order::clone));
        Sitting {
            mode,
            setup,
            open,
            now: Duration::from_secs(100),
            pending,
            saved,
            missed,
            skill,
            cheers,
            stock,
            dealer,
            seed,
        }
    }

    /// Opens the mode afresh, as after a restart, with no goodbye to the old one.
    pub fn reopen(&mut self) {
        self.pending.clear();
        self.mode = (self.open)(&self.setup);
        self.setup.puzzle = None;
        self.send(Action::Enter);
    }

    pub fn enter(mut self, puzzle: Option<&str>) -> Sitting<P> {
        self.setup.puzzle = puzzle.map(|id| id.parse().unwrap());
        self.reopen();
        self.settle();
        self
    }

    pub fn leave_and_return(&mut self) {
        self.send(Action::Leave);
        self.now += Duration::from_secs(1000);
        self.reopen();
        self.settle();
    }

    /// Acts, and leaves the replies for later.
    pub fn send(&mut self, action: Action<P::Input>) {
        for effect in self.mode.act(action, self.now) {
            match &effect {
                Effect::Keep(_, game) => self.setup.unfinished.clone_from(game),
                Effect::Remember { key, value } => drop(self.setup.settings.insert(key.clone(), value.clone())),
                Effect::Cheer => self.cheers += 1,
                Effect::Save(round) => self.saved.push(round.clone()),
                Effect::SaveMatch(result) => self.saved.push(result.round.clone()),
                _ => {}
            }
            if let Effect::Deal(_) | Effect::Search(_) | Effect::Recall(_) | Effect::Save(_) | Effect::SaveMatch(_) =
                effect
            {
                self.pending.push(effect);
            }
        }
    }

    pub fn reply_to(&mut self, index: usize) {
        self.seed += 1;
        let reply = match self.pending.remove(index) {
            Effect::Deal(order) => {
                let dealt = (self.stock)(&order).fill(&LIBRARY.1, &mut self.dealer, self.seed);
                Reply::Dealt(order, dealt)
            }
            Effect::Search(question) => Reply::Advised(question.clone(), question.advise()),
            Effect::Recall(Query::Skill) => Reply::Recalled(Recalled::Skill(self.skill.clone())),
            Effect::Recall(Query::Practice) => {
                Reply::Recalled(Recalled::Practice(self.skill.clone(), self.missed.clone()))
            }
            Effect::Recall(Query::Daily(date)) => {
                let of_the_day = self.saved.iter().filter(|round| round.note == date.to_string());
                let decided = self.saved.iter().filter(|round| round.outcome != Outcome::Abandoned);
                let days = Days::from_iter(decided.map(|round| (round.note.parse().unwrap(), round.outcome)));
                Reply::Recalled(Recalled::Daily(days, of_the_day.flat_map(|round| round.attempts.clone()).collect()))
            }
            Effect::Recall(Query::Stars) => Reply::Recalled(Recalled::Stars(Stars::earned(&self.saved))),
            Effect::Recall(query) => Reply::Recalled(query.nothing()),
            _ => Reply::Saved,
        };
        self.send(Action::Reply(reply));
    }

    pub fn settle(&mut self) {
        while !self.pending.is_empty() {
            self.reply_to(0);
        }
    }

    pub fn input(&mut self, input: P::Input) -> P::View {
        self.send(Action::Input(input));
        self.settle();
        self.view()
    }

    /// Wakes the mode at each deadline on the way.
    pub fn wait(&mut self, seconds: f64) -> P::View {
        let until = self.now + Duration::from_secs_f64(seconds);
        while let Some(deadline) = self.mode.deadline(self.now).filter(|&deadline| deadline <= until) {
            self.now = self.now.max(deadline);
            self.send(Action::Tick);
            self.settle();
        }
        self.now = until;
        self.view()
    }

    pub fn view(&self) -> P::View {
        self.mode.view(self.now)
    }

    pub fn is_saving(&self) -> bool {
        self.pending.iter().any(|effect| matches!(effect, Effect::Save(_) | Effect::SaveMatch(_)))
    }
}

/// The easiest solution of the hand on this table.
pub fn solution(table: &Option<TableView>) -> Option<String> {
    let deal = math24_core::puzzle::Deal::of(&LIBRARY.1, table.as_ref()?.board.puzzle(), 0)?;
    deal.solution().map(ToString::to_string)
}

/// `1+2` is slot 1, plus, slot 2.
pub fn clicks(keys: &str) -> impl Iterator<Item = math24_core::puzzle::BoardAction> {
    use math24_core::puzzle::{BoardAction, Slot, World};
    keys.chars().map(|key| match Slot::from_digit(key) {
        Some(slot) => BoardAction::Card(World::First, slot),
        None => BoardAction::Op(math24::Op::from_char(key).unwrap()),
    })
}
