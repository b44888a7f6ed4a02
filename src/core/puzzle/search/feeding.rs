//! What the protected slot can be made to hold, for many protected ranks at once.

use arrayvec::ArrayVec;

use super::chain::{Group, Groups, Links, Mask};
use super::number::Fast;
use crate::math::{Op, Rank};
use crate::puzzle::{Line, Merge, Move, Slot};

pub const PROTECTED: Slot = Slot::FOUR[0];
pub const RANKS: usize = 13;

/// Protected ranks, a bit each, the ace lowest.
pub type RankSet = u16;

pub fn unprotected_groups<N: Fast>(cards: [Rank; 3]) -> Groups<N> {
    Groups::new(Slot::FOUR[1..].iter().zip(cards).map(|(&slot, rank)| (slot, N::whole(rank.get() as i32))))
}

/// What the protected slot holds, if it was dealt this rank.
#[derive(Clone, Copy)]
struct Held<N> {
    value: N,
    effort: u32,
    /// From 0 for an ace.
    rank: u8,
}

/// Some merges into the protected slot, and what they leave there for each rank that allows them.
pub struct Feeding<N> {
    line: Line,
    held: ArrayVec<Held<N>, RANKS>,
}

impl<N: Fast> Feeding<N> {
    /// The slot as dealt, after a line that left it alone.
    pub fn dealt(ranks: RankSet, line: Line, effort: u32) -> Feeding<N> {
        let ranks = (0..RANKS as u8).filter(|rank| ranks >> rank & 1 == 1);
        Feeding { line, held: ranks.map(|rank| Held { value: N::whole(i32::from(rank) + 1), effort, rank }).collect() }
    }

    pub fn rewound(&self, step: u8) -> Feeding<N> {
        Feeding { line: self.line.then(Move::Rewind(step)), held: self.held.clone() }
    }

    /// Visits every way for exactly `count` of the cards in `unused` to follow.
    pub fn each_way(&self, cards: &Groups<N>, unused: Mask, count: u32, visit: &mut impl FnMut(&Feeding<N>)) {
        if count == 0 {
            return visit(self);
        }
        let mut next = Feeding { line: self.line, held: ArrayVec::new() };
        for subset in cards.choices(unused) {
            let Some(count) = count.checked_sub(subset.count_ones()) else { continue };
            for (group, op) in cards.of(subset).iter().flat_map(|group| Op::ALL.map(|op| (group, op))) {
                self.feed(group, op, &mut next);
                match count {
                    _ if next.held.is_empty() => {}
                    0 => visit(&next),
                    _ => next.each_way(cards, unused ^ subset, count, visit),
                }
            }
        }
    }

    /// A result lands in the right operand's slot, so the group is always on the left.
    #[inline(always)]
    fn feed(&self, group: &Group<N>, op: Op, next: &mut Feeding<N>) {
        next.line = self.line.then(group.line).then(Merge { left: group.slot, op, right: PROTECTED });
        next.held.clear();
        for held in &self.held {
            if let Some(value) = group.value.combine(op, held.value) {
                let effort = held.effort + group.effort + group.value.rough_effort(op, held.value, value);
                next.held.push(Held { value, effort, rank: held.rank });
            }
        }
    }
}

/// Feedings, found by the value that they leave. It is a hash table that is emptied and refilled
/// for every base, and asked mostly for what it lacks.
pub struct Index<N> {
    /// For each bucket, the ranks of its entries: enough to turn most lookups away.
    ranks: Box<[RankSet; BUCKETS]>,
    /// For each bucket with any rank, the place of its last entry.
    last: Box<[u16; BUCKETS]>,
    /// At most 13 ranks times 1392 ways to feed in three cards, so places fit 16 bits.
    entries: Vec<Entry<N>>,
    lines: Vec<Line>,
}

struct Entry<N> {
    held: Held<N>,
    line: u16,
    bucket: u16,
    /// The place of the entry before it in its bucket, or one past any place.
    previous: u16,
}

const BUCKETS: usize = 1 << 14;

impl<N> Default for Index<N> {
    fn default() -> Index<N> {
        Index { ranks: Box::new([0; BUCKETS]), last: Box::new([0; BUCKETS]), entries: Vec::new(), lines: Vec::new() }
    }
}

#[inline(always)]
fn bucket_of(value: impl Fast) -> usize {
    (value.key().wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - BUCKETS.ilog2())) as usize
}

impl<N: Fast> Index<N> {
    pub fn clear(&mut self) {
        for entry in self.entries.drain(..) {
            self.ranks[usize::from(entry.bucket) % BUCKETS] = 0;
        }
        self.lines.clear();
    }

    pub fn insert(&mut self, fed: &Feeding<N>, rewind: Move) {
        let line = self.lines.len() as u16;
        self.lines.push(fed.line.then(rewind));
        for &held in &fed.held {
            let bucket = bucket_of(held.value);
            let previous = std::hint::select_unpredictable(self.ranks[bucket] == 0, u16::MAX, self.last[bucket]);
            self.ranks[bucket] |= 1 << held.rank;
            self.last[bucket] = self.entries.len() as u16;
            self.entries.push(Entry { held, line, bucket: bucket as u16, previous });
        }
    }

    /// Tries every way for one of `ranks` to reach `target` by a chain through `base`, and keeps the gentlest.
    pub fn improve(&self, base: &Groups<N>, target: N, ranks: RankSet, best: &mut Gentlest) {
        let is_wanted = |needed| self.ranks[bucket_of(needed)] & ranks != 0;
        base.walk_back(target, is_wanted, |needed, chain_effort, links| {
            let mut chain = None;
            for Entry { held, line, .. } in self.bucket(needed) {
                let (rank, effort) = (usize::from(held.rank), held.effort + chain_effort);
                if (ranks >> rank & 1 == 1) & (effort < best.efforts[rank]) && held.value == needed {
                    let Some(chain) = *chain.get_or_insert_with(|| replay(needed, links, target)) else { return };
                    (best.efforts[rank], best.lines[rank]) = (effort, self.lines[usize::from(*line)].then(chain));
                }
            }
        });
    }

    /// The entries of a bucket that isn't empty.
    #[inline(always)]
    fn bucket(&self, value: N) -> impl Iterator<Item = &Entry<N>> {
        let entry = |place: u16| self.entries.get(usize::from(place));
        std::iter::successors(entry(self.last[bucket_of(value)]), move |later| entry(later.previous))
    }
}

/// For one target, the gentlest line so far for each protected rank.
#[derive(Clone)]
pub struct Gentlest {
    /// `u32::MAX` where there is no line yet.
    pub efforts: [u32; RANKS],
    pub lines: [Line; RANKS],
}

impl Default for Gentlest {
    fn default() -> Gentlest {
        Gentlest { efforts: [u32::MAX; RANKS], lines: Default::default() }
    }
}

/// The chain's merges, if it does lead from `start` in slot 1 to `target`.
#[inline(always)]
fn replay<N: Fast>(start: N, links: &Links<N>, target: N) -> Option<Line> {
    let mut running = Group::lone(PROTECTED, start);
    for (link, group) in links.iter().rev() {
        running = link.apply(&running, group)?;
    }
    (running.value == target).then_some(running.line)
}
