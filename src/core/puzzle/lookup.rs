//! What dealing and the study of hands can ask of a store of answers.

use super::{RewindTally, TableLine};
use crate::math::{Cards, Hand, HouseRules, Rank, Ranks, Rules, Size, Target};
use crate::solver::{self, Difficulty, Grader, Profiles, Solved, StoredAnswers, Tier, Want};

/// Whatever is not stored is worked out, and the answers are the same either way.
pub trait Lookup: Sync {
    fn solved(&self, hand: Hand, target: Target, rules: Rules, want: Want) -> Solved {
        solver::solve_under(hand, target, rules, want)
    }

    /// All the solutions of a hand that the user has asked about, which a store may remember.
    fn solved_on_request(&self, hand: Hand, target: Target, rules: Rules) -> Solved {
        self.solved(hand, target, rules, Want::All)
    }

    fn profiles(&self) -> Option<&Profiles> {
        None
    }

    /// Reads them anew for each call.
    fn stored_answers(&self) -> Option<StoredAnswers> {
        None
    }

    /// For a hand with its protected card first and the others ascending.
    fn rewind_line(&self, cards: Cards, target: Target) -> Option<TableLine> {
        TableLine::search(cards, target)
    }

    fn rewind_tally(&self, _max_card: Rank) -> Option<RewindTally> {
        None
    }
}

/// Stores nothing.
#[derive(Clone, Copy, Debug)]
pub struct Live;

impl Lookup for Live {}

/// Rates hands of one size for one target, by lookup where it can.
pub(super) struct Rater<'a> {
    pub target: Target,
    rules: Rules,
    profiles: Option<&'a Profiles>,
    grader: Grader,
}

impl Rater<'_> {
    pub fn new(lookup: &dyn Lookup, house: HouseRules, target: Target) -> Rater<'_> {
        // Asking for the profiles may build a database, which is of no use to other puzzles.
        let profiles = (house.size == Size::Four && target.is_stored()).then(|| lookup.profiles()).flatten();
        Rater { target, rules: house.rules, profiles, grader: Grader::new(target, house.rules) }
    }

    pub fn difficulty(&mut self, cards: Ranks) -> Option<Difficulty> {
        let profile = self.profiles.and_then(|profiles| profiles.of(cards, self.rules));
        match profile.and_then(|profile| profile.summary(self.target, Tier::of(self.rules))) {
            Some(summary) => summary.difficulty,
            None => self.grader.difficulty(cards),
        }
    }
}

/// The sorted hands of four cards that make the target under the classic rules.
pub fn rated_cards(lookup: &dyn Lookup, target: Target, max_card: Rank) -> Vec<(Cards, Difficulty)> {
    let mut rater = Rater::new(lookup, HouseRules::up_to(max_card), target);
    Cards::all(max_card).filter_map(|cards| Some((cards, rater.difficulty(cards.into())?))).collect()
}
