//! Dealing at "My level".

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Dealer, NoSuchHand, Rated};
use crate::puzzle::{Deal, Lookup, Preset, Puzzle, Skill};
use crate::sorting::Arrange;

/// Where rating every hand would take long, each deal adds so many to choose from, until there are plenty.
const MORE_EACH_DEAL: usize = 300;
const PLENTY: usize = 3000;
/// The easiest hands are one in so many of them all.
const EASIEST_ONE_IN: usize = 50;
/// Distances between predicted times, as logarithms: how far each deal strays for variety, and what still suits.
const VARIETY: f64 = 0.15;
const REACH: f64 = 0.2;
/// Each deal is one of so many that suit best.
const NEAREST: usize = 8;
/// When all that suit have been met, one deal in so many is still a new hand, or the rating could never move again.
const NEW_ONE_IN: u32 = 4;
/// The rules are too hard if the chance at their easiest hands is below this, once so many of theirs were met.
const HANDS_TO_JUDGE: usize = 5;
const POOR_CHANCE: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct Suited {
    pub deal: Deal,
    /// Rules to offer, if even the easiest hands of these are too hard.
    pub gentler: Option<Preset>,
}

impl Dealer {
    /// A hand that the player solves within so many seconds about three times in four, or the nearest to that.
    pub fn deal_suited(&mut self, lookup: &dyn Lookup, skill: &Skill, seconds: u32) -> Result<Suited, NoSuchHand> {
        let (seconds, mut hands) = (f64::from(seconds), self.choice(lookup));
        let none = self.no_such_hand(None);
        let ends = hands.get(hands.len() / EASIEST_ONE_IN).zip(hands.last()).ok_or(none)?;
        let (easiest, hardest) = (ends.0.difficulty.seconds(), ends.1.difficulty.seconds());
        let aim = (skill.pace.suited(seconds).ln() + self.rng.random_range(-VARIETY..VARIETY))
            .clamp(easiest.ln(), hardest.ln());
        let distance = |rated: &Rated| (rated.difficulty.seconds().ln() - aim).abs();
        hands.arrange_by(|rated| distance(rated).to_bits());

        let is_new = |rated: &&Rated| !self.dealt.contains_key(rated) && !skill.met.contains(&self.puzzle(rated));
        let mut among = Vec::from_iter(hands.iter().filter(is_new).take(NEAREST).copied());
        if among.first().is_some_and(|nearest| distance(nearest) <= REACH) {
            among.retain(|rated| distance(rated) <= REACH);
        } else if among.is_empty() || !self.rng.random_ratio(1, NEW_ONE_IN) {
            hands.truncate(hands.partition_point(|rated| distance(rated) <= REACH).max(NEAREST));
            // Those dealt lately sit out, as when a level runs out.
            hands.arrange_by(|rated| self.dealt.get(rated));
            hands.truncate(hands.len().div_ceil(2));
            among = hands;
        }
        let rated = *among.choose(&mut self.rng).ok_or(none)?;
        let has_tried = skill.met.iter().filter(|met| met.keeps_to(self.house)).count() >= HANDS_TO_JUDGE;
        let is_too_hard = has_tried && self.technique.is_none() && skill.pace.chance(easiest, seconds) < POOR_CHANCE;
        let gentler = Preset::gentler_than(self.house).filter(|_| is_too_hard);
        Ok(Suited { deal: self.hand_out(lookup, rated), gentler })
    }

    /// The solvable hands to choose from, easiest first.
    fn choice(&mut self, lookup: &dyn Lookup) -> Vec<Rated> {
        let known = self.solvable().count();
        if known < PLENTY + self.dealt.len() {
            let mut found = 0;
            self.rate_until(lookup, |_, new| {
                found += new.len();
                found >= known + MORE_EACH_DEAL
            });
        }
        let mut hands = Vec::from_iter(self.solvable());
        hands.arrange();
        hands
    }

    fn puzzle(&self, rated: &Rated) -> Puzzle {
        Puzzle::Classic { hand: rated.cards.into(), target: rated.target, rules: self.house.rules }
    }
}
