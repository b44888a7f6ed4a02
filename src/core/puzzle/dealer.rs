//! Dealing hands under house rules, by level or as they fall.

mod reachable;
mod suited;

use std::collections::{BTreeMap, HashMap};

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::lookup::Rater;
use super::{Deal, Lookup, deal_suits};
use crate::i18n::{Message, Say, msg};
use crate::math::{HouseRules, Ops, Rank, Ranks, Rules, Size, Suit, Target};
use crate::solver::{Difficulty, Level, Technique};
use crate::sorting::Arrange;

use reachable::Reachable;
pub use suited::Suited;

/// So many hands are rated for a target before the next has its turn. The more, the more evenly targets come.
const RATED_PER_TURN: usize = 32;
/// With nothing at all to deal yet, the search goes on for so many times as long.
const PATIENCE_WITH_NOTHING: usize = 20;

/// The rules leave no solvable hand, or none of the level or technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct NoSuchHand {
    pub level: Option<Level>,
    pub house: HouseRules,
    pub technique: Option<Technique>,
    /// Otherwise there were too many to look at, and one may exist.
    pub tried_all: bool,
}

impl Say for NoSuchHand {
    fn message(&self) -> Message {
        if !self.tried_all {
            return msg!("rules-too-many-to-try", rules = &self.house);
        }
        if let Some(technique) = self.technique {
            return msg!("deal-no-hand-for-technique", technique = &technique);
        }
        let HouseRules { size, max_card, targets, rules } = self.house;
        let (max_card, target) =
            (max_card.to_string(), targets.only().filter(|_| size == Size::Four && rules == Rules::CLASSIC));
        match (self.level, target.map(Target::get)) {
            (Some(level), Some(target)) => msg!("deal-no-hand-at-level", level = &level, max_card, target),
            (None, Some(target)) => msg!("deal-no-hand", max_card, target),
            (Some(level), None) => msg!("rules-no-hand-at-level", level = &level, rules = &self.house),
            (None, None) => msg!("rules-no-hand", rules = &self.house),
        }
    }
}

/// A hand that makes its target. Those that a dealer rates are sorted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rated {
    pub difficulty: Difficulty,
    pub cards: Ranks,
    pub target: Target,
}

impl Rated {
    fn is_of(&self, level: Option<Level>) -> bool {
        level.is_none_or(|level| level == self.difficulty.level())
    }
}

/// What is known so far of one target's hands.
#[derive(Clone, Debug)]
struct Pool {
    /// They are rated in a ring that starts here.
    start: usize,
    seen: usize,
    solvable: Vec<Rated>,
}

/// Draws hands at random, and repeats none until those of its level have run out. A seed repeats the order.
///
/// Rating every five-card hand, or every target of a range, would keep the player waiting. So hands are rated
/// in a random order, only until one suits, and the rest are kept for later deals.
#[derive(Clone, Debug)]
pub struct Dealer {
    house: HouseRules,
    technique: Option<Technique>,
    /// Those that a deck can deal.
    hands: Vec<Ranks>,
    pools: BTreeMap<Target, Pool>,
    reachable: Reachable,
    /// The levels for which rating more hands brought nothing.
    given_up: Vec<Option<Level>>,
    /// The hands dealt since their level last ran out, each with its turn.
    dealt: HashMap<Rated, u64>,
    turn: u64,
    rng: ChaCha8Rng,
}

impl Dealer {
    /// Keep it from one deal to the next: it remembers which hands have been dealt.
    pub fn new(house: HouseRules, seed: u64) -> Dealer {
        let hands = house.hands().into_iter().filter(|hand| hand.deals() > 0).collect();
        let (pools, reachable, given_up, dealt) = Default::default();
        let rng = ChaCha8Rng::seed_from_u64(seed);
        let mut dealer = Dealer { house, technique: None, hands, pools, reachable, given_up, dealt, turn: 0, rng };
        if !dealer.rates_all_at_once() {
            dealer.hands.shuffle(&mut dealer.rng);
        }
        dealer
    }

    /// From now on, only hands for which this is the earliest technique that works.
    pub fn needing(mut self, technique: Option<Technique>) -> Dealer {
        if technique != self.technique {
            (self.technique, self.pools, self.given_up) = (technique, BTreeMap::new(), Vec::new());
            self.hands.shuffle(&mut self.rng);
        }
        self
    }

    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    fn no_such_hand(&self, level: Option<Level>) -> NoSuchHand {
        let is_ruled_out = self.technique.is_some_and(|technique| !technique.is_allowed_by(self.house.rules));
        let is_done = |target| self.pools.get(&target).map_or(0, |pool| pool.seen) == self.hands.len();
        let tried_all = is_ruled_out || self.targets_in_reach().all(is_done);
        NoSuchHand { level, house: self.house, technique: self.technique, tried_all }
    }

    /// Leaves out the targets that are too large for any of the hands.
    fn targets_in_reach(&self) -> impl Iterator<Item = Target> {
        let (size, highest) = (self.house.size.get() as u32, self.house.max_card.get());
        // No step more than doubles the product of what goes into it.
        let most = if self.house.rules.ops == Ops::AddSub { size * highest } else { (2 * highest).pow(size) / 2 };
        self.house.targets.iter().filter(move |target| target.get().unsigned_abs() <= most)
    }

    pub fn house(&self) -> HouseRules {
        self.house
    }

    /// The next solvable hand of this level, or of any.
    pub fn deal(&mut self, lookup: &dyn Lookup, level: Option<Level>) -> Result<Deal, NoSuchHand> {
        let drawn = self.draw_new(lookup, level).or_else(|| self.draw_again(level));
        Ok(self.hand_out(lookup, drawn.ok_or_else(|| self.no_such_hand(level))?))
    }

    fn hand_out(&mut self, lookup: &dyn Lookup, rated: Rated) -> Deal {
        self.turn += 1;
        self.dealt.insert(rated, self.turn);
        let mut cards = rated.cards;
        cards.shuffle(&mut self.rng);
        self.lay_out(lookup, cards, rated.target)
    }

    /// A hand of this level or, if the rules have none, of the nearest that they have: the easier of two.
    pub fn deal_nearest(&mut self, lookup: &dyn Lookup, wanted: Level) -> Result<Deal, NoSuchHand> {
        let mut levels = Level::ALL;
        levels.arrange_by(|&level| (level as u8).abs_diff(wanted as u8));
        // A technique may have a single hand of a level, so its other levels come before any hand comes again.
        if self.technique.is_some() {
            let drawn = levels.into_iter().find_map(|level| self.draw_new(lookup, Some(level)));
            let rated = drawn.or_else(|| self.draw_again(None)).ok_or_else(|| self.no_such_hand(None))?;
            return Ok(self.hand_out(lookup, rated));
        }
        let dealt = levels.into_iter().find_map(|level| self.deal(lookup, Some(level)).ok());
        dealt.ok_or_else(|| self.no_such_hand(None))
    }

    /// The top cards of a shuffled deck, solvable or not.
    pub fn deal_as_it_falls(&mut self, lookup: &dyn Lookup) -> Result<Deal, NoSuchHand> {
        let ranks = (1..=self.house.max_card.get()).filter_map(Rank::new);
        let mut deck = Vec::from_iter(ranks.flat_map(|rank| Suit::ALL.map(|_| rank)));
        deck.shuffle(&mut self.rng);
        let cards = deck.get(..self.house.size.get()).and_then(Ranks::new);
        let (cards, target) =
            cards.zip(self.house.targets.iter().choose(&mut self.rng)).ok_or_else(|| self.no_such_hand(None))?;
        Ok(self.lay_out(lookup, cards, target))
    }

    /// Hands of this level, or of any, to choose from: all of them, or `enough` taken at random.
    pub fn sample(mut self, lookup: &dyn Lookup, level: Option<Level>, enough: usize) -> Vec<Rated> {
        let mut found = 0;
        self.rate_until(lookup, |_, new| {
            found += new.iter().filter(|rated| rated.is_of(level)).count();
            found >= enough
        });
        self.pools.into_values().flat_map(|pool| pool.solvable).filter(|rated| rated.is_of(level)).collect()
    }

    fn lay_out(&mut self, lookup: &dyn Lookup, cards: Ranks, target: Target) -> Deal {
        Deal::lay_out(lookup, cards, deal_suits(cards, &mut self.rng), target, self.house)
    }

    /// These are one lookup away, or a few milliseconds.
    fn rates_all_at_once(&self) -> bool {
        self.house.size == Size::Four && self.house.targets.only().is_some() && self.technique.is_none()
    }

    /// A hand that has not been dealt.
    fn draw_new(&mut self, lookup: &dyn Lookup, level: Option<Level>) -> Option<Rated> {
        let suits = |dealer: &Dealer, rated: &Rated| rated.is_of(level) && !dealer.dealt.contains_key(rated);
        let mut among = Vec::new();
        if self.given_up.contains(&level) {
            among.extend(self.solvable().filter(|rated| suits(self, rated)));
        } else {
            self.rate_until(lookup, |dealer, hands| {
                among.extend(hands.iter().filter(|rated| suits(dealer, rated)));
                !among.is_empty()
            });
            self.given_up.extend(among.is_empty().then_some(level));
        }
        among.choose(&mut self.rng).copied()
    }

    /// Once a level has run out. The latest hands sit out this draw, so that none comes twice running.
    fn draw_again(&mut self, level: Option<Level>) -> Option<Rated> {
        let mut hands = Vec::from_iter(self.solvable().filter(|rated| rated.is_of(level)));
        hands.arrange_by(|rated| self.dealt.get(rated));
        self.dealt.retain(|rated, _| !rated.is_of(level));
        hands[..hands.len().div_ceil(2)].choose(&mut self.rng).copied()
    }

    fn solvable(&self) -> impl Iterator<Item = Rated> {
        self.pools.values().flat_map(|pool| pool.solvable.iter().copied())
    }

    /// Shows each solvable hand once to `is_enough`, target by target in a random order, rating more as it goes.
    fn rate_until(&mut self, lookup: &dyn Lookup, mut is_enough: impl FnMut(&Dealer, &[Rated]) -> bool) {
        // Every hand of one target, or of a hundred targets with fewer cards.
        // Techniques aren't stored, so a search for one gives up sooner.
        let usual_budget = self.hands.len()
            * match (self.house.size, self.technique) {
                (_, Some(technique)) if !technique.is_allowed_by(self.house.rules) => 0,
                (Size::Five, _) => 1,
                (_, Some(_)) => 4,
                (_, None) => 100,
            };
        let (mut budget, mut patience) = (usual_budget, PATIENCE_WITH_NOTHING);
        // Each with how many of its hands have been shown.
        let mut targets = Vec::from_iter(self.targets_in_reach().map(|target| (target, 0)));
        targets.shuffle(&mut self.rng);
        let mut rater: Option<Rater<'_>> = None;
        while !targets.is_empty() {
            for (target, shown) in &mut targets {
                let mut show_new = |dealer: &Dealer| {
                    let solvable = dealer.pools.get(target).map_or(&[][..], |pool| &pool.solvable);
                    is_enough(dealer, &solvable[std::mem::replace(shown, solvable.len())..])
                };
                if show_new(self) {
                    return;
                }
                rater.take_if(|rater| rater.target != *target);
                budget -= self.rate_more(rater.get_or_insert_with(|| Rater::new(lookup, self.house, *target)), budget);
                if show_new(self) {
                    return;
                }
            }
            if budget == 0 && patience > 0 && self.solvable().next().is_none() {
                (budget, patience) = (usual_budget, patience - 1);
                targets.arrange_by(|(target, _)| self.pools[target].seen);
            }
            targets.retain(|(target, _)| budget > 0 && self.pools[target].seen < self.hands.len());
        }
    }

    /// Gives the rater's target its turn, and says how many hands that rated.
    fn rate_more(&mut self, rater: &mut Rater<'_>, most: usize) -> usize {
        let (target, count) = (rater.target, self.hands.len());
        let per_turn = if self.rates_all_at_once() { count } else { RATED_PER_TURN };
        let pool = self.pools.entry(target).or_insert_with(|| {
            let start = if per_turn < count { self.rng.random_range(0..count) } else { 0 };
            Pool { start, seen: 0, solvable: Vec::new() }
        });
        let turn = pool.seen..count.min(pool.seen + per_turn.min(most));
        pool.seen = turn.end;
        let (wanted, rules) = (self.technique, self.house.rules);
        let suits = |cards: Ranks| wanted.is_none_or(|wanted| wanted.is_needed_for(cards.into(), target, rules));
        for cards in turn.clone().map(|place| self.hands[(pool.start + place) % count]) {
            let is_candidate = self.reachable.may_make(cards, target, self.house) && suits(cards);
            let difficulty = is_candidate.then(|| rater.difficulty(cards)).flatten();
            pool.solvable.extend(difficulty.map(|difficulty| Rated { difficulty, cards, target }));
        }
        turn.len()
    }
}
