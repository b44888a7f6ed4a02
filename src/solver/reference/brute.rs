//! Tries everything: for four numbers, 24 orders × 64 operator triples × 5 postfix shapes.

use crate::math::{Expr, Hand, Op, Target, Token};
use crate::solver::{Solved, Want, order};

pub fn solve(hand: Hand, target: Target, want: Want) -> Solved {
    let mut ways = Vec::new();
    each_whole_result(hand, |result, postfix| {
        if result == target.get().into() {
            ways.extend(Expr::from_postfix(postfix));
        }
    });
    order::easiest_first(ways, target, want)
}

/// Visits every postfix expression over the hand whose value is a whole number.
pub fn each_whole_result(hand: Hand, mut visit: impl FnMut(i128, &[Token])) {
    let mut stack = Vec::new();
    extend(&mut Vec::new(), hand.sorted().numbers(), 0, &mut |postfix| {
        if let Some(value) = super::evaluate(postfix, &mut stack).filter(|value| value.is_integer()) {
            visit(*value.numer(), postfix);
        }
    });
}

/// Continues `postfix`, which has `depth` values on its stack, with each unused number and each operator.
fn extend(postfix: &mut Vec<Token>, unused: &[u32], depth: usize, visit: &mut dyn FnMut(&[Token])) {
    if unused.is_empty() && depth == 1 {
        return visit(postfix);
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
