//! The solvable puzzles of one size, or the unsolvable ones, in a random order and each once.
//!
//! A *draw* is a hand and a slice of the targets. Each pass takes every hand once, with the next of its slices. A draw
//! depends on its number alone, so any thread can make it.

use std::collections::VecDeque;
use std::ops::Range;

use rayon::prelude::*;

use super::shuffle::Hands;
use super::{Recipe, Row, Shortfall};
use crate::math::Target;
use crate::solver::{self, Odds, Want};
use crate::study::split::{SideOf, scramble};

/// For each size from 2: the targets of a draw, at most, and the slices, at least. Few numbers seldom make a given
/// target, so they try several at once.
const SLICING: [(u64, u64); 5] = [(128, 8), (64, 16), (8, 128), (1, 1), (1, 1)];
/// For each size from 2: so many draws are made together, and after so many in vain it gives up. Either takes about as
/// long for any size.
const BATCH: [u64; 5] = [4096, 4096, 2048, 512, 32];
const PATIENCE: [u64; 5] = [2_000_000, 1_000_000, 500_000, 100_000, 10_000];

pub(super) struct Stream {
    draws: Draws,
    drawn: u64,
    in_vain: u64,
    ready: VecDeque<Row>,
    pub end: Option<Shortfall>,
}

struct Draws {
    recipe: Recipe,
    size: usize,
    is_solvable: bool,
    hands: Hands,
    slices: u64,
    side_of: SideOf,
}

impl Stream {
    pub fn new(recipe: &Recipe, size: usize, is_solvable: bool) -> Stream {
        let targets = recipe.targets.end().get().abs_diff(recipe.targets.start().get()) as u64 + 1;
        let (most_targets, least_slices) = if is_solvable { SLICING[size - 2] } else { (1, 1) };
        let draws = Draws {
            recipe: recipe.clone(),
            size,
            is_solvable,
            hands: Hands::new(size, &recipe.numbers),
            slices: targets.div_ceil(most_targets).max(least_slices).min(targets),
            side_of: recipe.split.for_any_numbers(size, recipe.rules),
        };
        Stream { draws, drawn: 0, in_vain: 0, ready: VecDeque::new(), end: None }
    }

    pub fn next(&mut self, is_parallel: bool) -> Option<Row> {
        let Draws { size, is_solvable, ref hands, slices, .. } = self.draws;
        let all = u64::try_from(hands.count.saturating_mul(slices.into())).unwrap_or(u64::MAX);
        while self.ready.is_empty() && self.end.is_none() {
            // Small at first, so that a small set is quick.
            let batch = self.drawn..all.min(self.drawn + self.drawn.clamp(8, BATCH[size - 2]));
            if batch.is_empty() || self.in_vain >= PATIENCE[size - 2] {
                self.end = Some(Shortfall { size, is_solvable, has_seen_all: batch.is_empty() });
                break;
            }
            self.drawn = batch.end;
            for rows in self.draws.make(batch, is_parallel) {
                self.in_vain = if rows.is_empty() { self.in_vain + 1 } else { 0 };
                self.ready.extend(rows);
            }
        }
        self.ready.pop_front()
    }
}

impl Draws {
    fn make(&self, batch: Range<u64>, is_parallel: bool) -> Vec<Vec<Row>> {
        let rows = |draw| self.rows(draw).unwrap_or_default();
        if is_parallel { batch.into_par_iter().map(rows).collect() } else { batch.map(rows).collect() }
    }

    fn rows(&self, draw: u64) -> Option<Vec<Row>> {
        let Recipe { ref targets, ref hardness, rules, split, seed, .. } = self.recipe;
        let seed = scramble(scramble(seed) ^ (2 * self.size as u64 + u64::from(self.is_solvable)));
        let (pass, turn) = ((u128::from(draw) / self.hands.count) as u64, u128::from(draw) % self.hands.count);
        let place = self.hands.shuffled(turn, scramble(seed ^ pass));
        let hand = self.hands.at(place)?;
        let side = Some((self.side_of)(hand)).filter(|&side| split.only.is_none_or(|only| only == side))?;
        let slice = (scramble(seed ^ scramble(place as u64)) % self.slices + pass) % self.slices;
        let targets = i64::from(targets.start().get()) + slice as i64..=targets.end().get().into();
        let mut targets = Vec::from_iter(targets.step_by(self.slices as usize).flat_map(Target::new));
        if self.size == 4 {
            // The solver's sieve rules a target out sooner than counting does.
            targets.retain(|&target| solver::is_solvable_under(hand, target, rules) == self.is_solvable);
        }
        if targets.is_empty() {
            return None;
        }
        let mut rows = Vec::new();
        Odds::of_each(hand, targets.into_iter(), rules, |target, odds| {
            let solutions = match odds.hardness() {
                Some(bits) if self.is_solvable && hardness.contains(&bits) => {
                    solver::solve_by_search(hand, target, rules, Want::All).solutions
                }
                None if !self.is_solvable => Vec::new(),
                _ => return,
            };
            rows.push(Row {
                cards: hand.numbers().into(),
                target,
                solvable: self.is_solvable,
                solution_count: solutions.len(),
                solutions: solutions.iter().map(ToString::to_string).collect(),
                hardness: odds.hardness(),
                reaching: odds.reaching,
                expressions: odds.expressions,
                split: side.name(),
            });
        });
        Some(rows)
    }
}
