//! How a player does against the predicted times, over all and by kind of hand.

use std::collections::BTreeMap;

use super::{Attempt, Outcome, Puzzle};
use crate::solver::Why;

/// Fewer hands of a kind than this say nothing about the player.
const ENOUGH_HANDS: usize = 3;

/// How some hands went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Form {
    pub played: usize,
    /// Without hints.
    pub solved: usize,
    /// The median time of the solved hands.
    pub seconds: Option<f64>,
    /// The median of their time over the predicted one: 2 is twice as slow as a practised player.
    pub pace: Option<f64>,
}

/// A hand that was solved without hints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub puzzle: Puzzle,
    pub seconds: f64,
    pub predicted: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub overall: Form,
    /// Oldest first.
    pub timings: Vec<Timing>,
    /// The kinds that were played often enough, weakest first.
    pub kinds: Vec<(Why, Form)>,
}

impl Progress {
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Progress {
        let hands = counted(attempts);
        let mut by_kind = BTreeMap::<Why, Vec<&Attempt>>::new();
        for &hand in &hands {
            if let Some(kind) = hand.solution.parse().ok().as_ref().and_then(Why::of_easiest) {
                by_kind.entry(kind).or_default().push(hand);
            }
        }
        by_kind.retain(|_, hands| hands.len() >= ENOUGH_HANDS);
        let mut kinds = Vec::from_iter(by_kind.into_iter().map(|(kind, hands)| (kind, Form::of(&hands))));
        kinds.sort_by(|(_, a), (_, b)| a.strength().total_cmp(&b.strength()));
        Progress { overall: Form::of(&hands), timings: timings(&hands), kinds }
    }

    /// The weakest kind, if it falls behind the player's own usual form.
    pub fn weak_spot(&self) -> Option<Why> {
        self.kinds.first().filter(|(_, form)| form.strength() < self.overall.strength()).map(|&(kind, _)| kind)
    }
}

impl Form {
    /// As [`Progress::overall`], without the work of telling the kinds apart.
    pub fn overall<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Form {
        Form::of(&counted(attempts))
    }

    fn of(hands: &[&Attempt]) -> Form {
        let timings = timings(hands);
        Form {
            played: hands.len(),
            solved: timings.len(),
            seconds: median(timings.iter().map(|timing| timing.seconds)),
            pace: median(timings.iter().map(|timing| timing.seconds / timing.predicted)),
        }
    }

    /// The share solved, over the pace: 1 for solving every hand in the predicted time.
    pub fn strength(self) -> f64 {
        self.pace.map_or(0.0, |pace| self.solved as f64 / self.played as f64 / pace.max(0.01))
    }
}

/// The ordinary hands that were played to their end.
fn counted<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Vec<&'a Attempt> {
    let counts = |hand: &&Attempt| matches!(hand.puzzle, Puzzle::Classic { .. }) && hand.outcome != Outcome::Abandoned;
    attempts.into_iter().filter(counts).collect()
}

fn timings(hands: &[&Attempt]) -> Vec<Timing> {
    let timing = |hand: &&Attempt| {
        let predicted = hand.predicted_seconds.filter(|&seconds| seconds > 0.0)?;
        let unaided = hand.outcome == Outcome::Won && hand.hints == 0;
        unaided.then_some(Timing { puzzle: hand.puzzle, seconds: hand.time.as_secs_f64(), predicted })
    };
    hands.iter().filter_map(timing).collect()
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some(upper.midpoint(*values.get((values.len() - 1) / 2)?))
}
