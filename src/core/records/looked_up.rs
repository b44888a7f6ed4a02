//! The hands whose solutions the game has lately shown to whoever is playing. A sister's look costs them nothing.

use std::collections::BTreeMap;

use chrono::TimeDelta;

use super::{Outcome, Records, Round};
use crate::puzzle::Puzzle;

/// One of the player's settings: when each hand was last looked up.
pub(super) const LOOKED_UP: &str = "looked-up";
const REMEMBERED_FOR: TimeDelta = TimeDelta::days(1);

impl Records {
    /// The solutions of these puzzles are on show.
    pub fn look_up(&mut self, puzzles: impl IntoIterator<Item = Puzzle>, unix_ms: i64) {
        let shown = Vec::from_iter(puzzles.into_iter().map(|puzzle| (essence(puzzle), unix_ms)));
        if !shown.is_empty() {
            let mut all = self.looked_up(unix_ms);
            all.extend(shown);
            self.remember(LOOKED_UP, serde_json::json!(all).to_string());
        }
    }

    pub fn is_looked_up(&self, puzzle: Puzzle, unix_ms: i64) -> bool {
        self.looked_up(unix_ms).contains_key(&essence(puzzle))
    }

    /// Marks the wins of a round that has just ended.
    pub fn mark_looked_up(&self, round: &mut Round, unix_ms: i64) {
        let all = self.looked_up(unix_ms);
        for hand in &mut round.attempts {
            hand.looked_up |= hand.outcome == Outcome::Won && all.contains_key(&essence(hand.puzzle));
        }
    }

    fn looked_up(&self, unix_ms: i64) -> BTreeMap<String, i64> {
        let stored = self.setting(LOOKED_UP).and_then(|json| serde_json::from_str(json).ok());
        let mut all: BTreeMap<String, i64> = stored.unwrap_or_default();
        all.retain(|_, shown_ms| shown_ms.abs_diff(unix_ms) < REMEMBERED_FOR.num_milliseconds().unsigned_abs());
        all
    }
}

/// A solution gives away the same numbers and target in any order, and under any rules.
fn essence(puzzle: Puzzle) -> String {
    match puzzle {
        Puzzle::Classic { hand, target, rules } => Puzzle::classic(rules.values_of(hand).sorted(), target).to_string(),
        other => other.to_string(),
    }
}
