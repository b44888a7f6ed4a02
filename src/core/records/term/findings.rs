//! The trend, the weakest technique and who needs help. On too few hands, none of them is said.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::PupilTerm;
use crate::i18n::{Message, Say, msg};
use crate::records::SolveRate;
use crate::solver::Technique;

// The message `term-rules` and docs/teachers.md state these.
const ENOUGH_HANDS: u32 = 10;
const CLEAR_GAP_PERCENT: i64 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub hands: u32,
    pub solved: u32,
}

impl Score {
    pub(super) fn count(&mut self, is_solved: bool) {
        self.hands += 1;
        self.solved += u32::from(is_solved);
    }

    /// From 0 to 1.
    pub fn share(self) -> Option<f64> {
        (self.hands > 0).then(|| f64::from(self.solved) / f64::from(self.hands))
    }

    /// To the nearest.
    pub fn percent(self) -> Option<u32> {
        (self.solved * 100 + self.hands / 2).checked_div(self.hands)
    }

    /// By the same measure as in a player's own progress.
    fn is_weak(self) -> bool {
        SolveRate { played: self.hands as usize, solved: self.solved as usize }.is_weak()
    }

    fn is_clearly_below(self, other: Score) -> bool {
        let [hands, solved, other_hands, other_solved] =
            [self.hands, self.solved, other.hands, other.solved].map(i64::from);
        100 * (other_solved * hands - solved * other_hands) >= CLEAR_GAP_PERCENT * hands * other_hands
    }

    pub(super) fn calls_for_help(self, of_class: Score) -> bool {
        self.hands >= ENOUGH_HANDS && 2 * self.solved < self.hands && self.is_clearly_below(of_class)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::default(), |sum, it| Score { hands: sum.hands + it.hands, solved: sum.solved + it.solved })
    }
}

/// The shares solved, in percent, on the earlier and the later half of a pupil's days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    pub earlier: u32,
    pub later: u32,
}

impl Trend {
    pub fn change(self) -> i64 {
        i64::from(self.later) - i64::from(self.earlier)
    }

    /// `Equal` unless the change is clear.
    pub fn direction(self) -> std::cmp::Ordering {
        (self.change() / CLEAR_GAP_PERCENT).cmp(&0)
    }
}

impl Say for Trend {
    fn message(&self) -> Message {
        let points = self.change().abs();
        match self.direction() {
            std::cmp::Ordering::Less => msg!("term-falling", points),
            std::cmp::Ordering::Equal => msg!("term-steady"),
            std::cmp::Ordering::Greater => msg!("term-rising", points),
        }
    }
}

impl PupilTerm {
    pub fn total(&self) -> Score {
        self.days.iter().copied().sum()
    }

    pub fn trend(&self) -> Option<Trend> {
        let days = Vec::from_iter(self.days.iter().copied().filter(|day| day.hands > 0));
        let percent = |half: &[Score]| {
            Some(half.iter().copied().sum::<Score>()).filter(|half| half.hands >= ENOUGH_HANDS)?.percent()
        };
        let (earlier, later) = days.split_at(days.len() / 2);
        Some(Trend { earlier: percent(earlier)?, later: percent(later)? })
    }

    /// Of those that go badly, the worst. Of equals, it is the one that is taught first.
    pub fn weakest(&self) -> Option<(Technique, Score)> {
        let weak = Technique::ALL.into_iter().zip(self.techniques).filter(|(_, score)| score.is_weak());
        weak.min_by_key(|(_, score)| score.percent())
    }
}
