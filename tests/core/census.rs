//! The published figures of the game, and the solvers against one another.

use std::collections::{BTreeMap, BTreeSet};

use math24::{Expr, Target, Value, Want, solve};
use math24_core::math::{Cards, Rank, Ranks};
use math24_core::solver::four::HandSolver;
use math24_core::solver::four::forms::FORMS;
use math24_core::solver::{Cores, Tier, search};
use rayon::prelude::*;

#[test]
fn the_figures_for_24_hold() {
    let all: Vec<_> = Cards::all(Rank::KING).map(|c| (c, solve(c.into(), Target::CLASSIC, Want::All))).collect();
    let solvable = || all.iter().filter(|(_, solved)| solved.is_solvable());
    for (highest, hands, count) in [(13, 1820, 1362), (10, 715, 566), (9, 495, 404)] {
        assert_eq!(Cards::all(Rank::new(highest).unwrap()).count(), hands);
        assert_eq!(solvable().filter(|(cards, _)| cards.highest().get() <= highest).count(), count);
    }
    assert_eq!(solvable().map(|(cards, _)| Ranks::from(*cards).deals()).sum::<u32>(), 217_817);
    assert_eq!(all.iter().map(|(cards, _)| Ranks::from(*cards).deals()).sum::<u32>(), 270_725);
    assert_eq!(solvable().filter(|(_, solved)| solved.needs_fractions).count(), 16);
    assert_eq!(solvable().map(|(_, solved)| solved.solutions.len()).sum::<usize>(), 3017);
    let by_count: Vec<_> = (1..=11).map(|n| solvable().filter(|(_, s)| s.solutions.len() == n).count()).collect();
    assert_eq!(by_count, [515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]);
}

#[test]
fn the_figures_across_targets_hold() {
    let (mut solver, mut hands) = (HandSolver::default(), BTreeMap::<u32, usize>::new());
    for cards in Cards::all(Rank::KING) {
        solver.solve(cards, 1..=100).for_each(|puzzle| *hands.entry(puzzle.target).or_default() += 1);
    }
    assert_eq!(hands.values().sum::<usize>(), 92_368);
    assert_eq!(hands.iter().max_by_key(|entry| entry.1), Some((&2, &1758)));
    assert_eq!(hands.iter().min_by_key(|entry| entry.1), Some((&97, &373)));
}

#[test]
fn no_forms_coincide_at_the_samples() {
    let counts = [1, 2, 3, 4].map(|size| FORMS.sizes.iter().filter(|&&cards| cards == size).count());
    assert_eq!(counts, [4, 6 * 5, 4 * 47, 733]);
}

#[test]
fn the_table_and_the_search_find_the_same_solutions_with_no_negative_step() {
    Cards::all(Rank::KING).par_bridge().for_each(|cards| {
        let mut cores = Cores::default();
        for puzzle in HandSolver::default().solve(cards, 1..=30_000) {
            let target = Target::new(puzzle.target.into()).unwrap();
            let listed: Vec<Expr> = puzzle.solutions.iter().map(|text| text.to_string().parse().unwrap()).collect();
            for (expr, text) in listed.iter().zip(puzzle.solutions) {
                assert_eq!(expr.value(), Ok(Value::from(target)), "{expr}");
                assert_eq!(expr.to_string(), text.to_string());
                assert!(expr.steps().unwrap().iter().all(|step| step.result.numerator() >= 0), "{expr}");
            }
            let tabled: BTreeSet<_> = listed.iter().map(|expr| cores.of(expr)).collect();
            let searched =
                search::ways(cards.into(), target, Tier::Any, usize::MAX).iter().map(|way| cores.of(way)).collect();
            assert_eq!(tabled.len(), listed.len(), "{cards} = {target}");
            assert_eq!(tabled, searched, "{cards} = {target}");
        }
    });
}

#[test]
fn the_unordered_targets_are_those_that_have_solutions() {
    Cards::all(Rank::KING).par_bridge().for_each(|cards| {
        let mut solver = HandSolver::default();
        let listed = BTreeSet::from_iter(solver.targets(cards, 1..=100));
        let mut solved = BTreeSet::new();
        for puzzle in solver.solve(cards, 1..=100) {
            solved.insert(puzzle.target);
            for text in puzzle.solutions {
                let expr: Expr = text.to_string().parse().unwrap();
                assert_eq!(expr.value(), Ok(Value::from(puzzle.target)), "{expr}");
            }
        }
        assert_eq!(listed, solved, "{cards}");
    });
}
