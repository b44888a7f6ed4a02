use math24::{Hand, HandTextError, TargetError};
use math24_core::math::TypedHand;

fn read(text: &str) -> Result<(Vec<u32>, Option<i32>), HandTextError> {
    text.parse().map(|typed: TypedHand| (typed.hand.numbers().to_vec(), typed.target.map(|target| target.get())))
}

#[test]
fn every_spelling_gives_the_same_hand() {
    for text in [
        "8 9 J 5",
        " 8\t9\tj\t5 ",
        "8,9,11,5",
        "8; 9; J; 5;",
        "8，9、Ｊ　５",
        "[8, 9, 11, 5]",
        "（8，9，J，5）",
        "【8 9 J 5】",
        "['8', '9', 'J', '5']",
        "\"[8, 9, 11, 5]\"",
        "♠8 ♥9 J♦ 5♣",
        "♠\u{FE0F}8♥\u{FE0F}9♦J♣5",
        "89J5",
        "８９ｊ５",
        "8.0 9.00 11.0 5.0",
        "8.000000 9.000000000000000000e+00 1.1E+01 5",
        "08 09 11 05",
        "\u{FEFF}8\u{A0}9 1\u{200B}1 5",
    ] {
        assert_eq!(read(text), Ok((vec![8, 9, 11, 5], None)), "{text}");
    }
}

#[test]
fn a_target_may_follow() {
    for text in
        ["3 3 8 8 = -36", "3388=-36", "[3,3,8,8] -> −36", "3 3 8 8 → -36.0", "3 3 8 8＝－３６", "3 3 8 8 => -36,,"]
    {
        assert_eq!(read(text), Ok((vec![3, 3, 8, 8], Some(-36))), "{text}");
    }
    assert_eq!("3 3 8 8 = 24".parse::<Hand>(), Err(HandTextError::UnwantedTarget));
}

#[test]
fn the_limits_are_inclusive() {
    assert_eq!(read("0 1000000 = 1000000000"), Ok((vec![0, 1_000_000], Some(1_000_000_000))));
    assert_eq!(read("25,50,75,100,1,5"), Ok((vec![25, 50, 75, 100, 1, 5], None)));
}

#[test]
fn what_is_not_a_hand_is_refused_with_its_cause() {
    use HandTextError::*;
    for (text, error) in [
        (" ,, ", Empty),
        ("24", Size(1)),
        ("1 2 3 4 5 6 7", Size(7)),
        ("8 9 X 5", NotACard("X".into())),
        ("8 9 1.5 5", NotACard("1.5".into())),
        ("8 9 1.15e+01 5", NotACard("1.15e+01".into())),
        ("1. 8 9 5", NotACard("1.".into())),
        ("8 9 J 5 > 3", NotACard(">".into())),
        ("33 88 JQ", NotACard("JQ".into())),
        ("8 9 -1 5", Negative("-1".into())),
        ("1 1000001", TooLarge("1000001".into())),
        ("1 99999999999999999999", TooLarge("99999999999999999999".into())),
        ("1023", Ambiguous("1023".into())),
        ("10JQK", Ambiguous("10JQK".into())),
        ("1,500 2 3", Ambiguous("1,500".into())),
        ("1,000,2,3", Ambiguous("000".into())),
        ("1.000 2 3 4", Ambiguous("1.000".into())),
        ("[8 9 J 5", Brackets),
        ("[8 9 J 5)", Brackets),
        ("8 9 J 5]", Brackets),
        ("8 9 J 5 = 2.5", Target(TargetError::NotWhole)),
        ("8 9 J 5 = 1,000", Target(TargetError::NotWhole)),
        ("8 9 J 5 = 1000000001", Target(TargetError::OutOfRange)),
    ] {
        assert_eq!(read(text), Err(error), "{text}");
    }
}
