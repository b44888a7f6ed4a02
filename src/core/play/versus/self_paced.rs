//! One player's way through the hands, at own pace.

use std::collections::VecDeque;
use std::time::Duration;

#[derive(Clone, Debug)]
pub(super) struct SelfPaced {
    /// The hands still to do, by their place in the match, each with whether it has been put off before.
    pile: VecDeque<(usize, bool)>,
    /// On the race's clock, when the top one came up.
    pub since: Duration,
    /// How many hands have left the top, which is at most twice their number.
    pub turns: u32,
    pub solved: usize,
}

impl SelfPaced {
    pub fn new(hands: usize, since: Duration) -> SelfPaced {
        SelfPaced { pile: (0..hands).map(|hand| (hand, false)).collect(), since, turns: 0, solved: 0 }
    }

    pub fn hand(&self) -> Option<usize> {
        self.pile.front().map(|&(hand, _)| hand)
    }

    pub fn solve(&mut self, now: Duration) {
        self.solved += 1;
        self.turn(now);
    }

    /// A hand comes back once, after the others. So whoever skips them all comes to an end too.
    pub fn skip(&mut self, now: Duration) {
        if let Some((hand, false)) = self.turn(now).filter(|_| !self.pile.is_empty()) {
            self.pile.push_back((hand, true));
        }
    }

    fn turn(&mut self, now: Duration) -> Option<(usize, bool)> {
        (self.since, self.turns) = (now, self.turns + 1);
        self.pile.pop_front()
    }
}
