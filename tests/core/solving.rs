use std::collections::BTreeSet;

use math24::{Expr, Hand, Op, Solved, Target, Value, Want, solve};
use math24_core::math::{Faces, Ops, Rules};
use math24_core::puzzle::check_under;
use math24_core::solver::reference::{brute, random};
use math24_core::solver::{Cores, solve_under, which_solution};
use proptest::prelude::*;

fn all(numbers: &[u32], target: i64) -> Solved {
    solve(Hand::new(numbers).unwrap(), Target::new(target).unwrap(), Want::All)
}

fn same(a: &str, b: &str) -> bool {
    which_solution(&a.parse().unwrap(), &[b.parse().unwrap()]).is_some()
}

fn assert_solves(expr: &Expr, hand: Hand, target: Target) {
    assert_eq!(expr.value(), Ok(Value::from(target)), "{expr}");
    assert_eq!(Hand::new(&expr.numbers()).unwrap().sorted(), hand.sorted(), "{expr}");
}

fn assert_agrees_with_brute_force(numbers: &[u32], target: i64) {
    assert_agrees_under(Rules::CLASSIC, numbers, target);
}

fn assert_agrees_under(rules: Rules, numbers: &[u32], target: i64) {
    let (hand, target) = (Hand::new(numbers).unwrap(), Target::new(target).unwrap());
    let (fast, slow) = (solve_under(hand, target, rules, Want::All), brute::solve(hand, target, rules, Want::All));
    for expr in &fast.solutions {
        let steps = Vec::from_iter(expr.steps().unwrap().iter().map(ToString::to_string)).join("\n");
        for answer in [expr.to_string(), format!("{expr}\n{steps}"), steps].into_iter().filter(|text| !text.is_empty())
        {
            assert!(check_under(numbers, target, rules, &answer).is_correct(), "{hand} = {target}, {rules}: {answer}");
        }
    }
    assert_eq!(check_under(numbers, target, rules, "No solution").is_correct(), !slow.is_solvable());
    let mut cores = Cores::default();
    let mut set = |solved: &Solved| solved.solutions.iter().map(|expr| cores.of(expr)).collect::<BTreeSet<_>>();
    assert_eq!(set(&fast), set(&slow), "{hand} = {target}, {rules}");
    assert_eq!(fast.solutions.len(), slow.solutions.len(), "{hand} = {target}, {rules}");
    assert_eq!(fast.needs_fractions, slow.needs_fractions, "{hand} = {target}, {rules}");
    assert_eq!(solve_under(hand, target, rules, Want::One).is_solvable(), slow.is_solvable());
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let (ops, faces) = (prop::sample::select(&Ops::ALL[..]), prop::sample::select(&Faces::ALL[..]));
    let choices = (ops, any::<bool>(), faces, prop::bool::weighted(0.25));
    choices.prop_map(|(ops, whole, faces, some)| Rules { ops, whole, faces, some })
}

proptest! {
    #![proptest_config(crate::seeded::config(12))]

    #[test]
    fn five_cards_agree_with_brute_force_under_any_rules(
        rules in any_rules(), numbers in prop::collection::vec(1u32..14, 5), target in 1i64..30,
    ) {
        assert_agrees_under(rules, &numbers, target);
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(400))]

    #[test]
    fn small_hands_agree_with_brute_force(numbers in prop::collection::vec(0u32..8, 2..=4), target in -12i64..13) {
        assert_agrees_with_brute_force(&numbers, target);
    }

    #[test]
    fn small_hands_agree_under_any_rules(
        rules in any_rules(), numbers in prop::collection::vec(0u32..14, 2..=4), target in -6i64..13,
    ) {
        assert_agrees_under(rules, &numbers, target);
    }

    #[test]
    fn four_cards_agree_under_any_rules(rules in any_rules(), numbers in prop::collection::vec(1u32..14, 4), target in 1i64..30) {
        assert_agrees_under(rules, &numbers, target);
    }

    #[test]
    fn a_target_built_from_huge_numbers_is_found(
        numbers in prop::collection::vec(prop_oneof![0u32..4, 999_990u32..=1_000_000, 0u32..=1_000_000], 6),
        steps in prop::collection::vec((0usize..60, prop::sample::select(&Op::ALL[..])), 5),
    ) {
        let mut parts: Vec<Expr> = numbers.iter().copied().map(Expr::Number).collect();
        for (pick, op) in steps {
            let (left, right) = (parts.swap_remove(pick % parts.len()), parts.remove(0));
            parts.push(Expr::join(left, op, right));
        }
        let made = parts[0].value().ok().filter(|value| value.is_whole());
        let made = made.and_then(|value| Target::new(value.numerator().try_into().ok()?).ok());
        let (hand, target) = (Hand::new(&numbers).unwrap(), made.unwrap_or(Target::new(999_999_937).unwrap()));
        let solved = solve(hand, target, Want::One);
        prop_assert!(solved.is_solvable() || made.is_none(), "{}", parts[0]);
        solved.solutions.iter().for_each(|expr| assert_solves(expr, hand, target));
    }
}

#[test]
fn five_and_six_numbers_agree_with_brute_force() {
    assert_agrees_with_brute_force(&[1, 2, 3, 7, 9], 24);
    assert_agrees_with_brute_force(&[0, 2, 2, 5, 9], 0);
    assert_agrees_with_brute_force(&[1, 3, 3, 8, 8], -1);
    assert_agrees_with_brute_force(&[2, 2, 2, 2, 2, 7], 31);
}

#[test]
fn large_numbers_do_not_overflow() {
    assert_agrees_with_brute_force(&[65536, 65536, 24, 1], 24);
    assert_agrees_with_brute_force(&[65536, 65536, 24, 1], 0);
    assert!(all(&[1_000_000; 6], 1_000_000).is_solvable());
    assert!(!all(&[1_000_000; 6], 1_000_000_000).is_solvable());
}

#[test]
fn a_hands_last_solution_is_never_lost() {
    assert!(all(&[1, 1, 1, 5], 5).is_solvable());
    assert!(all(&[1, 7, 12, 13], 91).is_solvable());
}

#[test]
fn the_rules_of_sameness_hold() {
    assert!(same("3-7*(1-4)", "3+7*(4-1)"));
    assert!(same("8*3+5-5", "(8+5-5)*3"));
    assert!(same("8*3*5/5", "3*8"));
    assert!(same("13+1*5/5", "13+1"));
    assert!(same("(3-2)*1+2", "3"), "the deletion that leads furthest is the one that counts");
    assert!(!same("5/5", "1"));
    assert!(!same("2+2", "2*2"));
    assert!(!same("(5+1)*(5-1)", "(5*5-1)*1"));
}

#[test]
fn a_negative_target_takes_no_more_negative_steps_than_it_must() {
    let first = &all(&[1, 2, 3, 30], -24).solutions[0];
    assert_eq!(first.steps().unwrap().iter().filter(|step| step.result.numerator() < 0).count(), 1, "{first}");
    assert!(!all(&[4, 6], -24).is_solvable());
}

#[test]
fn the_random_solver_is_repeatable_and_can_run_out() {
    let hand = Hand::new(&[3, 3, 8, 8]).unwrap();
    let found = random::find(hand, Target::CLASSIC, Rules::CLASSIC, 7, 1_000_000).unwrap();
    assert_solves(&found, hand, Target::CLASSIC);
    assert_eq!(random::find(hand, Target::CLASSIC, Rules::CLASSIC, 7, 1_000_000), Some(found));
    assert_eq!(random::find(hand, Target::CLASSIC, Rules::CLASSIC, 7, 3), None);
}
