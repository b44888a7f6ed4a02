use std::collections::BTreeSet;

use math24::{Hand, Op, Target, Value, Want};
use math24_core::math::{Ops, Rules, State, StateError};
use math24_core::puzzle::take_step;
use math24_core::solver::{can_reach, solve_under};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn reaches(state: &str, target: i64) -> bool {
    can_reach(&state.parse().unwrap(), Target::new(target).unwrap(), Rules::CLASSIC)
}

/// Tries every step on every pair.
fn ends(values: &[Value], rules: Rules, found: &mut BTreeSet<Value>) {
    if rules.some || values.len() == 1 {
        found.extend(values);
    }
    for (one, other) in (0..values.len()).flat_map(|one| (0..values.len()).map(move |other| (one, other))) {
        for op in Op::ALL.into_iter().filter(|&op| one != other && rules.allow(values[one], op, values[other]).is_ok())
        {
            let Ok(made) = values[one].apply(op, values[other]) else { continue };
            let kept = (0..values.len()).filter(|&at| at != one && at != other).map(|at| values[at]);
            ends(&Vec::from_iter(kept.chain([made])), rules, found);
        }
    }
}

fn any_rules(random: &mut ChaCha8Rng) -> Rules {
    let ops = Ops::ALL[random.random_range(0..6).min(2)];
    Rules { ops, whole: random.random_bool(0.25), some: random.random_bool(0.25), ..Rules::CLASSIC }
}

#[test]
fn any_state_reaches_what_trying_every_step_reaches() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let (rules, size) = (any_rules(&mut random), random.random_range(1..=4));
        let (least, finest) = if rules.whole { (0, 1) } else { (-4, 3) };
        let mut value = |_| {
            let (above, below): (i64, i64) = (random.random_range(least..=8), random.random_range(1..=finest));
            Value::from(above).apply(Op::Div, below.into()).unwrap()
        };
        let state = State::new((0..size).map(&mut value).collect()).unwrap();
        let mut found = BTreeSet::new();
        ends(state.values(), rules, &mut found);
        for target in (-12..=24).map(|target| Target::new(target).unwrap()) {
            assert_eq!(can_reach(&state, target, rules), found.contains(&target.into()), "{state} = {target}, {rules}");
        }
    }
}

#[test]
fn a_state_of_five_or_six_cards_agrees_with_the_solver() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for size in [5, 5, 6].repeat(8) {
        let hand = Hand::new(&Vec::from_iter((0..size).map(|_| random.random_range(0..=25)))).unwrap();
        let (rules, target) = (any_rules(&mut random), Target::new(random.random_range(-300..900)).unwrap());
        let expected = solve_under(hand, target, rules, Want::One).is_solvable();
        assert_eq!(
            can_reach(&hand.to_string().parse().unwrap(), target, rules),
            expected,
            "{hand} = {target}, {rules}"
        );
    }
}

#[test]
fn states_are_exact_up_to_their_limits() {
    assert!(reaches("[1/3, 8]", 24) && reaches("-4 -6", 24) && reaches("2.4 T", 24));
    assert!(!reaches("0.333333333333 8", 24) && !reaches("-4 6", 24));
    assert!(reaches("999999999999999999/7 999999999999999831/7", 24));
    assert!(!reaches("999999999999999999/7 999999999999999830/7", 24));
    assert!(reaches("1000000 1000000 1000000 1000000 1000000 1000000", 1_000_000));
    assert_eq!(["9999999"; 6].join(" ").parse::<State>(), Err(StateError::TooLarge));
    assert_eq!("".parse::<State>(), Err(StateError::Size(0)));
    assert_eq!("8 1/0".parse::<State>(), Err(StateError::NotAValue("1/0".into())));
}

#[test]
fn a_line_of_working_gives_what_is_left_or_its_fault() {
    for (state, line, expected) in [
        ("2 8 8 14", "2 + 8 = 10 (left: 8 10 14)", "8 10 14"),
        ("2 8 8 14", "8×8=64, remaining: [64, 14, 2].", "2 14 64"),
        ("2 8 8 14", "2 - 8 = -6", "-6 8 14"),
        ("3 3 8 8", "8/3=8/3 (left: 8/3 3 8)", "8/3 3 8"),
        ("8/3 3 8", "3 - 8/3 = 1/3", "1/3 8"),
        ("1/3 8", "8/1/3 = 24", "24"),
        ("1/3 8", "8 / (1/3) = 24 (left: 24)", "24"),
        ("-4 -6", "-4 * -6 = 24", "24"),
        ("5 2 1", "5 / 2 = 2.5 (left: 1 2.5)", "1 5/2"),
        ("3 3 8 8", "8 / 3 = 2.67", "it makes 8/3, not 267/100"),
        ("2 8 8 14", "2 + 9 = 11", "9 is not among the numbers that are left"),
        ("2 8 8 14", "2 + 2 = 4", "2 is used twice, but only one is left"),
        ("2 8 8 14", "2 + 8 = 10 (left: 10 14)", "what is left is 8 10 14, which is not what the line lists"),
        ("0 8", "8 / 0 = 0", "it divides by zero"),
    ] {
        let outcome = take_step(&state.parse().unwrap(), Rules::CLASSIC, line);
        assert_eq!(outcome.map_or_else(|fault| fault.to_string(), |left| left.to_string()), expected, "{line}");
    }
    let state = "2 4 8 3".parse().unwrap();
    for line in [
        "",
        "2 + 8",
        "8/2 * 3 = 12",
        "2 ** 3 = 8",
        "2 + 8 = 10 + 1",
        "2 + 8 = 10 (left: many)",
        "2 + 8 = 10\n4 + 3 = 7",
    ] {
        assert!(take_step(&state, Rules::CLASSIC, line).unwrap_err().to_string().contains("not one step"), "{line}");
    }
    assert!(take_step(&state, Rules { whole: true, ..Rules::CLASSIC }, "2 - 8 = -6").is_err());
}
