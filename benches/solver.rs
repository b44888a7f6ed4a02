//! Benchmarks of the library. Each asserts its answer, so that a wrong result can't pass for a fast one.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use math24::store::solutions::{self, Location};
use math24::{Hand, Library, Source, Target, Verdict, Want, check, solve};
use math24_core::math::{Cards, Rank, TypedHand};
use math24_core::solver::four::HandSolver;

fn puzzle(text: &str) -> (Hand, Target) {
    let typed: TypedHand = text.parse().unwrap();
    (typed.hand, typed.target.unwrap_or_default())
}

fn solving(criterion: &mut Criterion) {
    criterion.bench_function("1820 hands, 100 targets", |bencher| {
        let (mut solver, mut text) = (HandSolver::default(), Vec::new());
        bencher.iter(|| {
            text.clear();
            let mut count = 0;
            for cards in Cards::all(Rank::KING) {
                for solution in solver.solve(cards, 1..=100).flat_map(|puzzle| puzzle.solutions) {
                    solution.append_to(&mut text);
                    count += 1;
                }
            }
            assert_eq!(count, 176_363);
        });
    });
    let sixes: Vec<_> = include_str!("six-numbers.txt").lines().map(puzzle).collect();
    criterion.bench_function("50 six-number hands, all solutions", |bencher| {
        bencher.iter(|| {
            let counts = sixes.iter().map(|&(hand, target)| solve(hand, target, Want::All).solutions.len());
            assert_eq!(counts.sum::<usize>(), 1004);
        });
    });
    for (text, solvable) in
        [("0 2 3 5 7 11 = 0", true), ("999983 999979 999961 999959 999953 999931 = 123456789", false)]
    {
        let (hand, target) = puzzle(text);
        criterion.bench_function(&format!("one solution of {text}"), |bencher| {
            bencher.iter(|| assert_eq!(solve(black_box(hand), target, Want::One).is_solvable(), solvable));
        });
    }
}

fn checking(criterion: &mut Criterion) {
    let (hand, target) = puzzle("3 3 8 8");
    criterion.bench_function("check an answer", |bencher| {
        bencher.iter(|| assert!(matches!(check(hand, target, black_box("8/(3-8/3)")), Verdict::Correct(_))));
    });
}

fn database(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let location = Location::Default(folder.path().join("solutions.db"));
    let mut group = criterion.benchmark_group("database");
    group.sample_size(10).bench_function("build", |bencher| {
        bencher.iter(|| assert_eq!(solutions::build(&location, &|_| ()).unwrap().solvable, 92_368));
    });
    let (library, (hand, target)) = (Library::in_folder(folder.path()), puzzle("2 4 8 10"));
    group.bench_function("look up", |bencher| {
        bencher.iter(|| {
            let answer = library.solve(black_box(hand), target, Want::All);
            assert_eq!((answer.source, answer.solved.solutions.len()), (Source::Database, 11));
        });
    });
}

criterion_group!(benches, solving, checking, database);
criterion_main!(benches);
