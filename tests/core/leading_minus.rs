use math24::{Op, Target, Value, Verdict};
use math24_core::math::Rules;
use math24_core::puzzle::Checker;

fn judge(numbers: &[u32], target: i64, rules: Rules, answer: &str) -> Verdict {
    Checker { rules, extract: false, leading_minus: true }.judge(numbers, Target::new(target).unwrap(), answer).0
}

#[test]
fn every_placing_of_minus_signs_has_its_value() {
    for (first, second) in Op::ALL.into_iter().flat_map(|first| Op::ALL.map(|second| (first, second))) {
        for signs in 0..16 {
            let [a, b, c, d] = [0, 1, 2, 3].map(|place| if signs >> place & 1 == 1 { "-" } else { "" });
            let signed = |sign: &str, value: Value| value.apply(Op::Mul, (1 - 2 * sign.len() as i64).into()).unwrap();
            let inside = signed(c, 3u32.into()).apply(second, signed(d, 5u32.into())).unwrap();
            let value = signed(a, 7u32.into()).apply(first, signed(b, inside)).unwrap();
            let answer = format!("{a}7{first}{b}({c}3{second}{d}5)");
            assert_eq!(judge(&[3, 5, 7], 22, Rules::CLASSIC, &answer).value(), Some(value), "{answer}");
        }
    }
}

#[test]
fn the_other_rules_stay() {
    for (answer, expected) in [
        ("-4*(2-8)", "correct"),
        ("-8+2=-6, -4*-6=24", "correct"),
        ("-4*(8-2)", "incorrect"),
        ("--4*(8-2)", "invalid"),
        ("+4*(8-2)", "invalid"),
        ("(0-4)*(2-8)", "invalid"),
        ("8/-2(4)", "invalid"),
    ] {
        assert_eq!(judge(&[2, 4, 8], 24, Rules::CLASSIC, answer).name(), expected, "{answer}");
    }
    assert_eq!(judge(&[0, 4, 6], -24, Rules::CLASSIC, "-4*6").reason().unwrap(), "0 is left over; use every card once");
    assert_eq!(judge(&[3, 27], 24, Rules { whole: true, ..Rules::CLASSIC }, "-3+27").name(), "invalid");
}

#[test]
fn no_solution_is_wrong_where_a_minus_sign_gives_one() {
    assert!(judge(&[4, 6], -24, Rules::CLASSIC, "-4*6").is_correct());
    assert_eq!(judge(&[4, 6], -24, Rules::CLASSIC, "No solution").name(), "incorrect");
}
