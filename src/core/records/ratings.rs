//! How a player's rating has gone, hand by hand.

use serde::Serialize;

use super::{Pace, Trial};

/// "Lately" is so many hands.
const LATELY: usize = 20;

/// The pace after each hand, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ratings(Vec<Pace>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RatingAt {
    pub hands: u32,
    pub rating: u32,
}

impl Ratings {
    /// From first attempts, oldest first.
    pub fn of(trials: impl IntoIterator<Item = Trial>) -> Ratings {
        let after = |pace: &mut Pace, trial| {
            *pace = pace.after(trial);
            Some(*pace)
        };
        Ratings(trials.into_iter().scan(Pace::default(), after).collect())
    }

    pub fn pace(&self) -> Pace {
        self.0.last().copied().unwrap_or_default()
    }

    /// At most so many ratings, evenly spaced, of which the last is today's.
    pub fn chart(&self, most: usize) -> Vec<RatingAt> {
        let spaced = self.0.iter().rev().step_by(self.0.len().div_ceil(most).max(1)).rev();
        spaced.filter_map(|pace| Some(RatingAt { hands: pace.hands(), rating: pace.rating()? })).collect()
    }

    /// The points gained over the latest hands, and how many those are. The first ratings are too rough to count from.
    pub fn lately(&self) -> Option<(i64, usize)> {
        let before = self.0.iter().nth_back(LATELY).filter(|pace| pace.hands() as usize >= LATELY / 2)?;
        Some((i64::from(self.pace().rating()?) - i64::from(before.rating()?), LATELY))
    }
}
