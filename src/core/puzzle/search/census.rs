//! The Rewind table: a shortest line for every hand, protected card and target from 1 to 100 that needs one rewind.
//!
//! With slot 1 protected, such a line has this shape:
//!
//! 1. Up to the step that the rewind returns to, some of the other three cards go into slot 1, and the rest
//!    are merged into a *base* of one to three values.
//! 2. Some values of the base go into slot 1 as well, a merge each. The rewind gives them back.
//! 3. A chain through the base turns slot 1 into the target.
//!
//! That is three merges, and one more for each value given back. Or slot 1 is emptied, and the base alone makes
//! the target, in three merges.
//!
//! For each base, what slot 1 can hold is indexed for all thirteen protected ranks at once, and each target that
//! is still open is walked back into that index. Each length is tried in whole numbers first, and with a rewind
//! to the deal first, which settles most targets with the gentlest lines; the complete search in fractions gets
//! only what is left.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::Win;
use super::chain::{Group, Groups, Mask};
use super::feeding::{Feeding, Gentlest, Index, PROTECTED, RANKS, RankSet, unprotected_groups};
use super::number::{Fast, Fraction, NEGATIVE_EFFORT, Natural, rewind_effort};
use crate::math::{Cards, Op, Rank, Rules, Target};
use crate::puzzle::{Line, Merge, Move, RewindPuzzle, Rewinds, Slot, Slots};
use crate::solver::Reach;

const TARGETS: usize = Target::LAST_STORED as usize;

/// The puzzles of one hand and protected card that need the rewind.
pub struct CensusRow {
    /// The protected card, then the others ascending.
    pub cards: Cards,
    /// In ascending order of target.
    pub wins: Vec<(Target, Win)>,
}

impl CensusRow {
    /// The puzzle that a stored line wins.
    pub fn puzzle(cards: Cards, target: Target) -> RewindPuzzle {
        RewindPuzzle { cards, target, protected: Slots::default().with(PROTECTED), rewinds: Rewinds::ONE }
    }
}

/// Computes the rows of the table. Threads can share it.
pub struct RewindCensus {
    /// The targets that each sorted hand makes with no rewind, as bits 1 to 100.
    solvable: FxHashMap<Cards, u128>,
}

impl Default for RewindCensus {
    fn default() -> RewindCensus {
        let mut reach = Reach::new(Rules::CLASSIC);
        RewindCensus { solvable: Cards::all(Rank::KING).map(|cards| (cards, reach.targets(cards.into()))).collect() }
    }
}

impl RewindCensus {
    /// Every choice of the three unprotected cards, ascending: 455 of them up to a king.
    pub fn triples(highest: Rank) -> Vec<[Rank; 3]> {
        let with_ace = Cards::all(highest).take_while(|cards| cards.0[0].get() == 1);
        with_ace.map(|Cards([_, a, b, c])| [a, b, c]).collect()
    }

    /// The thirteen rows that share these unprotected cards.
    pub fn rows(&self, unprotected: [Rank; 3]) -> Vec<CensusRow> {
        let [a, b, c] = unprotected;
        let hands: Vec<_> = (1..).map_while(Rank::new).map(|protected| Cards([protected, a, b, c])).collect();
        let mut search =
            Search { open: [0; TARGETS], best: vec![Gentlest::default(); TARGETS], wins: Default::default() };
        for (rank, cards) in hands.iter().enumerate() {
            let solvable = self.solvable[&cards.sorted()];
            for (target, ranks) in (1..).zip(&mut search.open) {
                *ranks |= RankSet::from(solvable >> target & 1 == 0) << rank;
            }
        }
        search.run(unprotected);
        for wins in &mut search.wins {
            wins.sort_unstable_by_key(|&(target, _)| target);
        }
        hands.into_iter().zip(search.wins).map(|(cards, wins)| CensusRow { cards, wins }).collect()
    }
}

struct Search {
    /// For each target, the protected ranks that need the rewind, and whose line isn't settled yet.
    open: [RankSet; TARGETS],
    best: Vec<Gentlest>,
    /// The settled lines of each rank.
    wins: [Vec<(Target, Win)>; RANKS],
}

impl Search {
    fn run(&mut self, unprotected: [Rank; 3]) {
        let (mut naturals, mut fractions) = (Bases::<Natural>::new(unprotected), Bases::<Fraction>::new(unprotected));
        // Three cards make no target from 1 to 100 through a fraction or a negative step that they can't make without.
        self.win_without_slot_1(&naturals.cards);
        self.settle(3, u32::MAX, 0);
        for returned in 1..=3 {
            let last_step = 3 - returned;
            for step in 0..=last_step {
                self.win_with_returned(&mut naturals, returned, step);
                // A later step can't give a line that is gentler than its rewind alone.
                self.settle(3 + returned, if step < last_step { rewind_effort(step + 1) } else { u32::MAX }, 0);
            }
            for step in 0..=last_step {
                self.win_with_returned(&mut fractions, returned, step);
                self.settle(3 + returned, u32::MAX, NEGATIVE_EFFORT);
            }
        }
    }

    /// Accepts the lines with an effort below `limit`, as lines of this length and of at least `least_effort`.
    fn settle(&mut self, merges: u8, limit: u32, least_effort: u32) {
        for ((target, open), best) in Target::stored().zip(&mut self.open).zip(&self.best) {
            for rank in ranks(*open).filter(|&rank| best.efforts[rank] < limit) {
                *open ^= 1 << rank;
                let effort = best.efforts[rank].max(least_effort);
                self.wins[rank].push((target, Win { swaps: 0, rewinds: 1, merges, effort, line: best.lines[rank] }));
            }
        }
    }

    /// Slot 1 takes the unwanted cards and is merged away, and the rewind brings back the rest.
    fn win_without_slot_1(&mut self, cards: &Groups<Natural>) {
        for remaining in cards.choices(cards.all()) {
            let slots =
                |mask: Mask| (0..3).filter(move |index| mask >> index & 1 == 1).map(|index| Slot::FOUR[index + 1]);
            let add = |left, right| Merge { left, op: Op::Add, right };
            let unwanted =
                slots(cards.all() ^ remaining).fold(Line::default(), |line, slot| line.then(add(slot, PROTECTED)));
            let step = unwanted.merges() as u8;
            for group in cards.of(remaining) {
                let Some(target) = (group.value.key() as usize).checked_sub(1).filter(|&target| target < TARGETS)
                else {
                    continue;
                };
                let line = unwanted.then(add(PROTECTED, group.slot)).then(Move::Rewind(step)).then(group.line);
                let (effort, best) = (rewind_effort(step) + group.effort, &mut self.best[target]);
                if effort < best.efforts[0] {
                    *best = Gentlest { efforts: [effort; RANKS], lines: [line; RANKS] };
                }
            }
        }
    }

    fn win_with_returned<N: Fast>(&mut self, Bases { cards, bases, index }: &mut Bases<N>, returned: u8, step: u8) {
        let ranks = self.open.iter().fold(0, |ranks, open| ranks | open);
        for base in bases.iter().filter(|base| ranks != 0 && base.step() == step) {
            index.clear();
            let dealt = Feeding::dealt(ranks, base.line, base.effort + rewind_effort(step));
            dealt.each_way(cards, base.spent, base.spent.count_ones(), &mut |at_step| {
                at_step.each_way(&base.groups, base.groups.all(), returned.into(), &mut |fed| {
                    index.insert(fed, Move::Rewind(step));
                });
            });
            for ((target, open), best) in (1..).zip(self.open).zip(&mut self.best).filter(|((_, open), _)| *open != 0) {
                index.improve(&base.groups, N::whole(target), open, best);
            }
        }
    }
}

fn ranks(set: RankSet) -> impl Iterator<Item = usize> {
    let without_lowest = |set: &RankSet| Some(set & set.wrapping_sub(1));
    std::iter::successors(Some(set), without_lowest)
        .take_while(|&set| set != 0)
        .map(|set| set.trailing_zeros() as usize)
}

/// The unprotected slots at the step that the rewind returns to.
struct Base<N> {
    /// The cards that went into slot 1 before that step.
    spent: Mask,
    /// The merges that made the base's values, and their effort.
    line: Line,
    effort: u32,
    groups: Groups<N>,
}

impl<N: Fast> Base<N> {
    fn step(&self) -> u8 {
        3 - self.groups.all().count_ones() as u8
    }
}

struct Bases<N> {
    cards: Groups<N>,
    bases: Vec<Base<N>>,
    index: Index<N>,
}

impl<N: Fast> Bases<N> {
    fn new(unprotected: [Rank; 3]) -> Bases<N> {
        let cards = unprotected_groups(unprotected);
        let mut bases = Vec::new();
        for remaining in cards.choices(cards.all()) {
            each_partition(&cards, remaining, &mut ArrayVec::new(), &mut |values| {
                bases.push(Base {
                    spent: cards.all() ^ remaining,
                    line: values.iter().fold(Line::default(), |line, value| line.then(value.line)),
                    effort: values.iter().map(|value| value.effort).sum(),
                    groups: Groups::new(values.iter().map(|value| (value.slot, value.value))),
                });
            });
        }
        Bases { cards, bases, index: Index::default() }
    }
}

/// Visits every way to merge the cards of `rest` into groups.
fn each_partition<N: Fast>(
    cards: &Groups<N>,
    rest: Mask,
    chosen: &mut ArrayVec<Group<N>, 3>,
    visit: &mut impl FnMut(&[Group<N>]),
) {
    if rest == 0 {
        return visit(chosen);
    }
    let lowest = 1 << rest.trailing_zeros();
    for subset in cards.choices(rest).filter(|subset| subset & lowest != 0) {
        for &group in cards.of(subset) {
            chosen.push(group);
            each_partition(cards, rest ^ subset, chosen, visit);
            chosen.pop();
        }
    }
}
