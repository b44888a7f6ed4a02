//! The searches, the census and the dealers of the board, against the rules played out in full.

use std::collections::HashSet;

use math24::{Library, Op, Target};
use math24_core::math::Rank;
use math24_core::puzzle::{
    BoardDeal, CensusRow, Merge, Move, Position, Puzzle, RewindCensus, RewindDealer, RewindPuzzle, Slot, Status,
    TableLine, World,
};
use math24_core::solver::Level;
use proptest::prelude::*;

use crate::{folder, seeded};

fn start(id: &str) -> Position {
    Position::dealt(id.parse().unwrap()).unwrap()
}

fn merges_and_rewinds(position: &Position) -> Vec<(Move, Position)> {
    let pairs = Slot::FOUR.into_iter().flat_map(|left| Slot::FOUR.map(|right| (left, right)));
    let filled = pairs.filter(|&(left, right)| position.boards()[0].pair(left, right).is_ok());
    let merges = filled.flat_map(|(left, right)| Op::ALL.map(|op| Move::Merge(Merge { left, op, right })));
    merges.chain((0..3).map(Move::Rewind)).filter_map(|made| Some((made, position.after(made).ok()?))).collect()
}

/// Tries every merge and rewind that the rules allow, and no swap.
fn wins_within(position: &Position, merges: usize) -> bool {
    position.status() == Status::Won
        || position.boards()[0].count() <= merges + 1
            && merges_and_rewinds(position).iter().any(|(made, next)| match made {
                Move::Rewind(_) => wins_within(next, merges),
                _ => merges > 0 && wins_within(next, merges - 1),
            })
}

/// The position after some moves, each picked from those allowed.
fn wander(id: &str, picks: &[usize]) -> Position {
    picks.iter().fold(start(id), |position, pick| {
        let next = merges_and_rewinds(&position);
        next.get(pick % next.len().max(1)).map_or(position, |(_, next)| next.clone())
    })
}

proptest! {
    #![proptest_config(seeded::config(60))]

    #[test]
    fn a_hint_is_right_from_any_position(
        id in "r:([1-6]-){3}[1-3]:t(-?[0-9]|[12][0-9]):p(1|3|2,4|1,2,3):x1",
        picks in prop::collection::vec(0..1000usize, 2..4),
    ) {
        let position = wander(&id, &picks);
        match position.best_win() {
            Some(win) => prop_assert!(position.is_won_by(win.line) && win.line.merges() == usize::from(win.merges)),
            None => prop_assert!(!wins_within(&position, 6)),
        }
    }

    #[test]
    fn no_short_line_of_two_rewinds_is_missed(
        id in "r:([1-4]-){3}[1-3]:t[1-6][0-9]:p(1|2,4):x2",
        picks in prop::collection::vec(0..1000usize, 2),
    ) {
        let position = wander(&id, &picks);
        let win = position.best_win();
        prop_assert!(win.is_none_or(|win| position.is_won_by(win.line)));
        if win.is_none_or(|win| win.rewinds == 2) {
            prop_assert!(!wins_within(&position, win.map_or(3, |win| usize::from(win.merges - 1).min(3))));
        }
    }

    #[test]
    fn parallel_worlds_are_unwinnable_only_if_no_swap_helps(id in "p:([1-8]-){3}[1-8]:([1-8]-){3}[1-8]:t[1-9]", pick in 0..48usize) {
        fn wins_with_swaps(position: &Position, swaps_left: u8) -> bool {
            let mut pairs = Slot::FOUR.into_iter().flat_map(|one| Slot::FOUR.map(|other| Move::Swap(World::First, one, other)));
            position.status() == Status::Won
                || merges_and_rewinds(position).iter().any(|(_, next)| wins_with_swaps(next, 1))
                || swaps_left > 0 && pairs.any(|swap| position.after(swap).is_ok_and(|next| wins_with_swaps(&next, swaps_left - 1)))
        }
        let position = wander(&id, &[pick]);
        match position.best_win() {
            Some(win) => prop_assert!(position.is_won_by(win.line) && (win.swaps == 0) == wins_within(&position, 3)),
            None => prop_assert!(!wins_with_swaps(&position, 2)),
        }
    }
}

#[test]
fn a_zero_lets_any_protected_value_win() {
    // 5-5 times whatever slot 1 holds, less 7. The rewind is needed, as the 7 is already gone.
    let position = start("r:13-5-5-7:t-7:p1:x1").after("4/1".parse().unwrap()).unwrap();
    assert!(position.is_won_by(position.best_win().unwrap().line));
}

#[test]
fn the_census_agrees_with_the_search_from_a_position() {
    let census = RewindCensus::default();
    let mut lengths = HashSet::new();
    for triple in [[1, 1, 2], [2, 2, 2], [7, 8, 10]] {
        for CensusRow { cards, wins } in census.rows(triple.map(|card| Rank::new(card).unwrap())).into_iter().step_by(6)
        {
            for target in Target::stored().step_by(3) {
                let stored = wins.iter().find(|win| win.0 == target).map(|win| TableLine::from(win.1));
                let summary = |found: TableLine| (found.line.merges(), found.level);
                assert_eq!(stored.map(summary), TableLine::search(cards, target).map(summary), "{cards} = {target}");
                lengths.insert(stored.map(|found| found.line.merges()));
            }
        }
    }
    assert_eq!(lengths.len(), 5, "{lengths:?}");
}

#[track_caller]
fn assert_wins_as_graded(library: &Library, deal: BoardDeal, level: Level) -> Position {
    let position = Position::dealt(deal.puzzle).unwrap();
    assert!(position.is_won_by(deal.line.unwrap()), "{deal:?}");
    assert_eq!([deal.level, BoardDeal::solve(library, deal.puzzle).level], [Some(level); 2], "{deal:?}");
    position
}

#[test]
fn parallel_deals_need_a_swap_exactly_from_hard_up() {
    let folder = folder::with_database();
    let library = Library::in_folder(folder.path());
    let mut dealer = math24_core::puzzle::ParallelDealer::new(&library, Target::CLASSIC, Rank::KING, 24);
    for level in Level::ALL.repeat(15) {
        let deal = dealer.deal(Some(level)).unwrap();
        let Puzzle::Parallel(puzzle) = deal.puzzle else { panic!("{deal:?}") };
        assert_ne!(puzzle.worlds[0].sorted(), puzzle.worlds[1].sorted());
        assert_eq!(wins_within(&assert_wins_as_graded(&library, deal, level), 3), level < Level::Hard, "{deal:?}");
    }
}

#[test]
fn rewind_deals_cannot_be_won_with_one_rewind_fewer() {
    let folder = folder::with_database();
    let library = Library::in_folder(folder.path());
    let mut dealer = RewindDealer::new(None, Rank::KING, 24);
    let mut kinds = HashSet::new();
    for level in Level::ALL.repeat(10) {
        let deal = dealer.deal(&library, Some(level)).unwrap();
        assert_wins_as_graded(&library, deal, level);
        let Puzzle::Rewind(puzzle) = deal.puzzle else { panic!("{deal:?}") };
        let fewer =
            Position::dealt(RewindPuzzle { rewinds: puzzle.rewinds.one_fewer().unwrap(), ..puzzle }.into()).unwrap();
        assert!(fewer.best_win().is_none() && !wins_within(&fewer, 3), "{deal:?}");
        kinds.insert((level, puzzle.protected.iter().count(), puzzle.rewinds.get()));
    }
    let expected =
        [(Level::Easy, 1, 1), (Level::Medium, 1, 1), (Level::Hard, 1, 1), (Level::Hard, 2, 1), (Level::Expert, 1, 2)];
    assert_eq!(kinds, expected.into());
}
