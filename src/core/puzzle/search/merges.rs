//! Winning by merges alone.

use arrayvec::ArrayVec;

use super::number::{Fast, Fraction};
use super::{Win, keep_better};
use crate::math::{Op, Rules, Value};
use crate::puzzle::board::Number;
use crate::puzzle::{Board, Merge, Move};

/// Calls `visit` with every merge of two filled slots, and its operands.
#[inline(always)]
pub fn each_merge<const ROOM: usize>(board: &Board<Fraction, ROOM>, mut visit: impl FnMut(Merge, Fraction, Fraction)) {
    let filled: ArrayVec<_, ROOM> = board.filled().collect();
    for &(left, first) in &filled {
        for &(right, second) in filled.iter().filter(|other| other.0 != left) {
            for op in Op::ALL {
                visit(Merge { left, op, right }, first, second);
            }
        }
    }
}

/// Whether the merge is `b+a` or `b*a`, which differs from `a+b` or `a*b` only in the slot that it fills.
pub fn is_mirror(merge: Merge) -> bool {
    merge.left > merge.right && matches!(merge.op, Op::Add | Op::Mul)
}

pub fn effort(left: Fraction, op: Op, right: Fraction) -> u32 {
    left.combine(op, right).map_or(0, |result| left.effort(op, right, result))
}

/// The gentlest way to merge what is on the board into the target.
pub fn finish(board: &Board<Fraction, 4>, target: Fraction) -> Option<Win> {
    can_finish(board, target).then(|| finish_by(board, target, &|_, _, _| true))?
}

/// Whether there is such a way, which is far quicker to tell.
pub fn can_finish(board: &Board<Fraction, 4>, target: Fraction) -> bool {
    #[inline(always)]
    fn any_result(one: Fraction, other: Fraction, mut suits: impl FnMut(Fraction) -> bool) -> bool {
        let mut step = |left: Fraction, op, right| left.combine(op, right).is_some_and(&mut suits);
        step(one, Op::Add, other)
            || step(one, Op::Sub, other)
            || step(other, Op::Sub, one)
            || step(one, Op::Mul, other)
            || step(one, Op::Div, other)
            || step(other, Op::Div, one)
    }
    let two = |a, b| any_result(a, b, |result| result == target);
    let three = |a, b, c| [(a, b, c), (a, c, b), (b, c, a)].iter().any(|&(a, b, c)| any_result(a, b, |ab| two(ab, c)));
    match ArrayVec::<_, 4>::from_iter(board.filled().map(|(_, value)| value))[..] {
        [a] => a == target,
        [a, b] => two(a, b),
        [a, b, c] => three(a, b, c),
        [a, b, c, d] => [(a, b, c, d), (a, c, b, d), (a, d, b, c), (b, c, a, d), (b, d, a, c), (c, d, a, b)]
            .iter()
            .any(|&(a, b, c, d)| any_result(a, b, |ab| three(ab, c, d))),
        _ => false,
    }
}

/// The same under house rules.
pub fn finish_under(board: &Board<Fraction>, target: Fraction, rules: Rules) -> Option<Win> {
    let is_natural = |result: Fraction| result.to_whole().is_some_and(|whole| whole >= 0);
    finish_by(board, target, &|left, op, right| {
        rules.ops.allows(op) && (!rules.whole || left.combine(op, right).is_some_and(is_natural))
    })
}

/// Where numbers may be left over: a way to put the target in any slot, with the fewest merges.
pub fn reach(board: &Board, target: Value, rules: Rules) -> Option<Win> {
    fn within(merges: usize, board: &Board, target: Value, rules: Rules) -> Option<Win> {
        if merges == 0 {
            return board.filled().any(|(_, value)| value == target).then(Win::default);
        }
        for ((left, first), (right, second)) in board.filled().flat_map(|one| board.filled().map(move |it| (one, it))) {
            for merge in Op::ALL.map(|op| Merge { left, op, right }) {
                let is_tried = !is_mirror(merge) && rules.allow(first, merge.op, second).is_ok();
                let next = is_tried.then(|| board.merged(merge).ok()).flatten();
                if let Some(rest) = next.and_then(|next| within(merges - 1, &next, target, rules)) {
                    return Some(rest.after(Move::Merge(merge), 0));
                }
            }
        }
        None
    }
    (0..board.count()).find_map(|merges| within(merges, board, target, rules))
}

fn finish_by<const ROOM: usize>(
    board: &Board<Fraction, ROOM>,
    target: Fraction,
    is_allowed: &impl Fn(Fraction, Op, Fraction) -> bool,
) -> Option<Win> {
    let count = board.count();
    if count == 1 {
        return board.shows_only(target).then(Win::default);
    }
    let mut best = None;
    each_merge(board, |merge, left, right| {
        let rest = match count {
            _ if is_mirror(merge) || !is_allowed(left, merge.op, right) => None,
            2 => (left.combine(merge.op, right) == Some(target)).then(Win::default),
            _ => board.merged(merge).ok().and_then(|next| finish_by(&next, target, is_allowed)),
        };
        keep_better(&mut best, rest.map(|rest| rest.after(Move::Merge(merge), effort(left, merge.op, right))));
    });
    best
}
