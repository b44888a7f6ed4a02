//! The searches, which a driver runs away from the thread that draws.

use serde::{Deserialize, Serialize};

use super::Reply;
use crate::i18n::Say;
use crate::math::HouseRules;
use crate::puzzle::{Dealer, Lookup};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Deals a hand, to learn whether the rules leave any.
    TryRules(HouseRules),
    // The modes.

    // Solve and Statistics.
}

/// Keep one for each game: it remembers what was dealt, so that no mode repeats another's hands.
#[derive(Debug, Default)]
pub struct Worker {}

impl Worker {
    pub fn run(&self, lookup: &dyn Lookup, job: Job) -> Reply {
        match job {
            Job::TryRules(house) => {
                Reply::RulesTried(Dealer::new(house, 0).deal(lookup, None).err().map(|none| none.message()))
            } // The modes.

              // Solve and Statistics.
        }
    }
}
