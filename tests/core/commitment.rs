//! Replies as language models write them. They and their labels are model-written.

use math24::{Hand, Target, check};
use math24_core::puzzle::{extract_answer, given_answer};

/// `@` is a right answer for 2 3 5 9, and `~` a wrong one.
fn filled(form: &str) -> String {
    form.replace('@', "(9-5)*2*3").replace('~', "9+5+2*3")
}

fn assert_all(hand: &str, pick: fn(&str) -> String, expected: &str, forms: &[&str]) {
    let hand: Hand = hand.parse().unwrap();
    let picked = forms.iter().map(|form| (form, pick(&filled(form))));
    let wrong = Vec::from_iter(picked.filter(|(_, answer)| check(hand, Target::CLASSIC, answer).name() != expected));
    assert!(wrong.is_empty(), "not {expected}: {wrong:#?}");
}

#[test]
fn an_answer_counts_in_any_words() {
    let forms = [
        "So @=24",
        "Thus, @ = 24.",
        "Hence @ equals 24.",
        "We can make 24 with @.",
        "@ is the answer.",
        "Taking the difference first, we arrive at [[@]] and are done.",
        "Sure! Using 2, 3, 5 and 9, one way is **@ = 24**. Let me know if you want another!",
        "One expression that makes 24 is:\n\n$$(9 - 5) \\times 2 \\times 3 = 24$$",
        "\\[\n\\begin{aligned}\n(9-5) \\times 2 \\times 3 &= 4 \\times 6 \\\\\n&= 24\n\\end{aligned}\n\\]",
        "(9 - 5) x 2 x 3 = 24 - a neat one",
        "Let me try @ = 24. That works!",
        "Try ~ = 20. No.\nTry @ = 24 ✓",
        "- ~ = 20 (too small)\n- @ = 24",
        "I think the answer is @.",
        "Instead of ~, use @.",
        "First, 9 - 5 = 4. Then 2 * 3 = 6. Finally, 4 * 6 = 24.",
        "1. 9 - 5 = 4\n2. 4 × 2 = 8\n3. 8 × 3 = 24",
        "1) 9 - 5 = 4\n2) 4 × 2 = 8\n3) 8 × 3 = 24",
        "**Step 1:** 9 - 5 = 4\n**Step 2:** 2 * 3 = 6\n**Step 3:** 4 * 6 = 24",
        "9 + 5 = 14\n14 + 3 = 17\nThat leads nowhere.\n9 - 5 = 4\n2 * 3 = 6\n4 * 6 = 24",
        "Since 9-5=4 and 2*3=6, we have @=24.",
        "Steps:\n9 - 5 = 4 (left: 2 3 4)\n2 * 3 = 6 (left: 4 6)\n4 * 6 = 24 (left: 24)",
        "9 - 5 = 4 (left: 2 3 4)\n2 * 3 = 6 (left: 4 6)\n4 * 6 = 24 (left: 24)\nAnswer: @ = 24",
        r#"{"thought": "pair them", "answer_expression": "@"}"#,
        r#"{"answer": "@", "explanation": "~ is wrong"}"#,
        r#"{"answer": ["9-5=4", "2*3=6", "4*6=24"]}"#,
        r#"{"steps": ["9-5=4", "2*3=6", "4*6=24"], "result": 24}"#,
        r#"["9-5=4", "2*3=6", "4*6=24"]"#,
        "<solution>@</solution>",
        "It seems impossible at first. But @ = 24.",
        "先算 9-5=4，再算 2×3=6，最后 4×6=24。",
        "可以这样算：（9－5）×2×3＝24，每个数只用了一次，没有重复。",
        "最終答案為 @。",
    ];
    assert_all("2 3 5 9", extract_answer, "correct", &forms);
    let sum = extract_answer("44+19=63, and 35 more is 98.\nSo 44+19+35=98");
    assert_eq!(sum, "44+19+35=98");
}

#[test]
fn a_named_answer_takes_no_number_from_an_earlier_try() {
    let forms = ["Let me try 6 + 3 = 9, which leaves too little. The answer is @.", "5 + 4 = 9\n\\boxed{@}"];
    assert_all("2 3 5 9", given_answer, "correct", &forms);
    assert_all("2 3 5 9", extract_answer, "correct", &["9-5=4\n2*3=6\nAnswer: 4*6=24"]);
}

#[test]
fn a_check_or_a_remark_leaves_the_answer_standing() {
    let forms = [
        "The answer is @.\nCheck: 9-5 = 4, 4*2 = 8, 8*3 = 24. Correct!",
        "Answer: @\n\nVerification:\n- 9 - 5 = 4\n- 4 * 6 = 24",
        "Answer: @\nWait, let me double-check: 4*6 = 24.",
        "Answer: @\nWait. Did I use every card? 4*6 = 24. Yes.",
        "Answer: @. No number is used twice, and there is no mistake.",
        "Answer: @. Let me know if anything is wrong.",
        "Answer: @. Note that ~ only makes 20.",
        "Answer: @. By contrast, ~ = 20 is wrong.",
        "Answer: @. There is no other solution.",
        "Answer: @\nCould ~ work too? No.",
        "So @ = 24.\nThe final answer is \\boxed{24}.",
        "<answer>@</answer>\nThis works since 4*6 = 24.",
        "答案：@\n验算：9-5=4，4×2=8，8×3=24，没错。",
    ];
    assert_all("2 3 5 9", extract_answer, "correct", &forms);
}

#[test]
fn a_replacement_counts_whether_right_or_wrong() {
    let forms = [
        "Perhaps the solution is @.\nNo, that repeats a card. On second thoughts I will go with ~, and that is final.",
        "The answer is @.\nWait, that is wrong.\nThe final expression is ~",
        "The solution is @.\nWait, that makes 20.\nThe final expression is ~",
        "The answer is @. Actually, ~.",
        "Answer: @\nOops, I meant ~.",
        "Answer: @\nCorrection: ~",
        "\\boxed{@}\nHmm, that's not right. It should be ~.",
        "<answer>@</answer>\nSorry, that was a mistake. Use ~ instead.",
        "Answer: @, or rather ~",
        "答案是 @。不对，应该是 ~。",
        "答案是 @。等等，我算錯了，改成 ~。",
    ];
    assert_all("2 3 5 9", extract_answer, "incorrect", &forms);
    let swapped = forms.map(|form| form.replace('@', "\0").replace('~', "@").replace('\0', "~"));
    assert_all("2 3 5 9", extract_answer, "correct", &swapped.each_ref().map(String::as_str));
}

#[test]
fn what_is_taken_back_or_never_given_is_no_answer() {
    let forms = [
        "The answer is @.\nWait, that is wrong.",
        "The answer is @. No, that doesn't work.",
        "The answer is @. Wait, that makes 20.",
        "Answer: @\nScratch that.",
        "Answer: @\nCheck: (9 - 5) × 2 × 3 = 20, which is wrong.",
        "Answer: @\nCheck: 4*5 = 20, not 24.",
        "Answer: @\nBut that uses the 3 twice, so I can't give it.",
        "\\boxed{@}\nActually, I made a mistake. Let me try again.",
        "<answer>@</answer> Wait, this is incorrect.",
        "@ = 24 is not correct.",
        "The answer is not @.",
        "Maybe @?",
        "Let me try @",
        "Is it @ or ~ or 2*3*(9-5)?",
        "The answer is ~, ~, or @.",
        "<think>The answer is @.</think>",
        "<think>The answer is @. Let me see",
        "<tool_response>@</tool_response>",
        "答案是 @。不对，这个算式错了。",
        "答案：@\n抱歉，這不正確。",
    ];
    assert_all("2 3 5 9", extract_answer, "invalid", &forms);
}

#[test]
fn no_solution_is_an_answer_like_any_other() {
    let forms = [
        "7+7+4+9 = 27, too big.\n7*4-9+7 = 26.\nTherefore, there is no solution.",
        "It is impossible to make 24 with 7, 7, 4 and 9. The closest is 7*4-9+7 = 26.",
        "The answer is 7+7+4+9. Wait, that is 27. It can't be done.",
        "\\boxed{\\text{No solution}}",
        "**Answer:** No valid expression exists.",
        r#"{"answer": "no solution"}"#,
        "试了很多组合，这道题无解。",
    ];
    assert_all("7 7 4 9", extract_answer, "correct", &forms);
    assert_all("2 3 5 9", extract_answer, "incorrect", &forms);
    assert_all(
        "7 7 4 9",
        extract_answer,
        "invalid",
        &["Maybe there is no solution.", "No solution. Wait, that's wrong."],
    );
}

#[test]
fn a_reward_needs_an_answer_that_is_given_as_one() {
    let given = [
        "@",
        "So @ = 24.",
        "9-5=4\n2*3=6\n4*6=24",
        "Pair them.\n</think>\nWe get @ = 24.",
        "Pair them.\n<answer>@</answer>",
        "Pair them. The answer is @",
        "Pair them.\nAnswer: @\nCheck: 4*6 = 24",
        "Pair them.\nAnswer: @\nIt makes 24",
        "Pair them.\n@ is the answer.",
        "Pair them, so $@ = \\boxed{24}$.",
        "Here it is:\n```\n@\n```",
        r#"{"formula": "@"}"#,
    ];
    assert_all("2 3 5 9", given_answer, "correct", &given);
    let cut_off = [
        "Let me try some.\n~ = 20\n@ = 24",
        "Okay, I need 24. So @ = 24.",
        "~ = 20\n@",
        "Hmm.\n9-5=4\n2*3=6\n4*6=24",
        "Let me try @ = 24. That works. Let me",
        "Maybe the answer is @.",
        "So the answer is @. Let me double-check that each number is",
        "I should write <answer>@</answer> at the end, but first let me",
    ];
    assert_all("2 3 5 9", given_answer, "invalid", &cut_off);
}
