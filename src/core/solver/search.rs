//! The search for any hand and target: tabulate what the small groups of numbers make, then work backward
//! from the target until what is still needed can be looked up.
//!
//! Only non-negative steps are tried, since turning differences round makes any solution into one of those.
//! Each sum and product is built in one order alone (see `Search::in_order`).

use std::ops::{Range, RangeInclusive};

use arrayvec::ArrayVec;

use super::negate::negated;
use super::{Tier, sieve};
use crate::math::{self, Expr, Hand, Needed, Op, Target};

/// Never negative.
type Fraction = math::Fraction<i128>;

/// Ways to make the target, at most `limit`: at least one for each distinct solution, in no useful order.
pub fn ways(hand: Hand, target: Target, tier: Tier, limit: usize) -> Vec<Expr> {
    let mut found = Vec::new();
    each_way(hand, target, tier, &mut |way| {
        found.push(way);
        found.len() < limit
    });
    found
}

/// The same ways one by one, until `visit` says `false`.
pub(super) fn each_way(hand: Hand, target: Target, tier: Tier, visit: &mut dyn FnMut(Expr) -> bool) {
    let (hand, goal) = (hand.sorted(), target.get().unsigned_abs());
    if tier == Tier::AddSub && !is_signed_sum(hand.numbers(), goal.into()) {
        return;
    }
    let mut visit = |way: Expr| (if target.get() < 0 { negated(&way) } else { Some(way) }).is_none_or(&mut *visit);
    match sieve::ways(hand, goal, tier) {
        Some(mut ways) => ways.all(visit),
        None => search(hand, goal, tier, &mut visit),
    };
}

/// Whether the numbers, each with some sign, add up to `sum`. That is told far sooner than a search is set up.
fn is_signed_sum(numbers: &[u32], sum: i64) -> bool {
    let Some((&first, rest)) = numbers.split_first() else { return sum == 0 };
    is_signed_sum(rest, sum - i64::from(first)) || is_signed_sum(rest, sum + i64::from(first))
}

/// Visits the ways of a sorted hand until `visit` says `false`, and says whether it came to the end.
pub(super) fn search(hand: Hand, goal: u32, tier: Tier, visit: &mut dyn FnMut(Expr) -> bool) -> bool {
    Search::<false>::new(hand, tier).run(goal, visit)
}

/// Takes how many numbers a way uses, its value, and what writes it. It says whether to go on.
pub(super) type ValueVisitor<'a> = &'a mut dyn FnMut(usize, Fraction, &dyn Fn() -> Expr) -> bool;

/// Visits every way of a sorted hand that uses so many numbers, those with fewer first.
pub(super) fn each_value(hand: Hand, tier: Tier, sizes: RangeInclusive<usize>, visit: ValueVisitor) {
    let mut search = Search::<false>::new(hand, tier);
    let everything: Group = (1 << hand.numbers().len()) - 1;
    for size in sizes {
        for group in 1..everything {
            if group.count_ones() as usize == size && search.groups[usize::from(group)] == group {
                let mut ways = search.table(group);
                if !ways.all(|id| visit(size, search.values[id as usize], &|| search.expr(id))) {
                    return;
                }
            }
        }
    }
    // There may be 400,000 ways of the whole hand, so each is dropped once it has been seen.
    for (lefts, rights) in search.splits(everything) {
        let (lefts, rights) = (search.table(lefts), search.table(rights));
        for left in lefts {
            for right in rights.clone() {
                for op in Op::ALL {
                    let Some(id) = search.join(everything, left, op, right) else { continue };
                    if !visit(hand.numbers().len(), search.values[id as usize], &|| search.expr(id)) {
                        return;
                    }
                    search.ways.pop();
                    search.values.pop();
                }
            }
        }
    }
}

/// All that the search might find for a sorted hand, in its order, if the numbers were unknown and not 0.
pub(super) fn every_way(hand: Hand) -> Vec<Expr> {
    let mut ways = Vec::new();
    Search::<true>::new(hand, Tier::Any).run(1, &mut |way| {
        ways.push(way);
        true
    });
    ways
}

/// Some of the hand's numbers, a bit for each. Of equal numbers, a group always names the first ones.
type Group = u8;
type WayId = u32;

const NO_WAY: WayId = WayId::MAX;
const GROUPS: usize = 1 << Hand::MAX_SIZE;

/// One way to combine all the numbers of a group.
#[derive(Clone, Copy)]
struct Way {
    group: Group,
    /// `None` for a single number.
    op: Option<Op>,
    right_group: Group,
    left: WayId,
    right: WayId,
}

/// Takes a way that was found, and says whether to go on.
type Visitor<'a, Search> = &'a mut dyn FnMut(&mut Search, WayId) -> bool;

/// A `BLIND` search takes every value for 1, so that every way fits.
struct Search<const BLIND: bool> {
    hand: Hand,
    tier: Tier,
    /// For each set of places, the group of the same numbers.
    groups: [Group; GROUPS],
    /// Groups of up to this many numbers are looked up; larger ones are split.
    largest_indexed: u32,
    ways: Vec<Way>,
    values: Vec<Fraction>,
    tables: [Option<Range<WayId>>; GROUPS],
    /// A chained hash index of the ways of the small groups, by group and value.
    buckets: Vec<WayId>,
    next_in_bucket: Vec<WayId>,
}

impl<const BLIND: bool> Search<BLIND> {
    fn new(hand: Hand, tier: Tier) -> Self {
        let size = hand.numbers().len();
        // Ample for the ways of all the indexed groups, and a power of two.
        let room = [8, 8, 8, 8, 64, 1024, 16384][size];
        // Nearly every value that is looked up is absent, which an empty bucket tells at once.
        let buckets = (16 * room).min(1 << 15);
        let mut search = Search {
            hand,
            tier,
            groups: [0; GROUPS],
            largest_indexed: (size as u32 - 2).max(1),
            ways: Vec::with_capacity(room),
            values: Vec::with_capacity(room),
            tables: [const { None }; GROUPS],
            buckets: vec![NO_WAY; buckets],
            next_in_bucket: Vec::with_capacity(room),
        };
        for group in 1..Group::pow(2, size as u32) {
            search.groups[usize::from(group)] = search.first_of_equals(group);
            if group.count_ones() <= search.largest_indexed && search.groups[usize::from(group)] == group {
                search.table(group);
            }
        }
        for id in 0..search.ways.len() {
            let bucket = search.bucket(search.ways[id].group, search.values[id]);
            search.next_in_bucket.push(std::mem::replace(&mut search.buckets[bucket], id as WayId));
        }
        search
    }

    fn run(mut self, goal: u32, visit: &mut dyn FnMut(Expr) -> bool) -> bool {
        let everything = (1 << self.hand.numbers().len()) - 1;
        self.find(everything, Fraction::whole(goal.into()), &mut |search, way| visit(search.expr(way)))
    }

    /// The same numbers, named by the lowest places that hold them.
    fn first_of_equals(&self, group: Group) -> Group {
        let mut start = 0;
        let runs = self.hand.numbers().chunk_by(u32::eq);
        runs.fold(0, |renamed, run| {
            let taken = ((group >> start) & ((1 << run.len()) - 1)).count_ones();
            let lowest: Group = ((1 << taken) - 1) << start;
            start += run.len();
            renamed | lowest
        })
    }

    /// Each way to divide a group in two, in both orders.
    fn splits(&self, group: Group) -> ArrayVec<(Group, Group), GROUPS> {
        (1..group)
            .filter(|&part| part & !group == 0 && self.groups[usize::from(part)] == part)
            .map(|part| (part, self.groups[usize::from(group ^ part)]))
            .collect()
    }

    #[inline(always)]
    fn bucket(&self, group: Group, value: Fraction) -> usize {
        let key = u64::from(value.key()) << 8 | u64::from(group);
        (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize & (self.buckets.len() - 1)
    }

    /// Whether `op` may follow this way, with a right operand from `right_group`.
    ///
    /// A sum is built from left to right: its added terms by rising group, then its subtracted ones by
    /// rising group. No partial sum is then negative unless the whole is. Products go likewise, so they
    /// pass through a fraction only if they end in one.
    #[inline(always)]
    fn in_order(left: Way, op: Op, right_group: Group) -> bool {
        let takes_away = matches!(op, Op::Sub | Op::Div);
        match left.op {
            Some(before) if before == op => left.right_group <= right_group,
            Some(before) if before.is_additive() == op.is_additive() => takes_away,
            _ => takes_away || left.group <= right_group,
        }
    }

    /// Whether this way is a single term or factor under `op`, and not a sum in a sum or a product in a product.
    #[inline(always)]
    fn is_one_part(right: Way, op: Op) -> bool {
        right.op.is_none_or(|inner| inner.is_additive() != op.is_additive())
    }

    /// Records `left op right` as a way of `group`, if it is valid, in order and within the tier.
    #[inline(always)]
    fn join(&mut self, group: Group, left: WayId, op: Op, right: WayId) -> Option<WayId> {
        let right_way = self.ways[right as usize];
        if !(Self::is_one_part(right_way, op) && Self::in_order(self.ways[left as usize], op, right_way.group)) {
            return None;
        }
        let value = if BLIND {
            Fraction::whole(1)
        } else {
            self.values[left as usize].step(op, self.values[right as usize])?
        };
        if !self.tier.allows(op, value) {
            return None;
        }
        self.values.push(value);
        self.ways.push(Way { group, op: Some(op), right_group: right_way.group, left, right });
        Some(self.ways.len() as WayId - 1)
    }

    /// Every way of a group.
    fn table(&mut self, group: Group) -> Range<WayId> {
        if let Some(table) = &self.tables[usize::from(group)] {
            return table.clone();
        }
        let parts: Vec<_> = self.splits(group).into_iter().map(|(a, b)| (self.table(a), self.table(b))).collect();
        let start = self.ways.len() as WayId;
        if group.is_power_of_two() {
            self.values.push(Fraction::whole(if BLIND { 1 } else { self.number(group).into() }));
            self.ways.push(Way { group, op: None, right_group: 0, left: NO_WAY, right: NO_WAY });
        }
        for (lefts, rights) in parts {
            for left in lefts {
                for right in rights.clone() {
                    self.join(group, left, Op::Add, right);
                    self.join(group, left, Op::Sub, right);
                    self.join(group, left, Op::Mul, right);
                    self.join(group, left, Op::Div, right);
                }
            }
        }
        self.tables[usize::from(group)].insert(start..self.ways.len() as WayId).clone()
    }

    /// Visits each way of `group` that is worth `wanted`. Returns false once the visitor has had enough.
    #[inline(always)]
    fn find(&mut self, group: Group, wanted: Fraction, visit: Visitor<Self>) -> bool {
        if group.count_ones() <= self.largest_indexed {
            let mut id = self.buckets[self.bucket(group, wanted)];
            while id != NO_WAY {
                let index = id as usize;
                if self.ways[index].group == group && self.values[index].equals(wanted) && !visit(self, id) {
                    return false;
                }
                id = self.next_in_bucket[index];
            }
            return true;
        }
        self.find_by_splitting(group, wanted, visit)
    }

    fn find_by_splitting(&mut self, group: Group, wanted: Fraction, visit: Visitor<Self>) -> bool {
        self.splits(group).into_iter().all(|(left, right)| {
            // The smaller side is tried way by way, and decides what the other must be worth.
            let known_is_left = left.count_ones() < right.count_ones();
            let (known, other) = if known_is_left { (left, right) } else { (right, left) };
            self.table(known).all(|id| {
                Op::ALL.into_iter().take(self.tier.ops().len()).all(|op| {
                    let way = self.ways[id as usize];
                    let fits = if known_is_left { Self::in_order(way, op, other) } else { Self::is_one_part(way, op) };
                    if !fits {
                        return true;
                    }
                    let mut complete = |search: &mut Self, found: WayId| {
                        let (left, right) = if known_is_left { (id, found) } else { (found, id) };
                        search.join(group, left, op, right).is_none_or(|whole| visit(search, whole))
                    };
                    match wanted.needs(self.values[id as usize], op, known_is_left) {
                        _ if BLIND => self.find(other, wanted, &mut complete),
                        None => true,
                        Some(Needed::Exactly(value)) => self.find(other, value, &mut complete),
                        Some(Needed::Anything) => self.table(other).all(|found| complete(self, found)),
                    }
                })
            })
        })
    }

    fn number(&self, single: Group) -> u32 {
        self.hand.numbers()[single.trailing_zeros() as usize]
    }

    fn expr(&self, id: WayId) -> Expr {
        let way = self.ways[id as usize];
        let Some(op) = way.op else {
            return Expr::Number(self.number(way.group));
        };
        let left = self.ways[way.left as usize];
        // People write the shorter operand first: 5*(11-8).
        let swap = matches!(op, Op::Add | Op::Mul)
            && Self::is_one_part(left, op)
            && way.right_group.count_ones() < left.group.count_ones();
        let (first, second) = if swap { (way.right, way.left) } else { (way.left, way.right) };
        Expr::join(self.expr(first), op, self.expr(second))
    }
}
