//! The quick search behind expert deals. It isn't complete, which a dealer needn't be.

use super::feeding::{Feeding, Gentlest, Index, unprotected_groups};
use super::number::Natural;
use crate::math::{Cards, Target};
use crate::puzzle::board::Number;
use crate::puzzle::{Line, Move};

/// With slot 1 protected, a line in whole numbers that goes back to the deal twice, in five or six merges.
pub fn win_by_returning_twice(Cards([protected, a, b, c]): Cards, target: Target) -> Option<Line> {
    let cards = unprotected_groups::<Natural>([a, b, c]);
    let (rank, mut index) = (protected.get() as usize - 1, Index::default());
    [(1, 1), (1, 2), (2, 1)].into_iter().find_map(|(first, second)| {
        index.clear();
        Feeding::dealt(1 << rank, Line::default(), 0).each_way(&cards, cards.all(), first, &mut |fed| {
            fed.rewound(0).each_way(&cards, cards.all(), second, &mut |fed| index.insert(fed, Move::Rewind(0)));
        });
        let mut best = Gentlest::default();
        index.improve(&cards, Natural::whole(target.get()), 1 << rank, &mut best);
        (best.efforts[rank] != u32::MAX).then_some(best.lines[rank])
    })
}
