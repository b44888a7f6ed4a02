//! How a player's rating has gone, hand by hand.

use serde::Serialize;

use super::{Ending, Pace, Trial};

/// "Lately" is so many hands.
const LATELY: usize = 20;

/// How each hand ended and the pace after it, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ratings(Vec<(Ending, Pace)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct RatingAt {
    pub hands: u32,
    pub rating: u32,
}

impl Ratings {
    /// From the attempts that are rated, oldest first.
    pub fn of(trials: impl IntoIterator<Item = Trial>) -> Ratings {
        let after = |pace: &mut Pace, trial: Trial| {
            *pace = pace.after(trial);
            Some((trial.ending, *pace))
        };
        Ratings(trials.into_iter().scan(Pace::default(), after).collect())
    }

    pub fn pace(&self) -> Pace {
        self.0.last().map(|&(_, pace)| pace).unwrap_or_default()
    }

    /// At most so many ratings, evenly spaced, of which the last is today's.
    pub fn chart(&self, most: usize) -> Vec<RatingAt> {
        let spaced = self.0.iter().rev().step_by(self.0.len().div_ceil(most).max(1)).rev();
        spaced.filter_map(|(_, pace)| Some(RatingAt { hands: pace.hands(), rating: pace.rating()? })).collect()
    }

    /// The points gained over the latest hands, and how many those are, if that is something to cheer. The first
    /// ratings are too rough to count from, and a few lucky wins among misses are no progress.
    pub fn gain_lately(&self) -> Option<(u32, usize)> {
        let (_, before) = self.0.iter().nth_back(LATELY).filter(|(_, pace)| pace.hands() as usize >= LATELY / 2)?;
        let solved = self.0.iter().rev().take(LATELY).filter(|(ending, _)| *ending == Ending::Solved).count();
        let points = self.pace().rating()?.saturating_sub(before.rating()?);
        (points > 0 && solved >= LATELY / 2).then_some((points, LATELY))
    }
}
