//! Answers as schools write them, "No solution", and answers under house rules.

use math24::{Target, Verdict};
use math24_core::math::Rules;
use math24_core::puzzle::{Puzzle, check_under};

fn judge(id: &str, answer: &str) -> Verdict {
    let Puzzle::Classic { hand, target, rules } = id.parse().unwrap() else { panic!("{id}") };
    check_under(hand.numbers(), target, rules, answer)
}

fn assert_reasons(verdict: &str, cases: &[(&str, &str, &str)]) {
    for &(id, answer, reason) in cases {
        let judged = judge(id, answer);
        assert!(judged.name() == verdict && judged.reason().unwrap().contains(reason), "{answer}: {judged:?}");
    }
}

#[test]
fn steps_are_correct_however_they_are_set_apart() {
    let cases = [
        ("7-1-4-1", "7-1=6, 6*4=24, 24*1=24"),
        ("7-1-4-1", "7-1=6;6*4=24;24*1=24."),
        ("7-1-4-1", "7 - 1 = 6 6 × 4 = 24 24 × 1 = 24"),
        ("7-1-4-1", "7-1=6\r\n\r\n6x4=24\r\n24/1=24\r\n"),
        ("7-1-4-1", "７－１＝６，６×４＝２４；２４、１＝２４。"),
        ("7-1-4-1", "7-1=6、6*4=24、24*1=24"),
        ("7-1-4-1", "7-1=6, 6*4*1"),
        ("7-1-4-1", "4*1=4, 7-1=6, 4(6)=24"),
        ("7-1-6-6:t18", "7-1=6, 6+6=12, 12+6=18"),
        ("3-3-8-8", "8/3=8/3, 3-8/3=1/3, 8÷1/3=24"),
        ("3-3-8-8", "8/(3-8/3)\n  8 / 3 = 8/3\n  3 - (8/3) = 1/3\n  8 / (1/3) = 24\n"),
        ("3-3-8-8:t1", "8/3=8/3, 8/3=8/3, (8/3)/(8/3)=1"),
        ("1-5-5-5", "1/5=0.2, 5-0.2=4.8, 5*4.8=24"),
        ("1-4-3-7", "1-4=-3, 7*(-3)=-21, 3--21=24"),
        ("2-2-8-2:t16", "2+2=4, 8/2*4=16"),
        ("3-8", "(3*8)\n  3 * 8 = 24"),
        ("k-5-6-3:faces10", "5+6=11, 11+K=21, 21+3=24"),
        ("1000000-1000000-1000000:t1000000", "1000000*1000000=1000000000000, 1000000000000/1000000=1000000"),
        ("3-8-5-2:some", "5+2=7, 3*8=24"),
        ("12-2-4-1", "12、2*4、1"),
    ];
    for (id, answer) in cases {
        let verdict = judge(id, answer);
        assert!(verdict.solution().is_some() && !verdict.claims_no_solution(), "{answer}: {verdict:?}");
    }
    assert_eq!(judge("7-1-4-1", "7-1=6, 6*4=24, 24*1=24").solution().unwrap().to_string(), "(7-1)*4*1");
}

#[test]
fn a_wrong_step_is_named() {
    assert_reasons(
        "incorrect",
        &[
            ("7-1-4-1", "7-1=5, 5+1=6, 6*4=24", "step 1 makes 6, not 5"),
            ("7-1-4-1", "7-1=6, 6+1=6, 6*4=24", "step 2 makes 7, not 6"),
            ("7-1-4-1", "7-1=6, 6*4=24, 24*1=25", "step 3 makes 24, not 25"),
            ("7-1-4-1", "7-1=6, 6*4=24, 24+1=25", "it makes 25, not 24"),
            ("7-1-4-1", "1-1=0, 7/0=6, 6*4=24", "zero"),
            ("7-1-4-1", "7+1+4+1\n7-1=6\n6*4*1=24", "it makes 13"),
        ],
    );
}

#[test]
fn each_card_and_result_is_taken_once() {
    assert_reasons(
        "invalid",
        &[
            ("7-1-4-1", "7-1=6, 6*4=24", "1 is left over"),
            ("7-1-4-1", "7-1=6, 6*4=24, 24*2=48", "2 is not in the hand"),
            ("7-1-4-1", "7-1=6, 6*4=24, 24*4=96", "4 is used 2 times"),
            ("7-1-4-1", "7-1=6, 6*4*1+6-6=24", "step 1 is used more than once"),
            ("3-8-5-2", "5+2=7, 3*8=24", "step 1 is left over"),
            ("7-1-4-1", "6*4=24, 7-1=6, 24*1=24", "6 is not in the hand"),
            ("7-1-4-1", "7-1=6, (6*4=24, 24*1=24", "position 8 is never closed"),
            ("7-1-4-1", "7-1=6*4=24*1=24", "are left over"),
        ],
    );
}

#[test]
fn an_answer_that_breaks_a_house_rule_is_invalid() {
    assert_reasons(
        "invalid",
        &[
            ("1-2-3-4:add-sub", "4(1+2+3)", "× is not allowed"),
            ("1-2-3-4:no-div", "2*3*4/1", "÷ is not allowed"),
            ("3-4-8-4:whole", "3/4*8*4", "3 ÷ 4 doesn't come out even"),
            ("5-8-13-1:t10:whole", "5-8+13*1", "5 − 8 goes below 0"),
            ("5-8-13-1:t10:whole", "5-8=-3, -3+13*1=10", "5 − 8 goes below 0"),
            ("k-q-2-2:faces10", "10+10+10+2", "10 is used 3 times"),
        ],
    );
    for answer in ["K+Q+2+2", "10+10+2+2", "13+12+2+2"] {
        assert!(judge("k-q-2-2:faces10", answer).is_correct(), "{answer}");
    }
    assert!(judge("24-7:some", "24").is_correct() && !judge("24-7", "24").is_correct());
}

#[test]
fn no_solution_is_an_answer() {
    for answer in ["No solution.", " no  SOLUTION ", "ＮＯ　ＳＯＬＵＴＩＯＮ！", "无解。"] {
        let (right, wrong) = (judge("7-7-4-9", answer), judge("3-3-8-8", answer));
        assert_eq!((right.name(), wrong.name()), ("correct", "incorrect"), "{answer}");
        assert!(right.claims_no_solution() && wrong.claims_no_solution());
        assert_eq!((right.solution(), right.value()), (None, None));
    }
    assert!(judge("3-3-8-8:whole", "no solution").is_correct());
    assert_eq!(judge("7-7-4-9", "no solution but 7+7+4+9").name(), "invalid");
}

#[test]
fn up_to_sixteen_numbers_are_checked() {
    let judge = |count, answer: &str| check_under(&vec![2; count], Target::new(32).unwrap(), Rules::CLASSIC, answer);
    assert!(judge(16, &["2"; 16].join("+")).is_correct());
    let steps = Vec::from_iter((1..16).map(|step| format!("{}+2={}", 2 * step, 2 * step + 2)));
    assert!(judge(16, &steps.join(", ")).is_correct());
    assert_eq!(judge(17, &["2"; 17].join("+")).reason().unwrap(), "an answer is checked against at most 16 numbers");
    assert_eq!(judge(16, "no solution").name(), "invalid");
    assert!(judge(16, "922222").reason().unwrap().contains("not in the hand"));
}

#[test]
fn many_large_numbers_are_checked_exactly() {
    let seven = ["999983"; 7].join("*");
    let judge = |target, answer: String| {
        let numbers = answer.parse::<math24::Expr>().unwrap().numbers();
        check_under(&numbers, Target::new(target).unwrap(), Rules::CLASSIC, &answer)
    };
    assert!(judge(24, format!("{seven}*(5-5)+4*6")).solution().is_some());
    assert!(judge(-2, format!("(1-1)/({seven})-2")).is_correct());
    assert!(judge(24, format!("{seven}*24/({seven})+0")).is_correct());
    assert_eq!(judge(24, format!("{seven}*24/({seven}+1)")).name(), "incorrect");
    assert_eq!(judge(25, format!("{seven}*(5-5)+4*6")).name(), "incorrect");
    assert_eq!(judge(0, format!("{seven}*0/(5-5)")).name(), "incorrect");
}

#[test]
fn chained_working_keeps_the_value_of_its_first_expression() {
    for (id, answer) in [
        ("2-3-4-6", "6×4×(3-2)=24×1=24"),
        ("2-3-4-6", "6 × 4 × (3 - 2) = 24 × 1 = 24."),
        ("2-3-4-6", "6×4×(3-2)\r\n  =6×4×1\r\n  =24"),
        ("2-3-4-6", "６×４×（３－２）＝２４、１＝２４"),
        ("2-3-4-6", "6×4×(3-2)=24×1"),
        ("2-3-4-6", "3-2=1, 6×4×1=24×1=24"),
        ("3-3-8-8", "8÷(3-8÷3)=8÷1/3=8×3=24"),
        ("1-5-5-5", "5×(5-1÷5)=5×4.8=24"),
        ("1-2-4-10", "(1-4)*(2-10) = -3 * (-8) = 24"),
        ("13-13-1-1", "13+13-1-1 = 26 -1 -1 = 24"),
    ] {
        assert!(judge(id, answer).is_correct(), "{answer}: {:?}", judge(id, answer));
    }
    assert_reasons(
        "incorrect",
        &[
            ("2-3-4-6", "6×4×(3-2)=24×2=24", "\"24×2\" is 48, not 24"),
            ("2-3-4-6", "6×4×(3-2)=25=24", "\"25\" is 25, not 24"),
            ("2-3-4-6", "6+4+3+2=4×6=24", "it makes 15, not 24"),
            ("1-2-3-4", "1*2*3*4 = 25", "it makes 24, but 25 is written after the ="),
            ("1-2-3-4", "1*2*3*4＝24.5", "it makes 24, but 49/2"),
        ],
    );
    assert_reasons("invalid", &[("2-3-4-6", "6×4=6×4×(3-2)=24", "left over"), ("4-6", "4*6=24/0", "may follow")]);
}

#[test]
fn a_list_of_what_is_left_must_be_right() {
    for (id, answer) in [
        ("2-3-5-9", "9 - 5 = 4 (left: 2 3 4)\n2 * 3 = 6 (left: 4 6)\n4 * 6 = 24 (left: 24)"),
        ("2-3-5-9", "9-5=4(Remaining: 4, 3, 2), 2*3=6, 4*6=24"),
        ("2-3-5-9", "9-5=4（剩下 2、3、4）；2×3=6（剩：4，6）；4×6=24"),
        ("2-2-6-6", "6 / 2 = 3.0 (left: 2 6 3.0)\n2 + 6 = 8 (left: 3.0 8)\n3.0 * 8 = 24.0 (left: 24.0)"),
        ("4-2-2-6", "4/2=2.0, 2*6=12, 2.0*12=24.0"),
        ("k-5-6-3:faces10", "5+6=11 (left: 3 11 K), 11+K=21 (left: 3 21), 21+3=24"),
    ] {
        assert!(judge(id, answer).is_correct(), "{answer}: {:?}", judge(id, answer));
    }
    assert_reasons(
        "incorrect",
        &[
            ("2-3-5-9", "9-5=4 (left: 2 3 5)\n2*3=6\n4*6=24", "left after step 1 are 2 3 4"),
            ("2-3-5-9", "9-5=4\n2*3=6 (left: 4 6 6)\n4*6=24", "left after step 2 are 4 6"),
            ("2-3-5-9", "9-5=4 (left: 2 3 4)\n2+3=5 (left: 4 5)\n4*5=20 (left: 20)", "it makes 20, not 24"),
        ],
    );
    assert_reasons("invalid", &[("2-3-5-9", "9-5=4, 2.0*3=6, 4*6=24", "decimals"), ("4-6", "4.0*6", "decimals")]);
}

#[test]
fn no_solution_has_many_wordings() {
    let claims = "No answer!|No solution found.|There's no possible solution|It can’t be done.|Impossible|unsolvable|\
        This hand doesn't have a solution|No solution exists for 7, 7, 4, 9.|没有解|此题无解|這題沒有答案|算不出24|無法得到24";
    for answer in claims.split('|') {
        assert_eq!(
            [judge("7-7-4-9", answer).name(), judge("3-3-8-8", answer).name()],
            ["correct", "incorrect"],
            "{answer}"
        );
    }
    for answer in ["no", "I don't know", "No solution?", "not impossible", "no solution 9-7-4-7", "不是无解", "不会"]
    {
        assert_eq!(judge("7-7-4-9", answer).name(), "invalid", "{answer}");
    }
}
