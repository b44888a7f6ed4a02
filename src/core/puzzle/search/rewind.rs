//! Winning Time rewind from any position, for any protected slots.
//!
//! A line takes one merge for each card on the board but the last, and one more for each card that a rewind
//! brings back. So trying fewer returned cards first finds a shortest line.

use std::rc::Rc;

use arrayvec::ArrayVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::chain::{Groups, subsets};
use super::merges::{can_finish, each_merge, effort, finish, is_mirror};
use super::number::{Fraction, rewind_effort};
use super::{Win, keep_better};
use crate::math::Op;
use crate::puzzle::board::Number;
use crate::puzzle::{Board, Move, Rewinds, Slot, Slots, Timeline};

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
    /// Those among them that one more rewind might win, whatever it brings back.
    hopeful: FxHashMap<Timeline<Fraction, 4>, bool>,
    /// For a board less its protected card.
    finishers: FxHashMap<Board<Fraction, 4>, Rc<Finishers>>,
}

impl Search {
    fn new(protected: Slots, target: Fraction) -> Search {
        let (after_rewind, hopeful, finishers) = Default::default();
        Search { protected, target, after_rewind, hopeful, finishers }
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
        let (mut best, protected) = (None, self.protected);
        let unprotected =
            |board: &Board<Fraction, 4>| board.filled().filter(|card| !protected.contains(card.0)).count();
        let allowance = budget.returned + unprotected(timeline.now());
        for (earlier, step) in timeline.past().iter().zip(0..) {
            let Some(returned) = allowance.checked_sub(unprotected(earlier)) else { continue };
            let left = Budget { rewinds: budget.rewinds - 1, returned };
            let rest = match left {
                Budget { rewinds: 0, returned: 0 } => {
                    timeline.preview(step, protected).ok().and_then(|board| self.finish(&board))
                }
                _ if returned > MAX_RETURNED * usize::from(left.rewinds) => None,
                _ => timeline.rewound(step, protected).ok().and_then(|next| self.win_after_rewind(next, left)),
            };
            keep_better(&mut best, rest.map(|rest| rest.after(Move::Rewind(step), rewind_effort(step))));
        }
        best
    }

    /// Two rewinds in a row do no more than the second alone, so a merge comes next.
    fn win_after_rewind(&mut self, timeline: Timeline<Fraction, 4>, budget: Budget) -> Option<Win> {
        if budget.rewinds == 1 && !self.is_hopeful(&timeline) {
            return None;
        }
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
            (Some((slot, value)), None) if board.count() > 2 => {
                self.finishers(board.with(slot, None)).may_hold(value).then(|| finish(board, target))?
            }
            _ => finish(board, target),
        }
    }

    fn finishers(&mut self, others: Board<Fraction, 4>) -> Rc<Finishers> {
        Rc::clone(self.finishers.entry(others).or_insert_with(|| Rc::new(Finishers::new(&others, self.target))))
    }

    /// False only if no merges and no last rewind win from here. It keeps no line and counts no cards, so it tells
    /// that in a fraction of the time. With several protected cards, it doesn't try.
    fn is_hopeful(&mut self, timeline: &Timeline<Fraction, 4>) -> bool {
        let protected = self.protected;
        let mut cards = protected.iter().filter(|&slot| timeline.now().get(slot).is_some());
        let (Some(slot), None) = (cards.next(), cards.next()) else { return true };
        if let Some(&known) = self.hopeful.get(timeline) {
            return known;
        }
        let others = |board: &Board<Fraction, 4>| protected.iter().fold(*board, |board, slot| board.with(slot, None));
        let mut steps = timeline.past().iter().map(|board| self.finishers(others(board))).collect();
        let is_hopeful = self.may_feed(timeline.now(), slot, &mut steps);
        self.hopeful.insert(timeline.clone(), is_hopeful);
        is_hopeful
    }

    /// Whether merges might leave in `slot` what wins at one of the earlier `steps`, or at one on the way.
    fn may_feed(&mut self, board: &Board<Fraction, 4>, slot: Slot, steps: &mut ArrayVec<Rc<Finishers>, 4>) -> bool {
        steps.push(self.finishers(board.with(slot, None)));
        let (mut may_win, is_last) = (steps.iter().any(|step| step.need_nothing), board.count() == 2);
        each_merge(board, |merge, left, right| {
            let lands = merge.right == slot;
            if may_win || merge.left == slot || !lands && is_mirror(merge) {
                return;
            }
            let Some(value) = left.combine(merge.op, right) else { return };
            may_win = lands && steps.iter().any(|step| step.may_hold(value))
                || !is_last && self.may_feed(&board.with(merge.left, None).with(merge.right, Some(value)), slot, steps);
        });
        steps.pop();
        may_win
    }
}

/// What a protected card must be worth to win with the rest of a board.
struct Finishers {
    /// The keys of the values that might; `None` if any might.
    keys: Option<FxHashSet<u64>>,
    /// The rest wins by itself.
    need_nothing: bool,
}

impl Finishers {
    fn new(others: &Board<Fraction, 4>, target: Fraction) -> Finishers {
        let groups = Groups::new(others.filled());
        // Any value times a zero is zero, and at most one card is then left to add or take away.
        let has_zero = subsets(groups.all()).flat_map(|subset| groups.of(subset)).any(|group| group.value.is_zero());
        let is_target_or_opposite =
            |card: Fraction| card == target || card.combine(Op::Add, target).is_some_and(Fraction::is_zero);
        let takes_any = has_zero && (target.is_zero() || others.filled().any(|(_, card)| is_target_or_opposite(card)));
        let mut keys = FxHashSet::from_iter((others.count() == 0).then(|| target.key()));
        groups.walk_back(target, |_| true, |value, _, _| _ = keys.insert(value.key()));
        Finishers { keys: (!takes_any).then_some(keys), need_nothing: can_finish(others, target) }
    }

    #[inline(always)]
    fn may_hold(&self, value: Fraction) -> bool {
        self.keys.as_ref().is_none_or(|keys| keys.contains(&value.key()))
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::math::{Cards, Rank};
    use crate::puzzle::Merge;

    #[test]
    fn the_full_search_wins_no_position_that_is_called_hopeless() {
        let (mut rng, mut counts) = (ChaCha8Rng::seed_from_u64(24), [0; 2]);
        for round in 0..300 {
            let cards = Cards([0; 4].map(|_| Rank::new(rng.random_range(1..=[3, 13][round % 2])).unwrap()));
            let mut timeline = Timeline::<_, 6>::new(Board::dealt(cards)).map(Fraction::from);
            let [left, right, one, other] = [0; 4].map(|_| Slot::FOUR[rng.random_range(0..4)]);
            timeline.merge(Merge { left, op: Op::ALL[rng.random_range(0..4)], right }).ok();
            let protected = Slots::default().with(one).with(if round % 3 == 0 { other } else { one });
            let reach = [5, 300, 30_000][rng.random_range(0..3)];
            let mut search = Search::new(protected, Fraction::whole(rng.random_range(-reach..=reach)));
            let is_hopeful = search.is_hopeful(&timeline);
            let mut budgets = (0..=MAX_RETURNED).map(|returned| Budget { rewinds: 1, returned });
            assert!(is_hopeful || budgets.all(|budget| search.merge_then_rewind(&mut timeline, budget).is_none()));
            counts[usize::from(is_hopeful)] += 1;
        }
        assert!(counts.iter().all(|&count| count > 30), "{counts:?}");
    }
}
