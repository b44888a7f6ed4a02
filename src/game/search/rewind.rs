//! Winning Time rewind from any position, for any protected slots.
//!
//! A line takes one merge for each card on the board but the last, and one more for each card that a rewind
//! brings back. So trying fewer returned cards first finds a shortest line.

use rustc_hash::{FxHashMap, FxHashSet};

use super::chain::{Groups, subsets};
use super::merges::{each_merge, effort, finish, is_mirror};
use super::number::{Fast, Fraction, rewind_effort};
use super::{Win, keep_better};
use crate::game::board::Number;
use crate::game::{Board, Move, Rewinds, Slots, Timeline};
use crate::math::Op;

/// The most cards that one rewind brings back.
const MAX_RETURNED: usize = 3;

pub fn win(timeline: Timeline<Fraction, 4>, protected: Slots, rewinds: Rewinds, target: Fraction) -> Option<Win> {
    let mut search = Search::new(protected, target);
    finish(timeline.now(), target)
        .or_else(|| (1..=rewinds.get()).find_map(|rewinds| search.shortest(&timeline, rewinds)))
}

/// What the rest of a line must use up exactly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Budget {
    rewinds: u8,
    returned: usize,
}

struct Search {
    protected: Slots,
    target: Fraction,
    /// Many lines lead to the same position after their first rewind.
    after_rewind: FxHashMap<(Timeline<Fraction, 4>, Budget), Option<Win>>,
    /// For a board less its protected card, the keys of the values that might win there; `None` if any might.
    finishers: FxHashMap<Board<Fraction, 4>, Option<FxHashSet<u64>>>,
    /// For a board with no protected card left, of which there are few.
    finishes: FxHashMap<Board<Fraction, 4>, Option<Win>>,
}

impl Search {
    fn new(protected: Slots, target: Fraction) -> Search {
        let (after_rewind, finishers, finishes) = Default::default();
        Search { protected, target, after_rewind, finishers, finishes }
    }

    fn shortest(&mut self, timeline: &Timeline<Fraction, 4>, rewinds: u8) -> Option<Win> {
        (0..=MAX_RETURNED * usize::from(rewinds)).find_map(|returned| {
            let (mut timeline, budget) = (timeline.clone(), Budget { rewinds, returned });
            let mut best = self.rewind_now(&timeline, budget);
            keep_better(&mut best, self.merge_then_rewind(&mut timeline, budget));
            best
        })
    }

    fn merge_then_rewind(&mut self, timeline: &mut Timeline<Fraction, 4>, budget: Budget) -> Option<Win> {
        let (board, protected) = (*timeline.now(), self.protected);
        let protected_cards = protected.iter().filter(|&slot| board.get(slot).is_some()).count();
        if protected_cards == 0 {
            // A rewind would undo whatever is merged from here on.
            return None;
        }
        let mut best = None;
        each_merge(&board, |merge, left, right| {
            let (leaves, lands) = (protected.contains(merge.left), protected.contains(merge.right));
            // The rewind drops the result of the merge that empties the last protected slot: one operator will do.
            let is_dropped = leaves && !lands && protected_cards == 1;
            let is_repeat = if is_dropped { merge.op != Op::Add } else { leaves == lands && is_mirror(merge) };
            if is_repeat || timeline.merge(merge).is_err() {
                return;
            }
            let mut rest = self.merge_then_rewind(timeline, budget);
            if leaves || lands {
                keep_better(&mut rest, self.rewind_now(timeline, budget));
            }
            timeline.take_back_merge();
            keep_better(&mut best, rest.map(|rest| rest.after(Move::Merge(merge), effort(left, merge.op, right))));
        });
        best
    }

    fn rewind_now(&mut self, timeline: &Timeline<Fraction, 4>, budget: Budget) -> Option<Win> {
        let mut best = None;
        for step in 0..timeline.past().len() as u8 {
            let Ok(board) = timeline.preview(step, self.protected) else { continue };
            let Some(returned) = (budget.returned + timeline.now().count()).checked_sub(board.count()) else {
                continue;
            };
            let left = Budget { rewinds: budget.rewinds - 1, returned };
            let rest = match left {
                Budget { rewinds: 0, returned: 0 } => self.finish(&board),
                _ if returned > MAX_RETURNED * usize::from(left.rewinds) => None,
                _ => timeline.rewound(step, self.protected).ok().and_then(|next| self.go_on(next, left)),
            };
            keep_better(&mut best, rest.map(|rest| rest.after(Move::Rewind(step), rewind_effort(step))));
        }
        best
    }

    /// Two rewinds in a row do no more than the second alone, so a merge comes next.
    fn go_on(&mut self, timeline: Timeline<Fraction, 4>, budget: Budget) -> Option<Win> {
        let mut key = (timeline, budget);
        if let Some(&known) = self.after_rewind.get(&key) {
            return known;
        }
        let found = self.merge_then_rewind(&mut key.0, budget);
        self.after_rewind.insert(key, found);
        found
    }

    fn finish(&mut self, board: &Board<Fraction, 4>) -> Option<Win> {
        let (protected, target) = (self.protected, self.target);
        let mut protected_cards = board.filled().filter(|&(slot, _)| protected.contains(slot));
        match (protected_cards.next(), protected_cards.next()) {
            (None, _) => *self.finishes.entry(*board).or_insert_with(|| finish(board, target)),
            (Some((slot, value)), None) if board.count() > 2 => {
                let others = board.with(slot, None);
                let finishers = self.finishers.entry(others).or_insert_with(|| finishers(&others, target));
                finishers.as_ref().is_none_or(|keys| keys.contains(&value.key())).then(|| finish(board, target))?
            }
            _ => finish(board, target),
        }
    }
}

fn finishers(others: &Board<Fraction, 4>, target: Fraction) -> Option<FxHashSet<u64>> {
    let groups = Groups::new(others.filled());
    // Any value times a zero is zero, and at most one card is then left to add or take away.
    let has_zero = subsets(groups.all()).flat_map(|subset| groups.of(subset)).any(|group| group.value.is_zero());
    let is_target_or_opposite =
        |card: Fraction| card == target || card.combine(Op::Add, target).is_some_and(Fraction::is_zero);
    if has_zero && (target.is_zero() || others.filled().any(|(_, card)| is_target_or_opposite(card))) {
        return None;
    }
    let mut keys = FxHashSet::default();
    groups.walk_back(
        target,
        |_| true,
        |value, _, _| {
            keys.insert(value.key());
        },
    );
    Some(keys)
}
