//! The nearest result and the odds of a target, against trying every expression.

use math24_core::math::{Faces, Hand, Ops, Rules, Target, Token, Value};
use math24_core::puzzle::check_under;
use math24_core::solver::reference::brute;
use math24_core::solver::{Odds, closest};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Small numbers bring zeros and repeats, and large ones the wide arithmetic.
fn cases(count: usize, sizes: [usize; 2]) -> impl Iterator<Item = (Hand, Rules, ChaCha8Rng)> {
    (0..count).map(move |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed as u64);
        let numbers = [0..=3, 1..=13, 1..=100, 999_990..=1_000_000][seed % 4].clone();
        let size = rng.random_range(sizes[0]..=sizes[1]);
        let hand = Hand::new(&Vec::from_iter((0..size).map(|_| rng.random_range(numbers.clone())))).unwrap();
        let (ops, faces) = (Ops::ALL[rng.random_range(0..5).min(2) as usize], Faces::ALL[rng.random_range(0..3usize)]);
        (hand, Rules { ops, whole: rng.random_bool(0.3), faces, some: rng.random_bool(0.3) }, rng)
    })
}

/// The value of each expression, and which numbers it uses.
fn results(hand: Hand, rules: Rules) -> Vec<(i128, Vec<u32>)> {
    let mut results = Vec::new();
    brute::each_whole_result(hand, rules, |value, postfix| {
        let numbers =
            postfix.iter().filter_map(|token| if let Token::Number(number) = token { Some(*number) } else { None });
        results.push((value, numbers.collect()));
    });
    results
}

#[test]
fn the_closest_is_as_near_and_as_short_as_any() {
    for (hand, rules, mut rng) in cases(400, [2, 4]).chain(cases(8, [5, 5])) {
        let results = results(hand, rules);
        for target in
            [0, 24, rng.random_range(-200..1000), rng.random_range(-Target::LIMIT..=Target::LIMIT), Target::LIMIT]
        {
            let merits = results.iter().map(|(value, used)| (value.abs_diff(target.into()), used.len(), *value));
            let found = closest(hand, Target::new(target.into()).unwrap(), rules);
            let merit = (found.distance.into(), found.solution.numbers().len(), found.value.into());
            assert_eq!(Some(merit), merits.min(), "{hand} = {target}, {rules}");
            assert_eq!(found.solution.value(), Ok(Value::from(found.value)));
            if let Ok(made) = Target::new(found.value) {
                assert!(
                    check_under(hand.numbers(), made, rules, &found.solution.to_string()).is_correct(),
                    "{hand} {rules}"
                );
            }
        }
    }
}

#[test]
fn with_six_numbers_nothing_nearer_can_be_solved() {
    for (hand, rules, mut rng) in cases(24, [6, 6]).filter(|(hand, ..)| hand.numbers()[0] <= 100) {
        let target = rng.random_range(101..1000);
        let found = closest(hand, Target::new(target).unwrap(), rules);
        assert!(
            check_under(hand.numbers(), Target::new(found.value).unwrap(), rules, &found.solution.to_string())
                .is_correct()
        );
        for nearer in (0..found.distance.min(4) as i64).flat_map(|gap| [target - gap, target + gap]) {
            assert!(
                !math24_core::solver::is_solvable_under(hand, Target::new(nearer).unwrap(), rules),
                "{hand} = {nearer}"
            );
        }
    }
}

fn odds(hand: Hand, target: Target, rules: Rules) -> Odds {
    let mut all = Vec::new();
    Odds::of_each(hand, [target].into_iter(), rules, |_, odds| all.push(odds));
    all[0]
}

#[test]
fn the_odds_count_every_expression_that_reaches_the_target() {
    let mut reached = 0;
    for (hand, rules, mut rng) in cases(400, [2, 4]).chain(cases(12, [5, 5])) {
        let (results, values) = (results(hand, rules), rules.values_of(hand));
        // The reference doesn't tell equal numbers apart.
        let choices = |used: &[u32]| {
            let count = |numbers: &[u32], number| numbers.iter().filter(|&&it| it == number).count() as u64;
            used.iter()
                .enumerate()
                .map(|(at, &it)| count(values.numbers(), it) - count(&used[..at], it))
                .product::<u64>()
        };
        let made = [0; 3].map(|_| results[rng.random_range(0..results.len())].0);
        for target in made.into_iter().chain([0, 24, -1]).flat_map(|target| Target::new(target.try_into().ok()?).ok()) {
            let reaching =
                results.iter().filter(|(value, _)| *value == target.get().into()).map(|(_, used)| choices(used));
            assert_eq!(odds(hand, target, rules).reaching, reaching.sum::<u64>(), "{hand} = {target}, {rules}");
            reached += odds(hand, target, rules).reaching;
        }
    }
    assert!(reached > 100_000);
}

#[test]
fn the_odds_of_all_targets_add_up_to_all_expressions() {
    // With no division, each has a whole value.
    for (numbers, some) in [(&[0, 1, 1, 2, 2, 3][..], false), (&[2, 3, 4, 5], true)] {
        let (rules, mut sum, mut all) = (Rules { ops: Ops::NoDiv, some, ..Rules::CLASSIC }, 0, 0);
        Odds::of_each(Hand::new(numbers).unwrap(), (-130..=130).flat_map(Target::new), rules, |_, odds| {
            (sum, all) = (sum + odds.reaching, odds.expressions);
        });
        assert_eq!(sum, all);
    }
    let hardest = odds(Hand::new(&[3, 3, 8, 8]).unwrap(), Target::CLASSIC, Rules::CLASSIC);
    assert_eq!((hardest.reaching, hardest.expressions, hardest.hardness()), (4, 7680, Some(10.907)));
}
