//! Dealing solvable hands by level.

use std::collections::HashMap;
use std::time::Duration;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Attempt, Outcome, Puzzle, Verdict, check};
use crate::math::{Cards, Expr, MAX_ANSWER_CHARS, Rank, Suit, Target};
use crate::solver::{Difficulty, Level};
use crate::words::{Message, Say, msg};

/// A solvable hand, laid on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub cards: Cards,
    pub suits: [Suit; 4],
    pub target: Target,
    /// The highest card that could have been dealt.
    pub max_card: Rank,
    pub difficulty: Difficulty,
    /// The easiest solution.
    pub solution: Expr,
    /// The other distinct ones, easiest first.
    pub others: Vec<Expr>,
}

impl Deal {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::classic(self.cards, self.target)
    }

    pub fn check(&self, answer: &str) -> Verdict {
        check(self.cards.into(), self.target, answer)
    }

    /// What is kept of this hand once it is over.
    pub fn attempt(&self, outcome: Outcome, answer: &str, time: Duration, hints: u32) -> Attempt {
        Attempt {
            puzzle: self.puzzle(),
            outcome,
            level: Some(self.difficulty.level()),
            answer: answer.trim().chars().take(MAX_ANSWER_CHARS).collect(),
            solution: self.solution.to_string(),
            time,
            predicted_seconds: Some(self.difficulty.seconds()),
            hints,
        }
    }
}

/// Suits that one deck could give: equal ranks never share one.
pub fn deal_suits(cards: Cards, rng: &mut impl Rng) -> [Suit; 4] {
    let mut deck = [Suit::ALL; 13];
    deck.iter_mut().for_each(|suits| suits.shuffle(rng));
    std::array::from_fn(|place| deck[cards.0[place].get() as usize - 1][place])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct NoSuchHand {
    pub level: Option<Level>,
    pub max_card: Rank,
    pub target: Target,
}

impl Say for NoSuchHand {
    fn message(&self) -> Message {
        let (max_card, target) = (self.max_card.to_string(), self.target.get());
        match self.level {
            Some(level) => msg!("deal-no-hand-at-level", level = &level, max_card, target),
            None => msg!("deal-no-hand", max_card, target),
        }
    }
}

/// Draws hands at random, and repeats none until those of its level have run out. A seed repeats the order.
#[derive(Clone, Debug)]
pub struct Dealer {
    target: Target,
    max_card: Rank,
    pool: Vec<(Cards, Level)>,
    /// The hands dealt since their level last ran out, each with its turn.
    dealt: HashMap<Cards, u64>,
    turn: u64,
    rng: ChaCha8Rng,
}

impl Dealer {
    /// `pool` holds the solvable hands for this target and highest card.
    pub fn new(target: Target, max_card: Rank, pool: impl IntoIterator<Item = (Cards, Level)>, seed: u64) -> Dealer {
        let mut pool = Vec::from_iter(pool);
        pool.sort_unstable_by_key(|&(cards, _)| cards);
        Dealer { target, max_card, pool, dealt: HashMap::new(), turn: 0, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    pub fn target(&self) -> Target {
        self.target
    }

    pub fn max_card(&self) -> Rank {
        self.max_card
    }

    /// A shuffled hand of this level, or of any, with its suits.
    pub fn draw(&mut self, level: Option<Level>) -> Result<(Cards, [Suit; 4]), NoSuchHand> {
        let suitable = self.pool.iter().filter(|&&(_, found)| level.is_none_or(|wanted| wanted == found));
        let mut hands: Vec<Cards> = suitable.map(|&(cards, _)| cards).collect();
        if hands.iter().all(|cards| self.dealt.contains_key(cards)) {
            // The latest hands sit out this draw, so that none comes twice running.
            hands.sort_by_key(|cards| self.dealt.get(cards));
            self.dealt.retain(|cards, _| !hands.contains(cards));
            hands.truncate(hands.len().div_ceil(2));
        }
        hands.retain(|cards| !self.dealt.contains_key(cards));
        let mut cards =
            *hands.choose(&mut self.rng).ok_or(NoSuchHand { level, max_card: self.max_card, target: self.target })?;
        self.turn += 1;
        self.dealt.insert(cards, self.turn);
        cards.0.shuffle(&mut self.rng);
        Ok((cards, deal_suits(cards, &mut self.rng)))
    }
}
