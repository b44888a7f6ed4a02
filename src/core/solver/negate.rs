//! Turns a solution for a target into one for its negative.

use crate::math::{Expr, Op};

/// An expression over the same numbers with the opposite value, and with few negative steps.
///
/// There is no minus sign for a single number, so this needs a subtraction somewhere to turn round.
/// Sums and products must be chains, as the search builds them.
pub fn negated(expr: &Expr) -> Option<Expr> {
    let Expr::Operation(top) = expr else { return None };
    let (left, right) = (&top.left, &top.right);
    match top.op {
        Op::Sub => Some(Expr::join(right.clone(), Op::Sub, left.clone())),
        Op::Add => {
            let (turned, rest) = take_negated_part(expr, Op::Add)?;
            Some(Expr::join(turned, Op::Sub, rest))
        }
        // The negative factor comes last, so that the steps before it stay positive.
        Op::Mul => take_negated_part(expr, Op::Mul).map(|(turned, rest)| Expr::join(rest, Op::Mul, turned)),
        Op::Div => negated(right)
            .map(|turned| Expr::join(left.clone(), Op::Div, turned))
            .or_else(|| Some(Expr::join(negated(left)?, Op::Div, right.clone()))),
    }
}

/// From a chain of `op`, one part negated, and the chain of the others.
fn take_negated_part(chain: &Expr, op: Op) -> Option<(Expr, Expr)> {
    let mut parts = Vec::new();
    let mut rest = chain;
    while let Expr::Operation(link) = rest
        && link.op == op
    {
        parts.push(&link.right);
        rest = &link.left;
    }
    parts.push(rest);
    let (index, turned) = parts.iter().enumerate().find_map(|(index, part)| Some((index, negated(part)?)))?;
    parts.remove(index);
    let others = parts.into_iter().rev().cloned().reduce(|left, right| Expr::join(left, op, right))?;
    Some((turned, others))
}
