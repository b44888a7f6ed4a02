use math24::{ArithmeticError, Expr, Op, ParseError, Style, Target, TargetError};
use math24_core::math::Token;
use proptest::prelude::*;

fn expr(text: &str) -> Expr {
    text.parse().unwrap()
}

fn any_expr() -> impl Strategy<Value = Expr> {
    (0u32..14).prop_map(Expr::Number).prop_recursive(4, 12, 2, |inner| {
        (inner.clone(), prop::sample::select(&Op::ALL[..]), inner).prop_map(|(a, op, b)| Expr::join(a, op, b))
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(2000))]

    #[test]
    fn printing_and_reading_back_keeps_the_value(tree in any_expr()) {
        for style in [Style::Minimal, Style::School] {
            prop_assert_eq!(expr(&tree.print(style).to_string()).value(), tree.value());
        }
        prop_assert_eq!(&expr(&tree.print(Style::Full).to_string()), &tree);
        prop_assert_eq!(Expr::from_postfix(&tree.to_postfix()), Some(tree));
    }
}

#[test]
fn only_the_brackets_that_matter_are_printed() {
    for (full, minimal) in [
        ("(9-(5-2))", "9-(5-2)"),
        ("(9+(5-2))", "9+5-2"),
        ("(8/(2*2))", "8/(2*2)"),
        ("(8*(4/2))", "8*4/2"),
        ("((8/4)/2)", "8/4/2"),
        ("((1+2)*(3+4))", "(1+2)*(3+4)"),
    ] {
        assert_eq!(expr(full).to_string(), minimal);
    }
}

#[test]
fn steps_show_fractions_unambiguously() {
    let steps = expr("8/(3-8/3)").steps().unwrap();
    let lines: Vec<String> = steps.iter().map(ToString::to_string).collect();
    assert_eq!(lines, ["8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24"]);
    assert_eq!(format!("{:#}", steps[2]), "8 ÷ (1/3) = 24");
    assert_eq!(steps[2].question(), "8/(1/3)");
}

#[test]
fn arithmetic_faults_are_errors() {
    assert_eq!(expr("3/(5-5)").value(), Err(ArithmeticError::DivisionByZero));
    assert_eq!(expr(&["1000000"; 7].join("*")).value(), Err(ArithmeticError::TooLarge));
}

#[test]
fn malformed_postfix_is_refused() {
    let (one, plus) = (Token::Number(1), Token::Op(Op::Add));
    assert_eq!(Expr::from_postfix(&[one, plus]), None);
    assert_eq!(Expr::from_postfix(&[one, one]), None);
    assert_eq!(Expr::from_postfix(&[]), None);
}

#[test]
fn typed_spellings_are_read() {
    for (typed, plain) in [
        ("【１＋２】✕｛Ｋ－ａ｝", "(1+2)*(13-1)"),
        ("KxQ÷t·j", "13*12/10*11"),
        ("(1+2)4 = 49/2", "(1+2)*4"),
        ("6/2*3(1+2)", "6/2*3*(1+2)"),
        ("\u{FEFF}3\u{200B}*8 = 24\u{200B}", "3*8"),
        ("(6/2)(1+2)=", "6/2*(1+2)"),
    ] {
        assert_eq!(expr(typed).to_string(), plain);
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    use ParseError::*;
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(expr(&nested(100)), Expr::Number(1));
    assert_eq!(expr(&format!("1{}", "　".repeat(999))), Expr::Number(1));
    for (typed, error) in [
        (" ", Empty),
        (&nested(101), TooDeep),
        (&format!("1{}", " ".repeat(1000)), TooLong),
        ("1+（2", Unclosed { at: 3 }),
        ("1+2)", Unopened { at: 4 }),
        ("[1+2)", Mismatched { opened: 1, at: 5 }),
        ("5**2", ForbiddenOperator { sign: "**".into(), at: 2 }),
        ("abs(4)", Word { word: "abs".into(), at: 1 }),
        ("1.5*2", Decimal { at: 2 }),
        ("05+1", LeadingZero { at: 1 }),
        ("99999999999", TooLarge { at: 1 }),
        ("3*(-8)", LeadingMinus { at: 4 }),
        ("1+", MissingNumber { at: 3 }),
        ("1 2", MissingOperator { at: 3 }),
        ("6/2(1+2)", AmbiguousDivision { at: 4 }),
        ("6/(1+2)2", AmbiguousDivision { at: 8 }),
        ("3*8=4*6", AfterEquals { at: 4 }),
        ("3加8", Unexpected { found: '加', at: 2 }),
    ] {
        assert_eq!(typed.parse::<Expr>(), Err(error), "{typed}");
    }
}

#[test]
fn targets_are_whole_and_bounded() {
    assert_eq!(" －２４ ".parse::<Target>().map(Target::get), Ok(-24));
    assert_eq!("2.5".parse::<Target>(), Err(TargetError::NotWhole));
    assert_eq!("1000000001".parse::<Target>(), Err(TargetError::OutOfRange));
    assert_eq!("9".repeat(30).parse::<Target>(), Err(TargetError::OutOfRange));
}
