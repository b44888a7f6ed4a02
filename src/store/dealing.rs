//! Deals drawn from the library.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::Library;
use crate::game::versus::Rules;
use crate::game::{Deal, Dealer, NoSuchHand, deal_suits};
use crate::math::{Cards, Rank, Suit, Target};
use crate::solver::{Level, Want};

#[doc(hidden)]
impl Library {
    /// Keep it from one deal to the next: it remembers which hands have been dealt.
    pub fn dealer(&self, target: Target, max_card: Rank, seed: u64) -> Dealer {
        let pool = self.rated(target, max_card).into_iter().map(|(cards, difficulty)| (cards, difficulty.level()));
        Dealer::new(target, max_card, pool, seed)
    }

    /// The dealer's next hand of this level, or of any, with its solutions.
    pub fn deal(&self, dealer: &mut Dealer, level: Option<Level>) -> Result<Deal, NoSuchHand> {
        let (target, max_card) = (dealer.target(), dealer.max_card());
        let (cards, suits) = dealer.draw(level)?;
        self.lay_out(cards, suits, target, max_card).ok_or(NoSuchHand { level, max_card, target })
    }

    /// These very cards, in suits chosen by the seed. `None` if they can't make the target, or have no difficulty.
    pub fn deal_of(&self, cards: Cards, target: Target, seed: u64) -> Option<Deal> {
        self.lay_out(cards, deal_suits(cards, &mut ChaCha8Rng::seed_from_u64(seed)), target, Rank::KING)
    }

    fn lay_out(&self, cards: Cards, suits: [Suit; 4], target: Target, max_card: Rank) -> Option<Deal> {
        let solved = self.solve(cards.into(), target, Want::All).solved;
        let mut solutions = solved.solutions.into_iter();
        let (solution, difficulty) = solutions.next().zip(solved.difficulty)?;
        Some(Deal { cards, suits, target, max_card, difficulty, solution, others: solutions.collect() })
    }

    /// The hands of a match. `dealer` is replaced if it doesn't suit the rules.
    pub fn deal_match(&self, dealer: &mut Option<Dealer>, rules: Rules, seed: u64) -> Result<Vec<Deal>, NoSuchHand> {
        dealer.take_if(|dealer| dealer.max_card() != rules.max_card);
        let dealer = dealer.get_or_insert_with(|| self.dealer(Target::CLASSIC, rules.max_card, seed));
        (0..rules.rounds).map(|_| self.deal(dealer, rules.level)).collect()
    }
}
