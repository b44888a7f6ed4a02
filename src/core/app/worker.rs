//! The searches, which a driver runs away from the thread that draws.

use std::sync::Mutex;

use serde::{Deserialize, Serialize};

use super::Reply;
use super::screens::{solve::solutions, statistics};
use crate::i18n::Say;
use crate::math::HouseRules;
use crate::play::DealRequest;
use crate::play::board::Question;
use crate::puzzle::{Dealer, Lookup, Puzzle};
use crate::records::Mastery;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Deals a hand, to learn whether the rules leave any.
    TryRules(HouseRules),
    JudgeTechniques(Vec<(Puzzle, bool)>),
    Deal {
        request: DealRequest,
        seed: u64,
    },
    Advise(Box<Question>),
    Solve(Puzzle),
    CountByTarget(Puzzle),
    /// For the charts of Statistics.
    Count(HouseRules),
    List(statistics::filters::Search),
}

/// Keep one for each game: it remembers what was dealt, so that no mode repeats another's hands.
#[derive(Debug, Default)]
pub struct Worker {
    dealer: Mutex<Option<Dealer>>,
}

impl Worker {
    pub fn run(&self, lookup: &dyn Lookup, job: Job) -> Reply {
        match job {
            Job::TryRules(house) => {
                Reply::RulesTried(Dealer::new(house, 0).deal(lookup, None).err().map(|none| none.message()))
            }
            Job::JudgeTechniques(hands) => Reply::Mastery(Mastery::of(&hands)),
            Job::Deal { request, seed } => {
                // It is taken out, so that a slow deal which nobody waits for any more holds up no other.
                let mut dealer = self.dealer.lock().ok().and_then(|mut dealer| dealer.take());
                let dealt = request.fill(lookup, &mut dealer, seed);
                if let (Some(dealer), Ok(mut place)) = (dealer, self.dealer.lock()) {
                    *place = Some(dealer);
                }
                Reply::Dealt(dealt)
            }
            Job::Advise(question) => Reply::Advised(question.advise()),
            Job::Solve(puzzle) => Reply::Solutions(solutions::Solutions::of(puzzle, lookup)),
            Job::CountByTarget(puzzle) => Reply::CountsByTarget(solutions::count_by_target(puzzle)),
            Job::Count(house) => Reply::Counted(Box::new(statistics::charts::Counted::of(house, lookup))),
            Job::List(search) => Reply::Listed(statistics::list::find(&search, lookup)),
        }
    }
}
