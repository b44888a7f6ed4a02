//! Pairs hands into Parallel worlds.

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{BoardDeal, NoSuchBoard, levels_to_try};
use crate::math::{Cards, Rank, Target};
use crate::puzzle::{Lookup, ParallelPuzzle, Position, Puzzle, Win, rated_cards};
use crate::solver::Level;
use crate::sorting::Arrange;

const PAIRS_TRIED: usize = 1000;
const ORDERS_TRIED: usize = 24;

/// Whether a Swap is needed picks the pair of levels, and the harder hand picks one of the two.
pub fn grade(win: Win, harder_hand: Level) -> Level {
    if win.swaps == 0 { harder_hand.min(Level::Medium) } else { harder_hand.max(Level::Hard) }
}

#[derive(Clone, Debug)]
pub struct ParallelDealer {
    target: Target,
    max_card: Rank,
    /// Easiest first.
    pool: Vec<(Level, Cards)>,
    rng: ChaCha8Rng,
}

impl ParallelDealer {
    pub fn new(lookup: &dyn Lookup, target: Target, max_card: Rank, seed: u64) -> ParallelDealer {
        let rated = rated_cards(lookup, target, max_card).into_iter();
        let mut pool = Vec::from_iter(rated.map(|(cards, difficulty)| (difficulty.level(), cards)));
        pool.arrange();
        ParallelDealer { target, max_card, pool, rng: ChaCha8Rng::seed_from_u64(seed) }
    }

    pub fn deal(&mut self, level: Option<Level>) -> Result<BoardDeal, NoSuchBoard> {
        let mut tries = levels_to_try(level, &mut self.rng).into_iter().flat_map(|level| [level; PAIRS_TRIED]);
        tries.find_map(|level| self.try_pair(level)).ok_or(NoSuchBoard { level, max_card: self.max_card })
    }

    /// A hand of the level and one that is no harder, in an order that suits the level.
    fn try_pair(&mut self, level: Level) -> Option<BoardDeal> {
        let no_harder = &self.pool[..self.pool.partition_point(|&(found, _)| found <= level)];
        let as_hard = &no_harder[no_harder.partition_point(|&(found, _)| found < level)..];
        let mut worlds = [as_hard.choose(&mut self.rng)?.1, no_harder.choose(&mut self.rng)?.1];
        if worlds[0] == worlds[1] {
            return None;
        }
        worlds.shuffle(&mut self.rng);
        for order in 0..ORDERS_TRIED {
            for cards in &mut worlds {
                cards.0.shuffle(&mut self.rng);
            }
            let puzzle = Puzzle::from(ParallelPuzzle { worlds, target: self.target });
            // Swaps reach every order, so the first tells whether the pair can be won at all.
            let most_swaps = match level {
                Level::Easy | Level::Medium if order > 0 => 0,
                Level::Hard if order > 0 => 1,
                _ => u8::MAX,
            };
            let win = match Position::dealt(puzzle)?.best_win_within(most_swaps) {
                None if order > 0 => continue,
                win => win?,
            };
            let suits = match level {
                Level::Easy | Level::Medium => win.swaps == 0 && win.is_gentle(),
                Level::Hard => win.swaps == 1,
                Level::Expert => win.swaps > 0,
            };
            if suits {
                return Some(BoardDeal { puzzle, level: Some(level), line: Some(win.line) });
            }
        }
        None
    }
}
