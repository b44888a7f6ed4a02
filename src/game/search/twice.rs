//! The quick search behind expert deals. It isn't complete, which a dealer needn't be.

use super::feeding::{Feeding, Index, unprotected_groups};
use super::number::Natural;
use crate::game::board::Number;
use crate::game::{Line, Move};
use crate::math::{Cards, Target};

/// With slot 1 protected, a line in whole numbers that goes back to the deal twice, in five or six merges.
pub fn win_by_returning_twice(Cards([protected, a, b, c]): Cards, target: Target) -> Option<Line> {
    let cards = unprotected_groups::<Natural>([a, b, c]);
    let (rank, mut index) = (1 << (protected.get() - 1), Index::default());
    [(1, 1), (1, 2), (2, 1)].into_iter().find_map(|(first, second)| {
        index.clear();
        Feeding::dealt(rank, Line::default(), 0).each_way(&cards, cards.all(), first, &mut |fed| {
            fed.rewound(0).each_way(&cards, cards.all(), second, &mut |fed| index.insert(fed, Move::Rewind(0)));
        });
        let mut wins = Vec::new();
        index.each_win(&cards, Natural::whole(target.get()), rank, |_, effort, start, end| {
            wins.push((effort, start.then(end)))
        });
        wins.into_iter().min().map(|(_, line)| line)
    })
}
