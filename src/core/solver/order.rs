//! From ways to a target, in any order, to its distinct solutions, with the most appealing first.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::appeal::{Appeal, WayAppeal};
use super::arrange::Arranger;
use super::difficulty::WayStep;
use super::{Cores, Solved, Want};
use crate::math::{Expr, Hand, Op, Ranks, Target, Token};

/// The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    uses_fraction: bool,
    /// Differs only where not every number need be used.
    steps: usize,
    negative_steps: usize,
    appeal: Reverse<Appeal>,
}

impl Place {
    /// Without an arranger, it is that of the way as it is written.
    fn of(way: &Expr, arranger: Option<&mut Arranger>) -> Option<Place> {
        let (mut steps, mut only_adds, mut negative_steps) = (0, true, 0);
        way.each_token(&mut |token| {
            if let Token::Op(op) = token {
                steps += 1;
                only_adds &= op == Op::Add;
            }
        });
        let (appeal, is_whole) = arranger.and_then(|arranger| arranger.weigh(way)).or_else(|| {
            let mut appeal = WayAppeal::OF_A_CARD;
            WayStep::each_of(way, &mut |step, result| {
                appeal = appeal.and(WayAppeal::of(step));
                negative_steps += usize::from(result.numerator() < 0);
            })?;
            Some((Appeal::new(appeal.share(), appeal), appeal.is_whole))
        })?;
        let appeal = Reverse(if only_adds { Appeal::OF_A_PLAIN_SUM } else { appeal });
        Some(Place { uses_fraction: !is_whole, steps, negative_steps, appeal })
    }
}

/// Keeps the most appealing way of each distinct solution. Those of cards are regrouped as people would find them.
pub fn easiest_first(ways: Vec<Expr>, hand: Hand, target: Target, want: Want) -> Solved {
    let mut arranger = (target.get() > 0 && Ranks::from_hand(hand).is_some()).then(Arranger::default);
    if ways.len() < 2 && arranger.is_none() {
        let needs_fractions = ways.first().is_some_and(Expr::uses_fraction);
        return Solved { solutions: ways, needs_fractions, difficulty: None };
    }
    let mut ways = Vec::from_iter(ways.into_iter().filter_map(|way| Some((Place::of(&way, arranger.as_mut())?, way))));
    ways.sort_by_key(|&(place, _)| place);
    let needs_fractions = ways.first().is_some_and(|(place, _)| place.uses_fraction);
    let exprs = ways.into_iter().map(|(_, way)| way);
    let written = |way: Expr| arranger.as_mut().and_then(|arranger| arranger.rewrite(&way)).unwrap_or(way);
    let solutions = match want {
        Want::One => exprs.take(1).map(written).collect(),
        Want::All => {
            let (mut cores, mut seen) = (Cores::default(), FxHashSet::default());
            exprs.filter(|expr| seen.insert(cores.of(expr))).map(written).collect()
        }
    };
    Solved { solutions, needs_fractions, difficulty: None }
}
