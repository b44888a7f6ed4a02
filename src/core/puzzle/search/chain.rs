//! What up to three cards can do to one more value.
//!
//! However a board is finished, any one value on it meets the others in a *chain*: the others are merged into
//! groups, and each group in turn is combined with the running value, on its left or its right.
//! The six ways to combine undo one another, so the same walk leads from a target back to the values that make it.

use arrayvec::ArrayVec;

use super::number::Fast;
use crate::math::Op;
use crate::puzzle::{Line, Merge, Slot};

/// Some cards merged into one value.
#[derive(Clone, Copy)]
pub struct Group<N> {
    pub value: N,
    pub slot: Slot,
    pub line: Line,
    pub effort: u32,
}

impl<N: Fast> Group<N> {
    /// A value that is on the board already.
    pub fn lone(slot: Slot, value: N) -> Group<N> {
        Group { value, slot, line: Line::default(), effort: 0 }
    }
}

/// How a group meets the running value.
#[derive(Clone, Copy)]
pub struct Link {
    op: Op,
    group_first: bool,
}

impl Link {
    const ADD: Link = Link { op: Op::Add, group_first: true };
    const TAKE: Link = Link { op: Op::Sub, group_first: false };
    const TAKE_FROM: Link = Link { op: Op::Sub, group_first: true };
    const TIMES: Link = Link { op: Op::Mul, group_first: true };
    const OVER: Link = Link { op: Op::Div, group_first: false };
    const INTO: Link = Link { op: Op::Div, group_first: true };
    const ALL: [Link; 6] = [Link::ADD, Link::TAKE, Link::TAKE_FROM, Link::TIMES, Link::OVER, Link::INTO];

    #[inline(always)]
    fn rough_effort<N: Fast>(self, running: N, group: &Group<N>, result: N) -> u32 {
        let (left, right) = if self.group_first { (group.value, running) } else { (running, group.value) };
        group.effort + left.rough_effort(self.op, right, result)
    }

    /// The running value that this link turns into `result`.
    #[inline(always)]
    fn undo<N: Fast>(self, result: N, group: N) -> Option<N> {
        match (self.op, self.group_first) {
            (Op::Add, _) => result.combine(Op::Sub, group),
            (Op::Mul, _) => result.combine(Op::Div, group),
            (Op::Sub, false) => result.combine(Op::Add, group),
            (Op::Div, false) => result.combine(Op::Mul, group),
            (op, true) => group.combine(op, result),
        }
    }

    #[inline(always)]
    pub fn apply<N: Fast>(self, running: &Group<N>, group: &Group<N>) -> Option<Group<N>> {
        let (left, right) = if self.group_first { (group, running) } else { (running, group) };
        let merge = Merge { left: left.slot, op: self.op, right: right.slot };
        let value = left.value.combine(self.op, right.value)?;
        let effort = running.effort + group.effort + left.value.effort(self.op, right.value, value);
        Some(Group { value, slot: right.slot, line: running.line.then(group.line).then(merge), effort })
    }
}

/// A set of up to three cards, a bit each.
pub type Mask = usize;

/// The non-empty subsets of `mask`.
pub fn subsets(mask: Mask) -> impl Iterator<Item = Mask> {
    std::iter::successors(Some(mask), move |subset| Some(subset.wrapping_sub(1) & mask))
        .take_while(|&subset| subset != 0)
}

/// For each subset of some cards, every value that it can be merged into, by its gentlest line.
pub struct Groups<N> {
    by_subset: [Vec<Group<N>>; 8],
    all: Mask,
    /// The cards that equal the one before them.
    twins: Mask,
}

/// The links of a chain, the one next to the target first.
pub type Links<'a, N> = ArrayVec<(Link, &'a Group<N>), 3>;

impl<N: Fast> Groups<N> {
    pub fn new(cards: impl IntoIterator<Item = (Slot, N)>) -> Groups<N> {
        let mut groups = Groups { by_subset: Default::default(), all: 0, twins: 0 };
        for (index, (slot, value)) in cards.into_iter().take(3).enumerate() {
            groups.by_subset[1 << index].push(Group::lone(slot, value));
            groups.all |= 1 << index;
            groups.twins |= usize::from(groups.of(1 << index >> 1).iter().any(|card| card.value == value)) << index;
        }
        for subset in (1..=groups.all).filter(|subset| subset.count_ones() > 1) {
            groups.by_subset[subset] = groups.join(subset);
        }
        groups
    }

    fn join(&self, subset: Mask) -> Vec<Group<N>> {
        let mut joined: Vec<Group<N>> = Vec::new();
        for part in subsets(subset).filter(|&part| part > subset ^ part) {
            for (one, other) in
                self.of(part).iter().flat_map(|one| self.of(subset ^ part).iter().map(move |g| (one, g)))
            {
                for group in Link::ALL.into_iter().filter_map(|link| link.apply(one, other)) {
                    match joined.iter_mut().find(|known| known.value == group.value) {
                        Some(known) if group.effort < known.effort => *known = group,
                        Some(_) => {}
                        None => joined.push(group),
                    }
                }
            }
        }
        joined
    }

    pub fn all(&self) -> Mask {
        self.all
    }

    /// The subsets of `unused`, less those that differ from another only in which of two equal cards they take.
    #[inline]
    pub fn choices(&self, unused: Mask) -> impl Iterator<Item = Mask> + use<N> {
        let twins = self.twins;
        subsets(unused).filter(move |subset| (subset & twins) >> 1 & unused & !subset == 0)
    }

    pub fn of(&self, subset: Mask) -> &[Group<N>] {
        &self.by_subset[subset & 7]
    }

    /// Visits every `wanted` value from which a chain through all the cards gives `target`, with that chain
    /// and its effort as [`Fast::rough_effort`] counts it.
    ///
    /// Multiplying by a group worth zero can't be undone. Such a chain gives the same result from any value,
    /// and what this reports for it is arbitrary: replay a chain before trusting it.
    pub fn walk_back<'a>(&'a self, target: N, wanted: impl Fn(N) -> bool, visit: impl FnMut(N, u32, &Links<'a, N>)) {
        Walk { groups: self, links: Links::new(), wanted, visit }.step_back(target, 0, self.all, Kinds::BOTH);
    }
}

/// Which kinds of link may come next.
#[derive(Clone, Copy)]
struct Kinds {
    additive: bool,
    multiplicative: bool,
}

impl Kinds {
    const BOTH: Kinds = Kinds { additive: true, multiplicative: true };

    /// `v+a-b` is `v+(a-b)`, and `v*a/b` is `v*(a/b)`: where every group exists, like links needn't follow each other.
    fn next_to<N: Fast>(link: Link) -> Kinds {
        let additive = !link.op.is_additive();
        if N::HAS_EVERY_QUOTIENT { Kinds { additive, multiplicative: !additive } } else { Kinds::BOTH }
    }
}

/// Repeats a statement for each link of some kinds, so that each copy is compiled for its own operator.
macro_rules! for_each_link {
    ($link:ident in [$($name:ident),*] => $body:block) => {
        $({
            let $link = Link::$name;
            $body
        })*
    };
    ($link:ident in $kinds:ident => $body:block) => {
        if $kinds.additive {
            for_each_link!($link in [ADD, TAKE, TAKE_FROM] => $body);
        }
        if $kinds.multiplicative {
            for_each_link!($link in [TIMES, OVER, INTO] => $body);
        }
    };
}

struct Walk<'a, N, Wanted, Visit> {
    groups: &'a Groups<N>,
    links: Links<'a, N>,
    wanted: Wanted,
    visit: Visit,
}

impl<'a, N: Fast, Wanted: Fn(N) -> bool, Visit: FnMut(N, u32, &Links<'a, N>)> Walk<'a, N, Wanted, Visit> {
    fn step_back(&mut self, needed: N, effort: u32, unused: Mask, kinds: Kinds) {
        let groups = self.groups;
        for subset in groups.choices(unused).filter(|&subset| subset != unused) {
            let rest = unused ^ subset;
            for group in groups.of(subset) {
                for_each_link!(link in kinds => {
                    if let Some(before) = link.undo(needed, group.value) {
                        let effort = effort + link.rough_effort(before, group, needed);
                        self.links.push((link, group));
                        match groups.of(rest) {
                            [card] if rest & (rest - 1) == 0 => self.first_link(before, effort, card, Kinds::next_to::<N>(link)),
                            _ => self.step_back(before, effort, rest, Kinds::next_to::<N>(link)),
                        }
                        self.links.pop();
                    }
                });
            }
        }
        for group in groups.of(unused) {
            self.first_link(needed, effort, group, kinds);
        }
    }

    #[inline(always)]
    fn first_link(&mut self, needed: N, effort: u32, group: &'a Group<N>, kinds: Kinds) {
        for_each_link!(link in kinds => {
            // Whether a link can be undone is hard to predict, so that shares one branch with the lookup.
            let start = link.undo(needed, group.value);
            if start.is_some() & (self.wanted)(start.unwrap_or(needed)) && let Some(start) = start {
                self.report(start, effort + link.rough_effort(start, group, needed), link, group);
            }
        });
    }

    #[inline(never)]
    fn report(&mut self, start: N, effort: u32, link: Link, group: &'a Group<N>) {
        self.links.push((link, group));
        (self.visit)(start, effort, &self.links);
        self.links.pop();
    }
}
