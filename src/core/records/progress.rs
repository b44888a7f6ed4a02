//! How a player is getting on with each technique.

use std::collections::HashMap;

use super::{Attempt, Outcome};
use crate::puzzle::Puzzle;
use crate::solver::Technique;

/// Fewer hands than this say nothing about the player.
const ENOUGH_HANDS: usize = 5;
/// A weak technique has at most this share solved, and is so far behind the player's others.
const WEAK_SHARE: f64 = 0.6;
const BEHIND_BY: f64 = 0.2;

/// How some ordinary hands went that were played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub played: usize,
    /// Without hints.
    pub solved: usize,
}

impl Form {
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Form {
        attempts
            .into_iter()
            .filter(|it| Form::counts(it))
            .map(Attempt::is_unaided_win)
            .fold(Form::default(), Form::with)
    }

    pub(super) fn counts(attempt: &Attempt) -> bool {
        matches!(attempt.puzzle, Puzzle::Classic { .. }) && attempt.outcome != Outcome::Abandoned
    }

    fn with(self, is_solved: bool) -> Form {
        self.plus(Form { played: 1, solved: is_solved.into() })
    }

    fn plus(self, other: Form) -> Form {
        Form { played: self.played + other.played, solved: self.solved + other.solved }
    }

    /// The share solved, from 0 to 1. Too few hands can't bring it to the full.
    pub fn strength(self) -> f64 {
        self.solved as f64 / self.played.max(ENOUGH_HANDS) as f64
    }

    /// `None` with too few hands to say.
    fn share(self) -> Option<f64> {
        (self.played >= ENOUGH_HANDS).then(|| self.strength())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress([Form; Technique::ALL.len()]);

impl Progress {
    /// A technique is judged on so many of its hands, the latest, so that practice soon shows.
    const HANDS_JUDGED: usize = 10;

    /// From attempts, oldest first.
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Progress {
        let hands = attempts.into_iter().filter(|it| Form::counts(it)).map(|it| (it.puzzle, it.is_unaided_win()));
        Progress::of_hands(Vec::from_iter(hands).into_iter())
    }

    /// From hands, oldest first, and whether each was solved unaided.
    pub(super) fn of_hands(hands: impl DoubleEndedIterator<Item = (Puzzle, bool)>) -> Progress {
        let (mut progress, mut techniques) = (Progress::default(), HashMap::new());
        for (puzzle, is_solved) in hands.rev() {
            let technique = *techniques.entry(puzzle.in_order()).or_insert_with(|| puzzle.technique());
            let form = technique.map(|technique| &mut progress.0[technique as usize]);
            if let Some(form) = form.filter(|form| form.played < Progress::HANDS_JUDGED) {
                *form = form.with(is_solved);
            }
        }
        progress
    }

    /// In the order in which they are taught.
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, Form)> {
        Technique::ALL.into_iter().zip(self.0)
    }

    /// The technique that goes worst, if it goes badly and the others go better.
    pub fn weak_spot(&self) -> Option<Technique> {
        let shares = self.techniques().filter_map(|(technique, form)| Some((technique, form.share()?)));
        let (weakest, share) = shares.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        let others = self.techniques().filter(|&(technique, _)| technique != weakest).map(|(_, form)| form);
        let usual = others.fold(Form::default(), Form::plus).share()?;
        (share <= WEAK_SHARE && share + BEHIND_BY <= usual).then_some(weakest)
    }
}
