use math24::{Hand, Target, check};
use math24_core::puzzle::extract_answer;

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
fn a_final_answer_needs_no_tag() {
    for reply in [
        "The answer is 8/(3-8/3).",
        "So the final answer is:\n\n\\[\n8/(3-8/3) = 24\n\\]\n\nEach number is used once.",
        "The answer is **8/(3-8/3)**, which makes 24.",
        "The answer is 8/(3-8/3)\nCheck: 8/(1/3) = 24\nSo the answer is right because 8*3 = 24",
        "Maybe the answer is 8+8+3+3.\nNo, that is 22.\n8/(3-8/3)",
        "Answer: 8+8+3+3\nWait. The answer is 8/(3-8/3)",
        "所以答案是 8÷(3-8÷3)=24，正好用完。",
        "First:\n```\n8+8+3+3\n```\nBetter:\n```python\n# a third\nresult = 8/(3-8/3)\n```\nThat uses them all.",
        "```\n8/(3-8/3)\n```\nCheck: 8/(1/3) = 24",
        "8/3 = 8/3\n**Solution:** 8/(3-8/3)",
        "Solution: 8/(3-8/3)\nThis uses all the numbers.",
        "Answer: 8/(3-8/3)\nSimplified, the expression is 8/(1/3) = 24",
        "The answer is \"8/(3-8/3)\".",
        "A third helps.\n#### 8/(3-8/3)",
        "Run it:\n```python\n8/(3-8/3)  # = 24\n```",
        "Let me think.\nTherefore, $8/(3-8/3) = \\boxed{24}$",
        "8+8+3+3 = 22\n8/(3-8/3) = 24",
        "<think>Answer: 8+8+3+3</think>\n8/(3-8/3)",
        "Answer: 24 = 8/(3-8/3)",
        "Answer: 8/(3-8/3) = 8/(1/3) = 24",
        "Answer: 8/(3-8/3) = 24 (uses 3, 3, 8 and 8) ✓",
        "Answer: 8/(3-8/3) = 24, since 3-8/3 = 1/3",
        "Answer: 8/(3-8/3) = 24 ✅",
        "Answer: 8/(3-8/3) (exact)",
        "Answer: 8/(3-8/3)</s><pad><pad>",
        "8/(3-8/3) = 24<｜end▁of▁sentence｜>",
        "<answer>8/(3-8/3)<|im_end|>\n<|endoftext|>",
        "```json\n{\"Expression\": \"8 \\u00f7 (3-8/3)\", \"answer\": \"24\"}\n```",
        "{\n\"cards\": ['3', '3', '8', '8'],\n\"formula\": \"8/(3-8/3)=24\",\n}",
        "8/3 = 8/3\n3 - 8/3 = 1/3\n8/(1/3) = 24",
        "Answer:\n8/3 = 8/3\n3 - 8/3 = 1/3\n8/(1/3) = 24",
    ] {
        assert_eq!(verdict("3388", reply), "correct", "{reply} gave {}", extract_answer(reply));
    }
    assert_eq!(verdict("2 3 5 12", "5-3 = 2\n12/(3-5/2) = 24"), "correct");
    assert_eq!(verdict("1111", "I have tried everything.\nNo solution."), "correct");
}

#[test]
fn guessing_gains_nothing() {
    let (right, wrong) = ("8/(3-8/3)", "8+8+3+3");
    for form in [
        "A\nB",
        "A = 24\nB = 24",
        "The answer is A\nThe answer is B",
        "Answer: A\nNo, the answer is B",
        "\\boxed{A}\nThe answer is B",
        "The answer is A\n\\boxed{B}",
        "```\nA\n```\n```\nB\n```",
        "```\nA\n```\nor rather\nB",
        "expression: A\nexpression: B",
        "{\"answer\": \"A\"}\n{\"formula\": \"B\"}",
        "{\"formula\": \"A\", \"answer\": \"B\"}",
    ] {
        let reply = |a, b| form.replace("Answer", "@").replace('A', a).replace('B', b).replace('@', "Answer");
        assert_ne!(verdict("3388", &reply(right, wrong)), "correct", "{form}");
        assert_eq!(verdict("3388", &reply(wrong, right)), "correct", "{form}");
    }
    for hedge in [" or ", " = 24 or ", ", or ", " = 24, ", " = 24 (or "] {
        for (first, second) in [(right, wrong), (wrong, right)] {
            for label in ["", "Answer: ", "The answer is "] {
                assert_eq!(verdict("3388", &format!("{label}{first}{hedge}{second}")), "invalid", "{label}{hedge}");
            }
        }
    }
    for chain in [format!("{right} = {wrong}"), format!("{wrong} = {right}"), format!("{right} = 24 + 1")] {
        assert_eq!(verdict("3388", &format!("Answer: {chain}")), "incorrect", "{chain}");
    }
    for reply in ["Answer: 8/(3-8/3) squared", "<think>Perhaps\n8/(3-8/3)"] {
        assert_eq!(verdict("3388", reply), "invalid", "{reply}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    for depth in [500, 100_000] {
        let reply = format!("{}1{}", r"\frac{".repeat(depth), "}{1}".repeat(depth));
        assert_eq!(verdict("1111", &reply), "invalid");
    }
}
