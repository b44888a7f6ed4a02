//! Tries everything: for four numbers, 24 orders × 64 operator triples × 5 postfix shapes.

use crate::math::{Expr, Hand, Op, Rules, Target, Token};
use crate::solver::{Solved, Want, order};

pub fn solve(hand: Hand, target: Target, rules: Rules, want: Want) -> Solved {
    let mut ways = Vec::new();
    each_whole_result(hand, rules, |result, postfix| {
        if result == target.get().into() {
            ways.extend(Expr::from_postfix(postfix));
        }
    });
    order::easiest_first(ways, hand, target, want)
}

/// Visits every postfix expression over the hand that keeps to the rules and whose value is a whole number.
pub fn each_whole_result(hand: Hand, rules: Rules, mut visit: impl FnMut(i128, &[Token])) {
    let mut stack = Vec::new();
    extend(&mut Vec::new(), rules.values_of(hand).sorted().numbers(), 0, &mut |postfix, unused| {
        if (rules.some || unused == 0)
            && let Some(value) = super::evaluate(postfix, rules, &mut stack).filter(|value| value.is_integer())
        {
            visit(*value.numer(), postfix);
        }
    });
}

/// Continues `postfix`, which has `depth` values on its stack, with each unused number and each operator.
/// `visit` gets every whole expression, and how many numbers it leaves.
fn extend(postfix: &mut Vec<Token>, unused: &[u32], depth: usize, visit: &mut dyn FnMut(&[Token], usize)) {
    if depth == 1 {
        visit(postfix, unused.len());
    }
    for (at, &number) in unused.iter().enumerate() {
        if !unused[..at].contains(&number) {
            postfix.push(Token::Number(number));
            extend(postfix, &[&unused[..at], &unused[at + 1..]].concat(), depth + 1, visit);
            postfix.pop();
        }
    }
    if depth >= 2 {
        for op in Op::ALL {
            postfix.push(Token::Op(op));
            extend(postfix, unused, depth - 1, visit);
            postfix.pop();
        }
    }
}
