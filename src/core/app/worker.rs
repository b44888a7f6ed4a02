//! The searches, which a driver runs away from the thread that draws.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Reply;
use super::screens::{solve::solutions, statistics};
use crate::i18n::{Message, Say};
use crate::math::HouseRules;
use crate::play::board::Question;
use crate::play::{DealRequest, Dealt};
use crate::puzzle::{Dealer, Lookup, Puzzle};
use crate::records::Mastery;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Deals a hand, to learn whether the rules leave any.
    TryRules(HouseRules),
    JudgeTechniques(Vec<(Puzzle, bool)>),
    /// One with the seed of the deal before it takes that one's place, as if it had never been made.
    Deal {
        request: DealRequest,
        seed: u64,
    },
    Advise(Box<Question>),
    Solve(Puzzle),
    CountByTarget(Puzzle),
    /// For the charts of Statistics.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    Count(HouseRules),
    #[cfg_attr(target_family = "wasm", serde(skip))]
    List(statistics::filters::Search),
}

/// Keep one for each game: it remembers what was dealt, so that no mode repeats another's hands.
#[derive(Debug, Default)]
pub struct Worker {
    latest: Mutex<LatestDeal>,
}

#[derive(Debug, Default)]
struct LatestDeal {
    /// Rises with each deal that is begun.
    number: u64,
    seed: u64,
    /// The dealer as that deal found it, and as it left it.
    before: Option<Dealer>,
    after: Option<Dealer>,
}

impl Worker {
    pub fn run(&self, lookup: &dyn Lookup, job: Job) -> Reply {
        match job {
            Job::TryRules(house) => {
                Reply::RulesTried(Dealer::new(house, 0).deal(lookup, None).err().map(|none| none.message()))
            }
            Job::JudgeTechniques(hands) => Reply::Mastery(Mastery::of(&hands)),
            Job::Deal { request, seed } => Reply::Dealt(self.deal(lookup, request, seed)),
            Job::Advise(question) => Reply::Advised(question.advise()),
            Job::Solve(puzzle) => Reply::Solutions(solutions::Solutions::of(puzzle, lookup)),
            Job::CountByTarget(puzzle) => Reply::CountsByTarget(solutions::count_by_target(puzzle)),
            // A browser has no Statistics, and need not download them.
            Job::Count(_) | Job::List(_) if cfg!(target_family = "wasm") => Reply::Listed(Vec::new()),
            Job::Count(house) => Reply::Counted(Box::new(statistics::charts::Counted::of(house, lookup))),
            Job::List(search) => Reply::Listed(statistics::list::find(&search, lookup)),
        }
    }

    /// It works on a copy of the dealer, so that a slow deal which nobody waits for any more holds up no other.
    fn deal(&self, lookup: &dyn Lookup, request: DealRequest, seed: u64) -> Result<Dealt, Message> {
        let lock = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let (number, mut dealer) = {
            let mut latest = lock();
            if let Some(after) = latest.after.take().filter(|_| latest.seed != seed) {
                latest.before = Some(after);
            }
            (latest.number, latest.seed) = (latest.number + 1, seed);
            (latest.number, latest.before.clone())
        };
        let dealt = request.fill(lookup, &mut dealer, seed);
        let mut latest = lock();
        if latest.number == number {
            latest.after = dealer;
        }
        dealt
    }
}
