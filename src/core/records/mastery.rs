//! How a player is getting on with each technique.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Attempt, Outcome};
use crate::puzzle::Puzzle;
use crate::solver::Technique;

/// Fewer hands than this say nothing about the player.
const ENOUGH_HANDS: usize = 5;
/// A weak technique has at most this share solved, and is so far behind the player's others.
const WEAK_SHARE: f64 = 0.6;
const BEHIND_BY: f64 = 0.2;

/// How some ordinary hands went that were played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveRate {
    pub played: usize,
    /// Without hints.
    pub solved: usize,
}

impl SolveRate {
    pub(super) fn counts(attempt: &Attempt) -> bool {
        matches!(attempt.puzzle, Puzzle::Classic { .. }) && attempt.outcome != Outcome::Abandoned
    }

    fn with(self, is_solved: bool) -> SolveRate {
        self.plus(SolveRate { played: 1, solved: is_solved.into() })
    }

    fn plus(self, other: SolveRate) -> SolveRate {
        SolveRate { played: self.played + other.played, solved: self.solved + other.solved }
    }

    /// The share solved, from 0 to 1. Too few hands can't bring it to the full.
    pub fn strength(self) -> f64 {
        self.solved as f64 / self.played.max(ENOUGH_HANDS) as f64
    }

    /// `None` with too few hands to say.
    pub fn share(self) -> Option<f64> {
        (self.played >= ENOUGH_HANDS).then(|| self.strength())
    }

    pub(super) fn is_weak(self) -> bool {
        self.share().is_some_and(|share| share <= WEAK_SHARE)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mastery([SolveRate; Technique::ALL.len()]);

impl Mastery {
    /// A technique is judged on so many of its hands, the latest, so that practice soon shows.
    const HANDS_JUDGED: usize = 10;

    /// From hands, oldest first, and whether each was solved unaided. This searches each for its technique.
    pub fn of(hands: &[(Puzzle, bool)]) -> Mastery {
        let (mut mastery, mut techniques) = (Mastery::default(), HashMap::new());
        for &(puzzle, is_solved) in hands.iter().rev() {
            let technique = *techniques.entry(puzzle.in_order()).or_insert_with(|| puzzle.technique());
            let rate = technique.map(|technique| &mut mastery.0[technique as usize]);
            if let Some(rate) = rate.filter(|rate| rate.played < Mastery::HANDS_JUDGED) {
                *rate = rate.with(is_solved);
            }
        }
        mastery
    }

    /// In the order in which they are taught.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, SolveRate)> {
        Technique::ALL.into_iter().zip(self.0)
    }

    /// The technique that goes worst, if it goes badly and the others go better.
    pub fn weak_spot(&self) -> Option<Technique> {
        let shares = self.techniques().filter_map(|(technique, rate)| Some((technique, rate.share()?)));
        let (weakest, share) = shares.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        let others = self.techniques().filter(|&(technique, _)| technique != weakest).map(|(_, rate)| rate);
        let usual = others.fold(SolveRate::default(), SolveRate::plus).share()?;
        (self.0[weakest as usize].is_weak() && share + BEHIND_BY <= usual).then_some(weakest)
    }
}
