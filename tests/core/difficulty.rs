//! The difficulty model, the order of solutions and the reasons for a level.

use math24::{Expr, Hand, Target};
use math24_core::math::{Cards, Rank};
use math24_core::solver::four::HandSolver;
use math24_core::solver::{Difficulty, Level, Solved, Want, Why, last_working_step, solve};

fn solved(numbers: &[u32], target: i64) -> Solved {
    solve(Hand::new(numbers).unwrap(), Target::new(target).unwrap(), Want::All)
}

fn level(numbers: [u32; 4], target: i64) -> Level {
    solved(&numbers, target).difficulty.unwrap().level()
}

fn easiest(numbers: &[u32], target: i64) -> String {
    solved(numbers, target).solutions[0].to_string()
}

fn hands_by_level(highest: Rank, target: u32) -> [usize; 4] {
    let (mut solver, mut counts) = (HandSolver::default(), [0; 4]);
    for cards in Cards::all(highest) {
        for puzzle in solver.solve(cards, target..=target) {
            counts[puzzle.difficulty.unwrap().level() as usize] += 1;
        }
    }
    counts
}

#[test]
fn levels_change_at_their_bounds() {
    let levels = [649, 650, 999, 1000, 1999, 2000].map(|time| Difficulty::from_hundredths(time).level().name());
    assert_eq!(levels, ["easy", "medium", "medium", "hard", "hard", "expert"]);
}

#[test]
fn plain_hands_are_easy_and_notorious_ones_are_expert() {
    for (cards, target) in [([1, 1, 4, 6], 24), ([1, 2, 3, 4], 24), ([3, 5, 5, 8], 24), ([6, 6, 10, 10], 100)] {
        assert_eq!(level(cards, target), Level::Easy, "{cards:?}");
    }
    for (cards, target) in [([3, 3, 8, 8], 24), ([1, 5, 5, 5], 24), ([4, 4, 10, 10], 24), ([4, 5, 12, 13], 97)] {
        assert_eq!(level(cards, target), Level::Expert, "{cards:?}");
    }
}

#[test]
fn every_level_has_a_pool_to_deal_from() {
    for (highest, fewest) in [(Rank::KING, 100), (Rank::TEN, 30)] {
        let counts = hands_by_level(highest, 24);
        assert!(counts.iter().all(|&count| count >= fewest), "{counts:?}");
    }
}

#[test]
fn a_small_target_is_mostly_easy_and_a_large_prime_mostly_hard() {
    let [easy, medium, hard, expert] = hands_by_level(Rank::KING, 2);
    assert!(easy > medium + hard + expert);
    let [easy, medium, hard, expert] = hands_by_level(Rank::KING, 97);
    assert!(hard + expert > 2 * (easy + medium));
}

#[test]
fn every_puzzle_has_a_believable_time_that_the_other_targets_and_the_order_of_the_cards_do_not_change() {
    let mut solver = HandSolver::default();
    for (index, cards) in Cards::all(Rank::KING).enumerate() {
        for puzzle in solver.solve(cards, 1..=100) {
            let seconds = puzzle.difficulty.unwrap().seconds();
            assert!(seconds > 3.0 && seconds <= 240.0, "{cards} = {}: {seconds}", puzzle.target);
            if (index as u32 + puzzle.target).is_multiple_of(50) {
                let [a, b, c, d] = cards.numbers();
                assert_eq!(solved(&[c, a, d, b], puzzle.target.into()).difficulty, puzzle.difficulty, "{cards}");
            }
        }
    }
}

#[test]
fn only_three_to_five_cards_with_a_solution_get_a_time() {
    assert_eq!(solved(&[1, 1, 1, 1], 24).difficulty, None);
    for numbers in [&[4, 6][..], &[1, 1, 1, 24], &[1, 1, 1, 1, 4, 6]] {
        let solved = solved(numbers, 24);
        assert!(solved.is_solvable() && solved.difficulty.is_none(), "{numbers:?}");
    }
}

#[test]
fn three_and_five_cards_are_rated_by_the_model_of_four() {
    use math24_core::math::{Cards, Rank};
    use math24_core::solver::difficulty::Ease;
    use math24_core::solver::{Tier, four::HandSolver};

    for (numbers, is_extrapolated) in [(&[1, 4, 6][..], true), (&[1, 1, 4, 6], false), (&[1, 1, 1, 4, 6], true)] {
        assert_eq!(solved(numbers, 24).difficulty.unwrap().is_extrapolated(), is_extrapolated);
    }
    // What rates them must agree, on four cards, with the solver that weighs each way.
    for (tier, target) in Tier::ALL.into_iter().flat_map(|tier| [(tier, 24), (tier, 7)]) {
        let (mut ease, mut solver) = (Ease::new(target, tier), HandSolver::default());
        for cards in Cards::all(Rank::KING) {
            let weighed = solver.solve_within(cards, target..=target, tier).next().and_then(|puzzle| puzzle.difficulty);
            let [added_up, weighed] =
                [ease.difficulty(cards.into()), weighed].map(|time| time.map_or(0.0, |time| time.seconds()));
            assert!((added_up - weighed).abs() < 0.011, "{cards} = {target}, {tier:?}: {added_up} and {weighed}");
        }
    }
}

#[test]
fn the_first_solution_is_one_that_a_person_would_find() {
    assert_eq!(easiest(&[1, 1, 4, 6], 24), "1*1*4*6");
    assert_eq!(easiest(&[6, 6, 6, 6], 24), "6+6+6+6");
    assert_eq!(easiest(&[2, 2, 10, 10], 24), "2+2+10+10");
    assert!(!easiest(&[3, 9, 2, 10], 24).contains(['-', '*', '/']), "a sum can be found in many orders");
    assert_eq!(easiest(&[1, 24], 24), "1*24");
    assert_eq!(easiest(&[2, 4, 25, 50], 200), "2*4*(50-25)");
}

#[test]
fn solutions_in_whole_numbers_come_before_those_with_a_fraction() {
    let has_fraction = |expr: &Expr| expr.steps().unwrap().iter().any(|step| !step.result.is_whole());
    for cards in Cards::all(Rank::KING) {
        for target in [1, 24] {
            let solved = solved(&cards.numbers(), target);
            assert!(solved.solutions.iter().map(has_fraction).is_sorted(), "{cards} = {target}");
            assert_eq!(solved.solutions.first().is_some_and(has_fraction), solved.needs_fractions, "{cards}");
        }
    }
}

#[test]
fn other_numbers_are_ordered_by_the_same_habits() {
    assert_eq!(easiest(&[4, 5, 20, 20], 60), "20+4*5+20");
    assert_eq!(easiest(&[2, 2, 14, 14], 32), "2+2+14+14");
}

#[test]
fn a_hint_passes_over_steps_that_change_nothing() {
    let hint = |text: &str| last_working_step(&text.parse().unwrap()).map(|step| step.question());
    for (solution, expected) in [
        ("8/(3-8/3)", "8/(1/3)"),
        ("6-6+3*8", "3*8"),
        ("(13+11)*1/1", "13+11"),
        ("(7-6)*(2*12)", "2*12"),
        ("5*5-2/2", "25-1"),
        ("1/(9-7)", "1/2"),
        ("10+11*(5-5)", "10+0"),
    ] {
        assert_eq!(hint(solution).as_deref(), Some(expected));
    }
    assert_eq!(hint("24"), None);
}

#[test]
fn each_reason_holds_for_its_example_and_not_for_a_near_miss() {
    let cases = [
        (Why::NeedsFraction, "8/(3-8/3)", "8*(6-9/3)"),
        (Why::LargeValues, "(13*5+7)/3", "(13*3+9)/2"),
        (Why::JustAdding, "(3+9+12)*1", "3+9+13-1"),
        (Why::CardsCancel, "(7-6)*3*8", "1*3*(4+4)"),
        (Why::AddingAndSubtracting, "13+13-3+1", "13+13-4/2"),
        (Why::HiddenFactor, "(2*5-7)*8", "(5+5-7)*8"),
        (Why::FamiliarProduct, "(1+1)*(13-1)", "(1+1)*(12+1)"),
        (Why::UnfamiliarProduct, "(9+8)*(7-2)", "(9+3)*(7-2)"),
        (Why::EndsInDivision, "6*8/(9-7)", "(4+8)*(9-7)/1"),
        (Why::AdjustedProduct, "9+5*(11-8)", "9+1*(11+4)"),
    ];
    assert_eq!(cases.map(|case| case.0), Why::ALL);
    let why = |text: &str| Why::of_easiest(&text.parse().unwrap()).unwrap();
    for (reason, example, near_miss) in cases {
        assert_eq!(why(example), reason, "{example}");
        assert_ne!(why(near_miss), reason, "{near_miss}");
    }
}

#[test]
fn a_puzzle_has_a_reason_exactly_when_it_has_a_solution() {
    assert_eq!(Why::of(&solved(&[1, 1, 1, 1], 24)), None);
    assert_eq!(Why::of(&solved(&[3, 3, 8, 8], 24)), Some(Why::NeedsFraction));
    assert_eq!(Why::of(&solved(&[1, 1, 1, 7], 7)).map(Why::name), Some("cards_cancel"));
}
