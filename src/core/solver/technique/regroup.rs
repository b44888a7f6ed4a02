//! The last steps that one solution can be given: `2*2*6` ends in 4 × 6 or in 2 × 12.

use crate::math::{Expr, Op, Value};
use crate::sorting::Arrange;

/// A term of a sum or a factor of a product.
#[derive(Clone, Copy)]
struct Part<'a> {
    expr: &'a Expr,
    /// Subtracted, or divided by.
    is_inverse: bool,
}

/// The solution as written, then with its outermost sum or product divided in two in every other way.
pub(super) fn regroupings(solution: &Expr) -> Vec<Expr> {
    let mut all = vec![solution.clone()];
    let Expr::Operation(top) = solution else { return all };
    let signs = if top.op.is_additive() { [Op::Add, Op::Sub] } else { [Op::Mul, Op::Div] };
    let mut parts = Vec::new();
    flatten(solution, signs, false, &mut parts);
    // More parts than a hand has numbers come only from an answer that is being checked.
    if !(3..=6).contains(&parts.len()) {
        return all;
    }
    for choice in 1..(1u32 << parts.len()) - 1 {
        let side =
            |bit: u32| parts.iter().zip(0..).filter(move |(_, at)| choice >> at & 1 == bit).map(|(part, _)| *part);
        let Some(left) = chain(side(1), signs) else { continue };
        let inverted = side(0).map(|part| Part { is_inverse: !part.is_inverse, ..part });
        let rights = [chain(side(0), signs), chain(inverted, signs)];
        all.extend(rights.into_iter().zip(signs).filter_map(|(right, op)| Some(Expr::join(left.clone(), op, right?))));
    }
    all
}

/// `10*6/5` as `10/5*6`, all through, so that no value is larger than it need be. `None` if nothing changes.
pub(super) fn dividing_early(expr: &Expr) -> Option<Expr> {
    let Expr::Operation(top) = expr else { return None };
    let (left, right) = (dividing_early(&top.left), dividing_early(&top.right));
    let (has_changed, left, right) =
        (left.is_some() || right.is_some(), left.as_ref().unwrap_or(&top.left), right.as_ref().unwrap_or(&top.right));
    if let (Expr::Operation(product), Op::Div) = (left, top.op)
        && product.op == Op::Mul
    {
        for (divided, other) in [(&product.left, &product.right), (&product.right, &product.left)] {
            let quotient = Expr::join(divided.clone(), Op::Div, right.clone());
            if quotient.value().is_ok_and(Value::is_whole) {
                return Some(Expr::join(quotient, Op::Mul, other.clone()));
            }
        }
    }
    has_changed.then(|| Expr::join(left.clone(), top.op, right.clone()))
}

fn flatten<'a>(expr: &'a Expr, signs: [Op; 2], is_inverse: bool, parts: &mut Vec<Part<'a>>) {
    match expr {
        Expr::Operation(operation) if signs.contains(&operation.op) => {
            flatten(&operation.left, signs, is_inverse, parts);
            flatten(&operation.right, signs, is_inverse != (operation.op == signs[1]), parts);
        }
        _ => parts.push(Part { expr, is_inverse }),
    }
}

/// The inverse parts come last, so that no step is negative or a fraction unless the result is.
fn chain<'a>(parts: impl Iterator<Item = Part<'a>>, signs: [Op; 2]) -> Option<Expr> {
    let mut parts = Vec::from_iter(parts);
    parts.arrange_by(|part| part.is_inverse);
    let (first, rest) = parts.split_first().filter(|(first, _)| !first.is_inverse)?;
    let join = |so_far, part: &Part<'_>| Expr::join(so_far, signs[usize::from(part.is_inverse)], part.expr.clone());
    Some(rest.iter().fold(first.expr.clone(), join))
}
