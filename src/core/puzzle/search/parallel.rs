//! Winning both worlds at once.
//!
//! A swap in one world does what a swap in the other does, and can wait until a merge needs it. So the search
//! pairs a merge that keeps the first world winnable with one that keeps the second winnable, and swaps the
//! second world's operands into place.

use super::merges::{can_finish, each_merge, effort};
use super::number::Fraction;
use super::{Win, keep_better};
use crate::puzzle::{Board, Merge, Move, World};

/// The best win, if it takes no more than `most_swaps`.
pub fn win([first, second]: [Board<Fraction, 4>; 2], target: Fraction, most_swaps: u8) -> Option<Win> {
    if first.count() == 1 {
        return (first.shows_only(target) && second.shows_only(target)).then(Win::default);
    }
    let mut best: Option<Win> = None;
    let in_second = promising_merges(&second, target);
    for (merge, first_effort) in promising_merges(&first, target) {
        for &(wanted, second_effort) in in_second.iter().filter(|(wanted, _)| wanted.op == merge.op) {
            // The first swap may itself move the right operand.
            let right_then = if wanted.right == merge.left { wanted.left } else { wanted.right };
            let swaps =
                [(wanted.left, merge.left), (right_then, merge.right)].into_iter().filter(|(from, to)| from != to);
            let Some(swaps_left) = best.map_or(most_swaps, |best| best.swaps).checked_sub(swaps.clone().count() as u8)
            else {
                continue;
            };
            let aligned = swaps.clone().try_fold(second, |board, (from, to)| board.swapped(from, to));
            let (Ok(first), Ok(second)) = (first.merged(merge), aligned.and_then(|board| board.merged(merge))) else {
                continue;
            };
            let found = win([first, second], target, swaps_left).map(|rest| {
                let merged = rest.after(Move::Merge(merge), first_effort + second_effort);
                swaps.rfold(merged, |win, (from, to)| {
                    win.after(Move::Swap(World::Second, from.min(to), from.max(to)), 0)
                })
            });
            keep_better(&mut best, found);
        }
    }
    best
}

/// The merges after which this world alone can still be won, each with its effort.
fn promising_merges(board: &Board<Fraction, 4>, target: Fraction) -> Vec<(Merge, u32)> {
    let mut merges = Vec::new();
    each_merge(board, |merge, left, right| {
        if board.merged(merge).is_ok_and(|next| can_finish(&next, target)) {
            merges.push((merge, effort(left, merge.op, right)));
        }
    });
    merges
}

#[cfg(test)]
mod tests {
    use crate::math::{Cards, Rank, Target};
    use crate::puzzle::{ParallelPuzzle, Position, Puzzle};

    #[test]
    fn a_limit_on_swaps_keeps_the_best_win_or_none() {
        let (hands, mut seen) = (Vec::from_iter(Cards::all(Rank::TEN).step_by(7)), [false; 3]);
        for pair in hands.windows(2) {
            let puzzle = ParallelPuzzle { worlds: [pair[0], pair[1]], target: Target::CLASSIC };
            let position = Position::dealt(Puzzle::from(puzzle)).unwrap();
            let best = position.best_win().inspect(|win| seen[usize::from(win.swaps.min(2))] = true);
            for most in 0..2 {
                assert_eq!(position.best_win_within(most), best.filter(|win| win.swaps <= most));
            }
        }
        assert_eq!(seen, [true; 3]);
    }
}
