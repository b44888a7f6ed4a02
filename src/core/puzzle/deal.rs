//! A hand laid on the table.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{Live, Lookup, Puzzle, Verdict, check_under};
use crate::math::{Expr, Hand, HouseRules, Rank, Ranks, Suit, Suits, Target};
use crate::solver::{Difficulty, Level, Want};

/// Reading its JSON refuses cards that the rules don't deal, and solves them only if the solutions are missing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredDeal")]
pub struct Deal {
    pub cards: Ranks,
    pub suits: Suits,
    pub target: Target,
    /// The rules that it was dealt under.
    pub house: HouseRules,
    /// The distinct ones, easiest first. A hand that was dealt by level has some, and a difficulty.
    pub solutions: Vec<Expr>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Deserialize)]
struct StoredDeal {
    cards: Ranks,
    suits: Suits,
    target: i64,
    house: HouseRules,
    solutions: Option<Vec<String>>,
    difficulty: Option<Difficulty>,
}

impl TryFrom<StoredDeal> for Deal {
    type Error = &'static str;

    fn try_from(stored: StoredDeal) -> Result<Deal, &'static str> {
        let StoredDeal { cards, suits, target, house, solutions, difficulty } = stored;
        let fits = [cards.size(), suits.size()] == [house.size; 2] && cards.iter().all(|&card| card <= house.max_card);
        let target = Target::new(target).ok().filter(|&target| fits && house.targets.contains(target));
        let target = target.ok_or("these rules don't deal this hand")?;
        Ok(match solutions.and_then(|texts| texts.iter().map(|text| text.parse().ok()).collect()) {
            Some(solutions) => Deal { cards, suits, target, house, solutions, difficulty },
            None => Deal::lay_out(&Live, cards, suits, target, house),
        })
    }
}

impl Deal {
    /// The very cards of a puzzle, solvable or not, in suits chosen by the seed.
    /// `None` unless it is an ordinary hand of three to five cards, all to be used.
    pub fn of(lookup: &dyn Lookup, puzzle: Puzzle, seed: u64) -> Option<Deal> {
        let Puzzle::Classic { hand, target, rules } = puzzle else { return None };
        let cards = Ranks::from_hand(hand).filter(|_| !rules.some)?;
        let house = HouseRules { size: cards.size(), max_card: Rank::KING, targets: target.into(), rules };
        Some(Deal::lay_out(lookup, cards, deal_suits(cards, &mut ChaCha8Rng::seed_from_u64(seed)), target, house))
    }

    pub(super) fn lay_out(lookup: &dyn Lookup, cards: Ranks, suits: Suits, target: Target, house: HouseRules) -> Deal {
        let solved = lookup.solved(cards.into(), target, house.rules, Want::All);
        Deal { cards, suits, target, house, solutions: solved.solutions, difficulty: solved.difficulty }
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::Classic { hand: self.cards.into(), target: self.target, rules: self.house.rules }
    }

    /// The easiest one.
    pub fn solution(&self) -> Option<&Expr> {
        self.solutions.first()
    }

    pub fn level(&self) -> Option<Level> {
        self.difficulty.map(Difficulty::level)
    }

    pub fn check(&self, answer: &str) -> Verdict {
        check_under(Hand::from(self.cards).numbers(), self.target, self.house.rules, answer)
    }
}

/// Suits that one deck could give: equal ranks never share one, unless there are five of them.
pub fn deal_suits(cards: impl Into<Ranks>, rng: &mut impl Rng) -> Suits {
    let (cards, mut deck) = (cards.into(), [Suit::ALL; 13]);
    for suits in &mut deck {
        suits.shuffle(rng);
    }
    // The fifth card takes the suit of a place that holds another rank.
    let free_place = cards.iter().position(|&card| card != cards[cards.len() - 1]).unwrap_or(0);
    let turn = |place: usize| if place < Suit::ALL.len() { place } else { free_place };
    Suits::from_fn(cards.size(), |place| deck[cards[place].get() as usize - 1][turn(place)])
}
