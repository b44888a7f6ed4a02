use math24::{Hand, Target, Verdict, check};

fn judge(cards: [u32; 4], answer: &str) -> Verdict {
    check(Hand::new(&cards).unwrap(), Target::CLASSIC, answer)
}

fn assert_all(expected: &str, cases: &[([u32; 4], &str)]) {
    for &(cards, answer) in cases {
        assert_eq!(judge(cards, answer).to_string(), expected, "{cards:?} {answer}");
    }
}

#[test]
fn any_right_expression_is_correct_however_it_is_typed() {
    assert_all(
        "Correct!",
        &[
            ([3, 9, 2, 10], "(10+(2+(3+9)))"),
            ([13, 9, 7, 5], "13+9+7-5"),
            ([3, 3, 8, 8], "8/(3-8/3)"),
            ([1, 5, 5, 5], "5×(5−1÷5)"),
            ([1, 2, 3, 4], "（１＋２＋３）×４"),
            ([1, 2, 3, 4], "[1+3]x{2+4}"),
            ([1, 2, 3, 4], "(1+3)(2+4)"),
            ([1, 2, 3, 4], "4(1+2+3) = 24"),
            ([1, 5, 7, 13], "7+5+k-A"),
            ([1, 5, 7, 13], "7+5+13-1="),
            ([4, 8, 7, 8], "(4-8+7)*(8)"),
            ([1, 2, 4, 10], "(1-4)*(2-10)"),
        ],
    );
}

#[test]
fn the_right_cards_with_another_value_are_incorrect() {
    assert_all(
        "Incorrect.",
        &[
            ([10, 6, 9, 2], "10-6+9*2"),
            ([1, 1, 7, 7], "7*7/(1+1)"),
            ([1, 1, 2, 2], "1-1+2-2"),
            ([3, 8, 5, 5], "3*8/(5-5)"),
        ],
    );
}

#[test]
fn other_cards_and_other_operations_are_invalid() {
    assert_all(
        "Invalid input.",
        &[
            ([4, 3, 4, 6], "4*6"),
            ([8, 8, 8, 8], "8+8+8"),
            ([3, 3, 8, 8], "1*2*3*4"),
            ([3, 3, 8, 8], "24"),
            ([1, 1, 2, 2], "12+12"),
            ([1, 1, 2, 5], "5**2-1*1"),
            ([1, 1, 7, 7], "7*7//(1+1)"),
            ([1, 5, 11, 13], "5^(13-11)-1"),
            ([1, 2, 3, 8], "-8*3*(1-2)"),
            ([6, 2, 1, 2], "6/2(1+2)"),
            ([1, 2, 3, 4], "(1+2+3*4"),
            ([1, 2, 3, 4], "1 2 3 4"),
            ([1, 2, 3, 4], ""),
        ],
    );
}

#[test]
fn each_refusal_names_its_cause() {
    for (cards, answer, reason) in [
        ([1, 1, 7, 7], "7*7/(1+1)", "it makes 49/2, not 24"),
        ([3, 8, 5, 5], "3*8/(5-5)", "it divides by zero"),
        ([8, 8, 8, 8], "8+8+8", "8 is left over; use every card once"),
        ([4, 3, 4, 6], "4*6", "3 and 4 are left over; use every card once"),
        ([3, 3, 8, 8], "8*3*3/3", "3 is used 3 times, but the hand has only 2"),
        ([3, 3, 8, 8], "24", "24 is not in the hand"),
        ([2, 4, 1, 1], "24*1*1", "24 is not in the hand; cards can't be joined into a longer number"),
        ([1, 2, 3, 4], "4*(1+2+3", "the bracket at position 3 is never closed"),
    ] {
        assert_eq!(judge(cards, answer).reason().unwrap(), reason);
    }
}

#[test]
fn the_largest_hands_are_judged_exactly() {
    let hand = Hand::new(&[1_000_000; 6]).unwrap();
    let verdict = check(hand, Target::CLASSIC, &["1000000"; 6].join("*"));
    assert_eq!(verdict.value().unwrap().to_string(), format!("1{}", "0".repeat(36)));
    assert!(check(Hand::new(&[0, 7]).unwrap(), Target::new(-7).unwrap(), "0-7").is_correct());
}

#[test]
fn json_has_the_verdict_the_reason_and_the_value() {
    let json = |answer| serde_json::to_string(&judge([1, 1, 7, 7], answer)).unwrap();
    assert_eq!(json("7*7/(1+1)"), r#"{"verdict":"incorrect","reason":"it makes 49/2, not 24","value":"49/2"}"#);
    assert_eq!(json(""), r#"{"verdict":"invalid","reason":"the answer is empty","value":null}"#);
}
