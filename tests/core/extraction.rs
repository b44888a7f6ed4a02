use math24::files::extract_answer;
use math24::{Hand, Target, check};

fn verdict(hand: &str, reply: &str) -> &'static str {
    check(hand.parse::<Hand>().unwrap(), Target::CLASSIC, &extract_answer(reply)).name()
}

#[test]
fn the_answer_is_found_wherever_models_put_it() {
    for reply in [
        "8/(3-8/3)",
        "<think>Answer: 8+8+3+3</think><answer>1</answer> or <ANSWER>\n8/(3-8/3) = 24\n</ANSWER> Answer: 1",
        "For example <answer>(1+2)/3</answer>. So: <answer>8/(3-8/3)",
        "<answer>8/(3-8/3)</answer> I have put it in <answer> tags.",
        "Answer: 3+3\nNo, wait.\nFinal Answer: 8 ÷ (3 − 8 ÷ 3) = 24.\nTo verify the answer: 8/3 = 2.67",
        "<think>I must use <answer> tags</think>\nAnswer: 8/(3-8/3)",
        "The final answer: 8/(3-8/3)",
        "**Answer:** **8/(3-8/3)**",
        "**Answer**: `8/(3-8/3)`",
        "Answer:\n```text\n8/(3-8/3)\n```",
        "<answer>\n```python\n8/(3-8/3)\n```\n</answer>",
        "答案：8÷（3－8÷3）＝24。",
        r"$8 \div (3 - 8 \div 3)$",
        r"Answer: \(\dfrac{8}{3 - \frac{8}{3}} = 24\).",
        "Answer:\n\\[\n8 \\div \\left[ 3 - \\frac83 \\right]\n\\]\nDone in 3 steps.",
        r"First \boxed{8+8}, but then we get $$\boxed{\frac{8}{3-\frac{8}{3}}}$$ as required.",
        r"<answer>8/\left\{3-8/3\right\} = \boxed{24}</answer>",
    ] {
        assert_eq!(verdict("3388", reply), "correct", "{reply}");
    }
    assert_eq!(verdict("1234", r"(1+3) \times (2\,+\,4)"), "correct");
    assert_eq!(verdict("1234", r"1 \cdot 2\cdot3 \* 4"), "correct");
    assert_eq!(verdict("1234", r"\frac{2\times 3}{\frac{1}{4}}"), "correct");
}

#[test]
fn extraction_forgives_nothing_that_the_rules_forbid() {
    for (hand, reply, expected) in [
        ("3388", "<answer>8/(3-8/3)</answer> <answer>8+8+3+3</answer>", "incorrect"),
        ("3388", "Answer: 8/(3-8/3)\nAnswer: I give up", "invalid"),
        ("3388", "I think 8/(3-8/3) works", "invalid"),
        ("3388", "Answer: 8/(3-8/3)\n+ 1", "invalid"),
        ("3388", r"\boxed{24}", "invalid"),
        ("1125", "Answer: 5**2-1*1", "invalid"),
        ("1125", r"$5^{2}-1\times1$", "invalid"),
        ("1 4 6 9", r"\sqrt{9}\times(6+4-1)", "invalid"),
        ("12 12 1 1", r"1\,2+1$2*1*1", "invalid"),
        ("4 6 1 1", r"4\times 6\frac{1}{1}", "invalid"),
        ("1234", r"\mathbf{1+2+3}\times4", "incorrect"),
        ("1234", r"4\times\frac{2)*(3}{1}", "invalid"),
    ] {
        assert_eq!(verdict(hand, reply), expected, "{reply}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    for depth in [500, 100_000] {
        let reply = format!("{}1{}", r"\frac{".repeat(depth), "}{1}".repeat(depth));
        assert_eq!(verdict("1111", &reply), "invalid");
    }
}
